//! `pulumi-plugin.json`, from which a language plugin tells the engine which provider to install.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use crate::ir::{Package, Parameterization};

pub const NAME: &str = "pulumi-plugin.json";

/// The file's content. Its keys are written in the order of these fields.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PluginFile<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    extension_parameterization: Option<ParameterizedPackage<'a>>,
    /// The plugin's name, which is not the package's if the plugin is parameterized.
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    parameterization: Option<ParameterizedPackage<'a>>,
    /// Whether the engine is asked for the plugin before the program starts.
    resource: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    server: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<String>,
}

/// The package that a parameter turns the plugin into.
#[derive(Serialize)]
struct ParameterizedPackage<'a> {
    name: &'a str,
    /// The parameter, in base64.
    value: String,
    version: String,
}

impl<'a> PluginFile<'a> {
    pub fn of(package: &'a Package) -> Self {
        let (name, version) = package.served_as();
        let version = version.map(ToString::to_string);
        let parameterized = |parameterization: &Parameterization| ParameterizedPackage {
            name,
            value: BASE64_STANDARD.encode(&parameterization.parameter),
            version: version.as_deref().unwrap_or("0.0.0").to_owned(),
        };
        let (parameterization, extension) = (&package.parameterization, &package.extension);
        let (name, plugin_version) = match parameterization.as_ref().or(extension.as_ref()) {
            Some(Parameterization { base, .. }) => (&*base.name, Some(base.version.to_string())),
            None => (name, version.clone()),
        };
        Self {
            extension_parameterization: extension.as_ref().map(parameterized),
            name,
            parameterization: parameterization.as_ref().map(parameterized),
            resource: true,
            server: package.plugin_download_url.as_deref(),
            version: plugin_version,
        }
    }

    /// Asks for no plugin if its version is unknown. The engine then chooses one at the first request.
    pub fn only_if_versioned(mut self) -> Self {
        self.resource = self.version.is_some();
        self
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("the file is plain data") + "\n"
    }
}
