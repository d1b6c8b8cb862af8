- case: a method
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
      acme:index:Widget: {isComponent: true}
  report:
    - method-removed acme:index:Widget.methods.scale wire rust python
  rust: |
    fn f(w: Widget) { let _ = w.scale(); }
  python: |
    def f(w: acme.Widget) -> None: w.scale()
