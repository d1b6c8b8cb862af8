- case: under the same name
  both:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
  old:
    types:
      acme:index:Size: {type: string, enum: [{name: Big, value: l}]}
  new:
    types:
      acme:index:Size: {type: string, enum: [{name: Big, value: xl}]}
  report:
    - enum-value-changed acme:index:Size.l wire
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(types::Size::Big)); }
  python: |
    acme.Widget("w", x=acme.Size.BIG)
