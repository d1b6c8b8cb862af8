//! `for` expressions.

use super::assert_cases;
use super::fixture::value;

#[test]
fn a_loop_is_map_and_collect() {
    assert_cases! { value;
        "[for n in numbers : n + 1]" => "numbers.iter().map(|n| *n + 1).collect::<Vec<_>>()",
        "{ for word in words : word => 1 }" => "pcl::unique_keys(words.iter().map(|word| (word.clone(), 1_i64)))?",
        "{ for key, v in table : key => 1 }" => "
        table
            .keys()
            .map(|key| (key.clone(), 1_i64))
            .collect::<BTreeMap<_, _>>()
        ",
    }
}

#[test]
fn a_condition_is_a_filter_with_only_the_variables_that_it_reads() {
    assert_cases! { value;
        "[for n in numbers : n + 1 if n > 0]" => "
        numbers
            .iter()
            .filter(|&n| *n > 0)
            .map(|n| *n + 1)
            .collect::<Vec<_>>()
        ",
        "[for n in numbers : 1 if flag]" => "
        numbers
            .iter()
            .filter(|_| flag)
            .map(|_| 1_i64)
            .collect::<Vec<_>>()
        ",
        r#"[for k, v in table : v if k != "a"]"# => r#"
        table
            .iter()
            .filter(|&(k, _)| k != "a")
            .map(|(_, v)| v.clone())
            .collect::<Vec<_>>()
        "#,
    }
}

#[test]
fn an_item_that_is_passed_on_unchanged_is_copied_or_cloned() {
    assert_cases! { value;
        "[for n in numbers : n if n > 0]" => "
        numbers
            .iter()
            .filter(|&n| *n > 0)
            .copied()
            .collect::<Vec<_>>()
        ",
        "[for word in words : word]" => "words",
    }
}

#[test]
fn a_map_is_walked_by_only_what_the_body_uses() {
    assert_cases! { value;
        "[for k, v in table : k]" => "table.keys().cloned().collect::<Vec<_>>()",
        "[for k, v in table : v]" => "table.values().cloned().collect::<Vec<_>>()",
        r#"[for k, v in table : "${k}=${v}"]"# => r#"
        table
            .iter()
            .map(|(k, v)| format!("{k}={v}"))
            .collect::<Vec<_>>()
        "#,
    }
}

#[test]
fn an_index_is_an_i64_unless_it_is_only_shown() {
    assert_cases! { value;
        r#"[for i, word in words : "${i}: ${word}"]"# => r#"
        words
            .iter()
            .enumerate()
            .map(|(i, word)| format!("{i}: {word}"))
            .collect::<Vec<_>>()
        "#,
        "[for i, word in words : i + 1]" => "
        (0_i64..)
            .zip(words.iter())
            .map(|(i, _)| i + 1)
            .collect::<Vec<_>>()
        ",
    }
}

#[test]
fn an_array_of_strings_is_walked_by_value() {
    assert_cases! { value;
        r#"[for word in ["a"] : "${word}s"]"# => r#"
        ["a"]
            .into_iter()
            .map(|word| format!("{word}s"))
            .collect::<Vec<_>>()
        "#,
    }
}

#[test]
fn a_list_that_is_only_walked_is_not_collected_first() {
    assert_cases! { value;
        r#"[for part in split(",", text) : "${part}s"]"# => r#"
        text
            .split(",")
            .map(str::to_owned)
            .map(|part| format!("{part}s"))
            .collect::<Vec<_>>()
        "#,
        r#"[for part in split(",", text) : "${part}s" if flag]"# => r#"
        text
            .split(",")
            .map(str::to_owned)
            .collect::<Vec<_>>()
            .iter()
            .filter(|_| flag)
            .map(|part| format!("{part}s"))
            .collect::<Vec<_>>()
        "#,
    }
}

#[test]
fn a_body_that_can_fail_is_collected_as_a_result() {
    assert_cases! { value;
        "[for word in words : readFile(word)]" => "
        words
            .iter()
            .map(|word| Ok(std::fs::read_to_string(word)?))
            .collect::<pulumi::Result<Vec<_>>>()?
        ",
        "{ for all in words : all => readFile(text) if flag }" => "
        pcl::unique_keys(
            words
                .iter()
                .filter(|_| flag)
                .map(|all| Ok((all.clone(), std::fs::read_to_string(&text)?)))
                .collect::<pulumi::Result<Vec<_>>>()?,
        )?
        ",
    }
}

#[test]
fn an_untyped_value_is_walked_by_its_values_or_its_entries() {
    assert_cases! { value;
        "[for v in anything : v]" => "anything.values()?",
        "[for k, v in anything : k]" => "
        pcl::entries(&anything)?
            .iter()
            .map(|(k, _)| k.clone())
            .collect::<Vec<_>>()
        ",
    }
}

#[test]
fn entries_are_objects_of_a_key_and_a_value() {
    assert_cases! { value;
        "entries(table)" => r#"
        table
            .iter()
            .map(|(key, value)| {
                Value::object([("key", Value::of(key)), ("value", Value::of(value))])
            })
            .collect::<Vec<_>>()
        "#,
    }
}

#[test]
fn a_closure_inside_a_loop_clones_the_item() {
    assert_cases! { value;
        r#"[for word in words : secret(true) ? word : "a"]"# => r#"
        let _x: Input<Vec<String>> = Input::new(
            words
                .iter()
                .map(|word| {
                    Output::secret(true).map({
                        let word = word.clone();
                        move |value| if value { word } else { "a".to_owned() }
                    })
                }),
        );
        "#,
    }
}

#[test]
fn grouping_or_a_condition_that_can_fail_makes_a_for_loop() {
    assert_cases! { value;
        "{ for word in words : word => count... }" => "
        {
            let mut all = BTreeMap::<_, Vec<_>>::new();
            for word in &words {
                all.entry(word.clone()).or_default().push(count);
            }
            all
        }
        ",
        "[for all in words : all if readFile(all) == text]" => "
        {
            let mut all_2 = Vec::new();
            for all in &words {
                if std::fs::read_to_string(all)? == text {
                    all_2.push(all.clone());
                }
            }
            all_2
        }
        ",
    }
}

#[test]
fn a_condition_that_is_an_output_of_each_item_is_gathered_first() {
    assert_cases! { value;
        r#"[for word in words : word if invoke("farm:greet", word) == text]"# => "
        Output::all(
            words
                .iter()
                .map(|word| {
                    greet(&ctx, word, None::<i64>)
                        .non_null()
                        .map({
                            let text = text.clone();
                            move |value| value == text
                        })
                }),
        )
        .map({
            let words = words.clone();
            move |is_kept| {
                words
                    .iter()
                    .enumerate()
                    .filter(|&(index, _)| is_kept[index])
                    .map(|(_, word)| word.clone())
                    .collect::<Vec<_>>()
            }
        })
        ",
    }
}

#[test]
fn a_range_of_integers_is_walked_as_it_is() {
    assert_cases! { value;
        "[for n in range(count) : n * 2]" => "(0..count).map(|n| n * 2).collect::<Vec<_>>()",
        "[for n in range(1, 5) : n if n != count]" => "(1..5_i64).filter(|&n| n != count).collect::<Vec<_>>()",
        "range(0)" => "std::iter::empty::<i64>().collect::<Vec<_>>()",
    }
}
