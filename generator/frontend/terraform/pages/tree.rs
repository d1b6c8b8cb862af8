//! A member's blocks, as a table in which each knows its parent and its type in the spec.

use std::iter::successors;

use super::super::field::{Body, Field, FieldType};
use super::HashMap;
use crate::spec::{Entries, NamedType, Property};

pub type NodeId = usize;
/// A field: its node, and its position there.
pub type FieldId = (NodeId, usize);

/// The member's own block.
pub const ROOT: NodeId = 0;

pub struct Tree<'a> {
    /// A node comes after its parent.
    pub nodes: Vec<Node<'a>>,
    /// The nested nodes, by the [`stem`] of their keys.
    pub by_stem: HashMap<String, Vec<NodeId>>,
}

pub struct Node<'a> {
    pub key: &'a str,
    pub parent: Option<NodeId>,
    /// The token of the node's type. The root has none.
    pub token: &'a str,
    /// The position of that type among the spec's.
    pub type_position: Option<usize>,
    /// Sorted by key.
    pub slots: Vec<Slot<'a>>,
}

pub struct Slot<'a> {
    pub field: Field<'a>,
    /// The position of the field's property among those of its node.
    pub property_position: Option<usize>,
    /// The node of the field's object type, if it has one.
    pub child: Option<NodeId>,
}

impl<'a> Tree<'a> {
    /// The tree of a member with these `fields`, which became `properties`.
    pub fn new(
        fields: Vec<Field<'a>>,
        properties: &'a Entries<Property>,
        types: &'a Entries<NamedType>,
    ) -> Self {
        let mut tree = Self {
            nodes: Vec::new(),
            by_stem: HashMap::default(),
        };
        let root = Node {
            key: "",
            parent: None,
            token: "",
            type_position: None,
            slots: Vec::new(),
        };
        tree.add(root, fields, Some(properties), types);
        tree
    }

    fn add(
        &mut self,
        node: Node<'a>,
        mut fields: Vec<Field<'a>>,
        properties: Option<&'a Entries<Property>>,
        types: &'a Entries<NamedType>,
    ) -> NodeId {
        let id = self.nodes.len();
        self.nodes.push(node);
        fields.sort_by_key(|field| field.key);
        self.nodes[id].slots.reserve_exact(fields.len());
        for field in fields {
            let property_position = properties.and_then(|all| all.position(&field.name));
            let child = body_of(&field.ty).map(|body| {
                let property = properties
                    .zip(property_position)
                    .map(|(all, at)| all.at(at));
                let token = property.and_then(token_of).unwrap_or_default();
                let type_position = types.position(token);
                let node = Node {
                    key: field.key,
                    parent: Some(id),
                    token,
                    type_position,
                    slots: Vec::new(),
                };
                let namesakes = self.by_stem.entry(stem(field.key)).or_default();
                namesakes.push(self.nodes.len());
                self.add(
                    node,
                    body.fields(),
                    type_position.map(|at| &types.at(at).properties),
                    types,
                )
            });
            self.nodes[id].slots.push(Slot {
                field,
                property_position,
                child,
            });
        }
        id
    }

    /// The node's parent, that one's parent, and so on up to the root.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.nodes[id].parent, |id| self.nodes[*id].parent)
    }

    /// The node and the position in it of the field at the end of `keys`, which start in `from`.
    pub fn follow<'k>(
        &self,
        from: NodeId,
        keys: impl IntoIterator<Item = &'k str>,
    ) -> Option<FieldId> {
        let (mut next, mut found) = (Some(from), None);
        for key in keys {
            let id = next?;
            let position = self.nodes[id].position(key)?;
            (next, found) = (self.nodes[id].slots[position].child, Some((id, position)));
        }
        found
    }

    /// Every field of every node.
    pub fn fields(&self) -> impl Iterator<Item = FieldId> {
        let of_node =
            |(id, node): (NodeId, &Node)| (0..node.slots.len()).map(move |position| (id, position));
        self.nodes.iter().enumerate().flat_map(of_node)
    }

    /// The field that holds a nested node.
    pub fn holder(&self, id: NodeId) -> Option<FieldId> {
        self.follow(self.nodes[id].parent?, [self.nodes[id].key])
    }

    pub fn slot(&self, (id, position): FieldId) -> &Slot<'a> {
        &self.nodes[id].slots[position]
    }
}

impl Node<'_> {
    pub fn position(&self, key: &str) -> Option<usize> {
        let found = self.slots.binary_search_by_key(&key, |slot| slot.field.key);
        found.ok()
    }
}

/// A name without what pages vary in it: case, the marks between words, and a plural's ending.
pub fn stem(name: &str) -> String {
    let mut stem = name.to_lowercase();
    stem.retain(char::is_alphanumeric);
    if let Some(singular) = stem.strip_suffix("ies") {
        return format!("{singular}y");
    }
    stem.truncate(stem.trim_end_matches(['s', 'e']).len());
    stem
}

fn body_of<'a>(ty: &FieldType<'a>) -> Option<Body<'a>> {
    match ty {
        FieldType::List(element) | FieldType::Map(element) => body_of(element),
        FieldType::Object(body) => Some(*body),
        _ => None,
    }
}

fn token_of(property: &Property) -> Option<&str> {
    match property
        .items
        .as_ref()
        .or(property.additional_properties.as_ref())
    {
        Some(element) => token_of(element),
        None => property.reference.as_ref()?.strip_prefix("#/types/"),
    }
}
