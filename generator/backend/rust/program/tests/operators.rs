//! Operators, conditionals, indexes and optional values, on plain values.

use super::assert_cases;
use super::fixture::value;

#[test]
fn each_operator_has_its_symbol() {
    assert_cases! { value;
        "count + count * count - count % 2" => "count + count * count - count % 2",
        "ratio / 1.5" => "ratio / 1.5",
        "count < 1 || count <= 5 && count > 3" => "count < 1 || count <= 5 && count > 3",
        "count >= 4 && count != 5" => "count >= 4 && count != 5",
    }
}

#[test]
fn parentheses_are_kept_only_where_they_matter() {
    assert_cases! { value;
        "(count + 1) * 2" => "(count + 1) * 2",
        "(count * 2) + 1" => "count * 2 + 1",
        "count - (count - 1)" => "count - (count - 1)",
        "(flag || count < 1) && !(count > 2)" => "(flag || count < 1) && !(count > 2)",
        "(count < 1) == flag" => "(count < 1) == flag",
        "-(-count)" => "-(-count)",
        "(flag ? 1 : 2) + count" => "(if flag { 1_i64 } else { 2 }) + count",
    }
}

#[test]
fn a_cast_before_less_than_is_in_parentheses() {
    assert_cases! { value;
        "length(words) < 2" => "words.len() < 2",
        "1 + length(words) < 2" => "(1 + words.len() as i64) < 2",
        "length(words) > 2" => "words.len() > 2",
    }
}

#[test]
fn a_cast_to_i64_and_on_is_one_cast() {
    assert_cases! { value;
        "length(words) * ratio" => "words.len() as f64 * ratio",
        "words[length(words)]" => "words[words.len()].clone()",
    }
}

#[test]
fn boolean_literals_are_folded_away() {
    assert_cases! { value;
        "!true" => "false",
        "flag == true" => "flag",
        "flag == false" => "!flag",
        "false || flag" => "flag",
        "flag && false" => "false",
        "flag ? true : false" => "flag",
        "flag ? false : true" => "!flag",
    }
}

#[test]
fn a_negation_is_folded_into_what_it_negates() {
    assert_cases! { value;
        "!(!flag)" => "flag",
        "!(count == 1)" => "count != 1",
        "!(count != 1)" => "count == 1",
    }
}

#[test]
fn a_comparison_with_the_empty_string_is_is_empty() {
    assert_cases! { value;
        r#"text == """# => "text.is_empty()",
        r#"text != """# => "!text.is_empty()",
    }
}

#[test]
fn an_optional_value_is_compared_without_being_unwrapped() {
    assert_cases! { value;
        r#"maybeText == "a""# => r#"maybe_text.as_deref() == Some("a")"#,
        "maybeCount != 1" => "maybe_count != Some(1_i64)",
    }
}

#[test]
fn a_test_for_null_suits_the_type() {
    assert_cases! { value;
        "maybeText == null" => "maybe_text.is_none()",
        "null != maybeText" => "maybe_text.is_some()",
        "anything == null" => "anything.is_null()",
        "anything != null" => "!anything.is_null()",
        "text == null" => "false",
    }
}

#[test]
fn an_index_is_a_usize_and_a_key_is_borrowed() {
    assert_cases! { value;
        "words[0]" => "words[0].clone()",
        "numbers[count]" => "numbers[count as usize]",
        "table.a" => r#"table["a"].clone()"#,
        "table[text]" => "table[&text].clone()",
        "anything[text][0]" => "anything[text.as_str()][0].clone()",
    }
}

#[test]
fn a_value_that_is_needed_fails_if_it_is_absent_but_a_collection_is_empty() {
    assert_cases! { value;
        "maybeCount + 1" => r#"maybe_count.ok_or_else(|| Error::new("`maybe_count` is absent"))? + 1"#,
        "sha1(maybeText)" => r#"
        format!(
            "{:x}",
            Sha1::digest(maybe_text.ok_or_else(|| Error::new("`maybe_text` is absent"))?)
        )
        "#,
        "length(maybeWords)" => "maybe_words.unwrap_or_default().len() as i64",
    }
}

#[test]
fn a_part_that_may_be_absent_is_fetched_with_get() {
    assert_cases! { value;
        "try(words[0], null)" => "words.first().cloned()",
        "try(numbers[count], null)" => "numbers.get(count as usize).copied()",
        "try(words[-1], null)" => "words.get(usize::MAX).cloned()",
        r#"try(["a"][count], null)"# => r#"["a"].get(count as usize).copied().map(str::to_owned)"#,
        "try(anything[0].a, null)" => r#"anything.item(0).and_then(|it| it.get("a").cloned())"#,
    }
}

#[test]
fn can_asks_whether_a_part_is_there_without_copying_it() {
    assert_cases! { value;
        "can(table.a)" => r#"table.contains_key("a")"#,
        "!can(table.a)" => r#"!table.contains_key("a")"#,
        "can(words[1])" => "words.get(1).is_some()",
        "can(text)" => "true",
    }
}

#[test]
fn a_test_for_null_becomes_a_fallback_or_an_if_let() {
    assert_cases! { value;
        "maybeCount != null ? maybeCount : 1" => "maybe_count.unwrap_or(1)",
        "maybeCount != null ? maybeCount * 2 : null" => "maybe_count.map(|maybe_count| maybe_count * 2)",
        "maybeCount != null ? [maybeCount] : []" => "
        if let Some(maybe_count) = maybe_count {
            vec![maybe_count]
        } else {
            Vec::new()
        }
        ",
        "maybeCount == null ? 0 : maybeCount + 1" => "
        if let Some(maybe_count) = maybe_count {
            maybe_count + 1
        } else {
            0
        }
        ",
        r#"maybeText != null ? "${maybeText}!" : text"# => r#"
        if let Some(maybe_text) = maybe_text.as_ref() {
            format!("{maybe_text}!")
        } else {
            text
        }
        "#,
    }
}

#[test]
fn a_length_is_not_compared_with_zero() {
    assert_cases! { value;
        "length(words) > 0" => "!words.is_empty()",
        "length(table) < 1" => "table.is_empty()",
    }
}

#[test]
fn a_fallback_is_computed_only_if_it_is_needed() {
    assert_cases! { value;
        "try(maybeCount, 1)" => "maybe_count.unwrap_or(1)",
        r#"try(maybeText, "a")"# => r#"maybe_text.unwrap_or_else(|| "a".to_owned())"#,
        "try(maybeWords, [])" => "maybe_words.unwrap_or_default()",
        "try(maybeText, readFile(text))" => "
        match maybe_text {
            Some(it) => it,
            None => std::fs::read_to_string(&text)?,
        }
        ",
    }
}

#[test]
fn an_optional_value_is_converted_only_if_it_is_present() {
    assert_cases! { value;
        "try(maybeCount, 1.5)" => "maybe_count.map(|it| it as f64).unwrap_or(1.5)",
    }
}

#[test]
fn a_negated_literal_is_folded() {
    assert_cases! { value;
        "-(7) * count" => "-7 * count",
        "-(1.5)" => "-1.5",
    }
}

#[test]
fn an_absent_map_is_indexed_as_an_empty_one() {
    assert_cases! { value;
        r#"(flag ? { a = 1 } : null)["a"]"# => r#"
        (if flag {
            Some(BTreeMap::from([("a".to_owned(), 1_i64)]))
        } else {
            None
        })
        .unwrap_or_default()["a"]
        "#,
    }
}
