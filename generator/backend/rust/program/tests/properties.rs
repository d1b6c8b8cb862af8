//! Args, and what their setters are given.

use super::assert_cases;
use super::fixture::{chain_from, setter, statements};

/// The setters for an estate, all of whose properties are `plain`.
fn plain_setter(property: &str) -> String {
    let estate = statements(&format!("resource x \"farm:Estate\" {{ {property} }}"));
    chain_from("EstateArgs::new()", &estate)
}

#[test]
fn setters_are_in_the_order_of_the_source() {
    assert_cases! { setter;
        "
        size = 1
        heated = true
        " => ".size(1).heated(true)",
    }
}

#[test]
fn a_variable_is_lent_unless_it_is_copy() {
    assert_cases! { setter;
        "name = text" => ".name(&text)",
        "size = count" => ".size(count)",
        "crops = words" => ".crops(&words)",
        "neighbor = barn" => ".neighbor(&barn)",
    }
}

#[test]
fn a_null_or_a_constant_is_not_set() {
    assert_cases! { setter;
        "name = null" => "",
        r#"model = "v2""# => "",
    }
}

#[test]
fn a_null_entry_of_a_map_is_sent() {
    assert_cases! { setter;
        "tags = { a = null }" => r#".tags(pulumi::map! { "a" => pcl::nullable(None::<String>) })"#,
    }
}

#[test]
fn an_absent_item_of_a_list_is_sent_as_null() {
    assert_cases! { setter;
        "crops = [barn.nickname]" => ".crops(pulumi::list![pcl::nullable(barn.nickname())])",
        "crops = [barn.name]" => ".crops([barn.name()])",
    }
}

#[test]
fn a_reply_takes_the_defaults_of_the_object_that_it_is_given_for() {
    assert_cases! { setter;
        "animal = barn.notes" => ".animal(pcl::with_defaults(&barn.notes().cast::<Option<BarnAnimal>>()))",
        "door = barn.notes" => ".door(barn.notes().cast::<Option<Door>>())",
    }
    let from_call = setter(r#"animal = invoke("farm:index:getWeather", { city = "a" }).cow"#);
    assert!(from_call.contains("pcl::with_defaults("), "{from_call}");
}

#[test]
fn a_value_of_an_enum_is_its_variant() {
    assert_cases! { setter;
        r#"color = "red""# => ".color(Color::Red)",
        "floors = 2" => ".floors(Floors::Two)",
        r#"paint = "red""# => ".paint(Color::Red)",
        r#"paint = "green""# => r#".paint("green")"#,
    }
}

#[test]
fn an_object_is_its_args() {
    assert_cases! { setter;
        "door = { width = 1, lock = { maker = text } }" => ".door(DoorArgs::new().width(1).lock(LockArgs::new().maker(&text)))",
        "gates = { front = { width = 1 } }" => r#".gates(pulumi::map! { "front" => DoorArgs::new().width(1) })"#,
    }
}

#[test]
fn items_of_one_rust_type_are_an_array() {
    assert_cases! { setter;
        r#"crops = ["a", "b"]"# => r#".crops(["a", "b"])"#,
        r#"crops = ["${text}s", "${count}s"]"# => r#".crops([format!("{text}s"), format!("{count}s")])"#,
        "crops = [text, text]" => ".crops([&text, &text])",
        "crops = [barn.name, barn.id]" => ".crops([barn.name(), barn.id()])",
        "doors = [{ width = 1 }, { width = 2 }]" => ".doors([DoorArgs::new().width(1), DoorArgs::new().width(2)])",
    }
}

#[test]
fn items_of_different_rust_types_need_the_list_macro() {
    assert_cases! { setter;
        r#"crops = ["a", text]"# => r#".crops(pulumi::list!["a", &text])"#,
        r#"crops = ["a", barn.name]"# => r#".crops(pulumi::list!["a", barn.name()])"#,
        "doors = [{ width = 1 }, barn.door]" => ".doors(pulumi::list![DoorArgs::new().width(1), barn.door()])",
        "crops = [words[0], table.a]" => r#".crops(pulumi::list![&words[0], &table["a"]])"#,
        "crops = []" => ".crops(pulumi::list![])",
    }
}

#[test]
fn a_map_is_the_map_macro() {
    assert_cases! { setter;
        r#"tags = { a = "b", (text) = barn.name }"# => r#".tags(pulumi::map! { "a" => "b", &text => barn.name() })"#,
    }
}

#[test]
fn an_untyped_property_is_json_if_it_is_written_out() {
    assert_cases! { setter;
        "notes = { a = [1, null, barn.name] }" => r#".notes(pulumi::json!({ "a": [1, null, barn.name()] }))"#,
        "notes = words" => ".notes(&words)",
        "notes = [barn]" => ".notes(pulumi::json!([barn]))",
    }
}

#[test]
fn a_literal_for_a_union_is_the_args_of_its_member() {
    assert_cases! { setter;
        r#"animal = { kind = "cow", milk = 1.5 }"# => ".animal(CowArgs::new().milk(1.5))",
        r#"guard = { maker = "a" }"# => r#".guard(LockArgs::new().maker("a"))"#,
        r#"limit = "true""# => ".limit(true)",
        r#"feed = ["a"]"# => r#".feed(["a"])"#,
    }
}

#[test]
fn a_list_for_a_union_of_several_lists_names_its_type() {
    assert_cases! { setter;
        "rows = [1]" => ".rows(Input::<Vec<i64>>::new([1]))",
        "rows = [{ width = 1 }]" => ".rows(Input::<Vec<Door>>::new([DoorArgs::new().width(1)]))",
    }
}

#[test]
fn a_conditional_object_is_an_input_unless_its_branches_have_one_type() {
    assert_cases! { setter;
        "door = flag ? { width = 1 } : barn.door" => "
        .door(
            if flag {
                Input::<Door>::new(DoorArgs::new().width(1))
            } else {
                Input::<Door>::new(barn.door())
            },
        )
        ",
        "door = flag ? { width = 1 } : null" => "
        .door(
            if flag {
                Some(DoorArgs::new().width(1))
            } else {
                None
            },
        )
        ",
        "door = barn.heated ? { width = 1 } : { width = 2 }" => "
        .door(
            barn.heated()
                .non_null()
                .map(|heated| {
                    if heated {
                        Input::<Door>::new(DoorArgs::new().width(1))
                    } else {
                        Input::<Door>::new(DoorArgs::new().width(2))
                    }
                }),
        )
        ",
    }
}

#[test]
fn a_secret_object_is_made_an_output_first() {
    assert_cases! { setter;
        "door = secret({ width = 1 })" => "
        .door(
            Input::<Door>::new(DoorArgs::new().width(1))
                .into_output()
                .to_secret(),
        )
        ",
    }
}

#[test]
fn a_loop_is_left_as_an_iterator_except_for_a_union() {
    assert_cases! { setter;
        "doors = [for n in numbers : { width = n }]" => ".doors(numbers.iter().map(|n| DoorArgs::new().width(*n)))",
        r#"feed = [for n in numbers : "${n}s"]"# => r#".feed(numbers.iter().map(|n| format!("{n}s")).collect::<Vec<_>>())"#,
    }
}

#[test]
fn a_plain_property_awaits_an_output() {
    assert_cases! { plain_setter;
        "barns = barn.size" => ".barns(barn.size().require_plain().await?)",
        "names = barn.crops" => ".names(barn.crops().require_plain().await?)",
    }
}

#[test]
fn a_plain_collection_is_an_array_or_a_map_and_not_a_macro() {
    assert_cases! { plain_setter;
        "extra = anything" => ".extra(anything)",
        r#"names = ["a", "b"]"# => r#".names(["a", "b"])"#,
        r#"names = ["a", barn.name]"# => r#".names([Input::<String>::new("a"), Input::<String>::new(barn.name())])"#,
        "names = []" => ".names(Vec::<String>::new())",
        "quotas = { a = 1 }" => r#".quotas(BTreeMap::from([("a", 1)]))"#,
        "extra = { a = 1 }" => r#".extra(Value::from(pulumi::serde_json::json!({ "a": 1 })))"#,
    }
}

#[test]
fn a_comment_on_a_property_goes_above_its_setter() {
    assert_cases! { setter;
        "
        # In bales.
        size = 1
        " => "
        // In bales.
        .size(1)
        ",
    }
}

#[test]
fn a_loop_of_outputs_is_given_to_an_untyped_property_as_it_is() {
    assert_cases! { setter;
        "notes = [for b in [barn] : b.name]" => ".notes([barn].iter().map(|b| b.name()))",
    }
}

#[test]
fn single_or_none_of_a_loop_gives_typed_args() {
    assert_cases! { setter;
        "door = singleOrNone([for n in numbers : { width = n }])" => "
        .door(
            pcl::single_or_none(numbers.iter().map(|n| DoorArgs::new().width(*n)))?,
        )
        ",
        "door = singleOrNone([for n in barn.sizes : { width = n }])" => "
        .door(
            barn.sizes()
                .try_map(|sizes| {
                    pcl::single_or_none(
                        sizes
                            .unwrap_or_default()
                            .iter()
                            .map(|n| DoorArgs::new().width(*n)),
                    )
                }),
        )
        ",
    }
}
