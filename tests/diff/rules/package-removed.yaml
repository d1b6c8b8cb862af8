- case: the schema takes another name
  new:
    name: bolt
  report:
    - package-removed acme wire rust python
    - package-added bolt
  rust: |
    fn f(provider: Provider) {}
  python: |
    acme.Provider("p")
