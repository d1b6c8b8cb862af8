use example_showcase::{Provider, ProviderArgs};
use provgen_runtime::mock::Mocks;
use provgen_runtime::{Alias, Component, Context, CustomTimeouts, ErrorHook, Hook, HookEvent};
use pulumi_showcase_addon::{Alarm, AlarmArgs};

use crate::{deploy, failure, names, options, provider_name, server, server_with};

#[test]
fn options_reach_the_engine_beside_the_schema_s() {
    let stack = deploy(async |ctx| {
        let (a, b, c) = (server(&ctx, "a"), server(&ctx, "b"), server(&ctx, "c"));
        let all = options()
            .depends_on(&a)
            .replace_with(&b)
            .deleted_with(&c)
            .replacement_trigger(c.id())
            .alias(Alias::new().name("www").parent(&a))
            .protect(true)
            .retain_on_delete(false)
            .delete_before_replace(true)
            .ignore_changes(["labels"])
            .hide_diffs(["policy"])
            .replace_on_changes(["zone", "imageId"])
            .additional_secret_outputs(["zone"])
            .import("i-1")
            .custom_timeouts(CustomTimeouts::new().update("5m"))
            .hook(HookEvent::AfterUpdate, &Hook::new(&ctx, "tell", |_| Ok(())))
            .on_error(&ErrorHook::new(&ctx, "retry", |_| Ok(true)))
            .version("9.0.0")
            .plugin_download_url("https://example.com/other");
        ctx.export("zone", server_with(&ctx, "web", all).zone());
        Ok(())
    });
    let (plain, web) = (stack.resource("a"), stack.resource("web"));
    assert_eq!(names(&web.dependencies), ["a"]);
    assert_eq!(names(&web.replace_with), ["b"]);
    assert_eq!(names(&web.deleted_with), ["c"]);
    assert_eq!(web.replacement_trigger, Some("c-id".into()));
    assert_eq!(web.aliases, ["showcase:index/machine:Machine"]);
    assert_eq!(web.alias_specs[0].name.as_deref(), Some("www"));
    assert_eq!(names(&web.alias_specs[0].parent), ["a"]);
    let flags = [web.protect, web.retain_on_delete, web.delete_before_replace];
    assert_eq!(flags, [Some(true), Some(false), Some(true)]);
    assert_eq!(web.ignore_changes, ["labels"]);
    assert_eq!(web.hide_diffs, ["policy"]);
    assert_eq!(
        web.replace_on_changes,
        [&plain.replace_on_changes[..], &["zone".into()]].concat()
    );
    assert_eq!(web.additional_secret_outputs, ["rootKey", "zone"]);
    assert!(stack.outputs["zone"].has_secret());
    assert_eq!(web.import.as_deref(), Some("i-1"));
    assert_eq!(web.custom_timeouts.update.as_deref(), Some("5m"));
    assert_eq!(web.hooks, [(HookEvent::AfterUpdate, "tell".into())]);
    assert_eq!(web.error_hooks, ["retry"]);
    assert_eq!(
        [&plain.version, &web.version].map(Option::as_deref),
        [Some("1.4.0"), Some("9.0.0")]
    );
    assert_eq!(
        web.plugin_download_url.as_deref(),
        Some("https://example.com/other")
    );
}

#[test]
fn children_inherit_providers_and_protection_unless_they_say_otherwise() {
    let stack = deploy(async |ctx| {
        let north = Provider::new(&ctx, "north", ProviderArgs::new());
        let shared = options().provider(&north).protect(true);
        let group = Component::with_options(&ctx, "my:index:Group", "group", shared);
        let within = || options().parent(&group);
        let south = Provider::with_options(&ctx, "south", ProviderArgs::new(), within());
        let child = server_with(&ctx, "child", within());
        server_with(&ctx, "grandchild", options().parent(&child));
        server_with(&ctx, "own", within().provider(&south).protect(false));
        Alarm::with_options(&ctx, "extension", AlarmArgs::new().threshold(1), within());
        server(&ctx, "outside");
        Ok(())
    });
    for (name, provider, protect) in [
        ("group", None, Some(true)),
        ("south", None, Some(true)),
        ("child", Some("north"), Some(true)),
        ("grandchild", Some("north"), Some(true)),
        ("own", Some("south"), Some(false)),
        ("extension", Some("north"), Some(true)),
        ("outside", None, None),
    ] {
        let resource = stack.resource(name);
        assert_eq!(
            (provider_name(&resource.provider), resource.protect),
            (provider, protect),
            "{name}"
        );
    }
    assert!(stack.resource("group").providers["showcase"].ends_with("::north::north-id"));
}

#[test]
fn only_a_provider_can_be_one() {
    let message = failure(Mocks::new(), async |ctx| {
        server_with(&ctx, "web", options().provider(&server(&ctx, "other")));
        Ok(())
    });
    assert!(
        message.ends_with(r#"Server "other" is not a provider"#),
        "{message}"
    );
}

#[test]
fn an_output_names_what_to_import_and_a_list_what_to_wait_for() {
    let program = async |ctx: Context| {
        let id = server(&ctx, "a").id();
        let others = vec![server(&ctx, "b"), server(&ctx, "c")];
        server_with(&ctx, "web", options().import(&id).depends_on_all(&others));
        Ok(())
    };
    let stack = deploy(program);
    assert_eq!(stack.resource("web").import.as_deref(), Some("a-id"));
    assert_eq!(names(&stack.resource("web").dependencies), ["a", "b", "c"]);
    assert_eq!(
        Mocks::new()
            .preview()
            .run(program)
            .unwrap()
            .resource("web")
            .import,
        None
    );
}

#[test]
fn a_parameterized_package_refuses_another_plugin() {
    let deploy_with = |options| {
        Mocks::new().run(async |ctx| {
            Alarm::with_options(&ctx, "alarm", AlarmArgs::new().threshold(1), options);
            Ok(())
        })
    };
    for (name, options) in [
        ("version", options().version("9.0.0")),
        (
            "plugin_download_url",
            options().plugin_download_url("https://example.com/other"),
        ),
    ] {
        let message = deploy_with(options).unwrap_err().to_string();
        let expected = format!("the option `{name}` cannot change the plugin of `showcase-addon`");
        assert!(message.contains(&expected), "{message}");
    }
    for own in ["0.2.0", "1.4.0"] {
        assert!(deploy_with(options().version(own)).is_ok(), "{own}");
    }
}

#[test]
fn a_program_from_yaml_replaces_only_on_the_changes_that_it_names() {
    let stack = deploy(async |ctx| {
        ctx.follow_yaml();
        server_with(&ctx, "web", options().replace_on_changes(["zone"]));
        Ok(())
    });
    assert_eq!(stack.resource("web").replace_on_changes, ["zone"]);
}
