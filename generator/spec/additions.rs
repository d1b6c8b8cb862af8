//! What provgen knows of a package that Pulumi's format has no way to say.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use serde::{Deserialize, Serialize};

/// A schema's key `provgen`. It is printed with the rest, so that a printed schema gives the same
/// SDKs as its source.
#[derive(Debug, Default, Hash, PartialEq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Additions {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host: Option<Host>,
    /// The module in which SDKs put an item, by the module in the item's token.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub modules: BTreeMap<String, String>,
    /// Whether the types are only named after the places where they are used, so that those of one
    /// shape are one type.
    #[serde(skip_serializing_if = "Not::not")]
    pub structural_types: bool,
    /// The tokens of the object types whose values may have properties that are not declared.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub open_types: BTreeSet<String>,
}

impl Additions {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Another package's plugin, which serves this package's resources as if they were its own. The
/// engine never hears of the hosted package, which has no provider.
#[derive(Debug, Default, Hash, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Host {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
}
