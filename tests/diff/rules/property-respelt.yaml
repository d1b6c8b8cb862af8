- case: both SDKs keep their name for it
  old:
    resources:
      acme:index:Widget: {inputProperties: {podCidrs: {type: string}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {podCIDRs: {type: string}}}
  report:
    - property-respelt acme:index:Widget.inputs.podCIDRs wire
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().pod_cidrs("x")); }
  python: |
    acme.Widget("w", pod_cidrs="x")

- case: only Rust does
  old:
    resources:
      acme:index:Widget: {inputProperties: {isIpv6: {type: boolean}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {isIPv6: {type: boolean}}}
  report:
    - property-respelt acme:index:Widget.inputs.isIPv6 wire
    - name-changed acme:index:Widget.inputs.isIPv6 python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().is_ipv6(true)); }
  python: |
    acme.Widget("w", is_ipv6=True)
