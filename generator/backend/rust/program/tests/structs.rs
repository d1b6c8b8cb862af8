//! The structs for declared objects.

use super::assert_cases;
use super::fixture::{main_file, pcl, print, statements};

/// The definitions of the structs in a program's main file.
fn definitions(source: &str) -> String {
    let file = main_file(pcl(source));
    let (start, end) = (file.find("pcl::object!"), file.find("fn main"));
    file[start.unwrap()..end.unwrap()].trim_end().to_owned()
}

/// The lines of a file that define a struct, without the word `struct`.
fn names(file: &str) -> String {
    let heads = (file.lines()).filter_map(|line| line.trim().strip_prefix("pub struct "));
    Vec::from_iter(heads.map(|head| head.trim_end_matches(" {"))).join(", ")
}

#[test]
fn a_field_has_its_key_where_rust_spells_that_another_way() {
    assert_cases! { definitions;
        r#"config pen "object({ size = int, type = any, aB = bool, a_b = list(string) })" {}"# => r#"
        pcl::object! {
            pub struct Pen {
                pub size: Option<i64>,
                #[key = "type"]
                pub type_: Value,
                #[key = "aB"]
                pub a_b: Option<bool>,
                #[key = "a_b"]
                pub a_b_2: Option<Vec<String>>,
            }
        }
        "#,
    }
}

#[test]
fn a_struct_is_named_after_its_place_and_hides_no_other_name() {
    assert_cases! { |source| names(&main_file(pcl(source)));
        r#"config pens "list(object({ door = object({ a = int }) }))" {}"# => "PensItem, PensItemDoor",
        "config a \"object({ b = object({ c = int }) })\" {}\nconfig aB \"object({ c = int })\" {}" => "A, AB, AB2",
        r#"config option "object({ a = int })" {}"# => "Option2",
        r#"config self "object({ a = int })" {}"# => "Self2",
    }
    let source = "component a \"./pen\" { pen = {} }\n>>> pen/main.pp\nconfig pen \"object({ a = int })\" {}";
    assert_eq!(
        names(&print(pcl(source)).files["pen.rs"]),
        "Pen2, PenArgs, Pen"
    );
}

#[test]
fn an_attribute_is_a_field() {
    let read = |rest: &str| {
        let ty = "object({ size = int, door = object({ name = string }) })";
        let all = statements(&format!("config pen \"{ty}\" {rest}"));
        all[all.find("let _x").unwrap()..].to_owned()
    };
    assert_cases! { read;
        "{}\nx = pen.size" => "let _x = pen.size;",
        "{}\nx = pen.door.name" => "let _x = pen.door.as_ref().and_then(|it| it.name.clone());",
        "{ secret = true }\nx = pen.size" => "let _x = pen.field(|it| &it.size);",
    }
}

#[test]
fn a_default_is_a_literal_of_the_struct() {
    let setting = |default: &str| {
        let ty = "object({ a = int, b = bool })";
        statements(&format!("config x \"{ty}\" {{ default = {default} }}"))
    };
    assert_cases! { setting;
        "{}" => r#"let _x = config.get::<X>("x")?.unwrap_or_default();"#,
        "{ a = 1 }" => r#"
        let _x = config
            .get::<X>("x")?
            .unwrap_or_else(|| X { a: Some(1), b: None });
        "#,
    }
}

#[test]
fn an_instance_gives_its_object_through_a_builder() {
    let source = "component a \"./pen\" { door = { topWidth = barn.size } }\n\
                  >>> pen/main.pp\nconfig door \"object({ topWidth = int })\" {}";
    let instance = statements(source);
    let builder = "door: Input::new(DoorArgs::new().top_width(barn.size()))";
    assert!(instance.contains(builder), "{instance}");
}
