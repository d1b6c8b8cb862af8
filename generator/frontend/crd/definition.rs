//! One CRD, in either version of that format.

use serde_json::{Map, Value};

use super::manifest::{GROUP, HOW_TO_RENDER};
use super::merge::merge_branches;
use super::types::{PRESERVES, has_properties};
use super::validate::{Faults, Shape};
use crate::diagnostic::Place;

pub struct Definition {
    pub group: String,
    pub kind: String,
    /// The versions, in order of name.
    pub versions: Vec<Version>,
    /// The path of the CRD's `kind` in its file.
    pub path: Vec<String>,
}

#[derive(PartialEq)]
pub struct Version {
    pub name: String,
    /// The schema of the version's objects. It is `None` if the version is not served.
    pub schema: Option<Value>,
    pub is_deprecated: bool,
    pub deprecation_warning: Option<String>,
}

impl Definition {
    /// Reads a CRD, unless it has an error.
    pub fn read(place: Place, mut object: Value, faults: &mut Faults) -> Option<Self> {
        let errors = faults.errors;
        let is_beta = is_beta(place, &object, faults);
        let (spec, place) = (object.get_mut("spec").map(Value::take), place.key("spec"));
        let mut spec = spec.unwrap_or_default();
        if !spec.is_object() {
            faults.error(place, "the CRD has no `spec`");
            return None;
        }
        let (group_place, names) = (place.key("group"), place.key("names"));
        let group = name(group_place, &spec["group"], "group", faults, is_group);
        let kind_place = names.key("kind");
        let kind = name(kind_place, &spec["names"]["kind"], "kind", faults, is_label);
        let mut versions = match is_beta {
            true => beta_versions(place, &mut spec, faults),
            false => versions(place, &mut spec, None, faults),
        };
        // A cluster lists a CRD that was made as `v1beta1` as a `v1` one, with this set.
        if spec["preserveUnknownFields"].as_bool().unwrap_or(is_beta) {
            let schemas = versions.iter_mut().flat_map(|version| &mut version.schema);
            schemas.for_each(open_bare_objects);
        }
        if versions.is_empty() && faults.errors == errors {
            faults.error(place.key("versions"), "the CRD lists no version");
        }
        versions.sort_by(|a, b| a.name.cmp(&b.name));
        if let Some([twice, _]) = versions.windows(2).find(|two| two[0].name == two[1].name)
            && !twice.name.is_empty()
        {
            let message = format!("the version `{}` is listed twice", twice.name);
            faults.error(place.key("versions"), message);
        }
        (faults.errors == errors).then(|| Self {
            group,
            kind,
            versions,
            path: kind_place.to_path(),
        })
    }

    /// The versions that are served, each with its schema.
    pub fn served(&self) -> impl Iterator<Item = (&Version, &Value)> {
        (self.versions.iter()).filter_map(|version| Some((version, version.schema.as_ref()?)))
    }
}

fn is_beta(place: Place, object: &Value, faults: &mut Faults) -> bool {
    let Some(stated) = object["apiVersion"].as_str() else {
        return false;
    };
    let version = stated.strip_prefix(GROUP);
    if !matches!(version, Some("/v1" | "/v1beta1")) {
        let message = format!("provgen reads CRDs of `{GROUP}/v1`, and not of `{stated}`");
        faults.error(place.key("apiVersion"), message);
    }
    version == Some("/v1beta1")
}

/// The versions of a `v1beta1` CRD, which may have one version, and one schema for all.
fn beta_versions(place: Place, spec: &mut Value, faults: &mut Faults) -> Vec<Version> {
    if spec["versions"].as_array().is_none_or(Vec::is_empty) && !spec["version"].is_null() {
        spec["versions"] = serde_json::json!([{ "name": spec["version"] }]);
    }
    let common = schema(place.key("validation"), &mut spec["validation"], faults);
    versions(place, spec, Some(common), faults)
}

/// Reads `spec.versions`. For a `v1beta1` CRD, `common` is the schema of those that have none.
fn versions(
    place: Place,
    spec: &mut Value,
    common: Option<Option<Value>>,
    faults: &mut Faults,
) -> Vec<Version> {
    let place = place.key("versions");
    faults.expect(place, &spec["versions"], Shape::List);
    let listed = spec["versions"].as_array_mut().into_iter().flatten();
    let mut versions = Vec::new();
    for (index, version) in listed.enumerate() {
        let place = place.index(index);
        if !version.is_object() {
            faults.error(place, "a version is an object with a `name`");
            continue;
        }
        let name = name(
            place.key("name"),
            &version["name"],
            "version",
            faults,
            is_label,
        );
        for (key, shape) in [
            ("served", Shape::Boolean),
            ("deprecated", Shape::Boolean),
            ("deprecationWarning", Shape::Text),
        ] {
            faults.expect(place.key(key), &version[key], shape);
        }
        let schema = (version["served"] != false).then(|| {
            let own = schema(place.key("schema"), &mut version["schema"], faults);
            let found = own.or_else(|| common.clone().flatten());
            found.unwrap_or_else(|| no_schema(place, &name, common.is_some(), faults))
        });
        versions.push(Version {
            name,
            schema,
            is_deprecated: version["deprecated"] == true,
            deprecation_warning: version["deprecationWarning"].as_str().map(str::to_owned),
        });
    }
    versions
}

/// Takes the schema out of the object that holds it.
fn schema(place: Place, holder: &mut Value, faults: &mut Faults) -> Option<Value> {
    faults.expect(place, holder, Shape::Object);
    let mut schema = holder.get_mut("openAPIV3Schema")?.take();
    let errors = faults.errors;
    faults.check_schema(place.key("openAPIV3Schema"), &schema);
    if faults.errors == errors {
        merge_branches(&mut schema);
    }
    (!schema.is_null()).then_some(schema)
}

/// Reports a version with no schema, and returns one that takes anything.
fn no_schema(place: Place, version: &str, is_beta: bool, faults: &mut Faults) -> Value {
    if is_beta {
        let message =
            format!("this `v1beta1` CRD has no schema to make the types of `{version}` from");
        faults.error(place, message).help = Some(format!(
            "take the project's CRDs for `{GROUP}/v1`, which Kubernetes has required since 1.22"
        ));
    } else {
        let message = format!("the version `{version}` has no schema, so its `spec` is untyped");
        faults.warn(place, message);
    }
    Map::from_iter([(PRESERVES.to_owned(), true.into())]).into()
}

/// Lets each object that declares no property hold any, as it can where nothing is pruned.
fn open_bare_objects(schema: &mut Value) {
    let is_bare = !has_properties(schema) && schema["items"].is_null();
    let Some(keys) = schema.as_object_mut() else {
        return;
    };
    if is_bare {
        keys.insert(PRESERVES.to_owned(), true.into());
    }
    if let Some(Value::Object(properties)) = keys.get_mut("properties") {
        properties.values_mut().for_each(open_bare_objects);
    }
    for key in ["items", "additionalProperties"] {
        keys.get_mut(key).into_iter().for_each(open_bare_objects);
    }
}

/// Reads a name that goes into tokens. It is empty if it is faulty.
fn name(
    place: Place,
    value: &Value,
    what: &str,
    faults: &mut Faults,
    is_valid: fn(&str) -> bool,
) -> String {
    let fault = match value.as_str() {
        Some(text) if is_valid(text) => return text.to_owned(),
        _ if value.is_null() => faults.error(place, format!("the CRD names no {what}")),
        _ => faults.error(place, format!("Kubernetes takes no {what} named {value}")),
    };
    if value.to_string().contains("{{") {
        fault.help = Some(HOW_TO_RENDER.to_owned());
    }
    String::new()
}

fn is_label(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic()) && is_word(text)
}

fn is_group(text: &str) -> bool {
    text.contains('.') && text.len() <= 253 && text.split('.').all(is_word)
}

fn is_word(text: &str) -> bool {
    let is_legal = |c: char| c.is_ascii_alphanumeric() || c == '-';
    (1..=63).contains(&text.len()) && text.chars().all(is_legal)
}
