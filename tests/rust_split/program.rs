use provgen_runtime::mock::Mocks;
use provgen_runtime::serde_json::json;
use pulumi_acme::dns::types::ZoneArgs;
use pulumi_acme::mail::types::BoxArgs;
use pulumi_acme::tiers::types::Tier;
use pulumi_acme::web::v1::{Site, SiteArgs};
use pulumi_acme::{Account, AccountArgs, config, provgen_runtime, types::TagArgs};

fn main() {
    let stack = Mocks::new().config("acme:region", "west").run(async |ctx| {
        let zone = ZoneArgs::new().box_(BoxArgs::new());
        #[cfg(not(feature = "forgetful"))]
        let zone = zone.name("z");
        let args = SiteArgs::new()
            .zone(zone)
            .tag(TagArgs::new().key(config::region(&ctx)?))
            .tier(Tier::Cold)
            .rule(pulumi_base::store::types::RuleArgs::new().days(3));
        let site = Site::new(&ctx, "site", args);
        Account::new(&ctx, "account", AccountArgs::new());
        ctx.export("days", site.rule().and_then(|rule| rule.days));
        Ok(())
    });
    let stack = stack.unwrap();
    assert_eq!(
        stack.resource("site").inputs.to_json(),
        json!({
            "zone": {"name": "z", "box": {}},
            "tag": {"key": "west"},
            "tier": "cold",
            "rule": {"days": 3},
        })
    );
    assert_eq!(stack.outputs["days"].to_json(), 3);
}
