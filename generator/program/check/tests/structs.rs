//! Which declared objects become structs, and the types of their attributes.

use super::{assert_cases, type_of_x};
use crate::program::check::Purpose;
use crate::program::tests::fixture::{self, check, check_as};
use crate::select::Selection;

const TYPE: &str = r#""object({ name = string, size = int, tags = map(string), extra = any, door = object({ width = int }), stalls = list(object({ name = string })) })""#;

/// Whether the one `config` with objects in a sound program has structs.
fn kind(source: &str) -> String {
    let checked = check(fixture::pcl_after_prelude(source));
    match checked.program.structs.len() {
        _ if checked.has_errors() => checked.verdict(),
        0 => "untyped".to_owned(),
        _ => "struct".to_owned(),
    }
}

/// What becomes of the setting `pen`, if these declarations use it.
fn used_by(uses: &str) -> String {
    kind(&format!("config pen {TYPE} {{}}\n{uses}"))
}

fn exported(value: &str) -> String {
    used_by(&format!("output a {{ value = {value} }}"))
}

/// What becomes of the input `pen` of the component `./yard`, which `source` uses.
fn with_yard(source: &str) -> String {
    kind(&format!(
        "{source}\n>>> yard/main.pp\nconfig pen {TYPE} {{}}\noutput name {{ value = pen.name }}"
    ))
}

fn given(value: &str) -> String {
    with_yard(&format!(
        "config loose {{}}\nwritten = {{ size = 1 }}\ncomponent a \"./yard\" {{ pen = {value} }}"
    ))
}

#[test]
fn each_attribute_may_be_absent() {
    assert_cases! { |value| type_of_x(&format!("config pen {TYPE} {{}}\nx = {value}"));
        "pen" => "plain object",
        "pen.name" => "plain optional string",
        "pen.extra" => "plain any",
        "pen.door.width" => "plain optional integer",
        "pen.size + 1" => "plain integer",
        "pen.stalls[*].name" => "plain list of optional string",
        "secret(pen).tags" => "output optional map of string",
    }
}

#[test]
fn an_object_whose_attributes_are_only_read_is_a_struct() {
    assert_cases! { exported;
        "pen.tags" => "struct",
        "pen.extra.anything" => "struct",
        "pen.door == null" => "struct",
        "length(pen.stalls)" => "struct",
        "element(pen.stalls, count).name" => "struct",
        "[for stall in (flag ? pen.stalls : []) : stall.name]" => "struct",
        "[for entry in entries(pen.stalls) : [entry.key, entry.value.name]]" => "struct",
        "[for pen in [1] : pen]" => "struct",
    }
}

#[test]
fn an_object_that_is_used_whole_stays_untyped() {
    assert_cases! { exported;
        "pen" => "untyped",
        "pen.door" => "untyped",
        "pen.stalls[0]" => "untyped",
        "toJSON(pen)" => "untyped",
        "[pen][0].name" => "untyped",
        "pen == pen" => "untyped",
        "length(pen)" => "untyped",
        "[for key, value in pen : key]" => "untyped",
        "[for stall in pen.stalls : stall]" => "untyped",
        "[for entry in entries(pen.stalls) : entry]" => "untyped",
        "pen.undeclared" => "untyped",
        "pen[text]" => "untyped",
    }
}

#[test]
fn an_object_stays_untyped_if_a_null_attribute_would_differ_from_a_missing_one() {
    assert_cases! { exported;
        "try(pen.door.width, null)" => "struct",
        "lookup(pen, \"name\", null)" => "struct",
        "lookup(pen.tags, \"name\", \"none\")" => "struct",
        "try(barn.name, pen.name)" => "struct",
        "try(pen.name, \"none\")" => "untyped",
        "try([pen.name], null)" => "untyped",
        "can(pen.name)" => "untyped",
        "lookup(pen, \"name\", \"none\")" => "untyped",
    }
}

#[test]
fn an_object_is_followed_through_variables_ranges_and_the_outputs_of_components() {
    assert_cases! { used_by;
        "output a { value = b.width }\nb = c.door\nc = pen" => "struct",
        "output a { value = b }\nb = c.door\nc = pen" => "untyped",
        "output pen { value = 1 }\noutput a { value = pen }" => "untyped",
        "a = can(b)\nb = pen.name" => "untyped",
        "resource a \"farm:Barn\" {\noptions { range = pen.stalls }\nname = range.value.name\n}" => "struct",
        "resource a \"farm:Barn\" {\noptions { range = pen.stalls }\nname = toJSON(range.value)\n}" => "untyped",
        "resource a \"farm:Barn\" {\noptions { range = pen }\n}" => "untyped",
    }
    assert_cases! { |value| with_yard(&format!("component a \"./yard\" {{ pen = {{}} }}\nb = {value}"));
        "a.name" => "struct",
        "can(a.name)" => "untyped",
    }
}

#[test]
fn a_default_must_be_a_constant_that_the_struct_holds_as_it_is() {
    assert_cases! { |default| kind(&format!("config pen {TYPE} {{ default = {default} }}"));
        "null" => "struct",
        "{ name = null, size = -1, extra = [null], stalls = [{}] }" => "struct",
        "{ undeclared = 1 }" => "untyped",
        "{ name = 1 }" => "untyped",
        "{ tags = { a = null } }" => "untyped",
        "{ stalls = [null] }" => "untyped",
        "{ name = text }" => "untyped",
    }
}

#[test]
fn an_input_is_a_struct_only_if_each_object_is_written_out() {
    assert_cases! { given;
        "{ name = barn.id, size = loose.size, door = null }" => "struct",
        "{ stalls = [for name in [text] : { name = name }] }" => "struct",
        "flag ? written : null" => "struct",
        "loose" => "untyped",
        "{ door = loose }" => "untyped",
        "{ undeclared = 1 }" => "untyped",
        "{ size = [] }" => "untyped",
        "{ tags = { a = null } }" => "untyped",
        "{ tags = loose }" => "untyped",
        "{ stalls = [null] }" => "untyped",
        "{ name = lose }" => "at lose: `lose` is not declared; did you mean `loose`?",
    }
}

#[test]
fn a_use_against_the_declared_type_is_left_for_the_running_program() {
    assert_cases! { used_by;
        "resource a \"farm:Barn\" { crops = pen.name }" => "untyped",
        "resource a \"farm:Barn\" { shape = pen.name }" => "struct",
    }
}

#[test]
fn an_example_declares_no_structs() {
    let source = fixture::pcl(&format!("config pen {TYPE} {{}}\nx = pen.name"));
    let checked = check_as(Purpose::Example, &Selection::default(), source);
    assert_eq!(checked.type_of_x(), "plain any");
}
