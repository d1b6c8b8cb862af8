//! `provgen convert`.

use std::path::PathBuf;

use provgen::{Generator, Program, Settings};

use crate::Outcome;
use crate::input::BindArgs;
use crate::terminal::{self, Failure, count};

#[derive(clap::Args)]
pub struct Args {
    /// The program to convert. For YAML: the project's folder, its Pulumi.yaml or its program's
    /// file. For PCL: a .pp file, or a folder of them
    program: PathBuf,
    /// The folder for the new Rust project, which also gets a copy of the old project's files
    #[arg(required_unless_present = "in_place")]
    out: Option<PathBuf>,
    /// Turn the project itself into a Rust one, and keep its old Pulumi.yaml as Pulumi.yaml.bak
    #[arg(long, conflicts_with = "out")]
    in_place: bool,
    /// Write a faulty program too, with a warning and a hole at each fault. It fails until the
    /// holes are filled in
    #[arg(long)]
    lenient: bool,
    /// The schemas of the packages that the program uses: a file or a folder [default: from provgen.toml]
    #[arg(long)]
    schemas: Option<PathBuf>,
    /// Keep only the members that match, and the types that they need. PATTERN is a module, a
    /// member, a token or a glob; repeatable
    #[arg(long, value_name = "PATTERN")]
    only: Vec<String>,
    /// Use the provgen-runtime crate in this folder, instead of writing a copy
    #[arg(long, value_name = "PATH")]
    runtime: Option<PathBuf>,
    #[command(flatten)]
    bind: BindArgs,
}

impl Args {
    pub fn run(self, settings: Settings) -> Result<Outcome, Failure> {
        let program = match self.lenient {
            true => Program::read_lenient(&self.program)?,
            false => Program::read(&self.program)?,
        };
        let program = program.overwrite(self.in_place);
        let out = self
            .out
            .as_deref()
            .or(program.folder())
            .unwrap_or(&self.program);
        let generator = self.bind.generator(settings, self.schemas);
        let generator = self.only.into_iter().fold(generator, Generator::only);
        let generator = self.runtime.into_iter().fold(generator, Generator::runtime);
        let report = terminal::with_progress(generator).convert(&program, out)?;
        terminal::warn(&report.warnings);
        let sdks = report.sdks.iter().filter(|sdk| sdk.package.is_some());
        terminal::note(format!(
            "Wrote a Rust project with {} to {}",
            count(sdks.count(), "SDK"),
            out.display()
        ));
        Ok(Outcome::Success)
    }
}
