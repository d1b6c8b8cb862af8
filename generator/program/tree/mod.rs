//! A program as it was written, whatever its syntax.

mod program;
mod shape;

use super::ty::Ty;
use crate::diagnostic::{Diagnostic, Severity, Span, nearest};
pub use program::{File, Module, Package, Program};
pub use shape::{Objects, Shape};

/// One named thing at the top level of a module.
#[derive(Debug, Clone)]
pub struct Declaration {
    /// The index of its file in [`Program::files`].
    pub file: usize,
    /// The name by which expressions refer to the declaration.
    pub name: Name,
    /// The name that the engine sees: a resource's in its URN, or the key of a setting or an output.
    pub logical_name: String,
    pub comments: Vec<String>,
    pub kind: Declared,
}

#[derive(Debug, Clone)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Debug, Clone)]
pub enum Declared {
    Config(Config),
    Variable(Expr),
    Resource(Box<Resource>),
    Output(Expr),
    /// A command that the engine runs at some point in a resource's life.
    Hook {
        is_for_errors: bool,
        /// An object that holds the command and the hook's options.
        body: Expr,
    },
    /// The versions of Pulumi that may run the program.
    Requirement(Expr),
}

/// A setting of the stack, or an input of a component.
#[derive(Debug, Clone, Default)]
pub struct Config {
    /// The declared type, in which each object is untyped.
    pub ty: Option<Ty>,
    /// The declared type with the attributes of its objects, if it has any objects.
    pub shape: Option<Shape>,
    pub default: Option<Expr>,
    pub is_secret: bool,
    /// Whether Pulumi.yaml's `config` declares the setting, so that the engine supplies its default.
    pub is_in_project: bool,
}

#[derive(Debug, Clone)]
pub struct Resource {
    pub of: ResourceType,
    pub properties: Expr,
    pub options: Vec<(Expr, Expr)>,
    /// The id of an existing resource that is looked up, not managed. `properties` is then its state.
    pub id: Option<Expr>,
    /// A count, a flag, a list or a map that decides how many instances of the resource there are.
    pub range: Option<Expr>,
}

#[derive(Debug, Clone)]
pub enum ResourceType {
    /// A resource of a schema or of the engine.
    Token(Name),
    /// A component of the program, by its index in [`Program::modules`].
    Component(usize),
    /// A component that has this type token and no code, and only groups its children.
    Group(Name),
}

#[derive(Debug, Clone)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
    pub comments: Vec<String>,
}

#[derive(Debug, Clone)]
pub enum Kind {
    Null,
    Bool(bool),
    Int(i64),
    Number(f64),
    Text(String),
    Template(Vec<Expr>),
    List(Vec<Expr>),
    Object(Vec<(Expr, Expr)>),
    Name(String),
    /// A value, and the properties, keys or indexes to follow from it.
    Access(Box<Expr>, Vec<Expr>),
    /// A call of a built-in function, by its name in PCL. Those that only YAML has start with `fn::`.
    Call(String, Vec<Expr>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    /// The condition, the value if it holds, and the value otherwise.
    If(Box<[Expr; 3]>),
    For(Box<For>),
    /// What could not be parsed. The checker reports its fault.
    Fault(Box<Fault>),
    /// The list that a splat walks: the value if it is a list, and otherwise a list of that value.
    Splat(Box<Expr>),
    /// A list whose items are the last arguments of a call.
    Spread(Box<Expr>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// `[for KEY_NAME, VALUE_NAME in COLLECTION : VALUE if CONDITION]`, or its form for maps.
#[derive(Debug, Clone)]
pub struct For {
    pub key_name: Option<String>,
    pub value_name: String,
    pub collection: Expr,
    /// The key of each entry, if the loop makes a map and not a list.
    pub key: Option<Expr>,
    pub value: Expr,
    /// Whether each entry of the map is the list of all the values with its key.
    pub is_grouped: bool,
    pub condition: Option<Expr>,
}

impl Kind {
    pub fn at(self, span: &Span) -> Expr {
        Expr {
            kind: self,
            span: span.clone(),
            comments: Vec::new(),
        }
    }
}

impl Expr {
    pub fn as_text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The expressions directly inside this one. A loop's collection comes first.
    pub fn children(&self) -> Vec<&Expr> {
        match &self.kind {
            Kind::Template(parts) | Kind::List(parts) | Kind::Call(_, parts) => {
                parts.iter().collect()
            }
            Kind::Object(entries) => entries
                .iter()
                .flat_map(|(key, value)| [key, value])
                .collect(),
            Kind::Access(base, steps) => [&**base].into_iter().chain(steps).collect(),
            Kind::Not(operand)
            | Kind::Negate(operand)
            | Kind::Splat(operand)
            | Kind::Spread(operand) => vec![operand],
            Kind::Binary(_, operands) => operands.iter().collect(),
            Kind::If(parts) => parts.iter().collect(),
            Kind::For(each) => {
                let optional = each.key.iter().chain(&each.condition);
                [&each.collection, &each.value]
                    .into_iter()
                    .chain(optional)
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn children_mut(&mut self) -> Vec<&mut Expr> {
        match &mut self.kind {
            Kind::Template(parts) | Kind::List(parts) | Kind::Call(_, parts) => {
                parts.iter_mut().collect()
            }
            Kind::Object(entries) => entries
                .iter_mut()
                .flat_map(|(key, value)| [key, value])
                .collect(),
            Kind::Access(base, steps) => [&mut **base].into_iter().chain(steps).collect(),
            Kind::Not(operand)
            | Kind::Negate(operand)
            | Kind::Splat(operand)
            | Kind::Spread(operand) => vec![operand],
            Kind::Binary(_, operands) => operands.iter_mut().collect(),
            Kind::If(parts) => parts.iter_mut().collect(),
            Kind::For(each) => {
                let optional = each.key.iter_mut().chain(&mut each.condition);
                [&mut each.collection, &mut each.value]
                    .into_iter()
                    .chain(optional)
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}

/// What a declaration that could not be parsed was meant to give a value to.
#[derive(Debug, Clone, Copy)]
pub enum Slot {
    Setting,
    /// Any other name that expressions can read.
    Value,
    Output,
    Nameless,
}

impl Declaration {
    /// Stands for a declaration that could not be parsed, so that its uses are no further faults.
    pub fn faulty(file: usize, slot: Slot, name: Name, fault: Expr) -> Self {
        let kind = match slot {
            Slot::Setting => Declared::Config(Config {
                default: Some(fault),
                ..Config::default()
            }),
            Slot::Value => Declared::Variable(fault),
            Slot::Output => Declared::Output(fault),
            Slot::Nameless => Declared::Requirement(fault),
        };
        Self {
            file,
            logical_name: name.text.clone(),
            name,
            comments: Vec::new(),
            kind,
        }
    }

    /// The outermost expressions of the declaration.
    pub fn expressions(&self) -> Vec<&Expr> {
        match &self.kind {
            Declared::Config(config) => config.default.iter().collect(),
            Declared::Variable(value)
            | Declared::Output(value)
            | Declared::Requirement(value)
            | Declared::Hook { body: value, .. } => vec![value],
            Declared::Resource(resource) => {
                let options = resource.options.iter().map(|(_, value)| value);
                let optional = resource.range.iter().chain(&resource.id);
                optional
                    .chain([&resource.properties])
                    .chain(options)
                    .collect()
            }
        }
    }

    pub fn expressions_mut(&mut self) -> Vec<&mut Expr> {
        match &mut self.kind {
            Declared::Config(config) => config.default.iter_mut().collect(),
            Declared::Variable(value)
            | Declared::Output(value)
            | Declared::Requirement(value)
            | Declared::Hook { body: value, .. } => vec![value],
            Declared::Resource(resource) => {
                let options = resource.options.iter_mut().map(|(_, value)| value);
                let optional = resource.range.iter_mut().chain(&mut resource.id);
                optional
                    .chain([&mut resource.properties])
                    .chain(options)
                    .collect()
            }
        }
    }
}

/// The package that a token belongs to. That of `pulumi:providers:aws` is `aws`.
pub fn package_of(token: &str) -> &str {
    let provided = token.strip_prefix("pulumi:providers:");
    provided.unwrap_or_else(|| token.split_once(':').map_or(token, |(package, _)| package))
}

/// The value of the entry whose key is written out as `key`.
pub fn entry<'a>(entries: &'a [(Expr, Expr)], key: &str) -> Option<&'a Expr> {
    let found = entries.iter().find(|(own, _)| own.as_text() == Some(key));
    found.map(|(_, value)| value)
}

/// The value of the option `name`. As in Pulumi, the case of an option's name does not matter.
pub fn option<'a>(options: &'a [(Expr, Expr)], name: &str) -> Option<&'a Expr> {
    let is_named = |key: &Expr| {
        key.as_text()
            .is_some_and(|key| key.eq_ignore_ascii_case(name))
    };
    let found = options.iter().find(|(key, _)| is_named(key));
    found.map(|(_, value)| value)
}

/// What is wrong at a place in a file.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
}

impl Fault {
    pub fn new(span: &Span, message: impl Into<String>) -> Self {
        Self {
            span: span.clone(),
            message: message.into(),
            help: None,
        }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    /// Offers the `known` name that is nearest to a misspelt `name`, or all of them if they are few.
    pub fn suggest<'a>(self, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let mut known = Vec::from_iter(known);
        known.sort_unstable();
        match nearest(name, known.iter().copied()).filter(|_| name.len() > 1) {
            Some(near) => self.help(format!("did you mean `{near}`?")),
            None if (1..=12).contains(&known.len()) => {
                self.help(format!("the choices are `{}`", known.join("`, `")))
            }
            None => self,
        }
    }

    /// An expression that stands for the text at `span`, which has this fault.
    pub fn at(self, span: &Span) -> Expr {
        Kind::Fault(self.into()).at(span)
    }

    pub fn in_file(self, file: &File) -> Diagnostic {
        let diagnostic = Diagnostic::new(Severity::Error, &file.name, self.message);
        Diagnostic {
            help: self.help,
            ..diagnostic
        }
        .at(&file.text, self.span)
    }
}
