- case: one that nothing used
  both:
    resources:
      acme:index:Widget: {}
  old:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
  report:
    - type-removed acme:index:Rule rust
  rust: |
    fn f(rule: types::Rule) -> Option<String> { rule.x }
  python: |
    acme.Widget("w")

- case: an enum
  old:
    types:
      acme:index:Size: {type: string, enum: [{value: s}]}
  report:
    - type-removed acme:index:Size rust python
  rust: |
    const S: types::Size = types::Size::S;
  python: |
    acme.Size.S
