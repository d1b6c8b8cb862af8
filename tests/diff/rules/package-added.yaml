- case: a second schema in the folder
  both:
    resources:
      acme:index:Widget: {}
  beside-new:
    name: bolt
  report:
    - package-added bolt
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")
