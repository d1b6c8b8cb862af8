- case: an input becomes plain
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, plain: true}}}
  report:
    - plain-changed acme:index:Widget.inputs.x rust python
  rust: |
    fn f(x: Output<String>) -> WidgetArgs { WidgetArgs::new().x(x) }
  python: |
    acme.Widget("w", x=pulumi.Output.from_input("x"))

- case: an input's items become plain
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: array, items: {type: string}, plain: true}}}
  new:
    resources:
      acme:index:Widget:
        inputProperties: {x: {type: array, items: {type: string, plain: true}, plain: true}}
  report:
    - plain-changed acme:index:Widget.inputs.x python
  rust: |
    fn f(x: Vec<Output<String>>) -> WidgetArgs { WidgetArgs::new().x(x) }
  python: |
    acme.Widget("w", x=[pulumi.Output.from_input("x")])

- case: an input is no longer plain
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, plain: true}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  report:
    - plain-changed acme:index:Widget.inputs.x
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x("x")); }
  python: |
    acme.Widget("w", x="x")
