//! The packages that a YAML project declares in `sdks/`, which Pulumi's converter does not pass on.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use provgen::PackageReference;
use serde::Deserialize;

/// What `pulumi package add` writes for the YAML runtime.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Declaration {
    name: String,
    version: Option<String>,
    download_url: Option<String>,
    parameterization: Option<Parameterization>,
}

#[derive(Deserialize)]
struct Parameterization {
    version: String,
    value: String,
}

/// Completes a package that the program only names. The engine starts us in the output folder.
pub fn complete(mut package: PackageReference) -> Result<PackageReference> {
    let folder = Path::new("sdks").join(&package.name);
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_declaration = |file: &Path| file.extension().is_some_and(|it| it == "yaml");
    let found = files.map(|it| it.path()).filter(|it| is_declaration(it));
    let Some(file) = found.max().filter(|_| package.version.is_empty()) else {
        return Ok(package);
    };
    let unreadable = || format!("cannot read {}", file.display());
    let text = fs::read(&file).with_context(unreadable)?;
    let declared: Declaration = serde_saphyr::from_slice(&text).with_context(unreadable)?;
    package.plugin = declared.name;
    package.plugin_version = declared.version;
    package.download_url = declared.download_url;
    if let Some(Parameterization { version, value }) = declared.parameterization {
        package.version = version;
        package.parameter = Some(BASE64_STANDARD.decode(value).with_context(unreadable)?);
    }
    Ok(package)
}
