//! Types a tree against the IR.
//!
//! A value is typed from the bottom up by [`Checker::infer`], unless a property says what it must
//! be: then [`Checker::given`] works from the top down, so that an object gets the type that
//! the schema declares.

mod access;
mod arguments;
mod builtins;
mod calls;
mod choice;
mod collections;
mod convert;
mod declare;
mod defaults;
mod fallback;
mod faults;
mod given;
mod holes;
mod infer;
mod literals;
mod logic;
mod loops;
mod mutual;
mod nulls;
mod object_uses;
mod options;
mod order;
mod outputs;
mod ranges;
mod resource;
mod structs;
#[cfg(test)]
mod tests;
mod undeclared;
mod utility;
mod yaml;

use std::collections::{HashMap, HashSet};

use super::index::Index;
use super::limits;
use super::tree::{self, Fault};
use super::ty::Ty;
use super::typed::{
    Binding, Expr, ExprKind, Form, ModuleOutput, Program, Statement, StructId, Variable, VariableId,
};
use crate::diagnostic::{Severity, Span};
use crate::ir::{Ir, Table};
use crate::select::Selection;

/// What a program is checked against.
#[derive(Clone, Copy)]
pub struct Schemas<'a> {
    pub index: &'a Index<'a>,
    pub selection: &'a Selection,
}

/// What the checked code is for, which decides how much it may leave undeclared.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A whole program, which declares all that it uses.
    Project,
    /// A whole program that is printed in spite of its faults, which are only warnings.
    Draft,
    /// Code to paste into a program, whose options may name the resources of that program.
    Fragment,
    /// An example in the docs, which may use any name that it does not declare.
    Example,
}

/// Errors and warnings, each with the index of its file.
pub type Faults = Vec<(usize, Severity, Fault)>;

/// Types `source`. Each fault leaves a hole, and the result is fit to print if no fault is an error.
pub fn check(source: &tree::Program, schemas: Schemas, purpose: Purpose) -> (Program, Faults) {
    let checked = check_in_rounds(source, schemas, purpose, purpose != Purpose::Example);
    if checked.1.is_empty() || checked.0.structs.len() == 0 {
        return checked;
    }
    // An attribute may be used against its declared type, which is harmless while it is null.
    let untyped = check_in_rounds(source, schemas, purpose, false);
    match untyped.1.len() < checked.1.len() {
        true => untyped,
        false => checked,
    }
}

/// Checks `source` until no round shows more about the [arguments] of its components.
fn check_in_rounds(
    source: &tree::Program,
    schemas: Schemas,
    purpose: Purpose,
    declares_structs: bool,
) -> (Program, Faults) {
    let mut nulls = arguments::GivenNulls::default();
    let mut untyped_configs = match declares_structs {
        true => object_uses::untyped_configs(source),
        false => HashSet::new(),
    };
    loop {
        let mut checker = Checker {
            ir: schemas.index.ir,
            schemas,
            purpose,
            is_yaml: source.is_yaml && purpose != Purpose::Example,
            source,
            program: Program::default(),
            faults: (source.warnings.iter().cloned())
                .map(|(file, warning)| (file, Severity::Warning, warning))
                .collect(),
            ledger: faults::Ledger::default(),
            nulls,
            declares_structs,
            untyped_configs,
            values: 0,
            depth: 0,
            file: 0,
            scope: Scope::default(),
        };
        if let Some((main, components)) = source.modules.split_last() {
            for module in components {
                let component = checker.component(module);
                checker.program.components.push(component);
            }
            checker.program.main = checker.module(main, None);
        }
        (nulls, untyped_configs) = (checker.nulls, checker.untyped_configs);
        if !nulls.end_round() {
            return (checker.program, checker.faults);
        }
    }
}

/// Stands for an error that is already among the checker's faults.
struct Reported;

type Checked<T = Expr> = Result<T, Reported>;

/// A key and its value, in an object of the source.
type SourceEntry = (tree::Expr, tree::Expr);

struct Checker<'a> {
    ir: &'a Ir,
    schemas: Schemas<'a>,
    purpose: Purpose,
    /// Whether the code must send just what Pulumi's YAML runtime would.
    is_yaml: bool,
    source: &'a tree::Program,
    program: Program,
    faults: Faults,
    ledger: faults::Ledger,
    nulls: arguments::GivenNulls,
    /// Whether any declared object may become a struct.
    declares_structs: bool,
    /// The `config` blocks whose objects get no structs, each by the index of its module and its name.
    untyped_configs: HashSet<(usize, String)>,
    /// How many values have been checked so far.
    values: usize,
    /// How many values lie around the one that is being checked.
    depth: usize,
    /// The index of the file that is being checked, which spans point into.
    file: usize,
    scope: Scope<'a>,
}

/// What is known inside one module.
#[derive(Default)]
struct Scope<'a> {
    statements: Vec<Statement>,
    outputs: Table<ModuleOutput>,
    structs: Vec<StructId>,
    /// What each declared name stands for, or `None` while it is part of a cycle.
    globals: HashMap<&'a str, Option<Expr>>,
    faulty: faults::FaultyNames<'a>,
    /// The variables that are a list or an object written out, which may be read as any type.
    literals: HashMap<&'a str, Literal<'a>>,
    /// The position of the statement that declares each variable.
    definitions: HashMap<VariableId, usize>,
    /// The variables that may hold a provider's null where their type has none.
    replies: HashSet<VariableId>,
    /// The variables that have a resource inside an untyped value.
    resource_holders: HashSet<VariableId>,
    /// The variables that may hold a default which YAML writes into text with no exponent.
    large_defaults: HashSet<VariableId>,
    /// The names that loops, hooks and `recover` bind, with the innermost last.
    locals: Vec<(&'a str, Local)>,
    /// The instance that the module builds, if the module is a component's.
    instance: Option<Instance>,
    /// The variables that stand for names which the module does not declare.
    stand_ins: Vec<Expr>,
    /// The stack references that `fn::stackReference` has implied, by the names of their stacks.
    stacks: HashMap<&'a str, Expr>,
    /// The inputs of components that lead back to those components.
    mutual_inputs: Vec<&'a tree::Expr>,
    /// The mutual inputs that have a placeholder and no value yet.
    pending: Vec<mutual::PendingInput<'a>>,
    /// The input of one of the program's components that the current value is for, if there is one.
    receiver: Option<arguments::InputOf>,
    /// Whether any statement stops until an output arrives.
    waits: bool,
    /// The outputs that the current statement computes with, each with the variable for its value.
    opened: Vec<Binding>,
    /// The source's comments that have no place yet, and will go above the current statement.
    comments: Vec<String>,
}

/// The variables by which a component's code names the instance that it builds.
struct Instance {
    name: Expr,
    resource: Expr,
}

/// A list or an object that is written out in a variable's declaration, or a part of one.
#[derive(Clone, Copy)]
struct Literal<'a> {
    source: &'a tree::Expr,
    file: usize,
    /// The position of the statement that declares the variable.
    statement: usize,
    /// Whether the literal's parts must be read from the whole variable, as YAML does if any part
    /// is an output.
    is_whole: bool,
}

/// What a local name stands for.
#[derive(Clone)]
enum Local {
    Value(Expr),
    /// An object with the properties `key` and `value`, such as a resource's `range`.
    Entry {
        key: Expr,
        value: Expr,
    },
}

impl<'a> Checker<'a> {
    fn fault(&mut self, span: &Span, message: impl Into<String>) -> Reported {
        self.report(Fault::new(span, message))
    }

    fn warn(&mut self, span: &Span, message: String) {
        self.faults
            .push((self.file, Severity::Warning, Fault::new(span, message)));
    }

    fn mismatch(&mut self, span: &Span, expected: &str, found: &Ty) -> Reported {
        self.fault(
            span,
            format!("expected {expected}, found {}", found.describe(self.ir)),
        )
    }

    fn note_deprecation(&mut self, span: &Span, name: &str, reason: Option<&String>) {
        if let Some(reason) = reason {
            self.program.uses_deprecated = true;
            self.warn(span, format!("`{name}` is deprecated: {}", reason.trim()));
        }
    }

    /// Runs `check` on a value, unless that would pass the limits on size and depth.
    fn visit(&mut self, source: &tree::Expr, check: impl FnOnce(&mut Self) -> Checked) -> Checked {
        if self.has_stopped() {
            return Err(Reported);
        }
        self.values += source.as_text().map_or(1, limits::weight);
        if self.values > limits::VALUES {
            return Err(self.refuse(limits::too_many(&source.span)));
        }
        // The parsers bound what is written. This bounds variables written out inside each other.
        if self.depth > 4 * limits::DEPTH {
            return Err(self.report(limits::too_deep(&source.span)));
        }
        self.depth += 1;
        let checked = check(self);
        self.depth -= 1;
        checked
    }

    /// Checks every item, even after one has a fault.
    fn each<T, U>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut check: impl FnMut(&mut Self, T) -> Checked<U>,
    ) -> Checked<Vec<U>> {
        let checked = Vec::from_iter(items.into_iter().map(|item| check(self, item)));
        checked.into_iter().collect()
    }

    /// A new variable, and an expression that reads it.
    fn variable(&mut self, name: &str, form: Form, ty: Ty) -> (VariableId, Expr) {
        let id = self.program.variables.push(Variable {
            name: name.to_owned(),
        });
        (id, ExprKind::Variable(id).with(form, ty))
    }

    fn with_locals<T>(
        &mut self,
        locals: Vec<(&'a str, Local)>,
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.scope.locals.len();
        self.scope.locals.extend(locals);
        let checked = check(self);
        self.scope.locals.truncate(outer);
        checked
    }

    fn local(&self, name: &str) -> Option<&Local> {
        let mut locals = self.scope.locals.iter().rev();
        locals
            .find(|(bound, _)| *bound == name)
            .map(|(_, local)| local)
    }
}
