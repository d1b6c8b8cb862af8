//! `provgen validate`.

use std::path::PathBuf;

use provgen::Settings;

use crate::Outcome;
use crate::input::BindArgs;
use crate::terminal::{self, Failure, count};

#[derive(clap::Args)]
pub struct Args {
    /// A schema file, a folder of them, or - for standard input [default: from provgen.toml]
    schemas: Option<PathBuf>,
    #[command(flatten)]
    bind: BindArgs,
}

impl Args {
    pub fn run(self, settings: Settings) -> Result<Outcome, Failure> {
        let generator = self.bind.generator(settings, self.schemas);
        let warnings = terminal::with_progress(generator).validate()?;
        terminal::warn(&warnings);
        terminal::note(format!("Valid, with {}", count(warnings.len(), "warning")));
        Ok(Outcome::Success)
    }
}
