- case: of an input
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, const: v1}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, const: v2}}}
  report:
    - constant-changed acme:index:Widget.inputs.x wire
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")

- case: an output gets one
  old:
    resources:
      acme:index:Widget: {properties: {x: {type: string}}, required: [x]}
  new:
    resources:
      acme:index:Widget: {properties: {x: {type: string, const: v1}}, required: [x]}
  report:
    - constant-changed acme:index:Widget.outputs.x
  rust: |
    fn f(w: Widget) -> Output<String> { w.x() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str]: return w.x.apply(lambda x: x.upper())
