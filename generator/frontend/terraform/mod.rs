//! The Terraform front end: turns the output of `tofu providers schema -json` into Pulumi specs.
//!
//! The SDKs deploy through Pulumi's `terraform-provider` plugin, the *bridge*, which maps names at
//! run time. So every name and shape here is the one that the bridge (3.120 and 3.133) arrives at.

mod declared;
mod document;
mod field;
mod header;
mod inflect;
mod lock;
mod manual;
mod members;
mod names;
mod package;
pub mod pages;
mod report;
mod types;

use std::cell::LazyCell;
use std::collections::HashMap;
use std::path::Path;

use super::{Contents, Found, FrontEnd, Request};
use crate::diagnostic::Diagnostic;
use crate::source::Document;
use crate::spec;
use document::Schemas;
use header::Address;
use lock::LockFile;
use manual::Manual;
use report::Report;

/// The start of the address of Terraform's own provider, which is part of Terraform's program, so
/// that the bridge cannot run it.
const BUILT_IN: &str = "terraform.io/builtin/";

const PROVIDERS: &str = "provider_schemas";
/// The key that all of Terraform's JSON has, its plans and states too.
const FORMAT: &str = "format_version";

pub fn claims(document: &Document) -> bool {
    document.has_key(PROVIDERS) || document.has_key(FORMAT) && !document.has_key("name")
}

pub struct Terraform;

impl FrontEnd for Terraform {
    fn read(&self, document: &Document, request: &Request) -> Result<Found, Diagnostic> {
        let (schemas, diagnostics) = document.read::<Schemas>()?;
        if schemas.provider_schemas.is_empty() && !document.has_key(PROVIDERS) {
            return Ok(Found::Stray(
                "it is Terraform's JSON, but lists no provider; \
                 run `tofu init`, and then `tofu providers schema -json`",
            ));
        }
        let mut report = Report::new(&document.path, diagnostics);
        let mut specs = Vec::new();
        if !report.has_error() {
            specs = convert(&document.path, &schemas, request, &mut report)?;
        }
        if report.has_error() {
            specs.clear();
        }
        let diagnostics = report.diagnostics;
        Ok(Found::Schema(Contents { specs, diagnostics }))
    }

    fn print(&self, _: &Document, spec: spec::Package) -> Result<String, Diagnostic> {
        Ok(serde_json::to_string_pretty(&spec).expect("its keys are strings"))
    }

    fn trace(&self, fault: &mut Diagnostic) {
        fault.help = Some("the path is in what `provgen schema` prints for this file".to_owned());
    }
}

/// Makes a package of each provider. A package has no version unless the settings or the lock file
/// give one.
fn convert<'a>(
    file: &Path,
    schemas: &'a Schemas,
    request: &'a Request,
    report: &mut Report<'a>,
) -> Result<Vec<spec::Package>, Diagnostic> {
    let format = schemas.format_version.as_deref().unwrap_or("1.0");
    if !matches!(format.split('.').next(), Some("0" | "1")) {
        report.path.push(FORMAT);
        report.error(format!("provgen reads formats 0.x and 1.x, not `{format}`"));
        return Ok(Vec::new());
    }
    let lock = LazyCell::new(|| LockFile::beside(file));
    let (mut packages, mut addresses) = (Vec::new(), HashMap::new());
    for (address, provider) in schemas.provider_schemas.iter() {
        if address.starts_with(BUILT_IN) {
            continue;
        }
        report.path = vec![PROVIDERS, address];
        let address = Address(address);
        let name = request
            .settings
            .provider_name(address.0)
            .unwrap_or(address.name());
        if let Some(other) = addresses.insert(name, address.0) {
            if (request.is_chosen)(name) {
                report_namesakes(name, [other, address.0], report);
            }
            continue;
        }
        let mut settings = request.settings.package(name);
        if settings.version.is_none() && settings.provider_binary.is_none() {
            settings.version = lock.as_ref().map_err(Clone::clone)?.version(address.0);
        }
        // A local binary is 0.0.0 to the bridge, whichever release it is.
        let locked = || lock.as_ref().ok()?.version(address.0);
        let manual = Manual::new(address, settings.version.clone().or_else(locked).as_deref());
        let header = header::header(address, name, &settings, report);
        let mut spec = package::complete(header, name, provider, &manual, request.purpose, report);
        if (request.is_chosen)(name) && !report.has_error() {
            let warnings = pages::describe(&mut spec, provider, &manual, request)?;
            report.diagnostics.extend(warnings);
        }
        packages.push(spec);
    }
    if packages.is_empty() {
        report.error("this Terraform schema holds no provider").help =
            Some("list one under `required_providers`, and run `tofu init` first".to_owned());
    }
    Ok(packages)
}

fn report_namesakes(name: &str, [first, second]: [&str; 2], report: &mut Report) {
    let message = format!("`{first}` and `{second}` would both be the package `{name}`");
    report.error(message).help = Some(format!(
        "give one another name with `--provider-name {second}=NAME`, or keep only one; \
         a module with no `required_providers` asks for `hashicorp/NAME`"
    ));
}
