//! Makes resources, functions, the provider and config out of their blocks.

use super::document::Block;
use super::field::{self, Body, Field, FieldType, Traits};
use super::names;
use super::report::Report;
use super::types::{self, Direction, Owner, Types};
use crate::spec::{self, Property};

/// The names from which the bridge makes a new name for a field whose own is reserved.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    pub provider: &'a str,
    /// The word that starts each resource's Terraform name.
    pub prefix: &'a str,
}

/// A block's fields, each with its property.
struct Members<'a>(Vec<(Field<'a>, Property)>);

impl<'a> Members<'a> {
    fn new(
        types: &mut Types<'a, '_>,
        name: &str,
        direction: Direction,
        block: &'a Block,
        fields: Vec<Field<'a>>,
    ) -> Self {
        let owner = Owner {
            module: "index",
            name,
            direction,
        };
        let properties = types.properties(owner, Body::Block(block), &fields);
        Self(fields.into_iter().zip(properties).collect())
    }

    fn object(&self, direction: Direction) -> spec::Object {
        let members = self
            .0
            .iter()
            .filter(|(field, _)| direction == Direction::Output || field.is_input());
        types::object(
            members.map(|(field, property)| (field, property.clone())),
            direction,
        )
    }
}

pub fn resource<'a>(
    types: &mut Types<'a, '_>,
    naming: Naming,
    key: &str,
    name: &str,
    block: &'a Block,
) -> spec::Resource {
    let mut fields = Body::Block(block).fields();
    for field in &mut fields {
        adapt_to_pulumi(types.report, naming, key, Body::Block(block), field);
    }
    // Every resource has an ID of Pulumi's own.
    fields.retain(|field| field.name != "id");
    // One type serves a nested object both ways, and it follows the rule for inputs.
    let members = Members::new(types, name, Direction::Input, block, fields);
    let (inputs, outputs) = (
        members.object(Direction::Input),
        members.object(Direction::Output),
    );
    let state = spec::Object {
        description: Some(format!("The state by which to look up an existing {name}.")),
        properties: outputs.properties.clone(),
        required: Vec::new(),
    };
    spec::Resource {
        description: description(block.description.as_deref(), block),
        properties: outputs.properties,
        required: outputs.required,
        input_properties: inputs.properties,
        required_inputs: inputs.required,
        state_inputs: Some(state),
        ..spec::Resource::default()
    }
}

/// Moves a field off a name that Pulumi reserves, and lets the bridge make up a resource's `name`.
fn adapt_to_pulumi(
    report: &mut Report,
    naming: Naming,
    resource: &str,
    body: Body,
    field: &mut Field,
) {
    if field.key == "name" && matches!(field.ty, FieldType::String) && field.is_input() {
        field.traits = Traits {
            optional: true,
            computed: true,
            ..field.traits
        };
    }
    let candidates = substitutes(naming, resource, field);
    if let Some(key) = candidates.iter().find(|key| !body.has(key)) {
        field.name = names::camel_case(key);
    } else if !candidates.is_empty() {
        report.error(
            format!(
                "Pulumi reserves the name `{}`, and each name that its bridge would use instead is taken: `{}`",
                field.key,
                candidates.join("`, `"),
            ),
        );
    }
}

/// The keys that the bridge tries in turn for a resource's field, if Pulumi reserves its own.
pub fn substitutes(naming: Naming, resource: &str, field: &Field) -> Vec<String> {
    match field.key {
        "id" if !matches!(field.ty, FieldType::String) || field.is_input() => {
            let kind = resource
                .strip_prefix(naming.prefix)
                .filter(|kind| !kind.is_empty());
            let kind = kind.unwrap_or(resource).trim_start_matches('_');
            let provider = naming.provider.replace('-', "_");
            vec![
                format!("{kind}_id"),
                format!("{provider}_{kind}_id"),
                "resource_id".to_owned(),
                format!("{provider}_id"),
            ]
        }
        "urn" => vec![format!("{}_urn", naming.provider)],
        "pulumi" => vec!["pulumi_info".to_owned()],
        _ => Vec::new(),
    }
}

pub fn data_source<'a>(types: &mut Types<'a, '_>, name: &str, block: &'a Block) -> spec::Function {
    let mut fields = Body::Block(block).fields();
    if !Body::Block(block).has("id") {
        let description = Some("The ID that the provider gave this result.");
        let traits = Traits {
            computed: true,
            description,
            ..Traits::default()
        };
        fields.push(Field::new("id", FieldType::String, traits));
    }
    // Here the one type of a nested object follows the rule for outputs.
    let members = Members::new(types, name, Direction::Output, block, fields);
    let (inputs, outputs) = (
        members.object(Direction::Input),
        members.object(Direction::Output),
    );
    spec::Function {
        description: description(block.description.as_deref(), block),
        inputs: (!inputs.properties.is_empty()).then_some(inputs),
        outputs: Some(result(outputs)),
        ..spec::Function::default()
    }
}

pub fn config<'a>(types: &mut Types<'a, '_>, block: &'a Block) -> spec::Config {
    let fields = Body::Block(block).fields();
    let variables = fields.iter().rev().map(|field| {
        let owner = Owner {
            module: "config",
            name: &field.name,
            direction: Direction::Output,
        };
        (field, types.property(owner, Body::Block(block), field))
    });
    let object = types::object(
        Vec::from_iter(variables).into_iter().rev(),
        Direction::Output,
    );
    spec::Config {
        variables: object.properties,
        required: object.required,
    }
}

/// The provider, and the token and function of its one method.
pub fn provider<'a>(
    types: &mut Types<'a, '_>,
    package: &str,
    block: &'a Block,
) -> (spec::Resource, (String, spec::Function)) {
    let mut fields = Body::Block(block).fields();
    fields.retain(|field| field.is_input() && field.name != "id");
    let inputs =
        Members::new(types, "Provider", Direction::Input, block, fields).object(Direction::Input);
    let method = format!("pulumi:providers:{package}/terraformConfig");
    let provider = spec::Resource {
        description: provider_description(package, block.description.as_deref()),
        properties: inputs.properties.clone(),
        required: inputs.required.clone(),
        input_properties: inputs.properties,
        required_inputs: inputs.required,
        methods: vec![("terraformConfig".to_owned(), method.clone())].into(),
        ..spec::Resource::default()
    };
    (provider, (method, terraform_config()))
}

pub fn provider_description(package: &str, text: Option<&str>) -> Option<String> {
    let summary = format!(
        "Settings for the {package} package, given to resources in place of the stack's configuration."
    );
    types::paragraphs([Some(&summary), text])
}

fn terraform_config() -> spec::Function {
    let holding = |name: &str, property| spec::Object {
        description: None,
        properties: vec![(name.to_owned(), property)].into(),
        required: vec![name.to_owned()],
    };
    let receiver = Property {
        reference: Some("#/provider".to_owned()),
        ..types::of_kind("ref")
    };
    spec::Function {
        description: Some("The provider's settings under their Terraform names, as a Terraform module takes them.".to_owned()),
        inputs: Some(holding("__self__", receiver)),
        outputs: Some(result(holding("result", types::map_of(types::any())))),
        ..spec::Function::default()
    }
}

fn result(object: spec::Object) -> spec::Outputs {
    spec::Outputs {
        kind: Some("object".to_owned()),
        properties: Some(object.properties),
        required: object.required,
        ..spec::Outputs::default()
    }
}

/// The description of a resource or a data source. The bridge does not mark those as deprecated, so
/// any deprecation is added to the text.
pub fn description(text: Option<&str>, block: &Block) -> Option<String> {
    let deprecation = field::deprecation(block.deprecated, &block.deprecation_message);
    let note = deprecation.map(|message| format!("**{message}**"));
    types::paragraphs([text, note.as_deref()])
}
