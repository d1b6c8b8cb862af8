//! Finds the CRDs in a file of Kubernetes objects.

use std::collections::HashMap;

use serde::de::IgnoredAny;
use serde_json::Value;

use super::definition::Definition;
use super::validate::Faults;
use crate::diagnostic::{Diagnostic, Place};
use crate::source::{Data, Document};

pub const KIND: &str = "CustomResourceDefinition";
pub const GROUP: &str = "apiextensions.k8s.io";
/// Where a list of CRDs names its package, as a JSON pointer.
const PACKAGE: &str = "/provgen/package";
pub const HOW_TO_RENDER: &str = "render the chart first, with `helm template --include-crds CHART > crds.yaml` \
     and any values that turn its CRDs on; or take the CRDs from the project's release";

/// Kustomize's files, which stand beside an operator's CRDs and need not state their kind.
const KUSTOMIZE_FILES: [&str; 3] = [
    "kustomization.yaml",
    "kustomization.yml",
    "kustomizeconfig.yaml",
];

/// The size up to which a file with no CRD is parsed, to see if it holds other Kubernetes objects.
/// Pulumi's largest schemas mention `apiVersion` too, and would pay for that.
const MAX_PROBED_BYTES: usize = 1 << 20;

/// Whether a file holds Kubernetes objects, or is a template for them.
pub fn claims(document: &Document) -> bool {
    type Keys = HashMap<String, IgnoredAny>;
    if (KUSTOMIZE_FILES.iter()).any(|name| document.path.ends_with(name)) {
        return true;
    }
    let text = document.text();
    // This finds them even where the text does not parse.
    let later_lines = ["\napiVersion:", "\rapiVersion:"];
    if text.starts_with("apiVersion:") || later_lines.iter().any(|line| document.mentions(line)) {
        return true;
    }
    let is_object = |keys: &Keys| keys.contains_key("apiVersion") && keys.contains_key("kind");
    let objects = || {
        let in_lists = |_| document.parse_stream::<Vec<Keys>>().map(|all| all.concat());
        document.parse_stream().or_else(in_lists)
    };
    (text.len() <= MAX_PROBED_BYTES || document.mentions(GROUP))
        && document.mentions("apiVersion")
        && objects().is_ok_and(|objects| objects.iter().any(is_object))
}

/// The CRDs of one file.
pub struct Manifest {
    pub document: Document,
    /// The package that the file says its CRDs are in.
    pub(super) package: Option<String>,
    pub(super) definitions: Vec<Definition>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Manifest {
    /// Reads a file's CRDs, if it has any.
    pub fn read(document: &Document) -> Result<Option<Self>, Diagnostic> {
        if !document.text().contains(KIND) {
            return Ok(None);
        }
        let roots = (document.parse_stream()).map_err(|fault| as_template(document, fault))?;
        let roots = Vec::from_iter(roots.into_iter().map(|Data(root)| root));
        let package = roots
            .iter()
            .find_map(|root| root.pointer(PACKAGE)?.as_str());
        let package = package.map(str::to_owned);
        let (mut definitions, mut faults) = (Vec::new(), Faults::new(&document.path));
        collect(Place::Root, roots.into(), false, &mut |place, object| {
            definitions.extend(Definition::read(place, object, &mut faults));
        });
        let mut diagnostics = faults.found;
        if definitions.is_empty() && diagnostics.is_empty() {
            return Ok(None);
        }
        document.locate_in_stream(&mut diagnostics);
        Ok(Some(Self {
            document: document.clone(),
            package,
            definitions,
            diagnostics,
        }))
    }
}

/// Visits each CRD in `value`, which is an object, a list of them, or a `List`. `is_implied` says
/// that an object with no `kind` is a CRD, as in the lists that an API server returns.
fn collect(place: Place, mut value: Value, is_implied: bool, visit: &mut impl FnMut(Place, Value)) {
    if let Value::Array(items) = value {
        for (index, item) in items.into_iter().enumerate() {
            collect(place.index(index), item, is_implied, visit);
        }
        return;
    }
    let is_foreign = (value["apiVersion"].as_str()).is_some_and(|text| !text.starts_with(GROUP));
    match value["kind"].as_str() {
        Some(KIND) if !is_foreign => visit(place, value),
        None if is_implied => visit(place, value),
        Some(kind) if kind == "List" || kind.strip_suffix("List") == Some(KIND) => {
            let is_implied = kind != "List";
            collect(place.key("items"), value["items"].take(), is_implied, visit);
        }
        _ => {}
    }
}

/// Blames a syntax error on Helm's template language, if a line starts with that, or has it next to
/// the error. A description may well quote it anywhere else.
fn as_template(document: &Document, fault: Diagnostic) -> Diagnostic {
    let text = document.text();
    let mut actions = (1..).zip(text.lines()).filter_map(|(number, line)| {
        let action = &line[line.find("{{")?..];
        let is_near = fault
            .line
            .is_some_and(|faulty| faulty.abs_diff(number) <= 1);
        (action == line || is_near).then_some(action)
    });
    let Some(action) = actions.next() else {
        return fault;
    };
    let start = action.as_ptr().addr() - text.as_ptr().addr();
    Diagnostic::about(&document.path, "this is a Helm template, and not yet YAML")
        .at(text, start..start + action.len())
        .with_help(HOW_TO_RENDER)
}
