//! Examples for an SDK's docs.

use super::assert_cases;
use super::fixture::{count_left_out, example, minimal_example};

/// The lines that a reader sees, but for the imports.
fn shown(yaml: &str) -> String {
    let whole = example(yaml);
    let body = whole.lines().skip_while(|line| !line.starts_with('#'));
    let lines = Vec::from_iter(body.filter(|line| !line.starts_with("# ")));
    assert!(!lines.is_empty(), "{whole}");
    lines.join("\n")
}

#[test]
fn an_example_runs_inside_hidden_lines_and_names_every_resource() {
    assert_cases! { example;
        "resources: { barn: { type: farm:Barn } }" => r#"
        use pulumi_farm::{Barn, BarnArgs};

        # let _ = pulumi_farm::provgen_runtime::run(async |ctx| {
        let barn = Barn::new(&ctx, "barn", BarnArgs::new());
        # Ok(()) });
        "#,
    }
}

#[test]
fn what_an_example_does_not_declare_is_hidden_and_needs_no_import() {
    assert_cases! { example;
        "
        resources:
          barn: { type: farm:Barn, properties: { gates: '${old.gates}' } }
        " => r#"
        use pulumi_farm::{Barn, BarnArgs};

        # let _ = pulumi_farm::provgen_runtime::run(async |ctx| {
        # fn stand_in<T>() -> T { unimplemented!() }
        # let old_gates: std::collections::BTreeMap<String, pulumi_farm::types::Door> = stand_in();
        let barn = Barn::new(&ctx, "barn", BarnArgs::new().gates(&old_gates));
        # Ok(()) });
        "#,
    }
}

#[test]
fn an_example_does_not_follow_yaml() {
    assert_cases! { shown;
        "
        config: { size: 1 }
        resources: { barn: { type: farm:Barn, properties: { name: '${size}' } } }
        " => r#"
        let size = ctx.config().get::<i64>("size")?.unwrap_or(1);
        let barn = Barn::new(&ctx, "barn", BarnArgs::new().name(size.to_string()));
        "#,
        "variables: { policy: { fn::toJSON: [a&b] } }" => r#"let policy = pulumi::json!(["a&b"]).to_json_string();"#,
    }
}

#[test]
fn an_example_does_not_guard_against_the_nulls_of_a_provider() {
    assert_cases! { shown;
        "
        resources: { barn: { type: farm:Barn } }
        variables: { parts: { fn::split: ['-', '${barn.name}'] } }
        " => r#"
        let barn = Barn::new(&ctx, "barn", BarnArgs::new());

        let parts = barn
            .name()
            .map(|name| name.split("-").map(str::to_owned).collect::<Vec<_>>());
        "#,
    }
}

#[test]
fn an_examples_strings_stay_on_one_line() {
    assert_cases! { shown;
        r#"variables: { script: "a\n# b" }"# => r#"let script = "a\n# b";"#,
    }
}

#[test]
fn a_faulty_example_is_left_out_but_not_one_with_a_warning() {
    assert_cases! { example;
        "resources: { a: {} }" => "at a: a resource needs a `type`",
        "resources: { a: { type: farm:Bran } }" => "at farm:Bran: unknown resource `farm:Bran`; did you mean `farm:Barn`?",
        "resources: { shed: { type: farm:Shed } }" => r#"
        use pulumi_farm::{Shed, ShedArgs};

        # let _ = pulumi_farm::provgen_runtime::run(async |ctx| {
        let shed = Shed::new(&ctx, "shed", ShedArgs::new());
        # Ok(()) });
        "#,
    }
}

#[test]
fn an_example_that_needs_what_the_sdk_does_not_depend_on_is_left_out() {
    assert_cases! { example;
        "resources: { a: { type: market:Barn } }" => "needs the package `market`",
        "resources: { a: { type: farm:Cart, properties: { coin: {} } } }" => "needs the crate `pulumi_market`",
    }
}

#[test]
fn an_example_that_needs_a_higher_recursion_limit_is_left_out() {
    let long = format!("outputs: {{ a: [{}] }}", "-1, ".repeat(100));
    assert_eq!(example(&long), "needs a higher recursion limit");
}

#[test]
fn a_minimal_example_is_printed_like_any_other() {
    assert_cases! { minimal_example;
        "farm:getWeather" => r#"
        use pulumi_farm::{GetWeatherArgs, get_weather};

        # let _ = pulumi_farm::provgen_runtime::run(async |ctx| {
        let example = get_weather(&ctx, GetWeatherArgs::new().city("example"));
        # Ok(()) });
        "#,
    }
}

#[test]
fn a_hidden_variable_names_its_type_by_its_whole_path() {
    let hidden = |property: &str| {
        let whole = example(&format!(
            "resources: {{ a: {{ type: farm:Barn, properties: {{ {property}: '${{b}}' }} }} }}"
        ));
        let line = whole.lines().find(|line| line.starts_with("# let b"));
        line.unwrap().to_owned()
    };
    assert_cases! { hidden;
        "notes" => "# let b: pulumi_farm::provgen_runtime::Value = stand_in();",
        "color" => "# let b: pulumi_farm::types::Color = stand_in();",
        "limit" => "# let b: pulumi_farm::types::BarnLimit = stand_in();",
    }
}

#[test]
fn the_examples_that_are_left_out_are_counted() {
    assert_eq!(
        count_left_out(&["outputs: { a: 1 }", "resources: { a: {} }"]),
        1
    );
}

#[test]
fn a_call_of_std_becomes_rust_or_else_a_stand_in() {
    let barn = |name: &str| {
        shown(&format!(
            "resources: {{ b: {{ type: farm:Barn, properties: {{ name: {name} }} }} }}"
        ))
    };
    let call = |name: &str, inputs: &str| {
        format!(
            "{{ fn::invoke: {{ function: 'std:{name}', arguments: {inputs}, return: result }} }}"
        )
    };
    for (name, inputs, expected) in [
        ("file", "{ input: key.pem }", r#"read_to_string("key.pem")"#),
        (
            "format",
            "{ input: '%s-%d', args: ['${c}', 1] }",
            r#"format!("{c}-1")"#,
        ),
        ("bcrypt", "{ input: c }", ".name(&bcrypt_result)"),
        (
            "bcrypt",
            "{ input: c }",
            "// This value is the result of `std:bcrypt`.",
        ),
        // No built-in function takes this.
        (
            "split",
            "{ separator: [], text: c }",
            ".name(&split_result)",
        ),
    ] {
        let shown = barn(&call(name, inputs));
        assert!(shown.contains(expected), "{shown}");
    }
}

#[test]
fn a_variable_that_holds_a_result_of_std_holds_its_value() {
    assert_cases! { shown;
        "
        variables: { parts: { fn::std:split: { separator: ',', text: 'a,b' } } }
        outputs: { first: '${parts.result[0]}' }
        " => r#"
        let parts = "a,b".split(",").map(str::to_owned).collect::<Vec<_>>();
        ctx.export("first", &parts[0]);
        "#,
    }
}
