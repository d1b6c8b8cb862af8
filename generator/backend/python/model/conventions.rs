//! A schema's `language.python` entry, which says how its published SDK differs from others.

use serde_json::Value;

use crate::ir::Package;

/// An entry of the wrong type counts as absent: other tools own this part of a schema.
#[derive(Debug, Clone, Copy)]
pub struct Conventions<'a>(&'a Value);

impl<'a> Conventions<'a> {
    pub fn of(package: &'a Package) -> Self {
        Self(package.language.get("python").unwrap_or(&Value::Null))
    }

    fn text(self, key: &str) -> Option<&'a str> {
        self.0[key].as_str().filter(|text| !text.is_empty())
    }

    pub fn package_name(self) -> Option<&'a str> {
        self.text("packageName")
    }

    pub fn python_requires(self) -> Option<&'a str> {
        self.text("pythonRequires")
    }

    pub fn readme(self) -> Option<&'a str> {
        self.text("readme")
    }

    /// Distributions, and the versions of them that the SDK needs.
    pub fn requires(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let entries = self.0["requires"].as_object().into_iter().flatten();
        entries.filter_map(|(name, versions)| Some((name.as_str(), versions.as_str()?)))
    }

    pub fn module_override(self, module: &str) -> Option<&'a str> {
        self.0["moduleNameOverrides"][module].as_str()
    }

    /// Such a package has no `config` module, and names its files after their classes.
    pub fn is_kubernetes(self) -> bool {
        self.text("compatibility") == Some("kubernetes20")
    }

    /// Every input class ends in `Args`, and the output classes of functions in `Result`.
    pub fn has_legacy_suffixes(self) -> bool {
        self.is_kubernetes() || self.text("compatibility") == Some("tfbridge20")
    }

    pub fn has_typed_dicts(self) -> bool {
        self.text("inputTypes") != Some("classes")
    }

    pub fn lifts_single_results(self) -> bool {
        self.0["liftSingleValueMethodReturns"] == true
    }
}
