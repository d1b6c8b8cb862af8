//! What a rule sees of a resource.

use std::time::Duration;

use example_showcase::compute::types::{LocalDiskArgs, LoginArgs, ServerDisk, Size};
use example_showcase::{Provider, ProviderArgs, Site, SiteArgs};
use provgen_runtime::{CustomTimeouts, ResourceOptions, json};

use super::*;

#[test]
fn a_setter_selects_its_property_with_its_type() {
    let disk = LocalDiskArgs::new().size_gb(20);
    let given = args().is_ipv6_enabled(true).disk(disk).cpu_share(0.5);
    let said = said(given, |server, check| {
        assert_eq!(server.get(ServerArgs::image_id)?.as_deref(), Some("debian"));
        assert_eq!(server.get(ServerArgs::is_ipv6_enabled)?, Some(true));
        assert_eq!(server.get(ServerArgs::cpu_share)?, Some(0.5));
        assert_eq!(server.get(ServerArgs::size)?.as_deref(), Some(&Size::Small));
        assert_eq!(server.get(ServerArgs::labels)?, None);
        let disk = server.get(ServerArgs::disk)?;
        assert!(matches!(disk, Some(ServerDisk::LocalDisk(disk)) if disk.size_gb == 20));
        assert_eq!(
            server.at(ServerArgs::disk).get(LocalDiskArgs::size_gb)?,
            Some(20)
        );
        check.violation("ran");
        Ok(())
    });
    assert_eq!(said, ["ran"]);
}

#[test]
fn parts_are_selected_and_named_by_their_paths() {
    let login = |name| LoginArgs::new().user_name(name);
    let given = args()
        .logins([login("ann"), login("root")])
        .labels([("team", "db")]);
    let said = said(given, |server, check| {
        for login in server.at(ServerArgs::logins).items()? {
            let name = login.at(LoginArgs::user_name);
            check.violation(format!("{name} is {:?}", name.value()?));
        }
        let labels = server.at(ServerArgs::labels);
        assert!(!labels.entry("owner").exists()?);
        for (key, label) in labels.entries()? {
            check.violation(format!("{key} at {label} is {:?}", label.value()?));
        }
        Ok(())
    });
    let expected = [
        r#"logins[0].userName is Some("ann")"#,
        r#"logins[1].userName is Some("root")"#,
        r#"team at labels["team"] is Some("db")"#,
    ];
    assert_eq!(said, expected);
}

#[test]
fn what_is_absent_has_no_parts() {
    let said = said(args(), |server, check| {
        assert!(server.at(ServerArgs::logins).items()?.is_empty());
        assert!(server.at(ServerArgs::labels).entries()?.is_empty());
        assert_eq!(
            server.at(ServerArgs::disk).get(LocalDiskArgs::size_gb)?,
            None
        );
        check.violation("ran");
        Ok(())
    });
    assert_eq!(said, ["ran"]);
}

#[test]
fn a_typed_rule_runs_for_its_type_alone() {
    let rule = Rule::resource::<Site>("rule", "", |site, check| {
        // A component's input, which takes no output and which no getter gives.
        check.violation(format!("{:?}", site.get(SiteArgs::replicas)?));
        Ok(())
    });
    let verdict = trial(rule).run(async |ctx| {
        Server::new(&ctx, "web", args());
        Site::new(&ctx, "blog", SiteArgs::new().replicas(3));
        Ok(())
    });
    let verdict = verdict.unwrap();
    assert_eq!(verdict.violators("rule"), ["blog"]);
    assert_eq!(messages(&verdict.violations), ["Some(3)"]);
    assert_eq!(verdict.violations[0].level, Level::Mandatory);
}

#[test]
fn an_untyped_rule_runs_for_every_resource() {
    let rule = Rule::any_resource("rule", "", |resource, check| {
        let name = resource.by_name::<String>("name").value()?;
        check.violation(format!("{name:?} {}", resource.of::<Server>().is_some()));
        Ok(())
    });
    let verdict = trial(rule).run(async |ctx| {
        Server::new(&ctx, "web", args());
        CustomResource::new(&ctx, "store:index:Bucket", "logs", json!({ "name": "b" }));
        Ok(())
    });
    let verdict = verdict.unwrap();
    assert_eq!(verdict.violators("rule"), ["logs", "project-stack", "web"]);
    let expected = [r#"Some("b") false"#, "None false", "None true"];
    assert_eq!(messages(&verdict.violations), expected);
}

#[test]
fn a_rule_sees_the_options_and_the_provider() {
    let rule = server_rule(|server, check| {
        assert!(server.protect);
        assert_eq!(
            server.custom_timeouts.create,
            Some(Duration::from_secs(5400))
        );
        assert_eq!(server.custom_timeouts.delete, None);
        let provider = server.provider().unwrap().of::<Provider>().unwrap();
        check.violation(provider.get(ProviderArgs::region)?.unwrap());
        Ok(())
    });
    let verdict = trial(rule).run(async |ctx| {
        let provider = Provider::new(&ctx, "eu", ProviderArgs::new().region("eu-1"));
        let options = ResourceOptions::new().protect(true).provider(&provider);
        let options = options.custom_timeouts(CustomTimeouts::new().create("1h30m"));
        Server::with_options(&ctx, "web", args(), options);
        Ok(())
    });
    assert_eq!(messages(&verdict.unwrap().violations), ["eu-1"]);
}
