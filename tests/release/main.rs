//! Where a generated field is a `Box` or a `Nested`. Programs name these types, so no threshold may
//! move. The rest of this folder needs the git history, and `scripts/check-release` runs it.

use std::fs;

use provgen::{Generator, Source};
use serde_json::{Map, Value, json};

/// How one struct holds the next.
type Link = fn(Value) -> Value;

const DIRECT: Link = |next| next;
const LIST: Link = |next| json!({ "type": "array", "items": next });
const MAP: Link = |next| json!({ "type": "object", "additionalProperties": next });
const UNION: Link = |next| json!({ "oneOf": [next, { "type": "boolean" }] });

/// A struct with this many strings, and perhaps a field `next` that holds the struct of a number.
fn object(strings: usize, next: Option<(Link, usize)>) -> Value {
    let strings = (0..strings).map(|n| (format!("text{n}"), json!({ "type": "string" })));
    let next = next.map(|(link, n)| link(json!({ "$ref": format!("#/types/p:index:T{n}") })));
    let properties = Map::from_iter(strings.chain(next.map(|ty| ("next".to_owned(), ty))));
    json!({ "type": "object", "properties": properties })
}

/// The type of `T0.next`, among these structs `T0`, `T1` and so on.
fn first_field(objects: impl IntoIterator<Item = Value>) -> String {
    let types = (objects.into_iter().enumerate()).map(|(n, it)| (format!("p:index:T{n}"), it));
    let outputs = object(0, Some((DIRECT, 0)));
    let schema = json!({
        "name": "p",
        "types": Map::from_iter(types),
        "resources": { "p:index:Reader": outputs },
    });
    let out = tempfile::tempdir().unwrap();
    Generator::new()
        .schemas(Source::text("p.json", schema.to_string()))
        .generate(out.path())
        .unwrap();
    let source = fs::read_to_string(out.path().join("rust/p/src/types/t0.rs")).unwrap();
    let (_, field) = source.split_once("pub next: Option<").expect(&source);
    let (ty, _) = field.split_once(">,\n").expect(&source);
    ty.replace("super::", "").replace("rt::", "")
}

/// `T0` holds `T1`, which has this many links below it.
fn above_chain(link: Link, length: usize) -> String {
    let chain = (0..length).map(|n| object(0, Some((link, n + 2))));
    let first = object(0, Some((DIRECT, 1)));
    first_field([first].into_iter().chain(chain).chain([object(1, None)]))
}

fn in_ring(link: Link, length: usize) -> String {
    first_field((0..length).map(|n| object(0, Some((link, (n + 1) % length)))))
}

#[test]
fn a_struct_of_more_than_256_fields_is_boxed() {
    let held = |link, fields| first_field([object(0, Some((link, 1))), object(fields, None)]);
    assert_eq!(held(DIRECT, 256), "T1");
    assert_eq!(held(DIRECT, 257), "Box<T1>");
    assert_eq!(held(LIST, 257), "Vec<T1>");
}

#[test]
fn the_fields_of_inline_structs_count_too() {
    let held = |own, link, inner| {
        let first = object(0, Some((DIRECT, 1)));
        first_field([first, object(own, Some((link, 2))), object(inner, None)])
    };
    assert_eq!(held(55, DIRECT, 200), "T1");
    assert_eq!(held(56, DIRECT, 200), "Box<T1>");
    // Behind a pointer, they count as one.
    assert_eq!(held(255, DIRECT, 257), "T1");
    assert_eq!(held(255, LIST, 200), "T1");
    assert_eq!(held(256, LIST, 200), "Box<T1>");
}

#[test]
fn a_struct_that_would_hold_itself_is_boxed() {
    assert_eq!(in_ring(DIRECT, 1), "Box<T0>");
    assert_eq!(in_ring(DIRECT, 2), "Box<T1>");
    assert_eq!(in_ring(LIST, 2), "Vec<T1>");
}

#[test]
fn a_deep_struct_is_nested() {
    for (link, longest) in [(DIRECT, 16), (LIST, 12), (UNION, 12), (MAP, 8)] {
        assert_eq!(above_chain(link, longest), "T1");
        assert_eq!(above_chain(link, longest + 1), "Nested<T1>");
    }
}

#[test]
fn depth_is_counted_afresh_above_a_nested() {
    assert_eq!(above_chain(DIRECT, 18), "T1");
    assert_eq!(above_chain(DIRECT, 33), "T1");
    assert_eq!(above_chain(DIRECT, 34), "Nested<T1>");
}

#[test]
fn a_cycle_is_as_deep_as_it_is_long() {
    assert_eq!(in_ring(DIRECT, 16), "Box<T1>");
    assert_eq!(in_ring(DIRECT, 17), "Nested<T1>");
    assert_eq!(in_ring(LIST, 12), "Vec<T1>");
    assert_eq!(in_ring(LIST, 13), "Vec<Nested<T1>>");
}
