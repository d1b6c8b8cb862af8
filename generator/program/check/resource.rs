//! Resources, of a schema, of the engine and of the program.

use super::infer::template;
use super::{Checked, Checker, Local};
use crate::diagnostic::Span;
use crate::ir::{Item, List, ResourceId, ResourceKind};
use crate::program::index::{Member, split};
use crate::program::tree::{self, Declaration, Fault, Name, Resource, ResourceType, entry};
use crate::program::ty::Ty;
use crate::program::typed::{Action, Each, Expr, Form, Op, Options};

impl<'a> Checker<'a> {
    /// What its name stands for.
    pub(super) fn resource(
        &mut self,
        declaration: &'a Declaration,
        source: &'a Resource,
    ) -> Checked {
        let (name, logical_name) = (&declaration.name.text, &declaration.logical_name);
        let Some(range) = &source.range else {
            let resource = self.instance(name, self.instance_name(logical_name, None), source)?;
            return Ok(self.bind(name, resource));
        };
        let over = self.infer(range)?;
        let ty = match over.ty.present() {
            Ty::Number | Ty::String => Ty::Int,
            ty => ty.closed(),
        };
        let (key_name, key_ty, value_ty) = match &ty {
            Ty::Bool | Ty::Int => ("index", Ty::Int, Ty::Int),
            Ty::List(item) => ("index", Ty::Int, (**item).clone()),
            Ty::Map(item) => ("key", Ty::String, (**item).clone()),
            _ => {
                return Err(self.mismatch(
                    &range.span,
                    "a number, a boolean, a list or a map",
                    &ty,
                ));
            }
        };
        let over = match self.convert(over, &ty, &range.span)? {
            over if over.is_plain() => over,
            over => over.in_form(Form::Output),
        };
        let (key, key_value) = self.variable(key_name, Form::Plain, key_ty);
        let (value, item) = self.variable("value", Form::Plain, value_ty);
        let (entry, suffix) = match ty {
            Ty::Bool => (Local::Entry(Expr::int(0), Expr::int(0)), None),
            Ty::Int => (
                Local::Entry(key_value.clone(), key_value.clone()),
                Some(key_value),
            ),
            _ => (Local::Entry(key_value.clone(), item), Some(key_value)),
        };
        let own_name = self.instance_name(logical_name, suffix);
        let resource = self.with_locals(vec![("range", entry)], |this| {
            this.instance(name, own_name, source)
        })?;
        let all = match ty {
            Ty::Bool => resource.ty.clone().optional(),
            Ty::Map(_) => resource.ty.clone().map(),
            _ => resource.ty.clone().list(),
        };
        let (variable, reference) = self.variable(name, Form::Plain, all);
        self.state(Action::Repeat {
            variable,
            each: Each { key, value },
            over,
            resource,
        });
        Ok(reference)
    }

    /// In a component it starts with the component's, and in a loop it ends with the key.
    pub(super) fn instance_name(&self, name: &str, key: Option<Expr>) -> Expr {
        let prefix = self
            .scope
            .instance
            .iter()
            .flat_map(|(own, _)| [own.clone(), Expr::text("-")]);
        let suffix = key.into_iter().flat_map(|key| [Expr::text("-"), key]);
        template(prefix.chain([Expr::text(name)]).chain(suffix))
    }

    fn instance(&mut self, variable: &str, name: Expr, source: &'a Resource) -> Checked {
        let (properties, options) = (
            &source.properties,
            self.options(Options::Resource, &source.options),
        );
        let (token, ty) = match &source.of {
            ResourceType::Component(module) => {
                let args = self.component_args(variable, *module, properties)?;
                return Ok(Op::Create.plain(Ty::Component(*module), [name, args, options?]));
            }
            ResourceType::Group(token) => (token.text.as_str(), Ty::Group),
            ResourceType::Token(token) => match split(&token.text) {
                Some(["pulumi", "pulumi" | "index", "StackReference"]) => {
                    let stack = self.stack_name(&name, source)?;
                    return Ok(Op::Create.plain(Ty::StackReference, [name, stack, options?]));
                }
                Some(["pulumi", "index", "Stash"]) if source.id.is_none() => {
                    ("pulumi:index:Stash", Ty::Stash)
                }
                _ => return self.declared_instance(name, token, source, options),
            },
        };
        let inputs = self.given(properties, &Ty::Any)?;
        Ok(Op::CreateUntyped.plain(ty, [name, inputs, options?, Expr::text(token)]))
    }

    fn declared_instance(
        &mut self,
        name: Expr,
        token: &Name,
        source: &'a Resource,
        options: Checked,
    ) -> Checked {
        let id = self.resource_type(&token.text, &token.span)?;
        let Some(existing) = &source.id else {
            let args = self.args(List::Inputs(id), &source.properties)?;
            return Ok(Op::Create.plain(Ty::Resource(id), [name, args, options?]));
        };
        let state = self.state_args(id, &source.properties, &token.span);
        let existing = self.given(existing, &Ty::String)?;
        Ok(Op::Read.plain(Ty::Resource(id), [name, existing, state?, options?]))
    }

    pub(super) fn resource_type(&mut self, token: &str, span: &Span) -> Checked<ResourceId> {
        match self.member(Member::Resource, token, span)? {
            Item::Resource(id) => Ok(id),
            _ => unreachable!("the index keeps resources apart"),
        }
    }

    pub(super) fn state_args(
        &mut self,
        id: ResourceId,
        source: &'a tree::Expr,
        token: &Span,
    ) -> Checked {
        if self.ir[id].kind != ResourceKind::Custom {
            return Err(self.fault(token, "a provider or a component cannot be looked up"));
        }
        self.args(List::State(id), source)
    }

    fn stack_name(&mut self, own: &Expr, source: &'a Resource) -> Checked {
        let entries = self.entries(&source.properties)?;
        if let Some((key, _)) = entries
            .iter()
            .find(|(key, _)| key.as_text() != Some("name"))
        {
            return Err(self.fault(&key.span, "a stack reference takes only a `name`"));
        }
        let given = entry(entries, "name").or(source.id.as_ref());
        given.map_or(Ok(own.clone()), |name| self.given(name, &Ty::String))
    }

    /// A list with a value for each of the component's inputs, which is null if it is left out.
    fn component_args(&mut self, variable: &str, module: usize, source: &'a tree::Expr) -> Checked {
        let component = self.program.modules[module].component.iter();
        let inputs = component.flat_map(|it| &it.inputs);
        let inputs =
            Vec::from_iter(inputs.map(|it| (it.key.clone(), it.ty.clone(), it.is_required)));
        let entries = self.entries(source)?;
        let known = self.each(entries, |this, (key, _)| {
            let (name, keys) = (this.key(key)?, inputs.iter().map(|it| it.0.as_str()));
            if keys.clone().any(|it| it == name) {
                return Ok(());
            }
            let fault = Fault::new(&key.span, format!("the component has no input `{name}`"));
            Err(this.report(fault.suggest(name, keys)))
        });
        known?;
        let values = self.each(
            inputs.iter().enumerate(),
            |this, (at, (key, ty, is_required))| match entry(entries, key) {
                Some(value) => {
                    this.component_input((module, at), &format!("{variable} {key}"), value, ty)
                }
                None if *is_required => Err(this.fault(
                    &source.span,
                    format!("the component needs the input `{key}`"),
                )),
                None => Ok(Op::Null.plain(Ty::Null, [])),
            },
        )?;
        Ok(Op::List.plain(Ty::Nothing, values))
    }
}
