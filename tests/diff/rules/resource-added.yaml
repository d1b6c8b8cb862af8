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
