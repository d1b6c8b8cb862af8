//! The `provgen` command. Each subcommand is a file with its arguments and a `run`.

mod add;
mod completions;
mod convert;
mod diff;
mod examples;
mod generate;
mod input;
mod list;
mod programs;
mod publish;
mod schema;
mod terminal;
mod update;
mod validate;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use input::SettingsArgs;
use terminal::Failure;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXIT_STATUS: &str =
    "Exit status: 0 success; 1 a finding, such as stale output or a breaking change; 2 an error.";

#[derive(Parser)]
#[command(version, about, after_help = EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    settings: SettingsArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Fetch a provider's schema, record it in provgen.toml, and generate its SDKs
    Add(add::Args),
    /// Fetch newer schemas, report what changed, and regenerate the SDKs
    Update(update::Args),
    /// Generate SDKs from schemas
    Gen(generate::Args),
    /// Report what changes between two versions of schemas, and what it breaks
    Diff(diff::Args),
    /// Turn a Pulumi YAML or PCL program into a Rust project
    Convert(convert::Args),
    /// Upload the SDKs that a registry lacks, as crates and wheels
    Publish(publish::Args),
    /// Check schemas, and report every error and warning
    Validate(validate::Args),
    /// Print a Pulumi or Terraform schema as a Pulumi schema in JSON
    Schema(schema::Args),
    /// List the schemas' examples that the docs leave out, and say why
    Examples(examples::Args),
    /// List the tokens of a schema's resources, functions and types
    List(list::Args),
    /// Print a script that makes a shell complete provgen's commands and flags
    Completions(completions::Args),
}

/// How a command ended, if not in an error.
enum Outcome {
    Success = 0,
    Finding = 1,
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(outcome) => ExitCode::from(outcome as u8),
        Err(failure) => {
            terminal::note(failure);
            ExitCode::from(2)
        }
    }
}

fn run(cli: Cli) -> Result<Outcome, Failure> {
    if cli.settings.no_config && matches!(cli.command, Command::Add(_) | Command::Update(_)) {
        let message =
            "this command keeps its record in a settings file, so it takes no `--no-config`";
        return Err(Failure::Other(message.to_owned()));
    }
    let settings = cli.settings.read();
    match cli.command {
        Command::Add(args) => args.run(settings?),
        Command::Update(args) => args.run(settings?),
        Command::Gen(args) => args.run(settings?),
        Command::Diff(args) => args.run(settings?),
        Command::Convert(args) => args.run(settings?),
        Command::Publish(args) => args.run(settings?),
        Command::Validate(args) => args.run(settings?),
        Command::Schema(args) => args.run(settings?),
        Command::Examples(args) => args.run(settings?),
        Command::List(args) => args.run(settings?),
        // A shell runs this as it starts, in whichever folder, so no settings may fail it.
        Command::Completions(args) => args.run(),
    }
}
