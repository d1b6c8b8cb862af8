use crate::support::*;
use module_features_and_only_acme::{dns, web};
use module_features_and_only_base::{store, tiers};

#[test]
fn what_is_reached_is_kept_and_nothing_else() {
    let rule = store::types::RuleArgs::new().tier(tiers::types::Tier::Cold);
    let args = web::SiteArgs::new()
        .zone([dns::types::ZoneArgs::new()])
        .rule(rule);
    assert_eq!(
        sent(|ctx| web::Site::new(ctx, "s", args)),
        json!({"zone": [{}], "rule": {"tier": "cold"}})
    );
    assert_eq!(
        case!().manifest("acme")["features"]["default"],
        json!(["db", "dns", "jobs", "logs", "web"])
    );
    assert_eq!(
        case!().manifest("base")["features"]["default"],
        json!(["store", "tiers"])
    );
}

#[test]
fn each_feature_builds_alone() {
    case!().assert_features_build_alone("acme");
}
