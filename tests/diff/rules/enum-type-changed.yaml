- case: from integers to strings
  both:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
  old:
    types:
      acme:index:Size: {type: integer, enum: [{name: One, value: 1}]}
  new:
    types:
      acme:index:Size: {type: string, enum: [{name: One, value: "1"}]}
  report:
    - enum-type-changed acme:index:Size wire rust python
  rust: |
    fn f() -> i64 { types::Size::One.value() }
  python: |
    one: int = acme.Size.ONE

- case: an input, from integers to numbers
  both:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
  old:
    types:
      acme:index:Size: {type: integer, enum: [{name: One, value: 1}]}
  new:
    types:
      acme:index:Size: {type: number, enum: [{name: One, value: 1}]}
  report:
    - enum-type-changed acme:index:Size rust python
  rust: |
    fn f() -> i64 { types::Size::One.value() }
  python: |
    one: int = acme.Size.ONE
