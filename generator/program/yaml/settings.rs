//! The settings that a program reads without declaring them. The YAML runtime gives a program every
//! setting of its stack, by name.

use std::collections::{BTreeSet, HashSet};

use serde_json::Value as Json;

use super::Project;
use super::declare::declaration;
use super::expr::ValueParser;
use super::node::{Node, Value};
use crate::diagnostic::{Diagnostic, nearest};
use crate::program::tree::{Config, Declaration, Declared, Expr, Fault, Kind, Name, Program};

/// So many names may be compared with the declared ones, for a misspelling. No more are guessed at.
const MOST_GUESSES: usize = 100;

/// Adds the settings of the project file's `config` to a program in another file. A name that the
/// program declares itself keeps its meaning.
pub fn declare_settings(program: &mut Program, project: &Project) -> Result<(), Diagnostic> {
    let (Some(module), Some(config)) = (program.modules.last_mut(), project.get("config")) else {
        return Ok(());
    };
    let taken = declared_names(&module.declarations);
    let mut settings = Vec::new();
    for entry in config.entries().unwrap_or_default() {
        if !taken.contains(entry.key.text.as_str()) {
            let mut entry = entry.clone();
            escape_dollars(&mut entry.node);
            let setting = declaration(&ValueParser::default(), "config", &entry);
            settings.push(Declaration {
                file: program.files.len(),
                ..setting.map_err(|fault| fault.in_file(project.file()))?
            });
        }
    }
    module.declarations.splice(..0, settings);
    program.files.push(project.file().clone());
    Ok(())
}

/// Doubles each `$` in a project's setting, since the engine reads those and knows no `${}`.
fn escape_dollars(setting: &mut Node) {
    match &mut setting.value {
        Value::Text(text) => *text = text.replace('$', "$$"),
        Value::List(items) => items.iter_mut().for_each(escape_dollars),
        Value::Map(entries) => {
            for entry in entries
                .iter_mut()
                .filter(|entry| entry.key.text != "description")
            {
                escape_dollars(&mut entry.node);
            }
        }
        _ => {}
    }
}

/// What the files of a project say of its stacks' settings.
struct Stacks {
    /// The project's namespace, with its colon.
    prefix: String,
    /// The keys that any stack sets, without the project's namespace.
    keys: HashSet<String>,
    /// Whether there are stacks, and none takes further settings from an environment.
    are_all_known: bool,
}

impl Stacks {
    fn new(project: &Project, files: &[&Json]) -> Self {
        let mut stacks = Self {
            prefix: format!("{}:", project.name().unwrap_or_default()),
            keys: HashSet::new(),
            are_all_known: !files.is_empty()
                && files.iter().all(|file| file["environment"].is_null()),
        };
        // `pulumi new` asks for the settings of a template.
        let template = &project.to_json()["template"];
        let sections = files.iter().copied().chain([template]);
        let keys = sections.flat_map(|section| section["config"].as_object().into_iter().flatten());
        stacks.keys = keys.map(|(key, _)| stacks.short(key).to_owned()).collect();
        stacks
    }

    fn short<'k>(&self, key: &'k str) -> &'k str {
        key.strip_prefix(&self.prefix).unwrap_or(key)
    }
}

/// Declares the settings that a program takes from its stacks alone. `files` holds the content of
/// each stack's file.
///
/// A name that is more likely a mistake is left for the checker to report.
pub fn declare_stack_settings(program: &mut Program, project: &Project, files: &[&Json]) {
    let (stacks, Some(module)) = (Stacks::new(project, files), program.modules.last_mut()) else {
        return;
    };
    let declarations = &mut module.declarations;
    for declaration in declarations.iter_mut() {
        if stacks.keys.contains(&declaration.name.text) {
            let warning = yield_to_setting(declaration);
            (program.warnings).extend(warning.map(|warning| (declaration.file, warning)));
        }
    }

    let declared = declared_names(declarations);
    let (mut implied, mut seen, mut guesses) = (Vec::new(), HashSet::new(), 0);
    for usage in uses(declarations) {
        let name = &usage.name.text;
        if declared.contains(name.as_str()) || !seen.insert(name.clone()) {
            continue;
        }
        let short = stacks.short(name);
        let spellings = [short.to_owned(), stacks.prefix.clone() + short];
        let mut spellings = spellings.into_iter();
        let kind = if let Some(other) = spellings.find(|other| declared.contains(other.as_str())) {
            Declared::Variable(Kind::Name(other).at(&usage.name.span))
        } else if stacks.keys.contains(short) {
            Declared::Config(Config::default())
        } else {
            guesses += 1;
            if stacks.are_all_known
                || usage.reads_resource
                || guesses > MOST_GUESSES
                || nearest(short, declared.iter().copied()).is_some()
            {
                continue;
            }
            let message =
                format!("`{name}` is not declared, so it is read from the stack's settings");
            (program.warnings).push((usage.file, Fault::new(&usage.name.span, message)));
            Declared::Config(Config::default())
        };
        implied.push(Declaration {
            file: usage.file,
            logical_name: short.to_owned(),
            name: usage.name,
            comments: Vec::new(),
            kind,
        });
    }
    declarations.splice(..0, implied);
}

/// Changes a declaration that a stack has a setting of the same name for. The YAML runtime then
/// skips the declaration, and takes the setting.
fn yield_to_setting(declaration: &mut Declaration) -> Option<Fault> {
    let Name { text, span } = &declaration.name;
    match &declaration.kind {
        Declared::Variable(value) => {
            declaration.kind = Declared::Config(Config {
                default: Some(value.clone()),
                ..Config::default()
            });
            let message = format!("a stack has a setting `{text}`, which overrides this variable");
            Some(Fault::new(span, message))
        }
        Declared::Resource(_) => {
            let message =
                format!("a stack has a setting `{text}`, so YAML deploys no such resource there");
            let fault = Fault::new(span, message).help("rename or remove one of the two");
            declaration.kind = Declared::Variable(fault.at(span));
            None
        }
        _ => None,
    }
}

fn declared_names(declarations: &[Declaration]) -> BTreeSet<&str> {
    let named = declarations.iter();
    let named = named.filter(|declaration| !matches!(declaration.kind, Declared::Output(_)));
    named.map(|declaration| &*declaration.name.text).collect()
}

/// A place where a program reads a name.
struct Use {
    file: usize,
    name: Name,
    /// Whether the name is followed by a property that every resource has.
    reads_resource: bool,
}

/// Every use of a name, in the order written.
fn uses(declarations: &[Declaration]) -> Vec<Use> {
    let mut found = Vec::new();
    for declaration in declarations {
        let mut pending = Vec::from_iter(declaration.expressions().into_iter().rev());
        while let Some(expr) = pending.pop() {
            let (start, step) = match &expr.kind {
                Kind::Access(start, steps) => (&**start, steps.first().and_then(Expr::as_text)),
                _ => (expr, None),
            };
            match &start.kind {
                Kind::Name(text) => found.push(Use {
                    file: declaration.file,
                    name: Name {
                        text: text.clone(),
                        span: start.span.clone(),
                    },
                    reads_resource: matches!(step, Some("id" | "urn")),
                }),
                _ => pending.extend(expr.children().into_iter().rev()),
            }
        }
    }
    found
}
