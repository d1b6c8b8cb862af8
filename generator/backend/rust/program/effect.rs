//! What a program asks of the engine: settings, resources, calls and hooks.

use super::code::{Code, row};
use super::printer::{Hold, Printer};
use crate::backend::rust::model::{Companion, takes_args};
use crate::ir::{FunctionId, Item, ResourceId};
use crate::program::ty::Ty;
use crate::program::typed::{
    Args, CommonOption, Expr, ExprKind, Hook, Namespace, Registration, Resource, ResourceOption,
    Secrecy, Setting,
};

impl Printer<'_> {
    /// The statement that declares a variable for the project's `Config`, which later settings use.
    pub fn declare_config(&mut self) -> Code {
        let name = self.fresh_name("config");
        let line = row![
            format!("let {name} = "),
            self.ctx_receiver().method("config", []),
            ";"
        ];
        self.config = Some(name);
        line
    }

    /// Reads a setting as a `ty`.
    pub fn setting(&mut self, setting: &Setting, ty: &Ty) -> Code {
        let config = match &setting.namespace {
            Namespace::Named(namespace) => Code::call(
                self.imports.runtime("Config") + "::new",
                [self.ctx(), self.string(namespace)],
            ),
            Namespace::Project => match &self.config {
                Some(variable) => Code::Variable(variable.clone()),
                None => self.ctx_receiver().method("config", []),
            },
        };
        let verb = match ty {
            Ty::Optional(_) => "get",
            _ => "require",
        };
        let suffix = match setting.secrecy {
            Secrecy::Plain => "",
            Secrecy::AsStored => "_output",
            Secrecy::Secret => "_secret",
        };
        let method = format!("{verb}{suffix}::<{}>", self.ty(ty.present()));
        self.propagate(config.method(&method, [self.string(&setting.key)]))
    }

    /// Registers or looks up a resource of type `ty`.
    pub fn resource(&mut self, resource: &Resource, ty: &Ty) -> Code {
        let (name, options) = (&*resource.name, &resource.options[..]);
        match &resource.registration {
            Registration::Create { args } => {
                self.construct(ty, options, |this| vec![this.input(name), this.args(args)])
            }
            Registration::CreateFrom {
                resource,
                properties,
            } => self.construct(ty, options, |this| {
                let name = this.input(name);
                let args = this.companion(Item::Resource(*resource), Companion::Args) + "::new";
                let arguments = [Code::call(args, []), this.input(properties)];
                let spread = this.imports.runtime("yaml") + "::properties";
                vec![name, Code::call(spread, arguments)]
            }),
            Registration::Read { id, state }
                if state.arguments.is_empty() && options.is_empty() =>
            {
                self.associated(ty, "get", None, |this| {
                    vec![this.input(name), this.input(id)]
                })
            }
            Registration::Read { id, state } => {
                self.imports.add_runtime_trait("Get");
                self.associated(ty, "get_with_options", Some(options), |this| {
                    vec![this.input(name), this.input(id), this.args(state)]
                })
            }
            Registration::Component {
                component,
                arguments,
            } => self.instantiate(*component, name, arguments, options),
            Registration::Group { token, inputs } => match &inputs.kind {
                ExprKind::Map { entries } if entries.is_empty() => {
                    self.construct(ty, options, |this| {
                        vec![this.string(token), this.input(name)]
                    })
                }
                _ => self.associated(ty, "with_inputs", Some(options), |this| {
                    vec![this.string(token), this.input(name), this.input(inputs)]
                }),
            },
            Registration::Untyped { token, inputs } => self.construct(ty, options, |this| {
                vec![this.string(token), this.input(name), this.input(inputs)]
            }),
            Registration::StackReference { stack } if **stack == *name && options.is_empty() => {
                self.associated(ty, "new", None, |this| vec![this.input(name)])
            }
            Registration::StackReference { stack } => {
                self.associated(ty, "with_options", Some(options), |this| {
                    vec![this.input(name), this.input(stack)]
                })
            }
        }
    }

    pub fn exists(
        &mut self,
        resource: ResourceId,
        id: &Expr,
        state: &Args,
        options: &[ResourceOption],
    ) -> Code {
        self.imports.add_runtime_trait("Get");
        let ty = Ty::Resource(resource);
        if state.arguments.is_empty() && options.is_empty() {
            return self.associated(&ty, "exists", None, |this| vec![this.input(id)]);
        }
        self.associated(&ty, "exists_with_options", Some(options), |this| {
            vec![this.input(id), this.args(state)]
        })
    }

    /// A call of `ty`'s `new`, or of its `with_options` if there are `options`.
    fn construct(
        &mut self,
        ty: &Ty,
        options: &[ResourceOption],
        arguments: impl FnOnce(&mut Self) -> Vec<Code>,
    ) -> Code {
        match options {
            [] => self.associated(ty, "new", None, arguments),
            _ => self.associated(ty, "with_options", Some(options), arguments),
        }
    }

    /// `ty::function(ctx, arguments.., options)`. The arguments are printed after the type, so that
    /// the type has the first claim to a short name.
    fn associated(
        &mut self,
        ty: &Ty,
        function: &str,
        options: Option<&[ResourceOption]>,
        arguments: impl FnOnce(&mut Self) -> Vec<Code>,
    ) -> Code {
        let (function, mut all) = (format!("{}::{function}", self.ty(ty)), vec![self.ctx()]);
        all.extend(arguments(self));
        all.extend(options.map(|options| self.resource_options(options)));
        Code::call(function, all)
    }

    pub fn invoke(&mut self, function: FunctionId, args: &Args, options: &[CommonOption]) -> Code {
        let item = Item::Function(function);
        let path = match options {
            [] => self.imports.sdk(&self.model.path(item)),
            _ => self.companion(item, Companion::WithOptions),
        };
        let mut arguments = vec![self.ctx()];
        arguments.extend(self.call_arguments(function, args));
        arguments.extend((!options.is_empty()).then(|| self.invoke_options(options)));
        Code::call(path, arguments)
    }

    /// A call of the method at `position` among those of `resource`.
    pub fn method_call(
        &mut self,
        receiver: &Expr,
        resource: ResourceId,
        position: usize,
        args: &Args,
    ) -> Code {
        let (resource, receiver) = (&self.model.ir[resource], self.receiver(receiver));
        let arguments = self.call_arguments(resource.methods[position].function, args);
        receiver.method(&self.model.method_names(resource)[position], arguments)
    }

    /// The arguments of a function or a method: its builder, or else one for each parameter.
    fn call_arguments(&mut self, function: FunctionId, args: &Args) -> Vec<Code> {
        let (ir, list) = (self.model.ir, args.of.list());
        if takes_args(&ir[function]) {
            return vec![self.args(args)];
        }
        let print = |(position, property)| match (args.arguments.iter())
            .find(|argument| argument.position == position)
        {
            Some(argument) => self.argument(list, argument),
            None => {
                let ty = Ty::taken_by(ir, list, property).closed().optional();
                self.owned(&ExprKind::Null.plain(ty))
            }
        };
        list.properties(ir).iter().enumerate().map(print).collect()
    }

    /// Registers a hook of type `ty`.
    pub fn hook(&mut self, hook: &Hook, ty: &Ty) -> Code {
        let has_options = !hook.options.is_empty();
        let mut arguments = vec![self.ctx(), self.lent(&hook.name)];
        arguments.extend(has_options.then(|| self.hook_options(&hook.options)));
        let words = Vec::from_iter([&*hook.program].into_iter().chain(&hook.arguments));
        let (closure, _) = self.catching(|this| {
            this.lasting_closure(&[(hook.args, Hold::Ref)], &words, |this| {
                this.repeatedly(|this| this.hook_body(hook, ty))
            })
        });
        arguments.push(closure);
        let constructor = if has_options { "with_options" } else { "new" };
        Code::call(format!("{}::{constructor}", self.ty(ty)), arguments)
    }

    /// Runs a hook's command. An error hook asks for a retry if that succeeds, and any other hook
    /// fails if it does not.
    fn hook_body(&mut self, hook: &Hook, ty: &Ty) -> Code {
        let new = self.imports.std("process", "Command") + "::new";
        let mut command = Code::call(new, [self.lent(&hook.program)]);
        for argument in &hook.arguments {
            command = command.method("arg", [self.lent(argument)]);
        }
        let status = self.propagate_foreign(command.method("status", []));
        if matches!(ty, Ty::Hook { is_for_errors } if *is_for_errors) {
            return status.method("success", []).into_ok();
        }
        let failure = Code::call(
            self.ty(&Ty::Error) + "::new",
            [r#"format!("the command failed: {status}")"#.into()],
        );
        Code::Block(vec![
            row!["let status = ", status, ";"],
            Code::conditional(
                "status.success()".into(),
                "Ok(())".into(),
                Code::call("Err", [failure]),
            ),
        ])
    }
}
