//! What is known while one program is printed.

use std::collections::{BTreeSet, HashMap, HashSet};

use heck::ToSnakeCase;

use super::code::Code;
use super::helpers::{self, Helper};
use crate::backend::python::model::Sdk;
use crate::backend::python::model::names::{Role, sanitize};
use crate::ir::Ir;
use crate::program::typed::{Expr, Program, VariableId};

/// The names that printed code takes from Python and from its own imports.
#[rustfmt::skip]
const RESERVED: &[&str] = &[
    "base64", "bool", "cast", "config", "dict", "enumerate", "float", "hashlib", "int", "ipaddress",
    "isinstance", "json", "len", "list", "math", "max", "min", "pulumi", "range", "set", "sorted",
    "str",
];

fn is_reserved(name: &str) -> bool {
    RESERVED.contains(&name) || helpers::ALL.iter().any(|helper| helper.name == name)
}

pub struct Printer<'a> {
    pub ir: &'a Ir,
    pub sdk: &'a Sdk<'a>,
    pub program: &'a Program,
    /// The name under which the SDK is imported.
    pub alias: String,
    /// Whether functions are called in their plain form where they can be, which waits for them.
    pub may_wait: bool,
    /// Whether the current statement has a use for a null, so that reading through one is no error.
    pub tolerates_null: bool,
    /// The role of the classes that objects are written as, where they cannot be dicts. A provider
    /// or a function is sent a dict's keys in Python's spelling.
    pub classes: Option<Role>,
    pub locals: HashMap<VariableId, Local>,
    /// The variables that count the turns of a loop.
    pub indexes: HashSet<VariableId>,
    /// The names that the statements have declared.
    pub globals: HashSet<String>,
    /// The lines that import from the standard library.
    pub imports: BTreeSet<&'static str>,
    /// The names that are imported from `typing`.
    pub typing: BTreeSet<&'static str>,
    /// The functions that the code calls, and that must be defined above it.
    pub helpers: BTreeSet<&'static Helper>,
    pub uses_pulumi: bool,
    pub uses_config: bool,
}

/// What keeps a program from being printed.
#[derive(Debug, PartialEq)]
pub enum Obstacle {
    /// The program must wait for an output, which Python has no way to do.
    Wait,
    /// The program has this, for which the printer has no Python.
    Unsupported(&'static str),
}

pub type Printed<T = Value> = Result<T, Obstacle>;

/// A Python expression, and when its value is there.
#[derive(Clone)]
pub struct Value {
    pub code: Code,
    pub arrival: Arrival,
}

/// When a value is there. It may be sooner than the typed program says, since Python has no need
/// to make an output of what is known.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Arrival {
    Now,
    /// The value is an `Output` whose type mypy knows.
    Output,
    /// The value is an `Output[Any]`, as any attribute or item of an output is.
    UntypedOutput,
    /// The value is a list or a dict that is there now, and has outputs inside.
    Parts,
    /// The value is any of the above.
    Unknown,
}

/// The Python that stands for one of the program's variables.
#[derive(Clone)]
pub struct Local {
    pub value: Value,
    /// The Python names that the code reads.
    pub names: Vec<String>,
    /// Whether the code has another value in each turn of a loop.
    pub is_transient: bool,
}

impl Arrival {
    pub fn of(self, code: Code) -> Value {
        Value {
            code,
            arrival: self,
        }
    }

    pub fn is_output(self) -> bool {
        matches!(self, Self::Output | Self::UntypedOutput)
    }

    /// The arrival of a list or a dict whose items arrive like these.
    pub fn of_collection(items: impl IntoIterator<Item = Self>) -> Self {
        match items.into_iter().all(|item| item == Self::Now) {
            true => Self::Now,
            false => Self::Parts,
        }
    }
}

impl Local {
    pub fn named(name: &str, arrival: Arrival, is_transient: bool) -> Self {
        Self {
            value: arrival.of(Code::name(name)),
            names: vec![name.to_owned()],
            is_transient,
        }
    }
}

impl<'a> Printer<'a> {
    pub fn new(sdk: &'a Sdk, program: &'a Program, may_wait: bool) -> Self {
        let package = sdk.import_name();
        let is_free = |short: &&str| sanitize(short) == *short && !is_reserved(short);
        let alias = package
            .strip_prefix("pulumi_")
            .filter(is_free)
            .unwrap_or(package);
        Self {
            ir: sdk.ir(),
            sdk,
            program,
            alias: alias.to_owned(),
            may_wait,
            tolerates_null: false,
            classes: None,
            locals: HashMap::new(),
            indexes: HashSet::new(),
            globals: HashSet::new(),
            imports: BTreeSet::new(),
            typing: BTreeSet::new(),
            helpers: BTreeSet::new(),
            uses_pulumi: false,
            uses_config: false,
        }
    }

    /// A name made from `words` that is not reserved, and that `is_free` accepts.
    pub fn name_like(&self, words: &str, is_free: impl Fn(&str) -> bool) -> String {
        let mut name = sanitize(&words.to_snake_case());
        if is_reserved(&name) || name == self.alias {
            name.push('_');
        }
        let stem = name.trim_end_matches('_').to_owned();
        let numbered = (2_usize..).map(|number| format!("{stem}_{number}"));
        let mut candidates = [name].into_iter().chain(numbered);
        (candidates.find(|name| is_free(name))).expect("there is no end to the numbers")
    }

    /// Gives a statement's variable a name of its own, and returns the name.
    pub fn declare(&mut self, variable: VariableId, arrival: Arrival) -> String {
        let words = &self.program.variables[variable].name;
        let name = self.name_like(words, |name| !self.globals.contains(name));
        self.globals.insert(name.clone());
        self.locals
            .insert(variable, Local::named(&name, arrival, false));
        name
    }

    /// The locals that `bodies` read from around them.
    pub fn captures(&self, bodies: &[&Expr]) -> Vec<(VariableId, &Local)> {
        let reads = bodies.iter().flat_map(|body| body.free_variables());
        let reads = BTreeSet::from_iter(reads.map(|(variable, _)| variable));
        let local = |variable| Some((variable, self.locals.get(&variable)?));
        reads.into_iter().filter_map(local).collect()
    }

    /// A name for a parameter or a loop's variable, which hides nothing that `bodies` read.
    pub fn inner_name(&self, words: &str, bodies: &[&Expr]) -> String {
        let captures = self.captures(bodies);
        let names = captures.iter().flat_map(|(_, local)| &local.names);
        self.name_like(words, |name| names.clone().all(|read| read != name))
    }

    /// A local that is no variable in Python: each use repeats `value`, the code of `source`.
    pub fn repeating(&self, source: &Expr, value: Value) -> Local {
        let captures = self.captures(&[source]);
        Local {
            value,
            names: (captures.iter().flat_map(|(_, local)| local.names.clone())).collect(),
            is_transient: captures.iter().any(|(_, local)| local.is_transient),
        }
    }

    /// Runs `print`, and then gives each of `variables` the meaning that it had before, if any.
    pub fn scoped<T>(
        &mut self,
        variables: impl IntoIterator<Item = VariableId>,
        print: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let hide = |variable| (variable, self.locals.remove(&variable));
        let hidden = Vec::from_iter(variables.into_iter().map(hide));
        let printed = print(self);
        for (variable, outer) in hidden.into_iter().rev() {
            match outer {
                Some(outer) => self.locals.insert(variable, outer),
                None => self.locals.remove(&variable),
            };
        }
        printed
    }

    /// Something in the `pulumi` package, such as `Output.all`.
    pub fn pulumi(&mut self, path: &str) -> Code {
        self.uses_pulumi = true;
        ["pulumi.", path].concat().into()
    }

    /// Something from the standard library, which the line `import` brings in.
    pub fn standard(&mut self, import: &'static str, path: &str) -> Code {
        self.imports.insert(import);
        path.into()
    }

    pub fn typing(&mut self, name: &'static str) -> &'static str {
        self.typing.insert(name);
        name
    }

    /// `code`, which mypy must take to be of the type `hint`.
    pub fn cast(&mut self, hint: &str, code: Code) -> Code {
        Code::call(self.typing("cast"), [hint.into(), code])
    }

    pub fn cast_to_any(&mut self, code: Code) -> Code {
        let any = self.typing("Any");
        self.cast(any, code)
    }
}
