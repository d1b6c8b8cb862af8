- case: a resource
  both:
    resources:
      acme:index:Widget: {}
  new:
    resources:
      acme:index:Gadget: {}
  report:
    - resource-added acme:index:Gadget
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")

- case: beside a reference to an overlay
  both:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/resources/acme:index:Chart"}}}
      acme:index:Chart: {isOverlay: true}
  new:
    resources:
      acme:index:Gadget: {}
  report:
    - resource-added acme:index:Gadget
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(1)); }
  python: |
    acme.Widget("w", x=1)
