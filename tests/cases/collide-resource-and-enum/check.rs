use crate::support::*;
use collide_resource_and_enum::*;

#[test]
fn neither_hides_the_other() {
    let tier = registered(|ctx| Tier::new(ctx, "t", TierArgs::new().level(types::Tier::Gold)));
    assert_eq!(tier.token, "acme:index:Tier");
    assert_eq!(tier.inputs, json!({"level": "gold"}));
}
