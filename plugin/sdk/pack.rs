//! Packs a crate. Cargo installs from folders, not from `.crate` files, so this is a copy.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::proto::{PackRequest, PackResponse};

pub async fn pack(request: PackRequest) -> Result<PackResponse> {
    let source = Path::new(&request.package_directory);
    let name = source.file_name().context("the SDK's folder has no name")?;
    let artifact = Path::new(&request.destination_directory).join(name);
    ensure!(
        !artifact.starts_with(source),
        "cannot pack {} into itself",
        source.display()
    );
    copy(source, &artifact).with_context(|| format!("cannot pack {}", source.display()))?;
    Ok(PackResponse {
        artifact_path: artifact.display().to_string(),
    })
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
