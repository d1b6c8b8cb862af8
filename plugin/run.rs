//! Builds a program and runs it against the engine.

use std::path::Path;
use std::process::ExitStatus;

use anyhow::{Context, Result, anyhow, bail};
use tempfile::NamedTempFile;

use crate::executable::Executable;
use crate::program::{Program, command};
use crate::proto::{RunRequest, RunResponse};

/// By Pulumi's convention, the status of a program that has already told the engine why it failed.
const ALREADY_REPORTED: i32 = 32;

/// The most bytes of config that go in an environment variable. Linux starts no program with a
/// variable of over 128 KiB, its name included. Windows promises only 32,767 characters.
const LARGEST_VARIABLE: usize = if cfg!(windows) { 32_000 } else { 131_000 };

/// Builds and runs a program. Only a clean exit is a success, since the engine deletes whatever a
/// finished program left out.
pub async fn run(
    request: RunRequest,
    engine: &str,
    cancelled: impl Future<Output = ()>,
) -> Result<RunResponse> {
    let outcome = tokio::select! {
        outcome = build_and_run(&request, engine) => outcome,
        () = cancelled => Err(anyhow!("the program was cancelled")),
    };
    let (error, bail) = match outcome {
        Ok(status) if status.success() => (String::new(), false),
        Ok(status) if status.code() == Some(ALREADY_REPORTED) => (String::new(), true),
        Ok(status) => (format!("the program failed ({status})"), false),
        Err(error) => (format!("{error:#}"), false),
    };
    Ok(RunResponse { error, bail })
}

async fn build_and_run(request: &RunRequest, engine: &str) -> Result<ExitStatus> {
    let program = Program::new(&request.info)?;
    let executable = Executable::of(&program, &request.loader_target).await?;
    let mut config = serde_json::to_string(&request.config)?;
    let mut secret_keys = serde_json::to_string(&request.config_secret_keys)?;
    if config.len() > LARGEST_VARIABLE {
        // This value is not JSON, so a runtime too old to ask the engine fails, and does not deploy
        // with no settings.
        (config, secret_keys) = ("ask-the-engine".to_owned(), String::new());
    }
    let progress = NamedTempFile::new().context("cannot make a temporary file")?;
    let status = command(&executable.path, &program.folder)
        .args(&request.args)
        .env("PROVGEN_PROGRESS_FILE", progress.path())
        .env("PULUMI_ENGINE", engine)
        .env("PULUMI_MONITOR", &request.monitor_address)
        .env("PULUMI_ORGANIZATION", &request.organization)
        .env("PULUMI_PROJECT", &request.project)
        .env("PULUMI_STACK", &request.stack)
        .env("PULUMI_ROOT_DIRECTORY", &request.info.root_directory)
        .env("PULUMI_DRY_RUN", request.dry_run.to_string())
        .env("PULUMI_PARALLEL", request.parallel.to_string())
        .env("PULUMI_CONFIG", config)
        .env("PULUMI_CONFIG_SECRET_KEYS", secret_keys)
        .status()
        .await
        .with_context(|| format!("cannot start {}", executable.path.display()))?;
    if status.success() {
        ensure_finished(&executable, progress.path())?;
    }
    Ok(status)
}

/// Fails unless the program ran to its end. The exit status cannot tell, since `process::exit(0)`
/// and a `main` that returns early give 0 too.
fn ensure_finished(executable: &Executable, progress: &Path) -> Result<()> {
    let stage = std::fs::read_to_string(progress).context("cannot read the program's progress")?;
    let when = match stage.as_str() {
        "finished" => return Ok(()),
        "" if !executable.reports_progress => return Ok(()),
        "" => "without calling `pulumi::run`",
        _ => "before `pulumi::run` returned",
    };
    bail!("the program exited {when}, so it may not have registered all its resources")
}
