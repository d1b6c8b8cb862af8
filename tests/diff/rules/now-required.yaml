- case: an input
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}, requiredInputs: [x]}
  report:
    - now-required acme:index:Widget.inputs.x wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(Some("x"))); }
  python: |
    acme.Widget("w")

- case: an input with a default
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, default: x}}}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, default: x}}, requiredInputs: [x]}
  report:
    - now-required acme:index:Widget.inputs.x
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().x(None::<&str>)); }
  python: |
    acme.Widget("w")

- case: an input loses its default
  old:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string, default: x}}, requiredInputs: [x]}
  new:
    resources:
      acme:index:Widget: {inputProperties: {x: {type: string}}, requiredInputs: [x]}
  report:
    - now-required acme:index:Widget.inputs.x wire rust python
    - default-changed acme:index:Widget.inputs.x wire
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new()); }
  python: |
    acme.Widget("w")

- case: an output
  old:
    resources:
      acme:index:Widget: {properties: {x: {type: string}}}
  new:
    resources:
      acme:index:Widget: {properties: {x: {type: string}}, required: [x]}
  report:
    - now-required acme:index:Widget.outputs.x rust
  rust: |
    fn f(w: Widget) -> Output<String> { w.x().required() }
  python: |
    def f(w: acme.Widget) -> pulumi.Output[str]: return w.x.apply(lambda x: x or "")

- case: a property of a type that is only read
  both:
    resources:
      acme:index:Widget: {properties: {rule: {$ref: "#/types/acme:index:Rule"}}}
  old:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}}
  new:
    types:
      acme:index:Rule: {type: object, properties: {x: {type: string}}, required: [x]}
  report:
    - now-required acme:index:Rule.x rust
  rust: |
    fn f(rule: types::Rule) -> Option<String> { rule.x }
  python: |
    def f(rule: acme.outputs.Rule) -> str | None: return rule.x

- case: a setting
  old:
    config:
      variables: {x: {type: string}}
  new:
    config:
      variables: {x: {type: string}}
      defaults: [x]
  report:
    - now-required acme.config.x wire
  rust: |
    fn f(ctx: &Context) -> Option<String> { config::x(ctx).unwrap() }
  python: |
    x: str | None = acme.config.x

- case: a field of an object-typed attribute, which args could leave out
  terraform: true
  old:
    resource_schemas:
      acme_widget:
        block:
          attributes:
            rule: {type: [object, {x: string}], optional: true}
  new:
    resource_schemas:
      acme_widget:
        block:
          attributes:
            rule: {nested_type: {nesting_mode: single, attributes: {x: {type: string, required: true}}}, optional: true}
  report:
    - now-required acme:index/WidgetRule:WidgetRule.x wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().rule(types::WidgetRuleArgs::new())); }
  python: |
    acme.Widget("w", rule=acme.WidgetRuleArgs())

- case: a shared definition, while a twin still lets args leave it out
  terraform: true
  share-types: true
  old:
    resource_schemas:
      acme_widget:
        block:
          attributes:
            rule: {type: [object, {x: string}], optional: true}
            limit: {type: [object, {x: string}], optional: true}
  new:
    resource_schemas:
      acme_widget:
        block:
          attributes:
            rule: {nested_type: {nesting_mode: single, attributes: {x: {type: string, required: true}}}, optional: true}
            limit: {type: [object, {x: string}], optional: true}
  report:
    - now-required acme:index/WidgetRule:WidgetRule.x wire python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().rule(types::WidgetRuleArgs::new())); }
  python: |
    acme.Widget("w", rule={})

- case: a shared definition, once no twin lets args leave it out
  terraform: true
  share-types: true
  old:
    resource_schemas:
      acme_widget:
        block:
          attributes:
            rule: {nested_type: {nesting_mode: single, attributes: {x: {type: string, required: true}}}, optional: true}
            limit: {type: [object, {x: string}], optional: true}
  new:
    resource_schemas:
      acme_widget:
        block:
          attributes:
            rule: {nested_type: {nesting_mode: single, attributes: {x: {type: string, required: true}}}, optional: true}
            limit: {nested_type: {nesting_mode: single, attributes: {x: {type: string, required: true}}}, optional: true}
  report:
    - now-required acme:index/WidgetRule:WidgetRule.x rust
    - now-required acme:index/WidgetLimit:WidgetLimit.x wire rust python
  rust: |
    fn f(ctx: &Context) { Widget::new(ctx, "w", WidgetArgs::new().rule(types::WidgetRuleArgs::new()).limit(types::WidgetRuleArgs::new())); }
  python: |
    acme.Widget("w", limit={})
