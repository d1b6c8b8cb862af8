- case: to a type with the same properties
  both:
    resources:
      acme:index:Gadget:
        inputProperties:
          a: {$ref: "#/types/acme:index:Rule"}
          b: {$ref: "#/types/acme:index:Limit"}
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
      acme:index:Limit: {type: object, properties: {x: {type: string}}}
  old:
    resources:
      acme:index:Widget: {inputProperties: {rule: {$ref: "#/types/acme:index:Rule"}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {rule: {$ref: "#/types/acme:index:Limit"}}}
  report:
    - reference-changed acme:index:Widget.inputs.rule rust python
  rust: |
    fn f() -> WidgetArgs { WidgetArgs::new().rule(types::RuleArgs::new()) }
  python: |
    acme.Widget("w", rule=acme.RuleArgs())

- case: to a type that asks for more
  both:
    resources:
      acme:index:Gadget:
        inputProperties:
          a: {$ref: "#/types/acme:index:Rule"}
          b: {$ref: "#/types/acme:index:Limit"}
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
      acme:index:Limit:
        type: object
        properties: {x: {type: string}, z: {type: string}}
        required: [z]
  old:
    resources:
      acme:index:Widget: {inputProperties: {rule: {$ref: "#/types/acme:index:Rule"}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {rule: {$ref: "#/types/acme:index:Limit"}}}
  report:
    - required-property-added acme:index:Limit.z wire rust python
    - reference-changed acme:index:Widget.inputs.rule rust python
  rust: |
    fn f() -> WidgetArgs { WidgetArgs::new().rule(types::RuleArgs::new()) }
  python: |
    acme.Widget("w", rule=acme.RuleArgs())

- case: a type that holds itself is renamed
  old:
    resources:
      acme:index:Widget: {inputProperties: {rule: {$ref: "#/types/acme:index:Rule"}}}
    types:
      acme:index:Rule: {type: object, properties: {next: {$ref: "#/types/acme:index:Rule"}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {rule: {$ref: "#/types/acme:index:Limit"}}}
    types:
      acme:index:Limit: {type: object, properties: {next: {$ref: "#/types/acme:index:Limit"}}}
  report:
    - reference-changed acme:index:Limit.next rust python
    - type-removed acme:index:Rule rust python
    - reference-changed acme:index:Widget.inputs.rule rust python
    - type-added acme:index:Limit
  rust: |
    fn f() -> WidgetArgs { WidgetArgs::new().rule(types::RuleArgs::new()) }
  python: |
    acme.Widget("w", rule=acme.RuleArgs())

- case: to an enum with fewer values
  both:
    types:
      acme:index:Size: {type: string, enum: [{value: s}, {value: m}]}
      acme:index:Tier: {type: string, enum: [{value: s}]}
    resources:
      acme:index:Gadget:
        inputProperties:
          a: {$ref: "#/types/acme:index:Size"}
          b: {$ref: "#/types/acme:index:Tier"}
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Tier"}}}
  report:
    - enum-value-removed acme:index:Tier.m wire rust python
    - reference-changed acme:index:Widget.inputs.x rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(types::Size::S)); }
  python: |
    acme.Widget("w", x=acme.Size.S)

- case: to a twin, with shared types
  share-types: true
  both:
    resources:
      acme:index:Gadget:
        inputProperties:
          a: {$ref: "#/types/acme:index:Rule"}
          b: {$ref: "#/types/acme:index:Limit"}
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
      acme:index:Limit: {type: object, properties: {x: {type: string}}}
  old:
    resources:
      acme:index:Widget: {inputProperties: {rule: {$ref: "#/types/acme:index:Rule"}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {rule: {$ref: "#/types/acme:index:Limit"}}}
  report:
    - reference-changed acme:index:Widget.inputs.rule python
  rust: |
    fn f() -> WidgetArgs { WidgetArgs::new().rule(types::RuleArgs::new()) }
  python: |
    acme.Widget("w", rule=acme.RuleArgs())
