//! Object types that share the definition of a twin.

use quote::quote;

use super::Definition;
use super::args::{has_args, required_setters};
use crate::backend::rust::scope::Scope;
use crate::backend::rust::source::{Source, ident};
use crate::backend::rust::{docs, names};
use crate::ir::{Item, ObjectId, Property};

/// The object type that has `id`'s definition, if that is another.
pub fn twin(scope: &Scope, id: ObjectId) -> Option<ObjectId> {
    Some(scope.krate.twins.as_ref()?.canonical(id)).filter(|twin| *twin != id)
}

/// Whether this is an alias that names nothing of the runtime's.
pub fn is_bare(scope: &Scope, definition: Definition) -> bool {
    let Definition::Item(Item::Object(id)) = definition else {
        return false;
    };
    let (usage, properties) = (scope.krate.ir[id].usage, scope.krate.properties(id));
    twin(scope, id).is_some()
        && !(has_args(usage) && properties.iter().any(Property::must_be_given))
}

/// Gives `twin`'s struct and args the names that `id`'s own would have had.
pub fn write(scope: &Scope, id: ObjectId, twin: ObjectId, out: &mut Source) {
    let object = &scope.krate.ir[id];
    let [own, shared] = [id, twin].map(|id| scope.krate.names.item(Item::Object(id)));
    let path = |name| scope.path_to(object.decl.package, &shared.module, name);
    let description = object.decl.description.as_deref().map(docs::markdown);
    let docs = docs::comment(&[&description.unwrap_or_default()]);
    let (name, target) = (ident(&own.name), path(&shared.name));
    let args = has_args(object.usage).then(|| {
        // Without the parameters, `new` would be looked up on the complete args, which have none.
        let required = required_setters(scope.krate.properties(id));
        let markers = names::markers(&[&own.args], required.iter().map(String::as_str));
        let markers: Vec<_> = markers.iter().map(|marker| ident(marker)).collect();
        let generics = (!markers.is_empty()).then(|| quote!(<#(#markers),*>));
        let (name, target) = (ident(&own.args), path(&shared.args));
        quote!(pub type #name<#(#markers = rt::Set),*> = #target #generics;)
    });
    out.push(quote! {
        #docs
        pub type #name = #target;
        #args
    });
}
