- case: a resource, an input and a deprecation
  old:
    resources:
      acme:index:Widget:
        inputProperties: {x: {type: string, description: "Old.", deprecationMessage: "Old."}}
        description: "Old."
  new:
    resources:
      acme:index:Widget:
        inputProperties: {x: {type: string, description: "New.", deprecationMessage: "New."}}
        description: "New."
  report:
    - descriptions-changed acme
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x("x")); }
  python: |
    acme.Widget("w", x="x")
