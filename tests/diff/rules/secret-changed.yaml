- case: an input becomes secret
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, secret: true}}}
  report:
    - secret-changed acme:index:Widget.inputs.x
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x("x")); }
  python: |
    acme.Widget("w", x="x")

- case: an output is no longer secret
  old:
    resources:
      acme:index:Widget: {properties: {x: {type: string, secret: true}}, required: [x]}
  new:
    resources:
      acme:index:Widget: {properties: {x: {type: string}}, required: [x]}
  report:
    - secret-changed acme:index:Widget.outputs.x
  rust: |
    fn f(w: Widget) -> Output<String> { w.x() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str]: return w.x

- case: a setting becomes secret
  old:
    config:
      variables: {x: {type: string}}
  new:
    config:
      variables: {x: {type: string, secret: true}}
  report:
    - secret-changed acme.config.x rust
  rust: |
    fn f(ctx: &Context) -> Option<String> { config::x(ctx).unwrap() }
  python: |
    x: str | None = acme.config.x
