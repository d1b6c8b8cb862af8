//! Generates Rust and Python SDKs from a cloud provider's schema.

mod bind;
mod diagnostic;
mod docs;
mod files;
mod ir;
mod python;
mod rust;
mod select;
mod source;
mod spec;
mod terraform;
mod write;

use std::path::Path;

pub use diagnostic::{Diagnostic, Severity};

/// Writes the SDKs of the schemas at `schemas` into `out`.
pub fn generate(
    schemas: &Path,
    out: &Path,
    language: &str,
    version: Option<&str>,
) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
    let mut schemas = source::load(schemas).map_err(|fault| vec![fault])?;
    for schema in &mut schemas {
        schema.spec.version = version.map(str::to_owned).or(schema.spec.version.take());
    }
    let (ir, diagnostics) = bind::bind(schemas);
    if diagnostics
        .iter()
        .any(|diagnostic| diagnostic.severity == Severity::Error)
    {
        return Err(diagnostics);
    }
    let selection = select::Selection::default();
    for (id, package) in ir.packages.iter() {
        let folder = write::Folder::new(out.join(language).join(&package.name));
        match language {
            "python" => python::emit(&ir, id, &selection, &python::Options::default(), &folder),
            _ => rust::emit(&ir, id, &selection, &rust::Options::default(), &folder),
        }
        folder.finish().map_err(|cause| {
            vec![Diagnostic::new(
                Severity::Error,
                &out.display().to_string(),
                cause.to_string(),
            )]
        })?;
    }
    Ok(diagnostics)
}
