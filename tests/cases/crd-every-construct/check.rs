use crate::support::*;
use crd_every_construct::meta::v1::types::{ObjectMetaArgs, ObjectMetaPatchArgs};
use crd_every_construct::rail_way::v1::{types::*, *};

const TOKEN: &str = "kubernetes:rail-way.example.com/v1:Route";

fn spec() -> RouteSpecArgs {
    RouteSpecArgs::new().for_("coal").type_("local")
}

#[test]
fn what_is_sent_has_the_keys_of_the_crd_and_none_of_its_defaults() {
    let from = RouteSpecFromArgs::new().station_name("Ely");
    let template = RouteSpecTemplateArgs::new().api_version("v1").kind("Pod");
    let spec = spec()
        .type_(RouteSpecType::Express)
        .pulumi(RouteSpecPulumiArgs::new().api_url("u"))
        .x_forwarded_for("me")
        .snake_case(true)
        .from(from.clone().platform(3).side(RouteSpecFromSide::Left))
        .to(from.platform("3b").side("up"))
        .fares([("off_Peak", RouteSpecFaresArgs::new().in_cents(5))])
        .args([RouteSpecArgumentsArgs::new().key_name("k")])
        .patch(RouteSpecPatchArgs::new().note("n"))
        .driverless(RouteSpecDriverlessArgs::new())
        .values(provgen_runtime::json!({ "any_Key": [1] }))
        .engine(provgen_runtime::json!({ "horsePower": 9, "paint": "red" }))
        .template(template.metadata(ObjectMetaArgs::new().name("p")));
    let inputs = sent(|ctx| Route::new(ctx, "r", RouteArgs::new().spec(spec)));
    let spec = json!({
        "for": "coal",
        "type": "Express",
        "pulumi": { "apiUrl": "u" },
        "x-forwarded-for": "me",
        "snake_case": true,
        "from": { "stationName": "Ely", "platform": 3, "side": "left" },
        "to": { "stationName": "Ely", "platform": "3b", "side": "up" },
        "fares": { "off_Peak": { "inCents": 5 } },
        "args": [{ "keyName": "k" }],
        "patch": { "note": "n" },
        "driverless": {},
        "values": { "any_Key": [1] },
        "engine": { "horsePower": 9, "paint": "red" },
        "template": { "apiVersion": "v1", "kind": "Pod", "metadata": { "name": "p" } },
    });
    let whole = json!({ "apiVersion": "rail-way.example.com/v1", "kind": "Route", "spec": spec });
    assert_eq!(inputs, whole);
}

#[test]
fn a_request_is_for_the_kubernetes_plugin_and_names_the_other_versions() {
    let request = registered(|ctx| Route::new(ctx, "r", RouteArgs::new().spec(spec())));
    assert_eq!(request.token, TOKEN);
    assert_eq!(request.version.as_deref(), Some("4.24.0"));
    let others = ["v1alpha1", "v1beta1"].map(|version| TOKEN.replace("v1", version));
    assert_eq!(request.aliases, others);
    let plugin: Json = case!()
        .file("rust/crds/pulumi-plugin.json")
        .parse()
        .unwrap();
    assert_eq!(
        plugin,
        json!({ "name": "kubernetes", "resource": true, "version": "4.24.0" })
    );
    assert_eq!(case!().manifest("crds")["version"], "7.7.7");
}

#[test]
fn a_patch_demands_nothing() {
    let spec = RouteSpecPatch2Args::new().to(RouteSpecToPatchArgs::new().platform(1));
    let args = RoutePatchArgs::new().metadata(ObjectMetaPatchArgs::new().name("r"));
    let request = registered(|ctx| RoutePatch::new(ctx, "p", args.spec(spec)));
    assert_eq!(request.token, format!("{TOKEN}Patch"));
    assert_eq!(request.inputs["kind"], json!("Route"));
    assert_eq!(request.inputs["spec"], json!({ "to": { "platform": 1 } }));
}

#[test]
fn a_status_that_is_absent_or_partial_fails_nothing() {
    deploy(async |ctx| {
        let route = Route::new(ctx, "r", RouteArgs::new().spec(spec()));
        assert_eq!(read(route.status()).await, None);
    });
    let spec_read =
        json!({ "to": { "platform": "3b" }, "engine": { "horsePower": 9, "paint": 1 } });
    let reply = json!({ "spec": spec_read, "status": { "phase": "Open", "lastRun": null } });
    deploy_on(replying(TOKEN, reply), async |ctx| {
        let route = Route::new(ctx, "r", RouteArgs::new().spec(spec()));
        let status = some(route.status()).await;
        assert_eq!(
            (status.phase, status.last_run),
            (RouteStatusPhase::Open, None)
        );
        let spec = read(route.spec()).await;
        assert_eq!(spec.engine.unwrap().horse_power, Some(9));
        let platform = RouteSpecToPlatform::String("3b".into());
        assert_eq!(spec.to.unwrap().platform, Some(platform));
    });
}

#[test]
fn the_compiler_demands_what_is_required_and_warns_of_an_old_version() {
    let said = case!().compile("incomplete");
    assert_mentions(
        &said,
        &["missing required property `type_`", "Take the v1 route."],
    );
    assert!(!said.contains("`gauge`"), "{said}");
}

#[test]
fn the_docs_have_defaults_constraints_and_each_twins_own_words() {
    let page = case!().docs();
    let spec = page("rail_way/v1/types/struct.RouteSpec");
    let constraints = [
        "^[a-z]+$",
        "one of 1000, 1435",
        "sets exactly one of: from; to",
    ];
    assert_mentions(&spec, &constraints);
    assert_mentions(&spec, &["default is 1435"]);
    let to = page("rail_way/v1/types/struct.RouteSpecTo");
    let from = page("rail_way/v1/types/type.RouteSpecFrom");
    assert!(to.contains("Where it ends.") && !to.contains("Where it starts."));
    assert!(from.contains("Where it starts.") && !from.contains("Where it ends."));
}
