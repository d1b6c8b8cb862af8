//! The names that one file brings into scope. A name that is taken is written with its path.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::code::{Code, row};
use super::layout::{INDENT, LINE};
use crate::backend::rust::model::Path;
use crate::ir::PackageId;
use crate::maps::HashMap;

/// What generated code takes from the prelude, and `main`.
pub const PRELUDE: [&str; 10] = [
    "AsRef", "Box", "Err", "None", "Ok", "Option", "Some", "String", "Vec", "main",
];

pub struct Imports {
    runtime: Module,
    modules: BTreeMap<Module, BTreeSet<Import>>,
    /// The module that each name in scope is from, or `None` for a name of the file's own.
    owners: HashMap<String, Option<Module>>,
    /// The packages whose SDKs the file names.
    packages: BTreeSet<PackageId>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Module {
    origin: Origin,
    path: String,
}

/// The groups of `use` lines, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
    Std,
    Dependency,
    Program,
}

/// One entry of a `use` line. Entries sort as rustfmt sorts them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Import {
    /// The runtime's crate itself, under the name `pulumi`.
    Runtime,
    Item {
        name: String,
        /// Whether the import is a trait that is only needed for its methods.
        is_anonymous: bool,
    },
}

impl Origin {
    fn module(self, path: impl Into<String>) -> Module {
        Module {
            origin: self,
            path: path.into(),
        }
    }
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Runtime => f.write_str("self as pulumi"),
            Self::Item { name, is_anonymous } if *is_anonymous => write!(f, "{name} as _"),
            Self::Item { name, .. } => f.write_str(name),
        }
    }
}

impl Imports {
    /// `runtime` is the path of the runtime's crate. Nothing is imported under a name that is
    /// `taken`.
    pub fn new(runtime: String, taken: impl IntoIterator<Item = String>) -> Self {
        let taken = PRELUDE.map(str::to_owned).into_iter().chain(taken);
        Self {
            runtime: Origin::Dependency.module(runtime),
            modules: BTreeMap::new(),
            packages: BTreeSet::new(),
            owners: taken.map(|name| (name, None)).collect(),
        }
    }

    /// How the file spells an item of one of the standard library's modules.
    pub fn std(&mut self, module: &str, name: &str) -> String {
        self.spell(Origin::Std.module(format!("std::{module}")), name)
    }

    /// How the file spells an item of another crate. `module` starts with that crate.
    pub fn external(&mut self, module: &str, name: &str) -> String {
        self.spell(Origin::Dependency.module(module), name)
    }

    /// How the file spells an item of one of the program's own modules.
    pub fn local(&mut self, module: &str, name: &str) -> String {
        self.spell(Origin::Program.module(format!("crate::{module}")), name)
    }

    /// How the file spells an item of an SDK.
    pub fn sdk(&mut self, path: &Path) -> String {
        self.packages.insert(path.package);
        self.external(&module_of(path), path.name)
    }

    /// An item of an SDK by its whole path, which imports nothing.
    pub fn sdk_in_full(&mut self, path: &Path) -> String {
        self.packages.insert(path.package);
        format!("{}::{}", module_of(path), path.name)
    }

    /// How the file spells an item of the runtime.
    pub fn runtime(&mut self, name: &str) -> String {
        match self.claim(self.runtime.clone(), name) {
            true => name.to_owned(),
            false => self.pulumi(name),
        }
    }

    /// An item of the runtime by its whole path, which imports nothing.
    pub fn runtime_in_full(&self, name: &str) -> String {
        format!("{}::{name}", self.runtime.path)
    }

    /// An item of the runtime, spelt `pulumi::item`. A macro, for one, is clearer with that prefix.
    pub fn pulumi(&mut self, name: &str) -> String {
        self.add(self.runtime.clone(), Import::Runtime);
        format!("pulumi::{name}")
    }

    /// Brings the methods of another crate's trait into scope.
    pub fn add_trait(&mut self, module: &str, name: &str) {
        let import = Import::Item {
            name: name.to_owned(),
            is_anonymous: true,
        };
        self.add(Origin::Dependency.module(module), import);
    }

    pub fn add_runtime_trait(&mut self, name: &str) {
        self.add_trait(&self.runtime.path.clone(), name);
    }

    pub fn packages(&self) -> impl Iterator<Item = PackageId> {
        self.packages.iter().copied()
    }

    /// The `use` lines, with a blank line after each group.
    pub fn lines(&self) -> Vec<Code> {
        let mut groups = BTreeMap::<Origin, BTreeMap<String, Code>>::new();
        for (Module { origin, path }, imports) in &self.modules {
            // rustfmt orders lines by their paths, in which a brace comes after any name.
            let (order, line) = match Vec::from_iter(imports)[..] {
                [only @ Import::Runtime] => (
                    format!("{path}::{only}"),
                    format!("use {path} as pulumi;").into(),
                ),
                [only] => (
                    format!("{path}::{only}"),
                    format!("use {path}::{only};").into(),
                ),
                _ => (format!("{path}::{{"), use_several(path, imports)),
            };
            groups.entry(*origin).or_default().insert(order, line);
        }
        (groups.into_values())
            .flat_map(|lines| lines.into_values().chain([Code::Blank]))
            .collect()
    }

    fn spell(&mut self, module: Module, name: &str) -> String {
        match self.claim(module.clone(), name) {
            true => name.to_owned(),
            false => format!("{}::{name}", module.path),
        }
    }

    /// Imports `name` from `module`, unless the name means something else. Says whether it did.
    fn claim(&mut self, module: Module, name: &str) -> bool {
        let owner = self.owners.entry(name.to_owned());
        let is_free = owner.or_insert_with(|| Some(module.clone())).as_ref() == Some(&module);
        if is_free {
            let import = Import::Item {
                name: name.to_owned(),
                is_anonymous: false,
            };
            self.add(module, import);
        }
        is_free
    }

    fn add(&mut self, module: Module, import: Import) {
        self.modules.entry(module).or_default().insert(import);
    }
}

/// A `use` with braces, whose names fill as many lines as they need.
fn use_several(module: &str, imports: &BTreeSet<Import>) -> Code {
    let names = Vec::from_iter(imports.iter().map(Import::to_string));
    let line = format!("use {module}::{{{}}};", names.join(", "));
    if line.len() <= LINE {
        return line.into();
    }
    let mut lines: Vec<String> = Vec::new();
    for name in names {
        match lines.last_mut() {
            Some(line) if line.len() + name.len() + 2 <= LINE - INDENT => {
                *line += &format!(" {name},")
            }
            _ => lines.push(format!("{name},")),
        }
    }
    row![
        format!("use {module}::"),
        Code::Block(lines.into_iter().map(Code::from).collect()),
        ";"
    ]
}

fn module_of(path: &Path) -> String {
    let segments = path.module.segments().iter();
    segments.fold(path.krate.to_owned(), |module, segment| {
        module + "::" + segment
    })
}
