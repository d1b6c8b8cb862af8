//! Which classes each object type needs. The answer decides their names too.

use crate::ir::{Function, Ir, Item, Object, ObjectId, Property, Returns, Table, TypeKind};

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
    for (_, function) in ir.functions.iter() {
        let results = result_properties(ir, function).unwrap_or_default();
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

/// The properties of a function's result class, if it has one.
pub fn result_properties<'a>(ir: &'a Ir, function: &'a Function) -> Option<&'a [Property]> {
    match &function.returns {
        Returns::Record(record) => Some(&record.properties),
        _ => result_object(function).map(|id| &ir[id].properties[..]),
    }
}

pub fn result_object(function: &Function) -> Option<ObjectId> {
    match &function.returns {
        Returns::Type(ty) => match ty.kind {
            TypeKind::Object(id) => Some(id),
            _ => None,
        },
        _ => None,
    }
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
