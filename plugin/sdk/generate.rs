//! Generates a self-contained SDK.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};

use anyhow::Result;
use provgen::{Generator, Language, Settings};
use tokio::task;

use super::schemas::{self, Schema};
use super::{RUNTIME, VENDOR, settings};
use crate::files::write_into;
use crate::proto::{
    Diagnostic, DiagnosticSeverity, GeneratePackageRequest, GeneratePackageResponse,
};

pub async fn generate(request: GeneratePackageRequest) -> Result<GeneratePackageResponse> {
    let schemas = schemas::with_dependencies(request.schema, &request.loader_target).await?;
    let folder = path::absolute(request.directory)?;
    let mut given = request.local_dependencies;
    // To Pulumi, the runtime is the package `pulumi`.
    if let Some(runtime) = given.remove("pulumi") {
        given.insert(RUNTIME.to_owned(), runtime);
    }
    task::spawn_blocking(move || {
        let crates = Crates {
            root: &folder,
            schemas: &schemas,
            given: &given,
            settings: settings::read()?,
        };
        let warnings = crates.write()?;
        for (path, bytes) in request.extra_files {
            write_into(&folder, path, bytes)?;
        }
        let diagnostics = warnings.into_iter().map(diagnostic).collect();
        Ok(GeneratePackageResponse { diagnostics })
    })
    .await?
}

/// An SDK and the crates that it needs.
pub struct Crates<'a> {
    pub root: &'a Path,
    /// The SDK's own schema, and then those that it needs.
    pub schemas: &'a [Schema],
    /// The paths of the crates that exist already, by package name. Each is absolute, or relative
    /// to `root`.
    pub given: &'a BTreeMap<String, String>,
    pub settings: Settings,
}

impl Crates<'_> {
    pub fn write(&self) -> Result<Vec<provgen::Diagnostic>> {
        let warnings = self.write_sdk(&self.schemas[0], self.root)?;
        let vendor = self.root.join(VENDOR);
        for schema in &self.schemas[1..] {
            if !self.given.contains_key(&schema.name) {
                self.write_sdk(schema, &vendor.join(&schema.folder))?;
            }
        }
        if !self.given.contains_key(RUNTIME) {
            provgen::generate_runtime(vendor.join(RUNTIME))?;
        }
        Ok(warnings)
    }

    fn write_sdk(&self, schema: &Schema, folder: &Path) -> Result<Vec<provgen::Diagnostic>> {
        let others = self
            .schemas
            .iter()
            .filter(|other| other.name != schema.name);
        let report = others
            .fold(
                Generator::with_settings(self.settings.clone()),
                |all, other| all.dependency(other.source.clone()),
            )
            .schemas(schema.source.clone())
            .generate_sdk(Language::Rust, folder)?;

        provgen::link_sdk(folder, |_, sibling| {
            self.locate(sibling.file_name()?.to_str()?, folder)
        })?;
        Ok(report.warnings)
    }

    /// The path of a package's crate. It is relative to `sdk`, unless it was given as an absolute
    /// path.
    fn locate(&self, package: &str, sdk: &Path) -> Option<PathBuf> {
        let from_root = match self.given.get(package) {
            Some(path) if Path::new(path).is_absolute() => return Some(path.into()),
            Some(path) => path.into(),
            None if package == self.schemas[0].name => PathBuf::new(),
            None => {
                let schema = self.schemas.iter().find(|schema| schema.name == package);
                Path::new(VENDOR).join(schema.map_or(RUNTIME, |schema| &schema.folder))
            }
        };
        Some(pathdiff::diff_paths(self.root, sdk)?.join(from_root))
    }
}

/// Whether a warning is about the program's sources, and not about a schema.
pub fn is_on_program(warning: &provgen::Diagnostic) -> bool {
    warning.file.ends_with(".rs")
}

fn diagnostic(warning: provgen::Diagnostic) -> Diagnostic {
    let place = match warning.line {
        Some(line) if is_on_program(&warning) => format!("{}:{line}", warning.file),
        _ => format!("#/{}", warning.path.join("/")),
    };
    Diagnostic {
        severity: DiagnosticSeverity::DiagWarning.into(),
        summary: format!("{place}: {}", warning.message),
        detail: warning.help.unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use provgen::CargoManifest;

    use super::*;

    #[test]
    fn a_relative_path_holds_in_every_crate_of_a_large_sdk() {
        let properties = (0..=20_000).map(|n| format!(r#""p{n}": {{"type": "string"}}"#));
        let properties = Vec::from_iter(properties).join(",");
        let ty = format!(r#"{{"type": "object", "properties": {{{properties}}}}}"#);
        let text = format!(r#"{{"name": "big", "types": {{"big:a:T": {ty}}}}}"#);
        let schema = Schema {
            name: "big".to_owned(),
            folder: "big".to_owned(),
            source: provgen::Source::text("big.json", text),
        };
        let scratch = tempfile::tempdir().unwrap();
        let crates = Crates {
            root: &scratch.path().join("big"),
            schemas: &[schema],
            given: &[(RUNTIME.to_owned(), "../shared".to_owned())].into(),
            settings: Settings::default(),
        };
        crates.write().unwrap();

        for krate in ["", "crates/_root", "crates/a"] {
            let manifest = CargoManifest::open(crates.root.join(krate)).unwrap();
            assert_eq!(
                manifest.path_of(RUNTIME),
                Some(scratch.path().join("shared"))
            );
        }
    }
}
