use crate::support::*;
use names_of_modules as acme;

macro_rules! registers {
    ($($($module:ident)::+ $name:literal,)*) => {$({
        use acme::$($module)::+::{Widget, WidgetArgs, types::SpecArgs};
        let args = WidgetArgs::new().spec(SpecArgs::new().name("n"));
        let widget = registered(|ctx| Widget::new(ctx, "w", args));
        assert_eq!(widget.token, concat!("acme:", $name, ":Widget"));
    })*};
}

#[test]
fn tokens_are_unchanged() {
    registers! {
        types_ "types",
        config "config",
        default "default",
        core "core",
        std "std",
        bin "bin",
        mod_ "mod",
        self_ "self",
        lib "lib",
        provgen_runtime_ "provgen-runtime",
        config::types_ "config/types",
        a::mod_ "a/mod",
        lib::lib "lib/lib",
        aux::aux::aux "aux/aux/aux",
    }
}

#[test]
fn a_function_in_config_does_not_hide_a_setting() {
    deploy_on(Mocks::new().config("acme:region", "north"), async |ctx| {
        assert_eq!(acme::config::region_2(ctx).unwrap().unwrap(), "north");
        assert_eq!(read(acme::config::region(ctx)).await.name, None);
    });
}

#[test]
fn the_module_default_has_a_feature_of_its_own() {
    let features = &case!().manifest("acme")["features"];
    assert_eq!(features["default_"], json!([]));
    case!().cargo("check --no-default-features --features default_");
}
