//! Who writes an SDK's examples.

use std::collections::BTreeSet;

use super::Model;
use crate::backend::Library;
use crate::docs::examples::Syntax;
use crate::ir::{Item, PackageId};

/// Writes the examples of one SDK. They may name its types and those of the `linked` packages.
pub trait Examples: Sync {
    /// The Rust for an example of a description, unless it is left out.
    fn convert(
        &self,
        model: &Model,
        linked: &[PackageId],
        syntax: Syntax,
        code: &str,
    ) -> Option<String>;

    /// An example that gives a resource or a function only its required properties.
    fn minimal(&self, model: &Model, linked: &[PackageId], item: Item) -> Option<String>;

    /// How many examples [`convert`](Self::convert) has left out.
    fn left_out(&self) -> usize;

    /// What the examples that have been written so far need.
    fn needs(&self) -> ExampleNeeds;
}

/// What an SDK's examples use, and the SDK itself may not.
#[derive(Clone, Default)]
pub struct ExampleNeeds {
    /// The resources and functions of other packages.
    pub members: BTreeSet<Item>,
    pub libraries: BTreeSet<Library>,
}
