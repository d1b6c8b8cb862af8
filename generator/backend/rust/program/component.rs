//! A component: a struct and its args, in a file of their own.

use std::collections::HashSet;

use super::code::{Code, row};
use super::literal::comment;
use super::printer::{Hold, Printer, numbered};
use super::usage::Usage;
use crate::backend::rust::model::{file_stem, pascal, snake};
use crate::program::ty::Ty;
use crate::program::typed::{Component, Expr, Module, Op};

/// Modules with these names would hide a crate.
const CRATES: &[&str] = &[
    "base64",
    "core",
    "provgen_runtime",
    "pulumi",
    "sha1",
    "sha2",
    "std",
];
/// Structs with these would hide what the file takes from the prelude.
const PRELUDE: [&str; 8] = [
    "AsRef", "Err", "None", "Ok", "Option", "Some", "String", "Vec",
];

/// What its users must know of it.
pub struct Signature {
    pub module: String,
    pub name: String,
    pub inputs: Vec<(String, bool)>,
    pub outputs: Vec<String>,
    can_fail: bool,
    is_async: bool,
}

impl Signature {
    /// `is_taken` tells the names of other modules, and of crates.
    pub fn new(component: &Component, is_taken: impl Fn(&str) -> bool) -> Self {
        let fields = |keys: Vec<&String>, reserved: &[&str]| {
            let mut taken = HashSet::new();
            Vec::from_iter(
                keys.into_iter()
                    .map(|key| numbered(snake(key, reserved), |it| taken.insert(it.to_owned()))),
            )
        };
        let inputs = fields(component.inputs.iter().map(|it| &it.key).collect(), &[]);
        let name = pascal(&component.name);
        Self {
            module: numbered(file_stem(&snake(&component.name, CRATES)), |it| {
                !is_taken(it)
            }),
            name: if PRELUDE.contains(&name.as_str()) {
                name + "Component"
            } else {
                name
            },
            inputs: inputs
                .into_iter()
                .zip(component.inputs.iter().map(|it| it.is_required))
                .collect(),
            outputs: fields(
                component.outputs.iter().map(|it| &it.0).collect(),
                &["component"],
            ),
            can_fail: false,
            is_async: false,
        }
    }

    pub fn module_path(&self) -> String {
        format!("crate::{}", self.module)
    }

    pub fn args_name(&self) -> String {
        format!("{}Args", self.name)
    }
}

impl Printer<'_> {
    /// The items of its file. It also completes `own`.
    pub fn component(
        &mut self,
        module: &Module,
        component: &Component,
        own: &mut Signature,
    ) -> Vec<Code> {
        self.ctx = Hold::Ref;
        let mut items = self.args_struct(component, own);
        let output =
            |this: &mut Self, ty| format!("{}<{}>", this.imports.runtime("Output"), this.ty(ty));
        let mut fields = vec![format!("component: {},", self.ty(&Ty::Group)).into()];
        for (name, (_, ty)) in own.outputs.iter().zip(&component.outputs) {
            fields.push(format!("pub {name}: {},", output(self, ty)).into());
        }
        let constructor = self.component_constructor(module, component, own);
        let head = format!(
            "fn handle(&self) -> &{} ",
            self.imports.runtime("ResourceHandle")
        );
        let handle = row![head, Code::Block(vec!["self.component.handle()".into()])];
        items.extend([
            "#[derive(Clone)]".into(),
            row![format!("pub struct {} ", own.name), Code::Block(fields)],
            "".into(),
            row![
                format!("impl {} ", own.name),
                Code::Block(vec![constructor])
            ],
            "".into(),
            row![
                format!("impl {} for {} ", self.imports.pulumi("Resource"), own.name),
                Code::Block(vec![handle])
            ],
        ]);
        items
    }

    fn args_struct(&mut self, component: &Component, own: &Signature) -> Vec<Code> {
        let mut fields = Vec::new();
        for ((name, is_required), input) in own.inputs.iter().zip(&component.inputs) {
            let ty = format!(
                "{}<{}>",
                self.imports.runtime("Input"),
                self.input_ty(&input.ty)
            );
            let ty = if *is_required {
                ty
            } else {
                format!("Option<{ty}>")
            };
            // Clippy has rules for how the lines of a doc comment are indented.
            let is_one_line = matches!(&input.comments[..], [only] if !only.trim().is_empty() && !only.contains('\n'));
            let mark = if is_one_line { "///" } else { "//" };
            let comments = input.comments.iter().flat_map(|it| comment(mark, it));
            fields.extend(comments.map(Code::from));
            fields.push(format!("pub {name}: {ty},").into());
        }
        match fields.is_empty() {
            true => Vec::new(),
            false => vec![
                row![
                    format!("pub struct {} ", own.args_name()),
                    Code::Block(fields)
                ],
                "".into(),
            ],
        }
    }

    fn component_constructor(
        &mut self,
        module: &Module,
        component: &Component,
        own: &mut Signature,
    ) -> Code {
        let inputs = Vec::from_iter(
            component
                .inputs
                .iter()
                .map(|it| self.declare(it.variable, Hold::Place)),
        );
        let name = self.declare(component.instance_name, Hold::Str);
        let instance = self.declare(component.instance, Hold::Place);
        let mut parameters = vec![
            format!("ctx: &{}", self.imports.runtime("Context")).into(),
            format!("{name}: &str").into(),
        ];
        let mut body = Vec::new();
        let mut arguments = vec![
            self.ctx(),
            self.string(&component.token),
            name.into(),
            "options".into(),
        ];
        if !inputs.is_empty() {
            parameters.push(format!("args: {}", own.args_name()).into());
            let usage = Usage::of(module);
            let fields = own.inputs.iter().zip(&inputs).zip(&component.inputs);
            let fields = fields.map(|(((field, _), name), input)| {
                let is_used = input.is_recorded || usage.get(input.variable).is_some();
                entry(field, if is_used { name } else { "_" })
            });
            body.push(row![
                "let ",
                Code::braces(&(own.args_name() + " "), fields.collect()),
                " = args;"
            ]);
        }
        let records_inputs = component.inputs.iter().any(|it| it.is_recorded);
        if records_inputs {
            let recorded = component
                .inputs
                .iter()
                .zip(&inputs)
                .filter(|it| it.0.is_recorded);
            let sent = recorded.map(|(input, name)| {
                let value = match (
                    input.ty.is_scalar() || input.ty == Ty::Any,
                    input.is_required,
                ) {
                    (true, _) => name.clone(),
                    (false, true) => format!("{name}.clone().untyped()"),
                    (false, false) => format!(
                        "{name}.clone().map({}::untyped)",
                        self.imports.runtime("Input")
                    ),
                };
                row![self.string(&input.key), ": ", value]
            });
            let sent = Code::braces("", sent.collect());
            self.needs.recursion = self.needs.recursion.max(inputs.len() + 4);
            arguments.insert(3, Code::call(self.imports.pulumi("json!"), [sent]));
        }
        parameters.push(format!("options: {}", self.imports.runtime("ResourceOptions")).into());
        let constructor = self.ty(&Ty::Group)
            + if records_inputs {
                "::with_inputs"
            } else {
                "::with_options"
            };
        body.extend([
            row![
                format!("let {instance} = "),
                Code::call(constructor, arguments),
                ";"
            ],
            "".into(),
        ]);

        let mut outputs = Vec::new();
        body.extend(self.statements(module, |this, key, value| {
            outputs.push(this.fresh_name(key));
            row![
                format!("let {} = ", outputs[outputs.len() - 1]),
                this.owned(value),
                ";"
            ]
        }));
        let sent = component
            .outputs
            .iter()
            .zip(&outputs)
            .map(|((key, _), name)| row![self.string(key), format!(" => &{name}")]);
        let sent = sent.collect();
        let sent = Code::braces(&self.imports.pulumi("map! "), sent);
        let fields = own
            .outputs
            .iter()
            .zip(&outputs)
            .map(|(field, name)| entry(field, name));
        let whole = Code::braces(
            "Self ",
            [entry("component", &instance)]
                .into_iter()
                .chain(fields)
                .collect(),
        );
        body.extend([
            "".into(),
            row![Code::from(instance).method("register_outputs", [sent]), ";"],
        ]);
        body.push(if self.can_fail {
            whole.into_ok()
        } else {
            whole
        });

        (own.can_fail, own.is_async) = (self.can_fail, self.is_async);
        let result = if self.can_fail {
            self.imports.pulumi("Result<Self>")
        } else {
            "Self".to_owned()
        };
        let function = if self.is_async {
            "pub async fn new"
        } else {
            "pub fn new"
        };
        row![
            Code::call(function, parameters),
            format!(" -> {result} "),
            Code::Block(body)
        ]
    }

    pub fn instantiate(&mut self, module: usize, name: &Expr, args: &Expr, options: &Expr) -> Code {
        let component = &self.components[module];
        let mut arguments = vec![self.ctx(), self.borrowed(name)];
        if !component.inputs.is_empty() {
            let fields =
                component
                    .inputs
                    .iter()
                    .zip(&args.operands)
                    .map(|((field, is_required), value)| {
                        let value = match value.op {
                            _ if *is_required => self.component_input(value),
                            Op::Null => "None".into(),
                            _ => Code::call("Some", [self.component_input(value)]),
                        };
                        row![format!("{field}: "), value]
                    });
            let fields = fields.collect();
            let ty = self
                .imports
                .name(&component.module_path(), &component.args_name());
            arguments.push(Code::braces(&(ty + " "), fields));
        }
        arguments.push(self.owned(options));
        let code = Code::call(self.ty(&Ty::Component(module)) + "::new", arguments);
        match component {
            Signature { is_async: true, .. } => self.awaited(code),
            Signature { can_fail: true, .. } => self.propagate(code),
            _ => code,
        }
    }

    /// An input that is passed on may be of a narrower type than its field.
    fn component_input(&mut self, value: &Expr) -> Code {
        match value.op {
            Op::List | Op::Map | Op::Untyped => self.boxed(value, None),
            _ => Code::call(self.imports.runtime("Input") + "::new", [self.input(value)]),
        }
    }
}

/// A field with a variable, in a struct's literal or its pattern.
fn entry(field: &str, variable: &str) -> Code {
    if field == variable {
        field.into()
    } else {
        format!("{field}: {variable}").into()
    }
}
