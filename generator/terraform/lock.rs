//! The provider versions in `.terraform.lock.hcl`, which `tofu init` writes.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use hcl_edit::structure::Block;

use crate::diagnostic::{Diagnostic, Severity};

const NAME: &str = ".terraform.lock.hcl";

/// Versions by provider address.
#[derive(Debug, Default)]
pub struct LockFile(HashMap<String, String>);

impl LockFile {
    /// Reads the lock file in `folder`. Where there is none, no version is locked.
    pub fn read(folder: &Path) -> Result<Self, Diagnostic> {
        let path = folder.join(NAME);
        let fault =
            |message| Diagnostic::new(Severity::Error, &path.display().to_string(), message);
        let bytes = match fs::read(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            result => result.map_err(|cause| fault(cause.to_string()))?,
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let body = hcl_edit::parser::parse_body(&text).map_err(|cause| Diagnostic {
            line: Some(cause.location().line()),
            ..fault(cause.message().to_owned())
        })?;
        Ok(Self(
            body.get_blocks("provider").filter_map(entry).collect(),
        ))
    }

    pub(super) fn version(&self, address: &str) -> Option<&str> {
        self.0.get(address).map(String::as_str)
    }
}

fn entry(provider: &Block) -> Option<(String, String)> {
    let version = provider.body.get_attribute("version")?.value.as_str()?;
    Some((
        provider.labels.first()?.as_str().to_owned(),
        version.to_owned(),
    ))
}
