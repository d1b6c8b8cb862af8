//! `provgen schema`.

use std::path::PathBuf;

use provgen::{Generator, Settings};

use crate::terminal::{self, Failure};
use crate::{Outcome, input};

#[derive(clap::Args)]
pub struct Args {
    /// A schema file, a folder of CRDs, or - for standard input
    file: PathBuf,
    /// The package's version, in place of any that the schema states
    #[arg(long, value_name = "V")]
    package_version: Option<String>,
    /// The provider to print, if a Terraform schema has several
    #[arg(long, value_name = "NAME")]
    package: Option<String>,
    #[command(flatten)]
    crds: input::CrdArgs,
    #[command(flatten)]
    terraform: input::TerraformArgs,
}

impl Args {
    pub fn run(self, settings: Settings) -> Result<Outcome, Failure> {
        let mut generator = Generator::with_settings(settings).schemas(input::source(self.file));
        if let Some(version) = self.package_version {
            generator = generator.package_version(version);
        }
        generator = self.crds.apply(generator);
        generator = self
            .package
            .into_iter()
            .fold(self.terraform.apply(generator), Generator::package);
        let schema = generator.pulumi_schema()?;
        terminal::print_lines([schema.json])?;
        // The warnings follow the schema, which would otherwise scroll them out of sight.
        terminal::warn(&schema.warnings);
        Ok(Outcome::Success)
    }
}
