//! The option that gives a Terraform provider its pages.

use std::path::Path;

use super::Generator;
use crate::diagnostic::Diagnostic;
use crate::frontend::no_pages;
use crate::settings::Docs;
use crate::spec;

impl Generator {
    /// Describes a Terraform provider's SDKs from its Markdown pages, which give them their docs and
    /// their examples. `folder` is the provider's repository, or the folder of the pages.
    ///
    /// Of several providers, it applies to the one whose pages these are. [`add`](Self::add) saves
    /// them in the project, in place of those that it would fetch.
    pub fn docs(mut self, folder: impl AsRef<Path>) -> Self {
        self.settings.overrides.docs = Some(Docs::At(folder.into()));
        self
    }

    /// This generator, for a run that shows no prose.
    pub(super) fn without_pages(&self) -> Self {
        Self {
            settings: self.settings.clone().without_pages(),
            ..self.clone()
        }
    }

    /// Fails if [`docs`](Self::docs) gave pages that are of none of these packages.
    pub(super) fn check_pages_are_used<'a>(
        &self,
        specs: impl IntoIterator<Item = &'a spec::Package>,
    ) -> Result<(), Diagnostic> {
        let Some(Docs::At(pages)) = &self.settings.overrides.docs else {
            return Ok(());
        };
        let mut providers = Vec::new();
        for spec in specs.into_iter().filter(|spec| self.is_chosen(&spec.name)) {
            if spec.has_given_pages {
                return Ok(());
            }
            // Only the Terraform front end says what a provider was made from.
            let original = spec.provider.iter().flat_map(|provider| &provider.original);
            providers.extend(original.map(|_| format!("`{}`", spec.name)));
        }
        if providers.is_empty() {
            let message = "pages describe a Terraform provider, and no Terraform schema is given";
            let help = "`tofu providers schema -json` prints one";
            return Err(Diagnostic::about(pages.name(), message).with_help(help));
        }
        Err(no_pages(pages, &providers.join(" or ")))
    }
}
