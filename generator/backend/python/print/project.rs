//! What makes the package installable: its project file, plugin description and support code.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use std::path::Path;

use include_dir::{Dir, include_dir};
use semver::Version;

use super::shorthand;
use super::text::{self, HEADER, format_to, put};
use crate::backend::listing::{LICENSE_FILE, License};
use crate::backend::plugin_file::{self, PluginFile};
use crate::backend::python::model::names::SHORTHAND_FILE;
use crate::backend::python::model::{Project, Sdk};
use crate::files::Sink;

static SUPPORT: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/python/_utilities");

pub fn print(sdk: &Sdk, sink: &dyn Sink) {
    let project = sdk.project();
    let root = project.import_name;
    let file = |path: &str, text: &str| sink.file(&format!("{root}/{path}"), text);
    for template in SUPPORT.files().filter(|file| is_python(file.path())) {
        let text = template.contents_utf8().expect("templates are text");
        let path = format!("_utilities/{}", template.path().display());
        file(&path, &[HEADER, text].concat());
    }
    file("_utilities/settings.py", &constants(sdk));
    file(&format!("{SHORTHAND_FILE}.pyi"), &shorthand::definitions());
    file("py.typed", "");
    // Given no version, Pulumi's Python host would take pip's 0.0.0 for the plugin's.
    let plugin = PluginFile::of(sdk.package).only_if_versioned();
    file(plugin_file::NAME, &plugin.to_text());
    sink.file("README.md", &project.readme);
    if let Some(text) = project.license.and_then(License::file) {
        sink.file(LICENSE_FILE, &text);
    }
    sink.file("pyproject.toml", &pyproject(project));
}

/// Whether an embedded file is a template, and not something like Finder's `.DS_Store`.
fn is_python(path: &Path) -> bool {
    (path.extension()).is_some_and(|extension| extension == "py" || extension == "pyi")
}

/// The text of `settings.py`, which tells the support code about the package.
fn constants(sdk: &Sdk) -> String {
    let (package, mut out) = (sdk.package, String::from(HEADER));
    let (name, version) = package.served_as();
    let version = version.map(Version::to_string);
    for (name, value) in [
        ("NAME", Some(name)),
        ("VERSION", version.as_deref()),
        (
            "PLUGIN_DOWNLOAD_URL",
            package.plugin_download_url.as_deref(),
        ),
    ] {
        put!(out, name, " = ");
        text::optional_string(&mut out, value.unwrap_or_default());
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
        ("HOSTED", package.host.is_some()),
        ("NESTED_SECRETS", sdk.options.nested_secrets),
        ("FILL_DEFAULTS", sdk.options.fill_defaults),
    ] {
        format_to!(out, "{name} = {}\n", boolean(value));
    }

    out
}

/// The text of pyproject.toml. Its backend, `editable.py`, wraps flit, which builds in memory.
/// setuptools would leave files in the output folder and pack stale ones.
fn pyproject(project: Project) -> String {
    let Project {
        import_name,
        name,
        version,
        description,
        python,
        dependencies,
        license,
        keywords,
        urls,
        ..
    } = project;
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
    project.extend(license.map(|license| match license {
        License::Expression(expression) => ("license".into(), expression.into()),
        License::Text(_) => ("license-files".into(), vec![LICENSE_FILE].into()),
    }));
    let backend_path = vec![format!("{import_name}/_utilities")];
    let file = toml::toml! {
        project = project

        [build-system]
        requires = ["flit_core>=3.12,<5"]
        build-backend = "editable"
        backend-path = backend_path

        [tool.flit.module]
        name = import_name
    };
    format!("{HEADER}{file}")
}
