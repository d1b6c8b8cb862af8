//! What a project in YAML is printed as, so that it sends what the YAML runtime did.

use super::assert_cases;
use super::fixture::{main_file, yaml, yaml_setter, yaml_statements, yaml_value};

/// The statement for a setting `a`.
fn setting(setting: &str) -> String {
    let file = main_file(yaml(&format!("config: {{ a: {setting} }}")));
    let (_, rest) = file.split_once("ctx.follow_yaml();").unwrap();
    rest.split_once("Ok(())")
        .unwrap()
        .0
        .trim()
        .replace("\n        ", "\n")
}

#[test]
fn the_program_starts_by_following_yaml() {
    assert_cases! { |source| main_file(yaml(source));
        "resources: {}" => "
        use std::process::ExitCode;

        use provgen_runtime as pulumi;

        fn main() -> ExitCode {
            pulumi::run(async |ctx| {
                // Sends what Pulumi YAML sent, so that its stacks see no change.
                ctx.follow_yaml();

                Ok(())
            })
        }
        ",
    }
}

#[test]
fn a_setting_is_an_output_that_is_secret_if_the_stack_says_so() {
    assert_cases! { setting;
        "{ type: string }" => r#"let _a = ctx.config().require_output::<String>("a")?;"#,
        "1" => r#"
        let _a = ctx
            .config()
            .get_output::<i64>("a")?
            .unwrap_or_else(|| Output::known(1_i64));
        "#,
    }
}

#[test]
fn a_value_of_the_right_type_is_given_as_in_pcl() {
    assert_cases! { yaml_setter;
        "area: 1" => ".area(1.0)",
        "color: red" => ".color(Color::Red)",
        "name: ${text}" => ".name(&text)",
        "notes: 1" => ".notes(1)",
    }
}

#[test]
fn a_value_of_another_type_is_sent_as_it_is() {
    assert_cases! { yaml_setter;
        "name: 1" => ".name(yaml::as_is(1))",
        "size: '1'" => r#".size(yaml::as_is("1"))"#,
        "floors: '2'" => r#".floors(yaml::as_is("2"))"#,
        "name: ${count}" => ".name(yaml::as_is(&count))",
        "name: ${barn}" => ".name(barn.id())",
        "door: { width: '${barn.backDoor.width}' }" => "
        .door(
            DoorArgs::new().width(yaml::as_is(barn.back_door().optional_field(|it| &it.width))),
        )
        ",
    }
}

#[test]
fn only_the_constants_of_a_resource_itself_are_left_to_the_sdk() {
    assert_cases! { yaml_setter;
        "model: v2" => "",
        "animal: { kind: hen }" => r#".animal(HenArgs::new().kind("hen"))"#,
    }
}

#[test]
fn a_secret_is_sent_with_the_type_that_it_has() {
    assert_cases! { yaml_setter;
        "name: { fn::secret: a }" => r#".name(Output::secret("a".to_owned()))"#,
        "name: { fn::secret: 1 }" => ".name(Output::secret(Input::<String>::new(yaml::as_is(1))))",
        "crops: { fn::secret: [a] }" => r#".crops(Output::secret(Input::<Vec<String>>::new(["a"])))"#,
    }
}

#[test]
fn a_plain_property_is_sent_an_output_without_waiting() {
    assert_cases! { yaml_statements;
        "
        resources:
          a: { type: farm:Estate, properties: { barns: '${count}' } }
        " => r#"Estate::new(&ctx, "a", EstateArgs::new().barns(yaml::as_is(&count)));"#,
    }
}

#[test]
fn properties_in_a_variable_with_an_output_are_read_from_the_whole() {
    assert_cases! { yaml_statements;
        "
        variables:
          a: { name: '${text}' }
        resources:
          b: { type: farm:Barn, properties: '${a}' }
        " => r#"
        let a = Input::<BTreeMap<String, String>>::new(pulumi::map! { "name" => &text }).into_output();

        Barn::new(
            &ctx,
            "b",
            BarnArgs::new().name(yaml::as_is(a.entry("name"))),
        );
        "#,
    }
}

#[test]
fn a_number_in_text_is_left_to_the_runtime_unless_it_surely_has_no_exponent() {
    let in_text = |number: &str| {
        let printed = yaml_statements(&format!("variables:\n  a: {number}\n  b: ${{a}}s"));
        printed.lines().last().unwrap().to_owned()
    };
    assert_cases! { in_text;
        "0" => r#"let _b = format!("{a}s");"#,
        "999999" => r#"let _b = format!("{a}s");"#,
        "1000000" => r#"let _b = pulumi::format!("{}s", Output::known(a).cast::<String>());"#,
        "0.00001" => r#"let _b = pulumi::format!("{}s", Output::known(a).cast::<String>());"#,
        "${count}" => r#"let _b = pulumi::format!("{}s", a.cast::<String>());"#,
    }
}

#[test]
fn json_is_escaped_as_in_yaml_unless_nothing_in_it_could_differ() {
    assert_cases! { yaml_value;
        "{ fn::toJSON: [1, a] }" => r#"pulumi::json!([1, "a"]).to_json_string()"#,
        "{ fn::toJSON: [a&b] }" => r#"pulumi::json!(["a&b"]).to_escaped_json_string()"#,
        "{ fn::toJSON: [1.5] }" => "pulumi::json!([1.5]).to_escaped_json_string()",
        "{ fn::toJSON: ['${text}'] }" => "pulumi::json!([text]).to_escaped_json_string()",
    }
}

#[test]
fn a_list_of_a_provider_is_checked_for_null_items_before_it_is_joined() {
    assert_cases! { yaml_value;
        "{ fn::join: ['-', '${barn.crops}'] }" => r#"barn.crops().non_null().map(|crops| crops.join("-"))"#,
    }
}

#[test]
fn a_part_of_a_setting_is_taken_without_a_closure() {
    assert_cases! { yaml_value;
        "${words[0]}" => "words.item(0)",
    }
}

#[test]
fn a_value_is_marked_as_is_only_once() {
    assert_cases! { yaml_statements;
        "resources: { a: { type: farm:Estate, properties: { barns: '${text}' } } }" => r#"Estate::new(&ctx, "a", EstateArgs::new().barns(yaml::as_is(&text)));"#,
    }
}
