//! Pulumi YAML: a Pulumi.yaml with a program in it, or an example from a schema.

mod declare;
mod expr;
mod node;
mod print;
mod project;
mod settings;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashSet;

use serde_json::Value as Json;

use super::tree::{Declaration, Fault, File, Module, Name, Program, Slot};
use crate::diagnostic::{Error, nearest_within};
use declare::{declaration, default_provider};
use expr::ValueParser;
use node::{Entry, Node};
pub use project::{ProgramOrigin, Project};
pub use settings::{declare_settings, declare_stack_settings};

/// The top-level keys that make up a program, in the order in which their entries are declared.
const SECTIONS: [&str; 6] = [
    "pulumi",
    "config",
    "configuration",
    "variables",
    "resources",
    "outputs",
];

/// A file with none of these sections deploys nothing.
const CODE_SECTIONS: [&str; 4] = ["variables", "resources", "outputs", "components"];

/// Parses a program, all of which must be valid.
pub fn parse(file: File) -> Result<Program, Error> {
    parse_merged(vec![file])?.if_whole()
}

/// Parses files whose sections make one program. A part that is valid YAML, but not valid in a
/// program, becomes a [`Kind::Fault`](super::tree::Kind::Fault).
pub fn parse_merged(files: Vec<File>) -> Result<Program, Error> {
    let root = |file: &File| node::parse(&file.text).map_err(|fault| fault.in_file(file));
    let roots = files.iter().map(root).collect::<Result<Vec<_>, _>>()?;
    let mut warnings = Vec::new();
    Ok(Program {
        files,
        modules: vec![Module {
            name: String::new(),
            declarations: declarations(&roots, &mut warnings),
        }],
        is_yaml: true,
        warnings,
        ..Program::default()
    })
}

/// Whether a file is YAML with no section that could deploy something, not even an empty one.
pub fn is_blank(file: &File) -> bool {
    lacks(file, &CODE_SECTIONS)
}

/// Whether a file is YAML with no section of a program at all.
pub fn is_data(file: &File) -> bool {
    is_blank(file) && lacks(file, &SECTIONS)
}

/// Whether a file is valid YAML that has none of these sections.
fn lacks(file: &File, sections: &[&str]) -> bool {
    let is_section = |entry: &Entry| sections.contains(&entry.key.text.to_lowercase().as_str());
    node::parse(&file.text)
        .is_ok_and(|root| !root.entries().unwrap_or_default().iter().any(is_section))
}

/// Reads a file of plain data, such as a stack's settings. `None` if it is not valid YAML.
pub fn to_json(text: &str) -> Option<Json> {
    node::parse(text).ok().map(|root| root.to_json())
}

struct Section<'a> {
    file: usize,
    /// The index of the section's name in `SECTIONS`.
    rank: usize,
    /// The comments above the section, which go to its first entry.
    heading: Vec<String>,
    entries: &'a [Entry],
}

/// The declarations of all the files. Each warning is added with the index of its file.
fn declarations(roots: &[Node], warnings: &mut Vec<(usize, Fault)>) -> Vec<Declaration> {
    let (mut sections, mut declarations) = (Vec::new(), Vec::new());
    for (file, root) in roots.iter().enumerate() {
        let mut faults = Vec::new();
        sections.extend(sections_of(file, root, &mut faults));
        declarations.extend(faults.into_iter().map(|fault| {
            let (text, span) = (String::new(), fault.span.clone());
            let fault = fault.at(&span);
            Declaration::faulty(file, Slot::Nameless, Name { text, span }, fault)
        }));
    }
    sections.sort_by_key(|section| section.rank);

    let mut values = ValueParser::default();
    let resources = sections
        .iter()
        .filter(|section| SECTIONS[section.rank] == "resources");
    values.default_providers.extend(
        resources
            .flat_map(|section| section.entries)
            .filter_map(default_provider),
    );

    let mut in_config = HashSet::new();
    for mut section in sections {
        let (file, name) = (section.file, SECTIONS[section.rank]);
        for entry in section.entries {
            match name {
                "config" => _ = in_config.insert(&entry.key.text),
                // The newer section wins.
                "configuration" if in_config.contains(&entry.key.text) => continue,
                _ => {}
            }
            let mut declaration = declaration(&values, name, entry).unwrap_or_else(|fault| {
                let slot = match name {
                    "pulumi" => Slot::Nameless,
                    "outputs" => Slot::Output,
                    _ => Slot::Value,
                };
                Declaration::faulty(
                    file,
                    slot,
                    entry.key.clone(),
                    fault.at(&entry.node.extent()),
                )
            });
            declaration.file = file;
            declaration.comments.splice(..0, section.heading.drain(..));
            declarations.push(declaration);
            let ignored = values.warnings.take().into_iter();
            warnings.extend(ignored.map(|warning| (file, warning)));
        }
    }
    declarations
}

fn sections_of<'a>(file: usize, root: &'a Node, faults: &mut Vec<Fault>) -> Vec<Section<'a>> {
    let (mut sections, mut heading) = (Vec::new(), Vec::new());
    let entries = root.entries().map_err(|fault| faults.push(fault));
    for Entry {
        key,
        node,
        comments,
    } in entries.unwrap_or_default()
    {
        heading.extend(comments.iter().cloned());
        let name = key.text.to_lowercase();
        let rank = SECTIONS.iter().position(|section| *section == name);
        match (rank, node.entries()) {
            (Some(rank), Ok(entries)) => sections.push(Section {
                file,
                rank,
                heading: std::mem::take(&mut heading),
                entries,
            }),
            (Some(_), Err(fault)) => faults.push(fault),
            (None, _) => faults.extend(stray_key_fault(key)),
        }
    }
    sections
}

/// The fault in a top-level key that is no section, if any. Pulumi.yaml may have any key, but
/// `components` or a misspelt section would leave a part of the program out of its conversion.
fn stray_key_fault(key: &Name) -> Option<Fault> {
    let fault = |message: &str| Some(Fault::new(&key.span, message));
    match key.text.as_str() {
        name if name.eq_ignore_ascii_case("components") => {
            fault("YAML `components` are not supported")
        }
        name => {
            let near = nearest_within(2, name, SECTIONS)?;
            fault(&format!("unknown key `{name}`")).map(|fault| fault.suggest(name, [near]))
        }
    }
}
