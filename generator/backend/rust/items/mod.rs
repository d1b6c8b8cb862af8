//! The code of each kind of item. What its macros and tables mean is in the runtime's `sdk` module.

mod alias;
mod args;
mod config;
mod enumeration;
mod function;
mod object;
mod resource;
mod table;
mod union;

use quote::quote;

use super::names::{Owner, UnionNames};
use super::scope::Scope;
use super::source::Source;
use crate::ir::Item;

pub use args::{has_args, required_setters};
pub use function::takes_args;

/// Something that a file defines.
#[derive(Clone, Copy)]
pub enum Definition<'a> {
    Item(Item),
    Union(Owner, &'a UnionNames),
    Config,
}

pub fn file(scope: &Scope, definitions: &[Definition]) -> Source {
    let mut out = Source::new();
    if !definitions.iter().all(|it| alias::is_bare(scope, *it)) {
        out.push(quote!(
            use provgen_runtime::sdk as rt;
        ));
    }
    for definition in definitions {
        match *definition {
            Definition::Item(Item::Resource(id)) => resource::write(scope, id, &mut out),
            Definition::Item(Item::Function(id)) => function::write(scope, id, &mut out),
            Definition::Item(Item::Object(id)) => match alias::twin(scope, id) {
                Some(twin) => alias::write(scope, id, twin, &mut out),
                None => object::write(scope, id, &mut out),
            },
            Definition::Item(Item::Enum(id)) => enumeration::write(scope, id, &mut out),
            Definition::Union(owner, names) => union::write(scope, owner, names, &mut out),
            Definition::Config => config::write(scope, &mut out),
        }
    }
    out
}
