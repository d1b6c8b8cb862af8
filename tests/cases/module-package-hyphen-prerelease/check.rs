use crate::support::*;
use module_package_hyphen_prerelease::*;

const VERSION: &str = "2.1.0-beta.3+build.7";

#[test]
fn cargo_takes_the_name_and_the_version() {
    let package = case!().manifest("acme-edge");
    assert_eq!(package["targets"][0]["name"], "pulumi_acme_edge");
    assert_eq!(package["version"], VERSION);
}

#[test]
fn the_engine_gets_the_token_and_the_semver() {
    let widget = registered(|ctx| Widget::new(ctx, "w", WidgetArgs::new()));
    assert_eq!(widget.token, "acme-edge:index:Widget");
    assert_eq!(widget.version.unwrap(), VERSION);
}
