- case: an input
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: integer}}, requiredInputs: [x]}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: integer}}}
  report:
    - now-optional acme:index:Widget.inputs.x
  rust: |
    fn f() -> WidgetArgs { WidgetArgs::new().x(1) }
  python: |
    acme.Widget("w", x=1)

- case: an output
  old:
    resources:
      acme:index:Widget: {properties: {x: {type: string}}, required: [x]}
  new:
    resources:
      acme:index:Widget: {properties: {x: {type: string}}}
  report:
    - now-optional acme:index:Widget.outputs.x wire rust python
  rust: |
    fn f(w: Widget) -> Output<String> { w.x() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str]: return w.x

- case: a property of a type that is only sent
  both:
    resources:
      acme:index:Widget: {inputProperties: {rule: {$ref: "#/types/acme:index:Rule"}}}
  old:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}, required: [x]}
  new:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
  report:
    - now-optional acme:index:Rule.x
  rust: |
    fn f() -> WidgetArgs { WidgetArgs::new().rule(types::RuleArgs::new().x("x")) }
  python: |
    acme.Widget("w", rule=acme.RuleArgs(x="x"))

- case: a property of a type that is sent and read
  both:
    resources:
      acme:index:Widget:
        inputProperties: {rule: {$ref: "#/types/acme:index:Rule"}}
        properties: {rule: {$ref: "#/types/acme:index:Rule"}}
  old:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}, required: [x]}
  new:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
  report:
    - now-optional acme:index:Rule.x wire rust python
  rust: |
    fn f(rule: types::Rule) -> String { rule.x }
  python: |
    def f(rule: acme.outputs.Rule) -> str: return rule.x

- case: a setting
  old:
    config:
      variables: {x: {type: string}}
      defaults: [x]
  new:
    config:
      variables: {x: {type: string}}
  report:
    - now-optional acme.config.x
  rust: |
    fn f(ctx: &Context) -> Option<String> { config::x(ctx).unwrap() }
  python: |
    x: str | None = acme.config.x

- case: args may leave out a field that is still read as required
  terraform: true
  old:
    resource_schemas:
      acme_widget:
        block:
          attributes:
            rule: {nested_type: {nesting_mode: single, attributes: {x: {type: string, required: true}}}, optional: true}
  new:
    resource_schemas:
      acme_widget:
        block:
          attributes:
            rule: {type: [object, {x: string}], optional: true}
  report:
    - now-optional acme:index/WidgetRule:WidgetRule.x
  rust: |
    fn f(rule: types::WidgetRule) -> types::WidgetRuleArgs { types::WidgetRuleArgs::new().x(rule.x) }
  python: |
    def f(a: acme.WidgetRuleArgs, b: acme.outputs.WidgetRule) -> tuple[pulumi.Input[str], str]: return a.x, b.x
