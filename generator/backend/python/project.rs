//! What makes the package installable: its project file, plugin description and support code.

use std::collections::{BTreeMap, HashSet};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use include_dir::{Dir, include_dir};
use semver::Version;
use serde_json::json;

use super::text::{self, HEADER, format_to, put};
use super::{Sdk, shorthand};
use crate::ir::PackageId;
use crate::select::Selection;

static SUPPORT: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/python/_utilities");

/// The first release with all that the support code calls.
const PULUMI_VERSIONS: &str = ">=3.269.0,<4.0.0";
const PYTHON_VERSIONS: &str = ">=3.10";

pub fn emit(sdk: &Sdk, selection: &Selection) {
    let root = import_name(sdk, sdk.id);
    let file = |path: &str, text: &str| sdk.sink.file(&format!("{root}/{path}"), text);
    for template in SUPPORT.files() {
        let text = template.contents_utf8().expect("templates are text");
        let path = format!("_utilities/{}", template.path().display());
        file(&path, &[HEADER, text].concat());
    }
    file("_utilities/settings.py", &settings(sdk));
    file(
        &format!("{}.pyi", shorthand::FILE),
        &shorthand::definitions(),
    );
    file("py.typed", "");
    file("pulumi-plugin.json", &plugin(sdk));
    sdk.sink.file("pyproject.toml", &pyproject(sdk, selection));
    sdk.sink.file("README.md", &readme(sdk));
}

fn import_name<'a>(sdk: &Sdk<'a>, package: PackageId) -> &'a str {
    &sdk.names.modules[sdk.names.roots[package]].path
}

fn distribution(import_name: &str) -> String {
    let ascii = import_name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    ascii.trim_matches('_').to_owned()
}

fn settings(sdk: &Sdk) -> String {
    let (package, mut out) = (sdk.package, String::from(HEADER));
    let version = package.version.as_ref().map(Version::to_string);
    for (name, value) in [
        ("NAME", Some(&package.name)),
        ("VERSION", version.as_ref()),
        ("PLUGIN_DOWNLOAD_URL", package.plugin_download_url.as_ref()),
    ] {
        put!(out, name, " = ");
        text::optional_string(&mut out, value.map_or("", String::as_str));
        out.push('\n');
    }
    let boolean = |value| if value { "True" } else { "False" };
    out.push_str("PARAMETERIZATION = ");
    if let Some(parameterization) = package
        .parameterization
        .as_ref()
        .or(package.extension.as_ref())
    {
        out.push_str("{\n");
        for (key, value) in [
            ("base_provider_name", parameterization.base.name.clone()),
            (
                "base_provider_version",
                parameterization.base.version.to_string(),
            ),
            (
                "base64_parameter",
                BASE64_STANDARD.encode(&parameterization.parameter),
            ),
        ] {
            put!(out, "    \"", key, "\": ");
            text::string(&mut out, &value);
            out.push_str(",\n");
        }
        let is_extension = boolean(package.parameterization.is_none());
        format_to!(out, "    \"extension\": {is_extension},\n}}\n");
    } else {
        out.push_str("None\n");
    }
    for (name, value) in [
        ("NESTED_SECRETS", sdk.options.nested_secrets),
        ("FILL_DEFAULTS", sdk.options.fill_defaults),
    ] {
        format_to!(out, "{name} = {}\n", boolean(value));
    }

    out
}

/// Tells the engine which plugin to install.
fn plugin(sdk: &Sdk) -> String {
    let package = sdk.package;
    let mut plugin = json!({ "name": package.name });
    if let Some(version) = &package.version {
        plugin["version"] = version.to_string().into();
    }
    for (key, parameterization) in [
        ("parameterization", &package.parameterization),
        ("extensionParameterization", &package.extension),
    ] {
        if let Some(parameterization) = parameterization {
            let base = &parameterization.base;
            plugin["value"] = BASE64_STANDARD.encode(&parameterization.parameter).into();
            plugin = json!({ "name": base.name, "version": base.version.to_string(), key: plugin });
        }
    }
    plugin["resource"] = true.into();
    if let Some(url) = &package.plugin_download_url {
        plugin["server"] = url.as_str().into();
    }
    format!("{plugin:#}\n")
}

/// flit builds in memory; setuptools would leave files in the output folder and pack stale ones.
fn pyproject(sdk: &Sdk, selection: &Selection) -> String {
    let (package, root) = (sdk.package, import_name(sdk, sdk.id));
    let name = distribution(root);
    let version = package.version.as_ref().map_or("0.0.0".into(), pep440);
    let description = sdk.doc(&package.description);
    let description = description.lines().next().unwrap_or_default();
    let python = sdk.settings.python_requires().unwrap_or(PYTHON_VERSIONS);
    let (keywords, dependencies) = (package.keywords.clone(), dependencies(sdk, selection));
    let links = [
        ("Homepage", &package.homepage),
        ("Repository", &package.repository),
    ];
    let urls = links
        .into_iter()
        .filter_map(|(label, url)| Some((label, url.as_deref()?)));
    let urls = BTreeMap::from_iter(urls);
    let mut project = toml::toml! {
        name = name
        version = version
        description = description
        readme = "README.md"
        requires-python = python
        keywords = keywords
        dependencies = dependencies
        urls = urls
    };
    if let Some(license) = package.license.as_deref() {
        project.insert("license".into(), toml::toml!(text = license).into());
    }
    let file = toml::toml! {
        project = project

        [build-system]
        requires = ["flit_core>=3.9,<4"]
        build-backend = "flit_core.buildapi"

        [tool.flit.module]
        name = root
    };
    format!("{HEADER}{file}")
}

fn dependencies(sdk: &Sdk, selection: &Selection) -> Vec<String> {
    let normalize = |name: &str| name.to_lowercase().replace(['_', '.'], "-");
    let name_of = |package| normalize(&distribution(import_name(sdk, package)));
    let (ir, mut requirements) = (sdk.ir, BTreeMap::new());
    if ir.packages.len() > 1 {
        let reached = ir.reach(selection.items(ir, sdk.id)).into_iter();
        let packages = HashSet::<PackageId>::from_iter(reached.map(|item| ir.decl(item).package));
        let others = packages.into_iter().filter(|other| *other != sdk.id);
        requirements.extend(others.map(|other| (name_of(other), "")));
    }
    requirements.extend(
        sdk.settings
            .requires()
            .map(|(name, range)| (normalize(name), range)),
    );
    // An SDK made beside this one with no version is 0.0.0 to pip, and would meet no range.
    for (other, _) in ir.packages.iter().filter(|(_, it)| it.version.is_none()) {
        requirements
            .entry(name_of(other))
            .and_modify(|range| *range = "");
    }
    requirements.insert("pulumi".into(), PULUMI_VERSIONS);
    requirements
        .into_iter()
        .map(|(name, range)| name + range)
        .collect()
}

fn readme(sdk: &Sdk) -> String {
    let package = sdk.package;
    if let Some(readme) = sdk.settings.readme() {
        return readme.to_owned();
    }
    let title = format!("# {}", import_name(sdk, sdk.id));
    let parts = [
        title.into(),
        sdk.doc(&package.description),
        sdk.doc(&package.attribution),
    ];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n") + "\n"
}

/// `1.2.0-beta.3` is `1.2.0b3`. What Python's versions cannot say goes after a `+`.
fn pep440(version: &Version) -> String {
    let mut text = format!("{}.{}.{}", version.major, version.minor, version.patch);
    let mut rest = version.pre.as_str();
    let stages: [&[(&str, &str)]; 3] = [
        &[
            ("alpha", "a"),
            ("beta", "b"),
            ("rc", "rc"),
            ("a", "a"),
            ("b", "b"),
        ],
        &[("post", ".post")],
        &[("dev", ".dev")],
    ];
    for stage in stages {
        let numbered = stage.iter().find_map(|(tag, spelling)| {
            let after = rest.strip_prefix(tag)?.trim_start_matches('.');
            let (number, after) = after.split_once('.').unwrap_or((after, ""));
            Some((spelling, number.parse::<u64>().ok()?, after))
        });
        if let Some((spelling, number, after)) = numbered {
            put!(text, spelling, number.to_string());
            rest = after;
        }
    }
    let local = [rest, version.build.as_str()].map(|part| part.split(['.', '-']));
    for (index, part) in local
        .into_iter()
        .flatten()
        .filter(|part| !part.is_empty())
        .enumerate()
    {
        put!(text, if index == 0 { "+" } else { "." }, part);
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn versions_are_spelled_for_python() {
        for (semver, python) in [
            ("1.2.3", "1.2.3"),
            ("1.2.0-beta.3", "1.2.0b3"),
            ("1.0.0-alpha1.dev.2+a-b", "1.0.0a1.dev2+a.b"),
            ("1.0.0-nightly--x.7", "1.0.0+nightly.x.7"),
        ] {
            assert_eq!(super::pep440(&semver.parse().unwrap()), python);
        }
    }
}
