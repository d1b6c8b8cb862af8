//! `for` expressions and splats.

use super::{assert_cases, type_of};

#[test]
fn a_loop_makes_a_list_or_a_map_of_its_bodys_type() {
    assert_cases! { type_of;
        "[for n in numbers : n > 1]" => "plain list of boolean",
        "{ for n in numbers : n => text if n > 1 }" => "plain map of string",
        "[for n in numbers : null]" => "plain list of any",
    }
}

#[test]
fn a_lists_key_is_its_index_and_a_maps_is_text() {
    assert_cases! { type_of;
        "[for k, v in words : k]" => "plain list of integer",
        "[for k, v in table : k]" => "plain list of string",
    }
}

#[test]
fn an_untyped_value_or_an_object_is_walked_as_untyped_values() {
    assert_cases! { type_of;
        "[for v in anything : v]" => "plain list of any",
        "[for k, v in anything : k]" => "plain list of any",
        "[for v in barn.door : v]" => "output list of any",
    }
}

#[test]
fn a_scalar_cannot_be_walked() {
    assert_cases! { type_of;
        "[for v in count : v]" => "at count: expected a list or a map, found integer",
    }
}

#[test]
fn a_loop_over_an_output_is_an_output_and_one_that_makes_outputs_is_an_input() {
    assert_cases! { type_of;
        "barn.doors[*].width" => "output list of integer",
        "[for b in [barn] : b.size]" => "input list of integer",
        "[for b in [barn] : b.nickname]" => "input list of any",
    }
}

#[test]
fn a_key_or_a_condition_that_is_an_output_makes_the_loop_wait() {
    assert_cases! { type_of;
        "[for n in numbers : n if n < barn.size]" => "output list of integer",
        "[for b in [barn] : 1 if b.heated]"
            => "output list of integer",
        "{ for b in [barn] : b.size => 1 }"
            => "output map of integer",
    }
}

#[test]
fn entries_keep_their_types_only_where_a_loop_walks_them() {
    assert_cases! { type_of;
        "[for e in entries(words) : e.key]" => "plain list of integer",
        "[for e in entries(words) : e.value]" => "plain list of string",
        "[for e in entries(words) : e]" => "plain list of any",
        "entries(words)" => "plain list of any",
        "entries(barn.tags)" => "output list of any",
    }
}

#[test]
fn grouping_makes_a_map_of_lists() {
    assert_cases! { type_of;
        "{ for word in words : word => count... }" => "plain map of list of integer",
        "{ for word in words : word => barn.size... }" => "input map of list of integer",
    }
}

#[test]
fn a_splat_takes_what_is_no_list_for_a_list_of_one() {
    assert_cases! { type_of;
        "text[*]" => "plain list of string",
        "maybeText[*]" => "plain list of string",
        "barn.door[*].width" => "output list of integer",
        "table[*].a" => "plain list of string",
    }
}
