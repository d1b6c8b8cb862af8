use crate::support::*;
use collide_generated_files::*;

#[test]
fn every_resource_registers_under_its_own_token() {
    let stack = deploy(async |ctx| {
        Index::new(ctx, "Index", IndexArgs::new());
        Lib::new(ctx, "Lib", LibArgs::new());
        Mod::new(ctx, "Mod", ModArgs::new());
        Main::new(ctx, "Main", MainArgs::new());
        Types::new(ctx, "Types", TypesArgs::new());
        Inputs::new(ctx, "Inputs", InputsArgs::new());
        Outputs::new(ctx, "Outputs", OutputsArgs::new());
        Enums::new(ctx, "Enums", EnumsArgs::new());
        Utilities::new(ctx, "Utilities", UtilitiesArgs::new());
        Config::new(ctx, "Config", ConfigArgs::new());
        Init::new(ctx, "Init", InitArgs::new());
        Widget::new(ctx, "Widget", WidgetArgs::new());
    });
    assert_eq!(stack.resources.len(), 12);
    for resource in stack.resources {
        assert_eq!(resource.token, format!("acme:index:{}", resource.name));
    }
}

#[test]
fn types_and_settings_remain_reachable() {
    let args = WidgetArgs::new()
        .gear(types::GearArgs::new().label("g"))
        .mode(types::Mode::On);
    assert_eq!(
        sent(|ctx| Widget::new(ctx, "w", args)),
        json!({"gear": {"label": "g"}, "mode": "on"})
    );
    deploy_on(Mocks::new().config("acme:region", "north"), async |ctx| {
        assert_eq!(config::region(ctx).unwrap().unwrap(), "north");
    });
}
