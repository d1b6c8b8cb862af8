- case: another value
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: integer, default: 1}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: integer, default: 2}}}
  report:
    - default-changed acme:index:Widget.inputs.x wire
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(1)); }
  python: |
    acme.Widget("w")

- case: a further variable
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, defaultInfo: {environment: [A]}}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, defaultInfo: {environment: [A, B]}}}}
  report:
    - default-changed acme:index:Widget.inputs.x
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")

- case: another variable
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, defaultInfo: {environment: [A]}}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, defaultInfo: {environment: [B]}}}}
  report:
    - default-changed acme:index:Widget.inputs.x wire
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")

- case: a required input gets one
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: integer}}, requiredInputs: [x]}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: integer, default: 1}}, requiredInputs: [x]}
  report:
    - default-changed acme:index:Widget.inputs.x
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(1)); }
  python: |
    acme.Widget("w", x=1)

- case: of an output
  old:
    resources:
      acme:index:Widget: {properties: {x: {type: integer, default: 1}}, required: [x]}
  new:
    resources:
      acme:index:Widget: {properties: {x: {type: integer, default: 2}}, required: [x]}
  report:
    - default-changed acme:index:Widget.outputs.x
  rust: |
    fn f(w: Widget) -> Output<i64> { w.x() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[int]: return w.x
