- case: a type is no longer sent
  both:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
  old:
    resources:
      acme:index:Widget:
        inputProperties: {rule: {$ref: "#/types/acme:index:Rule"}}
        properties: {rule: {$ref: "#/types/acme:index:Rule"}}
  new:
    resources:
      acme:index:Widget: {properties: {rule: {$ref: "#/types/acme:index:Rule"}}}
  report:
    - name-removed acme:index:Rule rust
    - name-removed acme:index:Rule python
    - property-removed acme:index:Widget.inputs.rule wire rust python
  rust: |
    fn f() -> types::RuleArgs { types::RuleArgs::new() }
  python: |
    acme.RuleArgs()
