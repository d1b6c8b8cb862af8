use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use super::{Field, IntoNode, Node, dict};
use crate::Result;
use crate::input::Record;

/// Marks a required property as given.
pub enum Set {}

/// The inside of every args type. `Markers` says which required properties are given.
pub struct Props<Markers = ()>(Record, PhantomData<Markers>);

impl<Markers> Props<Markers> {
    pub fn new(fields: &'static [Field]) -> Self {
        Self(
            Record {
                fields,
                values: BTreeMap::new(),
            },
            PhantomData,
        )
    }

    pub fn from_json(
        name: &str,
        fields: &'static [Field],
        json: serde_json::Value,
    ) -> Result<Self> {
        Ok(Self(dict::record(name, fields, json.into())?, PhantomData))
    }

    /// Sets an optional property.
    pub fn set(self, wire: &'static str, value: impl IntoNode) -> Self {
        self.give(wire, value)
    }

    /// Sets a required property; the caller's return type flips its marker.
    pub fn give<Next>(mut self, wire: &'static str, value: impl IntoNode) -> Props<Next> {
        self.0.values.insert(wire, value.into_node());
        Props(self.0, PhantomData)
    }

    pub fn debug(&self, name: &str, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.debug(name, f)
    }
}

impl<Markers> Clone for Props<Markers> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<Markers> IntoNode for Props<Markers> {
    fn into_node(self) -> Node {
        Node::Record(self.0)
    }
}
