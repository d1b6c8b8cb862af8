//! The options of resources, and hooks.

use super::assert_cases;
use super::fixture::{chain_from, option, statements};

#[test]
fn each_option_has_its_setter() {
    assert_cases! { option;
        "additionalSecretOutputs = [name]" => r#".additional_secret_outputs(["name"])"#,
        "deleteBeforeReplace = true" => ".delete_before_replace(true)",
        "deletedWith = barn" => ".deleted_with(&barn)",
        r#"envVarMappings = { A = "B" }"# => r#".env_var_mappings([("A", "B")])"#,
        "hideDiffs = [name]" => r#".hide_diffs(["name"])"#,
        "ignoreChanges = [tags.a]" => r#".ignore_changes(["tags.a"])"#,
        "import = text" => ".import(&text)",
        "parent = barn" => ".parent(&barn)",
        r#"pluginDownloadURL = "a""# => r#".plugin_download_url("a")"#,
        "protect = flag" => ".protect(flag)",
        "replaceOnChanges = [name]" => r#".replace_on_changes(["name"])"#,
        "replacementTrigger = [1]" => ".replacement_trigger(pulumi::json!([1]))",
        "retainOnDelete = true" => ".retain_on_delete(true)",
        r#"version = "1.2.3""# => r#".version("1.2.3")"#,
    }
}

#[test]
fn an_option_that_is_null_or_empty_is_not_set() {
    assert_cases! { option;
        "protect = null" => "no ResourceOptions::new()",
        "ignoreChanges = []" => "no ResourceOptions::new()",
        "replacementTrigger = []" => ".replacement_trigger(pulumi::json!([]))",
    }
}

#[test]
fn an_output_is_awaited_except_as_an_id_or_a_trigger() {
    assert_cases! { option;
        "protect = barn.heated" => ".protect(barn.heated().require_plain().await?)",
        "import = barn.id" => ".import(barn.id())",
        "replacementTrigger = barn.name" => ".replacement_trigger(barn.name())",
    }
}

#[test]
fn a_list_of_resources_is_one_call_for_each() {
    assert_cases! { option;
        "dependsOn = [barn, barn]" => ".depends_on(&barn).depends_on(&barn)",
        "replaceWith = [barn]" => ".replace_with(&barn)",
        "providers = { farm = barn }" => ".provider(&barn)",
    }
}

#[test]
fn a_collection_of_resources_is_depended_on_as_a_whole() {
    let depending_on_range = |range: &str| {
        let printed = statements(&format!(
            "resource a \"farm:Barn\" {{\noptions {{ range = {range} }}\n}}\n\
             resource b \"farm:Barn\" {{\noptions {{ dependsOn = a }}\n}}"
        ));
        chain_from("ResourceOptions::new()", &printed)
    };
    assert_cases! { depending_on_range;
        "2" => ".depends_on_all(&a)",
        "table" => ".depends_on_all(a.values())",
        "flag" => ".depends_on_all(&a)",
    }
}

#[test]
fn a_list_in_a_variable_is_inlined() {
    assert_cases! { statements;
        r#"
        a = [barn]
        resource b "farm:Barn" {
          options { dependsOn = a }
        }
        "# => r#"
        Barn::with_options(
            &ctx,
            "b",
            BarnArgs::new(),
            ResourceOptions::new().depends_on(&barn),
        );
        "#,
    }
}

#[test]
fn an_alias_is_a_urn_or_is_built_from_its_parts() {
    assert_cases! { option;
        "aliases = [text]" => ".alias(Alias::urn(&text))",
        r#"aliases = [{ name = "a", type = "b", noParent = true }]"# => r#".alias(Alias::new().name("a").token("b").no_parent())"#,
        "aliases = [{ parent = barn, noParent = false }]" => ".alias(Alias::new().parent(&barn))",
        r#"aliases = [{ parentUrn = "a", project = "b", stack = "c" }]"# => r#".alias(Alias::new().parent_urn("a").project("b").stack("c"))"#,
    }
}

#[test]
fn timeouts_have_a_builder_of_their_own() {
    assert_cases! { option;
        r#"customTimeouts = { create = "1m", read = "2m" }"# => r#".custom_timeouts(CustomTimeouts::new().create("1m").read("2m"))"#,
        r#"customTimeouts = { update = "3m", delete = "4m" }"# => r#".custom_timeouts(CustomTimeouts::new().update("3m").delete("4m"))"#,
    }
}

#[test]
fn a_hook_runs_its_command_and_fails_if_that_does() {
    assert_cases! { statements;
        r#"hook resource a { command = ["echo", args.type] }"# => r#"
        Hook::new(&ctx, "a", |args| {
            let status = Command::new("echo").arg(&args.token).status()?;
            if status.success() {
                Ok(())
            } else {
                Err(Error::new(format!("the command failed: {status}")))
            }
        });
        "#,
    }
}

#[test]
fn a_hook_may_have_options_and_captures_what_its_command_uses() {
    assert_cases! { statements;
        "
        hook resource a {
          command = [text]
          onDryRun = true
          ignoreErrors = true
        }
        " => r#"
        Hook::with_options(
            &ctx,
            "a",
            HookOptions::new().on_preview(true).ignore_errors(true),
            move |_| {
                let status = Command::new(&text).status()?;
                if status.success() {
                    Ok(())
                } else {
                    Err(Error::new(format!("the command failed: {status}")))
                }
            },
        );
        "#,
    }
}

#[test]
fn an_error_hook_retries_if_its_command_succeeds() {
    assert_cases! { statements;
        r#"hook error a { command = ["test", args.failedOperation] }"# => r#"
        ErrorHook::new(&ctx, "a", |args| {
            Ok(
                Command::new("test")
                    .arg(&args.failed_operation)
                    .status()?
                    .success(),
            )
        });
        "#,
    }
}

#[test]
fn a_hook_is_attached_to_its_event() {
    let hooks = |events: &str| {
        let printed = statements(&format!(
            "hook resource usual {{ command = [text] }}\nhook error rescue {{ command = [text] }}\n\
             resource a \"farm:Barn\" {{\noptions {{ hooks = {events} }}\n}}"
        ));
        chain_from("ResourceOptions::new()", &printed)
    };
    assert_cases! { hooks;
        "{ beforeCreate = [usual], afterCreate = [usual] }" => "
        .hook(HookEvent::BeforeCreate, &usual)
        .hook(HookEvent::AfterCreate, &usual)
        ",
        "{ beforeUpdate = [usual], afterUpdate = [usual] }" => "
        .hook(HookEvent::BeforeUpdate, &usual)
        .hook(HookEvent::AfterUpdate, &usual)
        ",
        "{ beforeDelete = [usual], afterDelete = [usual] }" => "
        .hook(HookEvent::BeforeDelete, &usual)
        .hook(HookEvent::AfterDelete, &usual)
        ",
        "{ onError = [rescue] }" => ".on_error(&rescue)",
    }
}
