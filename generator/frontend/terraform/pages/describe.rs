//! Works out a member's descriptions from its page, and puts them into the spec.

use super::super::field::Traits;
use super::super::{members, types};
use super::better::better;
use super::outline::{Outline, Side};
use super::overview::overview;
use super::place::Placed;
use super::prose::Prose;
use super::tree::{FieldId, ROOT, Slot, Tree};
use super::{HashSet, Kind, Member, Package};
use crate::docs::says_the_same;
use crate::spec::{self, Entries, Property};

/// One member's descriptions.
#[derive(Default)]
pub struct Texts {
    overview: Option<String>,
    own: Vec<Own>,
    nested: Vec<Nested>,
}

/// A property of the member itself.
struct Own {
    name: String,
    text: Option<String>,
    /// What replaces `text` where the property is an output, if the page says something else there.
    as_output: Option<Option<String>>,
}

/// A property of an object type, as one of the blocks that have this type describes it.
struct Nested {
    /// The position of the type in the spec, and that of the property in the type.
    positions: (usize, usize),
    text: Option<String>,
}

impl Texts {
    /// With an empty `page`, the texts are the schema's.
    pub fn new(package: &Package, member: &Member, page: &str) -> Self {
        let tree = Tree::new(member.fields(package), member.properties, package.types);
        let outline = Outline::new(page);
        let placed = Placed::new(&outline, &tree);
        let prose = Prose::new(package, member, &tree);
        let text = |field: FieldId, side| {
            let traits: &Traits = &tree.slot(field).field.traits;
            let can_replace = member.kind == Kind::Resource;
            let text = better(traits.description, placed.text(field, side), can_replace);
            let text = match text.is_empty() && field.0 == ROOT {
                true => implied(tree.slot(field)).into(),
                false => prose.rewrite(&text, Some(field)),
            };
            types::description(Some(&text), traits)
        };
        let mut texts = Self {
            overview: Some(overview(&outline, member, &placed.notes, &prose)),
            ..Self::default()
        };
        for field in tree.fields() {
            let slot = tree.slot(field);
            if field.0 == ROOT {
                // A resource's output is what was put in, which an argument's entry tells best.
                let is_same = member.kind != Kind::DataSource
                    || placed.text(field, Side::Arguments) == placed.text(field, Side::Attributes);
                texts.own.push(Own {
                    name: slot.field.name.clone(),
                    text: text(field, Side::Arguments),
                    as_output: (!is_same).then(|| text(field, Side::Attributes)),
                });
            } else if let Some(positions) =
                (tree.nodes[field.0].type_position).zip(slot.property_position)
            {
                let text = text(field, placed.side_of(&tree, field.0));
                texts.nested.push(Nested { positions, text });
            }
        }
        texts.overview = match member.kind {
            Kind::Provider => {
                members::provider_description(package.name, texts.overview.as_deref())
            }
            _ => members::description(texts.overview.as_deref(), member.block),
        };
        texts
    }

    fn fill<'p>(&self, side: Side, lists: impl IntoIterator<Item = &'p mut Entries<Property>>) {
        for properties in lists {
            for own in &self.own {
                if let Some(property) = properties.get_mut(&own.name) {
                    let as_output = own.as_output.as_ref().filter(|_| side == Side::Attributes);
                    property
                        .description
                        .clone_from(as_output.unwrap_or(&own.text));
                }
            }
        }
    }

    fn fill_resource(&mut self, resource: &mut spec::Resource) {
        let state = resource
            .state_inputs
            .as_mut()
            .map(|state| &mut state.properties);
        let lists = [&mut resource.input_properties, &mut resource.properties];
        self.fill(Side::Arguments, lists.into_iter().chain(state));
        resource.description = self.overview.take();
    }
}

/// The text of a field that Terraform's plugin SDK adds to members, and that pages take for granted.
fn implied(slot: &Slot) -> &'static str {
    match slot.field.key {
        "id" if slot.field.traits.computed => "The ID that the provider assigns.",
        "timeouts" if slot.child.is_some() => "How long each operation may take.",
        _ => "",
    }
}

/// Puts each member's texts into the spec. The members are given by their kinds and tokens.
pub fn fill(spec: &mut spec::Package, all: Vec<(Kind, String, Texts)>) {
    let mut nested = Vec::new();
    for (kind, token, mut texts) in all {
        match kind {
            Kind::Resource => (spec.resources.get_mut(&token).into_iter())
                .for_each(|resource| texts.fill_resource(resource)),
            Kind::Provider => spec
                .provider
                .iter_mut()
                .for_each(|provider| texts.fill_resource(provider)),
            Kind::Config => texts.fill(Side::Arguments, [&mut spec.config.variables]),
            Kind::DataSource => {
                if let Some(function) = spec.functions.get_mut(&token) {
                    texts.fill(
                        Side::Arguments,
                        function
                            .inputs
                            .iter_mut()
                            .map(|inputs| &mut inputs.properties),
                    );
                    texts.fill(
                        Side::Attributes,
                        function
                            .outputs
                            .iter_mut()
                            .flat_map(|outputs| &mut outputs.properties),
                    );
                    function.description = texts.overview.take();
                }
            }
        }
        nested.append(&mut texts.nested);
    }
    fill_types(&mut spec.types, nested);
}

/// The bridge gives some blocks one type. Its property gets a text only if all of them agree on it.
fn fill_types(types: &mut Entries<spec::NamedType>, nested: Vec<Nested>) {
    let mut seen = HashSet::with_capacity_and_hasher(nested.len(), Default::default());
    for Nested { positions, text } in nested {
        let (ty, property) = positions;
        let agreed = &mut types.at_mut(ty).properties.at_mut(property).description;
        if seen.insert(positions) {
            *agreed = text;
        } else {
            agreed.take_if(|first| !text.is_some_and(|text| says_the_same(first, &text)));
        }
    }
}
