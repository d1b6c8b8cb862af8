- case: a resource keeps its name, with no alias
  both:
    meta:
      moduleFormat: "(.*)(?:/[^/]*)"
  old:
    resources:
      acme:index/widget:Widget: {}
  new:
    resources:
      acme:index/thing:Widget: {}
  report:
    - token-changed acme:index/thing:Widget wire
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")

- case: a resource is renamed, with an alias
  old:
    resources:
      acme:index:Widget: {}
  new:
    resources:
      acme:index:Gadget: {aliases: [{type: "acme:index:Widget"}]}
  report:
    - name-changed acme:index:Gadget rust
    - name-changed acme:index:Gadget python
    - alias-added acme:index:Gadget
    - token-changed acme:index:Gadget
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")

- case: a function keeps its name
  both:
    meta:
      moduleFormat: "(.*)(?:/[^/]*)"
  old:
    functions:
      acme:index/a:getPart: {}
  new:
    functions:
      acme:index/b:getPart: {}
  report:
    - token-changed acme:index/b:getPart
  rust: |
    fn f(ctx: &Context) { let _ = get_part(ctx); }
  python: |
    acme.get_part()
