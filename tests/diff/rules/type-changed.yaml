- case: an input, to a list
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: integer}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: array, items: {type: integer}}}}
  report:
    - type-changed acme:index:Widget.inputs.x wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(1)); }
  python: |
    acme.Widget("w", x=1)

- case: an input, from integer to number
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: integer}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: number}}}
  report:
    - type-changed acme:index:Widget.inputs.x
  rust: |
    fn f(x: Input<i64>) -> WidgetArgs { WidgetArgs::new().x(1).x(x) }
  python: |
    acme.Widget("w", x=1)

- case: an input, from number to integer
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: number}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: integer}}}
  report:
    - type-changed acme:index:Widget.inputs.x wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(0.5)); }
  python: |
    acme.Widget("w", x=0.5)

- case: an input's items, from integer to number
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: array, items: {type: integer}}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: array, items: {type: number}}}}
  report:
    - type-changed acme:index:Widget.inputs.x rust
  rust: |
    fn f(x: Input<Vec<i64>>) -> WidgetArgs { WidgetArgs::new().x(x) }
  python: |
    acme.Widget("w", x=[1])

- case: an input, from string to any
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "pulumi.json#/Any"}}}
  report:
    - type-changed acme:index:Widget.inputs.x
  rust: |
    fn f(x: Input<String>, y: Output<Option<String>>) -> WidgetArgs { WidgetArgs::new().x(x).x(y) }
  python: |
    acme.Widget("w", x="x")

- case: an input, from a map of strings to any
  old:
    resources:
      acme:index:Widget:
        inputProperties: {x: {type: object, additionalProperties: {type: string}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "pulumi.json#/Any"}}}
  report:
    - type-changed acme:index:Widget.inputs.x rust
  rust: |
    fn f(x: Input<std::collections::BTreeMap<String, String>>) -> WidgetArgs { WidgetArgs::new().x(x) }
  python: |
    acme.Widget("w", x={"a": "b"})

- case: an input, from any to string
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "pulumi.json#/Any"}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  report:
    - type-changed acme:index:Widget.inputs.x wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(1)); }
  python: |
    acme.Widget("w", x=1)

- case: an input, from any to json
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "pulumi.json#/Any"}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "pulumi.json#/Json"}}}
  report:
    - type-changed acme:index:Widget.inputs.x
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(1)); }
  python: |
    acme.Widget("w", x=1)

- case: an input, from an enum to string
  both:
    types:
      acme:index:Size: {type: string, enum: [{value: s}]}
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  report:
    - type-changed acme:index:Widget.inputs.x rust
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(types::Size::S)); }
  python: |
    acme.Widget("w", x=acme.Size.S)

- case: an input, from string to an enum
  both:
    types:
      acme:index:Size: {type: string, enum: [{value: s}]}
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
  report:
    - type-changed acme:index:Widget.inputs.x wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x("s")); }
  python: |
    acme.Widget("w", x="s")

- case: an input, from archive to asset
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "pulumi.json#/Archive"}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "pulumi.json#/Asset"}}}
  report:
    - type-changed acme:index:Widget.inputs.x rust
  rust: |
    fn f(x: Input<provgen_runtime::Archive>) -> WidgetArgs { WidgetArgs::new().x(x) }
  python: |
    acme.Widget("w", x=pulumi.FileArchive("x"))

- case: an output, from integer to number
  old:
    resources:
      acme:index:Widget: {properties: {x: {type: integer}}, required: [x]}
  new:
    resources:
      acme:index:Widget: {properties: {x: {type: number}}, required: [x]}
  report:
    - type-changed acme:index:Widget.outputs.x wire rust python
  rust: |
    fn f(w: Widget) -> Output<i64> { w.x() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[int]: return w.x

- case: an output, from number to integer
  old:
    resources:
      acme:index:Widget: {properties: {x: {type: number}}, required: [x]}
  new:
    resources:
      acme:index:Widget: {properties: {x: {type: integer}}, required: [x]}
  report:
    - type-changed acme:index:Widget.outputs.x rust
  rust: |
    fn f(w: Widget) -> Output<f64> { w.x() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[float]: return w.x.apply(lambda x: x / 2)

- case: a function's bare result
  old:
    functions:
      acme:index:getPart: {outputs: {type: string}}
  new:
    functions:
      acme:index:getPart: {outputs: {type: array, items: {type: string}}}
  report:
    - type-changed acme:index:getPart.result wire rust python
  rust: |
    fn f(ctx: &Context) -> Output<String> { get_part(ctx) }
  python: |
    part: str = acme.get_part()

- case: a setting
  old:
    config:
      variables: {x: {type: string}}
  new:
    config:
      variables: {x: {type: boolean}}
  report:
    - type-changed acme.config.x wire rust python
  rust: |
    fn f(ctx: &Context) -> Option<String> { config::x(ctx).unwrap() }
  python: |
    x: str | None = acme.config.x
