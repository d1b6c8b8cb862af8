//! Says which of a schema's examples the Rust SDK leaves out, and why.

use super::{Generator, on_workers};
use crate::backend;
use crate::diagnostic::{Diagnostic, Error};
use crate::language::Language;

/// An example in Pulumi YAML, from the description of a resource or a function.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Example {
    /// That of the resource or the function.
    pub token: String,
    /// Its place among the examples of that description, from 1.
    pub number: usize,
    /// Its faults, with lines that count from its own first.
    pub faults: Vec<Diagnostic>,
    /// What it needs and the SDK lacks, such as another package.
    pub needs: Option<String>,
}

impl Example {
    /// Whether the SDK's docs have it.
    pub fn is_shown(&self) -> bool {
        self.faults.is_empty() && self.needs.is_none()
    }
}

impl Generator {
    /// The examples of the members that the Rust SDKs have.
    pub fn examples(&self) -> Result<Vec<Example>, Error> {
        on_workers(|| {
            let loaded = self.load(&self.sources()?)?;
            let selection = self.select(&loaded)?;
            let jobs = self
                .chosen_packages(&loaded)?
                .into_iter()
                .map(|id| self.job(&loaded, &selection, id));
            let outcomes = jobs.flat_map(|job| backend::of(Language::Rust).examples(&job));
            Ok(outcomes
                .map(
                    |backend::Example {
                         token,
                         number,
                         faults,
                         needs,
                     }| Example {
                        token,
                        number,
                        faults,
                        needs,
                    },
                )
                .collect())
        })
    }
}
