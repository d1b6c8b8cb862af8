- case: an alias
  old:
    resources:
      acme:index:Widget: {}
  new:
    resources:
      acme:index:Widget: {aliases: [{type: "acme:index:Gizmo"}]}
  report:
    - alias-added acme:index:Widget
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")
