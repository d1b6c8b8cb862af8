//! Makes a program depend on SDKs, with one copy of every crate that they share.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use path_clean::PathClean;
use provgen::CargoManifest;

use super::{MANIFEST, RUNTIME, VENDOR, refresh_runtime};
use crate::program::Program;
use crate::proto::{LinkRequest, LinkResponse};

pub async fn link(request: LinkRequest) -> Result<LinkResponse> {
    let project = Path::new(&request.info.root_directory);
    let folder = Program::new(&request.info)?.folder;
    let mut program = CargoManifest::open(&folder)?;
    let mut instructions = String::new();
    // `pulumi convert` links even when it has no package.
    if !request.packages.is_empty() {
        instructions += "Use it in your program with:\n";
    }

    let sdks: Vec<_> = request
        .packages
        .iter()
        .map(|package| project.join(&package.path).clean())
        .collect();
    for sdk in &sdks {
        let manifest = CargoManifest::open(sdk)?;
        let name = manifest.package_name()?;
        program.depend_on(name, sdk)?;
        instructions += &format!("\n    use {};", name.replace('-', "_"));
    }
    let direct = BTreeMap::from_iter(program.path_dependencies());
    let mut crates = direct.clone();
    let mut moved = sdks.clone();
    for sdk in &sdks {
        for (name, folder) in unvendor(sdk, &direct)? {
            crates.insert(name, folder.clone());
            moved.push(folder);
        }
    }
    for folder in moved {
        provgen::link_sdk(&folder, |name, old| {
            let shared = crates.get(name).filter(|shared| *shared != old)?;
            pathdiff::diff_paths(shared, &folder)
        })?;
    }
    if let Some(runtime) = crates.get(RUNTIME) {
        program.depend_on(RUNTIME, runtime)?;
    }
    program.save()?;
    refresh_runtime(project, &folder)?;
    Ok(LinkResponse {
        import_instructions: instructions + "\n",
    })
}

/// Moves an SDK's vendored crates out beside it, but for those that the program has its own
/// copy of. Returns the name and new folder of each.
fn unvendor(sdk: &Path, direct: &BTreeMap<String, PathBuf>) -> Result<Vec<(String, PathBuf)>> {
    let vendor = sdk.join(VENDOR);
    let mut moved = Vec::new();
    if !vendor.exists() {
        return Ok(moved);
    }
    for entry in fs::read_dir(&vendor)? {
        let entry = entry?;
        let name = CargoManifest::open(entry.path())?
            .package_name()?
            .to_owned();
        let beside = sdk.with_file_name(entry.file_name());
        let is_absent = |own: &PathBuf| *own == beside && !own.exists();
        if direct.get(&name).is_none_or(is_absent) {
            replace(&beside, &entry.path())
                .with_context(|| format!("cannot write {}", beside.display()))?;
            moved.push((name, beside));
        }
    }
    fs::remove_dir_all(vendor)?;
    Ok(moved)
}

/// Replaces an earlier generated crate. Any other folder with files in it makes the move fail.
fn replace(old: &Path, new: &Path) -> std::io::Result<()> {
    if old.join(MANIFEST).exists() {
        fs::remove_dir_all(old)?;
    }
    fs::rename(new, old)
}
