- case: another property
  both:
    types:
      acme:index:Rule: {type: object, properties: {kind: {type: string}, sort: {type: string}}}
      acme:index:Limit: {type: object, properties: {kind: {type: string}, sort: {type: string}}}
  old:
    resources:
      acme:index:Widget:
        inputProperties:
          x:
            oneOf: [{$ref: "#/types/acme:index:Rule"}, {$ref: "#/types/acme:index:Limit"}]
            discriminator:
              propertyName: kind
              mapping: {rule: "#/types/acme:index:Rule", limit: "#/types/acme:index:Limit"}
  new:
    resources:
      acme:index:Widget:
        inputProperties:
          x:
            oneOf: [{$ref: "#/types/acme:index:Rule"}, {$ref: "#/types/acme:index:Limit"}]
            discriminator:
              propertyName: sort
              mapping: {rule: "#/types/acme:index:Rule", limit: "#/types/acme:index:Limit"}
  report:
    - discriminator-changed acme:index:Widget.inputs.x wire
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(types::RuleArgs::new())); }
  python: |
    acme.Widget("w", x=acme.RuleArgs())

- case: another tag
  both:
    types:
      acme:index:Rule: {type: object, properties: {kind: {type: string}, sort: {type: string}}}
      acme:index:Limit: {type: object, properties: {kind: {type: string}, sort: {type: string}}}
  old:
    resources:
      acme:index:Widget:
        inputProperties:
          x:
            oneOf: [{$ref: "#/types/acme:index:Rule"}, {$ref: "#/types/acme:index:Limit"}]
            discriminator:
              propertyName: kind
              mapping: {rule: "#/types/acme:index:Rule", limit: "#/types/acme:index:Limit"}
  new:
    resources:
      acme:index:Widget:
        inputProperties:
          x:
            oneOf: [{$ref: "#/types/acme:index:Rule"}, {$ref: "#/types/acme:index:Limit"}]
            discriminator:
              propertyName: kind
              mapping: {law: "#/types/acme:index:Rule", limit: "#/types/acme:index:Limit"}
  report:
    - discriminator-changed acme:index:Widget.inputs.x wire
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(types::RuleArgs::new())); }
  python: |
    acme.Widget("w", x=acme.RuleArgs())

- case: there was none
  both:
    types:
      acme:index:Rule: {type: object, properties: {kind: {type: string}, sort: {type: string}}}
      acme:index:Limit: {type: object, properties: {kind: {type: string}, sort: {type: string}}}
  old:
    resources:
      acme:index:Widget:
        inputProperties:
          x: {oneOf: [{$ref: "#/types/acme:index:Rule"}, {$ref: "#/types/acme:index:Limit"}]}
  new:
    resources:
      acme:index:Widget:
        inputProperties:
          x:
            oneOf: [{$ref: "#/types/acme:index:Rule"}, {$ref: "#/types/acme:index:Limit"}]
            discriminator:
              propertyName: kind
              mapping: {rule: "#/types/acme:index:Rule", limit: "#/types/acme:index:Limit"}
  report:
    - discriminator-changed acme:index:Widget.inputs.x
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(types::RuleArgs::new())); }
  python: |
    acme.Widget("w", x=acme.RuleArgs())
