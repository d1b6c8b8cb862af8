//! Properties with their Python names and documentation, as both sides of an SDK list them.

use std::borrow::Cow;

use super::Sdk;
use super::names::{self, ResourceMembers, ResourceNames, Role, result_object};
use crate::docs::{self, Dialect, DocKind, DocRef};
use crate::ir::{Function, Item, Property, Resource, ResourceKind, Returns, Scalar, TypeKind};

pub struct Field<'a> {
    pub property: &'a Property,
    pub name: String,
    /// The parameter's name, where `name` is taken by another.
    pub keyword: Option<String>,
    pub doc: Cow<'a, str>,
}

impl Field<'_> {
    pub fn parameter(&self) -> &str {
        self.keyword.as_ref().unwrap_or(&self.name)
    }

    /// Whether a class in this role, and its dict, must have it. The hint of one that args may
    /// leave out has no `None`, so that programs which read it back still type-check.
    pub fn is_required(&self, role: Role) -> bool {
        self.property.required && (role == Role::Output || !self.property.omittable)
    }
}

pub struct ResourceFields<'a> {
    pub inputs: Vec<Field<'a>>,
    /// Empty for a resource that has no `get`.
    pub state: Vec<Field<'a>>,
    pub outputs: Vec<Field<'a>>,
    pub methods: Vec<MethodFields<'a>>,
}

pub struct MethodFields<'a> {
    pub function: &'a Function,
    pub name: String,
    pub result_class: String,
    pub parameters: Vec<Field<'a>>,
    pub result: Option<ResultFields<'a>>,
    /// The method returns its result's one property in the result's place.
    pub is_lifted: bool,
}

pub struct ResultFields<'a> {
    pub doc: Cow<'a, str>,
    pub fields: Vec<Field<'a>>,
}

/// The order of a class's keywords.
pub fn required_first<'f, 'a>(
    fields: &'f [Field<'a>],
) -> impl Iterator<Item = &'f Field<'a>> + Clone {
    let those = |required| {
        fields
            .iter()
            .filter(move |f| f.property.required == required)
    };
    those(true).chain(those(false))
}

impl<'a> Sdk<'a> {
    pub fn doc(&self, description: &'a Option<String>) -> Cow<'a, str> {
        let text = description.as_deref().unwrap_or_default();
        docs::resolve(text, Dialect::Python, &|target| self.spell(target))
    }

    pub fn fields(&self, properties: &'a [Property]) -> Vec<Field<'a>> {
        self.named(properties, names::properties(properties))
    }

    pub fn parameters(&self, function: &'a Function) -> Vec<Field<'a>> {
        self.named(
            function.parameters(),
            names::parameters(function.parameters()),
        )
    }

    pub fn result(&self, function: &'a Function) -> Option<ResultFields<'a>> {
        let (description, properties) = match (&function.returns, result_object(function)) {
            (Returns::Record(record), _) => (&record.description, &record.properties),
            (_, Some(id)) => (&self.ir[id].decl.description, &self.ir[id].properties),
            _ => return None,
        };
        Some(ResultFields {
            doc: self.doc(description),
            fields: self.fields(properties),
        })
    }

    pub fn resource_fields(&self, resource: &'a Resource) -> ResourceFields<'a> {
        let members = ResourceMembers::of(resource);
        let state = resource
            .state
            .as_ref()
            .filter(|_| resource.kind == ResourceKind::Custom);
        let state = state.map_or(&[][..], |state| &state.properties);
        let with_keywords = |properties, names: Vec<String>, fixed| {
            let keywords = names::keywords(&names, fixed);
            let mut fields = self.named(properties, names);
            for (field, keyword) in fields.iter_mut().zip(keywords) {
                field.keyword = (keyword != field.name).then_some(keyword);
            }
            fields
        };
        let methods = resource.methods.iter().zip(members.methods);
        let methods = methods.map(|(method, (name, result_class))| {
            let function = &self.ir[method.function];
            let result = self.result(function);
            let is_single = result.as_ref().is_some_and(|r| r.fields.len() == 1);
            MethodFields {
                function,
                name,
                result_class,
                parameters: self.parameters(function),
                is_lifted: is_single
                    && self.settings.lifts_single_results()
                    && !function.returns_plain,
                result,
            }
        });
        ResourceFields {
            inputs: with_keywords(
                &resource.inputs,
                members.inputs,
                &names::CONSTRUCTOR_PARAMETERS[..],
            ),
            state: with_keywords(state, members.state, &names::GET_PARAMETERS),
            outputs: self.named(&resource.outputs, members.outputs),
            methods: methods.collect(),
        }
    }

    /// The scalar that a property is on the wire, if it is one.
    pub fn scalar(&self, property: &Property) -> Option<Scalar> {
        match &property.ty.kind {
            TypeKind::Scalar(scalar) => Some(*scalar),
            TypeKind::Enum(id) => Some(self.ir[*id].scalar),
            TypeKind::Unresolved(reference) => reference.fallback,
            _ => None,
        }
    }

    fn named(&self, properties: &'a [Property], names: Vec<String>) -> Vec<Field<'a>> {
        let field = |(property, name): (&'a Property, String)| Field {
            property,
            name,
            keyword: None,
            doc: self.doc(&property.description),
        };
        properties.iter().zip(names).map(field).collect()
    }

    /// The Python spelling of what a description refers to.
    fn spell(&self, target: &DocRef) -> Option<String> {
        if let Some(property) = &target.property {
            return Some(names::snake_case(property));
        }
        let item = match target.kind {
            DocKind::Provider => None,
            DocKind::Resource => self.find(&self.package.resources, Item::Resource, target),
            DocKind::Function => self.find(&self.package.functions, Item::Function, target),
            DocKind::Type => (self.find(&self.package.objects, Item::Object, target))
                .or_else(|| self.find(&self.package.enums, Item::Enum, target)),
        };
        let name = match item? {
            Item::Resource(id) => &self.names.resources[id].as_ref()?.class,
            Item::Function(id) => {
                let names = self.names.functions[id].as_ref()?;
                names.plain.as_ref().or(names.output.as_ref())?
            }
            Item::Object(id) => {
                let names = self.names.objects[id].as_ref()?;
                names.class(Role::Args).or(names.class(Role::Output))?
            }
            Item::Enum(id) => &self.names.enums[id].as_ref()?.class.name,
        };
        Some(name.to_owned())
    }

    fn find<I: Copy>(&self, ids: &[I], item: fn(I) -> Item, target: &DocRef) -> Option<Item> {
        let found = ids.binary_search_by_key(&&target.token, |id| &self.ir.decl(item(*id)).token);
        found.ok().map(|index| item(ids[index]))
    }
}

impl ResourceNames {
    pub fn doc<'a>(&self, description: Cow<'a, str>) -> Cow<'a, str> {
        match &*description {
            "" => format!("A {} resource.", self.class).into(),
            _ => description,
        }
    }

    pub fn args_doc(&self) -> String {
        format!("The arguments of a {} resource.", self.class)
    }
}
