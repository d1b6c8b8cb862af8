//! Checks the schemas against the versions that a project pins, so that its stacks keep their
//! providers.

use semver::Version;
use serde_json::Value as Json;

use crate::api::load::Loaded;
use crate::diagnostic::Diagnostic;
use crate::digest::digest;
use crate::ir::Package;
use crate::program::pins::Pin;
use crate::spec::parse_version;

/// The registry that the bridge uses for a provider whose address names none.
const DEFAULT_REGISTRY: &str = "registry.opentofu.org";
const DEFAULT_NAMESPACE: &str = "hashicorp";

/// Fills in what the pinned package's schema leaves open. Returns an error for each thing on which
/// the schema and the pin disagree.
pub fn apply(pin: &Pin, loaded: &mut Loaded) -> Vec<Diagnostic> {
    pin_hosted(pin, loaded);
    let mut ids = loaded.ir.packages.ids();
    let Some(id) = ids.find(|id| loaded.ir[*id].name == pin.package.name) else {
        return Vec::new();
    };
    let (package, origin) = (&mut loaded.ir.packages[id], &mut loaded.origins[id]);
    if package.version.is_none() && package.parameterization.is_none() {
        package.version = parse_version(&pin.package.version).ok();
    }
    if pin.package.download_url.is_some() {
        package
            .plugin_download_url
            .clone_from(&pin.package.download_url);
    }
    origin.digest = digest((
        origin.digest,
        &package.version,
        &package.plugin_download_url,
    ));

    let fault = |Difference {
                     what,
                     pinned,
                     found,
                     help,
                 }| {
        let message = format!(
            "the project pins {what} of `{}` to {pinned}, but {} has {found}",
            package.name, origin.file
        );
        Diagnostic::about(&pin.file, message).with_help(help)
    };
    differences(pin, package).into_iter().map(fault).collect()
}

/// Has the packages that run on the pinned plugin ask for it as the project did.
fn pin_hosted(pin: &Pin, loaded: &mut Loaded) {
    for id in Vec::from_iter(loaded.ir.packages.ids()) {
        let (package, origin) = (&mut loaded.ir.packages[id], &mut loaded.origins[id]);
        let Some(host) = (package.host.as_mut()).filter(|host| host.name == pin.package.name)
        else {
            continue;
        };
        host.version = (parse_version(&pin.package.version).ok()).or(host.version.take());
        let url = &mut package.plugin_download_url;
        *url = pin.package.download_url.clone().or(url.take());
        origin.digest = digest((origin.digest, &host.version, &*url));
    }
}

/// One thing on which a pin and a schema disagree.
struct Difference {
    what: &'static str,
    pinned: String,
    found: String,
    help: &'static str,
}

fn differences(pin: &Pin, package: &Package) -> Vec<Difference> {
    const REFETCH: &str =
        "give the schema that `pulumi package get-schema` prints for the pinned package";
    let mut differences = Vec::new();
    let mut compare = |what, pinned: Option<String>, found: Option<String>, help| {
        if let Some(pinned) = pinned.filter(|pinned| Some(pinned) != found.as_ref()) {
            let found = found.unwrap_or_else(|| "none".to_owned());
            differences.push(Difference {
                what,
                pinned,
                found,
                help,
            });
        }
    };
    let in_full = |version: &str| {
        parse_version(version)
            .ok()
            .map(|version| version.to_string())
    };
    let (wanted, version) = (
        &pin.package,
        package.version.as_ref().map(Version::to_string),
    );
    compare(
        "the version",
        in_full(&wanted.version),
        version.clone(),
        "give that version's schema; `--package-version` states the version of one that has none",
    );
    let parameterization = package
        .parameterization
        .as_ref()
        .or(package.extension.as_ref());
    let plugin = parameterization.map_or(&package.name, |known| &known.base.name);
    let pinned_plugin = Some(wanted.plugin.clone()).filter(|name| !name.is_empty());
    compare("the plugin", pinned_plugin, Some(plugin.clone()), REFETCH);
    let Some(parameterization) = parameterization else {
        return differences;
    };
    compare(
        "the plugin's version",
        wanted.plugin_version.as_deref().and_then(in_full),
        Some(parameterization.base.version.to_string()),
        "give a schema from that version of the plugin; for Terraform's JSON, pass `--bridge-version`",
    );
    // Terraform's JSON has no parameter until it is given a version.
    if parameterization.parameter.is_empty() {
        return differences;
    }
    let pinned_source = wanted.parameter.as_deref().map(source);
    let pinned_source = pinned_source.or(pin.address.as_deref().map(full_address));
    compare(
        "the source",
        pinned_source,
        Some(source(&parameterization.parameter)),
        REFETCH,
    );
    // `--package-version` renames a schema's version, and not the one that its parameter downloads.
    let parameter: Json = serde_json::from_slice(&parameterization.parameter).unwrap_or_default();
    let downloaded = parameter["remote"]["version"].as_str().and_then(in_full);
    if downloaded.is_some() && downloaded != version {
        compare(
            "the provider's version",
            in_full(&wanted.version),
            downloaded,
            REFETCH,
        );
    }
    differences
}

/// What a parameter tells its plugin to run: a Terraform provider's address, or else the whole
/// parameter.
fn source(parameter: &[u8]) -> String {
    match serde_json::from_slice::<Json>(parameter) {
        Ok(json) => json["remote"]["url"]
            .as_str()
            .map_or_else(|| json.to_string(), full_address),
        Err(_) => parameter.escape_ascii().to_string(),
    }
}

fn full_address(address: &str) -> String {
    let address = address.to_lowercase();
    match address.matches('/').count() {
        0 => format!("{DEFAULT_REGISTRY}/{DEFAULT_NAMESPACE}/{address}"),
        1 => format!("{DEFAULT_REGISTRY}/{address}"),
        _ => address,
    }
}
