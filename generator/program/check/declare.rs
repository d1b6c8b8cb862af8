//! Modules, and each kind of declaration but resources.

use heck::ToUpperCamelCase;

use super::builtins::secret;
use super::{Checked, Checker, Instance, Literal, Local, Purpose};
use crate::ir::Table;
use crate::program::tree::{self, Config, Declaration, Declared, Kind, Name, entry};
use crate::program::ty::Ty;
use crate::program::typed::{
    Action, Builtin, Component, ComponentId, ComponentInput, Expr, ExprKind, Form, Hook, InputId,
    Module, ModuleOutput, Namespace, Secrecy, Setting, Statement, VariableId,
};

impl<'a> Checker<'a> {
    /// Checks the code of the main program or of a component. A component's `config` is added to
    /// its `inputs`.
    pub(super) fn module(
        &mut self,
        module: &'a tree::Module,
        mut inputs: Option<&mut Table<ComponentInput>>,
    ) -> Module {
        if self.is_yaml {
            self.follow_yaml();
        }
        let ordered = self.ordered(&module.declarations);
        self.mark_other_faults();
        for declaration in ordered {
            self.file = declaration.file;
            self.scope.opened.clear();
            self.scope.comments.clone_from(&declaration.comments);
            self.note_faulty_uses(declaration);
            let value = self.declaration_or_hole(declaration, inputs.as_deref_mut());
            if !matches!(
                declaration.kind,
                Declared::Output(_) | Declared::Requirement(_)
            ) {
                self.scope
                    .globals
                    .insert(&declaration.name.text, value.ok());
            }
            self.resolve_pending(false);
            self.mark_other_faults();
        }
        self.resolve_pending(true);
        self.mark_other_faults();
        let scope = std::mem::take(&mut self.scope);
        Module {
            statements: scope.statements,
            outputs: scope.outputs,
            structs: scope.structs,
            waits: scope.waits,
        }
    }

    pub(super) fn component(&mut self, module: &'a tree::Module) -> Component {
        let (instance_name, name) = self.variable("name", Form::Plain, Ty::String);
        let (instance, resource) = self.variable("component", Form::Plain, Ty::Group);
        self.scope.instance = Some(Instance { name, resource });
        let mut inputs = Table::default();
        let body = self.module(module, Some(&mut inputs));
        Component {
            name: module.name.clone(),
            token: format!("components:index:{}", module.name.to_upper_camel_case()),
            instance_name,
            instance,
            inputs,
            body,
        }
    }

    /// Like [`declaration`](Self::declaration), but one with a fault declares a hole.
    fn declaration_or_hole(
        &mut self,
        declaration: &'a Declaration,
        mut inputs: Option<&mut Table<ComponentInput>>,
    ) -> Checked {
        let Name { text: name, span } = &declaration.name;
        let head = Kind::Null.at(span);
        let source = [vec![&head], declaration.expressions()].concat();
        let check = |this: &mut Self| this.declaration(declaration, inputs.as_deref_mut());
        let hole = match self.or_hole(&source, check)? {
            Ok(value) => return Ok(value),
            Err(hole) => hole,
        };
        match (&declaration.kind, inputs) {
            (Declared::Output(_), _) => {
                let value = match self.scope.instance {
                    Some(_) => hole.in_form(Form::Output),
                    None => hole,
                };
                return Ok(self.export(&declaration.logical_name, value, Ty::Any));
            }
            (Declared::Requirement(_), _) => return Ok(self.bind("", hole.kind.plain(Ty::Nothing))),
            // The component's users may still give it this input.
            (Declared::Config(_), Some(inputs)) => {
                let quoted = std::mem::take(&mut self.scope.comments);
                self.declare_input(declaration, Ty::Any, inputs);
                self.scope.comments = quoted;
            }
            _ => {}
        }
        Ok(self.bind_faulty(name, hole))
    }

    /// Adds the statements of a declaration, and returns the value that its name stands for.
    fn declaration(
        &mut self,
        declaration: &'a Declaration,
        inputs: Option<&mut Table<ComponentInput>>,
    ) -> Checked {
        let (name, logical_name) = (&declaration.name.text, &declaration.logical_name);
        match &declaration.kind {
            Declared::Resource(resource) => self.resource(declaration, resource),
            Declared::Config(config) => {
                if let Some(inputs) = inputs {
                    return self.component_input(declaration, config, inputs);
                }
                let value = self.setting(declaration, config)?;
                let variable = self.bind(name, value);
                if self.is_yaml {
                    self.note_large_default(config, &variable);
                }
                Ok(variable)
            }
            Declared::Variable(source) => self.named_value(name, source),
            Declared::Hook {
                is_for_errors,
                body,
            } => {
                let hook = self.hook(logical_name, *is_for_errors, body)?;
                Ok(self.bind(name, hook))
            }
            Declared::Requirement(range) => {
                let range = self.plain(range, &Ty::String)?.into();
                Ok(self.bind(name, Builtin::RequireVersion { range }.plain(Ty::Nothing)))
            }
            Declared::Output(source) => {
                let (value, ty) = self.exported(source)?;
                Ok(self.export(logical_name, value, ty))
            }
        }
    }

    fn export(&mut self, key: &str, value: Expr, ty: Ty) -> Expr {
        let key = key.to_owned();
        let output = self.scope.outputs.push(ModuleOutput { key, ty });
        self.add_statement(Action::Export { output, value });
        ExprKind::Null.plain(Ty::Nothing)
    }

    pub(super) fn add_statement(&mut self, action: Action) {
        self.note_waiting(&action);
        let comments = std::mem::take(&mut self.scope.comments);
        self.scope.statements.push(Statement { comments, action });
    }

    /// Declares a variable that holds `value`, and returns an expression that reads it.
    pub(super) fn bind(&mut self, name: &str, value: Expr) -> Expr {
        let (variable, reference) = self.variable(name, value.form, value.ty.clone());
        if self.is_reply(&value) {
            self.scope.replies.insert(variable);
        }
        if self.holds_resource(&value) {
            self.scope.resource_holders.insert(variable);
        }
        if self.may_be_large_default(&value) {
            self.scope.large_defaults.insert(variable);
        }
        let position = self.scope.statements.len();
        self.scope.definitions.insert(variable, position);
        self.add_statement(Action::Let {
            variable,
            value,
            is_inlined: false,
        });
        reference
    }

    fn named_value(&mut self, name: &'a str, source: &'a tree::Expr) -> Checked {
        let value = self.closed(source)?;
        // In YAML each part of a variable is secret if any is, and depends on all that the others
        // do.
        let is_whole =
            self.is_yaml && !value.is_plain() && value.ty.is_data() && !self.holds_resource(&value);
        let value = if is_whole { value.gathered() } else { value };
        if matches!(source.kind, Kind::List(_) | Kind::Object(_)) {
            let literal = Literal {
                source,
                file: self.file,
                statement: self.scope.statements.len(),
                is_whole,
            };
            self.scope.literals.insert(name, literal);
        }
        Ok(self.bind(name, value))
    }

    /// The value of one of the module's outputs, and the output's type. A stack's outputs are
    /// untyped.
    fn exported(&mut self, source: &'a tree::Expr) -> Checked<(Expr, Ty)> {
        if self.scope.instance.is_none() {
            return Ok((self.given(source, &Ty::Any)?, Ty::Any));
        }
        let value = self.infer(source)?;
        if !value.ty.is_data() {
            return Err(self.mismatch(&source.span, "a value", &value.ty));
        }
        let ty = value.ty.closed();
        let value = self.convert(value, &ty, &source.span)?;
        Ok((value.in_form(Form::Output), ty))
    }

    /// The type of a setting, and its default unless that is null.
    fn typed_default(&mut self, name: &str, config: &'a Config) -> Checked<(Ty, Option<Expr>)> {
        let default = config.default.as_ref().map(|source| self.infer(source));
        let default = default.transpose()?;
        let declared = self.type_with_structs(name, config, default.as_ref());
        let declared = declared.or_else(|| config.ty.clone());
        let Some((default, source)) = default.zip(config.default.as_ref()) else {
            return Ok((declared.unwrap_or(Ty::Any), None));
        };
        let inferred = match &default.ty {
            ty if ty.is_scalar() || matches!(ty, Ty::List(item) if item.is_scalar()) => ty.clone(),
            _ => Ty::Any,
        };
        let ty = declared.unwrap_or(inferred);
        Ok(match default.kind {
            ExprKind::Null => (ty.optional(), None),
            _ => (
                ty.present().clone(),
                Some(self.convert(default, ty.present(), &source.span)?),
            ),
        })
    }

    fn setting(&mut self, declaration: &Declaration, config: &'a Config) -> Checked {
        let (ty, default) = self.typed_default(&declaration.name.text, config)?;
        let key = declaration.logical_name.as_str();
        let (namespace, key) = match key.split_once(':') {
            Some((namespace, key)) => (Namespace::Named(namespace.to_owned()), key),
            None => (Namespace::Project, key),
        };
        let (secrecy, form) = match (config.is_secret, self.is_yaml) {
            (true, _) => (Secrecy::Secret, Form::Output),
            (false, true) => (Secrecy::AsStored, Form::Output),
            (false, false) => (Secrecy::Plain, Form::Plain),
        };
        let setting = ExprKind::Setting(Setting {
            key: key.to_owned(),
            namespace,
            secrecy,
        });
        if config.default.is_none() && !matches!(ty, Ty::Optional(_)) {
            // An example's reader is better served by a type, and most settings are text.
            let is_guessed = config.ty.is_none() && self.purpose == Purpose::Example;
            return Ok(setting.with(form, if is_guessed { Ty::String } else { ty }));
        }
        let default = match default {
            Some(default) => default,
            None if form == Form::Output || ty == Ty::Any => ExprKind::Null.plain(ty.clone()),
            None => return Ok(setting.plain(ty)),
        };
        let fallback = Box::new(match secrecy {
            Secrecy::Plain => default.gathered(),
            Secrecy::AsStored => default.in_form(Form::Output),
            Secrecy::Secret => {
                let value = default.into();
                Builtin::Secret { value }.output(ty)
            }
        });
        let (form, ty) = (fallback.form, fallback.ty.clone());
        let optional = setting.plain(Ty::Optional(ty.clone().into())).into();
        Ok(ExprKind::Coalesce { optional, fallback }.with(form, ty))
    }

    /// A component's `config`, which declares one of its inputs.
    fn component_input(
        &mut self,
        declaration: &Declaration,
        config: &'a Config,
        inputs: &mut Table<ComponentInput>,
    ) -> Checked {
        let (mut ty, mut default) = self.typed_default(&declaration.name.text, config)?;
        let is_optional = |ty: &Ty| matches!(ty, Ty::Optional(_));
        let is_required = config.default.is_none() && !is_optional(&ty);
        let id = (
            ComponentId::new(self.program.components.len()),
            InputId::new(inputs.len()),
        );
        // No input has items of an optional type, but an untyped one may hold null.
        if ty.present().item().is_some_and(is_optional) || self.nulls.may_hold_null(id) {
            ty = Ty::Any;
            default = default
                .map(|default| self.convert(default, &ty, &declaration.name.span))
                .transpose()?;
        }
        let is_nullable = is_optional(&ty) || ty != Ty::Any && self.nulls.may_be_null(id);
        let (name, ty) = (&declaration.name.text, ty.present().clone());
        let (variable, mut value) = self.declare_input(declaration, ty.clone(), inputs);
        let input = &mut inputs[id.1];
        (input.is_required, input.is_nullable) = (is_required, is_nullable);
        input.has_default = default.is_some();
        if is_required && !is_nullable && !config.is_secret && !ty.holds_struct() {
            return Ok(value);
        }
        if !is_required {
            value = ExprKind::Variable(variable).plain(Ty::Optional(ty.clone().into()));
        }
        if !is_required && (default.is_some() || !is_nullable) {
            let with_default = ExprKind::Coalesce {
                optional: value.into(),
                fallback: default.unwrap_or(ExprKind::Null.plain(Ty::Any)).into(),
            };
            value = with_default.with(Form::Input, ty.clone());
        }
        if is_nullable {
            let input = value.into();
            value = Builtin::OptionalInput { input }.output(ty.optional());
        } else if ty.holds_struct() {
            // A struct is only ever read from, and each read needs an output.
            let input = value.into();
            value = Builtin::WholeInput { input }.output(ty);
        }
        if config.is_secret {
            value = secret(value.gathered());
        }
        Ok(self.bind(name, value))
    }

    /// Adds an input that may be left out, and gives its variable and an expression that reads it.
    fn declare_input(
        &mut self,
        declaration: &Declaration,
        ty: Ty,
        inputs: &mut Table<ComponentInput>,
    ) -> (VariableId, Expr) {
        let (variable, value) = self.variable(&declaration.name.text, Form::Input, ty.clone());
        self.scope.replies.insert(variable);
        inputs.push(ComponentInput {
            key: declaration.logical_name.clone(),
            variable,
            ty,
            is_required: false,
            has_default: false,
            is_nullable: false,
            is_recorded: true,
            comments: std::mem::take(&mut self.scope.comments),
        });
        (variable, value)
    }

    fn hook(&mut self, name: &str, is_for_errors: bool, body: &'a tree::Expr) -> Checked {
        let entries = self.entries(body)?;
        let options = (entries.iter()).filter(|(key, _)| key.as_text() != Some("command"));
        let options = self.hook_options(options)?;
        if is_for_errors && !options.is_empty() {
            return Err(self.fault(&body.span, "an error hook takes only a `command`"));
        }
        let command = match entry(entries, "command").map(|command| &command.kind) {
            Some(Kind::List(words)) => words.split_first(),
            _ => None,
        };
        let Some((program, arguments)) = command else {
            let message = "a hook needs a `command` that is a list of words";
            return Err(self.fault(&body.span, message));
        };
        let (args, value) = self.variable("args", Form::Plain, Ty::HookArgs);
        let (program, arguments) = self.with_locals(vec![("args", Local::Value(value))], |this| {
            let program = this.command_word(program);
            (program, this.each(arguments, Self::command_word))
        });
        let hook = Hook {
            name: self.instance_name(name, None).into(),
            options,
            args,
            program: program?.into(),
            arguments: arguments?,
        };
        Ok(ExprKind::Hook(hook).plain(Ty::Hook { is_for_errors }))
    }

    fn command_word(&mut self, source: &'a tree::Expr) -> Checked {
        let word = self.exactly(source, &Ty::String)?;
        if word.waits() {
            let message = "this needs a plain value inside a hook's command";
            return Err(self.fault(&source.span, message));
        }
        if word.is_plain() {
            return Ok(word);
        }
        let output = self.non_null(word.gathered()).into();
        Ok(Builtin::WaitInHook { output }.plain(Ty::String))
    }
}
