use crate::support::*;
use secret_config::config;

#[test]
fn only_the_secret_setting_is_secret() {
    let mocks = Mocks::new()
        .config("acme:accessKey", "k")
        .config("acme:region", "north");
    deploy_on(mocks, async |ctx| {
        let key = config::access_key(ctx).unwrap().unwrap();
        let key = key.resolve().await.unwrap();
        assert!(key.secret);
        assert_eq!(key.value.unwrap(), "k");
        assert_eq!(config::region(ctx).unwrap(), Some("north".to_owned()));
    });
}

#[test]
fn both_may_be_absent() {
    deploy(async |ctx| {
        assert!(config::access_key(ctx).unwrap().is_none());
        assert!(config::region(ctx).unwrap().is_none());
    });
}
