//! Turns fields into properties, and declares the object types that they need.

use super::declared::Declared;
use super::field::{Body, Field, FieldType, Traits};
use super::report::Report;
use super::{inflect, names};
use crate::spec::{self, Property};

const WRITE_ONLY_NOTE: &str = "This is write-only: the provider never reports its value back.";

/// Which way a value travels, which decides what is required.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Input,
    Output,
}

impl Direction {
    fn requires(self, field: &Traits) -> bool {
        match self {
            Self::Input => !field.optional && !field.computed,
            Self::Output => !field.optional || field.computed,
        }
    }
}

/// Collects the object types that fields declare, and the faults that are found on the way.
pub struct Types<'a, 'r> {
    pub declared: Declared<'a>,
    pub report: &'r mut Report<'a>,
}

/// What the types of a field are named after, and how they are read.
#[derive(Clone, Copy)]
pub struct Owner<'a> {
    pub module: &'a str,
    pub name: &'a str,
    pub direction: Direction,
}

impl<'a> Types<'a, '_> {
    /// A property for each of `body`'s fields, with types named after their owner and the field.
    pub fn properties(
        &mut self,
        owner: Owner,
        body: Body<'a>,
        fields: &[Field<'a>],
    ) -> Vec<Property> {
        self.warn_of_namesakes(fields);
        let property = |field: &Field<'a>| {
            let part = match field.ty {
                FieldType::List(_) => names::title_case(&inflect::singular(&field.name)),
                _ => names::title_case(&field.name),
            };
            let name = &[owner.name, &part].concat();
            self.property(Owner { name, ..owner }, body, field)
        };
        let mut properties = Vec::from_iter(fields.iter().rev().map(property));
        properties.reverse();
        properties
    }

    fn warn_of_namesakes(&mut self, fields: &[Field]) {
        let mut by_name: Vec<_> = fields
            .iter()
            .map(|field| (&field.name, field.key))
            .collect();
        by_name.sort_unstable();
        for pair in by_name.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            let ((name, lost), (_, kept)) = (pair[0], pair[1]);
            self.report.warning(format!(
                "Pulumi's bridge calls both `{lost}` and `{kept}` `{name}`, so the SDK has only the second"
            ));
        }
    }

    /// The property for one field. Its object type, if any, is named `owner.name`, with no suffix.
    pub fn property(&mut self, owner: Owner, body: Body<'a>, field: &Field<'a>) -> Property {
        let depth = self.report.path.len();
        let (to_field, to_body) = body.steps(field.key);
        self.report.path.extend(to_field);
        let ty = self.type_of(owner, &field.ty, to_body);
        self.report.path.truncate(depth);

        let traits = &field.traits;
        Property {
            description: description(traits.description, traits),
            deprecation_message: traits.deprecation.map(str::to_owned),
            secret: traits.sensitive || traits.write_only,
            original_name: (field.key != field.name).then(|| field.key.into()),
            was_set: traits.is_set,
            ..ty
        }
    }

    fn type_of(&mut self, owner: Owner, ty: &FieldType<'a>, to_body: &'a str) -> Property {
        match ty {
            FieldType::Boolean => of_kind("boolean"),
            FieldType::Number => of_kind("number"),
            FieldType::String => of_kind("string"),
            FieldType::Any => any(),
            FieldType::List(element) => Property {
                items: Some(Box::new(self.type_of(owner, element, to_body))),
                ..of_kind("array")
            },
            FieldType::Map(element) => map_of(self.type_of(owner, element, to_body)),
            FieldType::Object(body) => {
                if !matches!(body, Body::Constraint(_)) {
                    self.report.path.push(to_body);
                }
                reference(["#/types/", self.declare(owner, *body)].concat())
            }
            FieldType::Missing => {
                self.report
                    .error("the attribute has neither `type` nor `nested_type`");
                any()
            }
        }
    }

    /// Declares an object type and returns its token.
    fn declare(&mut self, owner: Owner, body: Body<'a>) -> &str {
        let fields = body.fields();
        let mut properties = self.properties(owner, body, &fields);
        // The bridge marks more as required than Terraform does: every attribute of an object type,
        // and what a data source computes.
        for (field, property) in fields.iter().zip(&mut properties) {
            property.omittable = !field.traits.required;
        }
        let object = object(fields.iter().zip(properties), owner.direction);
        let ty = spec::NamedType {
            kind: Some("object".to_owned()),
            properties: object.properties,
            required: object.required,
            ..spec::NamedType::default()
        };
        self.declared.declare(owner.module, owner.name, ty)
    }

    /// Warns that types describe unlike blocks of the same name. One warning covers a whole
    /// resource, which may have thousands of them.
    pub fn warn_of_misfits(&mut self) {
        let misfits = std::mem::take(&mut self.declared.misfits);
        if let Some(name) = misfits.iter().min_by_key(|name| name.len()) {
            let others = match misfits.len() - 1 {
                0 => String::new(),
                count => format!(" (and {count} more)"),
            };
            let message = format!(
                "the type `{name}`{others} describes an unlike block of the same name, as it does in Pulumi's bridge"
            );
            self.report.warning(message).help = Some(
                "generate from this file, not from what is printed, and each block has its own type"
                    .to_owned(),
            );
        }
    }
}

/// Gathers properties under their fields' names.
pub fn object<'f, 'a: 'f>(
    members: impl Iterator<Item = (&'f Field<'a>, Property)>,
    direction: Direction,
) -> spec::Object {
    let mut required = Vec::new();
    let named = members.map(|(field, property)| {
        if direction.requires(&field.traits) {
            required.push(field.name.clone());
        }
        (field.name.clone(), property)
    });
    spec::Object {
        properties: named.collect(),
        required,
        description: None,
    }
}

/// A field's description: `text`, and what its traits add to that.
pub fn description(text: Option<&str>, traits: &Traits) -> Option<String> {
    paragraphs([text, traits.write_only.then_some(WRITE_ONLY_NOTE)])
}

/// Joins the parts that are not blank as paragraphs. It is `None` if all are blank.
pub fn paragraphs<const N: usize>(parts: [Option<&str>; N]) -> Option<String> {
    let parts = parts.into_iter().flatten().map(str::trim);
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    (!parts.is_empty()).then(|| parts.join("\n\n"))
}

pub fn of_kind(kind: &str) -> Property {
    Property {
        kind: Some(kind.to_owned()),
        ..Property::default()
    }
}

pub fn reference(target: String) -> Property {
    Property {
        reference: Some(target),
        ..Property::default()
    }
}

pub fn any() -> Property {
    reference("pulumi.json#/Any".to_owned())
}

pub fn map_of(element: Property) -> Property {
    Property {
        additional_properties: Some(Box::new(element)),
        ..of_kind("object")
    }
}
