- case: a function
  both:
    resources:
      acme:index:Widget: {}
  new:
    functions:
      acme:index:getPart: {}
  report:
    - function-added acme:index:getPart
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")
