//! `provgen list`.

use std::path::PathBuf;

use provgen::{Generator, Settings, TokenKind};

use crate::terminal::{self, Failure};
use crate::{Outcome, input};

#[derive(clap::Args)]
pub struct Args {
    /// A schema file, a folder of them, or - for standard input
    file: PathBuf,
    /// A module, member, token or glob of these
    pattern: Option<String>,
    /// Print only these kinds, separated by commas
    #[arg(long, value_delimiter = ',')]
    kind: Vec<TokenKind>,
}

impl Args {
    pub fn run(self, settings: Settings) -> Result<Outcome, Failure> {
        let generator = Generator::with_settings(settings).schemas(input::source(self.file));
        let mut tokens = generator.tokens(self.pattern.as_deref())?;
        tokens.retain(|token| self.kind.is_empty() || self.kind.contains(&token.kind));
        terminal::print_lines(tokens.iter().map(|token| &token.token))?;
        Ok(Outcome::Success)
    }
}
