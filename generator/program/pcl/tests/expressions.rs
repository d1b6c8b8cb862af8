//! Literals, operators, templates, paths and loops.

use super::{assert_cases, fixture, outline};

fn value(source: &str) -> String {
    outline::last_value(fixture::pcl(&format!("x = {source}")))
}

#[test]
fn a_number_is_an_integer_if_it_is_whole_and_fits() {
    assert_cases! { value;
        "[7, 1.5, 9223372036854775807]" => "[7, 1.5, 9223372036854775807]",
        "[2.0, 1e3]" => "[2, 1000]",
        "9223372036854775808" => "9.223372036854776e18",
        "100000000000000000000" => "1e20",
        "1e19" => "1e19",
        "-1e19" => "-1e19",
    }
}

#[test]
fn a_bare_key_is_text_and_one_in_parentheses_is_computed() {
    assert_cases! { value;
        r#"{ a = null, "b c" = true, (d) = [] }"# => "{'a': null, 'b c': true, d: []}",
    }
}

#[test]
fn each_operator_keeps_its_meaning() {
    assert_cases! { value;
        "[a || b, a && b, !a, -a]" => "[(a Or b), (a And b), (Not a), (Negate a)]",
        "[a == b, a != b]" => "[(a Equal b), (a Unequal b)]",
        "[a < b, a <= b, a > b, a >= b]" => "[(a Less b), (a AtMost b), (a Greater b), (a AtLeast b)]",
        "[a + b, a - b, a * b]" => "[(a Add b), (a Subtract b), (a Multiply b)]",
        "[a / b, a % b]" => "[(a Divide b), (a Remainder b)]",
    }
}

#[test]
fn operators_group_as_in_hcl() {
    assert_cases! { value;
        "a + b * c" => "(a Add (b Multiply c))",
        "(a + b) * c" => "((a Add b) Multiply c)",
        "a - b - c" => "((a Subtract b) Subtract c)",
        "a || b && c == d < e" => "(a Or (b And (c Equal (d Less e))))",
        "!a.b && -c + d > 0" => "((Not a['b']) And (((Negate c) Add d) Greater 0))",
        "a == b ? c : d ? e : f" => "(if (a Equal b) then c else (if d then e else f))",
    }
}

#[test]
fn a_template_of_one_part_is_that_part() {
    assert_cases! { value;
        r#""a${b}c""# => "template('a', b, 'c')",
        r#""${b}""# => "b",
        r#""$${a} %%{b}\n""# => r"'${a} %{b}\n'",
    }
}

#[test]
fn a_tilde_strips_the_space_on_its_side() {
    assert_cases! { value;
        r#""a ${~b} c""# => "template('a', b, ' c')",
        r#""a ${b~} c""# => "template('a ', b, 'c')",
    }
}

#[test]
fn a_heredoc_is_a_template_that_may_lose_its_indentation() {
    assert_cases! { value;
        "<<END\n  a ${b}\nEND" => r"template('  a ', b, '\n')",
        "<<-END\n  a\n    b\n  END" => r"'a\n  b\n'",
        "<<END\nEND" => "''",
    }
}

#[test]
fn a_list_that_is_written_out_is_spread_over_arguments_at_once() {
    assert_cases! { value;
        "max(a, [b, c]...)" => "max(a, b, c)",
        "max(a, b...)" => "max(a, b...)",
    }
}

#[test]
fn a_function_has_no_namespace() {
    assert_cases! { value;
        "a::b()" => "at a::b(): PCL's functions have no namespace",
    }
}

#[test]
fn properties_keys_and_indexes_make_one_path() {
    assert_cases! { value;
        r#"a.b["c"][d].0"# => "a['b']['c'][d][0]",
        "f(a).b" => "f(a)['b']",
    }
}

#[test]
fn a_full_splat_loops_over_all_the_steps_after_it() {
    assert_cases! { value;
        "a.b[*].c[0]" => "(for item  in a['b'][*] value item ['c'][0])",
        "a[*].b[*].c" => "(for item  in a[*] value (for item  in item ['b'][*] value item ['c']))",
    }
}

#[test]
fn an_attribute_splat_ends_at_the_next_index() {
    assert_cases! { value;
        "a.*.b.c[0]" => "(for item  in a[*] value item ['b']['c'])[0]",
    }
}

#[test]
fn a_path_has_at_most_64_steps() {
    let path = |steps| value(&format!("a{}", ".b".repeat(steps)));
    assert_eq!(path(64), format!("a{}", "['b']".repeat(64)));
    assert!(path(65).ends_with("this is nested deeper than the limit of 64 levels"));
}

#[test]
fn a_loop_makes_a_list_or_a_map_and_may_group() {
    assert_cases! { value;
        "[for v in a : b]" => "(for v in a value b)",
        "{ for k, v in a : b => c if d }" => "(for k, v in a key b value c if d)",
        "{ for v in a : b => c... }" => "(for v in a key b value c...)",
    }
}

#[test]
fn an_item_or_an_entry_keeps_its_comments() {
    assert_cases! { value;
        "[\n# one\n1,\n/* two */ 2]" => "[/*one*/ 1, /*two*/ 2]",
        "{\n// one\na = 1\n# two\n\"b\" = 2\n}" => "{'a': /*one*/ 1, 'b': /*two*/ 2}",
    }
}

#[test]
fn a_directive_is_a_conditional_or_a_joined_loop_of_text() {
    assert_cases! { value;
        r#""%{if a}b%{endif}""# => "(if a then 'b' else '')",
        r#""%{if a}${b}%{else}c%{endif}d""# => "template((if a then template(b) else 'c'), 'd')",
        r#""%{for k, v in a}${k}%{if v}!%{endif}%{endfor}""# => "join('', (for k, v in a value template(k, (if v then '!' else ''))))",
        r#""a %{~if b~} c %{~else~} d %{~endif~} e""# => "template('a', (if b then 'c' else 'd'), 'e')",
    }
}

#[test]
fn a_tilde_in_a_heredoc_reaches_only_the_nearest_line() {
    assert_cases! { value;
        "<<END\n%{if a~}\n  b\n%{endif~}\nEND" => r"(if a then '  b\n' else '')",
        "<<END\na\n\n${~b}\nEND" => r"template('a\n', b, '\n')",
    }
}

#[test]
fn a_heredoc_loses_its_margin_inside_directives_too() {
    assert_cases! { value;
        "<<-END\n  %{if a}\n    b\n  %{endif}\n  END" => r"template((if a then '\n  b\n' else ''), '\n')",
        "<<-END\n    a\n    %{if b}\n  c%{endif}\n  END" => r"template('  a\n  ', (if b then '\nc' else ''), '\n')",
        "<<-END\n  ${a}\n\n   ${b}\n  END" => r"template(a, '\n\n ', b, '\n')",
    }
}
