//! The names inside one item. Each list depends on that item alone, and is in the item's order.

use super::case;
use super::namespace::{Claim, Namespace, Wish};
use crate::ir::{Constant, Enum, Property, Resource};

// These lists never grow: a later method goes on a trait, where a property cannot clash with it.
const ARGS_METHODS: &[&str] = &["new", "clone", "into", "try_from"];
const RESOURCE_METHODS: &[&str] = &["new", "with_options", "get", "id", "urn", "clone"];

/// The variant that keeps a value which an enum or a union does not know.
pub const UNRECOGNIZED: &str = "Unrecognized";

fn snake_names<'a>(
    names: impl Iterator<Item = &'a String> + Clone,
    reserved: &[&str],
) -> Vec<String> {
    // Nothing can clash if the names are all different and all in plain camelCase.
    let distinct = names
        .clone()
        .map(|name| case::distinct_snake(name, reserved));
    if names.clone().is_sorted_by(|a, b| a < b)
        && let Some(names) = distinct.collect()
    {
        return names;
    }
    Namespace::default().settle(names.map(|name| Wish::snake(case::snake(name, reserved), name)))
}

fn names_of(properties: &[Property]) -> impl Iterator<Item = &String> + Clone {
    properties.iter().map(|property| &property.name)
}

/// The fields of a struct, which are also the keys of dict-style args.
pub fn fields(properties: &[Property]) -> Vec<String> {
    snake_names(names_of(properties), &[])
}

pub fn setters(properties: &[Property]) -> Vec<String> {
    snake_names(names_of(properties), ARGS_METHODS)
}

/// The parameters of a function with positional inputs.
pub fn parameters(properties: &[Property]) -> Vec<String> {
    snake_names(names_of(properties), &["ctx", "options"])
}

/// A resource's getters, and its methods.
pub fn accessors(resource: &Resource) -> (Vec<String>, Vec<String>) {
    let methods = resource.methods.iter().map(|method| &method.name);
    let mut getters = snake_names(names_of(&resource.outputs).chain(methods), RESOURCE_METHODS);
    let methods = getters.split_off(resource.outputs.len());
    (getters, methods)
}

pub fn variants(enumeration: &Enum) -> Vec<String> {
    let wishes = enumeration.members.iter().map(|member| {
        let claim = match (&member.name, &member.value) {
            (Some(_), _) => Claim::Regular,
            (None, Constant::String(text)) if !text.contains(char::is_alphanumeric) => {
                Claim::Derived
            }
            (None, _) => Claim::Declared,
        };
        Wish {
            name: case::variant(member),
            claim,
        }
    });
    Namespace::reserving([UNRECOGNIZED]).settle(wishes)
}

/// The type parameters of an args type, given the setters of its required properties. None hides
/// one of `types`, which its impls name.
pub fn markers<'a>(types: &[&str], setters: impl Iterator<Item = &'a str>) -> Vec<String> {
    Namespace::reserving(types.iter().copied())
        .settle(setters.map(|setter| Wish::derived(case::marker(setter))))
}
