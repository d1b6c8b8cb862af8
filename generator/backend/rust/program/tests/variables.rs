//! Variables, settings and exports.

use super::assert_cases;
use super::fixture::statements;

#[test]
fn a_name_is_in_snake_case_and_clear_of_keywords_and_of_the_names_that_the_code_needs() {
    assert_cases! { statements;
        "
        hayBales = true
        type = hayBales
        ctx = type
        foo = ctx
        " => "
        let hay_bales = true;
        let type_ = hay_bales;
        let ctx_ = type_;
        let _foo_ = ctx_;
        ",
        "_9 = true" => "let _value_9 = true;",
    }
}

#[test]
fn a_name_that_is_taken_gets_a_number() {
    assert_cases! { statements;
        "
        hayBales = true
        hay_bales = hayBales
        a = hay_bales
        " => "
        let hay_bales = true;
        let hay_bales_2 = hay_bales;
        let _a = hay_bales_2;
        ",
    }
}

#[test]
fn a_value_is_cloned_only_if_it_is_used_again() {
    assert_cases! { statements;
        "
        a = text
        b = count
        c = text
        " => "
        let _a = text.clone();
        let _b = count;
        let _c = text;
        ",
        "a = [text, text]" => "let _a = pulumi::json!([text, text]);",
        "a = [for n in range(2) : text]" => "let _a = (0..2_i64).map(|_| text.clone()).collect::<Vec<_>>();",
        "a = barn.id == text" => "let _a = barn.id().map(move |id| id == text);",
    }
}

#[test]
fn a_literal_stays_borrowed_until_something_owns_it() {
    assert_cases! { statements;
        r#"
        a = "hay"
        b = [a][0]
        "# => r#"
        let a = "hay";
        let _b = [a.to_owned()][0].clone();
        "#,
        r#"
        a = ["hay"]
        b = a
        "# => r#"
        let a = ["hay"];
        let _b = a.map(str::to_owned).to_vec();
        "#,
        "
        a = [1]
        b = a
        " => "
        let a = [1_i64];
        let _b = a.to_vec();
        ",
    }
}

#[test]
fn a_flat_map_owns_its_strings_only_if_it_is_computed_with() {
    assert_cases! { statements;
        r#"
        a = { b = "c" }
        output d { value = a }
        "# => r#"
        let a = BTreeMap::from([("b", "c")]);
        ctx.export("d", &a);
        "#,
        r#"
        a = { b = "c" }
        d = a[text]
        "# => r#"
        let a = BTreeMap::from([("b".to_owned(), "c".to_owned())]);
        let _d = a[&text].clone();
        "#,
    }
}

#[test]
fn a_collection_that_is_only_sent_is_json() {
    assert_cases! { statements;
        "
        a = { b = [1], c = text }
        d = toJSON(a)
        " => r#"
        let a = pulumi::json!({ "b": [1], "c": text });
        let _d = a.to_json_string();
        "#,
    }
}

#[test]
fn an_input_names_its_type() {
    assert_cases! { statements;
        "
        a = [barn.name, barn.id]
        b = length(a)
        " => "
        let a: Input<Vec<String>> = Input::new([barn.name(), barn.id()]);
        let _b = a.into_output().map(|a| a.len() as i64);
        ",
        "
        a = { b = barn.name }
        c = length(a)
        " => r#"
        let a: Input<BTreeMap<String, String>> = pulumi::map! { "b" => barn.name() };
        let _c = a.into_output().map(|a| a.len() as i64);
        "#,
    }
}

#[test]
fn an_input_of_a_collection_is_made_untyped_where_any_value_is_taken() {
    assert_cases! { statements;
        "
        a = [for b in [barn] : [b.name]]
        output c { value = a }
        d = toJSON(a)
        " => r#"
        let a: Input<Vec<Vec<String>>> = Input::new(
            [barn].iter().map(|b| Input::<Vec<String>>::new([b.name()])),
        );

        ctx.export("c", a.clone().untyped());
        let _d = a.to_json_string();
        "#,
    }
}

#[test]
fn a_variable_that_is_inlined_at_every_use_is_not_declared() {
    assert_cases! { statements;
        r#"
        # The front.
        a = { width = 1 }
        resource b "farm:Barn" { door = a }
        "# => r#"
        // The front.
        Barn::new(&ctx, "b", BarnArgs::new().door(DoorArgs::new().width(1)));
        "#,
        r#"
        a = { width = 1 }
        resource b "farm:Barn" { door = a }
        output c { value = a }
        "# => r#"
        let a = BTreeMap::from([("width", 1_i64)]);
        Barn::new(&ctx, "b", BarnArgs::new().door(DoorArgs::new().width(1)));
        ctx.export("c", &a);
        "#,
    }
}

#[test]
fn a_setting_is_required_unless_it_has_a_default_or_may_be_null() {
    assert_cases! { statements;
        "config a int {}" => r#"let _a = config.require::<i64>("a")?;"#,
        "config a int { nullable = true }" => r#"let _a = config.get::<i64>("a")?;"#,
        "config a { default = 1 }" => r#"let _a = config.get::<i64>("a")?.unwrap_or(1);"#,
        "config a { nullable = true }" => r#"let _a = config.get::<Value>("a")?.unwrap_or_default();"#,
        "config a { default = barn.size }" => r#"
        let _a = config
            .get::<i64>("a")?
            .map(Output::known)
            .unwrap_or_else(|| barn.size());
        "#,
    }
}

#[test]
fn a_secret_setting_has_a_secret_default() {
    assert_cases! { statements;
        "config a int { secret = true }" => r#"let _a = config.require_secret::<i64>("a")?;"#,
        "
        config a {
          secret = true
          default = 1
        }
        " => r#"
        let _a = config
            .get_secret::<i64>("a")?
            .unwrap_or_else(|| Output::secret(1_i64));
        "#,
    }
}

#[test]
fn a_setting_is_read_by_its_logical_name_from_its_namespace() {
    assert_cases! { statements;
        r#"config a string { __logicalName = "farm:region" }"# => r#"let _a = Config::new(&ctx, "farm").require::<String>("region")?;"#,
    }
}

#[test]
fn an_export_has_its_logical_name_and_takes_an_input() {
    assert_cases! { statements;
        r#"
        output a {
          __logicalName = "a b"
          value = text
        }
        "# => r#"ctx.export("a b", &text);"#,
        "output a { value = [1, barn.name] }" => r#"ctx.export("a", pulumi::json!([1, barn.name()]));"#,
    }
}

#[test]
fn a_required_version_is_awaited() {
    assert_cases! { statements;
        r#"pulumi { requiredVersionRange = ">=3" }"# => r#"ctx.require_pulumi_version(">=3").await?;"#,
    }
}

#[test]
fn the_result_of_a_function_has_its_struct_in_a_type() {
    assert_cases! { statements;
        "a = [invoke(\"farm:getWeather\", { city = text })]\nb = length(a)" => "
        let a: Input<Vec<GetWeatherResult>> = pulumi::list![
            get_weather(&ctx, GetWeatherArgs::new().city(&text)),
        ];

        let _b = a.into_output().map(|a| a.len() as i64);
        ",
    }
}

#[test]
fn lists_inside_a_list_need_the_list_macro() {
    assert_cases! { statements;
        "a = [[barn.name], [barn.id, barn.urn]]\nb = length(a)" => "
        let a: Input<Vec<Vec<String>>> = pulumi::list![[barn.name()], [barn.id(), barn.urn()]];
        let _b = a.into_output().map(|a| a.len() as i64);
        ",
    }
}
