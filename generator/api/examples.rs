//! Says which of a schema's examples the SDKs leave out, and why.

use std::collections::HashMap;

use super::{Generator, on_workers};
use crate::backend::{self, Omission};
use crate::diagnostic::{Diagnostic, Error};
use crate::docs::examples::{Syntax, examples};
use crate::ir::{Ir, Package, PackageId, Table};
use crate::language::Language;

/// An example in a schema's description, and whether the SDKs' docs could show it.
///
/// provgen converts examples in Pulumi YAML to Rust, and those in Terraform's HCL to Rust and
/// Python. [`Generator::examples`] lists them.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Example {
    /// The token of the resource or function whose description has the example.
    pub token: String,
    /// The example's position among the examples of that description, counted from 1.
    pub number: usize,
    /// The errors that kept the example from converting. Their lines count from the example's first
    /// line.
    pub faults: Vec<Diagnostic>,
    /// What the example uses and the SDK lacks, such as another package, if that is why it is left
    /// out.
    pub needs: Option<String>,
}

impl Example {
    fn of(outcome: backend::Example) -> Self {
        let (faults, needs) = match outcome.code {
            Ok(_) => (Vec::new(), None),
            Err(Omission::Faults(faults)) => (faults, None),
            Err(Omission::Needs(what)) => (Vec::new(), Some(what)),
        };
        Self {
            token: outcome.token,
            number: outcome.number,
            faults,
            needs,
        }
    }

    /// Returns whether the docs show the example in each language that it is converted to.
    pub fn is_shown(&self) -> bool {
        self.faults.is_empty() && self.needs.is_none()
    }
}

/// One outcome for each example, with the cause of the first language that leaves it out.
fn merged(outcomes: impl Iterator<Item = backend::Example>) -> Vec<Example> {
    let (mut examples, mut places) = (Vec::<Example>::new(), HashMap::new());
    for example in outcomes.map(Example::of) {
        let key = (example.token.clone(), example.number);
        match places.get(&key).map(|at: &usize| &mut examples[*at]) {
            Some(known) if known.is_shown() => *known = example,
            Some(_) => {}
            None => {
                places.insert(key, examples.len());
                examples.push(example);
            }
        }
    }
    examples
}

impl Generator {
    /// Converts the examples of the resources and functions that the SDKs would have, and returns
    /// the outcome of each. It writes nothing.
    pub fn examples(&self) -> Result<Vec<Example>, Error> {
        on_workers(|| {
            let loaded = self.load(&self.sources()?)?;
            let selection = self.select(&loaded)?;
            let mut examples = Vec::new();
            let packages = self.chosen_packages(&loaded)?;
            let in_examples = named_in_examples(&loaded.ir);
            for &package in &packages {
                let mut job = self.job(&loaded, &selection, package);
                let named = in_examples[package].iter();
                (job.siblings).extend(named.filter(|other| packages.contains(other)));
                // Every back end is asked, since `lang` chooses only what is generated.
                let back_ends = Language::ALL.iter().map(|language| backend::of(*language));
                examples.extend(merged(
                    back_ends.flat_map(|back_end| back_end.examples(&job)),
                ));
            }
            Ok(examples)
        })
    }
}

/// For each package, the others that its examples may use. It goes by the text alone, since even an
/// SDK that is up to date needs the answer.
pub(super) fn named_in_examples(ir: &Ir) -> Table<Package, Vec<PackageId>> {
    let named_by = |id: PackageId| {
        if ir.packages.len() == 1 {
            return Vec::new();
        }
        let descriptions = (ir.members(id)).filter_map(|item| ir.decl(item).description.as_deref());
        let all = descriptions.flat_map(examples);
        let in_yaml = all.filter(|example| example.syntax == Syntax::PulumiYaml);
        let examples = Vec::from_iter(in_yaml.map(|example| example.code));
        let is_named = |other: &PackageId| {
            let name = &ir[*other].name;
            let spellings = [format!("{name}:"), format!("providers:{name}")];
            let names_it = |code: &&str| spellings.iter().any(|text| code.contains(text));
            *other != id && examples.iter().any(names_it)
        };
        ir.packages.ids().filter(is_named).collect()
    };
    ir.packages.ids().map(named_by).collect()
}
