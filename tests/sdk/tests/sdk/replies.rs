//! What getters make of a provider's reply.

use example_showcase::compute::Server;
use example_showcase::compute::types::{ServerDisk, Size};
use provgen_runtime::mock::Mocks;
use provgen_runtime::{Output, Resolved, Result};
use serde_json::json;

use crate::{SERVER, server_args};

/// What `getter` comes to on a server that the provider answers with `reply`.
fn read<T: Clone + Send + Sync + 'static>(
    reply: serde_json::Value,
    getter: impl FnOnce(&Server) -> Output<T>,
) -> Result<Resolved<T>> {
    let mut read = None;
    let mocks = Mocks::new().on_resource(SERVER, move |_| Ok(reply.clone()));
    let run = mocks.run(async |ctx| {
        read = Some(
            getter(&Server::new(&ctx, "web", server_args()))
                .resolve()
                .await,
        );
        Ok(())
    });
    run.expect("an error that the program looked at does not fail it");
    read.expect("the program ran")
}

#[test]
fn a_misfit_names_the_property_and_spares_the_others() -> Result<()> {
    let reply = json!({ "logins": [{ "userName": "ada" }, { "userName": 5 }], "zone": "b" });
    let error = read(reply.clone(), Server::logins).unwrap_err().to_string();
    let cause = "property `logins[1].userName`: expected a string, found a number";
    assert_eq!(error, format!(r#"{SERVER} "web": {cause}"#));
    assert_eq!(read(reply, Server::zone)?.value.unwrap(), "b");
    Ok(())
}

#[test]
fn a_misfit_that_nothing_looks_at_fails_the_program() {
    let mocks = Mocks::new().on_resource(SERVER, |_| Ok(json!({ "zone": 1 })));
    let run = mocks.run(async |ctx| {
        Server::new(&ctx, "web", server_args()).zone().map(drop);
        Ok(())
    });
    assert!(run.unwrap_err().to_string().contains("property `zone`"));
}

#[test]
fn required_names_the_absent_property() {
    let error = read(json!({}), |server| server.cpu_share().required()).unwrap_err();
    assert_eq!(
        error.to_string(),
        format!(r#"property `cpuShare` of {SERVER} "web" has no value"#)
    );
}

#[test]
fn an_enum_keeps_a_value_that_it_does_not_know() -> Result<()> {
    assert_eq!(
        read(json!({ "size": "x1.l" }), Server::size)?.value,
        Some(Size::Large)
    );
    assert_eq!(
        read(json!({ "size": "x9" }), Server::size)?
            .value
            .unwrap()
            .value(),
        "x9"
    );
    Ok(())
}

#[test]
fn a_union_is_read_by_its_tag() -> Result<()> {
    let disk = |kind| -> Result<ServerDisk> {
        let reply = json!({ "disk": { "diskKind": kind, "sizeGb": 8 } });
        Ok(read(reply, |server| server.disk().required())?
            .value
            .unwrap())
    };
    let (local, network, tape) = (disk("local")?, disk("network")?, disk("tape")?);
    assert!(matches!(local, ServerDisk::LocalDisk(disk) if disk.size_gb == 8));
    assert!(matches!(network, ServerDisk::NetworkDisk(disk) if disk.size_gb == Some(8)));
    assert!(matches!(tape, ServerDisk::Unrecognized(disk) if disk.value()["diskKind"] == "tape"));
    Ok(())
}

#[test]
fn the_schemas_secrets_are_secret_even_if_the_reply_is_plain() -> Result<()> {
    assert!(read(json!({ "rootKey": "k" }), Server::root_key)?.secret);
    assert!(!read(json!({ "logins": [{ "userName": "ada" }] }), Server::logins)?.secret);
    let reply = json!({ "logins": [{ "userName": "ada", "password": "hunter2" }] });
    let logins = read(reply, Server::logins)?;
    assert!(logins.secret);
    let login = &logins.value.flatten().unwrap()[0];
    assert_eq!(login.password.as_deref(), Some("hunter2"));
    assert_eq!(
        format!("{login:?}"),
        r#"Login { password: [secret], shell: None, user_name: "ada" }"#
    );
    Ok(())
}

#[test]
fn a_null_reads_as_the_empty_value_at_any_depth() -> Result<()> {
    let reply = json!({ "logins": [null, {}], "disk": { "diskKind": "local" } });
    let logins = read(reply.clone(), Server::logins)?
        .value
        .flatten()
        .unwrap();
    assert_eq!(
        Vec::from_iter(logins.iter().map(|login| &login.user_name)),
        ["", ""]
    );
    let disk = read(reply, Server::disk)?.value.flatten();
    assert!(matches!(disk, Some(ServerDisk::LocalDisk(disk)) if disk.size_gb == 0));
    Ok(())
}

#[test]
fn an_untouched_output_still_carries_null() -> Result<()> {
    let stack = Mocks::new().run(async |ctx| {
        let old = Server::get(&ctx, "old", "1");
        ctx.export("seen", old.zone().map(|zone| zone));
        ctx.export("size", old.size().map(|size| size.value().to_owned()));
        ctx.export("untouched", old.zone());
        ctx.export("secret", old.zone().to_secret());
        ctx.export("inner", Output::known(()).flat_map(move |()| old.zone()));
        let old = Server::get(&ctx, "other", "2");
        Server::new(&ctx, "web", server_args().root_key(old.image_id()));
        Ok(())
    })?;
    assert_eq!(
        stack.outputs,
        json!({ "seen": "", "size": "", "untouched": null, "secret": null, "inner": null })
    );
    assert!(
        !stack
            .resource("web")
            .inputs
            .as_object()
            .unwrap()
            .contains_key("rootKey")
    );
    Ok(())
}
