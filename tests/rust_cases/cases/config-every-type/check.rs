use crate::support::*;
use config_every_type::{config, config::types::ConfigEither, types::Mode};

#[test]
fn each_setting_is_read_in_its_type() {
    let settings = [
        ("text", "12"),
        ("ratio", "0.5"),
        ("flag", "true"),
        ("names", r#"["a"]"#),
        ("sizes", r#"{"a": 1}"#),
        ("retry", r#"{"maxTries": 2}"#),
        ("mode", "1"),
        ("loose", "slow"),
        ("either", "x"),
        ("extra", "[1]"),
        ("pins", "[7]"),
    ];
    let mocks = settings.iter().fold(Mocks::new(), |mocks, (key, text)| {
        mocks.config(format!("acme:{key}"), *text)
    });
    deploy_on(mocks, async |ctx| {
        assert_eq!(config::text(ctx).unwrap().unwrap(), "12");
        assert_eq!(config::count(ctx).unwrap(), Some(3));
        assert_eq!(config::ratio(ctx).unwrap(), Some(0.5));
        assert_eq!(config::flag(ctx).unwrap(), Some(true));
        assert_eq!(config::names(ctx).unwrap().unwrap(), ["a"]);
        assert_eq!(config::sizes(ctx).unwrap().unwrap()["a"], 1);
        assert_eq!(config::retry(ctx).unwrap().unwrap().max_tries, Some(2));
        assert_eq!(config::mode(ctx).unwrap(), Some(Mode::V1));
        assert_eq!(config::loose(ctx).unwrap().unwrap().value(), "slow");
        assert_eq!(
            config::either(ctx).unwrap(),
            Some(ConfigEither::String("x".to_owned()))
        );
        assert_eq!(config::extra(ctx).unwrap().unwrap(), json!([1]));
        assert_eq!(read(config::pins(ctx).unwrap().unwrap()).await, [7]);
        assert!(config::file(ctx).unwrap().is_none());
        assert!(config::owner(ctx).unwrap().is_none());
    });
}

#[test]
fn a_wrong_value_is_reported_by_name() {
    deploy_on(Mocks::new().config("acme:count", "many"), async |ctx| {
        let error = config::count(ctx).unwrap_err().to_string();
        assert_mentions(&error, &["acme:count", "integer"]);
    });
}
