//! What becomes of the examples in a package's descriptions, in any language.

use rayon::prelude::*;

use super::Job;
use crate::diagnostic::{Diagnostic, Error};
use crate::docs::examples::{FencedExample, Syntax, examples};

/// The outcome of converting one of a schema's examples.
pub struct Example {
    pub token: String,
    /// The example's place among those of its description, from 1.
    pub number: usize,
    pub code: Result<String, Omission>,
}

/// Why an example is not shown.
pub enum Omission {
    /// The example is wrong, or uses what `--only` left out.
    Faults(Vec<Diagnostic>),
    /// The example needs something that the SDK lacks, such as a package or a crate.
    Needs(String),
}

impl From<Error> for Omission {
    fn from(error: Error) -> Self {
        Self::Faults(error.diagnostics().to_vec())
    }
}

/// Runs `convert` on each example of the SDK's members that is in one of `syntaxes`. It is also given
/// the name by which diagnostics call the example.
pub fn convert_all(
    job: &Job,
    syntaxes: &[Syntax],
    convert: impl Fn(&str, &FencedExample) -> Result<String, Omission> + Sync,
) -> Vec<Example> {
    let (ir, convert) = (job.ir, &convert);
    let members = ir.members(job.package);
    let members = members.filter(|item| ir.is_generated(*item) && job.selection.contains(*item));
    let of_member = |item| {
        let decl = ir.decl(item);
        (1..)
            .zip(examples(decl.description.as_deref().unwrap_or_default()))
            .filter(|(_, example)| syntaxes.contains(&example.syntax))
            .map(move |(number, example)| Example {
                token: decl.token.clone(),
                number,
                code: convert(&format!("{}, example {number}", decl.token), &example),
            })
    };
    Vec::from_iter(members)
        .into_par_iter()
        .flat_map_iter(of_member)
        .collect()
}
