//! Names, and the properties, keys and indexes that follow them.

use super::convert::{or_null, spelling};
use super::loops::key_and_value;
use super::{Checked, Checker, Local, Purpose, Reported};
use crate::diagnostic::{Span, nearest};
use crate::ir::{List, ResourceId, ResourceKind};
use crate::program::tree::{self, Declared, Fault, Kind};
use crate::program::ty::Ty;
use crate::program::typed::{
    Action, Builtin, Expr, ExprKind, Form, HookField, ModuleOutput, Property, Statement,
};

/// The properties of a hook's `args`, by their names in PCL.
const HOOK_FIELDS: [(&str, HookField, Ty); 9] = [
    ("failedOperation", HookField::FailedOperation, Ty::String),
    ("id", HookField::Id, Ty::String),
    ("name", HookField::Name, Ty::String),
    ("newInputs", HookField::NewInputs, Ty::Any),
    ("newOutputs", HookField::NewOutputs, Ty::Any),
    ("oldInputs", HookField::OldInputs, Ty::Any),
    ("oldOutputs", HookField::OldOutputs, Ty::Any),
    ("type", HookField::Type, Ty::String),
    ("urn", HookField::Urn, Ty::String),
];

/// A property that can be read, with its name in a program and its type.
type NamedProperty = (String, Property, Ty);

impl<'a> Checker<'a> {
    /// The value that `name` stands for.
    pub(super) fn named(&mut self, name: &str, span: &Span) -> Checked {
        match (self.local(name).cloned(), self.scope.globals.get(name)) {
            (Some(Local::Value(value)), _) => Ok(value),
            (Some(Local::Entry { key, value }), _) => Ok(key_and_value(key, value)),
            (None, Some(global)) => global.clone().ok_or(Reported),
            (None, None) => {
                let module = &self.source.modules[self.program.components.len()];
                let globals = (module.declarations.iter())
                    .filter(|declaration| !matches!(declaration.kind, Declared::Output(_)))
                    .map(|declaration| declaration.name.text.as_str());
                let locals = Vec::from_iter(self.scope.locals.iter().map(|(local, _)| *local));
                let suggest = |fault: Fault| fault.suggest(name, globals.chain(locals));
                Err(self.report_missing(span, format!("`{name}` is not declared"), suggest))
            }
        }
    }

    /// A variable of type `ty` that stands for `source`, if that starts from an undeclared name and
    /// the code's purpose allows this.
    pub(super) fn stand_in(&mut self, source: &tree::Expr, ty: &Ty) -> Option<Expr> {
        let (name, steps) = path(source)?;
        let is_allowed = match self.purpose {
            Purpose::Project | Purpose::Draft => false,
            Purpose::Fragment => *ty == Ty::Group && steps.is_empty(),
            Purpose::Example => true,
        };
        if !is_allowed || self.local(name).is_some() || self.declares(name, steps) {
            return None;
        }
        let words = [name]
            .into_iter()
            .chain(steps.iter().filter_map(tree::Expr::as_text));
        let name = Vec::from_iter(words).join(" ");
        let ty = match ty {
            Ty::OpenEnum(_) => Ty::String,
            _ => ty.closed(),
        };
        let is_same = |known: &&Expr| known.ty == ty && self.name_for(known) == name;
        if let Some(known) = self.scope.stand_ins.iter().find(is_same) {
            return Some(known.clone());
        }
        let (variable, value) = self.variable(&name, Form::Plain, ty.clone());
        self.scope.statements.push(Statement {
            comments: Vec::new(),
            action: Action::StandIn { variable, ty },
        });
        self.scope.stand_ins.push(value.clone());
        Some(value)
    }

    /// Whether the module declares the start of a path. An output that a resource lacks counts as
    /// undeclared, unless it looks like a misspelling.
    fn declares(&self, name: &str, steps: &[tree::Expr]) -> bool {
        let Some(global) = self.scope.globals.get(name) else {
            return false;
        };
        let ty = global.as_ref().map(|value| &value.ty);
        let (Some(Ty::Resource(id)), Some(step)) =
            (ty, steps.first().and_then(tree::Expr::as_text))
        else {
            return true;
        };
        let resource = &self.ir[*id];
        let outputs = resource.outputs.iter().map(|output| output.name.as_str());
        resource.kind == ResourceKind::Provider
            || outputs.clone().any(|output| output == step)
            || nearest(step, outputs.chain(["id", "urn"])).is_some()
    }

    /// Follows a path. With `is_lenient`, a missing key makes the result absent, and is no error.
    pub(super) fn access(&mut self, source: &'a tree::Expr, is_lenient: bool) -> Checked {
        let Kind::Access(base, steps) = &source.kind else {
            return self.infer(source);
        };
        let local = match path(base) {
            Some((name, [])) => self.local(name).cloned(),
            _ => None,
        };
        let first = steps.split_first();
        let (mut value, mut steps) = match (local, first.map(|(step, rest)| (step.as_text(), rest)))
        {
            (Some(Local::Entry { key, .. }), Some((Some("key"), rest))) => (key, rest),
            (Some(Local::Entry { value, .. }), Some((Some("value"), rest))) => (value, rest),
            _ => self.start_of_access(source, base, steps)?,
        };
        while let [step, rest @ ..] = steps {
            steps = rest;
            if let (Ty::StackReference, Some("outputs"), [name, rest @ ..]) =
                (&value.ty, step.as_text(), rest)
            {
                (value, steps) = (self.stack_output(value, name)?, rest);
                continue;
            }
            let key = self.infer(step)?;
            value = self.step(value, key, is_lenient, &step.span)?;
        }
        Ok(value)
    }

    pub(super) fn stack_output(&mut self, stack: Expr, name: &'a tree::Expr) -> Checked {
        let key = self.exactly(name, &Ty::String)?;
        self.lift([stack, key], &name.span, |_, values| {
            let [stack, name] = values.map(Box::new);
            Ok(Builtin::StackOutput { stack, name }.output(Ty::Any))
        })
    }

    /// The property or item `key` of `value`. Each of the two may be plain, an output or an input.
    pub(super) fn step(
        &mut self,
        value: Expr,
        key: Expr,
        is_lenient: bool,
        span: &Span,
    ) -> Checked {
        if *value.ty.present() == Ty::Any && self.holds_resource(&value) {
            return self.part_or_output(value, key, is_lenient, span);
        }
        // A part that is read straight from an output keeps what the reply says of that part alone.
        if value.form == Form::Output && !matches!(value.kind, ExprKind::Apply(_)) {
            if let Some(list) = value.ty.present().fields() {
                return self.field(list, value, &key, span);
            }
            if let Ty::Struct(of) = *value.ty.present() {
                return self.attribute(of, value, &key, span);
            }
            if let Some(item) = value.ty.present().item().map(Ty::closed)
                && !item.innermost().is_resource()
                && key.is_plain()
                && !is_lenient
                && self.is_passed_on(&value)
            {
                return self.output_item(value, key, item, span);
            }
        }
        self.lift([value, key], span, |this, [value, key]| {
            this.plain_step(value, key, is_lenient, span)
        })
    }

    /// The part `key` of an untyped value, which may be a resource.
    fn part_or_output(&mut self, value: Expr, key: Expr, is_lenient: bool, span: &Span) -> Checked {
        let part = self.lift([value, key], span, |this, [owner, key]| {
            let owner = this.convert(owner, &Ty::Any, span)?.into();
            let key = Box::new(match key.ty {
                Ty::String | Ty::Int => key,
                _ => this.convert(key, &Ty::Any, span)?,
            });
            Ok(Builtin::PartOrOutput { owner, key }.output(Ty::Any))
        })?;
        Ok(match is_lenient {
            true => ExprKind::Cast {
                output: part.into(),
            }
            .output(Ty::Optional(Ty::Any.into())),
            false => part,
        })
    }

    /// An item, of type `item`, from an output of a list or a map.
    fn output_item(&mut self, collection: Expr, key: Expr, item: Ty, span: &Span) -> Checked {
        let is_map = matches!(collection.ty.present(), Ty::Map(_));
        let key = self.item_key(key, if is_map { &Ty::String } else { &Ty::Int }, span)?;
        self.check_index(&key, usize::MAX, span)?;
        let ty = match is_map || matches!(collection.ty, Ty::Optional(_)) {
            true => Ty::Optional(item.clone().into()),
            false => item.clone(),
        };
        let (collection, key) = (collection.into(), key.into());
        let found = ExprKind::OutputItem { collection, key }.output(ty);
        // A key that a map lacks is null in YAML, and an error in PCL.
        match is_map && !self.is_yaml {
            true => self.convert(found, &item, span),
            false => Ok(found),
        }
    }

    fn plain_step(&mut self, value: Expr, key: Expr, is_lenient: bool, span: &Span) -> Checked {
        let (key_ty, item) = match value.ty.clone() {
            Ty::Optional(ty)
                if ty.innermost().is_resource() || !is_lenient && ty.item().is_some() =>
            {
                return self.plain_step(value.unwrapped(), key, is_lenient, span);
            }
            Ty::Optional(ty) if *ty == Ty::Any && !is_lenient && !self.source.is_yaml => {
                return self.plain_step(or_null(value), key, is_lenient, span);
            }
            Ty::Optional(_) => {
                return self.if_present(value, |this, present| {
                    this.plain_step(present, key, is_lenient, span)
                });
            }
            Ty::Object(id) => return self.field(List::Fields(id), value, &key, span),
            Ty::Result(id) => return self.field(List::Results(id), value, &key, span),
            Ty::Struct(of) => return self.attribute(of, value, &key, span),
            Ty::Union(_) => {
                let value = self.convert(value, &Ty::Any, span)?;
                return self.plain_step(value, key, is_lenient, span);
            }
            Ty::List(item) => (Ty::Int, item.closed()),
            Ty::Map(item) => (Ty::String, item.closed()),
            Ty::Any if matches!(key.ty, Ty::Int | Ty::Number) => (Ty::Int, Ty::Any),
            Ty::Any if *key.ty.present() == Ty::Any => (Ty::Any, Ty::Any),
            Ty::Any => (Ty::String, Ty::Any),
            ty if ty.is_resource() || ty == Ty::HookArgs => {
                return self.property_of(value, &key, span);
            }
            ty => return Err(self.no_property(&ty, &key, [], span)),
        };
        let (collection, key) = (Box::new(value), self.item_key(key, &key_ty, span)?.into());
        if is_lenient {
            return Ok(ExprKind::Lookup { collection, key }.plain(Ty::Optional(item.into())));
        }
        let length = match &collection.kind {
            ExprKind::List { items } => items.len(),
            _ => usize::MAX,
        };
        self.check_index(&key, length, span)?;
        Ok(ExprKind::Index { collection, key }.plain(item))
    }

    /// `key` as a `ty`, which is an integer for a list and a string for a map.
    fn item_key(&mut self, key: Expr, ty: &Ty, span: &Span) -> Checked {
        if let (Ty::Int, Some(name)) = (ty, key.as_text())
            && name.parse::<i64>().is_err()
        {
            let fault = Fault::new(span, format!("a list has no property `{name}`"));
            return Err(self.report(fault.help("choose an item first, as in `[0]`")));
        }
        self.convert(key, ty, span)
    }

    /// Refuses an index that is written out, if it is negative or not below `length`.
    fn check_index(&mut self, key: &Expr, length: usize, span: &Span) -> Checked<()> {
        match key.kind {
            ExprKind::Int(index) if !usize::try_from(index).is_ok_and(|index| index < length) => {
                Err(self.fault(span, "this index is outside the list"))
            }
            _ => Ok(()),
        }
    }

    /// The field `key` of an object whose properties are `list`.
    fn field(&mut self, list: List, object: Expr, key: &Expr, span: &Span) -> Checked {
        let properties = list.properties(self.ir);
        let names = properties.iter().map(|property| property.name.as_str());
        let Some(position) = names.clone().position(|name| is_named(key, name)) else {
            return Err(self.no_property(&object.ty, key, names, span));
        };
        let property = &properties[position];
        self.note_deprecation(span, &property.name, property.deprecation.as_ref());
        let ty = match (&object.ty, Ty::read_from(self.ir, list, property)) {
            (Ty::Optional(_), ty) => Ty::Optional(ty.present().clone().into()),
            (_, ty) => ty,
        };
        let form = object.form;
        let field = ExprKind::Field {
            object: object.into(),
            list,
            position,
        };
        Ok(field.with(form, ty))
    }

    /// The property `key` of a resource, or of a hook's arguments.
    fn property_of(&mut self, owner: Expr, key: &Expr, span: &Span) -> Checked {
        let declared = match owner.ty {
            Ty::Resource(id) => self.declared_output(id, key, span),
            Ty::UntypedResource => (key.as_text())
                .filter(|name| !matches!(*name, "id" | "urn"))
                .map(|name| (Property::Untyped { name: name.into() }, Ty::Any)),
            _ => None,
        };
        let (property, ty) = match declared {
            Some(found) => found,
            None => {
                let known = self.properties_of(&owner.ty);
                let Some((_, property, ty)) = known.iter().find(|(name, ..)| is_named(key, name))
                else {
                    let names = known.iter().map(|(name, ..)| name.as_str());
                    return Err(self.no_property(&owner.ty, key, names, span));
                };
                (property.clone(), ty.clone())
            }
        };
        let form = match owner.ty.is_resource() {
            true => Form::Output,
            false => Form::Plain,
        };
        let owner = owner.into();
        Ok(ExprKind::Property { owner, property }.with(form, ty))
    }

    /// The properties of a value of type `owner`. A schema's outputs are listed without their
    /// types, for suggestions: [`declared_output`](Self::declared_output) is what reads them.
    fn properties_of(&self, owner: &Ty) -> Vec<NamedProperty> {
        let untyped = |name: &str| {
            let name = name.to_owned();
            (name.clone(), Property::Untyped { name }, Ty::Any)
        };
        let id = ("id".to_owned(), Property::Id, Ty::String);
        let mut known = match *owner {
            Ty::Resource(resource) => {
                let resource = &self.ir[resource];
                let outputs = resource.outputs.iter().map(|output| untyped(&output.name));
                let has_id = resource.kind != ResourceKind::Component;
                outputs.chain(has_id.then_some(id)).collect()
            }
            Ty::Component(component) => {
                let outputs = self.program.components[component].body.outputs.iter();
                Vec::from_iter(outputs.map(|(output, ModuleOutput { key, ty })| {
                    let property = Property::ComponentOutput { component, output };
                    (key.clone(), property, ty.clone())
                }))
            }
            Ty::Stash => vec![id, untyped("input"), untyped("output")],
            Ty::UntypedResource => vec![id],
            Ty::StackReference => vec![untyped("name"), untyped("outputs")],
            Ty::HookArgs => HOOK_FIELDS
                .map(|(name, field, ty)| (name.to_owned(), Property::OfHook(field), ty))
                .into(),
            _ => Vec::new(),
        };
        if owner.is_resource() {
            known.push(("urn".to_owned(), Property::Urn, Ty::String));
        }
        known
    }

    /// The output `key` of a schema's resource, with its type. A provider also repeats its inputs,
    /// which are untyped unless the schema lists them as outputs.
    fn declared_output(
        &mut self,
        id: ResourceId,
        key: &Expr,
        span: &Span,
    ) -> Option<(Property, Ty)> {
        let (resource, name) = (&self.ir[id], key.as_text()?);
        if name == "id" && resource.kind != ResourceKind::Component {
            return Some((Property::Id, Ty::String));
        }
        let mut outputs = resource.outputs.iter().enumerate();
        let Some((position, output)) = outputs.find(|(_, output)| output.name == name) else {
            let is_repeated = resource.kind == ResourceKind::Provider
                && resource.inputs.iter().any(|input| input.name == name);
            let name = name.to_owned();
            return is_repeated.then_some((Property::Untyped { name }, Ty::Any));
        };
        self.note_deprecation(span, name, output.deprecation.as_ref());
        let property = Property::Output {
            resource: id,
            position,
        };
        Some((property, Ty::read_from(self.ir, List::Outputs(id), output)))
    }

    fn no_property<'k>(
        &mut self,
        owner: &Ty,
        key: &Expr,
        known: impl IntoIterator<Item = &'k str>,
        span: &Span,
    ) -> Reported {
        let owner = owner.describe(self.ir);
        let Some(name) = spelling(&key.kind) else {
            return self.fault(
                span,
                format!("a property of {owner} must be named outright"),
            );
        };
        let fault = Fault::new(span, format!("{owner} has no property `{name}`"));
        self.report(fault.suggest(&name, known))
    }
}

fn is_named(key: &Expr, name: &str) -> bool {
    key.as_text() == Some(name)
}

/// The name that `source` starts from, and the steps from there. `None` if it starts from no name.
pub fn path(source: &tree::Expr) -> Option<(&str, &[tree::Expr])> {
    let (base, steps) = match &source.kind {
        Kind::Access(base, steps) => (&**base, &steps[..]),
        _ => (source, &[][..]),
    };
    match &base.kind {
        Kind::Name(name) => Some((name, steps)),
        _ => None,
    }
}
