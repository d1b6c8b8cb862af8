- case: from an input
  both:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
  old:
    types:
      acme:index:Size: {type: string, enum: [{value: s}, {value: m}]}
  new:
    types:
      acme:index:Size: {type: string, enum: [{value: s}]}
  report:
    - enum-value-removed acme:index:Size.m wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(types::Size::M)); }
  python: |
    acme.Widget("w", x=acme.Size.M)

- case: from an output
  both:
    resources:
      acme:index:Widget: {properties: {x: {$ref: "#/types/acme:index:Size"}}}
  old:
    types:
      acme:index:Size: {type: string, enum: [{value: s}, {value: m}]}
  new:
    types:
      acme:index:Size: {type: string, enum: [{value: s}]}
  report:
    - enum-value-removed acme:index:Size.m rust python
  rust: |
    fn f(size: types::Size) -> u8 { match size { types::Size::S => 1, types::Size::M => 2, _ => 0 } }
  python: |
    acme.Size.M
