//! Builds the executable of a program, a provider or a policy pack.
//!
//! The build is a step of its own, since `cargo run` would show the stack's secrets to every build
//! script and macro.

use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Artifact, Message};

use crate::program::{NO_CARGO, Program};
use crate::{project, sdk};

/// The feature of a runtime that writes to the progress file.
const REPORTS_PROGRESS: &str = "reports-progress";

pub struct Executable {
    pub path: PathBuf,
    /// Whether the executable is known to be built on a runtime with [`REPORTS_PROGRESS`].
    pub reports_progress: bool,
}

impl Executable {
    /// Finds the program's prebuilt executable, or else brings its SDKs up to date and builds it.
    pub async fn of(program: &Program, loader: &str) -> Result<Self> {
        if let Some(path) = &program.prebuilt {
            return Ok(Self {
                path: path.clone(),
                reports_progress: false,
            });
        }
        sdk::generate_provider(&program.root).await?;
        sdk::refresh_generated(&program.root).await;
        sdk::refresh_features(program);
        sdk::refresh_added(&program.root, program, loader).await;
        build(program).await
    }
}

/// Builds the program, and finds its executable. Cargo's errors and warnings go to our standard
/// error, which the engine shows to the user.
async fn build(program: &Program) -> Result<Executable> {
    let cargo = program
        .build()
        .args(["--quiet", "--message-format=json-render-diagnostics"])
        .stdout(Stdio::piped())
        .spawn()
        .context(NO_CARGO)?;
    let output = cargo.wait_with_output().await?;
    ensure!(output.status.success(), "cargo could not build the program");

    let mut binaries: Vec<Artifact> = Vec::new();
    let mut reports_progress = false;
    for message in Message::parse_stream(output.stdout.as_slice()) {
        match message? {
            Message::CompilerArtifact(built) if built.target.is_bin() => binaries.push(built),
            Message::CompilerArtifact(built) if built.target.name == "provgen_runtime" => {
                reports_progress |= built.features.iter().any(|name| name == REPORTS_PROGRESS);
            }
            _ => {}
        }
    }
    if binaries.len() > 1 {
        let metadata = program.metadata().await?;
        let root = metadata.root_package();
        if let Some(default) = root.and_then(|package| package.default_run.as_ref()) {
            binaries.retain(|binary| binary.target.name == *default);
        }
    }
    match binaries.as_slice() {
        [] => bail!("the cargo package has no binary to run; add a src/main.rs"),
        [only] => Ok(Executable {
            path: only
                .executable
                .clone()
                .context("cargo built no file")?
                .into(),
            reports_progress,
        }),
        several => {
            let mut names: Vec<_> = several.iter().map(|bin| bin.target.name.as_str()).collect();
            names.sort_unstable();
            bail!(
                "there are several binaries ({}); name one with the runtime option `bin` in \
                 {}, or with `default-run` in Cargo.toml",
                names.join(", "),
                project::file_name(&program.root)
            )
        }
    }
}
