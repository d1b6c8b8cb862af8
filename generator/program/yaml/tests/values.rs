//! Numbers that Pulumi can send, and the `fn::` functions.

use super::{assert_cases, value};

#[test]
fn an_integer_that_a_float_would_round_is_refused() {
    assert_cases! { value;
        "-9007199254740992" => "-9007199254740992",
        "9007199254740994" => "9007199254740994.0",
        "9007199254740993" => "at 9007199254740993: Pulumi would send 9007199254740993 as 9007199254740992; \
                               write it as a string, or as the number that is sent",
    }
}

#[test]
fn infinity_and_nan_are_refused() {
    for source in [".inf", "-.Inf", "+.INF", ".nan", ".NaN"] {
        let refusal = "this number is not finite; write it in quotes if it is meant as a string";
        assert_eq!(value(source), format!("at {source}: {refusal}"));
    }
}

#[test]
fn a_map_is_a_call_only_if_its_one_key_starts_with_fn() {
    assert_cases! { value;
        "fn::secret: a" => "secret('a')",
        "FN::Secret: a" => "secret('a')",
        "{ fn::secret: a, b: c }" => "{'fn::secret': 'a', 'b': 'c'}",
        "fn: a" => "{'fn': 'a'}",
        "fn:é: a" => "{'fn:é': 'a'}",
    }
}

#[test]
fn a_function_has_its_name_in_pcl_unless_it_differs_from_pcls() {
    assert_cases! { value;
        "fn::toBase64: a" => "toBase64('a')",
        "fn::assetArchive: { a: { fn::fileAsset: b } }" => "assetArchive({'a': fileAsset('b')})",
        "fn::toJSON: [a, b]" => "fn::toJSON(['a', 'b'])",
    }
}

#[test]
fn some_functions_take_a_list_of_two_arguments() {
    assert_cases! { value;
        "fn::join: [a, [b]]" => "join('a', ['b'])",
        "fn::split: [a, b]" => "split('a', 'b')",
        "fn::select: [0, b]" => "fn::select(0, 'b')",
        "fn::stackReference: [a, b]" => "fn::stackReference('a', 'b')",
        "fn::join: [a]" => "at fn::join: `fn::join` takes a list of two values",
        "fn::split: a" => "at fn::split: `fn::split` takes a list of two values",
    }
}

#[test]
fn an_unknown_function_is_refused() {
    assert_cases! { value;
        "fn::jion: []" => "at fn::jion: unknown function `fn::jion`; did you mean `fn::join`?",
        "fn::invok: {}" => "at fn::invok: unknown function `fn::invok`; did you mean `fn::invoke`?",
    }
}

#[test]
fn an_invoke_always_has_a_token_arguments_and_options() {
    assert_cases! { value;
        "fn::invoke: { function: a:b }" => "fn::invoke('a:b', {}, {})",
        "fn::invoke: { Function: a:b, Arguments: { c: 1 }, Options: { parent: '${d}' } }"
            => "fn::invoke('a:b', {'c': 1}, {'parent': d})",
    }
}

#[test]
fn return_takes_a_part_of_the_result() {
    assert_cases! { value;
        "fn::invoke: { function: a:b, return: c }" => "fn::invoke('a:b', {}, {})['c']",
        "fn::invoke: { function: a:b, return: 'c[0].d' }" => "fn::invoke('a:b', {}, {})['c'][0]['d']",
    }
}

#[test]
fn fn_and_a_token_is_short_for_an_invoke() {
    assert_cases! { value;
        "fn::a:b:c: { d: 1 }" => "fn::invoke('a:b:c', {'d': 1}, {})",
        "fn::a:b:" => "fn::invoke('a:b', {}, {})",
    }
}

#[test]
fn a_malformed_invoke_is_refused() {
    assert_cases! { value;
        "fn::invoke: {}" => "at fn::invoke: `fn::invoke` needs a `function`",
        "fn::invoke: a:b" => "at a:b: expected a map",
        "fn::invoke: { function: 7 }" => "at 7: expected a string",
        "fn::invoke: { function: a:b, return: 7 }" => "at 7: expected a string",
        "fn::invoke: { function: a:b, return: 'c[' }" => "at 'c[': expected a property",
    }
}

#[test]
fn a_call_keeps_the_comments_on_its_keys() {
    assert_cases! { value;
        "# outer\nfn::invoke:\n  # inner\n  function: a:b" => "/*inner*/ /*outer*/ fn::invoke('a:b', {}, {})",
    }
}
