- case: an optional input, an output, and their state
  old:
    resources:
      acme:index:Widget:
        inputProperties: {x: {type: string}}
        properties: {x: {type: string}}
        stateInputs: {properties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget:
        inputProperties: {x: {type: string}, z: {type: string}}
        properties: {x: {type: string}, z: {type: string}}
        required: [z]
        stateInputs: {properties: {x: {type: string}, z: {type: string}}}
  report:
    - property-added acme:index:Widget.inputs.z
    - property-added acme:index:Widget.outputs.z
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x("x")); }
  python: |
    acme.Widget("w", x="x")

- case: a required property of a type that is only read
  both:
    resources:
      acme:index:Widget: {properties: {rule: {$ref: "#/types/acme:index:Rule"}}}
  old:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
  new:
    types:
      acme:index:Rule:
        type: object
        properties: {x: {type: string}, z: {type: string}}
        required: [z]
  report:
    - property-added acme:index:Rule.z
  rust: |
    fn f(rule: types::Rule) { let types::Rule { x, .. } = rule; }
  python: |
    def f(rule: acme.outputs.Rule) -> str | None: return rule.x

- case: a required input with a default
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget:
        inputProperties: {x: {type: string}, z: {type: string, default: z}}
        requiredInputs: [z]
  report:
    - property-added acme:index:Widget.inputs.z
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")

- case: state alone, which is never required
  old:
    resources:
      acme:index:Widget: {stateInputs: {properties: {x: {type: string}}}}
  new:
    resources:
      acme:index:Widget:
        stateInputs: {properties: {x: {type: string}, z: {type: string}}, required: [z]}
  report:
    - property-added acme:index:Widget.state.z
  rust: |
    fn f() -> WidgetState { WidgetState::new().x("x") }
  python: |
    acme.Widget.get("w", "id", x="x")

- case: both twins gain it, with shared types
  share-types: true
  both:
    resources:
      acme:index:Widget:
        inputProperties:
          rule: {$ref: "#/types/acme:index:Rule"}
          limit: {$ref: "#/types/acme:index:Limit"}
  old:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
      acme:index:Limit: {type: object, properties: {x: {type: string}}}
  new:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}, z: {type: string}}}
      acme:index:Limit: {type: object, properties: {x: {type: string}, z: {type: string}}}
  report:
    - property-added acme:index:Limit.z
    - property-added acme:index:Rule.z
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().limit(types::RuleArgs::new())); }
  python: |
    acme.Widget("w", rule=acme.RuleArgs())

- case: one of two twins gains it, without shared types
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
    - property-added acme:index:Rule.z
  rust: |
    fn f() -> WidgetArgs { WidgetArgs::new().rule(types::RuleArgs::new()) }
  python: |
    acme.Widget("w", rule=acme.RuleArgs())

- case: a field of an object-typed attribute
  terraform: true
  old:
    resource_schemas:
      acme_widget:
        block:
          attributes:
            rule: {type: [object, {x: string}], optional: true}
  new:
    resource_schemas:
      acme_widget:
        block:
          attributes:
            rule: {type: [object, {x: string, z: string}], optional: true}
  report:
    - property-added acme:index/WidgetRule:WidgetRule.z
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().rule(types::WidgetRuleArgs::new().x("x"))); }
  python: |
    acme.Widget("w", rule={"x": "x"})
