//! What setters take.

use std::collections::{BTreeMap, HashMap};

use example_showcase::compute::types::{LocalDiskArgs, LoginArgs, NetworkDiskArgs, Priority, Size};
use example_showcase::compute::{Server, ServerArgs};
use example_showcase::net_example_com::v1::types::RuleArgs;
use example_showcase::net_example_com::v1::{Firewall, FirewallArgs};
use provgen_runtime::mock::Mocks;
use provgen_runtime::{Archive, Asset, Input, IntoInput, Output, Result, list, map};
use serde_json::json;

use crate::{sent, server_args};

#[test]
fn constants_and_defaults_are_filled_in() -> Result<()> {
    let expected = json!({ "imageId": "debian", "size": "x1.s", "apiVersion": "v2", "zone": "a" });
    assert_eq!(sent(server_args())?, expected);
    let stack = Mocks::new().env("SHOWCASE_ZONE", "c").run(async |ctx| {
        Server::new(&ctx, "from-env", server_args());
        Server::new(&ctx, "given", server_args().zone("b"));
        Ok(())
    })?;
    assert_eq!(stack.resource("from-env").inputs["zone"], "c");
    assert_eq!(stack.resource("given").inputs["zone"], "b");
    Ok(())
}

#[test]
fn a_string_comes_in_many_forms() -> Result<()> {
    let (owned, borrowed, output) = ("x".to_owned(), &"x", Output::known("x"));
    let input: Input<String> = "x".into_input();
    for args in [
        server_args().image_id(&owned),
        server_args().image_id(owned),
        server_args().image_id(borrowed),
        server_args().image_id(&output),
        server_args().image_id(output),
        server_args().image_id(&input),
        server_args().image_id(Output::known(input)),
    ] {
        assert_eq!(sent(args)?["imageId"], "x");
    }
    Ok(())
}

#[test]
fn a_map_comes_in_many_forms() -> Result<()> {
    for args in [
        server_args().labels([("a_b", "1")]),
        server_args().labels(vec![("a_b".to_owned(), Output::known("1"))]),
        server_args().labels(BTreeMap::from([("a_b", "1")])),
        server_args().labels(HashMap::from([("a_b", "1")])),
        server_args().labels(map! { "a_b" => "1" }),
    ] {
        assert_eq!(sent(args)?["labels"], json!({ "a_b": "1" }));
    }
    assert_eq!(sent(server_args().labels(map! {}))?["labels"], json!({}));
    Ok(())
}

#[test]
fn a_list_of_objects_comes_in_many_forms() -> Result<()> {
    let login = || LoginArgs::new().user_name("ada");
    let logins = vec![login()];
    for args in [
        server_args().logins([login()]),
        server_args().logins(&logins),
        server_args().logins(&logins[..]),
        server_args().logins(list![Output::known(login())]),
        server_args().logins(Output::known(1).map(move |count| vec![login(); count])),
    ] {
        assert_eq!(
            sent(args)?["logins"],
            json!([{ "userName": "ada", "shell": "/bin/sh" }])
        );
    }
    assert_eq!(sent(server_args().logins(list![]))?["logins"], json!([]));
    Ok(())
}

#[test]
fn a_value_that_was_read_can_be_sent_again() -> Result<()> {
    let stack = Mocks::new().run(async |ctx| {
        let args = server_args().logins([LoginArgs::new().user_name("ada").password("pw")]);
        let first = Server::new(&ctx, "first", args.disk(NetworkDiskArgs::new().replicas(2)));
        let args = server_args()
            .logins(first.logins())
            .disk(first.disk())
            .size(first.size());
        Server::new(&ctx, "second", args);
        Ok(())
    })?;
    let (first, second) = (
        &stack.resource("first").inputs,
        &stack.resource("second").inputs,
    );
    assert_eq!(first.reveal(), second.reveal());
    assert_eq!(first["logins"][0]["password"], json!("[secret]"));
    assert!(second["logins"].has_secret());
    Ok(())
}

#[test]
fn the_last_call_wins_and_none_unsets() -> Result<()> {
    let set = || server_args().cpu_share(0.5).zone("b");
    assert_eq!(sent(set().cpu_share(2))?["cpuShare"], 2);
    assert_eq!(sent(set().cpu_share(Some(0.25)))?["cpuShare"], 0.25);
    assert!(sent(set().cpu_share(None::<f64>))?["cpuShare"].is_null());
    assert_eq!(
        sent(set().zone(Output::known(None::<String>)))?["zone"],
        "a"
    );
    Ok(())
}

#[test]
fn enums_send_their_values() -> Result<()> {
    let inputs = sent(
        ServerArgs::new()
            .image_id("i")
            .size(Size::Large)
            .priority(Priority::Low),
    )?;
    assert_eq!(
        (&inputs["size"], &inputs["priority"]),
        (&"x1.l".into(), &0.into())
    );
    assert_eq!((Size::Small.value(), Priority::High.value()), ("x1.s", 10));
    assert_eq!(Size::Small.to_string(), "x1.s");
    Ok(())
}

#[test]
fn a_union_takes_any_member() -> Result<()> {
    let disk = sent(server_args().disk(LocalDiskArgs::new().size_gb(8)))?;
    assert_eq!(disk["disk"], json!({ "diskKind": "local", "sizeGb": 8 }));
    let stack = Mocks::new().run(async |ctx| {
        let rule = RuleArgs::new()
            .not(RuleArgs::new().port(22))
            .any_of([RuleArgs::new().port("dns")]);
        let args = FirewallArgs::new().rule(rule);
        Firewall::new(&ctx, "one", args.clone().pod_cidrs("a"));
        Firewall::new(&ctx, "many", args.pod_cidrs(list!["a", Output::known("b")]));
        Ok(())
    })?;
    let rule = json!({ "not": { "port": 22 }, "anyOf": [{ "port": "dns" }] });
    assert_eq!(
        stack.resource("one").inputs,
        json!({ "rule": rule, "podCIDRs": "a" })
    );
    assert_eq!(stack.resource("many").inputs["podCIDRs"], json!(["a", "b"]));
    Ok(())
}

#[test]
fn untyped_properties_take_anything() -> Result<()> {
    let login = LoginArgs::new().user_name("ada").shell("zsh");
    let metadata = map! { "n" => 1, "mixed" => list![true, Output::known("x")], "login" => login };
    let inputs = sent(
        server_args()
            .metadata(metadata)
            .policy(json!({ "allow": null })),
    )?;
    let login = json!({ "userName": "ada", "shell": "zsh" });
    assert_eq!(
        inputs["metadata"],
        json!({ "n": 1, "mixed": [true, "x"], "login": login })
    );
    assert_eq!(inputs["policy"], json!({ "allow": null }));
    Ok(())
}

#[test]
fn assets_and_archives_are_sent_as_such() -> Result<()> {
    let files = Archive::entries([("motd", Asset::text("hello"))]);
    let inputs = sent(
        server_args()
            .boot_script(Asset::file("boot.sh"))
            .files(&files),
    )?;
    assert_eq!(inputs["bootScript"], Asset::file("boot.sh"));
    assert_eq!(inputs["files"], files);
    Ok(())
}

#[test]
fn an_unknown_or_secret_output_marks_only_its_own_place() -> Result<()> {
    let labels =
        map! { "a" => "1", "b" => Output::<String>::unknown(), "c" => Output::secret("3") };
    let inputs = sent(server_args().labels(labels))?;
    assert_eq!(
        inputs["labels"],
        json!({ "a": "1", "b": "[unknown]", "c": "[secret]" })
    );
    Ok(())
}

#[test]
fn debug_shows_no_secret() {
    let login = LoginArgs::new().user_name("ada").password("hunter2");
    let text = format!("{:?}", server_args().root_key("hunter2").logins([login]));
    assert!(
        text.contains(r#"image_id: "debian""#) && text.contains("ada"),
        "{text}"
    );
    assert!(!text.contains("hunter2"), "{text}");
}
