//! Programs in Rust, for `pulumi convert` and `pulumi import`.
//!
//! No response holds diagnostics. An import drops them all, and a conversion hides the warnings and
//! calls the errors a bug in Pulumi. So an error fails the call, and a warning is printed.

use std::path::Path;

use anyhow::Result;
use provgen::{Diagnostic, Generator, Program};
use tokio::task;

use crate::original;
use crate::proto::{GenerateProgramRequest, GenerateProgramResponse, GenerateProjectRequest};
use crate::sdk::schemas;

pub async fn program(request: GenerateProgramRequest) -> Result<GenerateProgramResponse> {
    let program = Program::from_pcl(request.source)?;
    let generator = generator(&program, &request.loader_target, true).await?;
    let sources = task::spawn_blocking(move || generator.rust_sources(&program)).await??;
    warn(&sources.warnings);
    let files = sources.files.into_iter();
    Ok(GenerateProgramResponse {
        source: files
            .map(|(name, text)| (name, text.into_bytes()))
            .collect(),
    })
}

pub async fn project(request: GenerateProjectRequest) -> Result<()> {
    let read = |folder: &Path| match request.strict {
        true => Program::read(folder),
        false => Program::read_lenient(folder),
    };
    let program = match original::find(&request)? {
        Some(folder) => read(&folder)?,
        None => read(request.source_directory.as_ref())?.project(request.project)?,
    };
    let mut generator = generator(&program, &request.loader_target, request.strict).await?;
    // Without `--out`, `pulumi convert` changes a project's language in place.
    let mut program = program.overwrite(true);
    for (package, folder) in request.local_dependencies {
        match package.as_str() {
            "pulumi" => generator = generator.runtime(folder),
            _ => program = program.use_sdk(package, folder),
        }
    }
    let convert = move || generator.convert(&program, request.target_directory);
    warn(&task::spawn_blocking(convert).await??.warnings);
    Ok(())
}

/// A generator with the schemas that the program needs, at the versions that it pins. Unless it
/// `is_strict`, a package that cannot be loaded is left out.
async fn generator(program: &Program, loader: &str, is_strict: bool) -> Result<Generator> {
    let loaded = schemas::referred_to(Vec::new(), program.packages(), loader).await;
    let schemas = if is_strict {
        loaded.all()?
    } else {
        for failure in loaded.failures {
            eprintln!("warning: {failure:#}");
        }
        loaded.schemas
    };
    let sources = schemas.into_iter().map(|schema| schema.source);
    Ok(sources.fold(Generator::new(), Generator::schemas))
}

fn warn(warnings: &[Diagnostic]) {
    for warning in warnings {
        eprintln!("{warning}");
    }
}
