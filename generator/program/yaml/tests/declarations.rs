//! Settings, resources and the version of Pulumi.

use super::{assert_cases, program};

fn setting(source: &str) -> String {
    program(&format!("config:\n  a: {source}"))
}

fn resource(source: &str) -> String {
    program(&format!("resources:\n  a: {source}"))
}

#[test]
fn a_bare_value_is_a_settings_default() {
    assert_cases! { setting;
        "1" => "config a = 1",
        "[b]" => "config a = ['b']",
        "null" => "config a",
    }
}

#[test]
fn a_settings_default_is_default_or_else_value() {
    assert_cases! { setting;
        "{ default: 1 }" => "config a = 1",
        "{ value: 2 }" => "config a = 2",
        "{ value: 2, default: 1 }" => "config a = 1",
        "{ default: null }" => "config a",
    }
}

#[test]
fn a_setting_may_be_secret_renamed_and_described() {
    assert_cases! { setting;
        "{ secret: true }" => "secret config a",
        "{ name: b }" => "config a as 'b'",
        "{ description: Why. }" => "/*Why.*/ config a",
        "{ secret: yes }" => "at yes: expected `true` or `false`",
    }
}

#[test]
fn a_type_is_named_in_any_case() {
    assert_cases! { |ty| setting(&format!("{{ type: {ty} }}"));
        "String" => "config a: string",
        "bool" => "config a: boolean",
        "Boolean" => "config a: boolean",
        "int" => "config a: integer",
        "Integer" => "config a: integer",
        "number" => "config a: number",
        "Object" => "config a: any",
        "array" => "config a: list of any",
    }
}

#[test]
fn a_collections_type_names_its_items_in_brackets_or_in_items() {
    assert_cases! { |ty| setting(&format!("{{ type: {ty} }}"));
        "List<String>" => "config a: list of string",
        "List< List<Int> >" => "config a: list of list of integer",
        "map(number)" => "config a: map of number",
        "object(a=string)" => "config a: any",
        "array, items: { type: string }" => "config a: list of string",
        "array, items: { type: array, items: { type: integer } }" => "config a: list of list of integer",
    }
}

#[test]
fn an_unknown_type_is_refused() {
    assert_cases! { |ty| setting(&format!("{{ type: {ty} }}"));
        "strng" => "at strng: unknown type `strng`; did you mean `string`?",
        "Lst<String>" => "at Lst<String>: unknown type `Lst<String>`; did you mean `List<String>`?",
    }
}

#[test]
fn a_resource_has_a_type_and_may_have_a_name_properties_and_options() {
    assert_cases! { resource;
        "{ type: b:C }" => "resource a: b:C {}",
        "{ type: b:C, properties: null, options: null }" => "resource a: b:C {}",
        "{ Type: b:C, Name: d, Properties: { e: 1 }, Options: { protect: true } }"
            => "resource a as 'd': b:C {'e': 1} options {'protect': true}",
        "{ type: b:C, properties: '${d}' }" => "resource a: b:C d",
    }
}

#[test]
fn a_malformed_resource_is_refused() {
    assert_cases! { resource;
        "{}" => "at a: a resource needs a `type`",
        "b:C" => "at b:C: expected a map",
        "{ type: 7 }" => "at 7: expected a string",
        "{ type: b:C, name: 7 }" => "at 7: expected a string",
        "{ type: b:C, options: 7 }" => "at 7: expected a map",
        "{ type: b:C, propertes: {} }" => "at propertes: unknown key `propertes`; did you mean `properties`?",
    }
}

#[test]
fn get_gives_an_id_and_a_state_in_place_of_properties() {
    assert_cases! { resource;
        "{ type: b:C, get: { id: d } }" => "resource a: b:C {} id 'd'",
        "{ type: b:C, get: { id: d, state: { e: 1 } } }" => "resource a: b:C {'e': 1} id 'd'",
        "{ type: b:C, get: { state: {} } }" => "at {: `get` needs an `id`",
        "{ type: b:C, get: { id: d }, properties: e }" => "at e: a resource has `properties` or `get`, not both",
    }
}

#[test]
fn the_comments_on_a_declarations_own_keys_go_above_it() {
    assert_cases! { program;
        "
        config:
          a:
            type: string # kind
        resources:
          b:
            # why
            type: c:D
            properties:
              e: 1 # unit
        " => "
        /*kind*/ config a: string
        /*why*/ resource b: c:D {'e': /*unit*/ 1}
        ",
    }
}

#[test]
fn the_section_pulumi_has_only_a_required_version() {
    assert_cases! { program;
        "pulumi: { requiredVersion: '>=3' }" => "requires '>=3'",
        "pulumi: { version: 3 }" => "at version: unknown key `version`; the choices are `requiredVersion`",
    }
}
