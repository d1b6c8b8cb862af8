//! Says which of a schema's examples the SDKs leave out, and why.

use std::collections::HashMap;

use memchr::memmem::Finder;

use super::{Generator, on_workers};
use crate::backend::{self, Job, Omission};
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
                // Every back end is asked, since `lang` chooses only what is generated.
                let in_language = |&language: &Language| {
                    let ir = &loaded.ir;
                    backend::of(language).examples(&Job {
                        siblings: self.siblings(ir, &packages, &in_examples, package, language),
                        ..self.job(&loaded, &selection, package)
                    })
                };
                examples.extend(merged(Language::ALL.iter().flat_map(in_language)));
            }
            Ok(examples)
        })
    }

    /// Those of the generated `packages` that the examples of `package` name, and can use in
    /// `language`. If `package` itself is not generated in that language, the others need not be.
    pub(super) fn siblings(
        &self,
        ir: &Ir,
        packages: &[PackageId],
        in_examples: &Table<Package, Vec<PackageId>>,
        package: PackageId,
        language: Language,
    ) -> Vec<PackageId> {
        let is_in_language = |id: PackageId| {
            let settings = self.settings.package(&ir[id].name);
            settings.languages().contains(&language)
        };
        let is_beside = |other: &PackageId| {
            packages.contains(other) && (is_in_language(*other) || !is_in_language(package))
        };
        let named = in_examples[package].iter().copied();
        named.filter(is_beside).collect()
    }
}

/// For each package, the others that its examples may use. It goes by the text alone, since even an
/// SDK that is up to date needs the answer.
pub(super) fn named_in_examples(ir: &Ir) -> Table<Package, Vec<PackageId>> {
    let spellings: Table<Package, [Finder; 2]> = (ir.packages.iter())
        .map(|(_, Package { name, .. })| [format!("{name}:"), format!("providers:{name}")])
        .map(|texts| texts.map(|text| Finder::new(&text).into_owned()))
        .collect();
    let names = |text: &str, package: PackageId| {
        (spellings[package].iter()).any(|spelling| spelling.find(text.as_bytes()).is_some())
    };
    let is_named_by = |user: PackageId, package: PackageId| {
        let descriptions =
            (ir.members(user)).filter_map(|item| ir.decl(item).description.as_deref());
        // To search a description costs far less than to find its examples.
        let candidates = descriptions.filter(|description| names(description, package));
        (candidates.flat_map(examples))
            .any(|example| example.syntax == Syntax::PulumiYaml && names(example.code, package))
    };
    let named_by = |user: PackageId| {
        let others = ir.packages.ids().filter(|other| *other != user);
        others.filter(|other| is_named_by(user, *other)).collect()
    };
    ir.packages.ids().map(named_by).collect()
}
