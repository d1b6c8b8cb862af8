//! Fetches schemas for the project that a provgen.toml describes.

use super::fetching::{Order, Task};
use super::{Fetched, Generator};
use crate::diagnostic::Error;

impl Generator {
    /// Downloads a provider's schema, to add the provider to the project. It needs `pulumi` on
    /// `PATH`, or for a Terraform provider, `tofu` or `terraform`.
    ///
    /// No file changes until you call [`Fetched::save`]. The project is that of the `provgen.toml`
    /// which the settings were read from, or else the one in the current folder.
    ///
    /// `source` is `terraform:ADDRESS`, or anything that `pulumi package get-schema` takes.
    /// `parameters` are the arguments of a parameterized Pulumi plugin, and are otherwise empty.
    /// The schemas of packages that the provider refers to are downloaded too.
    ///
    /// `crds:PATH` adds the Kubernetes CRDs in a file or a folder, as the package that
    /// [`name`](Self::name) sets. `crds:cluster` gets them from `kubectl`, and passes it
    /// `parameters`.
    ///
    /// [`package_version`](Self::package_version) chooses the version. What you set with
    /// [`languages`](Self::languages), [`only`](Self::only),
    /// [`provider_binary`](Self::provider_binary) and [`bridge_version`](Self::bridge_version) is
    /// recorded for the package. If the project already has the package, it keeps its version
    /// unless you choose one, and gains the new languages and patterns.
    ///
    /// A new Terraform provider gets a release of the bridge recorded even if you choose none. One
    /// from a mirror or a private registry is also copied into the bridge's cache, in Pulumi's home
    /// folder, since the bridge could not download it.
    ///
    /// ```no_run
    /// provgen::Generator::new().add("terraform:hashicorp/random", &[])?.save()?;
    /// # Ok::<(), provgen::Error>(())
    /// ```
    pub fn add(&self, source: &str, parameters: &[String]) -> Result<Fetched, Error> {
        let task = Task::Add {
            source: source.to_owned(),
            parameters: parameters.to_vec(),
        };
        Order::new(self, task).carry_out()
    }

    /// Downloads the latest schema of each package that [`add`](Self::add) has recorded in the
    /// project.
    ///
    /// No file changes until you call [`Fetched::save`], and [`Fetched::diff`] says what the new
    /// schemas would break. To update only some packages, name them with
    /// [`package`](Self::package). For one package, [`package_version`](Self::package_version)
    /// chooses a version other than the latest.
    pub fn update(&self) -> Result<Fetched, Error> {
        Order::new(self, Task::Update).carry_out()
    }

    /// Sets the URL from which `pulumi` downloads the provider's plugin for [`add`](Self::add).
    pub fn server(mut self, url: impl Into<String>) -> Self {
        self.settings.overrides.server = Some(url.into());
        self
    }
}
