//! Programs in Rust, for `pulumi convert` and `pulumi import`.

use anyhow::Result;
use provgen::{Generator, Program, Severity};
use tokio::task;

use crate::declared;
use crate::proto::{
    Diagnostic, DiagnosticSeverity, GenerateProgramRequest, GenerateProgramResponse,
    GenerateProjectRequest, GenerateProjectResponse, Pos, Range,
};
use crate::sdk::schemas;

pub async fn program(request: GenerateProgramRequest) -> Result<GenerateProgramResponse> {
    let sources = match Program::from_pcl(request.source) {
        Ok(program) => {
            let generator = generator(&program, &request.loader_target).await?;
            task::spawn_blocking(move || generator.rust_sources(&program)).await?
        }
        Err(error) => Err(error),
    };
    let diagnostics = diagnostics(sources.as_ref().map(|it| &it.warnings));
    let files = sources.into_iter().flat_map(|it| it.files);
    Ok(GenerateProgramResponse {
        diagnostics,
        source: files
            .map(|(name, text)| (name, text.into_bytes()))
            .collect(),
    })
}

pub async fn project(request: GenerateProjectRequest) -> Result<GenerateProjectResponse> {
    let read = Program::read(&request.source_directory).and_then(|it| it.project(request.project));
    let report = match read {
        Ok(program) => {
            let mut generator = generator(&program, &request.loader_target).await?;
            // Without `--out`, `pulumi convert` changes a project's language in place.
            let mut program = program.overwrite(true);
            for (package, folder) in request.local_dependencies {
                match package.as_str() {
                    "pulumi" => generator = generator.runtime(folder),
                    _ => program = program.use_sdk(package, folder),
                }
            }
            task::spawn_blocking(move || generator.convert(&program, request.target_directory))
                .await?
        }
        Err(error) => Err(error),
    };
    Ok(GenerateProjectResponse {
        diagnostics: diagnostics(report.as_ref().map(|it| &it.warnings)),
    })
}

/// One that has the schemas which the program needs.
async fn generator(program: &Program, loader: &str) -> Result<Generator> {
    let packages = program.packages().into_iter().map(declared::complete);
    let schemas =
        schemas::referred_to(Vec::new(), packages.collect::<Result<_>>()?, loader).await?;
    Ok(schemas
        .into_iter()
        .fold(Generator::new(), |all, it| all.schemas(it.source)))
}

fn diagnostics(outcome: Result<&Vec<provgen::Diagnostic>, &provgen::Error>) -> Vec<Diagnostic> {
    let all = outcome.map_or_else(provgen::Error::diagnostics, Vec::as_slice);
    all.iter().map(diagnostic).collect()
}

fn diagnostic(own: &provgen::Diagnostic) -> Diagnostic {
    let severity = match own.severity {
        Severity::Warning => DiagnosticSeverity::DiagWarning,
        _ => DiagnosticSeverity::DiagError,
    };
    let subject = own.line.zip(own.column).map(|(line, column)| {
        let place = Pos {
            line: line as i64,
            column: column as i64,
        };
        Range {
            filename: own.file.clone(),
            start: Some(place),
            end: Some(place),
        }
    });
    Diagnostic {
        severity: severity.into(),
        summary: own.message.clone(),
        detail: own.help.clone().unwrap_or_default(),
        subject,
    }
}
