- case: one of two twins gains a property
  share-types: true
  both:
    resources:
      acme:index:Widget:
        inputProperties:
          rule: {$ref: "#/types/acme:index:Rule"}
          limit: {$ref: "#/types/acme:index:Limit"}
    types:
      acme:index:Limit: {type: object, properties: {x: {type: string}}}
  old:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
  new:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}, z: {type: string}}}
  report:
    - shared-type-split acme:index:Rule rust
    - property-added acme:index:Rule.z
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().limit(types::RuleArgs::new())); }
  python: |
    acme.Widget("w", rule=acme.RuleArgs())
