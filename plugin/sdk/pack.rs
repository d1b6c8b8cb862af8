//! Packs a crate. Cargo installs from folders, not from `.crate` files, so this is a copy.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::proto::{PackRequest, PackResponse};

pub async fn pack(request: PackRequest) -> Result<PackResponse> {
    let source = Path::new(&request.package_directory);
    let artifact = copy_into(source, request.destination_directory.as_ref())
        .with_context(|| format!("cannot pack {}", source.display()))?;
    Ok(PackResponse {
        artifact_path: artifact.display().to_string(),
    })
}

fn copy_into(source: &Path, destination: &Path) -> Result<PathBuf> {
    let source = source.canonicalize()?;
    let name = source.file_name().context("the folder has no name")?;
    fs::create_dir_all(destination)?;
    // Copying a file onto itself would empty it, however the two paths are spelled.
    let artifact = destination.join(name);
    let real = artifact
        .canonicalize()
        .or_else(|_| destination.canonicalize())?;
    ensure!(!real.starts_with(&source), "the copy would be inside it");
    copy(&source, &artifact)?;
    Ok(artifact)
}

/// Leaves out build output, and keeps files' times, so that cargo doesn't rebuild the same crate.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_file() {
            let mut file = File::create(to)?;
            io::copy(&mut File::open(&from)?, &mut file)?;
            file.set_modified(entry.metadata()?.modified()?)?;
        } else if !from.join("CACHEDIR.TAG").exists() {
            copy(&from, &to)?;
        }
    }
    Ok(())
}
