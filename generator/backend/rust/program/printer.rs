//! What is known while one file is printed, and the ways in which a value is passed on.

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap, HashSet};

use super::attempt::OnFailure;
use super::choice::is_static_text;
use super::code::Code;
use super::component::Signature;
use super::imports::Imports;
use super::literal::{self, LineBreaks};
use super::moves::Reads;
use super::spellings::Spellings;
use super::structs::StructNames;
use crate::backend::Library;
use crate::backend::rust::model::{Model, snake};
use crate::program::ty::Ty;
use crate::program::typed::{ComponentId, Expr, ExprKind, Program, VariableId};

/// Names that generated code needs, that `json!` reads as its own, or that clippy forbids.
const RESERVED: &[&str] = &["ctx", "options", "null", "foo", "baz", "quux", "stand_in"];

/// The variables that generated code declares of its own accord, which would hide an import.
const OWN_VARIABLES: [&str; 9] = [
    "all", "args", "config", "count", "ctx", "entries", "items", "options", "range",
];

pub struct Printer<'a> {
    pub model: &'a Model<'a>,
    pub spellings: &'a Spellings,
    pub program: &'a Program,
    /// The signatures of the components that are printed already, in the order of their ids.
    pub signatures: &'a [Signature],
    /// The names of the structs of this file and of those before it, in the order of their ids.
    pub structs: &'a [StructNames],
    /// The name of this file's module, unless it is the main one.
    pub module: Option<&'a str>,
    pub is_example: bool,
    pub line_breaks: LineBreaks,
    pub imports: Imports,
    pub locals: HashMap<VariableId, Local>,
    /// The variables that are declared with `json!`.
    pub json_variables: HashSet<VariableId>,
    /// The indexes of loops that are a `usize`, and not an `i64`.
    pub usize_variables: HashSet<VariableId>,
    /// The names that the file's statements have declared.
    declared_names: HashSet<String>,
    /// The current statement's or closure's reads of the variables that nothing needs after it.
    pub last_reads: Reads,
    /// The variable that holds the project's `Config`, if there is one yet.
    pub config: Option<String>,
    /// How the variable `ctx` holds the context.
    pub ctx: Hold,
    pub has_used_ctx: Cell<bool>,
    /// Whether the current function or closure has a `?`.
    pub can_fail: bool,
    pub on_failure: OnFailure,
    /// Whether the current function has an `await`.
    pub is_async: bool,
    pub needs: Needs,
}

/// What the printed code asks of its crate.
#[derive(Default)]
pub struct Needs {
    /// The crates that the code takes from crates.io.
    pub libraries: BTreeSet<Library>,
    /// Whether the code has a number that clippy takes for a constant such as π.
    pub has_near_constant: bool,
    /// How deep the code's macros and types recurse.
    pub recursion: usize,
}

impl Needs {
    pub fn recurse(&mut self, depth: usize) {
        self.recursion = self.recursion.max(depth);
    }
}

/// The Rust variable that stands for one of the program's variables.
#[derive(Clone)]
pub struct Local {
    pub name: String,
    pub hold: Hold,
}

/// A Rust expression, and how it holds its value.
pub struct Held {
    pub code: Code,
    pub hold: Hold,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    /// A value that may be moved.
    Owned,
    /// A variable or a part of one, which may be borrowed or cloned.
    Place,
    Ref,
    /// A `&str`.
    Str,
    /// A list that is an array of literals, and so is `Copy`.
    Array,
    /// A list that is an array of other values, which may be borrowed or cloned.
    Items,
}

impl Hold {
    pub fn of(self, code: Code) -> Held {
        Held { code, hold: self }
    }
}

/// One of the printer's ways to pass a value on, such as [`Printer::owned`].
pub type Pass<'a> = fn(&mut Printer<'a>, &Expr) -> Code;

pub fn variable_name(name: &str) -> String {
    let name = snake(name, RESERVED);
    // Clippy refuses a name with no letter.
    match name.contains(char::is_alphabetic) {
        true => name,
        false => format!("value{name}"),
    }
}

/// The first of `name`, `name_2`, `name_3` and so on that `is_free` accepts.
pub fn numbered(name: String, mut is_free: impl FnMut(&str) -> bool) -> String {
    let stem = name.trim_end_matches('_').to_owned();
    let mut candidates = [name]
        .into_iter()
        .chain((2_usize..).map(|number| format!("{stem}_{number}")));
    candidates
        .find(|candidate| is_free(candidate))
        .expect("there is no end to the numbers")
}

/// Whether the Rust type of `expr` is `Copy`.
pub fn is_copy(expr: &Expr) -> bool {
    expr.is_plain()
        && matches!(
            expr.ty.present(),
            Ty::Bool | Ty::Int | Ty::Number | Ty::Null
        )
}

impl<'a> Printer<'a> {
    /// `runtime` is the path of the runtime's crate, and `defined` the types that the file defines.
    pub fn new(
        model: &'a Model<'a>,
        spellings: &'a Spellings,
        program: &'a Program,
        runtime: String,
        defined: Vec<String>,
    ) -> Self {
        let variables = program.variables.iter();
        // A component keeps each of its outputs in a variable too.
        let components = program.components.iter();
        let outputs = components.flat_map(|(_, component)| component.body.outputs.iter());
        let taken = (variables.map(|(_, variable)| variable_name(&variable.name)))
            .chain(outputs.map(|(_, output)| variable_name(&output.key)))
            .chain(defined)
            .chain(OWN_VARIABLES.map(str::to_owned));
        Self {
            model,
            spellings,
            program,
            signatures: &[],
            structs: &[],
            module: None,
            is_example: false,
            line_breaks: LineBreaks::Raw,
            imports: Imports::new(runtime, taken),
            locals: HashMap::new(),
            json_variables: HashSet::new(),
            usize_variables: HashSet::new(),
            declared_names: HashSet::new(),
            last_reads: Reads::default(),
            config: None,
            ctx: Hold::Place,
            has_used_ctx: Cell::new(false),
            can_fail: false,
            on_failure: OnFailure::Stop,
            is_async: false,
            needs: Needs::default(),
        }
    }

    /// A name like `wish` that no other statement declares.
    pub fn fresh_name(&mut self, wish: &str) -> String {
        numbered(variable_name(wish), |name| {
            self.declared_names.insert(name.to_owned())
        })
    }

    /// A name like `wish` that hides no variable, for use inside the current statement.
    pub fn inner_name(&self, wish: &str) -> String {
        numbered(wish.to_owned(), |name| !self.declared_names.contains(name))
    }

    /// Gives a statement's variable a fresh name, and returns the name.
    pub fn declare(&mut self, variable: VariableId, hold: Hold) -> String {
        let name = self.fresh_name(&self.program.variables[variable].name);
        let local = Local {
            name: name.clone(),
            hold,
        };
        self.locals.insert(variable, local);
        name
    }

    /// The signature of `component`, which is printed before any module that uses it.
    pub fn signature(&self, component: ComponentId) -> &'a Signature {
        &self.signatures[component.index()]
    }

    pub fn variable(&self, variable: VariableId) -> Held {
        let Local { name, hold } = &self.locals[&variable];
        hold.of(Code::Variable(name.clone()))
    }

    /// A call of one of the runtime's helpers for PCL.
    pub fn pcl(&mut self, function: &str, arguments: impl Into<Vec<Code>>) -> Code {
        Code::call(
            format!("{}::{function}", self.imports.runtime("pcl")),
            arguments,
        )
    }

    /// The context, as an argument.
    pub fn ctx(&self) -> Code {
        match self.ctx {
            Hold::Ref => self.ctx_receiver(),
            _ => self.ctx_receiver().prefixed("&"),
        }
    }

    /// The context, to call a method on.
    pub fn ctx_receiver(&self) -> Code {
        self.has_used_ctx.set(true);
        "ctx".into()
    }

    /// Runs `print` for code that goes inside a macro which rustfmt cannot parse.
    pub fn within_macro<T>(&mut self, print: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.line_breaks;
        if outer == LineBreaks::Raw {
            self.line_breaks = LineBreaks::Continued;
        }
        let printed = print(self);
        self.line_breaks = outer;
        printed
    }

    /// `expr` as `pass` prints it, for a place that settles its type, so that an integer needs no
    /// suffix.
    pub fn settled(&mut self, expr: &Expr, pass: Pass<'a>) -> Code {
        match expr.kind {
            ExprKind::Int(number) => literal::integer(number),
            _ => pass(self, expr),
        }
    }

    /// `expr` with no borrow or clone added, to call a method on.
    pub fn receiver(&mut self, expr: &Expr) -> Code {
        self.value(expr).code
    }

    /// `expr` as a value that can be moved, with the very Rust type that stands for its type.
    pub fn owned(&mut self, expr: &Expr) -> Code {
        let Held { code, hold } = match &expr.kind {
            ExprKind::List { items } if expr.is_plain() => return self.owned_list(items, expr),
            ExprKind::Text(text) if text.is_empty() => return Code::call("String::new", []),
            ExprKind::If {
                condition,
                then,
                otherwise,
            } if is_static_text(expr) => {
                let [condition, then, otherwise] =
                    [condition, then, otherwise].map(|part| self.owned(part));
                return Code::conditional(condition, then, otherwise);
            }
            _ => self.consumed(expr),
        };
        match hold {
            Hold::Owned => code,
            Hold::Place if is_copy(expr) => code,
            Hold::Ref if is_copy(expr) => code.prefixed("*"),
            Hold::Place | Hold::Ref => code.method("clone", []),
            Hold::Str => code.method("to_owned", []),
            Hold::Array if expr.ty == Ty::String.list() => code
                .method("map", ["str::to_owned".into()])
                .method("to_vec", []),
            Hold::Array | Hold::Items => code.method("to_vec", []),
        }
    }

    /// A reference to `expr`.
    pub fn borrowed(&mut self, expr: &Expr) -> Code {
        let Held { code, hold } = self.value(expr);
        match hold {
            Hold::Ref | Hold::Str => code,
            _ => code.prefixed("&"),
        }
    }

    /// A string as a `&str`, where a `&String` would not do.
    pub fn str(&mut self, expr: &Expr) -> Code {
        let Held { code, hold } = self.value(expr);
        match hold {
            Hold::Str => code,
            _ => code.method("as_str", []),
        }
    }

    /// `expr` with no clone, for a parameter that takes a value or a reference alike.
    pub fn lent(&mut self, expr: &Expr) -> Code {
        let Held { code, hold } = self.value(expr);
        match hold {
            Hold::Place | Hold::Items if !is_copy(expr) => code.prefixed("&"),
            Hold::Ref if is_copy(expr) => code.prefixed("*"),
            _ => code,
        }
    }
}
