//! CRDs as a project keeps them: one `List` that names its package, with only what SDKs are made of.

use serde_json::{Value, json};

use super::definition::{Definition, Version};
use super::manifest::{GROUP, KIND, Manifest};
use super::package::distinct;
use crate::diagnostic::Error;

/// The text to save for the CRDs of these files, as the package `name`.
///
/// `earlier` is what the project has of that package. A version that only it lists is kept, as one
/// that is not served. Its alias then stays, and without that a stack which still has an object at
/// that version would create the object again and then delete it.
pub fn to_save(
    name: &str,
    manifests: &[Manifest],
    earlier: Option<&Manifest>,
) -> Result<String, Error> {
    let (definitions, conflicts) = distinct(&Vec::from_iter(manifests));
    Error::check(conflicts)?;
    let earlier = earlier.map_or(&[][..], |manifest| &manifest.definitions);
    let items = definitions.into_iter().map(|definition| {
        let is_same =
            |old: &&Definition| (&old.group, &old.kind) == (&definition.group, &definition.kind);
        item(definition, earlier.iter().find(is_same))
    });
    let list = json!({
        "apiVersion": "v1",
        "kind": "List",
        "provgen": { "package": name },
        "items": Vec::from_iter(items),
    });
    Ok(format!("{list:#}\n"))
}

fn item(definition: &Definition, earlier: Option<&Definition>) -> Value {
    let mut versions = Vec::from_iter(definition.versions.iter().map(version));
    let is_dropped = |old: &&Version| definition.versions.iter().all(|new| new.name != old.name);
    let dropped = earlier
        .iter()
        .flat_map(|old| &old.versions)
        .filter(is_dropped);
    versions.extend(dropped.map(|old| unserved(&old.name)));
    versions.sort_by(|a, b| a["name"].as_str().cmp(&b["name"].as_str()));
    json!({
        "apiVersion": format!("{GROUP}/v1"),
        "kind": KIND,
        "spec": {
            "group": definition.group,
            "names": { "kind": definition.kind },
            "versions": versions,
        },
    })
}

fn version(version: &Version) -> Value {
    let Some(schema) = &version.schema else {
        return unserved(&version.name);
    };
    let mut saved = json!({
        "name": version.name,
        "served": true,
        "schema": { "openAPIV3Schema": schema },
    });
    if version.is_deprecated {
        saved["deprecated"] = true.into();
        saved["deprecationWarning"] = version.deprecation_warning.clone().into();
    }
    saved
}

fn unserved(name: &str) -> Value {
    json!({ "name": name, "served": false })
}
