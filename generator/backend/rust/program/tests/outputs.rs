//! Parts of outputs, and what is computed from them.

use super::assert_cases;
use super::fixture::{statements, value};

#[test]
fn a_property_of_a_resource_is_its_getter() {
    assert_cases! { value;
        "barn.backDoor" => "barn.back_door()",
        "barn.urn" => "barn.urn()",
    }
}

#[test]
fn a_path_of_fields_is_one_step_up_to_each_optional_object() {
    assert_cases! { value;
        "barn.door.lock" => "barn.door().field(|it| &it.lock)",
        r#"invoke("farm:getWeather", { city = "a" }).door.width"# => r#"get_weather(&ctx, GetWeatherArgs::new().city("a")).field(|it| &it.door.width)"#,
        "barn.backDoor.width" => "barn.back_door().optional_field(|it| &it.width)",
        "barn.door.lock.pins" => "
        barn
            .door()
            .field(|it| &it.lock)
            .optional_field(|it| &it.pins)
            .flatten()
        ",
    }
}

#[test]
fn a_part_of_a_reply_is_an_item_or_an_entry() {
    assert_cases! { value;
        "barn.crops[0]" => "barn.crops().item(0)",
        "barn.doors[count].width" => "barn.doors().item(count as usize).field(|it| &it.width)",
        "barn.tags.a" => r#"barn.tags().entry("a").required()"#,
    }
}

#[test]
fn text_with_an_output_in_it_uses_the_runtimes_format_macro() {
    assert_cases! { value;
        r#""${text}: ${barn.name}""# => r#"pulumi::format!("{text}: {}", barn.name())"#,
        r#""${barn.nickname}!""# => r#"pulumi::format!("{}!", barn.nickname().required())"#,
    }
}

#[test]
fn a_scalar_of_a_provider_is_checked_for_null_before_it_is_computed_with() {
    assert_cases! { value;
        "barn.size + 1" => "barn.size().non_null().map(|size| size + 1)",
        "length(barn.crops)" => "barn.crops().map(|crops| crops.len() as i64)",
        "secret(1) + 1" => "Output::secret(1_i64).map(|value| value + 1)",
    }
}

#[test]
fn several_outputs_are_zipped_into_one_closure() {
    assert_cases! { value;
        "secret(1) + secret(2) * secret(3)" => "
        Output::secret(1_i64)
            .zip(&Output::secret(2_i64))
            .zip(&Output::secret(3_i64))
            .map(|((value, value_2), value_3)| value + value_2 * value_3)
        ",
    }
}

#[test]
fn an_output_that_is_used_twice_is_waited_for_once() {
    assert_cases! { value;
        "barn.size * barn.size" => "barn.size().non_null().map(|size| size * size)",
    }
}

#[test]
fn a_closure_that_can_fail_is_try_map() {
    assert_cases! { value;
        r#"readFile(secret("a"))"# => r#"
        Output::secret("a".to_owned()).try_map(|value| {
            Ok(std::fs::read_to_string(value)?)
        })
        "#,
        "barn.notes.a + 1" => r#"
        barn
            .notes()
            .try_map(|notes| Ok(notes["a"].cast::<f64>()? + 1.0))
        "#,
    }
}

#[test]
fn a_closure_that_gives_an_output_is_flattened() {
    assert_cases! { value;
        "secret(true) ? barn.name : barn.id" => "
        Output::secret(true).flat_map(move |value| {
            if value { barn.name() } else { barn.id() }
        })
        ",
        r#"secret("true") ? barn.name : barn.id"# => r#"
        Output::secret("true".to_owned())
            .try_map(move |value| {
                Ok(
                    if value.parse::<bool>()? {
                        barn.name()
                    } else {
                        barn.id()
                    },
                )
            })
            .flat_map(|it| it)
        "#,
        "barn.neighbor.size" => "
        barn
            .neighbor()
            .required()
            .flat_map(|neighbor| neighbor.size())
        ",
    }
}

#[test]
fn a_closure_that_only_calls_a_function_is_that_function() {
    assert_cases! { value;
        r#"fileAsset(secret("a"))"# => r#"Output::secret("a".to_owned()).map(Asset::file)"#,
    }
}

#[test]
fn a_closure_gets_its_own_copy_of_what_it_captures() {
    assert_cases! { value;
        "secret(1) + count" => "Output::secret(1_i64).map(move |value| value + count)",
        "[words[secret(0)], words[0]]" => "
        pulumi::json!([
            Output::secret(0_i64).map({
                let words = words.clone();
                move |value| words[value as usize].clone()
            }),
            words[0],
        ])
        ",
        "words[secret(0)]" => "
        Output::secret(0_i64).map(move |value| words[value as usize].clone())
        ",
        r#"secret(true) ? stack() : "a""# => r#"
        Output::secret(true).map({
            let ctx = ctx.clone();
            move |value| {
                if value {
                    ctx.stack().to_owned()
                } else {
                    "a".to_owned()
                }
            }
        })
        "#,
    }
}

#[test]
fn a_parameter_is_not_named_as_a_variable_that_its_closure_uses() {
    assert_cases! { statements;
        "
        size = count
        a = barn.size + size
        " => "
        let size = count;
        let _a = barn.size().non_null().map(move |size_2| size_2 + size);
        ",
    }
}

#[test]
fn an_optional_output_is_required_unless_its_closure_might_not_need_it() {
    assert_cases! { value;
        "barn.area * 2" => "barn.area().required().map(|area| area * 2.0)",
        "flag && barn.area > 1" => r#"
        barn
            .area()
            .try_map(move |area| {
                Ok(flag && area.ok_or_else(|| Error::new("`area` is absent"))? > 1.0)
            })
        "#,
        "barn.area == null ? 0 : barn.area * 2" => "
        barn
            .area()
            .map(|area| {
                if let Some(area) = area {
                    area * 2.0
                } else {
                    0.0
                }
            })
        ",
    }
}

#[test]
fn a_plain_branch_beside_an_output_is_made_known() {
    assert_cases! { value;
        r#"flag ? barn.name : "a""# => r#"
        if flag {
            barn.name()
        } else {
            Output::known("a".to_owned())
        }
        "#,
        "try(maybeText, barn.name)" => "
        maybe_text.map(Output::known).unwrap_or_else(|| barn.name())
        ",
    }
}

#[test]
fn a_list_of_outputs_becomes_one_with_all_and_any_other_input_with_into_output() {
    assert_cases! { value;
        "secret([barn.name, barn.id])" => "Output::all([barn.name(), barn.id()]).to_secret()",
        "secret([for b in [barn] : b.name])" => "Output::all([barn].iter().map(|b| b.name())).to_secret()",
        r#"secret([barn.name, "a"])"# => r#"
        Input::<Vec<String>>::new(pulumi::list![barn.name(), "a"])
            .into_output()
            .to_secret()
        "#,
    }
}

#[test]
fn an_object_of_a_reply_is_revealed_when_it_loses_its_type() {
    assert_cases! { value;
        "length(barn.door)" => "
        barn
            .door()
            .try_map(|door| Ok(pcl::length(&Value::of(door).reveal())? as i64))
        ",
    }
}

#[test]
fn recover_takes_a_closure_of_the_error() {
    assert_cases! { value;
        "recover(barn.name, error)" => "barn.name().recover(|error| error.to_string())",
        r#"recover(barn.name, "a")"# => r#"barn.name().recover(|_| "a".to_owned())"#,
        r#"recover(barn.name, readFile("a"))"# => r#"pcl::recover(&barn.name(), |_| Ok(Output::known(std::fs::read_to_string("a")?)))"#,
    }
}

#[test]
fn a_field_of_an_object_at_hand_is_a_field_of_its_struct() {
    assert_cases! { value;
        "barn.doors[*].width" => "
        barn
            .doors()
            .map(|doors| doors.iter().map(|item| item.width).collect::<Vec<_>>())
        ",
        "barn.doors[*].lock.maker" => "
        barn
            .doors()
            .map(|doors| {
                doors
                    .iter()
                    .map(|item| item.lock.as_ref().map(|it| it.maker.clone()))
                    .collect::<Vec<_>>()
            })
        ",
    }
}

#[test]
fn a_parameter_is_named_after_its_output() {
    assert_cases! { value;
        "length(barn.id)" => "barn.id().map(|id| id.graphemes(true).count() as i64)",
    }
}

#[test]
fn a_parameter_that_a_loop_reads_is_not_moved() {
    assert_cases! { value;
        r#"{ for n in numbers : secret("a") => n }"# => r#"
        Output::secret("a".to_owned()).try_map(move |value| {
            pcl::unique_keys(numbers.iter().map(|n| (value.clone(), *n)))
        })
        "#,
    }
}

#[test]
fn a_closure_that_ends_in_a_result_of_the_runtime_returns_it_as_it_is() {
    assert_cases! { value;
        "secret(anything).a && true" => r#"Output::secret(anything).try_map(|value| value["a"].cast::<bool>())"#,
    }
}

#[test]
fn a_computed_optional_value_is_required_after_its_closure() {
    assert_cases! { value;
        "\"${barn.heated ? text : null}!\"" => r#"
        pulumi::format!(
            "{}!",
            barn.heated()
                .non_null()
                .map(move |heated| if heated { Some(text) } else { None })
                .required()
        )
        "#,
    }
}
