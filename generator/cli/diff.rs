//! `provgen diff`.

use std::path::PathBuf;

use provgen::{Generator, Language, Settings};

use crate::Outcome;
use crate::input::{self, BindArgs};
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
    /// Report only on a module, member, token or glob of these, and what it reaches; repeatable
    #[arg(long, value_name = "PATTERN")]
    only: Vec<String>,
    /// The languages whose source to judge, separated by commas [default: all]
    #[arg(long, value_delimiter = ',', value_parser = input::language())]
    lang: Vec<Language>,
    /// Report only on this package; repeatable
    #[arg(long = "package", value_name = "NAME")]
    packages: Vec<String>,
    /// Judge Rust SDKs in which object types of the same shape share one definition
    #[arg(long)]
    share_types: bool,
    #[command(flatten)]
    bind: BindArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For a terminal
    Text,
    /// For a pull request comment
    Markdown,
    /// For programs
    Json,
}

impl Args {
    pub fn run(self, settings: Settings) -> Result<Outcome, Failure> {
        if self.old.as_os_str() == "-" && self.new.as_os_str() == "-" {
            let message = "only one of OLD and NEW can be standard input";
            return Err(Failure::Other(message.to_owned()));
        }
        let mut generator = self.bind.generator(settings, None);
        generator = self.only.into_iter().fold(generator, Generator::only);
        generator = (self.packages.into_iter()).fold(generator, Generator::package);
        if !self.lang.is_empty() {
            generator = generator.languages(self.lang);
        }
        if self.share_types {
            generator = generator.share_types(true);
        }
        let diff = generator.diff(input::source(self.old), input::source(self.new))?;

        terminal::warn(&diff.warnings);
        terminal::print_lines([match self.format {
            Format::Text => diff.to_text(),
            Format::Markdown => diff.to_markdown(),
            Format::Json => diff.to_json(),
        }])?;
        Ok(match diff.is_breaking() {
            true => Outcome::Finding,
            false => Outcome::Success,
        })
    }
}
