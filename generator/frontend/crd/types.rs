//! The types that an OpenAPI schema describes, before they have their names.

use std::collections::HashSet;

use serde_json::Value;

use super::names::type_suffix;
use super::notes;

pub const STATUS: &str = "status";
pub const PRESERVES: &str = "x-kubernetes-preserve-unknown-fields";
const SCALARS: [&str; 4] = ["boolean", "integer", "number", "string"];

#[derive(Clone)]
pub enum Type {
    Any,
    /// One of these scalars, of which there is at least one.
    Scalars(Vec<&'static str>),
    /// A string with one possible value.
    Constant(String),
    List(Box<Self>),
    Map(Box<Self>),
    /// An object type or an enum, by its index among the [`Types`].
    Declared(usize),
    /// Kubernetes' `ObjectMeta`.
    Metadata,
}

pub struct Field {
    pub name: String,
    pub ty: Type,
    pub description: Option<String>,
    pub is_required: bool,
}

pub struct Declared {
    /// The module in the type's token.
    pub api_version: String,
    /// The name that the type gets unless another has a better claim to it.
    pub wish: String,
    /// How many properties lead from its kind to the type.
    pub depth: usize,
    pub description: Option<String>,
    pub body: Body,
}

pub enum Body {
    Object { fields: Vec<Field>, is_open: bool },
    Enum(Vec<String>),
}

/// Where a schema is within a kind.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub api_version: &'a str,
    pub name: &'a str,
    pub depth: usize,
    /// Whether the schema is in the kind's `status`, which programs only read.
    pub is_in_status: bool,
}

#[derive(Default)]
pub struct Types(pub Vec<Declared>);

impl Types {
    /// The fields of the object at `site`, without those that are `skipped`.
    pub fn fields(&mut self, site: Site, object: &Value, skipped: &[&str]) -> Vec<Field> {
        let required = HashSet::<&str>::from_iter(strings(&object["required"]));
        let properties = object["properties"].as_object().into_iter().flatten();
        let field = |(name, schema): (&String, &Value)| {
            let site = Site {
                name: &(site.name.to_owned() + &type_suffix(name)),
                depth: site.depth + 1,
                is_in_status: site.is_in_status || site.depth == 0 && name == STATUS,
                ..site
            };
            // The API server fills in a default before it validates. A null reads as absent, but
            // Pulumi sends none, so a program must give even a nullable property that is required.
            let may_be_absent =
                !schema["default"].is_null() || site.is_in_status && schema["nullable"] == true;
            Field {
                name: name.clone(),
                ty: self.of(site, schema, schema["description"].as_str()),
                description: notes::of_property(schema),
                is_required: required.contains(name.as_str()) && !may_be_absent,
            }
        };
        let kept = properties.filter(|(name, _)| !skipped.contains(&name.as_str()));
        kept.map(field).collect()
    }

    /// The type of `schema`. `about` is the nearest description, which may be that of a list or a
    /// map around it.
    fn of(&mut self, site: Site, schema: &Value, about: Option<&str>) -> Type {
        let about = schema["description"].as_str().or(about);
        let (items, entries) = (&schema["items"], &schema["additionalProperties"]);
        let has_properties = has_properties(schema);
        if schema["x-kubernetes-int-or-string"] == true {
            return Type::Scalars(vec!["integer", "string"]);
        }
        match schema["type"].as_str() {
            Some("array") => Type::List(self.of(site, items, about).into()),
            None if items.is_object() => Type::List(self.of(site, items, about).into()),
            Some("object") | None if has_properties => self.object(site, schema, about),
            Some("object") | None if entries.is_object() => {
                Type::Map(self.of(site, entries, about).into())
            }
            Some("object") if is_open(schema) => Type::Any,
            // The API server prunes every key of such an object, so its type takes none.
            Some("object") => self.object(site, schema, about),
            Some("string") if strings(&schema["enum"]).next().is_some() => {
                let mut seen = HashSet::new();
                let values = strings(&schema["enum"]).filter(|value| seen.insert(*value));
                let body = Body::Enum(values.map(str::to_owned).collect());
                self.declare(site, about.map(str::to_owned), body)
            }
            Some(_) => scalars([schema]),
            None => {
                let branches = schema["anyOf"].as_array().or(schema["oneOf"].as_array());
                scalars(branches.into_iter().flatten())
            }
        }
    }

    fn object(&mut self, site: Site, schema: &Value, about: Option<&str>) -> Type {
        let fields = match schema["x-kubernetes-embedded-resource"] == true {
            true => self.embedded_fields(site, schema),
            false => self.fields(site, schema, &[]),
        };
        let is_open = is_open(schema);
        let description = notes::of_object(schema, about);
        self.declare(site, description, Body::Object { fields, is_open })
    }

    /// The fields of a whole Kubernetes object within another, which has three that its schema need
    /// not declare.
    fn embedded_fields(&mut self, site: Site, schema: &Value) -> Vec<Field> {
        let mut fields = self.fields(site, schema, &["metadata"]);
        for name in ["apiVersion", "kind"] {
            match fields.iter_mut().find(|field| field.name == name) {
                Some(field) => field.is_required |= schema["properties"][name]["default"].is_null(),
                None => fields.push(Field {
                    name: name.to_owned(),
                    ty: Type::Scalars(vec!["string"]),
                    description: Some(format!("The object's `{name}`.")),
                    is_required: true,
                }),
            }
        }
        fields.push(Field::metadata());
        fields
    }

    fn declare(&mut self, site: Site, description: Option<String>, body: Body) -> Type {
        self.0.push(Declared {
            api_version: site.api_version.to_owned(),
            wish: site.name.to_owned(),
            depth: site.depth,
            description,
            body,
        });
        Type::Declared(self.0.len() - 1)
    }
}

impl Field {
    pub fn optional(name: &str, ty: Type, description: &str) -> Self {
        Self {
            name: name.to_owned(),
            ty,
            description: Some(description.to_owned()),
            is_required: false,
        }
    }

    pub fn metadata() -> Self {
        let description = "The object's name, namespace, labels and other metadata.";
        Self::optional("metadata", Type::Metadata, description)
    }
}

/// The union of the types of these schemas if all are scalars, and otherwise any value.
fn scalars<'a>(schemas: impl IntoIterator<Item = &'a Value>) -> Type {
    let stated = Vec::from_iter(schemas.into_iter().map(|schema| &schema["type"]));
    let is_scalar = |name: &&Value| SCALARS.iter().any(|scalar| *name == scalar);
    if stated.is_empty() || !stated.iter().all(is_scalar) {
        return Type::Any;
    }
    let is_stated = |scalar: &&str| stated.iter().any(|name| *name == scalar);
    Type::Scalars(SCALARS.into_iter().filter(is_stated).collect())
}

pub fn has_properties(schema: &Value) -> bool {
    (schema["properties"].as_object()).is_some_and(|properties| !properties.is_empty())
}

/// Whether the API server keeps the keys that an object's schema does not declare.
pub fn is_open(schema: &Value) -> bool {
    let entries = &schema["additionalProperties"];
    schema[PRESERVES] == true || *entries == true || entries.is_object()
}

/// The strings in a list.
pub fn strings(list: &Value) -> impl Iterator<Item = &str> {
    (list.as_array().into_iter().flatten()).filter_map(Value::as_str)
}
