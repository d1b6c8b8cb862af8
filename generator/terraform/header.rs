//! A package's own facts: its name, its version, and how the bridge finds the provider.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::json;

use super::lock::LockFile;
use super::report::Report;
use crate::spec;

const PLUGIN: &str = "terraform-provider";
const DEFAULT_PLUGIN_VERSION: &str = "1.1.1";

/// The bridge gives this version to every local binary.
const LOCAL_VERSION: &str = "0.0.0";
const BINARY_PREFIX: &str = "terraform-provider-";

/// What the schema file cannot say about a provider.
#[derive(Debug, Default)]
pub struct Settings {
    /// The provider's version. The lock file has the next word.
    pub version: Option<String>,
    /// A binary for the bridge to run, in place of the registry's.
    pub binary: Option<String>,
    /// The version of Pulumi's `terraform-provider` plugin.
    pub plugin_version: Option<String>,
}

/// A provider's `hostname/namespace/name`. Terraform 0.12 wrote the name alone.
#[derive(Clone, Copy)]
pub struct Address<'a>(pub &'a str);

impl<'a> Address<'a> {
    pub fn name(self) -> &'a str {
        self.0.rsplit_once('/').map_or(self.0, |(_, name)| name)
    }

    fn namespace(self) -> Option<&'a str> {
        self.0.rsplit('/').nth(1)
    }
}

/// What the SDK hands to the bridge.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Parameter<'a> {
    #[serde(flatten)]
    source: Source<'a>,
    /// The package's name, where the bridge would otherwise take another from the binary's.
    #[serde(skip_serializing_if = "Option::is_none")]
    provider_name: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Source<'a> {
    Remote { url: &'a str, version: &'a str },
    Local { path: &'a str },
}

pub fn header(
    address: Address,
    settings: Settings,
    lock: &LockFile,
    report: &mut Report,
) -> spec::Package {
    let name = address.name();
    let given = settings
        .version
        .as_deref()
        .map(|version| version.trim_start_matches('v'));
    let (version, parameter) = match &settings.binary {
        Some(path) => (
            Some(given.unwrap_or(LOCAL_VERSION)),
            Some(local(name, path, report)),
        ),
        None => {
            let version = given.or_else(|| lock.version(address.0));
            (version, version.map(|version| remote(address, version)))
        }
    };
    if version.is_none() {
        report.error(format!("a Terraform schema does not give its provider's version, and nothing else gives that of `{name}`")).help =
            Some(format!("pass `--package-version`, set `version` for `{name}` in provgen.toml, or keep the `.terraform.lock.hcl` that lists `{}` beside the schema", address.0));
    }
    let parameterization = parameter.map(|parameter| spec::Parameterization {
        base_provider: spec::BaseProvider {
            name: PLUGIN.to_owned(),
            version: (settings
                .plugin_version
                .as_deref()
                .unwrap_or(DEFAULT_PLUGIN_VERSION))
            .trim_start_matches('v')
            .to_owned(),
            parameterization: None,
        },
        parameter: Some(
            BASE64_STANDARD
                .encode(serde_json::to_vec(&parameter).expect("a parameter holds strings alone")),
        ),
    });
    let python = json!({
        "compatibility": "tfbridge20",
        "pyproject": { "enabled": true },
        "respectSchemaVersion": true,
    });
    spec::Package {
        name: name.to_owned(),
        version: version.map(str::to_owned),
        description: Some(format!(
            "The Terraform provider {}, run by Pulumi.",
            address.0
        )),
        publisher: address.namespace().map(str::to_owned),
        meta: Some(spec::Meta {
            module_format: Some("(.*)(?:/[^/]*)".to_owned()),
            ..spec::Meta::default()
        }),
        parameterization,
        language: vec![("python".to_owned(), python)].into(),
        ..spec::Package::default()
    }
}

fn remote<'a>(address: Address<'a>, version: &'a str) -> Parameter<'a> {
    Parameter {
        source: Source::Remote {
            url: address.0,
            version,
        },
        provider_name: None,
    }
}

fn local<'a>(name: &'a str, path: &'a str, report: &mut Report) -> Parameter<'a> {
    let suffix = (path.rsplit_once(BINARY_PREFIX))
        .filter(|(folder, suffix)| folder.ends_with(['/', '\\']) && !suffix.contains(['/', '\\']))
        .map(|(_, suffix)| suffix);
    if suffix.is_none() {
        report
            .error(format!(
                "Pulumi's bridge cannot run a provider binary at `{path}`"
            ))
            .help = Some(format!(
            "it needs a folder and Terraform's name for the file, as in `./{BINARY_PREFIX}{name}`"
        ));
    }
    Parameter {
        source: Source::Local { path },
        provider_name: (suffix != Some(name)).then_some(name),
    }
}
