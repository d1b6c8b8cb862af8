//! Fingerprints everything that decides an SDK's text, so that a changed generator trusts no stamp
//! of an earlier one. Watching these folders also rebuilds the files that are embedded from them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

const SOURCES: [&str; 4] = ["generator", "runtime", "templates", "Cargo.lock"];

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for source in SOURCES.map(Path::new).iter().filter(|path| path.exists()) {
        println!("cargo::rerun-if-changed={}", source.display());
        hash_tree(source, &mut hasher)?;
    }
    println!("cargo::rustc-env=PROVGEN_BUILD={:x}", hasher.finish());
    Ok(())
}

fn hash_tree(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        (path, fs::read(path)?).hash(hasher);
    } else if path.is_dir() {
        let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
        let mut entries = entries.collect::<io::Result<Vec<_>>>()?;
        entries.sort();
        for entry in entries {
            hash_tree(&entry, hasher)?;
        }
    }
    Ok(())
}
