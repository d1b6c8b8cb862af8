//! The CRD front end: turns Kubernetes' custom resource definitions into Pulumi specs.
//!
//! The names are those of crd2pulumi, so that its users' stacks and Python programs carry over. The
//! CRDs of one package may be in many files, so each file is read as a [`Manifest`], and [`join`]
//! makes the packages.

mod declare;
mod definition;
mod manifest;
mod merge;
mod metadata;
mod names;
mod notes;
mod package;
mod resources;
mod saved;
mod types;
mod validate;

use super::{Found, FrontEnd, Request};
use crate::diagnostic::Diagnostic;
use crate::source::Document;
use crate::spec;
pub use manifest::{Manifest, claims};
pub use package::{Joined, join};
pub use saved::to_save;

/// The package, and the plugin, that deploys every Kubernetes object.
pub const HOST: &str = "kubernetes";
/// The package of the CRDs that nothing gives another.
pub const DEFAULT_NAME: &str = "crds";

pub struct Crds;

impl FrontEnd for Crds {
    fn read(&self, document: &Document, _: &Request) -> Result<Found, Diagnostic> {
        Ok(match Manifest::read(document)? {
            Some(manifest) => Found::Part(manifest),
            None => Found::Unrelated("it is a Kubernetes manifest, but defines no custom resource"),
        })
    }

    fn print(&self, _: &Document, spec: spec::Package) -> Result<String, Diagnostic> {
        Ok(serde_json::to_string_pretty(&spec).expect("its keys are strings"))
    }

    fn trace(&self, fault: &mut Diagnostic) {
        let help = "the path is in what `provgen schema` prints for these CRDs";
        fault.help.get_or_insert_with(|| help.to_owned());
    }
}
