- case: to a component
  old:
    resources:
      acme:index:Widget: {}
  new:
    resources:
      acme:index:Widget: {isComponent: true}
  report:
    - component-changed acme:index:Widget wire rust python
    - name-removed acme:index:Widget rust
  rust: |
    fn f(w: Widget) -> Output<String> { w.id() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str]: return w.id

- case: from a component
  old:
    resources:
      acme:index:Widget: {isComponent: true}
  new:
    resources:
      acme:index:Widget: {}
  report:
    - component-changed acme:index:Widget wire
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")
