- case: a resource
  old:
    resources:
      acme:index:Widget: {}
  report:
    - resource-removed acme:index:Widget wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")

- case: it becomes an overlay, which no SDK has
  old:
    resources:
      acme:index:Widget: {}
  new:
    resources:
      acme:index:Widget: {isOverlay: true}
  report:
    - resource-removed acme:index:Widget wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")
