//! The two resources of each served version of a kind.

use serde_json::Value;

use super::declare::{Declarer, Form, required, token};
use super::definition::{Definition, Version};
use super::notes;
use super::types::{Field, STATUS, Site, Type, Types, has_properties, is_open};
use crate::spec::Resource;

/// The properties that are the same for every kind, whatever its schema says of them.
const COMMON: [&str; 3] = ["apiVersion", "kind", "metadata"];
const SPEC: &str = "spec";

/// One served version of a kind.
pub struct Kind<'a> {
    pub definition: &'a Definition,
    version: &'a Version,
    api_version: String,
    description: Option<String>,
    fields: Vec<Field>,
}

impl<'a> Kind<'a> {
    pub fn new(
        definition: &'a Definition,
        (version, schema): (&'a Version, &Value),
        types: &mut Types,
    ) -> Self {
        let (kind, api_version) = (&definition.kind, api_version(definition, version));
        let site = Site {
            api_version: &api_version,
            name: kind,
            depth: 0,
            is_in_status: false,
        };
        let mut fields = types.fields(site, schema, &COMMON);
        if is_open(schema) || !has_properties(schema) && schema["type"] != "object" {
            for name in [SPEC, STATUS] {
                if fields.iter().all(|field| field.name != name) {
                    let description = "Any value, since the CRD does not describe it.";
                    fields.push(Field::optional(name, Type::Any, description));
                }
            }
        }
        let constant = |name, value: &str, description| {
            Field::optional(name, Type::Constant(value.to_owned()), description)
        };
        fields.extend([
            constant(
                "apiVersion",
                &api_version,
                "The object's group and version.",
            ),
            constant("kind", kind, "The object's kind."),
            Field::metadata(),
        ]);
        Self {
            definition,
            version,
            description: notes::of_object(schema, schema["description"].as_str()),
            api_version,
            fields,
        }
    }

    pub fn token(&self, form: Form) -> String {
        token(&self.api_version, &form.name(&self.definition.kind))
    }

    pub fn resource(&self, declarer: &Declarer, form: Form) -> Resource {
        // A controller writes the status. The few CRDs that require one take no object without it.
        let inputs = (self.fields.iter()).filter(|field| field.name != STATUS || field.is_required);
        // As in the kubernetes package, programs read these with no test for their absence.
        let is_always_read = |field: &&Field| match field.name.as_str() {
            STATUS => false,
            name => COMMON.contains(&name) || name == SPEC || field.is_required,
        };
        let always_read = self.fields.iter().filter(is_always_read);
        Resource {
            description: self.description(form),
            input_properties: declarer.properties(inputs, form),
            required_inputs: required(&self.fields, form),
            properties: declarer.properties(&self.fields, form),
            required: always_read.map(|field| field.name.clone()).collect(),
            aliases: self.aliases(form),
            deprecation_message: self.deprecation(),
            ..Resource::default()
        }
    }

    fn description(&self, form: Form) -> Option<String> {
        let (kind, api_version) = (&self.definition.kind, &self.api_version);
        match form {
            Form::Whole => (self.description.clone()).or_else(|| {
                Some(format!(
                    "A Kubernetes object of the kind `{kind}`, in `{api_version}`."
                ))
            }),
            Form::Patch => Some(format!(
                "Sets some fields of a `{kind}` that exists already, by server-side apply. \
                 `metadata.name` says which. To take over a field that another client owns, \
                 set the annotation `pulumi.com/patchForce` to `\"true\"`."
            )),
        }
    }

    /// Every other version is the same object, and a stack may still have one that is not served.
    fn aliases(&self, form: Form) -> Vec<Value> {
        let (definition, name) = (self.definition, form.name(&self.definition.kind));
        let others = (definition.versions.iter()).filter(|other| other.name != self.version.name);
        let tokens = others.map(|other| token(&api_version(definition, other), &name));
        tokens
            .map(|token| serde_json::json!({ "type": token }))
            .collect()
    }

    fn deprecation(&self) -> Option<String> {
        let usual = || {
            format!(
                "{} {} is deprecated",
                self.api_version, self.definition.kind
            )
        };
        let stated = self.version.deprecation_warning.clone();
        let message = stated.filter(|text| !text.is_empty()).unwrap_or_else(usual);
        self.version.is_deprecated.then_some(message)
    }
}

fn api_version(definition: &Definition, version: &Version) -> String {
    format!("{}/{}", definition.group, version.name)
}
