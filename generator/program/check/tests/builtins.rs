//! The functions of PCL.

use super::{assert_cases, type_of};

#[test]
fn a_function_must_be_known_and_get_as_many_arguments_as_it_takes() {
    assert_cases! { type_of;
        "lenght([])" => "at lenght([]): unknown function `lenght`; did you mean `length`?",
        "stack(1, 2)" => "at stack(1, 2): `stack` cannot take 2 arguments",
        "max()" => "at max(): `max` cannot take 0 arguments",
        "lookup(1, 2, 3, 4)" => "at lookup(1, 2, 3, 4): `lookup` cannot take 4 arguments",
    }
}

#[test]
fn a_function_of_strings_is_an_output_if_an_argument_is() {
    assert_cases! { type_of;
        "stack()" => "plain string",
        "sha1(count)" => "plain string",
        "toBase64(barn.name)" => "output string",
        "readFile(words)" => "at words: expected string, found list of string",
    }
}

#[test]
fn an_archive_holds_assets_and_archives() {
    assert_cases! { type_of;
        "stringAsset(text)" => "plain asset",
        "assetArchive({ a = fileAsset(text), b = remoteArchive(text) })" => "plain archive",
        "assetArchive({ a = stringAsset(barn.name) })" => "output archive",
        "assetArchive({ a = 1 })" => "at { a = 1 }: expected asset, found integer",
    }
}

#[test]
fn a_secret_is_an_output_and_only_an_output_can_have_been_one() {
    assert_cases! { type_of;
        "secret(1)" => "output integer",
        "secret([barn.name])" => "output list of string",
        "unsecret(barn.name)" => "output string",
        "unsecret(1)" => "plain integer",
    }
}

#[test]
fn json_is_an_output_of_any_value_that_can_be_sent() {
    assert_cases! { type_of;
        "toJSON({ a = [1, barn] })" => "output string",
        r#"toJSON(invoke("farm:ping"))"# => r#"at invoke("farm:ping"): expected any, found nothing"#,
    }
}

#[test]
fn join_takes_a_list_of_scalars() {
    assert_cases! { type_of;
        "join(text, numbers)" => "plain string",
        r#"join("-", [1, barn.name])"# => "output string",
        "join(text, table)" => "at table: expected list of string, found map of string",
    }
}

#[test]
fn split_takes_any_separator() {
    assert_cases! { type_of;
        r#"split(",", barn.name)"# => "output list of string",
        r#"split("", text)"# => "plain list of string",
    }
}

#[test]
fn a_range_is_a_list_of_integers() {
    assert_cases! { type_of;
        "range(3)" => "plain list of integer",
        "range(1, barn.size)" => "output list of integer",
        "range(1.5)" => "at 1.5: expected integer, found number",
    }
}

#[test]
fn an_extreme_is_an_integer_only_if_all_its_arguments_are() {
    assert_cases! { type_of;
        "min(1, count)" => "plain integer",
        "max(1, ratio, barn.size)" => "output number",
    }
}

#[test]
fn length_is_of_a_string_or_a_collection() {
    assert_cases! { type_of;
        "length(text)" => "plain integer",
        "length(anything)" => "plain integer",
        "length(barn.sizes)" => "output integer",
        "length(count)" => "at count: expected a list or a map, found integer",
    }
}

#[test]
fn element_wraps_around_a_list() {
    assert_cases! { type_of;
        "element(words, 1)" => "plain string",
        "element(anything, count)" => "plain any",
        "element(barn.crops, 9)" => "output string",
        "element(table, 0)" => "at table: expected a list, found map of string",
        "element([7], 1)" => "plain integer",
    }
}

#[test]
fn a_lookup_has_a_type_that_holds_its_default_too() {
    assert_cases! { type_of;
        "lookup(table, text)" => "plain string",
        "lookup({ a = 1 }, text, 1.5)" => "plain number",
        "lookup(table, text, null)" => "plain optional string",
        "lookup(table, text, barn.name)" => "output string",
    }
}

#[test]
fn single_or_none_is_optional() {
    assert_cases! { type_of;
        "singleOrNone(words)" => "plain optional string",
        "singleOrNone(barn.doors)" => "output optional Door",
    }
}

#[test]
fn try_is_its_first_value_that_is_present() {
    assert_cases! { type_of;
        "try(words[0], table.a, text)" => "plain string",
        "try(maybeWords[0], text)" => "plain string",
        "try(barn.backDoor.width, 0)" => "output integer",
        "try(count, text)" => "plain integer",
    }
}

#[test]
fn can_is_a_boolean() {
    assert_cases! { type_of;
        "can(text)" => "plain boolean",
        "can(barn.tags.a)" => "output boolean",
    }
}

#[test]
fn the_fallback_of_recover_may_be_an_output_and_may_read_the_error() {
    assert_cases! { type_of;
        r#"recover(barn.name, "failed: ${error}")"# => "output string",
        "recover(barn.size, true)" => "output any",
        "recover(text, barn.name)" => "output string",
    }
}

#[test]
fn a_resources_name_and_type_are_plain() {
    assert_cases! { type_of;
        "pulumiResourceName(barn)" => "plain string",
        "pulumiResourceType(text)" => "at text: expected a resource, found string",
    }
}

#[test]
fn what_is_computed_from_an_output_cannot_stop_for_another() {
    assert_cases! { type_of;
        "barn.heated ? pulumiResourceName(barn.neighbor) : text"
            => "at barn.heated: this needs a plain value inside what is computed from an output",
    }
}

#[test]
fn not_implemented_gets_a_warning_and_serves_as_any_type() {
    assert_cases! { type_of;
        "!notImplemented(text)" => "warning at notImplemented(text): this becomes a hole, at which the program fails until it is filled in",
    }
}

#[test]
fn try_and_can_take_whatever_may_fail() {
    assert_cases! { type_of;
        "try(fromBase64(text), text)" => "plain string",
        "try(text + 1, 0)" => "plain number",
        r#"try(invoke("farm:greet", text), null)"# => "output optional string",
        "try([barn][count].size, 0)" => "output integer",
        "try(fileAsset(text), fileArchive(text))" => "plain asset",
        "can(!maybeText)" => "plain boolean",
        r#"can(invoke("farm:greet", text))"# => "output boolean",
        "try(pulumiResourceName(barn.neighbor), text)" => "at pulumiResourceName(barn.neighbor): this needs a plain value inside what may fail",
    }
}

#[test]
fn only_min_and_max_take_a_list_that_is_spread() {
    assert_cases! { type_of;
        "max(numbers...)" => "plain integer",
        "min(ratio, barn.sizes...)" => "output number",
        "max(anything...)" => "plain number",
        "join(words...)" => "at join(words...): `join` cannot take 1 arguments",
        "sha1(words...)" => "at words: only `min` and `max` take a list with `...`",
    }
}

#[test]
fn a_lookup_of_a_declared_property_keeps_its_type() {
    assert_cases! { type_of;
        r#"lookup(barn.door, "label", text)"# => "output string",
        "lookup(barn.door, text, text)" => "output any",
    }
}
