//! The list of the files in an SDK's folder that are ours.
//!
//! It holds paths alone, so it changes only when a file comes or goes.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{WORK_FOLDER, disk};
use crate::diagnostic::Diagnostic;
use crate::source::read_text;

pub const NAME: &str = ".provgen-manifest.json";
const VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
pub struct Manifest {
    version: u32,
    pub files: BTreeSet<String>,
}

/// All that a later format is sure to share with this one.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// Whether an SDK may hold a file of this path.
pub fn may_list(path: &str) -> bool {
    disk::is_contained(path) && path != NAME && !Path::new(path).starts_with(WORK_FOLDER)
}

impl Manifest {
    pub fn new(files: BTreeSet<String>) -> Self {
        Self {
            version: VERSION,
            files,
        }
    }

    /// A folder with no manifest holds nothing of ours.
    pub fn read(folder: &Path) -> Result<Self, Diagnostic> {
        let path = folder.join(NAME);
        let damaged = |cause: String| {
            Diagnostic::about(&path, format!("the manifest is damaged: {cause}"))
                .with_help("restore it, or delete the SDK's folder and generate again")
        };
        let text = match disk::inspect(&path)? {
            None => return Ok(Self::new(BTreeSet::new())),
            Some(found) if found.is_file() => read_text(&path)?,
            Some(_) => return Err(damaged("it is not a plain file".to_owned())),
        };
        let Header { version } = serde_json::from_str(&text).map_err(|e| damaged(e.to_string()))?;
        if version > VERSION {
            let message = format!("the manifest is of version {version}, from a later provgen");
            return Err(Diagnostic::about(&path, message).with_help("upgrade provgen"));
        }
        let manifest: Self = serde_json::from_str(&text).map_err(|e| damaged(e.to_string()))?;
        match manifest.files.iter().find(|file| !may_list(file)) {
            Some(file) => Err(damaged(format!("`{file}` is not a path inside the SDK"))),
            None => Ok(manifest),
        }
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("a manifest is plain data") + "\n"
    }

    /// The folders that hold its files.
    pub fn folders(&self) -> impl Iterator<Item = &str> {
        self.files
            .iter()
            .filter_map(|file| Some(file.rsplit_once('/')?.0))
    }
}
