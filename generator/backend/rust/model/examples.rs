//! Where examples stand in a description, and who writes them.

use std::ops::Range;

use super::Model;
use crate::ir::{Item, PackageId};

/// Writes the examples of one SDK. They may name its types and those of the `linked` packages.
pub trait Examples: Sync {
    /// The Rust for an example in Pulumi YAML, unless it is left out.
    fn convert(&self, model: &Model, linked: &[PackageId], yaml: &str) -> Option<String>;

    /// One that gives a resource or a function its required properties.
    fn minimal(&self, model: &Model, linked: &[PackageId], item: Item) -> Option<String>;

    /// How many [`convert`](Self::convert) has left out.
    fn left_out(&self) -> usize;
}

/// Each block of YAML that is a program: its place with its fences, and its text.
pub fn yaml_blocks(description: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut done = 0;
    description
        .match_indices("```yaml")
        .filter_map(move |(start, fence)| {
            if start < done || !(start == 0 || description[..start].ends_with('\n')) {
                return None;
            }
            let (rest_of_line, rest) = description[start + fence.len()..].split_once('\n')?;
            let length = rest
                .find("\n```")
                .filter(|_| rest_of_line.trim().is_empty() && !rest.starts_with("```"))?;
            let (yaml, closing) = rest.split_at(length + 1);
            let closing = closing.lines().next().unwrap_or_default();
            done = description.len() - rest.len() + yaml.len() + closing.len();
            let is_program = yaml
                .lines()
                .any(|line| line.starts_with("resources:") || line.starts_with("variables:"));
            (is_program && closing.trim_end() == "```").then_some((start..done, yaml))
        })
}
