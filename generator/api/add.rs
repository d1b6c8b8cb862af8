//! Fetches schemas for the project that a provgen.toml describes.

use super::fetching::Fetching;
use super::{Fetched, Generator, usage};
use crate::diagnostic::Error;
use crate::fetch::split_version;

impl Generator {
    /// Fetches the schema of a package, and of those that it refers to, for the settings' project.
    ///
    /// `source` is `terraform:ADDRESS`, or with its `parameters`, whatever `pulumi package
    /// get-schema` takes. [`package_version`](Self::package_version) chooses the version. The
    /// languages, patterns, provider binary and bridge version that are set become the package's.
    ///
    /// ```no_run
    /// provgen::Generator::new().add("terraform:hashicorp/random", &[])?.save()?;
    /// # Ok::<(), provgen::Error>(())
    /// ```
    pub fn add(&self, source: &str, parameters: &[String]) -> Result<Fetched, Error> {
        let mut run = Fetching::start(self)?;
        let flags = &self.settings.overrides;
        let (source, suffix) = split_version(source);
        if suffix.is_some() && flags.version.is_some() {
            return Err(usage("the version is given twice, after `@` and by `--version`").into());
        }
        run.add(source, parameters, flags.version.as_deref().or(suffix))?;
        run.finish()
    }

    /// Fetches the latest schemas of the packages that were added, or of those that
    /// [`package`](Self::package) names. [`package_version`](Self::package_version) chooses another.
    pub fn update(&self) -> Result<Fetched, Error> {
        let mut run = Fetching::start(self)?;
        let (wanted, version) = (run.to_update()?, self.settings.overrides.version.as_deref());
        if version.is_some() && wanted.len() > 1 {
            return Err(usage("`--version` is for one package; name it").into());
        }
        for (name, origin) in wanted {
            run.update(&name, origin, version)?;
        }
        run.finish()
    }

    /// Sets the URL that [`add`](Self::add) has Pulumi download the plugin from.
    pub fn server(mut self, url: impl Into<String>) -> Self {
        self.settings.overrides.server = Some(url.into());
        self
    }
}
