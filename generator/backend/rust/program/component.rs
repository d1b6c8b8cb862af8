//! A component: a struct and its args, in a file of their own.

use std::collections::HashSet;

use super::code::{Code, row};
use super::literal::comment;
use super::printer::{Hold, Printer, numbered};
use super::usage::Usage;
use crate::backend::rust::model::{file_stem, pascal, snake};
use crate::ir::Table;
use crate::program::ty::Ty;
use crate::program::typed::{
    Builtin, Component, ComponentArgument, ComponentId, ComponentInput, Expr, ExprKind,
    ModuleOutput, OutputId, ResourceOption,
};

/// The crates that a module of the same name would hide.
const CRATES: &[&str] = &[
    "base64",
    "core",
    "provgen_runtime",
    "pulumi",
    "sha1",
    "sha2",
    "std",
];
/// What a component's file takes from the prelude, which a struct of the same name would hide.
const PRELUDE: [&str; 8] = [
    "AsRef", "Err", "None", "Ok", "Option", "Some", "String", "Vec",
];

/// What the code that uses a component must know of it.
pub struct Signature {
    pub module: String,
    pub name: String,
    /// The name of each input's field in the component's args.
    inputs: Table<ComponentInput, String>,
    /// The name of each output's field in the component's struct.
    pub outputs: Table<ModuleOutput, String>,
    /// Whether `new` returns a `Result`. This and `is_async` are known once `new` is printed.
    can_fail: bool,
    is_async: bool,
}

impl Signature {
    /// Names the parts of `component`. `is_taken` tells whether a module or a crate has a name.
    pub fn new(component: &Component, is_taken: impl Fn(&str) -> bool) -> Self {
        let module = file_stem(&snake(&component.name, CRATES));
        let name = pascal(&component.name);
        Self {
            module: numbered(module, |module| !is_taken(module)),
            name: match PRELUDE.contains(&name.as_str()) {
                true => name + "Component",
                false => name,
            },
            inputs: field_names(&component.inputs, |input| &input.key, &[]),
            outputs: field_names(
                &component.body.outputs,
                |output| &output.key,
                &["component"],
            ),
            can_fail: false,
            is_async: false,
        }
    }

    /// Whether the component has any inputs, and so a struct of args.
    fn has_args(&self) -> bool {
        self.inputs.ids().next().is_some()
    }

    pub fn args_name(&self) -> String {
        format!("{}Args", self.name)
    }
}

/// A distinct name for the field of each of `members`, made from the member's `key`.
pub fn field_names<T>(
    members: &Table<T>,
    key: fn(&T) -> &str,
    reserved: &[&str],
) -> Table<T, String> {
    let mut taken = HashSet::new();
    members.map(|member| {
        let wish = snake(key(member), reserved);
        numbered(wish, |name| taken.insert(name.to_owned()))
    })
}

impl Printer<'_> {
    /// The items of a component's file. Printing them completes its `signature`.
    pub fn component(&mut self, component: &Component, signature: &mut Signature) -> Vec<Code> {
        self.ctx = Hold::Ref;
        let mut items = self.struct_definitions(&component.body);
        items.extend(self.args_struct(component, signature));
        let mut fields = vec![format!("component: {},", self.ty(&Ty::Group)).into()];
        for (id, output) in component.body.outputs.iter() {
            let name = &signature.outputs[id];
            let (wrapper, ty) = (self.imports.runtime("Output"), self.ty(&output.ty));
            fields.push(format!("pub {name}: {wrapper}<{ty}>,").into());
        }
        let constructor = self.constructor(component, signature);
        (signature.can_fail, signature.is_async) = (self.can_fail, self.is_async);
        let handle = self.imports.runtime("ResourceHandle");
        let handle = row![
            format!("fn handle(&self) -> &{handle} "),
            Code::Block(vec!["self.component.handle()".into()])
        ];
        let (name, resource) = (&signature.name, self.imports.pulumi("Resource"));
        items.extend([
            "#[derive(Clone)]".into(),
            row![format!("pub struct {name} "), Code::Block(fields)],
            Code::Blank,
            row![format!("impl {name} "), Code::Block(vec![constructor])],
            Code::Blank,
            row![
                format!("impl {resource} for {name} "),
                Code::Block(vec![handle])
            ],
        ]);
        items
    }

    /// The struct of a component's inputs, unless it has none.
    fn args_struct(&mut self, component: &Component, signature: &Signature) -> Vec<Code> {
        let mut fields = Vec::new();
        for (id, input) in component.inputs.iter() {
            let ty = match self.input_ty(&input.ty) {
                ty if input.is_required => ty,
                ty => format!("Option<{ty}>"),
            };
            // Clippy has rules for how the further lines of a doc comment are indented.
            let mark = match &input.comments[..] {
                [only] if !only.trim().is_empty() && !only.contains('\n') => "///",
                _ => "//",
            };
            let comments = input.comments.iter().flat_map(|text| comment(mark, text));
            fields.extend(comments.map(Code::from));
            fields.push(format!("pub {}: {ty},", signature.inputs[id]).into());
        }
        if fields.is_empty() {
            return Vec::new();
        }
        let head = format!("pub struct {} ", signature.args_name());
        vec![row![head, Code::Block(fields)], Code::Blank]
    }

    /// The function `new`, whose body is the component's statements.
    fn constructor(&mut self, component: &Component, signature: &Signature) -> Code {
        let usage = Usage::of_component(component);
        for (_, input) in component.inputs.iter() {
            self.declare(input.variable, Hold::Place);
        }
        let name = self.declare(component.instance_name, Hold::Str);
        let instance = self.declare(component.instance, Hold::Place);
        let mut parameters = vec![
            format!("ctx: &{}", self.imports.runtime("Context")).into(),
            format!("{name}: &str").into(),
        ];
        let mut body = Vec::new();
        if signature.has_args() {
            parameters.push(format!("args: {}", signature.args_name()).into());
            body.push(self.unpack_args(component, signature, &usage));
        }
        let registration = self.registration(component, &usage);
        parameters.push(format!("options: {}", self.imports.runtime("ResourceOptions")).into());
        body.extend([
            row![format!("let {instance} = "), registration, ";"],
            Code::Blank,
        ]);

        let mut outputs = Vec::new();
        body.extend(
            self.statements(&component.body, &usage, |this, output, value| {
                let name = this.fresh_name(&component.body.outputs[output].key);
                let line = row![format!("let {name} = "), this.owned(value), ";"];
                outputs.push((output, name));
                line
            }),
        );
        body.push(Code::Blank);
        body.extend(self.constructor_end(component, signature, &instance, &outputs));

        let result = match self.can_fail {
            true => self.imports.pulumi("Result<Self>"),
            false => "Self".to_owned(),
        };
        let function = match self.is_async {
            true => "pub async fn new",
            false => "pub fn new",
        };
        row![
            Code::parentheses(function, parameters),
            format!(" -> {result} "),
            Code::Block(body)
        ]
    }

    /// The statement `let Args { .. } = args;`, which binds the inputs that are needed.
    fn unpack_args(&self, component: &Component, signature: &Signature, usage: &Usage) -> Code {
        let fields = component.inputs.iter().map(|(id, input)| {
            let field = &signature.inputs[id];
            match input.is_recorded || usage.get(input.variable).is_some() {
                true => struct_entry(field, &self.locals[&input.variable].name),
                false => format!("{field}: _").into(),
            }
        });
        let pattern = Code::braces(&signature.args_name(), fields.collect());
        row!["let ", pattern, " = args;"]
    }

    /// Tells the engine of the instance, and of the inputs that its state records.
    fn registration(&mut self, component: &Component, usage: &Usage) -> Code {
        let name = self.variable(component.instance_name).code;
        let mut arguments = vec![self.ctx(), self.string(&component.token), name];
        let inputs = component.inputs.iter().map(|(_, input)| input);
        let recorded = inputs.filter(|input| input.is_recorded);
        let recorded = Vec::from_iter(recorded.map(|input| self.recorded_input(input, usage)));
        let function = if recorded.is_empty() {
            "with_options"
        } else {
            self.needs.recurse(component.inputs.len() + 4);
            let json = self.imports.pulumi("json!");
            arguments.push(Code::parentheses(json, [Code::json_object(recorded)]));
            "with_inputs"
        };
        arguments.push("options".into());
        Code::call(format!("{}::{function}", self.ty(&Ty::Group)), arguments)
    }

    /// The entry of one input in `json!`.
    fn recorded_input(&mut self, input: &ComponentInput, usage: &Usage) -> Code {
        let name = &self.locals[&input.variable].name;
        let owned = match usage.get(input.variable) {
            Some(_) => format!("{name}.clone()"),
            None => name.clone(),
        };
        let value = if input.ty.is_scalar() || input.ty == Ty::Any {
            name.clone()
        } else if input.is_required {
            format!("{owned}.untyped()")
        } else {
            let wrapper = self.imports.runtime("Input");
            format!("{owned}.map({wrapper}::untyped)")
        };
        row![self.string(&input.key), ": ", value]
    }

    /// Registers `outputs`, each from the variable that it names, and returns the struct.
    fn constructor_end(
        &mut self,
        component: &Component,
        signature: &Signature,
        instance: &str,
        outputs: &[(OutputId, String)],
    ) -> [Code; 2] {
        let sent = outputs.iter().map(|(output, variable)| {
            let key = self.string(&component.body.outputs[*output].key);
            row![key, format!(" => &{variable}")]
        });
        let sent = sent.collect();
        let sent = Code::braces(&self.imports.pulumi("map!"), sent);
        let register = Code::from(instance).method("register_outputs", [sent]);

        let mut fields = vec![struct_entry("component", instance)];
        for (output, variable) in outputs {
            fields.push(struct_entry(&signature.outputs[*output], variable));
        }
        let result = match Code::braces("Self", fields) {
            value if self.can_fail => value.into_ok(),
            value => value,
        };
        [row![register, ";"], result]
    }

    /// A call of the `new` of `component`.
    pub fn instantiate(
        &mut self,
        component: ComponentId,
        name: &Expr,
        given: &[ComponentArgument],
        options: &[ResourceOption],
    ) -> Code {
        let signature = self.signature(component);
        let mut arguments = vec![self.ctx(), self.borrowed(name)];
        if signature.has_args() {
            let inputs = self.program.components[component].inputs.iter();
            let fields = inputs.map(|(id, input)| {
                let argument = given.iter().find(|argument| argument.input == id);
                let value = match argument.map(|argument| &argument.value) {
                    Some(value) if input.is_required => self.component_input(input, value),
                    Some(value) if input.has_default || value.kind != ExprKind::Null => {
                        Code::call("Some", [self.component_input(input, value)])
                    }
                    _ => "None".into(),
                };
                row![format!("{}: ", signature.inputs[id]), value]
            });
            let fields = fields.collect();
            let args = (self.imports).local(&signature.module, &signature.args_name());
            arguments.push(Code::braces(&args, fields));
        }
        arguments.push(self.resource_options(options));
        let call = Code::call(self.ty(&Ty::Component(component)) + "::new", arguments);
        match signature {
            Signature { is_async: true, .. } => self.awaited(call),
            Signature { can_fail: true, .. } => self.propagate(call),
            _ => call,
        }
    }

    /// `value` as the `Input` of a field. An input that is passed on is converted anew, since its
    /// type may be narrower than the field's.
    fn component_input(&mut self, field: &ComponentInput, value: &Expr) -> Code {
        match value.kind {
            _ if field.is_nullable && matches!(value.ty, Ty::Optional(_)) => {
                let value = self.input(value);
                self.pcl("nullable", [value])
            }
            ExprKind::List { .. } | ExprKind::Map { .. } | ExprKind::Untyped { .. } => {
                self.boxed(value, None)
            }
            ExprKind::Builtin(Builtin::CastInput { .. }) => self.owned(value),
            _ => Code::call(self.imports.runtime("Input") + "::new", [self.input(value)]),
        }
    }
}

/// A field with a variable, in a struct's literal or its pattern.
fn struct_entry(field: &str, variable: &str) -> Code {
    match field == variable {
        true => field.into(),
        false => format!("{field}: {variable}").into(),
    }
}
