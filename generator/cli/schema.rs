//! `provgen schema`.

use std::path::PathBuf;

use provgen::{Generator, Settings};

use crate::terminal::{self, Failure};
use crate::{Outcome, input};

#[derive(clap::Args)]
pub struct Args {
    /// A schema file, or - for standard input
    file: PathBuf,
    /// The package's version, in place of any that the schema states
    #[arg(long, value_name = "V")]
    package_version: Option<String>,
}

impl Args {
    pub fn run(self, settings: Settings) -> Result<Outcome, Failure> {
        let mut generator = Generator::with_settings(settings).schemas(input::source(self.file));
        if let Some(version) = self.package_version {
            generator = generator.package_version(version);
        }
        terminal::print_lines([generator.pulumi_schema()?])?;
        Ok(Outcome::Success)
    }
}
