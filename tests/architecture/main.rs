//! Keeps the generator's stages apart. A stage is a module at the top of generator/.

mod imports;

use petgraph::Graph;
use petgraph::algo::kosaraju_scc;

use imports::{Import, imports};

/// Nothing under the first module may name anything under the second.
const FORBIDDEN: &[(&str, &str)] = &[
    ("frontend::pulumi", "frontend::terraform"),
    ("frontend::terraform", "frontend::pulumi"),
    ("frontend::crd", "frontend::pulumi"),
    ("frontend::crd", "frontend::terraform"),
    ("frontend::pulumi", "frontend::crd"),
    ("frontend::terraform", "frontend::crd"),
    ("source", "spec"),
    ("bind", "frontend"),
    ("backend", "frontend"),
    ("diff", "frontend"),
    ("backend::rust", "backend::python"),
    ("backend::python", "backend::rust"),
    ("api::convert", "backend::RUNTIME"),
    ("api::fetching", "backend::RUNTIME"),
    ("diff", "backend"),
    ("write", "backend"),
    ("program", "backend"),
    ("program", "frontend"),
    ("program::hcl", "program::yaml"),
    ("program::pcl", "program::hcl"),
    ("program::pcl", "program::yaml"),
    ("program::yaml", "program::pcl"),
    ("used", "backend"),
    ("backend::rust::model", "backend::rust::print"),
    ("backend::python::model", "backend::python::print"),
    ("backend::rust::print", "ir::Ir"),
    ("backend::python::print", "ir::Ir"),
];

/// Each language's module, and all that the rest of the generator may name in it.
const BACK_ENDS: &[(&str, &[&str])] = &[
    ("backend::python", &["Python"]),
    ("backend::rust", &["Rust", "RUNTIME"]),
];

fn stage(path: &str) -> &str {
    path.split_once("::").map_or(path, |(stage, _)| stage)
}

fn is_under(path: &str, module: &str) -> bool {
    format!("{path}::").starts_with(&format!("{module}::"))
}

#[test]
fn no_stages_import_each_other_in_a_cycle() {
    let imports = imports();
    let mut stages = Vec::from_iter(imports.iter().map(|import| stage(&import.module)));
    stages.sort_unstable();
    stages.dedup();
    let index = |path| {
        stages
            .binary_search(&stage(path))
            .ok()
            .map(|index| index as u32)
    };
    let edge = |import| {
        let Import { module, path }: &Import = import;
        Some((index(module)?, index(path)?))
    };
    let graph = Graph::<(), ()>::from_edges(imports.iter().filter_map(edge));
    for group in kosaraju_scc(&graph) {
        let names = Vec::from_iter(group.iter().map(|node| stages[node.index()]));
        assert_eq!(names.len(), 1, "{names:?} import each other");
    }
}

/// An import such as `crate::Generator` would hide its stage from the other tests.
#[test]
fn no_stage_imports_through_the_crates_root() {
    for Import { module, path } in imports() {
        let file = imports::root().join(stage(&path));
        let is_stage = file.is_dir() || file.with_extension("rs").is_file();
        assert!(is_stage || module == "fuzz", "{module} imports {path}");
    }
}

#[test]
fn no_module_imports_what_it_must_not_know() {
    let imports = imports();
    for (importer, hidden) in FORBIDDEN {
        let within = Vec::from_iter(
            imports
                .iter()
                .filter(|import| is_under(&import.module, importer)),
        );
        assert!(!within.is_empty(), "there is no module {importer}");
        for Import { module, path } in within {
            assert!(!is_under(path, hidden), "{module} imports {path}");
        }
    }
}

/// This holds for `backend` itself too, whose re-exports would let any stage around the trait.
#[test]
fn a_back_end_is_reached_only_through_its_trait() {
    for Import { module, path } in imports() {
        for (back_end, entries) in BACK_ENDS {
            let is_from_outside = is_under(&path, back_end) && !is_under(&module, back_end);
            let is_entry = (entries.iter()).any(|entry| path == format!("{back_end}::{entry}"));
            assert!(!is_from_outside || is_entry, "{module} imports {path}");
        }
    }
}
