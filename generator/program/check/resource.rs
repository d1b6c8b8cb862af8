//! Resources: those of a schema, those of the engine, and instances of the program's components.

use super::infer::template;
use super::{Checked, Checker, Reported};
use crate::diagnostic::{Span, nearest};
use crate::ir::{ResourceId, ResourceKind};
use crate::program::index::split;
use crate::program::tree::{self, Declaration, Fault, Kind, Name, ResourceType, entry};
use crate::program::ty::Ty;
use crate::program::typed::{
    Action, Args, ArgsOf, ComponentArgument, ComponentId, Expr, ExprKind, Form, Registration,
    Repeat, Resource,
};

const STASH: &str = "pulumi:index:Stash";

impl<'a> Checker<'a> {
    /// Adds the statement of a resource, and returns the value that its name stands for.
    pub(super) fn resource(
        &mut self,
        declaration: &'a Declaration,
        source: &'a tree::Resource,
    ) -> Checked {
        let (name, logical_name) = (&declaration.name.text, &declaration.logical_name);
        let Some(range) = &source.range else {
            let instance_name = self.instance_name(logical_name, None);
            let (resource, ty) = self.instance(name, instance_name, source)?;
            return Ok(self.bind(name, ExprKind::Resource(resource).plain(ty)));
        };
        let (range, entry, suffix) = self.resource_range(name, range)?;
        let instance_name = self.instance_name(logical_name, suffix);
        let locals = vec![("range", entry)];
        let (resource, resource_ty) =
            self.with_locals(locals, |this| this.instance(name, instance_name, source))?;
        let holder = range.holder_of(resource_ty.clone());
        let (variable, reference) = self.variable(name, Form::Plain, holder);
        self.add_statement(Action::Repeat(Repeat {
            variable,
            range,
            resource,
            resource_ty,
        }));
        Ok(reference)
    }

    /// The name that the engine is given. In a component it starts with the name of the component's
    /// instance, and in a loop it ends with `suffix`.
    pub(super) fn instance_name(&self, name: &str, suffix: Option<Expr>) -> Expr {
        let component = self.scope.instance.iter();
        let prefix = component.flat_map(|instance| [instance.name.clone(), Expr::text("-")]);
        template(prefix.chain([Expr::text(name)]).chain(suffix))
    }

    /// One resource and its type. The engine calls it `name`, and the program calls it `variable`.
    fn instance(
        &mut self,
        variable: &str,
        name: Expr,
        source: &'a tree::Resource,
    ) -> Checked<(Resource, Ty)> {
        let written = Vec::from_iter(source.options.iter().flat_map(|(key, value)| [key, value]));
        let options = self.or_left_out(&written, |this| this.resource_options(&source.options));
        let mut options = options.map(Option::unwrap_or_default);
        let (registration, ty) = match &source.of {
            &ResourceType::Component(module) => {
                // The components are checked in the order of their modules.
                let component = ComponentId::new(module);
                let arguments = self.component_args(variable, component, &source.properties)?;
                let registration = Registration::Component {
                    component,
                    arguments,
                };
                (registration, Ty::Component(component))
            }
            ResourceType::Group(token) => {
                let token = token.text.clone();
                let inputs = self.given(&source.properties, &Ty::Any)?.into();
                (Registration::Group { token, inputs }, Ty::Group)
            }
            ResourceType::Token(token) => match split(&token.text) {
                Some(["pulumi", "pulumi" | "index", "StackReference"]) => {
                    let stack = self.stack_name(&name, source)?.into();
                    (Registration::StackReference { stack }, Ty::StackReference)
                }
                Some(["pulumi", "index", "Stash"]) if source.id.is_none() => {
                    let token = STASH.to_owned();
                    let inputs = self.given(&source.properties, &Ty::Any)?.into();
                    (Registration::Untyped { token, inputs }, Ty::Stash)
                }
                _ => {
                    let token = &self.declared_token(token, source);
                    match self.undeclared_resource(token, source, &mut options)? {
                        Some(registration) => (registration, Ty::UntypedResource),
                        None => self.schema_resource(token, source)?,
                    }
                }
            },
        };
        let resource = Resource {
            name: name.into(),
            registration,
            options: options?,
        };
        Ok((resource, ty))
    }

    fn schema_resource(
        &mut self,
        token: &Name,
        source: &'a tree::Resource,
    ) -> Checked<(Registration, Ty)> {
        let resource = self.find_resource(&token.text, &token.span)?;
        let registration = match &source.id {
            None if self.is_computed(&source.properties) => {
                let properties = self.computed_properties(&source.properties)?.into();
                Registration::CreateFrom {
                    resource,
                    properties,
                }
            }
            None => Registration::Create {
                args: self.args(ArgsOf::Resource(resource), &source.properties)?,
            },
            Some(id) => {
                let state = self.state_args(resource, &source.properties, &token.span);
                let id = self.given(id, &Ty::String)?.into();
                Registration::Read { id, state: state? }
            }
        };
        Ok((registration, Ty::Resource(resource)))
    }

    /// Whether `source` is neither an object that is written out, nor a variable that holds one.
    fn is_computed(&self, source: &tree::Expr) -> bool {
        let written = self
            .any_literal(source)
            .map_or(source, |literal| literal.source);
        !matches!(written.kind, Kind::Object(_))
    }

    /// The value of `source`, as an untyped object.
    fn computed_properties(&mut self, source: &'a tree::Expr) -> Checked {
        let value = self.infer(source)?;
        match value.ty.present() {
            Ty::Any | Ty::Map(_) | Ty::Object(_) | Ty::Result(_) => {
                self.adapt(value, &Ty::Any, &source.span)
            }
            ty => Err(self.mismatch(&source.span, "an object", ty)),
        }
    }

    /// The properties by which a resource is looked up. `token` is where its type is named.
    pub(super) fn state_args(
        &mut self,
        id: ResourceId,
        source: &'a tree::Expr,
        token: &Span,
    ) -> Checked<Args> {
        if self.ir[id].kind != ResourceKind::Custom {
            return Err(self.fault(token, "a provider or a component cannot be looked up"));
        }
        self.args(ArgsOf::State(id), source)
    }

    /// The stack that a reference reads, which by default has the name of the reference.
    fn stack_name(&mut self, reference_name: &Expr, source: &'a tree::Resource) -> Checked {
        let entries = self.entries(&source.properties)?;
        if let Some((key, _)) = entries
            .iter()
            .find(|(key, _)| key.as_text() != Some("name"))
        {
            return Err(self.fault(&key.span, "a stack reference takes only a `name`"));
        }
        match entry(entries, "name").or(source.id.as_ref()) {
            Some(name) => self.given(name, &Ty::String),
            None => Ok(reference_name.clone()),
        }
    }

    /// What `source` gives to the inputs of `component`, for the instance called `variable`.
    fn component_args(
        &mut self,
        variable: &str,
        component: ComponentId,
        source: &'a tree::Expr,
    ) -> Checked<Vec<ComponentArgument>> {
        let inputs = self.program.components[component].inputs.clone();
        let keys = Vec::from_iter(inputs.iter().map(|(_, input)| input.key.as_str()));
        let entries = self.entries(source)?;
        let mut misspelt = Vec::new();
        self.each(entries, |this, (key, value)| {
            this.or_left_out(&[key, value], |this| {
                let name = this.key(key)?;
                if keys.contains(&name) {
                    return Ok(());
                }
                misspelt.extend(nearest(name, keys.iter().copied()));
                let fault = Fault::new(&key.span, format!("the component has no input `{name}`"));
                Err(this.report(fault.suggest(name, keys.iter().copied())))
            })
        })?;
        let arguments = self.each(inputs.iter(), |this, (id, input)| {
            let (key, given) = (&input.key, entry(entries, &input.key));
            if given.is_none() && !input.is_required {
                return Ok(None);
            }
            let value = this.or_hole(given.as_slice(), |this| match given {
                Some(value) => {
                    let name = format!("{variable} {key}");
                    this.component_argument((component, id), &name, value)
                }
                None if misspelt.contains(&key.as_str()) => Err(Reported),
                None => {
                    let message = format!("the component needs the input `{key}`");
                    Err(this.fault(&source.span, message))
                }
            })?;
            let value = value.or_else(|hole| this.adapt(hole, &input.ty, &source.span))?;
            Ok(Some(ComponentArgument { input: id, value }))
        })?;
        Ok(arguments.into_iter().flatten().collect())
    }
}
