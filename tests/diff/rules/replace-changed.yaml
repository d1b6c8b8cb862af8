- case: the provider now replaces
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, willReplaceOnChanges: true}}}
  report:
    - replace-changed acme:index:Widget.inputs.x
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x("x")); }
  python: |
    acme.Widget("w", x="x")

- case: the SDK no longer asks to replace
  old:
    resources:
      acme:index:Widget: {properties: {x: {type: string, replaceOnChanges: true}}, required: [x]}
  new:
    resources:
      acme:index:Widget: {properties: {x: {type: string}}, required: [x]}
  report:
    - replace-changed acme:index:Widget.outputs.x
  rust: |
    fn f(w: Widget) -> Output<String> { w.x() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str]: return w.x
