//! Two small schemas, bound once, and the only calls that tests make into the checker.

use std::sync::LazyLock;

use super::cases::unindent;
use super::outline;
use crate::diagnostic::{Diagnostic, Error};
use crate::ir::{Ir, Item};
use crate::program::index::Member;
use crate::program::tree::{self, File};
use crate::program::typed::{self, Action, Form};
use crate::program::{Index, Purpose, Schemas, load};
use crate::select::Selection;
use crate::{Generator, Source};

pub static IR: LazyLock<Ir> = LazyLock::new(|| {
    let farm = Source::text("farm.yaml", include_str!("farm.yaml"));
    let market = Source::text("market.yaml", include_str!("market.yaml"));
    Generator::new().load(&[farm, market]).unwrap().ir
});

pub static INDEX: LazyLock<Index> = LazyLock::new(|| Index::new(&IR, IR.packages.ids()));

/// The resource or the function with this token.
pub fn member(token: &str) -> Item {
    let resource = INDEX.find(Member::Resource, token);
    resource.or(INDEX.find(Member::Function, token)).unwrap()
}

/// The last variable of each prelude. What a test declares comes after it.
pub const END_OF_PRELUDE: &str = "prelude";

/// A plain value of each type, and a resource whose properties are outputs.
const PCL_PRELUDE: &str = r#"
    config text string {}
    config count int {}
    config ratio number {}
    config flag bool {}
    config words "list(string)" {}
    config numbers "list(int)" {}
    config table "map(string)" {}
    config anything {}
    config maybeText "optional(string)" {}
    config maybeCount "optional(int)" {}
    config maybeWords "optional(list(string))" {}
    resource barn "farm:Barn" {}
    prelude = barn.id
"#;

/// The prelude for YAML, in which settings are outputs too.
const YAML_PRELUDE: &str = r#"
    config:
      text: { type: string }
      count: { type: integer }
      words: { type: List<String> }
    resources:
      barn: { type: farm:Barn }
    variables:
      prelude: ${barn.id}
"#;

pub type Parsed = Result<tree::Program, Error>;

/// Splits a source into files at lines such as `>>> pen/main.pp`. What comes first is `first_name`.
pub fn files(first_name: &str, source: &str) -> Vec<File> {
    let whole = format!("{first_name}\n{}\n", unindent(source));
    let file = |part: &str| {
        let (name, text) = part.split_once('\n').unwrap();
        File {
            name: name.to_owned(),
            text: text.to_owned(),
        }
    };
    whole.split(">>> ").map(file).collect()
}

pub fn pcl(source: &str) -> Parsed {
    parse_pcl(files("main.pp", source))
}

pub fn pcl_after_prelude(source: &str) -> Parsed {
    parse_pcl([files("_prelude.pp", PCL_PRELUDE), files("main.pp", source)].concat())
}

fn parse_pcl(files: Vec<File>) -> Parsed {
    load::from_pcl(
        &files
            .into_iter()
            .map(|file| (file.name.into(), file.text))
            .collect(),
    )
}

pub fn yaml(source: &str) -> Parsed {
    crate::program::yaml::parse_merged(files("Pulumi.yaml", source))?.if_whole()
}

pub fn yaml_after_prelude(source: &str) -> Parsed {
    let both = [
        files("prelude.yaml", YAML_PRELUDE),
        files("Pulumi.yaml", source),
    ];
    crate::program::yaml::parse_merged(both.concat())?.if_whole()
}

/// The PCL prelude, and a variable `x` with this value.
pub fn pcl_variable(value: &str) -> Parsed {
    pcl_after_prelude(&format!("x = {value}"))
}

/// The YAML prelude, and a variable `x` with this value.
pub fn yaml_variable(value: &str) -> Parsed {
    yaml_after_prelude(&format!("variables:\n  x: {value}"))
}

/// The PCL prelude, and a barn `x` with this body.
pub fn pcl_barn(body: &str) -> Parsed {
    pcl_after_prelude(&format!("resource x \"farm:Barn\" {{\n{body}\n}}"))
}

/// The YAML prelude, and a barn `x` with this property.
pub fn yaml_barn(property: &str) -> Parsed {
    yaml_after_prelude(&format!(
        "resources:\n  x:\n    type: farm:Barn\n    properties:\n      {property}"
    ))
}

/// What the checker made of a program.
pub struct Checked {
    pub program: typed::Program,
    pub diagnostics: Vec<Diagnostic>,
}

/// Checks a project, which must have parsed.
pub fn check(parsed: Parsed) -> Checked {
    check_as(Purpose::Project, &Selection::default(), parsed)
}

pub fn check_as(purpose: Purpose, selection: &Selection, parsed: Parsed) -> Checked {
    let source = parsed.unwrap();
    let schemas = Schemas {
        index: &INDEX,
        selection,
    };
    let (program, faults) = crate::program::check(&source, schemas, purpose);
    Checked {
        program,
        diagnostics: source.locate(faults),
    }
}

impl Checked {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// The errors and warnings, or else `ok`.
    pub fn verdict(&self) -> String {
        self.or_faults(|| "ok".to_owned())
    }

    /// The form and the type of the variable `x`, as in `output list of string`, or else the faults.
    pub fn type_of_x(&self) -> String {
        self.or_faults(|| {
            let value = self.actions().find_map(|action| match action {
                Action::Let {
                    variable, value, ..
                } if self.name(*variable) == "x" => Some(value),
                _ => None,
            });
            let value = value.expect("the program declares `x`");
            let form = match value.form {
                Form::Plain => "plain",
                Form::Output => "output",
                Form::Input => "input",
            };
            format!("{form} {}", outline::ty(&value.ty))
        })
    }

    /// What the statements of the program's own module declare, in order, or else the faults.
    pub fn statements(&self) -> String {
        let name = |action: &Action| match action {
            Action::Let { variable, .. } | Action::Repeat(typed::Repeat { variable, .. }) => {
                self.name(*variable).to_owned()
            }
            Action::Export { output, .. } => {
                format!("output {}", self.program.main.outputs[*output].key)
            }
            Action::StandIn { variable, ty } => {
                format!("given {}: {}", self.name(*variable), outline::ty(ty))
            }
        };
        let names = self.actions().map(name).filter(|name| !name.is_empty());
        self.or_faults(|| outline::joined(names, ", "))
    }

    fn or_faults(&self, show: impl FnOnce() -> String) -> String {
        match self.diagnostics.is_empty() {
            true => show(),
            false => outline::faults(&self.diagnostics),
        }
    }

    fn actions(&self) -> impl Iterator<Item = &Action> {
        let statements = self.program.main.statements.iter();
        statements.map(|statement| &statement.action)
    }

    fn name(&self, variable: typed::VariableId) -> &str {
        &self.program.variables[variable].name
    }
}
