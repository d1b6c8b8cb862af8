//! Turns specs into the IR: resolves tokens and references, and gathers every fault.
//!
//! No later stage fails on a schema's content.

mod closure;
mod cycles;
mod foreign;
mod header;
mod items;
mod namesakes;
mod properties;
mod reference;
mod symbols;
mod token;
mod types;

use regex::Regex;
use semver::Version;

use crate::diagnostic::{Diagnostic, Place, Severity, Topic};
use crate::ir::{Enum, FunctionId, Id, Ir, PackageId, ResourceId, Scalar, Table};
use crate::maps::{HashMap, HashSet};
use crate::spec;
pub use foreign::foreign_packages;
pub use header::is_package_name;
use symbols::{Numbering, Symbols};
#[cfg(fuzzing)]
pub use {reference::Reference, reference::Target, token::Token};

/// Each suggestion searches a whole table, so a schema full of faults gets only this many.
const MAX_SUGGESTIONS: usize = 50;

/// A spec, and the file that diagnostics name for it.
#[derive(Debug)]
pub struct Schema {
    pub file: String,
    pub spec: spec::Package,
}

/// Binds packages together, numbered in the order given. The IR is sound only if no diagnostic is
/// an error.
pub fn bind(schemas: Vec<Schema>) -> (Ir, Vec<Diagnostic>) {
    let mut numbering = Numbering::default();
    let packages: Vec<_> = schemas
        .iter()
        .map(|schema| numbering.declare(&schema.spec))
        .collect();
    let (mut ir, mut diagnostics, mut files) = (Ir::default(), Vec::new(), Table::default());
    for (Schema { file, spec }, own) in schemas.into_iter().zip(&packages) {
        let package = files.push(file);
        let binder = Binder {
            file: &files[package],
            package,
            own,
            packages: &packages,
            enum_scalars: &numbering.enums,
            module_format: None,
            additions: spec::Additions::default(),
            token_packages: HashSet::default(),
            next_resource: Id::new(ir.resources.len()),
            receivers: HashMap::default(),
            absent: HashSet::default(),
            suggestions: 0,
            diagnostics: &mut diagnostics,
        };
        binder.package(spec, &mut ir);
    }
    for cycle in closure::required_cycles(&ir) {
        let decl = &ir[cycle[0]].decl;
        let tokens: Vec<_> = cycle
            .iter()
            .take(8)
            .map(|id| ir[*id].decl.token.as_str())
            .collect();
        let message = format!(
            "no value can have a type that requires itself: `{}`",
            tokens.join("`, `")
        );
        diagnostics.push(Diagnostic {
            path: Place::Root.key("types").key(&decl.token).to_path(),
            help: Some("make one property in the cycle optional".to_owned()),
            ..Diagnostic::new(Severity::Error, &files[decl.package], message)
        });
    }
    for cycle in cycles::untype_package_cycles(&mut ir) {
        let names: Vec<_> = cycle.iter().map(|id| ir[*id].name.as_str()).collect();
        let message = format!(
            "references among `{}` are left untyped: SDKs cannot depend on each other in a cycle",
            names.join("`, `")
        );
        diagnostics.push(Diagnostic::new(
            Severity::Warning,
            &files[cycle[0]],
            message,
        ));
    }
    ir.mark_usage();
    for id in closure::mark_replace_on_changes(&mut ir) {
        let decl = &ir[id].decl;
        let message = format!(
            "the properties of `{}` with `replaceOnChanges` lie behind more than {} object types, \
             or more than {} deep, so its SDK cannot list them all",
            decl.token,
            closure::MAX_REPLACE_STEPS,
            closure::MAX_REPLACE_DEPTH
        );
        diagnostics.push(Diagnostic {
            path: Place::Root.key("resources").key(&decl.token).to_path(),
            help: Some("mark a property that holds them instead".to_owned()),
            ..Diagnostic::new(Severity::Error, &files[decl.package], message)
        });
    }
    (ir, diagnostics)
}

/// Binds one package.
struct Binder<'a> {
    file: &'a str,
    package: PackageId,
    own: &'a Symbols,
    packages: &'a [Symbols],
    enum_scalars: &'a Table<Enum, Scalar>,
    module_format: Option<Regex>,
    additions: spec::Additions,
    /// The names that a token may start with.
    token_packages: HashSet<String>,
    next_resource: ResourceId,
    receivers: HashMap<FunctionId, ResourceId>,
    /// Packages already reported as not given.
    absent: HashSet<(String, Version)>,
    suggestions: usize,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Binder<'_> {
    /// Fills the tables in the order that [`Numbering`] assumed.
    fn package(mut self, mut spec: spec::Package, ir: &mut Ir) {
        let has_provider = symbols::has_provider(&spec);
        let mut package = self.header(&mut spec);
        let [config, types, provider, resources, functions] =
            ["config", "types", "provider", "resources", "functions"]
                .map(|key| Place::Root.key(key));

        let spec::Config {
            variables,
            required,
        } = spec.config;
        package.config = self.properties(config, ["variables", "defaults"], variables, &required);
        for (token, spec) in spec.types {
            let place = types.key(&token);
            if let Some(scalar) = symbols::enum_scalar(&spec) {
                package
                    .enums
                    .push(ir.enums.push(self.enumeration(place, &token, scalar, spec)));
            } else {
                package
                    .objects
                    .push(ir.objects.push(self.object(place, &token, spec)));
            }
        }
        if has_provider {
            let provider = self.provider(provider, spec.provider.unwrap_or_default());
            package.provider = Some(ir.resources.push(provider));
        }
        for (token, spec) in spec.resources {
            self.next_resource = Id::new(ir.resources.len());
            let resource = self.resource(resources.key(&token), &token, spec);
            package.resources.push(ir.resources.push(resource));
        }
        for (token, spec) in spec.functions {
            let id = ir
                .functions
                .push(self.function(functions.key(&token), &token, spec));
            if ir[id].receiver.is_none() {
                package.functions.push(id);
            }
        }
        self.warn_of_namesakes(&package, ir);
        ir.packages.push(package);
    }

    fn error(&mut self, place: Place, message: impl Into<String>) -> &mut Diagnostic {
        self.report(Severity::Error, place, message.into())
    }

    fn warn(&mut self, place: Place, message: impl Into<String>) -> &mut Diagnostic {
        let warning = self.report(Severity::Warning, place, message.into());
        if let [section, token, ..] = warning.path.as_slice()
            && matches!(section.as_str(), "resources" | "functions" | "types")
        {
            warning.topic = Some(Topic::Item(token.clone()).into());
        }
        warning
    }

    fn report(&mut self, severity: Severity, place: Place, message: String) -> &mut Diagnostic {
        let index = self.diagnostics.len();
        let diagnostic = Diagnostic::new(severity, self.file, message);
        self.diagnostics.push(Diagnostic {
            path: place.to_path(),
            ..diagnostic
        });
        &mut self.diagnostics[index]
    }

    /// Whether there is budget left to search for a near name.
    fn spend_suggestion(&mut self) -> bool {
        self.suggestions += 1;
        self.suggestions <= MAX_SUGGESTIONS
    }
}

/// Empty text counts as absent, as it does for Pulumi.
fn text(value: Option<String>) -> Option<String> {
    value.filter(|text| !text.is_empty())
}
