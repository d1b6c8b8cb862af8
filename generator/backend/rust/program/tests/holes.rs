//! Values that a person has yet to write.

use super::assert_cases;
use super::fixture::{option, setter, statements, value};

#[test]
fn a_hole_quotes_its_message_and_has_the_type_of_its_place() {
    assert_cases! { value;
        r#"notImplemented("f(x)")"# => r#"pulumi::todo::<Value>("f(x)")"#,
        r#"[1, notImplemented("a")]"# => r#"pulumi::json!([1, pulumi::todo::<i64>("a")])"#,
        r#"flag ? 1 : notImplemented("a")"# => r#"
        if flag {
            1_i64
        } else {
            pulumi::todo::<i64>("a")
        }
        "#,
        r#"!notImplemented(text)"# => r#"!pulumi::todo::<bool>("text")"#,
    }
    assert_cases! { setter;
        r#"door = notImplemented("a")"# => r#".door(pulumi::todo::<Door>("a"))"#,
        r#"paint = notImplemented("a")"# => r#".paint(pulumi::todo::<Color>("a"))"#,
    }
}

#[test]
fn a_hole_may_stand_for_a_resource() {
    assert_cases! { option;
        r#"parent = notImplemented("a")"# => r#".parent(&pulumi::todo::<Component>("a"))"#,
        r#"dependsOn = [notImplemented("a")]"# => r#".depends_on(&pulumi::todo::<Component>("a"))"#,
    }
}

#[test]
fn a_variable_that_holds_a_hole_is_untyped() {
    assert_cases! { statements;
        "a = notImplemented(\"a\")\nx = a.b" => r#"
        let a = pulumi::todo::<Value>("a");
        let _x = a["b"].clone();
        "#,
    }
}
