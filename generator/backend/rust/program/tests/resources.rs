//! Resources, ranges of them, and calls of a schema's functions.

use super::assert_cases;
use super::fixture::{statements, value};

/// A barn `a` with this range and a name, and the statements in `after`.
fn ranged(name: &str, after: &str) -> impl Fn(&str) -> String {
    move |range| {
        let body = format!("options {{ range = {range} }}\nname = {name}");
        statements(&format!("resource a \"farm:Barn\" {{\n{body}\n}}\n{after}"))
    }
}

#[test]
fn a_resource_has_a_variable_only_if_something_uses_it() {
    assert_cases! { statements;
        r#"resource a "farm:Barn" { __logicalName = "old barn" }"# => r#"Barn::new(&ctx, "old barn", BarnArgs::new());"#,
        r#"
        resource a "farm:Barn" {}
        b = a.id
        "# => r#"
        let a = Barn::new(&ctx, "a", BarnArgs::new());
        let _b = a.id();
        "#,
    }
}

#[test]
fn options_choose_the_constructor_that_takes_them() {
    assert_cases! { statements;
        r#"
        resource a "farm:Barn" {
          options { protect = true }
        }
        "# => r#"
        Barn::with_options(
            &ctx,
            "a",
            BarnArgs::new(),
            ResourceOptions::new().protect(true),
        );
        "#,
    }
}

#[test]
fn a_read_takes_a_state_and_options_only_if_it_has_either() {
    assert_cases! { statements;
        r#"read a "farm:Barn" { id = barn.id }"# => r#"Barn::get(&ctx, "a", barn.id());"#,
        r#"
        read a "farm:Barn" {
          id = "b"
          name = "c"
        }
        "# => r#"
        Barn::get_with_options(
            &ctx,
            "a",
            "b",
            BarnState::new().name("c"),
            ResourceOptions::new(),
        );
        "#,
    }
}

#[test]
fn a_test_of_existence_takes_a_state_and_options_only_if_it_has_either() {
    assert_cases! { value;
        r#"resourceExists("farm:Barn", text)"# => "Barn::exists(&ctx, &text)",
        r#"resourceExists("farm:Barn", text, {}, { parent = barn })"# => "
        Barn::exists_with_options(
            &ctx,
            &text,
            BarnState::new(),
            ResourceOptions::new().parent(&barn),
        )
        ",
    }
}

#[test]
fn a_stack_reference_names_its_stack_only_if_that_differs_from_its_own_name() {
    assert_cases! { statements;
        r#"resource a "pulumi:pulumi:StackReference" {}"# => r#"StackReference::new(&ctx, "a");"#,
        r#"resource a "pulumi:pulumi:StackReference" { name = "b" }"# => r#"StackReference::with_options(&ctx, "a", "b", ResourceOptions::new());"#,
    }
}

#[test]
fn an_output_of_another_stack_is_read_as_the_type_that_is_wanted() {
    let beside_stack = |value: &str| {
        let printed = statements(&format!(
            "resource a \"pulumi:StackReference\" {{}}\n{value}"
        ));
        printed.split_once('\n').unwrap().1.trim().to_owned()
    };
    assert_cases! { beside_stack;
        "b = a.outputs.c" => r#"let _b = a.output("c");"#,
        "b = !getOutput(a, text)" => "let _b = a.require::<bool>(&text).non_null().map(|value| !value);",
        r#"resource b "farm:Barn" { size = a.outputs.c }"# => r#"Barn::new(&ctx, "b", BarnArgs::new().size(a.get::<i64>("c")));"#,
        "b = a.name" => r#"let _b = pulumi::Resource::handle(&a).untyped_output("name");"#,
        "b = a.urn" => "let _b = pulumi::Resource::handle(&a).urn();",
    }
}

#[test]
fn a_stash_and_a_group_are_untyped_resources() {
    assert_cases! { statements;
        r#"
        resource a "pulumi:index:Stash" { input = 1 }
        b = a.output
        "# => r#"
        let a = CustomResource::new(
            &ctx,
            "pulumi:index:Stash",
            "a",
            pulumi::json!({ "input": 1 }),
        );

        let _b = a.output("output");
        "#,
        r#"component a { token = "b:c:D" }"# => r#"Component::new(&ctx, "b:c:D", "a");"#,
        r#"
        component a {
          token = "b:c:D"
          e = 1
        }
        "# => r#"
        Component::with_inputs(
            &ctx,
            "b:c:D",
            "a",
            pulumi::json!({ "e": 1 }),
            ResourceOptions::new(),
        );
        "#,
    }
}

#[test]
fn a_range_is_a_loop_that_adds_its_key_to_each_name() {
    assert_cases! { ranged("null", "");
        "2" => r#"
        for index in 0..2_i64 {
            Barn::new(&ctx, format!("a-{index}"), BarnArgs::new());
        }
        "#,
        "words" => r#"
        for (index, _) in words.iter().enumerate() {
            Barn::new(&ctx, format!("a-{index}"), BarnArgs::new());
        }
        "#,
        "table" => r#"
        for key in table.keys() {
            Barn::new(&ctx, format!("a-{key}"), BarnArgs::new());
        }
        "#,
    }
}

#[test]
fn a_loop_has_the_items_if_its_resource_reads_them() {
    assert_cases! { ranged("range.value", "");
        "words" => r#"
        for (index, value) in words.iter().enumerate() {
            Barn::new(&ctx, format!("a-{index}"), BarnArgs::new().name(value));
        }
        "#,
        "table" => r#"
        for (key, value) in &table {
            Barn::new(&ctx, format!("a-{key}"), BarnArgs::new().name(value));
        }
        "#,
    }
}

#[test]
fn a_flag_is_an_if_and_adds_nothing_to_the_name() {
    assert_cases! { ranged("null", "");
        "flag" => r#"
        if flag {
            Barn::new(&ctx, "a", BarnArgs::new());
        }
        "#,
    }
}

#[test]
fn resources_that_are_used_are_collected() {
    assert_cases! { ranged("null", "b = a");
        "count" => r#"
        let mut a = Vec::new();
        for index in 0..count {
            a.push(Barn::new(&ctx, format!("a-{index}"), BarnArgs::new()));
        }

        let _b = a;
        "#,
        "table" => r#"
        let mut a = BTreeMap::new();
        for key in table.keys() {
            a.insert(
                key.clone(),
                Barn::new(&ctx, format!("a-{key}"), BarnArgs::new()),
            );
        }

        let _b = a;
        "#,
        "flag" => r#"
        let a = if flag {
            Some(Barn::new(&ctx, "a", BarnArgs::new()))
        } else {
            None
        };

        let _b = a;
        "#,
    }
}

#[test]
fn a_preview_skips_a_range_that_it_does_not_know_if_nothing_uses_the_resources() {
    assert_cases! { ranged("null", "");
        "barn.size" => r#"
        if let Some(count_2) = barn.size().plain().await? {
            for index in 0..count_2 {
                Barn::new(&ctx, format!("a-{index}"), BarnArgs::new());
            }
        }
        "#,
    }
}

#[test]
fn a_range_whose_resources_are_used_must_be_known() {
    assert_cases! { ranged("null", "b = a");
        "barn.size" => r#"
        let a_count = barn.size().require_plain().await?;
        let mut a = Vec::new();
        for index in 0..a_count {
            a.push(Barn::new(&ctx, format!("a-{index}"), BarnArgs::new()));
        }

        let _b = a;
        "#,
    }
}

#[test]
fn a_function_takes_its_args_and_options_only_if_it_has_them() {
    assert_cases! { value;
        r#"invoke("farm:getWeather", { city = text })"# => "get_weather(&ctx, GetWeatherArgs::new().city(&text))",
        r#"invoke("farm:ping", {})"# => "ping(&ctx);",
        r#"invoke("farm:ping", {}, { parent = barn })"# => "ping_with_options(&ctx, InvokeOptions::new().parent(&barn));",
    }
}

#[test]
fn a_positional_function_gets_none_for_what_is_left_out() {
    assert_cases! { value;
        r#"invoke("farm:greet", text, 2)"# => "greet(&ctx, &text, 2)",
        r#"invoke("farm:greet", text)"# => "greet(&ctx, &text, None::<i64>)",
    }
}

#[test]
fn a_method_is_called_on_its_resource() {
    assert_cases! { value;
        r#"call(barn, "ring", { times = 2 })"# => "barn.ring(BarnRingArgs::new().times(2))",
    }
}

#[test]
fn an_untyped_range_is_held_in_a_list_unless_its_keys_are_read() {
    assert_cases! { |after| ranged("text", after)("anything");
        "b = a[0].id" => r#"
        let mut a = Vec::new();
        for (suffix, _, _) in pcl::range(&anything)? {
            a.push(Barn::new(&ctx, format!("a{suffix}"), BarnArgs::new().name(&text)));
        }

        let _b = a[0].id();
        "#,
        "b = a[text].id" => r#"
        let mut a = BTreeMap::new();
        for (suffix, key, _) in pcl::range(&anything)? {
            a.insert(
                key.cast::<String>()?,
                Barn::new(&ctx, format!("a{suffix}"), BarnArgs::new().name(&text)),
            );
        }

        let _b = a[&text].id();
        "#,
        "b = [for key, barn in a : key]" => r#"
        let mut a = BTreeMap::new();
        for key in anything
            .cast::<Option<BTreeMap<String, Value>>>()?
            .unwrap_or_default()
            .keys() {
            a.insert(
                key.clone(),
                Barn::new(&ctx, format!("a-{key}"), BarnArgs::new().name(&text)),
            );
        }

        let _b = a.keys().cloned().collect::<Vec<_>>();
        "#,
    }
}

#[test]
fn an_instance_of_a_crd_is_a_custom_resource_with_its_kind_filled_in() {
    assert_cases! { statements;
        r#"resource a "kubernetes:farm.example/v1:Rota" { spec = text }"# => r#"
        CustomResource::new(
            &ctx,
            "kubernetes:farm.example/v1:Rota",
            "a",
            pulumi::json!({
                "apiVersion": "farm.example/v1",
                "kind": "Rota",
                "spec": text,
            }),
        );
        "#,
    }
}
