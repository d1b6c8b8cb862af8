//! The names of types that share another's definition.

use quote::quote;

use super::fill::Fill;
use super::place::Place;
use super::scope::Scope;
use super::source::Source;
use crate::backend::rust::model::definitions::{Abbreviation, Alias};

/// What the short names of a struct and of its args start with. No name from a schema does.
const STRUCT: &str = "_T";
const ARGS: &str = "_A";

pub fn print(scope: &Scope, alias: &Alias, out: &mut Source) {
    // Abbreviated aliases come by the thousand, and read like a table.
    let mut items = match alias.abbreviation.is_some() && alias.docs.paragraphs.is_empty() {
        true => out.same_paragraph(),
        false => out.documented(&alias.docs),
    };
    let args = alias
        .args
        .iter()
        .map(|args| (args.name, &args.target, ARGS));
    for (name, target, start) in [(alias.name, &alias.target, STRUCT)]
        .into_iter()
        .chain(args)
    {
        let target = match alias.abbreviation {
            Some(number) => short_name(start, number),
            None => scope.path(target),
        };
        let fills = [&Fill::name(name), &target];
        items.stamp(
            Place::Items,
            fills,
            |[name, target]| quote!(pub type #name = #target;),
        );
    }
}

pub fn print_abbreviation(scope: &Scope, abbreviation: &Abbreviation, out: &mut Source) {
    let mut items = out.paragraph();
    let args = abbreviation.args.iter().map(|args| (args, ARGS));
    for (target, start) in [(&abbreviation.target, STRUCT)].into_iter().chain(args) {
        let fills = [&scope.path(target), &short_name(start, abbreviation.number)];
        items.stamp(
            Place::Items,
            fills,
            |[target, name]| quote!(use #target as #name;),
        );
    }
}

fn short_name(start: &str, number: usize) -> Fill {
    Fill::name(&format!("{start}{number}"))
}
