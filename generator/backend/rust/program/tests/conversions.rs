//! A value for a property of another type, in PCL.

use super::assert_cases;
use super::fixture::setter;

#[test]
fn a_literal_is_converted_as_it_is_printed() {
    assert_cases! { setter;
        "name = 7" => r#".name("7")"#,
        r#"size = "7""# => ".size(7)",
        "area = 7" => ".area(7.0)",
        r#"heated = "true""# => ".heated(true)",
    }
}

#[test]
fn a_setter_takes_an_integer_for_a_number_and_an_option_for_its_value() {
    assert_cases! { setter;
        "area = count" => ".area(count)",
        "name = maybeText" => ".name(&maybe_text)",
        "size = barn.size" => ".size(barn.size())",
    }
}

#[test]
fn a_plain_scalar_is_shown_or_parsed() {
    assert_cases! { setter;
        "name = flag" => ".name(flag.to_string())",
        "size = text" => ".size(text.parse::<i64>()?)",
        "name = maybeCount" => ".name(maybe_count.map(|it| it.to_string()))",
        "size = maybeText" => "
        .size(
            match maybe_text {
                Some(it) => Some(it.parse::<i64>()?),
                None => None,
            },
        )
        ",
        "size = ratio" => ".size(pcl::integer(ratio)?)",
    }
}

#[test]
fn an_untyped_value_is_cast() {
    assert_cases! { setter;
        "size = anything" => ".size(anything.cast::<Option<i64>>()?)",
        "door = { width = anything }" => ".door(DoorArgs::new().width(anything.cast::<i64>()?))",
    }
}

#[test]
fn a_plain_collection_is_converted_item_by_item() {
    assert_cases! { setter;
        "crops = numbers" => ".crops(numbers.iter().map(|item| item.to_string()))",
        "tags = { for n in numbers : text => n }" => "
        .tags(
            pcl::unique_keys(numbers.iter().map(|n| (text.clone(), n.to_string())))?,
        )
        ",
        "door = table" => ".door(Value::of(&table).cast::<Door>()?)",
    }
}

#[test]
fn an_output_of_a_provider_is_cast_so_that_its_nulls_stay_null() {
    assert_cases! { setter;
        "name = barn.size" => ".name(barn.size().cast::<String>())",
        "crops = barn.sizes" => ".crops(barn.sizes().cast::<Option<Vec<String>>>())",
        "name = barn.color" => ".name(barn.color().cast::<String>())",
    }
}

#[test]
fn a_computed_output_is_converted_in_its_closure() {
    assert_cases! { setter;
        "name = barn.size + 1" => ".name(barn.size().non_null().map(|size| (size + 1).to_string()))",
    }
}

#[test]
fn an_optional_value_is_required_for_a_required_property() {
    assert_cases! { setter;
        "door = { width = maybeCount }" => r#"
        .door(
            DoorArgs::new().width(
                maybe_count.ok_or_else(|| Error::new("`maybe_count` is absent"))?,
            ),
        )
        "#,
        "door = { width = barn.backDoor.width }" => "
        .door(
            DoorArgs::new().width(barn.back_door().optional_field(|it| &it.width).required()),
        )
        ",
        "door = { width = barn.area }" => ".door(DoorArgs::new().width(barn.area().required().cast::<i64>()))",
    }
}

#[test]
fn an_enum_or_a_union_is_cast_by_its_type_in_the_sdk() {
    assert_cases! { setter;
        "color = text" => ".color(Value::of(&text).cast::<Color>()?)",
        "limit = anything" => ".limit(anything.cast::<Option<BarnLimit>>()?)",
    }
}

#[test]
fn an_open_enum_takes_text_as_it_is_and_an_untyped_value_as_the_enum() {
    assert_cases! { setter;
        "paint = text" => ".paint(&text)",
        "paint = anything" => ".paint(anything.cast::<Option<Color>>()?)",
        "paint = barn.notes" => ".paint(barn.notes().cast::<Option<Color>>())",
    }
}
