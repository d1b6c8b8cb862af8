//! Where examples stand in a description, and who writes them.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Model;
use crate::backend::Library;
use crate::docs::fenced_blocks;
use crate::ir::{Item, PackageId};

/// Writes the examples of one SDK. They may name its types and those of the `linked` packages.
pub trait Examples: Sync {
    /// The Rust for an example in Pulumi YAML, unless it is left out.
    fn convert(&self, model: &Model, linked: &[PackageId], yaml: &str) -> Option<String>;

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

/// The Pulumi YAML programs in a description: where each stands, with its fences, and its code.
pub fn yaml_blocks(description: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let is_section = |line: &str| line.starts_with("resources:") || line.starts_with("variables:");
    fenced_blocks(description)
        .filter(|block| block.language == "yaml" && block.is_closed)
        .filter(move |block| block.code.lines().any(is_section))
        .map(|block| (block.span, block.code))
}
