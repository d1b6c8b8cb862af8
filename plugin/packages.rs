//! Finds the provider plugins that a program needs, from the `pulumi-plugin.json` of its SDKs.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{Metadata, Package};
use serde::Deserialize;

use crate::program::Program;
use crate::proto::{
    GetRequiredPackagesRequest, GetRequiredPackagesResponse, PackageDependency,
    PackageParameterization,
};
use crate::sdk;

/// The file in which an SDK names its provider.
pub const PLUGIN_FILE: &str = "pulumi-plugin.json";

pub async fn required(request: GetRequiredPackagesRequest) -> Result<GetRequiredPackagesResponse> {
    let (program, mut packages) = (Program::new(&request.info)?, Vec::new());
    if program.prebuilt.is_some() {
        return Ok(GetRequiredPackagesResponse { packages });
    }
    // The program may ask for a feature or a crate that only regenerating gives it.
    let metadata = match program.metadata().await {
        Ok(metadata) => metadata,
        Err(_) => {
            sdk::generate_provider(&program.root).await?;
            sdk::refresh_generated(&program.root).await;
            sdk::refresh_features(&program);
            program.metadata().await?
        }
    };
    let unversioned = unversioned(&metadata)?;
    let crates = Program::linked(metadata, true)?;
    for package in &crates {
        let file = package.manifest_path.with_file_name(PLUGIN_FILE);
        if file.exists() && !crates.iter().any(|other| serves(other, package)) {
            packages.extend(read(file.as_ref()).with_context(|| format!("cannot read {file}"))?);
        }
    }
    for package in &mut packages {
        if unversioned.contains(&package.name) {
            package.version.clear();
        }
    }
    Ok(GetRequiredPackagesResponse { packages })
}

/// Whether `krate` is the provider crate of `sdk`. A provider links its own SDK, and the engine would
/// try to download the plugin that it is installing.
fn serves(krate: &Package, sdk: &Package) -> bool {
    krate.name.strip_suffix("-provider") == Some(sdk.name.as_str())
        && krate.manifest_path.with_file_name("schema.json").exists()
}

/// The plugins whose version the engine is not to be told, since it would add that to the inputs of
/// each explicit provider that has none.
fn unversioned(metadata: &Metadata) -> Result<Vec<String>> {
    let names =
        (metadata.root_package()).and_then(|root| root.metadata.pointer("/pulumi/unversioned"));
    let names = names.map(Vec::deserialize).transpose();
    Ok(names
        .context("Cargo.toml: `package.metadata.pulumi.unversioned`")?
        .unwrap_or_default())
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct PluginFile {
    resource: bool,
    name: String,
    version: String,
    server: String,
    parameterization: Option<PackageParameterization>,
    extension_parameterization: Option<PackageParameterization>,
}

/// The name of the package itself, which is not that of its plugin if it is parameterized.
pub fn name_of(package: &PackageDependency) -> &str {
    let parameterization = package
        .extension
        .as_ref()
        .or(package.parameterization.as_ref());
    parameterization.map_or(&package.name, |parameterization| &parameterization.name)
}

pub fn read(file: &Path) -> Result<Option<PackageDependency>> {
    let plugin: PluginFile = serde_json::from_slice(&fs::read(file)?)?;
    let package = PackageDependency {
        name: plugin.name,
        kind: "resource".to_owned(),
        version: plugin.version,
        server: plugin.server,
        parameterization: plugin.parameterization,
        extension: plugin.extension_parameterization,
    };
    Ok(plugin.resource.then_some(package))
}
