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
