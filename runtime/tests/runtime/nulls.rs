//! A provider's null stays null when it is passed on, and fails by name when it is put into text.

use std::collections::BTreeMap;

use example_showcase::compute::types::{Login, LoginArgs};
use example_showcase::compute::{GetImageArgs, Server, get_image};
use example_showcase::{Site, SiteArgs};
use provgen_runtime::mock::Mocks;
use provgen_runtime::{self as pulumi, Deferred, Input, Output, Result, Value, list, map, pcl};
use serde_json::json;

use crate::{GET_IMAGE, Read, args, deploy, failure, no_value, old, passed_on, replying};

type Route = fn(Output<String>) -> Output<String>;

/// Each gives its text back with no closure.
const ROUTES: &[(&str, Route)] = &[
    ("itself", |text| text),
    ("to_secret", |text| text.to_secret().unsecret()),
    ("recover", |text| text.recover(|_| "failed".to_owned())),
    ("flat_map", |text| Output::known(()).flat_map(|()| text)),
    ("all", |text| Output::all([text]).item(0)),
    ("input", |text| Input::new(text).into_output()),
    ("list", |text| list!["a", text].into_output().item(1)),
    ("json", |text| {
        let list = pulumi::json!([text]).into_output();
        list.cast::<Vec<String>>().item(0)
    }),
    ("args", |text| {
        let login = Input::<Login>::new(LoginArgs::new().user_name(text));
        login.into_output().field(|login| &login.user_name)
    }),
    ("cast", |text| text.cast::<Value>().cast::<f64>().cast()),
    ("deferred", |text| {
        let deferred = Deferred::new();
        let output = deferred.output();
        deferred.resolve(text);
        output
    }),
];

#[test]
fn a_null_stays_null_by_every_route() -> Result<()> {
    for (name, route) in ROUTES {
        let sent = passed_on(json!({}), |server| route(server.zone()))?;
        assert_eq!(sent, Value::Null, "{name}");
        let seen = passed_on(json!({}), |server| route(server.zone()).map(|zone| zone))?;
        assert_eq!(seen, "", "{name}");
    }
    Ok(())
}

#[test]
fn a_null_in_text_fails_by_name_after_every_route() {
    let texts: [Route; 4] = [
        |zone| pulumi::format!("{zone}/*"),
        |zone| pulumi::format!("{}/*", zone),
        |zone| pulumi::format!("{}/*", Input::<String>::new(zone)),
        |zone| Output::all([zone]).non_null().map(|zones| zones.concat()),
    ];
    for (name, route) in ROUTES {
        for text in texts {
            let error = passed_on(json!({}), |server| text(route(server.zone()))).unwrap_err();
            assert_eq!(error.to_string(), no_value("zone"), "{name}");
        }
    }
}

#[test]
fn collections_and_json_text_keep_a_null() -> Result<()> {
    let sent = passed_on(json!({}), |server| {
        let zone = server.zone();
        let labels: Input<BTreeMap<String, String>> = map! { "zone" => &zone };
        pulumi::json!({
            "map": labels.clone().untyped(),
            "map as output": labels.into_output(),
            "pair": zone.zip(&server.id()),
            "text": pulumi::json!([zone, { "zone": zone }]).to_json_string(),
            "escaped": pulumi::json!(zone).to_escaped_json_string(),
            "fallback": zone.cast::<Option<String>>().unwrap_or("none"),
        })
    })?;
    let expected = json!({
        "map": { "zone": null },
        "map as output": { "zone": null },
        "pair": [null, "1"],
        "text": r#"[null,{"zone":null}]"#,
        "escaped": "null",
        "fallback": "none",
    });
    assert_eq!(sent, expected);
    Ok(())
}

#[test]
fn a_null_in_a_pair_fails_where_pairs_become_a_map() {
    let pairs = |server: Server| Output::all([server.zone().zip(&server.id())]);
    let error = passed_on(json!({}), pairs).unwrap_err();
    assert_eq!(error.to_string(), no_value("zone"));
}

#[test]
fn an_object_is_passed_on_as_it_came_with_no_defaults() -> Result<()> {
    let logins = json!([{}, null, { "userName": "ada", "shell": null }]);
    let reply = json!({ "logins": logins, "labels": { "a": null } });
    let routes: [Read<Vec<Login>>; 3] = [
        |server| server.logins().required(),
        |server| server.logins().unwrap_or([]),
        |server| server.logins().cast::<Value>().cast(),
    ];
    for route in routes {
        assert_eq!(passed_on(reply.clone(), route)?, logins);
    }
    let labels = passed_on(reply, |server| server.labels())?;
    assert_eq!(labels, json!({ "a": null }));
    Ok(())
}

#[test]
fn an_object_may_be_made_to_take_defaults_for_what_it_leaves_out() -> Result<()> {
    let reply = json!({ "logins": [{ "userName": "ada" }, { "userName": "bo", "shell": null }] });
    let logins = passed_on(reply, |server| pcl::with_defaults(&server.logins()))?;
    assert_eq!(logins[0]["shell"], "/bin/sh");
    assert_eq!(logins[1].get("shell"), Some(&Value::Null));
    Ok(())
}

#[test]
fn an_absent_list_is_not_passed_on_as_an_empty_one() {
    let stack = deploy(async |ctx| {
        let image = get_image(&ctx, GetImageArgs::new().family("debian"));
        let sizes = image.field(|image| &image.sizes);
        ctx.export("seen", sizes.map(|sizes| sizes));
        ctx.export("sizes", sizes);
        ctx.export("image", image);
        Ok(())
    });
    let expected = json!({ "seen": [], "sizes": null, "image": {} });
    assert_eq!(stack.outputs, expected);
}

#[test]
fn a_null_in_a_function_result_is_named() {
    let mocks = Mocks::new().on_function(GET_IMAGE, |_| Ok(json!({ "sizes": ["x1.s", null] })));
    let message = failure(mocks, async |ctx| {
        let image = get_image(&ctx, GetImageArgs::new().family("debian"));
        ctx.export("sizes", image.field(|image| &image.sizes).non_null());
        Ok(())
    });
    let expected = format!("property `sizes[1]` of the result of `{GET_IMAGE}` has no value");
    assert_eq!(message, expected);
}

#[test]
fn the_id_of_a_resource_that_a_reply_leaves_out_is_null() {
    let stack = deploy(async |ctx| {
        let site = Site::new(&ctx, "site", SiteArgs::new().replicas(1));
        let leader = site.leader().cast::<Server>();
        ctx.export("id", leader.flat_map(|leader| leader.id()));
        Ok(())
    });
    assert_eq!(stack.outputs, json!({ "id": null }));
}

#[test]
fn what_a_preview_leaves_out_of_an_object_is_unknown_where_it_is_needed() -> Result<()> {
    let mocks = replying(json!({ "logins": [{}] })).preview();
    let stack = mocks.run(async |ctx| {
        let logins = old(&ctx).logins().required();
        let name = logins.item(0).field(|login| &login.user_name);
        ctx.export("text", pulumi::format!("{name}@"));
        ctx.export("item", logins.item(1));
        Ok(())
    })?;
    let expected = json!({ "text": "[unknown]", "item": "[unknown]" });
    assert_eq!(stack.outputs, expected);
    Ok(())
}

#[test]
fn a_setter_leaves_out_a_null_of_any_type() {
    let stack = deploy(async |ctx| {
        let zone = old(&ctx).zone();
        let args = args().cpu_share(zone.cast::<i64>()).root_key(zone);
        Server::new(&ctx, "web", args);
        Ok(())
    });
    let inputs = &stack.resource("web").inputs;
    assert_eq!(
        (inputs.get("cpuShare"), inputs.get("rootKey")),
        (None, None)
    );
}

#[test]
fn a_null_is_no_id_to_look_up() {
    let message = failure(Mocks::new(), async |ctx| {
        Server::get(&ctx, "twin", old(&ctx).zone());
        Ok(())
    });
    let expected = r#"Server "twin": the id to look up has no value"#;
    assert!(message.ends_with(expected), "{message}");
}
