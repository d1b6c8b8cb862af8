//! Keeps the generator's stages apart. A stage is a module at the top of generator/.

mod imports;

use petgraph::Graph;
use petgraph::algo::kosaraju_scc;

use imports::{Import, imports};

/// Nothing under the first module may name anything under the second.
const FORBIDDEN: &[(&str, &str)] = &[
    ("frontend::pulumi", "frontend::terraform"),
    ("frontend::terraform", "frontend::pulumi"),
    ("source", "spec"),
    ("bind", "frontend"),
    ("backend", "frontend"),
    ("diff", "frontend"),
    ("backend::rust", "backend::python"),
    ("backend::python", "backend::rust"),
    ("api", "backend::rust"),
    ("api", "backend::python"),
    ("diff", "backend"),
    ("write", "backend"),
    ("program", "backend"),
    ("program::pcl", "program::yaml"),
    ("program::yaml", "program::pcl"),
    ("used", "backend"),
    ("backend::rust::model", "backend::rust::print"),
    ("backend::python::model", "backend::python::print"),
    ("backend::rust::print", "ir::Ir"),
    ("backend::python::print", "ir::Ir"),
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
    let mut stages = Vec::from_iter(imports.iter().map(|it| stage(&it.module)));
    stages.sort_unstable();
    stages.dedup();
    let index = |path| stages.binary_search(&stage(path)).ok().map(|it| it as u32);
    let edge = |it| {
        let Import { module, path }: &Import = it;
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
        let own = Vec::from_iter(imports.iter().filter(|it| is_under(&it.module, importer)));
        assert!(!own.is_empty(), "there is no module {importer}");
        for Import { module, path } in own {
            assert!(!is_under(path, hidden), "{module} imports {path}");
        }
    }
}
