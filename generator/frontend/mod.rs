//! Turns each format of schema into specs. No later stage can tell which format it was.

pub mod bridge;
pub mod crd;
mod pulumi;
mod terraform;

use crate::diagnostic::Diagnostic;
use crate::settings::Settings;
use crate::source::Document;
use crate::spec;
pub use terraform::pages::{Pages, no_pages};

/// One format of schema.
pub trait FrontEnd: Sync {
    /// Reads a document's specs. It fails only on a fault that ends the reading, such as a syntax
    /// error.
    fn read(&self, document: &Document, request: &Request) -> Result<Found, Diagnostic>;

    /// One of the document's specs, as a Pulumi schema in JSON.
    fn print(&self, document: &Document, spec: spec::Package) -> Result<String, Diagnostic>;

    /// Relates a fault that a later stage found in a spec to the document.
    fn trace(&self, fault: &mut Diagnostic);
}

/// The front end for a document. Pulumi's format has no key that marks it, so it gets every
/// document that no other format claims.
pub fn of(document: &Document) -> &'static dyn FrontEnd {
    if terraform::claims(document) {
        &terraform::Terraform
    } else if crd::claims(document) {
        &crd::Crds
    } else {
        &pulumi::Pulumi
    }
}

/// What a run asks of a front end.
pub struct Request<'a> {
    pub settings: &'a Settings,
    pub purpose: Purpose,
    /// Whether the run works on the package of this name.
    pub is_chosen: &'a dyn Fn(&str) -> bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The specs are for SDKs, and may improve on the schema that Pulumi has for the package.
    Sdk,
    /// The specs are to be printed or inspected, and must declare what Pulumi's own schema does.
    Schema,
}

pub enum Found {
    Schema(Contents),
    /// The document is not a schema, for this reason.
    Stray(&'static str),
    /// The document has a part of a package, which [`crd::join`] makes from all such parts.
    Part(crd::Manifest),
    /// The document is not a schema, for this reason, but it is usual beside one.
    Unrelated(&'static str),
}

#[derive(Default)]
pub struct Contents {
    pub specs: Vec<spec::Package>,
    /// The faults that were found. A value of the wrong shape is reported here, and is empty in its
    /// spec.
    pub diagnostics: Vec<Diagnostic>,
}
