//! The options of resources, and hooks.

use super::{assert_cases, barn, type_of_x, verdict};

fn option(option: &str) -> String {
    barn(&format!("options {{ {option} }}"))
}

#[test]
fn an_option_is_named_in_any_case_and_may_be_null() {
    assert_cases! { option;
        "pluginDownloadUrl = text" => "ok",
        "parent = null" => "ok",
        "protec = true" => "at protec: unknown option `protec`; did you mean `protect`?",
    }
}

#[test]
fn each_option_has_its_type() {
    assert_cases! { option;
        "protect = 1" => "at 1: expected boolean, found integer",
        "version = words" => "at words: expected string, found list of string",
        "import = words" => "at words: expected string, found list of string",
        "ignoreChanges = text" => "at text: expected list of string, found string",
        "envVarMappings = words" => "at words: expected map of string, found list of string",
        "parent = text" => "at text: expected a resource, found string",
    }
}

#[test]
fn a_dependency_is_a_resource_or_a_collection_of_them() {
    assert_cases! { option;
        "dependsOn = barn" => "ok",
        "dependsOn = [barn, [barn], { a = barn }, barn.neighbor]" => "ok",
        "dependsOn = [barn, words]" => "at words: expected a resource, found list of string",
    }
}

#[test]
fn only_providers_may_be_a_map() {
    assert_cases! { option;
        "providers = { farm = barn }" => "ok",
        "replaceWith = { a = barn }" => "at { a = barn }: expected a resource, found map of resource `farm:index:Barn`",
    }
}

#[test]
fn an_alias_is_a_urn_or_an_object_of_parts() {
    assert_cases! { option;
        "aliases = [text, { name = text, noParent = false }]" => "ok",
        "aliases = [{ noParent = flag }]" => "at flag: expected `true` or `false`",
        "aliases = [{ nmae = text }]" => "at nmae: unknown option `nmae`; did you mean `name`?",
    }
}

#[test]
fn timeouts_and_hooks_are_objects_that_are_written_out() {
    assert_cases! { option;
        "customTimeouts = table" => "at table: expected an object that is written out",
        "hooks = table" => "at table: expected an object that is written out",
        "customTimeouts = { craete = text }" => "at craete: unknown option `craete`; did you mean `create`?",
    }
}

#[test]
fn a_fault_in_the_options_does_not_hide_one_in_the_properties() {
    assert_cases! { barn;
        "size = true\noptions { protect = 1 }"
            => "at true: expected integer, found boolean\nat 1: expected boolean, found integer",
    }
}

#[test]
fn an_event_takes_only_its_own_kind_of_hook() {
    let hooks = |events: &str| {
        verdict(&format!(
            "hook resource usual {{ command = [text] }}\nhook error rescue {{ command = [text] }}\n\
             resource a \"farm:Barn\" {{\noptions {{ hooks = {events} }}\n}}"
        ))
    };
    assert_cases! { hooks;
        "{ beforeCreate = [usual], onError = [rescue] }" => "ok",
        "{ afterDelete = [rescue] }" => "at rescue: expected resource hook, found error hook",
        "{ onError = [usual] }" => "at usual: expected error hook, found resource hook",
    }
}

#[test]
fn a_hooks_command_is_a_list_of_words() {
    assert_cases! { type_of_x;
        "hook resource x { command = [text, count] }" => "plain resource hook",
        "hook resource x {}" => "at x: a hook needs a `command` that is a list of words",
        "hook resource x { command = [] }" => "at x: a hook needs a `command` that is a list of words",
        "hook resource x { command = [barn.name] }" => "plain resource hook",
    }
}

#[test]
fn a_hooks_command_may_read_its_arguments() {
    assert_cases! { verdict;
        "hook resource a { command = [args.name, args.newInputs.size] }" => "ok",
        "hook resource a { command = [args.nmae] }"
            => "at .nmae: a hook's arguments has no property `nmae`; did you mean `name`?",
    }
}

#[test]
fn an_error_hook_has_no_options() {
    assert_cases! { verdict;
        "hook error a {\ncommand = [text]\nonDryRun = true\n}" => "at a: an error hook takes only a `command`",
    }
}
