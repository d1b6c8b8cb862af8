//! `ObjectMeta`, which every Kubernetes object has and no CRD describes.

use super::HOST;
use super::declare::{Form, any, list, map, reference, scalar, token};
use crate::spec::{self, NamedType, Property};

pub const MODULE: &str = "meta/v1";
const OBJECT_META: &str = "ObjectMeta";

enum Holds {
    Scalar(&'static str),
    Strings,
    StringMap,
    /// A list of one of the other types.
    List(&'static str),
    Any,
}

const STRING: Holds = Holds::Scalar("string");
const INTEGER: Holds = Holds::Scalar("integer");
const BOOLEAN: Holds = Holds::Scalar("boolean");

struct Type {
    name: &'static str,
    description: &'static str,
    required: &'static [&'static str],
    properties: &'static [(&'static str, Holds, &'static str)],
}

#[rustfmt::skip]
const TYPES: [Type; 3] = [
    Type {
        name: OBJECT_META,
        description: "The metadata that every Kubernetes object has.",
        required: &[],
        properties: &[
            ("annotations", Holds::StringMap, "Notes that tools keep on the object."),
            ("creationTimestamp", STRING, "When the object was made. The API server sets it."),
            ("deletionGracePeriodSeconds", INTEGER, "How long the object has to shut down. The API server sets it."),
            ("deletionTimestamp", STRING, "When the object is to be deleted. The API server sets it."),
            ("finalizers", Holds::Strings, "The clean-ups that must finish before the object goes away."),
            ("generateName", STRING, "A prefix from which the API server makes a name, if there is none."),
            ("generation", INTEGER, "A count of the changes to the desired state. The API server sets it."),
            ("labels", Holds::StringMap, "The labels that selectors match."),
            ("managedFields", Holds::List("ManagedFieldsEntry"), "Which client owns which fields. The API server sets it."),
            ("name", STRING, "The object's name. Without one, Pulumi makes one from the resource's name."),
            ("namespace", STRING, "The object's namespace. Without one, it is in that of the provider."),
            ("ownerReferences", Holds::List("OwnerReference"), "The object's owners. It is deleted once they all are."),
            ("resourceVersion", STRING, "A mark that changes with each write. The API server sets it."),
            ("selfLink", STRING, "The object's path, which API servers no longer set."),
            ("uid", STRING, "An id that no other object ever has. The API server sets it."),
        ],
    },
    Type {
        name: "OwnerReference",
        description: "An object that owns another.",
        required: &["apiVersion", "kind", "name", "uid"],
        properties: &[
            ("apiVersion", STRING, "The owner's `apiVersion`."),
            ("blockOwnerDeletion", BOOLEAN, "Whether deleting the owner in the foreground waits for this object."),
            ("controller", BOOLEAN, "Whether the owner is the one that manages this object."),
            ("kind", STRING, "The owner's `kind`."),
            ("name", STRING, "The owner's name."),
            ("uid", STRING, "The owner's `uid`."),
        ],
    },
    Type {
        name: "ManagedFieldsEntry",
        description: "The fields of an object that one client owns.",
        required: &[],
        properties: &[
            ("apiVersion", STRING, "The `apiVersion` in which the fields are named."),
            ("fieldsType", STRING, "The format of the fields, which is `FieldsV1`."),
            ("fieldsV1", Holds::Any, "The fields."),
            ("manager", STRING, "The client's name."),
            ("operation", STRING, "How the client wrote the fields: `Apply` or `Update`."),
            ("subresource", STRING, "The subresource that the client wrote to, if any."),
            ("time", STRING, "When the client last changed the fields."),
        ],
    },
];

/// Where a package's `ObjectMeta` is declared.
pub struct Metadata {
    /// What goes before the `#` of a reference. It is empty if the type is the package's own.
    schema: String,
    has_patch: bool,
}

impl Metadata {
    /// Takes the type of the `kubernetes` package, if that is given and has it.
    pub fn new(host: Option<&spec::Package>) -> Self {
        let declares =
            |host: &spec::Package, name: &str| host.types.get(&token(MODULE, name)).is_some();
        let Some(host) = host.filter(|host| declares(host, OBJECT_META)) else {
            let schema = String::new();
            return Self {
                schema,
                has_patch: true,
            };
        };
        // A schema with no version matches a reference to any.
        let version = host
            .version
            .as_deref()
            .and_then(|text| spec::parse_version(text).ok());
        let version = version.unwrap_or(semver::Version::new(0, 0, 0));
        Self {
            schema: format!("/{HOST}/v{version}/schema.json"),
            has_patch: declares(host, &Form::Patch.name(OBJECT_META)),
        }
    }

    pub fn reference(&self, form: Form) -> Property {
        let form = if self.has_patch { form } else { Form::Whole };
        reference(&self.schema, MODULE, &form.name(OBJECT_META))
    }

    /// The types that the package must declare itself, by token.
    pub fn own_types(&self) -> Vec<(String, NamedType)> {
        let types = TYPES.iter().filter(|_| self.schema.is_empty());
        let declared = types.flat_map(|ty| Form::ALL.map(|form| declare(ty, form)));
        declared.collect()
    }
}

/// The names of all the types that [`MODULE`] may have to hold.
pub fn names() -> impl Iterator<Item = String> {
    (TYPES.iter()).flat_map(|ty| Form::ALL.map(|form| form.name(ty.name)))
}

fn declare(ty: &Type, form: Form) -> (String, NamedType) {
    let properties = ty.properties.iter().map(|(name, holds, description)| {
        let mut property = match holds {
            Holds::Scalar(kind) => scalar(kind),
            Holds::Strings => list(scalar("string")),
            Holds::StringMap => map(scalar("string")),
            Holds::List(item) => list(reference("", MODULE, &form.name(item))),
            Holds::Any => any(),
        };
        property.description = Some((*description).to_owned());
        ((*name).to_owned(), property)
    });
    let required = ty.required.iter().filter(|_| form == Form::Whole);
    let declared = NamedType {
        description: Some(ty.description.to_owned()),
        kind: Some("object".to_owned()),
        properties: properties.collect(),
        required: required.map(|name| (*name).to_owned()).collect(),
        ..NamedType::default()
    };
    (token(MODULE, &form.name(ty.name)), declared)
}
