//! Numbers, strings, and collections that are written out.

use super::assert_cases;
use super::fixture::{statements, value};

#[test]
fn an_integer_names_its_type_only_where_nothing_else_does() {
    assert_cases! { value;
        "7" => "let _x: i64 = 7;",
        "count + 7" => "count + 7",
        "7 * 8" => "7_i64 * 8",
        "flag ? 7 : 8" => "if flag { 7_i64 } else { 8 }",
    }
}

#[test]
fn an_integer_that_is_too_large_for_i32_always_names_its_type() {
    assert_cases! { value;
        "count + 5000000000" => "count + 5000000000_i64",
        "{ a = [5000000000, text] }" => r#"pulumi::json!({ "a": [5000000000_i64, text] })"#,
    }
}

#[test]
fn a_number_always_has_a_point_or_an_exponent() {
    assert_cases! { value;
        "1.5" => "1.5",
        "-1e21" => "-1e21",
        "ratio * 2" => "ratio * 2.0",
    }
}

#[test]
fn a_string_is_raw_if_that_saves_it_an_escape() {
    assert_cases! { value;
        r#""it's é""# => r#""it's é""#,
        r#""say \"hi\"""# => r##"r#"say "hi""#"##,
        r#""C:\\barn""# => r#"r"C:\barn""#,
        r##""\"#1\"""## => r###"r##""#1""##"###,
    }
}

#[test]
fn a_character_that_cannot_be_seen_is_escaped() {
    assert_cases! { value;
        r#""\"a\"\tb""# => r#""\"a\"\tb""#,
        r#""a\u202eb""# => r#""a\u{202e}b""#,
        r#""one line\n""# => r#""one line\n""#,
    }
}

#[test]
fn a_string_of_several_lines_keeps_its_lines() {
    assert_cases! { value;
        r#""one\n  two\n""# => r#"
        r"one
          two
        "
        "#,
    }
}

#[test]
fn lines_are_continued_where_a_raw_string_would_not_survive_an_editor_or_rustfmt() {
    assert_cases! { value;
        r#""trailing \n  indented""# => r#"
        "trailing \n\
         \x20 indented"
        "#,
        r#"{ a = "one\ntwo", b = 1 }"# => r#"
        pulumi::json!({
            "a": "one\n\
             two",
            "b": 1,
        })
        "#,
    }
}

#[test]
fn a_template_names_its_variables_and_doubles_its_braces() {
    assert_cases! { value;
        r#""{${text}} ${count + 1}""# => r#"format!("{{{text}}} {}", count + 1)"#,
        r#""${words[0]}: ${anything}""# => r#"format!("{}: {}", words[0], anything.cast::<String>()?)"#,
    }
}

#[test]
fn the_literal_parts_of_a_template_are_joined() {
    assert_cases! { value;
        r#""a${1}${true}${""}""# => r#""a1true""#,
        r#""a${"b${text}"}c""# => r#"format!("ab{text}c")"#,
        r#""${count}${""}""# => "count.to_string()",
    }
}

#[test]
fn a_list_of_literal_scalars_is_an_array() {
    assert_cases! { value;
        "[1, 2]" => "[1_i64, 2]",
        r#"["a", "b"][count]"# => r#"["a", "b"][count as usize].to_owned()"#,
    }
}

#[test]
fn an_array_becomes_a_vec_only_where_one_is_needed() {
    assert_cases! { value;
        r#"flag ? ["a"] : []"# => r#"
        if flag {
            vec!["a".to_owned()]
        } else {
            Vec::new()
        }
        "#,
        r#"["a"] == words"# => r#"vec!["a".to_owned()] == words"#,
    }
}

#[test]
fn a_computed_collection_is_a_vec_or_a_map_of_its_type() {
    assert_cases! { value;
        "[count, 2][0]" => "[count, 2][0]",
        "[text, 2][0]" => "[Value::of(&text), Value::of(2)][0].clone()",
        "{ a = text }.a" => r#"BTreeMap::from([("a".to_owned(), text)])["a"].clone()"#,
        "flag ? {} : table" => "
        if flag {
            BTreeMap::<String, String>::new()
        } else {
            table
        }
        ",
        "flag ? { a = text, b = 1 } : {}" => r#"
        if flag {
            BTreeMap::from([
                ("a".to_owned(), Value::of(&text)),
                ("b".to_owned(), Value::of(1)),
            ])
        } else {
            BTreeMap::new()
        }
        "#,
    }
}

#[test]
fn an_untyped_value_is_built_from_json_if_it_is_constant_and_else_from_its_parts() {
    assert_cases! { value;
        "flag ? { a = [1, null] } : 1" => r#"
        if flag {
            Value::from(pulumi::serde_json::json!({ "a": [1, null] }))
        } else {
            Value::of(1)
        }
        "#,
        "flag ? { a = count } : 1" => r#"
        if flag {
            Value::object([("a", Value::of(count))])
        } else {
            Value::of(1)
        }
        "#,
        "flag ? { (text) = 1 } : 1" => "
        if flag {
            Value::object([(text, Value::of(1))])
        } else {
            Value::of(1)
        }
        ",
        "flag ? [count] : 1" => "
        if flag {
            Value::Array(vec![Value::of(count)])
        } else {
            Value::of(1)
        }
        ",
    }
}

#[test]
fn a_key_in_json_is_in_parentheses_unless_it_is_a_literal_or_a_variable() {
    assert_cases! { value;
        r#"{ a = null, (text) = -1, ("${text}s") = count + 1 }"# => r#"pulumi::json!({ "a": null, text: -1, (format!("{text}s")): count + 1 })"#,
    }
}

#[test]
fn null_is_typed_by_its_place() {
    assert_cases! { statements;
        "a = null" => "let _a = Value::Null;",
        "a = flag ? count : null" => "let _a = if flag { Some(count) } else { None };",
    }
}
