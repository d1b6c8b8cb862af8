- case: a new resource takes the name of another's args
  both:
    resources:
      acme:index:Widget: {}
  new:
    resources:
      acme:index:WidgetArgs: {}
  report:
    - name-changed acme:index:Widget rust
    - name-changed acme:index:Widget python
    - resource-added acme:index:WidgetArgs
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w", acme.WidgetArgs())

- case: a new type takes the Python name of a resource's args
  both:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  new:
    types:
      acme:index:Widget: {type: object, properties: {z: {type: string}}}
    resources:
      acme:index:Gadget: {inputProperties: {w: {$ref: "#/types/acme:index:Widget"}}}
  report:
    - name-changed acme:index:Widget python
    - resource-added acme:index:Gadget
    - type-added acme:index:Widget
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w", acme.WidgetArgs(x="x"))

- case: a new type takes a union's name
  both:
    resources:
      acme:index:Widget: {inputProperties: {x: {oneOf: [{type: string}, {type: integer}]}}}
  new:
    types:
      acme:index:WidgetX: {type: object, properties: {}}
  report:
    - name-changed acme:index:Widget.inputs.x rust
    - type-added acme:index:WidgetX
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(types::WidgetX::Integer(1))); }
  python: |
    acme.Widget("w", x=1)

- case: a new output takes another's getter
  old:
    resources:
      acme:index:Widget: {properties: {podCIDRs: {type: string}}, required: [podCIDRs]}
  new:
    resources:
      acme:index:Widget:
        properties: {podCIDRs: {type: string}, podCidrs: {type: integer}}
        required: [podCIDRs, podCidrs]
  report:
    - name-changed acme:index:Widget.outputs.podCIDRs rust
    - property-added acme:index:Widget.outputs.podCidrs
  rust: |
    fn f(w: Widget) -> Output<String> { w.pod_cidrs() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str]: return w.pod_cidrs

- case: an enum member is renamed
  both:
    resources:
      acme:index:Widget: {inputProperties: {x: {$ref: "#/types/acme:index:Size"}}}
  old:
    types:
      acme:index:Size: {type: string, enum: [{name: Big, value: l}]}
  new:
    types:
      acme:index:Size: {type: string, enum: [{name: Large, value: l}]}
  report:
    - name-changed acme:index:Size.l rust
    - name-changed acme:index:Size.l python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(types::Size::Big)); }
  python: |
    acme.Widget("w", x=acme.Size.BIG)

- case: the package gets a namespace
  both:
    resources:
      acme:index:Widget: {}
  new:
    namespace: corp
  report:
    - name-changed acme rust
    - name-changed acme python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")

- case: a Python module is renamed
  both:
    resources:
      acme:net:Widget: {}
  new:
    language:
      python: {moduleNameOverrides: {net: network}}
  report:
    - name-changed acme:net:Widget python
  rust: |
    fn f(w: net::Widget) {}
  python: |
    acme.net.Widget("w")
