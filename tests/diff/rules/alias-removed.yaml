- case: an alias
  old:
    resources:
      acme:index:Widget: {aliases: [{type: "acme:index:Gizmo"}]}
  new:
    resources:
      acme:index:Widget: {}
  report:
    - alias-removed acme:index:Widget wire
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")
