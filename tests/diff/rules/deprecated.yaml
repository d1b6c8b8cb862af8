- case: a resource, an input and an enum value
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
    types:
      acme:index:Size: {type: string, enum: [{value: s}]}
  new:
    resources:
      acme:index:Widget:
        inputProperties: {x: {$ref: "#/types/acme:index:Size", deprecationMessage: "Use another."}}
        deprecationMessage: "Use another."
    types:
      acme:index:Size: {type: string, enum: [{value: s, deprecationMessage: "Use another."}]}
  report:
    - deprecated acme:index:Size.s
    - deprecated acme:index:Widget
    - deprecated acme:index:Widget.inputs.x
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(types::Size::S)); }
  python: |
    acme.Widget("w", x=acme.Size.S)
