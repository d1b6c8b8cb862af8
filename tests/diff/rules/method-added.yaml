- case: a method
  old:
    resources:
      acme:index:Widget: {isComponent: true}
  new:
    resources:
      acme:index:Widget: {isComponent: true, methods: {scale: "acme:index:Widget/scale"}}
    functions:
      acme:index:Widget/scale:
        inputs:
          properties: {__self__: {$ref: "#/resources/acme:index:Widget"}}
          required: [__self__]
  report:
    - method-added acme:index:Widget.methods.scale
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")
