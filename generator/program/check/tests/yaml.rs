//! Where a project in YAML is typed otherwise than the same in PCL.

use super::{assert_cases, check, fixture};

fn type_of(value: &str) -> String {
    check(fixture::yaml_variable(value)).type_of_x()
}

fn type_of_x(source: &str) -> String {
    check(fixture::yaml_after_prelude(source)).type_of_x()
}

fn barn(property: &str) -> String {
    check(fixture::yaml_barn(property)).verdict()
}

#[test]
fn every_setting_is_an_output() {
    assert_cases! { type_of_x;
        "config: { x: { type: string } }" => "output string",
        "config: { x: 1 }" => "output integer",
    }
}

#[test]
fn a_variable_with_an_output_in_it_is_one_whole_output() {
    assert_cases! { type_of_x;
        "variables: { x: [a, '${text}'] }" => "output list of string",
        "variables: { a: { b: 1, c: '${text}' }, x: '${a.b}' }" => "output optional any",
    }
}

#[test]
fn a_variable_that_holds_a_resource_keeps_its_parts() {
    assert_cases! { type_of_x;
        "variables: { a: { b: '${barn}', c: 1 }, x: '${a.b.size}' }" => "output integer",
    }
}

#[test]
fn a_key_that_a_map_lacks_is_null() {
    assert_cases! { type_of;
        "${barn.tags.a}" => "output optional string",
    }
}

#[test]
fn select_waits_for_the_whole_list() {
    assert_cases! { type_of;
        "{ fn::select: [0, [a, '${text}']] }" => "output string",
        "{ fn::select: [0, [a]] }" => "plain string",
        "{ fn::select: [2, [a]] }" => "at 2: this index is outside the list",
    }
}

#[test]
fn a_function_always_takes_its_arguments_by_name() {
    assert_cases! { type_of;
        "{ fn::farm:greet: { name: a } }" => "output string",
    }
}

#[test]
fn a_value_must_still_be_one_that_could_be_converted() {
    assert_cases! { barn;
        "name: 1" => "ok",
        "size: many" => "at many: expected integer, found string",
    }
}

#[test]
fn a_resource_serves_as_its_id() {
    assert_cases! { barn;
        "name: ${barn}" => "ok",
        "tags: { a: '${barn}' }" => "ok",
        "size: ${barn}" => "at ${barn}: expected integer, found resource `farm:index:Barn`",
    }
}

#[test]
fn a_list_or_an_object_can_be_put_into_text_but_a_resource_cannot() {
    assert_cases! { type_of;
        "a ${words} ${barn.tags} ${barn.door}" => "output string",
        "a ${barn}" => "at a ${barn}: expected string, found resource `farm:index:Barn`",
    }
}

#[test]
fn an_object_with_a_computed_key_is_not_checked() {
    assert_cases! { barn;
        "door: { '${text}': 1 }" => "ok",
    }
}

#[test]
fn properties_are_checked_if_they_are_written_out_and_may_be_any_object() {
    let with_variable = |value: &str| {
        type_of_x(&format!(
            "variables:\n  a: {value}\nresources: {{ x: {{ type: farm:Barn, properties: '${{a}}' }} }}"
        ))
    };
    assert_cases! { with_variable;
        "{ size: 1 }" => "plain resource Barn",
        "{ szie: '${count}' }" => "at szie: `farm:index:Barn` has no property `szie`; did you mean `size`?",
        "${barn.tags}" => "plain resource Barn",
        "${text}" => "at '${a}': expected an object, found string",
    }
}

#[test]
fn a_nested_secret_gets_a_warning_unless_the_program_marks_it() {
    assert_cases! { barn;
        "door: { width: 1, code: { fn::secret: a } }" => "ok",
        "door: { width: 1, code: a }" => "warning at a: `code` is sent as a secret, as its schema asks; \
                                          if YAML sent it as plain text, the first preview may show an update",
    }
    assert_cases! { type_of_x;
        "
        config: { a: { type: string, secret: true } }
        resources: { x: { type: farm:Barn, properties: { door: { width: 1, code: '${a}' } } } }
        " => "plain resource Barn",
    }
}

#[test]
fn a_large_integer_default_is_refused_in_text_even_through_a_variable() {
    let in_text = |setting: &str| {
        type_of_x(&format!(
            "configuration: {{ a: {setting} }}\nvariables: {{ b: '${{a}}', x: '${{b}} bytes' }}"
        ))
    };
    assert_cases! { in_text;
        "{ type: integer, default: 999999 }" => "output string",
        "{ type: number, default: 1000000 }" => "output string",
        "{ type: integer, default: 1000000 }"
            => "at '${b} bytes': YAML writes this setting's default into text in one way, and a value from the stack in another; \
                declare the setting under `config` in Pulumi.yaml, or as a string",
    }
}

#[test]
fn a_large_default_that_the_engine_supplies_is_allowed_in_text() {
    let source =
        "config: { a: { type: integer, default: 1000000 } }\nvariables: { x: '${a} bytes' }";
    let mut program = fixture::yaml(source).unwrap();
    program.note_project_settings(&serde_json::json!({ "a": {} }));
    assert_eq!(check(Ok(program)).type_of_x(), "output string");
}

#[test]
fn the_older_stack_reference_declares_one_resource_for_each_stack() {
    assert_cases! { |source| check(fixture::yaml(source)).statements();
        "variables: { a: { fn::stackReference: [dev, c] }, b: { fn::stackReference: [dev, d] } }" => "dev, a, b",
        "variables: { a: { fn::stackReference: [7, c] } }" => "at 7: the stack's name must be a plain string",
    }
}
