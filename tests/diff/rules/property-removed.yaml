- case: an input, and its state
  old:
    resources:
      acme:index:Widget:
        inputProperties: {x: {type: string}}
        stateInputs: {properties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget: {}
  report:
    - property-removed acme:index:Widget.inputs.x wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x("x")); }
  python: |
    acme.Widget("w", x="x")

- case: an output
  old:
    resources:
      acme:index:Widget: {properties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget: {}
  report:
    - property-removed acme:index:Widget.outputs.x wire rust python
  rust: |
    fn f(w: Widget) -> Output<Option<String>> { w.x() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str | None]: return w.x

- case: state alone
  old:
    resources:
      acme:index:Widget: {stateInputs: {properties: {x: {type: string}}}}
  new:
    resources:
      acme:index:Widget: {}
  report:
    - property-removed acme:index:Widget.state.x wire rust python
  rust: |
    fn f() -> WidgetState { WidgetState::new().x("x") }
  python: |
    acme.Widget.get("w", "id", x="x")

- case: a function's result
  old:
    functions:
      acme:index:getPart: {outputs: {properties: {x: {type: string}, z: {type: string}}}}
  new:
    functions:
      acme:index:getPart: {outputs: {properties: {z: {type: string}}}}
  report:
    - property-removed acme:index:getPart.outputs.x wire rust python
  rust: |
    fn f(part: GetPartResult) -> Option<String> { part.x }
  python: |
    acme.get_part().x

- case: a setting
  old:
    config:
      variables: {x: {type: string}, z: {type: string}}
  new:
    config:
      variables: {z: {type: string}}
  report:
    - property-removed acme.config.x wire rust python
  rust: |
    fn f(ctx: &Context) -> Option<String> { config::x(ctx).unwrap() }
  python: |
    x: str | None = acme.config.x

- case: from a type that nothing uses
  both:
    resources:
      acme:index:Widget: {}
  old:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
  new:
    types:
      acme:index:Rule: {type: object, properties: {}}
  report:
    - property-removed acme:index:Rule.x rust
  rust: |
    fn f(rule: types::Rule) -> Option<String> { rule.x }
  python: |
    acme.Widget("w")
