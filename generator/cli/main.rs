//! The `provgen` command.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Generate SDKs from schemas
    Gen {
        schemas: PathBuf,
        out: PathBuf,
        #[arg(long, default_value = "rust")]
        lang: String,
        #[arg(long)]
        package_version: Option<String>,
    },
}

fn main() -> ExitCode {
    let Command::Gen {
        schemas,
        out,
        lang,
        package_version,
    } = Command::parse();
    let result = provgen::generate(&schemas, &out, &lang, package_version.as_deref());
    let (Ok(diagnostics) | Err(diagnostics)) = &result;
    diagnostics
        .iter()
        .for_each(|diagnostic| eprintln!("{diagnostic}"));
    ExitCode::from(if result.is_ok() { 0 } else { 2 })
}
