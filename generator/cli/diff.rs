//! `provgen diff`.

use std::path::PathBuf;

use provgen::{Diff, Settings};

use crate::Outcome;
use crate::input::{self, BindArgs, SdkArgs};
use crate::terminal::{self, Failure};

#[derive(clap::Args)]
pub struct Args {
    /// The earlier schema file, a folder of them, or - for standard input
    old: PathBuf,
    /// The later one
    new: PathBuf,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    sdks: SdkArgs,
    #[command(flatten)]
    bind: BindArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// For a terminal
    Text,
    /// For a pull request comment
    Markdown,
    /// For programs
    Json,
}

impl Format {
    pub fn render(self, diff: &Diff) -> String {
        match self {
            Self::Text => diff.to_text(),
            Self::Markdown => diff.to_markdown(),
            Self::Json => diff.to_json(),
        }
    }
}

impl Args {
    pub fn run(self, settings: Settings) -> Result<Outcome, Failure> {
        if self.old.as_os_str() == "-" && self.new.as_os_str() == "-" {
            let message = "only one of OLD and NEW can be standard input";
            return Err(Failure::Other(message.to_owned()));
        }
        let generator = self.sdks.apply(self.bind.generator(settings, None));
        let diff = generator.diff(input::source(self.old), input::source(self.new))?;

        terminal::warn(&diff.warnings);
        terminal::print_lines([self.format.render(&diff)])?;
        Ok(match diff.is_breaking() {
            true => Outcome::Finding,
            false => Outcome::Success,
        })
    }
}
