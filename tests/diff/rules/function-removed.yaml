- case: a function
  old:
    functions:
      acme:index:getPart: {}
  report:
    - function-removed acme:index:getPart wire rust python
  rust: |
    fn f(ctx: &Context) { let _ = get_part(ctx); }
  python: |
    acme.get_part()
