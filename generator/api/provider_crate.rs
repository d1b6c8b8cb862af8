//! The crates on which providers are implemented, for `--provider-crate`.

use std::collections::HashMap;

use super::load::Loaded;
use crate::diagnostic::Diagnostic;
use crate::frontend::{Contents, Found, FrontEnd, Purpose, Request};
use crate::ir::PackageId;
use crate::source::Document;
use crate::spec;

/// The name of a package's provider crate in the output folder.
pub fn folder_name(package: &str) -> String {
    format!("{package}-provider")
}

/// The schema that a provider serves, for each package in a document's `contents` that gets a
/// provider crate. It is by the package's name.
pub fn served_schemas(
    document: &Document,
    front_end: &dyn FrontEnd,
    request: &Request,
    contents: &Contents,
) -> Result<HashMap<String, String>, Diagnostic> {
    let is_served =
        |spec: &spec::Package| request.settings.package(&spec.name).has_provider_crate();
    // Printing a faulty schema would report its fault again.
    let is_faulty = contents.diagnostics.iter().any(Diagnostic::is_error);
    if is_faulty || !contents.specs.iter().any(is_served) {
        return Ok(HashMap::new());
    }
    let request = Request {
        purpose: Purpose::Schema,
        ..*request
    };
    let Found::Schema(contents) = front_end.read(document, &request)? else {
        return Ok(HashMap::new());
    };
    let print = |spec: spec::Package| Ok((spec.name.clone(), front_end.print(document, spec)?));
    contents
        .specs
        .into_iter()
        .filter(is_served)
        .map(print)
        .collect()
}

/// The schema that a package's provider crate serves. It fails if the package can have no such crate.
pub fn served_schema(loaded: &Loaded, package: PackageId) -> Result<&str, Diagnostic> {
    let (name, origin) = (&loaded.ir[package].name, &loaded.origins[package]);
    let fault = |message| Diagnostic::about(origin.file.as_ref(), message);
    let folder = folder_name(name);
    let mut others = loaded.ir.packages.iter().map(|(_, other)| &other.name);
    if let Some(other) = others.find(|other| other.eq_ignore_ascii_case(&folder)) {
        return Err(fault(format!(
            "the provider crate of `{name}` would land on the SDK of `{other}`"
        )));
    }
    let runs_elsewhere = || {
        fault(format!(
            "`{name}` runs on another package's provider, so it has no provider crate"
        ))
    };
    origin.served_schema.as_deref().ok_or_else(runs_elsewhere)
}
