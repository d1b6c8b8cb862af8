//! `provgen gen`.

use std::path::PathBuf;
use std::time::Instant;

use provgen::{FileState, Report, Settings};

use crate::Outcome;
use crate::input::{BindArgs, SdkArgs};
use crate::programs::{print_dependents, print_stale};
use crate::terminal::{self, Failure, count};

#[derive(clap::Args)]
pub struct Args {
    /// A schema file, a folder of them, or - for standard input [default: from provgen.toml]
    schemas: Option<PathBuf>,
    /// The output folder. Each SDK goes to OUT/LANG/NAME [default: from provgen.toml]
    out: Option<PathBuf>,
    #[command(flatten)]
    sdks: SdkArgs,
    #[command(flatten)]
    bind: BindArgs,
    /// Add the hand-written files in DIR/rust and DIR/python to the SDKs
    #[arg(long, value_name = "DIR")]
    overlay: Option<PathBuf>,
    /// In Rust, use the provgen-runtime crate in this folder, instead of writing a copy
    #[arg(long, value_name = "PATH")]
    runtime: Option<PathBuf>,
    /// In Rust, split each SDK into several crates behind one that re-exports them [default: true
    /// for a large SDK]
    #[arg(long, value_name = "BOOL")]
    split_crates: Option<bool>,
    /// In Python, mark secret properties inside objects and in functions' results too, which
    /// Pulumi's published SDKs do not [default: true]
    // Without `require_equals`, the bare flag would take the next argument for its value.
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    nested_secrets: Option<bool>,
    /// In Python, fill in all of the schema's defaults and constants, even in arguments that are
    /// given as dicts
    #[arg(long)]
    fill_defaults: bool,
    /// Also write OUT/rust/NAME-provider: the structs and traits to implement the provider on
    #[arg(long)]
    provider_crate: bool,
    /// Remove the SDKs in OUT whose schemas are no longer given
    #[arg(long)]
    prune: bool,
    /// Write nothing; list the files that would change, and exit 1 if there are any
    #[arg(long)]
    check: bool,
}

impl Args {
    pub fn run(self, settings: Settings) -> Result<Outcome, Failure> {
        let started = Instant::now();
        // Folders that are given by hand need not be the ones that the project's programs use.
        let is_for_project = self.out.is_none();
        let out = self
            .out
            .or(settings.out().map(PathBuf::from))
            .ok_or_else(|| {
                let help =
                    "run `provgen gen SCHEMAS OUT`, or set `schemas` and `out` in provgen.toml";
                Failure::Other(format!("no output folder is given\n  help: {help}"))
            })?;
        let generator = self.bind.generator(settings, self.schemas);
        let mut generator = self.sdks.apply(generator).prune(self.prune);
        if let Some(split) = self.split_crates {
            generator = generator.split_crates(split);
        }
        if let Some(mark) = self.nested_secrets {
            generator = generator.nested_secrets(mark);
        }
        if self.fill_defaults {
            generator = generator.fill_defaults(true);
        }
        if self.provider_crate {
            generator = generator.provider_crate(true);
        }
        if let Some(overlay) = self.overlay {
            generator = generator.overlay(overlay);
        }
        if let Some(runtime) = self.runtime {
            generator = generator.runtime(runtime);
        }
        let report = match self.check {
            true => terminal::with_progress(generator.clone()).check(&out)?,
            false => terminal::with_progress(generator.clone()).generate(&out)?,
        };

        terminal::warn(&report.warnings);
        note_examples_left_out(&report);
        if self.check {
            terminal::print_lines(report.sdks.iter().flat_map(|sdk| {
                sdk.changes
                    .iter()
                    .map(|file| format!("{} {}", file.state, sdk.folder.join(&file.path).display()))
            }))?;
        }
        let seconds = started.elapsed().as_secs_f64();
        terminal::note(format!("{} ({seconds:.2} s)", summary(&report, self.check)));
        let mut is_stale = !report.was_up_to_date();
        if is_for_project && self.check {
            let dependents = generator.check_features();
            print_stale(&dependents)?;
            is_stale |= !dependents.changed.is_empty();
        } else if is_for_project {
            print_dependents(&generator.update_dependents(&report));
        }
        Ok(match self.check && is_stale {
            true => Outcome::Finding,
            false => Outcome::Success,
        })
    }
}

pub fn note_examples_left_out(report: &Report) {
    if report.examples_left_out > 0 {
        let examples = count(report.examples_left_out, "example");
        terminal::note(format!(
            "Left {examples} out of the docs; `provgen examples` says why"
        ));
    }
}

pub fn summary(report: &Report, is_check: bool) -> String {
    let sdks = report.sdks.iter().filter(|sdk| sdk.package.is_some());
    let sdks = count(sdks.count(), "SDK");
    let files: usize = report.sdks.iter().map(|sdk| sdk.files).sum();
    let changes = report.sdks.iter().flat_map(|sdk| &sdk.changes);
    let [stale, missing, unwanted] = [FileState::Stale, FileState::Missing, FileState::Unwanted]
        .map(|state| changes.clone().filter(|file| file.state == state).count());
    if !is_check {
        let (written, unchanged) = (count(stale + missing, "file"), files - stale - missing);
        format!("Generated {sdks}: {written} written, {unchanged} unchanged, {unwanted} removed")
    } else if report.was_up_to_date() {
        format!("Checked {sdks}: {} up to date", count(files, "file"))
    } else {
        format!("Checked {sdks}: {stale} stale, {missing} missing, {unwanted} unwanted")
    }
}
