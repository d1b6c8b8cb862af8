//! Reading a part of a value: a field, a property or an item.

use super::attempt::OnFailure;
use super::code::{Adapter, Code, Primitive};
use super::printer::{Held, Hold, Printer, is_copy};
use crate::ir::List;
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Expr, ExprKind, HookField, Property};

pub struct FieldRead<'e> {
    object: &'e Expr,
    pub name: String,
    /// Whether the field's own type is no `Option`.
    is_required: bool,
}

impl Printer<'_> {
    /// A field of an output. A path of fields is read by one closure, which starts at the last
    /// optional object on the path.
    pub fn output_field(&mut self, field: &Expr) -> Code {
        let is_optional = |expr: &Expr| matches!(expr.ty, Ty::Optional(_));
        let (mut root, mut path, mut is_required) = (field, String::new(), None);
        while let Some(step) = self.field_read(root) {
            path = format!(".{}{path}", step.name);
            is_required.get_or_insert(step.is_required);
            root = step.object;
            if is_optional(root) {
                break;
            }
        }
        let select = Code::closure("|it|", format!("&it{path}").into());
        let output = self.receiver(root);
        match (is_optional(root), is_required) {
            (false, _) => output.method("field", [select]),
            (true, Some(true)) => output.method("optional_field", [select]),
            (true, _) => output
                .method("optional_field", [select])
                .method("flatten", []),
        }
    }

    /// The field that `expr` reads, if it reads one of an SDK's struct or of the program's.
    pub fn field_read<'e>(&self, expr: &'e Expr) -> Option<FieldRead<'e>> {
        match expr.kind {
            ExprKind::Field {
                ref object,
                list,
                position,
            } => Some(FieldRead {
                object,
                name: self.spellings.getter(self.model, list, position),
                is_required: list.properties(self.model.ir)[position].required,
            }),
            ExprKind::Attribute {
                ref object,
                of,
                attribute,
            } => Some(FieldRead {
                object,
                name: self.attribute_name(of, attribute).to_owned(),
                is_required: self.program.structs[of].attributes[attribute].ty == Ty::Any,
            }),
            _ => None,
        }
    }

    pub fn property(&mut self, owner: &Expr, property: &Property) -> Held {
        Hold::Owned.of(match (property, &owner.ty) {
            (Property::Id, _) => self.receiver(owner).method("id", []),
            (Property::Urn, Ty::Resource(_)) => self.receiver(owner).method("urn", []),
            (Property::Urn, _) => self.handle(owner).method("urn", []),
            (Property::Output { resource, position }, _) => {
                let outputs = List::Outputs(*resource);
                let getter = self.spellings.getter(self.model, outputs, *position);
                self.receiver(owner).method(&getter, [])
            }
            (Property::ComponentOutput { component, output }, _) => {
                let field = &self.signature(*component).outputs[*output];
                return Hold::Place.of(self.receiver(owner).field(field));
            }
            (Property::Untyped { name }, Ty::Stash | Ty::UntypedResource) => {
                self.receiver(owner).method("output", [self.string(name)])
            }
            (Property::Untyped { name }, _) => self
                .handle(owner)
                .method("untyped_output", [self.string(name)]),
            (Property::OfHook(field), _) => {
                return Hold::Place.of(self.receiver(owner).field(hook_field(*field)));
            }
        })
    }

    /// A resource's handle. The method is called by its path, since an output may be called
    /// `handle`.
    pub fn handle(&mut self, resource: &Expr) -> Code {
        Code::call(
            self.imports.pulumi("Resource::handle"),
            [self.borrowed(resource)],
        )
    }

    /// `collection[key]`, whose type is `item`.
    pub fn index(&mut self, collection: &Expr, key: &Expr, item: &Ty) -> Held {
        if self.on_failure != OnFailure::Stop {
            let (found, hold) = self.find(collection, key);
            return hold.of(self.demand(found, "there is no such item"));
        }
        if let ExprKind::Builtin(Builtin::Split { separator, text }) = &collection.kind {
            let pieces = self.pieces(separator, text).adapted(Adapter::CollectVec);
            return Hold::Str.of(pieces.index(self.key(collection, key)));
        }
        let Held { code, hold } = self.value(collection);
        let hold = match (hold, item) {
            (Hold::Array, Ty::String) => Hold::Str,
            _ => Hold::Place,
        };
        hold.of(code.index(self.key(collection, key)))
    }

    /// The item at `key` as an owned `Option`. `result` is the whole expression.
    pub fn lookup(&mut self, collection: &Expr, key: &Expr, result: &Expr) -> Code {
        match self.find(collection, key) {
            (found, Hold::Str) => found.method("map", ["str::to_owned".into()]),
            (found, _) if is_copy(result) => found.adapted(Adapter::Copied),
            (found, _) => found.adapted(Adapter::Cloned),
        }
    }

    /// An `Option` that borrows the item at `key`, and how that holds the item.
    pub fn find(&mut self, collection: &Expr, key: &Expr) -> (Code, Hold) {
        if key.ty == Ty::Any {
            let arguments = [self.borrowed(collection), self.borrowed(key)];
            return (self.pcl("part", arguments), Hold::Ref);
        }
        if let ExprKind::Builtin(Builtin::Split { separator, text }) = &collection.kind {
            let pieces = self.pieces(separator, text);
            return match key.kind {
                ExprKind::Int(0) => (pieces.method("next", []), Hold::Str),
                _ => (pieces.method("nth", [self.key(collection, key)]), Hold::Str),
            };
        }
        let Held { code, hold } = self.value(collection);
        let found = match (&collection.ty, &key.kind) {
            (Ty::List(_), ExprKind::Int(0)) => code.method("first", []),
            (Ty::Any, _) if key.ty == Ty::Int => code.method("item", [self.key(collection, key)]),
            _ => code.method("get", [self.key(collection, key)]),
        };
        match hold {
            Hold::Array if collection.ty == Ty::String.list() => {
                (found.adapted(Adapter::Copied), Hold::Str)
            }
            _ => (found, Hold::Ref),
        }
    }

    pub fn output_item(&mut self, collection: &Expr, key: &Expr) -> Code {
        let output = self.receiver(collection);
        match collection.ty.present() {
            Ty::Map(_) => output.method("entry", [self.lent(key)]),
            _ => output.method("item", [self.key(collection, key)]),
        }
    }

    /// A test that `optional` is present, or with `is_present` false, that it is absent.
    pub fn presence(&mut self, optional: &Expr, is_present: bool) -> Code {
        if let ExprKind::Lookup { collection, key } = &optional.kind
            && matches!(collection.ty, Ty::Map(_))
        {
            let map = self.receiver(collection);
            let has_key = map.method("contains_key", [self.key(collection, key)]);
            return match is_present {
                true => has_key,
                false => has_key.prefixed("!"),
            };
        }
        self.receiver(optional)
            .without(Adapter::Cloned)
            .without(Adapter::Copied)
            .method(if is_present { "is_some" } else { "is_none" }, [])
    }

    /// `key`, with the Rust type that `collection` is indexed by.
    fn key(&mut self, collection: &Expr, key: &Expr) -> Code {
        match (&collection.ty, &key.kind) {
            (_, ExprKind::Int(index @ 0..)) => index.to_string().into(),
            (_, ExprKind::Int(_)) => "usize::MAX".into(),
            (_, ExprKind::Variable(index)) if self.usize_variables.contains(index) => {
                self.receiver(key)
            }
            _ if key.ty == Ty::Int => self.owned(key).cast(Primitive::Usize),
            (Ty::Any, _) if key.ty == Ty::String => self.str(key),
            _ => self.borrowed(key),
        }
    }
}

/// The name of a field of the runtime's `HookArgs`.
fn hook_field(field: HookField) -> &'static str {
    match field {
        HookField::FailedOperation => "failed_operation",
        HookField::Id => "id",
        HookField::Name => "name",
        HookField::NewInputs => "new_inputs",
        HookField::NewOutputs => "new_outputs",
        HookField::OldInputs => "old_inputs",
        HookField::OldOutputs => "old_outputs",
        HookField::Type => "token",
        HookField::Urn => "urn",
    }
}
