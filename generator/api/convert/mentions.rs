//! The strings of a project that are paths, or may be.

use std::collections::{HashMap, HashSet};
use std::path::{self, Path, PathBuf};

use path_clean::PathClean;
use serde_json::Value as Json;

use crate::diagnostic::{Diagnostic, Span};
use crate::files::with_slashes;
use crate::program::load::Source;
use crate::program::tree::{Declaration, Declared, Expr, Fault, Kind, Module};

/// Stands for a part of a path that only a deployment knows, as it would in a glob.
pub const UNKNOWN: char = '*';

/// A property whose name has one of these words is taken to hold a path.
const PATH_WORDS: [&str; 5] = ["context", "folder", "location", "path", "source"];

/// The most expressions that are visited to work out one path.
const MOST_STEPS: usize = 256;
/// The most strings that one template is taken to stand for.
const MOST_SPELLINGS: usize = 64;
/// The most bytes in a string that is taken for a path.
const LONGEST_PATH: usize = 4096;

/// A string that is a path, or may be.
pub struct Mention {
    /// The path, from the folder in which the program runs.
    pub path: PathBuf,
    pub role: Role,
    place: Place,
}

/// The part that a string plays in the program, which says how surely it is a path.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The argument of a function that reads a file or a folder.
    Read,
    /// The value of a property that is named like a path.
    Property,
    /// Any other string, or a word of one, that has a slash.
    Text,
}

/// Where a mention is written, for messages.
#[derive(Clone)]
enum Place {
    Program { file: usize, span: Span },
    Settings(PathBuf),
}

impl Mention {
    pub fn fault(&self, source: &Source, message: String) -> Diagnostic {
        match &self.place {
            Place::Program { file, span } => {
                Fault::new(span, message).in_file(&source.tree.files[*file])
            }
            Place::Settings(file) => Diagnostic::about(file, message),
        }
    }
}

/// The mentions in the program, in the project's settings and in its stacks' settings. `working` is
/// the folder in which the program runs, from the project's.
pub fn find(source: &Source, working: &Path) -> Vec<Mention> {
    let mut mentions = Vec::new();
    let project = source.project.to_json();
    let project_file = Path::new(&source.project.file().name);
    let values_of = |key: &str| {
        project[key]
            .as_object()
            .into_iter()
            .flat_map(|section| section.values())
    };
    let parameters = values_of("packages").map(|package| &package["parameters"]);
    let of_project = values_of("config")
        .chain(parameters)
        .map(|value| (project_file, value));
    let of_stacks = (source.stacks.iter()).map(|(file, stack)| (file.as_path(), &stack["config"]));
    for (file, value) in of_project.chain(of_stacks) {
        let place = Place::Settings(file.to_owned());
        each_string(value, &mut |text| mentions.extend(in_text(text, &place)));
    }

    let root = with_slashes(&PathBuf::from_iter(working.iter().map(|_| "..")).clean());
    for module in &source.tree.modules {
        let speller = Speller {
            declarations: by_name(module),
            stacks: &source.stacks,
            root: &root,
        };
        for declaration in &module.declarations {
            speller.find_in(declaration, &mut mentions);
        }
    }
    mentions
}

/// Each use of the project's own location whose value reaches a resource as text.
pub fn locations_sent(source: &Source) -> Vec<Mention> {
    let mut found = Vec::new();
    for module in &source.tree.modules {
        let (declarations, mut seen) = (by_name(module), HashSet::new());
        let resources = module.declarations.iter();
        let resources =
            resources.filter(|declaration| matches!(declaration.kind, Declared::Resource(_)));
        let mut pending = Vec::from_iter(resources.flat_map(expressions_of));
        while let Some((file, expr)) = pending.pop() {
            match &expr.kind {
                Kind::Call(function, _) if reads_path(function) => {}
                Kind::Call(function, _) if matches!(function.as_str(), "cwd" | "rootDirectory") => {
                    let place = Place::Program {
                        file,
                        span: expr.span.clone(),
                    };
                    found.push(Mention {
                        path: ".".into(),
                        role: Role::Text,
                        place,
                    });
                }
                Kind::Name(name) if seen.insert(name) => {
                    let named = declarations.get(name.as_str()).copied();
                    let value = named
                        .filter(|declaration| !matches!(declaration.kind, Declared::Resource(_)));
                    pending.extend(value.into_iter().flat_map(expressions_of));
                }
                _ => pending.extend(expr.children().into_iter().map(|child| (file, child))),
            }
        }
    }
    found
}

/// The expressions of a declaration, each with the index of its file.
fn expressions_of(declaration: &Declaration) -> impl Iterator<Item = (usize, &Expr)> {
    let expressions = declaration.expressions().into_iter();
    expressions.map(|expr| (declaration.file, expr))
}

/// The declarations that expressions can name.
fn by_name(module: &Module) -> HashMap<&str, &Declaration> {
    let named = module.declarations.iter();
    let named = named.filter(|declaration| !matches!(declaration.kind, Declared::Output(_)));
    named
        .map(|declaration| (declaration.name.text.as_str(), declaration))
        .collect()
}

fn reads_path(function: &str) -> bool {
    function.starts_with("file") || matches!(function, "readFile" | "readDir")
}

fn each_string(value: &Json, visit: &mut dyn FnMut(&str)) {
    match value {
        Json::String(text) => visit(text),
        Json::Array(items) => items.iter().for_each(|item| each_string(item, visit)),
        Json::Object(entries) => entries.values().for_each(|value| each_string(value, visit)),
        _ => {}
    }
}

/// The mentions in `text`, which may be a path as a whole, or a command with paths in it.
fn in_text(text: &str, place: &Place) -> Vec<Mention> {
    let words = text.split(|c: char| c.is_whitespace() || "\"'=;,()".contains(c));
    let candidates = words
        .chain([text])
        .map(|word| word.trim_start_matches("file://"));
    let paths =
        candidates.filter(|word| word.contains(path::is_separator) && !Path::new(word).has_root());
    let mention = |path: &str| Mention {
        path: path.into(),
        role: Role::Text,
        place: place.clone(),
    };
    paths.map(mention).collect()
}

/// Works out the strings that an expression may evaluate to, with [`UNKNOWN`] for each part that
/// only a deployment knows.
struct Speller<'a> {
    declarations: HashMap<&'a str, &'a Declaration>,
    stacks: &'a [(PathBuf, Json)],
    /// The project's folder, from the one in which the program runs.
    root: &'a str,
}

impl Speller<'_> {
    fn find_in(&self, declaration: &Declaration, mentions: &mut Vec<Mention>) {
        let place = |expr: &Expr| Place::Program {
            file: declaration.file,
            span: expr.span.clone(),
        };
        let spell = |expr: &Expr| self.spell(expr, &mut { MOST_STEPS }).into_iter();
        let paths = |expr: &Expr, role| {
            let paths = spell(expr).filter(|path| !path.is_empty());
            Vec::from_iter(paths.map(|path| Mention {
                path: path.into(),
                role,
                place: place(expr),
            }))
        };
        let mut pending = declaration.expressions();
        while let Some(expr) = pending.pop() {
            match &expr.kind {
                Kind::Call(function, arguments) if reads_path(function) => {
                    mentions.extend(arguments.iter().flat_map(|path| paths(path, Role::Read)));
                    continue;
                }
                Kind::Text(text) => mentions.extend(in_text(text, &place(expr))),
                Kind::Template(_) => {
                    mentions.extend(spell(expr).flat_map(|text| in_text(&text, &place(expr))));
                }
                Kind::Object(entries) if matches!(declaration.kind, Declared::Resource(_)) => {
                    for (key, value) in entries {
                        let key = key.as_text().unwrap_or_default().to_lowercase();
                        if PATH_WORDS.iter().any(|word| key.contains(word)) {
                            let found = paths(value, Role::Property).into_iter();
                            mentions.extend(found.filter(|mention| !mention.path.has_root()));
                        }
                    }
                }
                _ => {}
            }
            pending.extend(expr.children());
        }
    }

    fn spell(&self, expr: &Expr, steps_left: &mut usize) -> Vec<String> {
        *steps_left = steps_left.saturating_sub(1);
        let mut spellings = match &expr.kind {
            _ if *steps_left == 0 => Vec::new(),
            Kind::Text(text) if text.len() <= LONGEST_PATH => vec![text.clone()],
            Kind::Call(function, _) if function == "cwd" => vec![".".to_owned()],
            Kind::Call(function, _) if function == "rootDirectory" => vec![self.root.to_owned()],
            Kind::Name(name) => self.spell_name(name, steps_left),
            Kind::Template(parts) => parts.iter().fold(vec![String::new()], |starts, part| {
                let ends = self.spell(part, steps_left);
                let joined = starts
                    .iter()
                    .flat_map(|start| ends.iter().map(move |end| format!("{start}{end}")));
                joined.take(MOST_SPELLINGS).collect()
            }),
            _ => Vec::new(),
        };
        spellings.retain(|path| path.len() <= LONGEST_PATH);
        if spellings.is_empty() {
            spellings.push(UNKNOWN.to_string());
        }
        spellings
    }

    /// The strings that a name may stand for. A setting may have its default, or any stack's value.
    fn spell_name(&self, name: &str, steps_left: &mut usize) -> Vec<String> {
        let (value, setting) = match self.declarations.get(name) {
            Some(Declaration {
                kind: Declared::Variable(value),
                ..
            }) => return self.spell(value, steps_left),
            Some(Declaration {
                kind: Declared::Config(config),
                logical_name,
                ..
            }) => (config.default.as_ref(), logical_name.as_str()),
            Some(_) => return Vec::new(),
            None => (None, name),
        };
        let mut spellings = value.map_or(Vec::new(), |default| self.spell(default, steps_left));
        let entries = self
            .stacks
            .iter()
            .filter_map(|(_, stack)| stack["config"].as_object())
            .flatten();
        let values =
            entries.filter(|(key, _)| *key == setting || key.rsplit(':').next() == Some(setting));
        spellings.extend(values.filter_map(|(_, value)| value.as_str().map(str::to_owned)));
        spellings
    }
}
