//! Components of the program, and those that take each other's outputs.

use super::{assert_cases, statements, type_of_x};

const PEN: &str = r#"
>>> pen/main.pp
config size int {}
config label string { default = "pen" }
output area { value = size * size }
"#;

/// `name` waits only for `own`, and `greeting` for `other` too.
const PEER: &str = r#"
>>> peer/main.pp
config own string { default = "me" }
config other string {}
output name { value = own }
output greeting { value = "${own} greets ${other}" }
"#;

const CYCLE: &str = "at a: a cycle: `a` uses `b` uses `a`; remove one of these uses";

fn with_pen(source: &str) -> String {
    type_of_x(&format!("{source}{PEN}"))
}

/// Two peers with these bodies, and what is declared between them.
fn peers(a: &str, between: &str, b: &str) -> String {
    statements(&format!(
        "component a \"./peer\" {{\n{a}\n}}\n{between}\ncomponent b \"./peer\" {{\n{b}\n}}{PEER}"
    ))
}

#[test]
fn a_component_takes_its_settings_as_inputs() {
    assert_cases! { with_pen;
        r#"component x "./pen" { size = barn.size }"# => "plain component",
        r#"component x "./pen" { size = flag }"# => "at flag: expected integer, found boolean",
        r#"component x "./pen" {}"# => "at x: the component needs the input `size`",
        r#"component x "./pen" { szie = 1 }"# => "at szie: the component has no input `szie`; did you mean `size`?",
    }
}

#[test]
fn a_components_outputs_have_the_types_of_their_values() {
    assert_cases! { |value| with_pen(&format!("component a \"./pen\" {{ size = 1 }}\nx = {value}"));
        "a.area" => "output integer",
        "a.size" => "at .size: component has no property `size`; the choices are `area`, `urn`",
    }
}

#[test]
fn an_input_keeps_its_type_unless_it_may_be_given_null() {
    const ROW: &str = r#"
>>> row/main.pp
config sizes "list(int)" { default = [1] }
output wrapped { value = [sizes] }
"#;
    let wrapped = |given: &str| {
        type_of_x(&format!(
            "component a \"./row\" {{ {given} }}\nx = a.wrapped{ROW}"
        ))
    };
    assert_cases! { wrapped;
        "sizes = numbers" => "output list of list of integer",
        "sizes = [barn.size]" => "output list of list of integer",
        "sizes = null" => "output list of any",
        "sizes = anything" => "output list of any",
        "sizes = [maybeCount]" => "output list of any",
        "sizes = [null]" => "output list of any",
    }
}

#[test]
fn a_components_output_must_be_a_value() {
    assert_cases! { statements;
        r#"
        component a "./pen" {}
        >>> pen/main.pp
        component group { token = "b:c:D" }
        output e { value = group }
        "# => "at group: expected a value, found component",
    }
}

#[test]
fn a_component_does_not_see_the_names_of_its_user() {
    assert_cases! { statements;
        "outer = 1\ncomponent a \"./pen\" {}\n>>> pen/main.pp\ninner = outer"
            => "at outer: `outer` is not declared; the choices are `inner`",
    }
}

#[test]
fn components_may_take_each_others_outputs_through_a_deferred_input() {
    assert_eq!(
        peers("other = b.greeting", "", "other = a.name"),
        "a other, a, b"
    );
}

#[test]
fn a_value_that_would_wait_for_itself_is_a_cycle() {
    assert_eq!(peers("other = b.greeting", "", "other = a.greeting"), CYCLE);
}

#[test]
fn an_option_cannot_be_deferred() {
    let depending = "other = \"a\"\noptions { dependsOn = [b] }";
    assert_eq!(peers(depending, "", "other = a.name"), CYCLE);
}

#[test]
fn an_input_that_differs_for_each_turn_of_a_range_cannot_be_deferred() {
    let ranged = "other = \"${range.key} ${b.name}\"\noptions { range = 2 }";
    assert_eq!(peers(ranged, "", "other = a[0].name"), CYCLE);
}

#[test]
fn the_program_may_not_stop_for_an_output_while_an_input_is_deferred() {
    for option in ["range = length(a.name)", "version = a.name"] {
        let waiting = format!("resource c \"farm:Barn\" {{\noptions {{ {option} }}\n}}");
        assert_eq!(
            peers("other = b.greeting", &waiting, "other = a.name"),
            "at b.greeting: a cycle: the program waits for an output before this has a value"
        );
    }
}

#[test]
fn making_a_component_that_stops_for_an_output_is_such_a_stop() {
    let slow = r#"
>>> slow/main.pp
config flag bool { default = true }
resource a "farm:Barn" {
  options { protect = flag }
}"#;
    let source = format!(
        "component a \"./peer\" {{ other = b.name }}\ncomponent c \"./slow\" {{}}\ncomponent b \"./peer\" {{ other = a.name }}{PEER}{slow}"
    );
    assert_eq!(
        statements(&source),
        "at b.name: a cycle: the program waits for an output before this has a value"
    );
}
