//! A component's own file, and its use.

use super::assert_cases;
use super::fixture::{pcl, print, statements};
use crate::program::tests::cases::unindent;

/// A program with one instance of a component that has this source.
fn with_pen(source: &str) -> String {
    format!("component a \"./pen\" {{}}\n>>> pen/main.pp\n{source}")
}

/// The file of a component with this source, without its imports.
fn component(source: &str) -> String {
    let mut program = pcl(&with_pen(source)).unwrap();
    // Without its instance, the component may have required inputs.
    program.modules[1].declarations.clear();
    let file = &print(Ok(program)).files["pen.rs"];
    file.split_once("\n\n").unwrap().1.trim_end().to_owned()
}

/// The lines of a component's file from the one that has `first` to the next blank one.
fn paragraph(first: &str) -> impl Fn(&str) -> String {
    move |source| {
        let file = component(source);
        let lines = file.lines().skip_while(|line| !line.contains(first));
        let lines = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
        unindent(&format!("\n{}", lines.join("\n")))
    }
}

#[test]
fn a_component_is_a_struct_of_its_outputs_that_is_also_a_resource() {
    assert_cases! { component;
        "output size { value = 1 }" => r#"
        #[derive(Clone)]
        pub struct Pen {
            component: Component,
            pub size: Output<i64>,
        }

        impl Pen {
            pub fn new(ctx: &Context, name: &str, options: ResourceOptions) -> Self {
                let component = Component::with_options(ctx, "components:index:Pen", name, options);

                let size = Output::known(1_i64);

                component.register_outputs(pulumi::map! { "size" => &size });
                Self { component, size }
            }
        }

        impl pulumi::Resource for Pen {
            fn handle(&self) -> &ResourceHandle {
                self.component.handle()
            }
        }
        "#,
    }
}

#[test]
fn a_components_settings_are_the_fields_of_its_args() {
    assert_cases! { paragraph("pub struct PenArgs");
        r#"
        # In yards.
        config size int {}
        # Two
        # lines.
        config names "list(string)" { default = [] }
        config type "optional(int)" {}
        "# => "
        pub struct PenArgs {
            /// In yards.
            pub size: Input<i64>,
            // Two
            // lines.
            pub names: Option<Input<Vec<String>>>,
            pub type_: Option<Input<i64>>,
        }
        ",
    }
}

#[test]
fn a_components_inputs_are_recorded_in_the_state() {
    assert_cases! { paragraph("= args;");
        r#"
        config size int {}
        config names "list(string)" {}
        config tags "map(string)" { default = {} }
        "# => r#"
        let PenArgs { size, names, tags } = args;
        let component = Component::with_inputs(
            ctx,
            "components:index:Pen",
            name,
            pulumi::json!({
                "size": size,
                "names": names.untyped(),
                "tags": tags.clone().map(Input::untyped),
            }),
            options,
        );
        "#,
    }
}

#[test]
fn an_input_with_a_default_or_a_secret_is_declared_again() {
    assert_cases! { paragraph("let size");
        "
        config size int { default = 1 }
        a = size
        " => "
        let size: Input<i64> = size.unwrap_or_else(|| Input::new(1));
        let _a: Input<i64> = size;
        ",
        "
        config size int { secret = true }
        a = size
        " => "
        let size_2 = size.into_output().to_secret();
        let _a = size_2;
        ",
    }
}

#[test]
fn a_components_children_have_its_name_as_a_prefix_and_it_as_their_parent() {
    assert_cases! { paragraph("Barn::");
        r#"resource a "farm:Barn" {}"# => r#"
        Barn::with_options(
            ctx,
            format!("{name}-a"),
            BarnArgs::new(),
            ResourceOptions::new().parent(&component),
        );
        "#,
        r#"
        resource a "farm:Barn" {
          options { parent = b }
        }
        component b { token = "c:d:E" }
        "# => r#"
        Barn::with_options(
            ctx,
            format!("{name}-a"),
            BarnArgs::new(),
            ResourceOptions::new().parent(&b),
        );
        "#,
    }
}

#[test]
fn a_components_calls_have_it_as_their_parent_too() {
    assert_cases! { paragraph("ping_with_options(");
        r#"a = invoke("farm:ping")"# => "ping_with_options(ctx, InvokeOptions::new().parent(&component));",
    }
}

#[test]
fn a_components_constructor_fails_or_awaits_only_if_its_body_does() {
    let signature_and_call = |source: &str| {
        let whole = component(source);
        let (_, signature) = whole.split_once("impl Pen {").unwrap();
        let (signature, _) = signature.split_once(" {").unwrap();
        let ((start, _), (_, end)) = (
            signature.split_once('(').unwrap(),
            signature.rsplit_once(')').unwrap(),
        );
        let call = statements(&with_pen(source));
        format!("{}(..){end}\n{call}", start.trim())
    };
    assert_cases! { signature_and_call;
        "a = 1" => r#"
        pub fn new(..) -> Self
        Pen::new(&ctx, "a", ResourceOptions::new());
        "#,
        r#"a = readFile("b")"# => r#"
        pub fn new(..) -> pulumi::Result<Self>
        Pen::new(&ctx, "a", ResourceOptions::new())?;
        "#,
        r#"pulumi { requiredVersionRange = ">=3" }"# => r#"
        pub async fn new(..) -> pulumi::Result<Self>
        Pen::new(&ctx, "a", ResourceOptions::new()).await?;
        "#,
    }
}

#[test]
fn an_instance_gets_each_input_and_its_outputs_are_fields() {
    assert_cases! { statements;
        r#"
        component a "./pen" {
          size = 1
          names = [text]
        }
        b = a.area
        >>> pen/main.pp
        config size int {}
        config names "list(string)" { default = [] }
        config label string { default = "c" }
        output area { value = size }
        "# => r#"
        let a = Pen::new(
            &ctx,
            "a",
            PenArgs {
                size: Input::new(1),
                names: Some(Input::new([&text])),
                label: None,
            },
            ResourceOptions::new(),
        );

        let _b = a.area.clone();
        "#,
    }
}

#[test]
fn a_deferred_input_is_resolved_once_its_value_is_declared() {
    assert_cases! { statements;
        r#"
        component a "./pen" { size = b.area }
        component b "./pen" { size = a.area }
        >>> pen/main.pp
        config size int {}
        output area { value = 1 }
        "# => r#"
        let a_size = Deferred::<i64>::new();

        let a = Pen::new(
            &ctx,
            "a",
            PenArgs { size: Input::new(a_size.output()) },
            ResourceOptions::new(),
        );

        let b = Pen::new(
            &ctx,
            "b",
            PenArgs { size: Input::new(&a.area) },
            ResourceOptions::new(),
        );

        a_size.resolve(&b.area);
        "#,
    }
}

#[test]
fn a_deferred_input_is_not_recorded() {
    let source = r#"
        component a "./pen" { size = a.area }
        >>> pen/main.pp
        config size int {}
        output area { value = 1 }"#;
    let file = &print(pcl(source)).files["pen.rs"];
    assert!(file.contains("let PenArgs { size: _ } = args;"), "{file}");
    assert!(file.contains("Component::with_options("), "{file}");
}

#[test]
fn a_components_names_are_clear_of_crates_and_of_the_prelude() {
    let import = |folder: &str| {
        let files = print(pcl(&format!(
            "component a \"{folder}\" {{}}\n>>> {folder}/main.pp"
        )))
        .files;
        let mut lines = files["main.rs"].lines();
        lines
            .find(|line| line.starts_with("use crate"))
            .unwrap()
            .to_owned()
    };
    assert_cases! { import;
        "sheep-pen" => "use crate::sheep_pen::SheepPen;",
        "std" => "use crate::std_::Std;",
        "pulumi_farm" => "use crate::pulumi_farm_2::PulumiFarm;",
        "option" => "use crate::option::OptionComponent;",
        "main" => "use crate::main_::Main;",
    }
}

#[test]
fn an_input_in_text_is_read_as_an_output() {
    assert_cases! { paragraph("let _a");
        "config size int {}\na = \"${size} ${[size][0]}\"" => r#"
        let _a = pulumi::format!(
            "{size} {}",
            Input::<Vec<i64>>::new(pulumi::list![&size])
                .into_output()
                .map(|value| value[0])
        );
        "#,
    }
}

#[test]
fn an_output_does_not_hide_a_function_of_its_name() {
    let file = component(
        r#"
        output getWeatherWithOptions { value = 1 }
        output later { value = invoke("farm:getWeather", { city = "a" }).door.width }
        "#,
    );
    assert!(file.contains("let get_weather_with_options ="), "{file}");
    assert!(file.contains("::get_weather_with_options("), "{file}");
}
