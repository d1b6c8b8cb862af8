//! The provider versions in `.terraform.lock.hcl`, which `tofu init` writes.

use std::collections::HashMap;
use std::path::Path;

use hcl_edit::structure::Block;

use crate::diagnostic::Diagnostic;
use crate::source::read_text;

const NAME: &str = ".terraform.lock.hcl";

/// Versions by provider address.
#[derive(Debug, Default)]
pub struct LockFile(HashMap<String, String>);

impl LockFile {
    /// Reads the lock file in `schema`'s folder. Where there is none, no version is locked.
    pub fn beside(schema: &Path) -> Result<Self, Diagnostic> {
        let path = schema.with_file_name(NAME);
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = read_text(&path)?;
        let body = hcl_edit::parser::parse_body(&text).map_err(|cause| {
            let (message, offset) = (cause.message(), cause.location().offset());
            Diagnostic::about(&path, format!("invalid HCL: {message}")).at(&text, offset..offset)
        })?;
        Ok(Self(
            body.get_blocks("provider").filter_map(entry).collect(),
        ))
    }

    pub fn version(&self, address: &str) -> Option<String> {
        self.0.get(address).cloned()
    }
}

fn entry(provider: &Block) -> Option<(String, String)> {
    let version = provider.body.get_attribute("version")?.value.as_str()?;
    Some((
        provider.labels.first()?.as_str().to_owned(),
        version.to_owned(),
    ))
}
