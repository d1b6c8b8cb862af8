- case: from an input
  old:
    resources:
      acme:index:Widget:
        inputProperties: {x: {oneOf: [{type: string}, {type: integer}, {type: boolean}]}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {oneOf: [{type: string}, {type: boolean}]}}}
  report:
    - union-member-removed acme:index:Widget.inputs.x wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(1)); }
  python: |
    acme.Widget("w", x=1)

- case: an enum no longer takes any string
  both:
    types:
      acme:index:Size: {type: string, enum: [{value: s}]}
  old:
    resources:
      acme:index:Widget:
        inputProperties: {x: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Size"}]}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
  report:
    - union-member-removed acme:index:Widget.inputs.x wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x("x")); }
  python: |
    acme.Widget("w", x="x")

- case: from an output
  old:
    resources:
      acme:index:Widget:
        properties: {x: {oneOf: [{type: string}, {type: integer}, {type: boolean}]}}
        required: [x]
  new:
    resources:
      acme:index:Widget:
        properties: {x: {oneOf: [{type: string}, {type: integer}]}}
        required: [x]
  report:
    - union-member-removed acme:index:Widget.outputs.x rust
  rust: |
    fn f(x: types::WidgetX) -> bool { matches!(x, types::WidgetX::Boolean(_)) }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str]: return w.x.apply(str)

- case: an output is always of its enum
  both:
    types:
      acme:index:Size: {type: string, enum: [{value: s}]}
  old:
    resources:
      acme:index:Widget:
        properties: {x: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Size"}]}}
        required: [x]
  new:
    resources:
      acme:index:Widget: {properties: {x: {$ref: "#/types/acme:index:Size"}}, required: [x]}
  report:
    - union-member-removed acme:index:Widget.outputs.x
  rust: |
    fn f(w: Widget) -> Output<types::Size> { w.x() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str]: return w.x.apply(lambda x: x.upper())
