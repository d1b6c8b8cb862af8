//! Writes named types in a spec's terms.

use std::collections::BTreeSet;

use super::HOST;
use super::metadata::Metadata;
use super::names::{PATCH, TypeNames};
use super::types::{Body, Declared, Field, Type};
use crate::spec::{Entries, EnumMember, NamedType, Property};

/// Which of its two forms a kind or an object type is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Whole,
    /// The form for changing some fields of an object that exists. It demands nothing.
    Patch,
}

impl Form {
    pub const ALL: [Self; 2] = [Self::Whole, Self::Patch];

    pub fn name(self, whole: &str) -> String {
        match self {
            Self::Whole => whole.to_owned(),
            Self::Patch => whole.to_owned() + PATCH,
        }
    }
}

pub struct Declarer<'a> {
    pub types: &'a [Declared],
    pub names: &'a [TypeNames],
    pub metadata: &'a Metadata,
}

impl Declarer<'_> {
    /// Every type by its token, and the tokens of those that are open.
    pub fn types(&self) -> (Entries<NamedType>, BTreeSet<String>) {
        let (mut all, mut open) = (self.metadata.own_types(), BTreeSet::new());
        for (index, ty) in self.types.iter().enumerate() {
            let token = |form| token(&ty.api_version, self.name(index, form));
            let named = |kind: &str| NamedType {
                description: ty.description.clone(),
                kind: Some(kind.to_owned()),
                ..NamedType::default()
            };
            match &ty.body {
                Body::Enum(values) => {
                    let members = values.iter().map(|value| member(value)).collect();
                    all.push((
                        token(Form::Whole),
                        NamedType {
                            members,
                            ..named("string")
                        },
                    ));
                }
                Body::Object { fields, is_open } => {
                    open.extend(Form::ALL.map(token).into_iter().filter(|_| *is_open));
                    all.extend(Form::ALL.map(|form| {
                        let object = NamedType {
                            properties: self.properties(fields, form),
                            required: required(fields, form),
                            ..named("object")
                        };
                        (token(form), object)
                    }));
                }
            }
        }
        (all.into(), open)
    }

    pub fn properties<'f>(
        &self,
        fields: impl IntoIterator<Item = &'f Field>,
        form: Form,
    ) -> Entries<Property> {
        let property = |field: &Field| {
            let mut property = self.property(&field.ty, form);
            property.description = field.description.clone();
            (field.name.clone(), property)
        };
        fields.into_iter().map(property).collect()
    }

    fn property(&self, ty: &Type, form: Form) -> Property {
        match ty {
            Type::Any => any(),
            Type::Scalars(kinds) => match kinds[..] {
                [kind] => scalar(kind),
                _ => union(kinds.iter().map(|kind| scalar(kind)).collect()),
            },
            Type::Constant(text) => Property {
                constant: Some(Box::new(text.as_str().into())),
                ..scalar("string")
            },
            Type::List(item) => list(self.property(item, form)),
            Type::Map(entry) => map(self.property(entry, form)),
            Type::Metadata => self.metadata.reference(form),
            Type::Declared(index) => {
                let declared = &self.types[*index];
                let named = reference("", &declared.api_version, self.name(*index, form));
                match declared.body {
                    Body::Enum(_) => union(vec![scalar("string"), named]),
                    Body::Object { .. } => named,
                }
            }
        }
    }

    fn name(&self, index: usize, form: Form) -> &str {
        match form {
            Form::Whole => &self.names[index].own,
            Form::Patch => &self.names[index].patch,
        }
    }
}

pub fn required(fields: &[Field], form: Form) -> Vec<String> {
    let demanded = (fields.iter()).filter(|field| field.is_required && form == Form::Whole);
    demanded.map(|field| field.name.clone()).collect()
}

fn member(value: &str) -> EnumMember {
    EnumMember {
        value: value.into(),
        ..EnumMember::default()
    }
}

pub fn token(api_version: &str, name: &str) -> String {
    format!("{HOST}:{api_version}:{name}")
}

/// A reference to a type of the package at `schema`, which is empty for this one.
pub fn reference(schema: &str, api_version: &str, name: &str) -> Property {
    Property {
        reference: Some(format!("{schema}#/types/{}", token(api_version, name))),
        ..Property::default()
    }
}

pub fn any() -> Property {
    Property {
        reference: Some("pulumi.json#/Any".to_owned()),
        ..Property::default()
    }
}

pub fn scalar(kind: &str) -> Property {
    Property {
        kind: Some(kind.to_owned()),
        ..Property::default()
    }
}

pub fn list(item: Property) -> Property {
    Property {
        items: Some(item.into()),
        ..scalar("array")
    }
}

pub fn map(entry: Property) -> Property {
    Property {
        additional_properties: Some(entry.into()),
        ..scalar("object")
    }
}

fn union(members: Vec<Property>) -> Property {
    Property {
        one_of: Some(members),
        ..Property::default()
    }
}
