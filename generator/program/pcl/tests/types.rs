//! The shape of a declared type.

use super::{assert_cases, fixture, outline};
use crate::program::tree::{Declared, Shape};

/// The shape of a setting whose type has this label.
fn shape(label: &str) -> String {
    let program = fixture::pcl(&format!("config a {label:?} {{}}")).unwrap();
    let Declared::Config(config) = &program.modules[0].declarations[0].kind else {
        unreachable!("the program is one `config`");
    };
    config.shape.as_ref().map_or("none".to_owned(), words)
}

fn words(shape: &Shape) -> String {
    match shape {
        Shape::Simple(ty) => outline::ty(ty),
        Shape::Optional(present) => format!("optional {}", words(present)),
        Shape::List(item) => format!("list of {}", words(item)),
        Shape::Map(item) => format!("map of {}", words(item)),
        Shape::Object(attributes) => {
            let attribute = |(key, shape): &(String, Shape)| format!("{key}: {}", words(shape));
            let attributes = outline::joined(attributes.iter().map(attribute), ", ");
            format!("{{{attributes}}}")
        }
    }
}

#[test]
fn an_object_keeps_its_attributes_at_any_depth() {
    assert_cases! { shape;
        r#"object({ b = int, "a c" = optional(string) })"# => "{b: integer, a c: optional string}",
        "map(set(object({ a = object({ b = any }) })))" => "map of list of {a: {b: any}}",
        "object({ a = tuple([int, bool]), b = object({}) })" => "{a: list of any, b: any}",
    }
}

#[test]
fn a_type_has_no_shape_if_no_struct_could_stand_for_its_objects() {
    assert_cases! { shape;
        "list(string)" => "none",
        "object({})" => "none",
        "object({ a = optional(int, 1) })" => "none",
        "object({ a = list(optional(int)) })" => "none",
        "list(optional(object({ a = int })))" => "none",
        r#"object({ a = int, "a" = bool })"# => "none",
        "object({ a = other })" => "none",
    }
}
