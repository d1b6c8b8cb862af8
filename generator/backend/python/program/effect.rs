//! Settings, resources and calls of functions, with their args and options.

use super::code::{Brackets, Code, Item};
use super::literal;
use super::printer::{Arrival, Obstacle, Printed, Printer, Value};
use crate::backend::python::model::names::{self, Role};
use crate::ir::{FunctionId, List, ResourceKind};
use crate::program::ty::Ty;
use crate::program::typed::{
    Args, ArgsOf, Builtin, CommonOption, Expr, ExprKind, Namespace, Registration, Resource,
    ResourceOption, Secrecy, Setting,
};

impl Printer<'_> {
    /// Reads a setting as a `ty`.
    pub fn setting(&mut self, setting: &Setting, ty: &Ty, default: Option<&Expr>) -> Printed {
        let (secret, arrival) = match (&setting.namespace, setting.secrecy) {
            (Namespace::Project, Secrecy::Plain) => ("", Arrival::Now),
            (Namespace::Project, Secrecy::Secret) => ("_secret", Arrival::Output),
            _ => return Err(Obstacle::Unsupported("YAML's settings")),
        };
        let verb = if let Ty::Optional(_) = ty {
            "get"
        } else {
            "require"
        };
        let kind = match ty.present() {
            Ty::String => "",
            Ty::Bool => "_bool",
            Ty::Int => "_int",
            Ty::Number => "_float",
            _ => "_object",
        };
        let default = default.map(|default| match &default.kind {
            ExprKind::Builtin(Builtin::Secret { value }) => value,
            _ => default,
        });
        let mut arguments = vec![literal::string(&setting.key)];
        // A secret that is not set is `None`, and no output.
        let arrival = match default.filter(|default| default.kind != ExprKind::Null) {
            None if verb == "get" && arrival != Arrival::Now => Arrival::Unknown,
            None => arrival,
            Some(default) => {
                arguments.push(self.plain(default)?);
                arrival
            }
        };
        self.uses_config = true;
        Ok(arrival.of(Code::call(
            format!("config.{verb}{secret}{kind}"),
            arguments,
        )))
    }

    pub fn resource(&mut self, resource: &Resource) -> Printed<Code> {
        let Registration::Create {
            args:
                args @ Args {
                    of: ArgsOf::Resource(id),
                    ..
                },
        } = &resource.registration
        else {
            return Err(Obstacle::Unsupported(
                "a resource that is not made from a schema",
            ));
        };
        let class = self
            .sdk
            .class_path(*id)
            .ok_or(Obstacle::Unsupported("an overlay"))?;
        let inputs = self.sdk.property_names(List::Inputs(*id));
        let keywords = names::keywords(&inputs, &names::CONSTRUCTOR_PARAMETERS);
        let mut arguments = vec![self.plain(&resource.name)?.into()];
        let classes = (self.ir[*id].kind == ResourceKind::Provider).then_some(Role::Args);
        arguments.extend(self.keywords(args, &keywords, classes)?.0);
        arguments.extend(self.options("ResourceOptions", &resource.options)?);
        Ok(Code::call(format!("{}.{class}", self.alias), arguments))
    }

    pub fn invoke(&mut self, id: FunctionId, args: &Args, options: &[CommonOption]) -> Printed {
        let (mut arguments, arrival) = self.keywords(
            args,
            &self.sdk.property_names(List::Parameters(id)),
            Some(Role::Plain),
        )?;
        let depends = options
            .iter()
            .any(|option| !matches!(option, CommonOption::Provider(_)));
        let can_wait =
            self.may_wait && arrival == Arrival::Now && !depends && !self.returns_secret(id);
        let (path, arrival) = match self.sdk.function_paths(id) {
            (Some(plain), _) if can_wait => (plain, Arrival::Now),
            (_, Some(output)) => (output, Arrival::Output),
            _ => return Err(Obstacle::Unsupported("a function that gives no output")),
        };
        let class = if depends {
            "InvokeOutputOptions"
        } else {
            "InvokeOptions"
        };
        let options = Vec::from_iter(options.iter().cloned().map(ResourceOption::from));
        arguments.extend(self.options(class, &options)?);
        Ok(arrival.of(Code::call(format!("{}.{path}", self.alias), arguments)))
    }

    /// Whether a function's result may hold a secret, which its plain form would not mark.
    fn returns_secret(&self, id: FunctionId) -> bool {
        let results = self
            .ir
            .results(id)
            .map_or(&[][..], |list| list.properties(self.ir));
        results.iter().any(|result| result.secret)
            || self.sdk.has_secret(results.iter().map(|result| &result.ty))
    }

    /// The keyword arguments for `args`, given each property's keyword, and how they arrive. Objects
    /// in them are written as these `classes`, if any.
    fn keywords(
        &mut self,
        args: &Args,
        keywords: &[String],
        classes: Option<Role>,
    ) -> Printed<(Vec<Item>, Arrival)> {
        let outer = std::mem::replace(&mut self.classes, classes);
        // The hints of a function's objects take no outputs, though the function does.
        let is_plain = classes == Some(Role::Plain) && matches!(args.of, ArgsOf::Object(_));
        let (mut items, mut arrivals) = (Vec::new(), Vec::new());
        for argument in &args.arguments {
            let Value { mut code, arrival } = self.unchecked(&argument.value)?;
            if is_plain && arrival != Arrival::Now {
                code = self.cast_to_any(code);
            }
            items.push(Item {
                comments: argument.comments.clone(),
                code: Code::keyword(&keywords[argument.position], code),
            });
            arrivals.push(arrival);
        }
        self.classes = outer;
        Ok((items, Arrival::of_collection(arrivals)))
    }

    /// A value of one of the schema's object types, as a dict or else as an instance of its class.
    pub fn object(&mut self, args: &Args) -> Printed {
        let keys = self.sdk.property_names(args.of.list());
        if let ArgsOf::Object(id) = args.of
            && let Some(role) = self.classes
            && let Some(class) = self.sdk.args_path(id, role)
        {
            let (arguments, arrival) = self.keywords(args, &keys, Some(role))?;
            return Ok(arrival.of(Code::call(format!("{}.{class}", self.alias), arguments)));
        }
        let (mut items, mut arrivals) = (Vec::new(), Vec::new());
        for argument in &args.arguments {
            let Value { code, arrival } = self.value(&argument.value)?;
            items.push(Item {
                comments: argument.comments.clone(),
                code: Code::entry(literal::string(&keys[argument.position]), code),
            });
            arrivals.push(arrival);
        }
        Ok(Arrival::of_collection(arrivals).of(Brackets::Curly.around(items)))
    }

    /// The argument `opts`, as an instance of `class`, unless there is no option.
    fn options(&mut self, class: &str, options: &[ResourceOption]) -> Printed<Option<Item>> {
        use {CommonOption::*, ResourceOption::*};
        let (mut keywords, mut dependencies) = (Vec::new(), Vec::new());
        for option in options {
            let (keyword, value) = match option {
                Common(DependsOn(resource)) => {
                    dependencies.push(self.plain(resource)?);
                    continue;
                }
                Common(DependsOnAll(resources)) => {
                    let all = self.plain(resources)?;
                    dependencies.push(match resources.ty {
                        Ty::List(_) => all.unpacked("*"),
                        Ty::Map(_) => all.method("values", []).unpacked("*"),
                        _ => return Err(Obstacle::Unsupported("an optional resource")),
                    });
                    continue;
                }
                Common(Provider(value)) => ("provider", value),
                DeleteBeforeReplace(value) => ("delete_before_replace", value),
                IgnoreChanges(value) => ("ignore_changes", value),
                Protect(value) => ("protect", value),
                ReplacementTrigger(value) => ("replacement_trigger", value),
                _ => return Err(Obstacle::Unsupported("an option that Terraform lacks")),
            };
            keywords.push(Code::keyword(keyword, self.value(value)?.code));
        }
        if !dependencies.is_empty() {
            keywords.push(Code::keyword(
                "depends_on",
                Brackets::Square.around(dependencies),
            ));
        }
        if keywords.is_empty() {
            return Ok(None);
        }
        Ok(Some(
            Code::keyword("opts", Code::call(self.pulumi(class), keywords)).into(),
        ))
    }
}
