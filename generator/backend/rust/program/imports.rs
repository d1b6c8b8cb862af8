//! The names that one file brings into scope. One that is taken is written with its path.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::code::{Code, row};
use crate::backend::rust::model::Path;

/// What generated code takes from the prelude, and `main`.
const RESERVED: [&str; 10] = [
    "AsRef", "Box", "Err", "None", "Ok", "Option", "Some", "String", "Vec", "main",
];

pub struct Imports {
    /// The path of the runtime's crate.
    runtime: String,
    modules: BTreeMap<String, BTreeSet<String>>,
    /// The module that each name is from, which is empty if it is the file's own.
    owners: HashMap<String, String>,
    /// The SDKs that paths start from.
    crates: BTreeSet<String>,
}

impl Imports {
    /// Nothing is imported under one of the names that are `taken`.
    pub fn new(runtime: String, taken: impl IntoIterator<Item = String>) -> Self {
        let taken = RESERVED.map(str::to_owned).into_iter().chain(taken);
        Self {
            runtime,
            modules: BTreeMap::new(),
            crates: BTreeSet::new(),
            owners: taken.map(|it| (it, String::new())).collect(),
        }
    }

    pub fn name(&mut self, module: &str, name: &str) -> String {
        if self
            .owners
            .entry(name.to_owned())
            .or_insert_with(|| module.to_owned())
            != module
        {
            return format!("{module}::{name}");
        }
        self.add(module, name);
        name.to_owned()
    }

    pub fn path(&mut self, path: &Path) -> String {
        self.note_crate(path);
        self.name(&module_of(path), path.name)
    }

    pub fn note_crate(&mut self, path: &Path) {
        self.crates.insert(path.krate.to_owned());
    }

    pub fn crates(&self) -> impl Iterator<Item = String> {
        self.crates.iter().cloned()
    }

    pub fn runtime(&mut self, name: &str) -> String {
        match self.name(&self.runtime.clone(), name) {
            short if short == name => short,
            _ => self.pulumi(name),
        }
    }

    /// One of the runtime's names that is clearer with its crate, as its macros are.
    pub fn pulumi(&mut self, name: &str) -> String {
        self.add(&self.runtime.clone(), "self as pulumi");
        format!("pulumi::{name}")
    }

    pub fn runtime_path(&self) -> &str {
        &self.runtime
    }

    pub fn add_trait(&mut self, module: &str, name: &str) {
        self.add(module, &format!("{name} as _"));
    }

    fn add(&mut self, module: &str, name: &str) {
        self.modules
            .entry(module.to_owned())
            .or_default()
            .insert(name.to_owned());
    }

    /// The standard library's, other crates' and the program's own, each with a blank line after.
    pub fn lines(&self) -> Vec<Code> {
        let mut groups = [const { Vec::new() }; 3];
        for (module, names) in &self.modules {
            let mut names = Vec::from_iter(names.iter().map(String::as_str));
            names.sort_by_key(|name| !name.starts_with("self "));
            let line = match names[..] {
                ["self as pulumi"] => format!("use {module} as pulumi;").into(),
                [name] => format!("use {module}::{name};").into(),
                _ => several(module, &names),
            };
            let group = match module.split("::").next() {
                Some("std") => 0,
                Some("crate") => 2,
                _ => 1,
            };
            // As in rustfmt, a brace comes after any name.
            let order = format!("{module}::{}", if names.len() > 1 { "{" } else { names[0] });
            groups[group].push((order, line));
        }
        groups
            .iter_mut()
            .for_each(|lines| lines.sort_by(|a, b| a.0.cmp(&b.0)));
        let groups = groups.into_iter().filter(|it| !it.is_empty());
        groups
            .flat_map(|lines| lines.into_iter().map(|it| it.1).chain(["".into()]))
            .collect()
    }
}

fn several(module: &str, names: &[&str]) -> Code {
    let line = format!("use {module}::{{{}}};", names.join(", "));
    if line.len() <= 100 {
        return line.into();
    }
    let mut lines: Vec<String> = Vec::new();
    for name in names {
        match lines
            .last_mut()
            .filter(|line| line.len() + name.len() + 2 <= 96)
        {
            Some(line) => *line += &format!(" {name},"),
            None => lines.push(format!("{name},")),
        }
    }
    row![
        format!("use {module}::"),
        Code::Block(lines.into_iter().map(Code::from).collect()),
        ";"
    ]
}

pub fn module_of(path: &Path) -> String {
    let segments = path.module.segments().iter();
    segments.fold(path.krate.to_owned(), |module, segment| {
        module + "::" + segment
    })
}
