//! The Terraform front end: turns the output of `tofu providers schema -json` into Pulumi specs.
//!
//! The SDKs deploy through Pulumi's `terraform-provider` plugin, the *bridge*, which maps names at
//! run time. So every name and shape here is the one that the bridge (3.120) arrives at.

mod document;
mod field;
mod header;
mod inflect;
mod lock;
mod members;
mod names;
mod package;
mod report;
mod types;

use std::cell::LazyCell;
use std::collections::HashMap;
use std::path::Path;

use crate::diagnostic::Diagnostic;
use crate::settings::Settings;
use crate::spec;
pub use document::Document;
use header::Address;
use lock::LockFile;
use report::Report;

/// Terraform's own provider is part of its program, so the bridge cannot run it.
const BUILT_IN: &str = "terraform.io/builtin/";

/// Makes a package of each provider in `document`, which was read from `file`. A package whose
/// version nothing gives has none. If a diagnostic is an error, there are no packages.
pub fn convert(
    file: &Path,
    document: &Document,
    settings: &Settings,
) -> (Vec<spec::Package>, Vec<Diagnostic>) {
    let mut report = Report::new(file);
    let format = document.format_version.as_deref().unwrap_or("1.0");
    if !matches!(format.split('.').next(), Some("0" | "1")) {
        report.path.push("format_version");
        report.error(format!("provgen reads formats 0.x and 1.x, not `{format}`"));
        return (Vec::new(), report.diagnostics);
    }
    let lock = LazyCell::new(|| LockFile::beside(file));
    let (mut packages, mut addresses) = (Vec::new(), HashMap::new());
    for (address, provider) in document.provider_schemas.iter() {
        if address.starts_with(BUILT_IN) {
            continue;
        }
        report.path = vec!["provider_schemas", address];
        let address = Address(address);
        if let Some(other) = addresses.insert(address.name(), address.0) {
            let message = format!(
                "`{other}` and `{}` would both be the package `{}`",
                address.0,
                address.name()
            );
            report.error(message).help = Some(
                "keep one of them; a module with no `required_providers` asks for `hashicorp/NAME`"
                    .to_owned(),
            );
        }
        let mut settings = settings.package(address.name());
        if settings.version.is_none() && settings.provider_binary.is_none() {
            match &*lock {
                Ok(lock) => settings.version = lock.version(address.0),
                Err(fault) => return (Vec::new(), vec![fault.clone()]),
            }
        }
        let header = header::header(address, &settings, &mut report);
        packages.push(package::complete(
            header,
            address.name(),
            provider,
            &mut report,
        ));
    }
    if packages.is_empty() {
        report.error("this Terraform schema holds no provider").help =
            Some("list one under `required_providers`, and run `tofu init` first".to_owned());
    }
    if report.diagnostics.iter().any(Diagnostic::is_error) {
        packages.clear();
    }
    (packages, report.diagnostics)
}
