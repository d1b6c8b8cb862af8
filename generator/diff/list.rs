//! The lists of properties that a schema has, and what each comes to in the SDKs.

use super::Side;
use super::breaks::{Breaks, Stakes};
use crate::backend::python::names::{self as python, ResourceMembers};
use crate::backend::rust::Position;
use crate::backend::rust::names::{self as rust, Owner};
use crate::ir::{FunctionId, Ir, Item, ObjectId, PackageId, Property, ResourceId, Returns};

#[derive(Debug, Clone, Copy)]
pub enum List {
    Inputs(ResourceId),
    Outputs(ResourceId),
    State(ResourceId),
    Parameters(FunctionId),
    Results(FunctionId),
    Fields(ObjectId),
    Config(PackageId),
}

impl List {
    pub fn properties(self, ir: &Ir) -> &[Property] {
        match self {
            Self::Inputs(id) => &ir[id].inputs,
            Self::Outputs(id) => &ir[id].outputs,
            Self::State(id) => (ir[id].state.as_ref()).map_or(&[], |state| &state.properties),
            Self::Parameters(id) => ir[id].parameters(),
            Self::Results(id) => match &ir[id].returns {
                Returns::Record(result) => &result.properties,
                Returns::Nothing | Returns::Type(_) => &[],
            },
            Self::Fields(id) => &ir[id].properties,
            Self::Config(id) => &ir[id].config,
        }
    }

    /// What a path has between the owner and the property.
    pub fn segment(self) -> Option<&'static str> {
        match self {
            Self::Inputs(_) | Self::Parameters(_) => Some("inputs"),
            Self::Outputs(_) | Self::Results(_) => Some("outputs"),
            Self::State(_) => Some("state"),
            Self::Config(_) => Some("config"),
            Self::Fields(_) => None,
        }
    }

    /// What a message calls one of the properties.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Inputs(_) | Self::Parameters(_) => "input",
            Self::Outputs(_) | Self::Results(_) => "output",
            Self::State(_) => "state input",
            Self::Config(_) => "setting",
            Self::Fields(_) => "property",
        }
    }

    pub fn owner(self) -> Owner {
        match self {
            Self::Inputs(id) | Self::Outputs(id) | Self::State(id) => {
                Owner::Item(Item::Resource(id))
            }
            Self::Parameters(id) | Self::Results(id) => Owner::Item(Item::Function(id)),
            Self::Fields(id) => Owner::Item(Item::Object(id)),
            Self::Config(id) => Owner::Config(id),
        }
    }

    /// Whether Rust reads a property from a field or from a getter.
    pub fn read_as(self) -> Position {
        match self {
            Self::Results(_) | Self::Fields(_) => Position::STORED,
            _ => Position::Output,
        }
    }

    /// State describes what exists, so nothing in it is required or filled in.
    pub fn is_state(self) -> bool {
        matches!(self, Self::State(_))
    }

    pub fn is_config(self) -> bool {
        matches!(self, Self::Config(_))
    }

    /// Whether Python takes the properties by position too.
    pub fn is_positional_in_python(self, ir: &Ir) -> bool {
        match self {
            Self::Inputs(_) => true,
            Self::Parameters(id) => ir[id].receiver.is_none(),
            _ => false,
        }
    }

    /// The schema's names from which these properties' names follow. A setting's getter also
    /// depends on the members of a `config` module.
    pub fn namesakes(self, ir: &Ir) -> impl Iterator<Item = &String> {
        let (lists, methods) = match self.owner() {
            Owner::Item(Item::Resource(id)) => (
                [Self::Inputs(id), Self::Outputs(id), Self::State(id)].map(Some),
                ir[id].methods.as_slice(),
            ),
            _ => ([Some(self), None, None], &[][..]),
        };
        let properties = lists.into_iter().flatten().flat_map(|it| it.properties(ir));
        (properties.map(|it| &it.name)).chain(methods.iter().map(|it| &it.name))
    }

    pub fn names(self, side: &Side, stakes: Stakes) -> PropertyNames {
        let (ir, properties) = (side.ir, self.properties(side.ir));
        let rust = match self {
            Self::Outputs(id) => rust::accessors(&ir[id]).0,
            Self::Config(id) => side.rust.package(id).config.clone(),
            _ if stakes.sent.contains(Breaks::RUST) => rust::setters(properties),
            _ => rust::fields(properties),
        };
        let python = match self {
            Self::Inputs(id) => ResourceMembers::of(&ir[id]).inputs,
            Self::Outputs(id) => ResourceMembers::of(&ir[id]).outputs,
            Self::State(id) => ResourceMembers::of(&ir[id]).state,
            Self::Parameters(_) => python::parameters(properties),
            _ => python::properties(properties),
        };
        PropertyNames { rust, python }
    }
}

/// In the list's order.
pub struct PropertyNames {
    pub rust: Vec<String>,
    pub python: Vec<String>,
}
