- case: an input becomes a union
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {oneOf: [{type: string}, {type: integer}]}}}
  report:
    - union-member-added acme:index:Widget.inputs.x
  rust: |
    fn f(x: Input<String>) -> WidgetArgs { WidgetArgs::new().x("x").x(x) }
  python: |
    acme.Widget("w", x="x")

- case: a list becomes a union
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: array, items: {type: string}}}}
  new:
    resources:
      acme:index:Widget:
        inputProperties: {x: {oneOf: [{type: string}, {type: array, items: {type: string}}]}}
  report:
    - union-member-added acme:index:Widget.inputs.x
  rust: |
    fn f(x: &[&str], y: Input<Vec<String>>) -> WidgetArgs { WidgetArgs::new().x(["x"]).x(x).x(y) }
  python: |
    acme.Widget("w", x=["x"])

- case: a number becomes a union
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: number}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {oneOf: [{type: string}, {type: number}]}}}
  report:
    - union-member-added acme:index:Widget.inputs.x
  rust: |
    fn f(x: Input<f64>, y: Input<i64>) -> WidgetArgs { WidgetArgs::new().x(1).x(0.5).x(x).x(y) }
  python: |
    acme.Widget("w", x=1)

- case: an enum takes any string
  both:
    types:
      acme:index:Size: {type: string, enum: [{value: s}]}
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
  new:
    resources:
      acme:index:Widget:
        inputProperties: {x: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Size"}]}}
  report:
    - union-member-added acme:index:Widget.inputs.x
  rust: |
    fn f(x: Input<types::Size>) -> WidgetArgs { WidgetArgs::new().x(types::Size::S).x(x) }
  python: |
    acme.Widget("w", x=acme.Size.S)

- case: a string takes an enum
  both:
    types:
      acme:index:Size: {type: string, enum: [{value: s}]}
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget:
        inputProperties: {x: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Size"}]}}
  report:
    - union-member-added acme:index:Widget.inputs.x
  rust: |
    fn f(x: Input<String>) -> WidgetArgs { WidgetArgs::new().x(x) }
  python: |
    acme.Widget("w", x="x")

- case: a third member of an input
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {oneOf: [{type: string}, {type: integer}]}}}
  new:
    resources:
      acme:index:Widget:
        inputProperties: {x: {oneOf: [{type: boolean}, {type: integer}, {type: string}]}}
  report:
    - union-member-added acme:index:Widget.inputs.x
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(1).x(types::WidgetX::Integer(1))); }
  python: |
    acme.Widget("w", x=1)

- case: a second list, so that Rust takes no list of outputs
  old:
    resources:
      acme:index:Widget:
        inputProperties: {x: {oneOf: [{type: boolean}, {type: array, items: {type: string}}]}}
  new:
    resources:
      acme:index:Widget:
        inputProperties:
          x:
            oneOf: [{type: boolean}, {type: array, items: {type: string}}, {type: array, items: {type: integer}}]
  report:
    - union-member-added acme:index:Widget.inputs.x rust
  rust: |
    fn f(ctx: &Context, id: Output<String>) { Widget::new(ctx, "w", WidgetArgs::new().x([id])); }
  python: |
    acme.Widget("w", x=["x"])

- case: a list beside a map, so that Rust takes no pairs
  old:
    resources:
      acme:index:Widget:
        inputProperties: {x: {type: object, additionalProperties: {type: string}}}
  new:
    resources:
      acme:index:Widget:
        inputProperties:
          x:
            oneOf: [{type: object, additionalProperties: {type: string}}, {type: array, items: {type: string}}]
  report:
    - union-member-added acme:index:Widget.inputs.x rust
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x([("a", "b")])); }
  python: |
    acme.Widget("w", x={"a": "b"})

- case: an output becomes a union
  old:
    resources:
      acme:index:Widget: {properties: {x: {type: string}}, required: [x]}
  new:
    resources:
      acme:index:Widget:
        properties: {x: {oneOf: [{type: string}, {type: integer}]}}
        required: [x]
  report:
    - union-member-added acme:index:Widget.outputs.x wire rust python
  rust: |
    fn f(w: Widget) -> Output<String> { w.x() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str]: return w.x

- case: a third member of an output
  old:
    resources:
      acme:index:Widget:
        properties: {x: {oneOf: [{type: string}, {type: integer}]}}
        required: [x]
  new:
    resources:
      acme:index:Widget:
        properties:
          x: {oneOf: [{type: string}, {type: integer}, {type: array, items: {type: string}}]}
        required: [x]
  report:
    - union-member-added acme:index:Widget.outputs.x wire python
  rust: |
    fn f(w: Widget) -> Output<bool> { w.x().map(|x| matches!(x, types::WidgetX::String(_))) }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str | int]: return w.x
