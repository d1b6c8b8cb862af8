- case: two types come to hold each other
  both:
    resources:
      acme:index:Widget: {properties: {rule: {$ref: "#/types/acme:index:Rule"}}}
    types:
      acme:index:Rule: {type: object, properties: {x: {$ref: "#/types/acme:index:Limit"}}}
  old:
    types:
      acme:index:Limit: {type: object, properties: {}}
  new:
    types:
      acme:index:Limit: {type: object, properties: {rule: {$ref: "#/types/acme:index:Rule"}}}
  report:
    - pointer-changed acme:index:Rule.x rust
    - property-added acme:index:Limit.rule
  rust: |
    fn f(rule: types::Rule) -> Option<types::Limit> { rule.x }
  python: |
    def f(rule: acme.outputs.Rule) -> acme.outputs.Limit | None: return rule.x
