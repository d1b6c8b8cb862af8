- case: a function gets its first input
  old:
    functions:
      acme:index:getPart: {}
  new:
    functions:
      acme:index:getPart: {inputs: {properties: {x: {type: string}}}}
  report:
    - signature-changed acme:index:getPart rust
    - property-added acme:index:getPart.inputs.x
  rust: |
    fn f(ctx: &Context) { let _ = get_part(ctx); }
  python: |
    acme.get_part()

- case: a method gets its first input
  old:
    resources:
      acme:index:Widget: {isComponent: true, methods: {scale: "acme:index:Widget/scale"}}
    functions:
      acme:index:Widget/scale:
        inputs:
          properties: {__self__: {$ref: "#/resources/acme:index:Widget"}}
          required: [__self__]
  new:
    resources:
      acme:index:Widget: {isComponent: true, methods: {scale: "acme:index:Widget/scale"}}
    functions:
      acme:index:Widget/scale:
        inputs:
          properties: {__self__: {$ref: "#/resources/acme:index:Widget"}, x: {type: string}}
          required: [__self__]
  report:
    - signature-changed acme:index:Widget.methods.scale rust
    - property-added acme:index:Widget.methods.scale.inputs.x
  rust: |
    fn f(w: Widget) { let _ = w.scale(); }
  python: |
    def f(w: acme.Widget) -> None: w.scale()

- case: positional inputs change places
  old:
    functions:
      acme:index:getPart:
        multiArgumentInputs: [a, b]
        inputs: {properties: {a: {type: string}, b: {type: integer}}, required: [a, b]}
  new:
    functions:
      acme:index:getPart:
        multiArgumentInputs: [b, a]
        inputs: {properties: {a: {type: string}, b: {type: integer}}, required: [a, b]}
  report:
    - signature-changed acme:index:getPart rust
    - parameter-moved acme:index:getPart
  rust: |
    fn f(ctx: &Context) { let _ = get_part(ctx, "a", 1); }
  python: |
    acme.get_part(a="a", b=1)

- case: a method returns a plain value
  old:
    resources:
      acme:index:Widget: {isComponent: true, methods: {scale: "acme:index:Widget/scale"}}
    functions:
      acme:index:Widget/scale:
        inputs:
          properties: {__self__: {$ref: "#/resources/acme:index:Widget"}}
          required: [__self__]
        outputs: {properties: {x: {type: string}}, required: [x]}
  new:
    resources:
      acme:index:Widget: {isComponent: true, methods: {scale: "acme:index:Widget/scale"}}
    functions:
      acme:index:Widget/scale:
        inputs:
          properties: {__self__: {$ref: "#/resources/acme:index:Widget"}}
          required: [__self__]
        outputs: {properties: {x: {type: string}}, required: [x], plain: true}
  report:
    - signature-changed acme:index:Widget.methods.scale python
  rust: |
    fn f(w: Widget) { let _ = w.scale(); }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[acme.Widget.ScaleResult]: return w.scale()
