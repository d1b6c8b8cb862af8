//! Finds schema files and reads them into specs.

use std::fs;
use std::path::{Path, PathBuf};

use crate::bind::Schema;
use crate::diagnostic::{Diagnostic, Severity};

/// Reads a schema file, or each one in a folder.
pub fn load(path: &Path) -> Result<Vec<Schema>, Diagnostic> {
    let fault = |path: &Path, cause: String| {
        Diagnostic::new(Severity::Error, &path.display().to_string(), cause)
    };
    let read = |path: &PathBuf| {
        let bytes = fs::read(path).map_err(|cause| fault(path, cause.to_string()))?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let spec = match path
            .extension()
            .is_some_and(|extension| extension == "json")
        {
            true => serde_json::from_str(&text).map_err(|cause| fault(path, cause.to_string())),
            false => serde_saphyr::from_str(&text).map_err(|cause| fault(path, cause.to_string())),
        };
        Ok(Schema {
            file: path.display().to_string(),
            spec: spec?,
        })
    };
    let mut files = vec![path.to_owned()];
    if path.is_dir() {
        let entries = fs::read_dir(path).map_err(|cause| fault(path, cause.to_string()))?;
        files = entries.flatten().map(|entry| entry.path()).collect();
        files.sort();
    }
    files.iter().map(read).collect()
}
