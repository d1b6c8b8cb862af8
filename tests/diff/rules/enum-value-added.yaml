- case: among others, which change places
  both:
    resources:
      acme:index:Widget:
        inputProperties: {x: {$ref: "#/types/acme:index:Size"}}
        properties: {x: {$ref: "#/types/acme:index:Size"}}
  old:
    types:
      acme:index:Size: {type: string, enum: [{value: s}, {value: m}]}
  new:
    types:
      acme:index:Size: {type: string, enum: [{value: m}, {value: l}, {value: s}]}
  report:
    - enum-value-added acme:index:Size.l
  rust: |
    fn f(size: types::Size) -> u8 { match size { types::Size::S => 1, types::Size::M => 2, _ => 0 } }
  python: |
    acme.Widget("w", x=acme.Size.M)

- case: a second name for a value
  both:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
  old:
    types:
      acme:index:Size: {type: string, enum: [{name: Small, value: s}]}
  new:
    types:
      acme:index:Size: {type: string, enum: [{name: Little, value: s}, {name: Small, value: s}]}
  report:
    - enum-value-added acme:index:Size.s
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(types::Size::Small)); }
  python: |
    acme.Widget("w", x=acme.Size.SMALL)
