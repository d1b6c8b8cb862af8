//! Resources of a schema and of the engine, and ranges of them.

use super::{assert_cases, type_of_x, verdict};

/// The type of a barn with this range and this property.
fn ranged(range: &str, property: &str) -> String {
    type_of_x(&format!(
        "resource a \"farm:Barn\" {{\noptions {{ range = {range} }}\n{property}\n}}\nx = a"
    ))
}

/// The type of `value`, beside a stack reference called `other`.
fn beside_stack(value: &str) -> String {
    type_of_x(&format!(
        "resource other \"pulumi:pulumi:StackReference\" {{}}\nx = {value}"
    ))
}

#[test]
fn a_token_must_be_in_the_schema_of_a_package_that_is_given() {
    assert_cases! { verdict;
        r#"resource a "farm:Bran" {}"# => r#"at "farm:Bran": unknown resource `farm:Bran`; did you mean `farm:Barn`?"#,
        r#"resource a "zoo:Cage" {}"#
            => r#"at "zoo:Cage": no schema of the package `zoo` is given; the choices are `farm`, `market`"#,
    }
}

#[test]
fn an_overlay_is_refused_and_a_deprecated_resource_gets_a_warning() {
    assert_cases! { verdict;
        r#"resource a "farm:Tent" {}"#
            => r#"at "farm:Tent": `farm:Tent` is written by hand in Pulumi's SDKs, and is not in this one"#,
        r#"resource a "farm:Shed" {}"# => r#"warning at "farm:Shed": `farm:Shed` is deprecated: Build a barn."#,
    }
}

#[test]
fn a_read_is_checked_against_the_state_where_nothing_is_required() {
    assert_cases! { type_of_x;
        r#"read x "farm:Plot" { id = barn.id }"# => "plain resource Plot",
        "read x \"farm:Barn\" {\nid = text\nsize = 1\n}"
            => "at size: the state of `farm:index:Barn` has no property `size`; the choices are `name`",
        r#"read x "pulumi:providers:farm" { id = text }"#
            => r#"at "pulumi:providers:farm": a provider or a component cannot be looked up"#,
    }
}

#[test]
fn a_range_makes_a_list_a_map_or_an_optional_resource() {
    assert_cases! { |range| ranged(range, "");
        "2" => "plain list of resource Barn",
        "text" => "plain list of resource Barn",
        "barn.crops" => "plain list of resource Barn",
        "table" => "plain map of resource Barn",
        "flag" => "plain optional resource Barn",
        "anything" => "plain map of resource Barn",
    }
}

#[test]
fn range_has_the_key_and_the_value_of_each_turn() {
    // A list of doors takes no scalar, so the fault tells the type.
    let type_in_range = |source: &str| {
        let (range, part) = source.split_once(' ').unwrap();
        let fault = ranged(range, &format!("doors = {part}"));
        fault.rsplit("found ").next().unwrap().to_owned()
    };
    assert_cases! { type_in_range;
        "2 range.value" => "integer",
        "words range.key" => "integer",
        "words range.value" => "string",
        "{a=true} range.key" => "string",
        "{a=true} range.value" => "boolean",
    }
}

#[test]
fn a_stack_reference_takes_only_a_name() {
    assert_cases! { type_of_x;
        r#"resource x "pulumi:StackReference" { name = barn.name }"# => "plain stack reference",
        r#"resource x "pulumi:StackReference" { size = 1 }"# => "at size: a stack reference takes only a `name`",
    }
}

#[test]
fn another_stacks_outputs_are_untyped() {
    assert_cases! { beside_stack;
        "other.outputs.a" => "output any",
        "other.outputs" => "output any",
        "getOutput(other, barn.name)" => "output any",
        "getOutput(barn, text)" => "at barn: expected stack reference, found resource `farm:index:Barn`",
        "other.id" => "at .id: stack reference has no property `id`; the choices are `name`, `outputs`, `urn`",
    }
}

#[test]
fn a_stash_has_an_untyped_input_and_output() {
    assert_cases! { |value| type_of_x(&format!("resource a \"pulumi:index:Stash\" {{ input = 1 }}\nx = {value}"));
        "a" => "plain stash",
        "a.output" => "output any",
        "a.id" => "output string",
    }
}

#[test]
fn a_group_has_only_a_urn() {
    assert_cases! { |value| type_of_x(&format!("component a {{ token = \"b:c:D\" }}\nx = {value}"));
        "a.urn" => "output string",
        "a.id" => "at .id: component has no property `id`; the choices are `urn`",
    }
}

#[test]
fn a_range_may_be_null_or_an_object() {
    assert_cases! { |range| ranged(range, "");
        "maybeCount" => "plain list of resource Barn",
        "maybeWords" => "plain list of resource Barn",
        "{}" => "plain map of resource Barn",
        "barn.door" => "plain map of resource Barn",
        "barn" => "at barn: expected a number, a boolean, a list or a map, found resource `farm:index:Barn`",
    }
}

#[test]
fn an_instance_of_a_crd_needs_no_schema() {
    assert_cases! { type_of_x;
        r#"resource x "kubernetes:farm.example/v1:Rota" {}"# => r#"warning at "kubernetes:farm.example/v1:Rota": no schema declares `kubernetes:farm.example/v1:Rota`, so its properties are sent unchecked"#,
        r#"resource x "kubernetes:apps/v1:Deploymnt" {}"# => r#"at "kubernetes:apps/v1:Deploymnt": no schema of the package `kubernetes` is given; the choices are `farm`, `market`"#,
        r#"resource x "kubernetes:apiextensions.k8s.io:CustomResource" {}"# => r#"at "kubernetes:apiextensions.k8s.io:CustomResource": this needs an `apiVersion` and a `kind` that are plain strings"#,
        r#"
        resource a "kubernetes:apiextensions.k8s.io:CustomResource" {
          apiVersion = "farm.example/v1"
          kind = "Rota"
        }
        x = a.status
        "# => "output any",
    }
}
