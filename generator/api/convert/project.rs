//! The files around a converted program.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{self, Component, Path, PathBuf};
use std::process::{Command, Stdio};

use heck::ToKebabCase;
use path_clean::PathClean;
use serde_json::{Value as Json, json};

use super::{Program, SDKS};
use crate::api::usage;
use crate::backend::{RUNTIME, RustSources};
use crate::diagnostic::Diagnostic;
use crate::ir::Ir;
use crate::settings::Settings;
use crate::write::ProjectFiles;

/// Cargo refuses a binary with one of these names.
const RESERVED: [&str; 4] = ["build", "deps", "examples", "incremental"];

pub fn files(
    program: &Program,
    ir: &Ir,
    rust: RustSources,
    settings: &Settings,
    out: &Path,
) -> Result<ProjectFiles, Diagnostic> {
    let entries = &program.tree.project;
    let setting = |key: &str| {
        entries
            .iter()
            .find(|it| it.0 == key)
            .and_then(|it| it.1.as_str())
    };
    let package = Path::new(setting("main").unwrap_or_default());
    if !is_inside(package) {
        return Err(usage("the project's `main` must be a folder inside it"));
    }
    let absolute = |path: &Path| {
        path::absolute(path)
            .map(|it| it.clean())
            .map_err(|cause| Diagnostic::about(path, cause.to_string()))
    };
    let root = absolute(out)?;
    let folder_name = root
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_kebab_case();
    let name = setting("name").map_or(folder_name, str::to_owned);

    let dependency = |folder: &str, given: Option<&Path>| {
        let path = match given {
            Some(given) if given.is_absolute() => given.to_owned(),
            _ => {
                let target = given.map_or(Ok(root.join(SDKS).join(folder)), absolute)?;
                pathdiff::diff_paths(&target, root.join(package).clean()).unwrap_or(target)
            }
        };
        let path = toml::Value::from(path.to_string_lossy().replace(path::MAIN_SEPARATOR, "/"));
        let renamed = settings
            .runtime_name
            .iter()
            .filter(|_| folder == RUNTIME.name);
        let renamed = String::from_iter(renamed.map(|name| format!("package = \"{name}\", ")));
        Ok::<_, Diagnostic>(format!("{{ {renamed}path = {path} }}"))
    };
    let mut dependencies = BTreeMap::from([(
        RUNTIME.name,
        dependency(RUNTIME.name, settings.runtime.as_deref())?,
    )]);
    for (id, krate) in &rust.sdks {
        let package = &ir[*id].name;
        dependencies.insert(
            krate,
            dependency(package, program.sdks.get(package).map(PathBuf::as_path))?,
        );
    }
    dependencies.extend(
        rust.crates
            .iter()
            .map(|(name, version)| (*name, format!("\"{version}\""))),
    );
    let manifest = format!(
        include_str!("../../../templates/converted/manifest.toml"),
        name = crate_name(&name, |it| dependencies.contains_key(it)),
        dependencies = String::from_iter(
            dependencies
                .iter()
                .map(|(name, source)| format!("{name} = {source}\n"))
        ),
    );

    let sources = formatted(rust.files)
        .into_iter()
        .map(|(name, text)| (package.join("src").join(name), text));
    let others = [
        (PathBuf::from("Pulumi.yaml"), project_file(&name, entries)?),
        (package.join("Cargo.toml"), manifest),
    ];
    Ok(sources
        .chain(others)
        .map(|(path, text)| (path, text.into_bytes()))
        .collect())
}

pub fn is_inside(path: &Path) -> bool {
    path.components()
        .all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
}

/// Pulumi allows names that cargo refuses, such as `3d`.
fn crate_name(project: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let name = deunicode::deunicode(project).to_kebab_case();
    let is_fine = name.starts_with(char::is_alphabetic)
        && !RESERVED.contains(&name.as_str())
        && !is_taken(&name);
    if is_fine {
        name
    } else {
        format!("stack {name}").to_kebab_case()
    }
}

fn project_file(name: &str, settings: &[(String, Json)]) -> Result<String, Diagnostic> {
    let rest = settings
        .iter()
        .filter(|it| it.0 != "name")
        .map(|(key, value)| json!({ key: value }));
    let entries = [json!({ "name": name }), json!({ "runtime": "rust" })]
        .into_iter()
        .chain(rest);
    let text: Result<String, _> = entries.map(|it| serde_saphyr::to_string(&it)).collect();
    text.map_err(|cause| usage(format!("cannot write Pulumi.yaml: {cause}")))
}

/// As rustfmt lays them out. Without it they stay as they are, which is close to that.
pub fn formatted(files: BTreeMap<String, String>) -> BTreeMap<String, String> {
    files
        .into_iter()
        .map(|(name, text)| (name, rustfmt(&text).unwrap_or(text)))
        .collect()
}

fn rustfmt(text: &str) -> Option<String> {
    let mut command = Command::new("rustfmt");
    command
        .args(["--edition", "2024"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut process = command.spawn().ok()?;
    // It reads all of its input before it writes.
    let sent = process.stdin.take()?.write_all(text.as_bytes());
    let output = process.wait_with_output().ok()?;
    String::from_utf8(output.stdout)
        .ok()
        .filter(|_| sent.is_ok() && output.status.success())
}
