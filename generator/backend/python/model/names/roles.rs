//! Which classes each object type needs. The answer decides their names too.

use crate::ir::{Ir, Item, Object, ObjectId, Property, Table};

/// One of the classes that stand for an object type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Given to a resource or method; its properties take outputs.
    Args,
    /// Given to a function.
    Plain,
    Output,
}

#[derive(Debug, Default, Clone, Copy)]
pub struct Roles {
    pub args: bool,
    pub plain: bool,
    pub output: bool,
    /// A function or method of the type's own package takes or returns it.
    pub in_function: bool,
}

pub fn roles(ir: &Ir) -> Table<Object, Roles> {
    let mut table = ir.objects.map(|_| Roles::default());
    let mut mark = |properties: &[Property], flag: fn(&mut Roles) -> &mut bool, within| {
        let mut pending = Vec::new();
        push_objects(properties, &mut pending);
        while let Some(id) = pending.pop() {
            let is_within = Option::is_none_or(within, |package| ir[id].decl.package == package);
            if is_within && !std::mem::replace(flag(&mut table[id]), true) {
                push_objects(&ir[id].properties, &mut pending);
            }
        }
    };
    for (_, package) in ir.packages.iter() {
        mark(&package.config, |roles| &mut roles.output, None);
    }
    for (_, resource) in ir.resources.iter() {
        mark(&resource.inputs, |roles| &mut roles.args, None);
        mark(&resource.outputs, |roles| &mut roles.output, None);
        if let Some(state) = &resource.state {
            mark(&state.properties, |roles| &mut roles.args, None);
        }
    }
    for (id, function) in ir.functions.iter() {
        let results = ir.results(id).map_or(&[][..], |list| list.properties(ir));
        mark(function.parameters(), |roles| &mut roles.plain, None);
        mark(results, |roles| &mut roles.output, None);
        if function.receiver.is_some() {
            mark(function.parameters(), |roles| &mut roles.args, None);
        }
        for properties in [function.parameters(), results] {
            let own = Some(function.decl.package);
            mark(properties, |roles| &mut roles.in_function, own);
        }
    }
    table
}

fn push_objects(properties: &[Property], pending: &mut Vec<ObjectId>) {
    for property in properties {
        property.ty.each_item(&mut |item| {
            if let Item::Object(id) = item {
                pending.push(id);
            }
        });
    }
}
