use crate::support::*;
use collide_derived_suffixes::{
    Widget, WidgetArgs, WidgetState, WidgetState2, WidgetStateArgs, types,
};

#[test]
fn each_input_takes_its_own_type() {
    let args = WidgetArgs::new()
        .gear(types::GearArgs2::new().a("1"))
        .gear_args(types::GearArgsArgs::new().b("2"))
        .gear_input(types::GearInputArgs::new().c("3"))
        .gear_output(types::GearOutputArgs::new().d("4"))
        .gear_builder(types::GearBuilderArgs::new().e("5"))
        .gear_args_dict(types::GearArgsDictArgs::new().f("6"))
        .widget_args(types::WidgetArgsArgs::new().g("7"));
    let stack = deploy(async |ctx| {
        let widget = Widget::new(ctx, "w", args);
        let declared: types::GearArgs = some(widget.gear_args()).await;
        assert_eq!(declared.b.unwrap(), "2");
        let declared: types::WidgetArgs = some(widget.widget_args()).await;
        assert_eq!(declared.g.unwrap(), "7");
    });
    let expected = json!({
        "gear": {"a": "1"},
        "gearArgs": {"b": "2"},
        "gearInput": {"c": "3"},
        "gearOutput": {"d": "4"},
        "gearBuilder": {"e": "5"},
        "gearArgsDict": {"f": "6"},
        "widgetArgs": {"g": "7"},
    });
    assert_eq!(stack.resource("w").inputs, expected);
}

#[test]
fn the_declared_resource_keeps_its_name() {
    let declared = registered(|ctx| WidgetState::new(ctx, "s", WidgetStateArgs::new().phase("up")));
    assert_eq!(declared.token, "acme:index:WidgetState");
    assert_eq!(declared.inputs, json!({"phase": "up"}));

    let (state, options) = (WidgetState2::new().label("l"), ResourceOptions::new());
    let derived = sent(|ctx| Widget::get_with_options(ctx, "w", "id", state, options));
    assert_eq!(derived, json!({"label": "l"}));
}
