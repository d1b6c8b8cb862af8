//! Finds the provider plugins that a program needs, from the `pulumi-plugin.json` of its SDKs.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::program::Program;
use crate::proto::{
    GetRequiredPackagesRequest, GetRequiredPackagesResponse, PackageDependency,
    PackageParameterization,
};

pub async fn required(request: GetRequiredPackagesRequest) -> Result<GetRequiredPackagesResponse> {
    let mut packages = Vec::new();
    for package in Program::new(&request.info)?.crates(true).await? {
        let file = package.manifest_path.with_file_name("pulumi-plugin.json");
        if file.exists() {
            packages.extend(read(file.as_ref()).with_context(|| format!("cannot read {file}"))?);
        }
    }
    Ok(GetRequiredPackagesResponse { packages })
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

fn read(file: &Path) -> Result<Option<PackageDependency>> {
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
