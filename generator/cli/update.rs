//! `provgen update`.

use std::collections::BTreeMap;

use provgen::{Fetched, FetchedPackage, FileState, Generator, Report, Sdk, Settings};
use serde_json::value::{RawValue, to_raw_value};

use crate::diff::Format;
use crate::programs::{pip_install, print_dependents, print_steps};
use crate::terminal::{self, Failure};
use crate::{Outcome, generate};

#[derive(clap::Args)]
pub struct Args {
    /// The packages to fetch again [default: all that were added]
    names: Vec<String>,
    /// The version to fetch, if there is only one package to update [default: the latest]
    #[arg(long, value_name = "V")]
    version: Option<String>,
    /// The format of the report of changes
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

impl Args {
    pub fn run(self, settings: Settings) -> Result<Outcome, Failure> {
        let mut generator = Generator::with_settings(settings);
        generator = self.names.into_iter().fold(generator, Generator::package);
        generator = self
            .version
            .into_iter()
            .fold(generator, Generator::package_version);
        let fetched = terminal::with_progress(generator.clone()).update()?;
        let changes = changes(&fetched, self.format);
        let report = save(fetched, changes)?;
        print_dependents(&generator.update_dependents(&report));
        let is_new = |sdk: &&Sdk| {
            let mut changes = sdk.changes.iter();
            changes.any(|file| file.path == "pyproject.toml" && file.state == FileState::Missing)
        };
        print_steps(pip_install(report.sdks.iter().filter(is_new)));
        Ok(Outcome::Success)
    }
}

/// The report for standard output. The text form leaves it to the warnings to name the packages
/// that were not checked, but the other forms are read apart from those.
fn changes(fetched: &Fetched, format: Format) -> Option<String> {
    let diff = fetched.diff.as_ref().map(|diff| format.render(diff));
    match format {
        Format::Json => Some(as_json(fetched, diff)),
        Format::Markdown if !fetched.unchecked.is_empty() => {
            let names = fetched.unchecked.join("`, `");
            let note = format!("**provgen could not look for a newer version of `{names}`.**");
            Some(Vec::from_iter([note].into_iter().chain(diff)).join("\n\n"))
        }
        Format::Markdown | Format::Text => diff,
    }
}

/// The object of `diff --format json`, whether or not there is a diff, and with `unchecked`.
fn as_json(fetched: &Fetched, diff: Option<String>) -> String {
    let report = diff
        .as_deref()
        .unwrap_or(match fetched.packages.is_empty() {
            true => r#"{"breaking": false, "step": "none", "changes": []}"#,
            // With no earlier schema, nobody can say what breaks.
            false => r#"{"breaking": null, "step": null, "changes": []}"#,
        });
    let print = || {
        let unchecked = to_raw_value(&fetched.unchecked)?;
        let mut keys: BTreeMap<&str, &RawValue> = serde_json::from_str(report)?;
        keys.insert("unchecked", &unchecked);
        serde_json::to_string_pretty(&keys)
    };
    print().expect("a report is an object")
}

/// Says what was fetched, prints the `changes`, and then generates.
pub fn save(fetched: Fetched, changes: Option<String>) -> Result<Report, Failure> {
    terminal::warn(&fetched.warnings);
    for FetchedPackage { name, version, .. } in &fetched.packages {
        terminal::note(format!(
            "Fetched {name} {}",
            version.as_deref().unwrap_or("with no version")
        ));
    }
    terminal::print_lines(changes)?;
    let report = fetched.save()?;
    terminal::warn(&report.warnings);
    generate::note_examples_left_out(&report);
    terminal::note(generate::summary(&report, false));
    Ok(report)
}
