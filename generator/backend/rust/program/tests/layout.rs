//! Line breaks, blank lines and comments.

use super::assert_cases;
use super::fixture::{setter, statements, value};
use crate::program::tests::cases::nested;

#[test]
fn a_chain_of_several_calls_breaks_past_60_columns() {
    assert_cases! { setter;
        r#"
        size = 1
        heated = true
        name = "a"
        "# => r#".size(1).heated(true).name("a")"#,
        r#"
        size = 1
        heated = true
        name = "a name that is long"
        "# => r#"
        .size(1)
        .heated(true)
        .name("a name that is long")
        "#,
    }
}

#[test]
fn the_items_in_brackets_break_past_60_columns() {
    assert_cases! { value;
        r#"["a first item of some length", "a second item of lengths"]"# => r#"["a first item of some length", "a second item of lengths"]"#,
        r#"["a first item of some length", "a second item of some length"]"# => r#"
        [
            "a first item of some length",
            "a second item of some length",
        ]
        "#,
    }
}

#[test]
fn a_lone_argument_or_a_closure_starts_on_the_line_of_its_call() {
    assert_cases! { value;
        r#"toJSON({ a = "a first item of some length", b = "a second item of some length" })"# => r#"
        pulumi::json!({
            "a": "a first item of some length",
            "b": "a second item of some length",
        })
        .to_json_string()
        "#,
        r#"secret(true) ? "a first branch" : "a second branch""# => r#"
        Output::secret(true).map(|value| {
            if value {
                "a first branch".to_owned()
            } else {
                "a second branch".to_owned()
            }
        })
        "#,
    }
}

#[test]
fn a_conditional_breaks_past_50_columns_and_else_if_is_chained() {
    assert_cases! { value;
        "flag ? count : count + 1" => "if flag { count } else { count + 1 }",
        r#"flag ? "a" : count > 1 ? "a second branch" : "a third""# => r#"
        if flag {
            "a"
        } else if count > 1 {
            "a second branch"
        } else {
            "a third"
        }
        "#,
    }
}

#[test]
fn a_blank_line_sets_off_a_long_or_a_commented_statement() {
    assert_cases! { statements;
        r#"
        a = true
        b = true
        # Why.
        c = true
        d = flag ? "a first branch" : "a second branch"
        e = true
        "# => r#"
        let _a = true;
        let _b = true;

        // Why.
        let _c = true;

        let _d = if flag {
            "a first branch"
        } else {
            "a second branch"
        };

        let _e = true;
        "#,
    }
}

#[test]
fn a_comment_inside_a_value_goes_above_its_statement() {
    assert_cases! { statements;
        "
        a = [
          # One.
          1,
        ]
        " => "
        // One.
        let _a = [1_i64];
        ",
    }
}

#[test]
fn a_comment_loses_the_characters_that_rustc_refuses() {
    assert_cases! { statements;
        r#"config a bool { description = "one\u202etwo\rthree\n\nfour" }"# => r#"
        // one two three
        //
        // four
        let _a = config.require::<bool>("a")?;
        "#,
    }
}

#[test]
fn rustfmt_is_kept_from_a_statement_of_more_than_eight_levels() {
    let is_skipped = |depth| value(&nested("[", "1", "]", depth)).starts_with("#[rustfmt::skip]\n");
    assert_eq!([is_skipped(7), is_skipped(8)], [false, true]);
}

#[test]
fn an_object_in_json_has_no_levels_since_rustfmt_cannot_parse_it() {
    let printed = value(&nested("{ a = ", "1", "}", 12));
    assert!(printed.starts_with("pulumi::json!({"), "{printed}");
}

#[test]
fn a_loop_that_is_kept_from_rustfmt_ends_in_a_semicolon() {
    let notes = nested("[", "1", "]", 9);
    let barns =
        format!("resource a \"farm:Barn\" {{\noptions {{ range = 2 }}\nnotes = {notes}\n}}");
    let printed = super::fixture::statements(&barns);
    assert!(
        printed.starts_with("#[rustfmt::skip]\nfor") && printed.ends_with("};"),
        "{printed}"
    );
}
