- case: an object and an enum
  both:
    resources:
      acme:index:Widget: {}
  new:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
      acme:index:Size: {type: string, enum: [{value: s}]}
  report:
    - type-added acme:index:Rule
    - type-added acme:index:Size
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")
