//! One folder to generate, and all that decides its text.

use std::collections::{HashMap, HashSet};
use std::path::{self, Component, Path, PathBuf};

use petgraph::unionfind::UnionFind;

use super::load::Loaded;
use crate::backend::{python, rust};
use crate::diagnostic::Diagnostic;
use crate::digest::{Digest, digest};
use crate::files::Sink;
use crate::ir::{Ir, Package, PackageId, Table};
use crate::select::{Pattern, Selection};

/// The runtime crate's folder, beside the Rust SDKs.
pub const RUNTIME: &str = "provgen-runtime";

pub struct Target {
    /// Relative to the output folder.
    pub folder: String,
    pub content: Content,
}

impl Target {
    pub fn is_rust(&self) -> bool {
        matches!(self.content, Content::Rust(..))
    }
}

pub enum Content {
    Rust(PackageId, rust::Options),
    Python(PackageId, python::Options),
    Runtime,
}

impl Content {
    pub fn package(&self) -> Option<PackageId> {
        match self {
            Self::Rust(package, _) | Self::Python(package, _) => Some(*package),
            Self::Runtime => None,
        }
    }

    pub fn emit(&self, ir: &Ir, selection: &Selection, sink: &dyn Sink) {
        match self {
            Self::Rust(package, options) => rust::emit(ir, *package, selection, options, sink),
            Self::Python(package, options) => python::emit(ir, *package, selection, options, sink),
            Self::Runtime => rust::emit_runtime(sink),
        }
    }

    /// Changes whenever the text may. The runtime is only copied, so skipping it would save nothing.
    pub fn inputs(&self, schemas: &Table<Package, Digest>) -> Option<Digest> {
        let (package, options) = match self {
            Self::Rust(package, options) => (package, format!("{options:?}")),
            Self::Python(package, options) => (package, format!("{options:?}")),
            Self::Runtime => return None,
        };
        Some(digest((env!("PROVGEN_BUILD"), schemas[*package], options)))
    }
}

/// For each package, a digest of the schemas and patterns that bear on its SDK.
///
/// References count both ways: the packages that use a type decide its usage, and keep it selected.
pub fn schema_digests(
    loaded: &Loaded,
    patterns: &Table<Package, Vec<Pattern>>,
) -> Table<Package, Digest> {
    let ir = &loaded.ir;
    let groups = linked_packages(ir);
    let mut of_group = vec![0; groups.len()];
    for (id, origin) in loaded.origins.iter() {
        let patterns: Vec<_> = patterns[id].iter().map(Pattern::to_string).collect();
        let group = &mut of_group[groups[id.index()]];
        *group = digest((*group, origin.digest, patterns));
    }
    groups.into_iter().map(|group| of_group[group]).collect()
}

/// Gives the same number to packages that refer to or name one another, directly or not.
fn linked_packages(ir: &Ir) -> Vec<usize> {
    let by_name: HashMap<&str, PackageId> =
        (ir.packages.iter().map(|(id, it)| (it.name.as_str(), id))).collect();
    let mut groups = UnionFind::new(ir.packages.len());
    for (id, package) in ir.packages.iter().filter(|_| ir.packages.len() > 1) {
        let bases = package.extension.iter().map(|it| &it.base.name);
        let named = package.dependencies.iter().chain(bases);
        let mut linked: HashSet<PackageId> =
            (named.filter_map(|name| by_name.get(name.as_str()).copied())).collect();
        let mut link = |item| linked.extend([ir.decl(item).package]);
        ir.reach(ir.items(id)).into_iter().for_each(&mut link);
        (package.config.iter()).for_each(|variable| variable.ty.each_item(&mut link));
        for other in linked {
            groups.union(id.index(), other.index());
        }
    }
    groups.into_labeling()
}

/// The path that an SDK's manifest gives for the runtime.
pub fn runtime_path(runtime: &Path, sdk: Option<&Path>) -> Result<String, Diagnostic> {
    let mut path = normalize(runtime)?;
    if let Some(sdk) = sdk {
        path = pathdiff::diff_paths(&path, normalize(sdk)?).unwrap_or(path);
    }
    let text =
        (path.to_str()).ok_or_else(|| Diagnostic::about(runtime, "the path is not UTF-8"))?;
    Ok(text.replace(path::MAIN_SEPARATOR, "/"))
}

/// Resolves `..` by the text of the path alone, as Cargo does.
pub fn normalize(path: &Path) -> Result<PathBuf, Diagnostic> {
    let absolute = path::absolute(path).map_err(|it| Diagnostic::about(path, it.to_string()))?;
    let mut normal = PathBuf::new();
    for component in absolute.components() {
        match component {
            Component::ParentDir => _ = normal.pop(),
            other => normal.push(other),
        }
    }
    Ok(normal)
}
