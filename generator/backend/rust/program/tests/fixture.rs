//! The only calls that tests make into the printer, and ways to cut its text down to what a test is
//! about.

use std::collections::BTreeMap;

use crate::backend::rust::model::{Examples, Model};
use crate::backend::rust::program::{Cargo, ExampleWriter};
use crate::backend::{Omission, ProgramJob, ProgramPrinter};
use crate::docs::examples::Syntax;
use crate::program::tests::cases::unindent;
use crate::program::tests::fixture::{self, END_OF_PRELUDE, IR, Parsed};
pub use crate::program::tests::fixture::{pcl, yaml};
use crate::program::tests::outline;
use crate::select::Selection;

/// What a project is printed as.
pub struct Printed {
    /// The text of each file, by its path from `src`.
    pub files: BTreeMap<String, String>,
    /// The crates that the files need, SDKs first.
    pub dependencies: Vec<String>,
}

/// Prints a project, which must be sound. Every file must parse as Rust.
pub fn print(parsed: Parsed) -> Printed {
    let checked = fixture::check(parsed);
    assert!(!checked.has_errors(), "{}", checked.verdict());
    let sources = Cargo.sources(&ProgramJob {
        ir: &IR,
        program: &checked.program,
        selection: &Selection::default(),
        settings: IR.packages.map(|_| Default::default()),
    });
    for text in sources.files.values() {
        syn::parse_file(text).unwrap_or_else(|cause| panic!("{cause} in\n{text}"));
    }
    let crates = sources
        .libraries
        .iter()
        .map(|library| library.name.to_owned());
    Printed {
        dependencies: sources.sdks.into_values().chain(crates).collect(),
        files: sources.files,
    }
}

/// An example for the docs of the package `farm`, or else why it is left out.
pub fn example(yaml: &str) -> String {
    with_writer(|writer, model| {
        match writer.translate(model, &[], "example", Syntax::PulumiYaml, yaml) {
            Ok(code) => code.trim_end().to_owned(),
            Err(Omission::Faults(faults)) => outline::faults(&faults),
            Err(Omission::Needs(what)) => format!("needs {what}"),
        }
    })
}

/// The example that is made up for a resource or a function.
pub fn minimal_example(token: &str) -> String {
    with_writer(|writer, model| {
        let code = writer.minimal(model, &[], fixture::member(token));
        code.unwrap().trim_end().to_owned()
    })
}

/// How many of these examples the SDK's docs would lack.
pub fn count_left_out(examples: &[&str]) -> usize {
    with_writer(|writer, model| {
        for yaml in examples {
            writer.convert(model, &[], Syntax::PulumiYaml, yaml);
        }
        writer.left_out()
    })
}

fn with_writer<T>(write: impl FnOnce(&ExampleWriter, &Model) -> T) -> T {
    let (farm, everything) = (IR.packages.ids().next().unwrap(), Selection::default());
    write(
        &ExampleWriter::new(&IR, farm, &[], &everything),
        &Model::new(&IR, &[]),
    )
}

pub fn main_file(parsed: Parsed) -> String {
    print(parsed).files["main.rs"].trim_end().to_owned()
}

/// The statements of `main` that come after the prelude's.
fn after_prelude(parsed: Parsed) -> String {
    let file = main_file(parsed);
    let (_, rest) = file
        .split_once(&format!("let _{END_OF_PRELUDE} = barn.id();"))
        .unwrap();
    let (body, _) = rest.rsplit_once("Ok(())").unwrap();
    // The later lines of a raw string have no margin to lose.
    let lines = body
        .trim()
        .lines()
        .map(|line| line.strip_prefix("        ").unwrap_or(line));
    Vec::from_iter(lines).join("\n")
}

pub fn statements(source: &str) -> String {
    after_prelude(fixture::pcl_after_prelude(source))
}

pub fn yaml_statements(source: &str) -> String {
    after_prelude(fixture::yaml_after_prelude(source))
}

/// A PCL expression, as the value of a variable that nothing uses.
pub fn value(source: &str) -> String {
    initializer(&after_prelude(fixture::pcl_variable(source)))
}

pub fn yaml_value(source: &str) -> String {
    initializer(&after_prelude(fixture::yaml_variable(source)))
}

fn initializer(statement: &str) -> String {
    let value = statement
        .strip_prefix("let _x = ")
        .and_then(|rest| rest.strip_suffix(';'));
    value.unwrap_or(statement).to_owned()
}

/// The setters for a barn's properties in PCL.
pub fn setter(property: &str) -> String {
    chain_from(
        "BarnArgs::new()",
        &after_prelude(fixture::pcl_barn(property)),
    )
}

pub fn yaml_setter(property: &str) -> String {
    chain_from(
        "BarnArgs::new()",
        &after_prelude(fixture::yaml_barn(property)),
    )
}

/// The setters for a barn's options in PCL.
pub fn option(option: &str) -> String {
    let barn = fixture::pcl_barn(&format!("options {{\n{option}\n}}"));
    chain_from("ResourceOptions::new()", &after_prelude(barn))
}

/// The methods that are called on `root`, which starts the last argument of the last statement.
pub fn chain_from(root: &str, statements: &str) -> String {
    let Some((_, chain)) = statements.rsplit_once(root) else {
        return format!("no {root}");
    };
    let chain = chain.strip_suffix(");").unwrap();
    match chain.strip_suffix(",\n") {
        Some(lines) if lines.starts_with('\n') => unindent(lines),
        Some(lines) => lines.replace("\n    ", "\n"),
        None => chain.to_owned(),
    }
}
