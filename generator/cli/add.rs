//! `provgen add`.

use std::path::PathBuf;

use provgen::{Diff, Generator, Language, Report, Sdk, Settings};

use crate::Outcome;
use crate::input::{CrdArgs, LANGUAGES, one_of};
use crate::programs::{cargo_add, pip_install, print_dependents, print_steps};
use crate::terminal::{self, Failure};
use crate::update::save;

#[derive(clap::Args)]
pub struct Args {
    /// The provider: terraform:ADDRESS, crds:PATH, crds:cluster, or anything that
    /// `pulumi package get-schema` takes, such as random
    source: String,
    /// The arguments of a parameterized plugin, or of kubectl; put -- before any that starts with -
    parameters: Vec<String>,
    /// The version to fetch [default: the one that pulumi or tofu chooses]
    #[arg(long, value_name = "V")]
    version: Option<String>,
    /// Have pulumi download the provider's plugin from this URL
    #[arg(long, value_name = "URL")]
    server: Option<String>,
    /// The languages to generate, separated by commas [default: python in a Python project of
    /// Pulumi, or else rust]
    #[arg(long, value_delimiter = ',', value_parser = one_of(LANGUAGES))]
    lang: Vec<Language>,
    /// Keep only the members that match, and the types that they need. PATTERN is a module, a
    /// member, a token, a Terraform name or a glob; repeatable
    #[arg(long, value_name = "PATTERN")]
    only: Vec<String>,
    /// Deploy with this local binary of the Terraform provider, or with the one in this folder
    #[arg(long, value_name = "PATH")]
    provider_binary: Option<String>,
    /// The version of Pulumi's terraform-provider plugin, which runs Terraform providers
    #[arg(long, value_name = "V")]
    bridge_version: Option<String>,
    /// Save the Terraform provider's Markdown pages from DIR, which is its repository or their
    /// folder [default: fetch them with git, for a provider of a public registry]
    #[arg(long, value_name = "DIR")]
    docs: Option<PathBuf>,
    #[command(flatten)]
    crds: CrdArgs,
}

impl Args {
    pub fn run(self, settings: Settings) -> Result<Outcome, Failure> {
        let mut generator = self.crds.apply(Generator::with_settings(settings));
        if !self.lang.is_empty() {
            generator = generator.languages(self.lang);
        }
        generator = self
            .version
            .into_iter()
            .fold(generator, Generator::package_version);
        generator = self.server.into_iter().fold(generator, Generator::server);
        generator = self.only.into_iter().fold(generator, Generator::only);
        generator = self
            .provider_binary
            .into_iter()
            .fold(generator, Generator::provider_binary);
        generator = self
            .bridge_version
            .into_iter()
            .fold(generator, Generator::bridge_version);
        generator = self.docs.into_iter().fold(generator, Generator::docs);

        let fetched =
            terminal::with_progress(generator.clone()).add(&self.source, &self.parameters)?;
        // "No changes" would be true of the schema alone, while flags may well change the SDKs.
        let changes = fetched
            .diff
            .as_ref()
            .filter(|diff| !diff.changes.is_empty());
        let changes = changes.map(Diff::to_text);
        // The first package is the one that was added, and it refers to the others.
        let names = Vec::from_iter(fetched.packages.iter().map(|package| package.name.clone()));
        let report = save(fetched, changes)?;
        let dependents = generator.add_dependency(&report, &names[0]);
        print_dependents(&dependents);

        let mut steps = Vec::new();
        if !dependents.has_dependency {
            steps = cargo_add(sdks_of(&report, &names[..1]), dependents.can_be_managed);
        }
        steps.extend(pip_install(sdks_of(&report, &names)));
        print_steps(steps);
        Ok(Outcome::Success)
    }
}

fn sdks_of<'a>(report: &'a Report, names: &[String]) -> impl Iterator<Item = &'a Sdk> {
    let is_named = |sdk: &&Sdk| (sdk.package.as_ref()).is_some_and(|name| names.contains(name));
    report.sdks.iter().filter(is_named)
}
