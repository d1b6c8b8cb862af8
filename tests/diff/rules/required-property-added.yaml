- case: an input
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget:
        inputProperties: {x: {type: string}, z: {type: string}}
        requiredInputs: [z]
  report:
    - required-property-added acme:index:Widget.inputs.z wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")

- case: a property of a type that is sent
  both:
    resources:
      acme:index:Widget: {inputProperties: {rule: {$ref: "#/types/acme:index:Rule"}}}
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
    - required-property-added acme:index:Rule.z wire rust python
  rust: |
    fn f() -> WidgetArgs { WidgetArgs::new().rule(types::RuleArgs::new()) }
  python: |
    acme.Widget("w", rule=acme.RuleArgs())

- case: a function's input
  old:
    functions:
      acme:index:getPart: {inputs: {properties: {x: {type: string}}}}
  new:
    functions:
      acme:index:getPart:
        inputs: {properties: {x: {type: string}, z: {type: string}}, required: [z]}
  report:
    - required-property-added acme:index:getPart.inputs.z wire rust python
  rust: |
    fn f(ctx: &Context) { let _ = get_part(ctx, GetPartArgs::new()); }
  python: |
    acme.get_part()

- case: a method's input
  old:
    resources:
      acme:index:Widget: {isComponent: true, methods: {scale: "acme:index:Widget/scale"}}
    functions:
      acme:index:Widget/scale:
        inputs:
          properties: {__self__: {$ref: "#/resources/acme:index:Widget"}, x: {type: string}}
          required: [__self__]
  new:
    resources:
      acme:index:Widget: {isComponent: true, methods: {scale: "acme:index:Widget/scale"}}
    functions:
      acme:index:Widget/scale:
        inputs:
          properties:
            __self__: {$ref: "#/resources/acme:index:Widget"}
            x: {type: string}
            z: {type: string}
          required: [__self__, z]
  report:
    - required-property-added acme:index:Widget.methods.scale.inputs.z wire rust python
  rust: |
    fn f(w: Widget) { let _ = w.scale(WidgetScaleArgs::new()); }
  python: |
    def f(w: acme.Widget) -> None: w.scale()

- case: the provider's input
  new:
    provider:
      inputProperties: {key: {type: integer}}
      requiredInputs: [key]
  report:
    - required-property-added pulumi:providers:acme.inputs.key wire rust python
  rust: |
    fn f(ctx: &Context) { Provider::new(ctx, "p", ProviderArgs::new()); }
  python: |
    acme.Provider("p")

- case: a setting
  old:
    config:
      variables: {x: {type: string}}
  new:
    config:
      variables: {x: {type: string}, z: {type: string}}
      defaults: [z]
  report:
    - required-property-added acme.config.z wire
  rust: |
    fn f(ctx: &Context) -> Option<String> { config::x(ctx).unwrap() }
  python: |
    x: str | None = acme.config.x
