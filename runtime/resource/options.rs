use super::{Resource, ResourceHandle};

/// How the engine manages a resource.
///
/// A child inherits its parent's providers. The engine itself passes down `protect` and
/// `retain_on_delete`.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct ResourceOptions {
    pub(super) parent: Option<ResourceHandle>,
    pub(super) depends_on: Vec<ResourceHandle>,
    pub(super) providers: Vec<ResourceHandle>,
    pub(super) protect: Option<bool>,
    pub(super) retain_on_delete: Option<bool>,
    pub(super) delete_before_replace: Option<bool>,
    pub(super) ignore_changes: Vec<String>,
    pub(super) replace_on_changes: Vec<String>,
    pub(super) additional_secret_outputs: Vec<String>,
    pub(super) import: Option<String>,
    pub(super) version: Option<String>,
    pub(super) plugin_download_url: Option<String>,
}

impl ResourceOptions {
    /// No options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the resource a child of this one.
    pub fn parent(self, parent: &dyn Resource) -> Self {
        Self {
            parent: Some(parent.handle().clone()),
            ..self
        }
    }

    /// Waits for this resource, beside those that the inputs come from. Call it once for each.
    pub fn depends_on(mut self, resource: &dyn Resource) -> Self {
        self.depends_on.push(resource.handle().clone());
        self
    }

    /// Uses this provider for its package, here and in every child. Call it once for each package.
    pub fn provider(mut self, provider: &dyn Resource) -> Self {
        self.providers.push(provider.handle().clone());
        self
    }

    /// Makes deleting the resource an error.
    pub fn protect(self, protect: bool) -> Self {
        Self {
            protect: Some(protect),
            ..self
        }
    }

    /// Makes deleting the resource only forget it.
    pub fn retain_on_delete(self, retain: bool) -> Self {
        Self {
            retain_on_delete: Some(retain),
            ..self
        }
    }

    /// Makes a replacement delete the old resource before it creates the new one.
    pub fn delete_before_replace(self, delete_first: bool) -> Self {
        Self {
            delete_before_replace: Some(delete_first),
            ..self
        }
    }

    /// Ignores changes to these properties, named by their wire paths.
    pub fn ignore_changes(mut self, paths: impl IntoIterator<Item: Into<String>>) -> Self {
        self.ignore_changes
            .extend(paths.into_iter().map(Into::into));
        self
    }

    /// Replaces the resource when these properties change, named by their wire paths.
    pub fn replace_on_changes(mut self, paths: impl IntoIterator<Item: Into<String>>) -> Self {
        self.replace_on_changes
            .extend(paths.into_iter().map(Into::into));
        self
    }

    /// Keeps these outputs secret too, named by their wire names.
    pub fn additional_secret_outputs(
        mut self,
        names: impl IntoIterator<Item: Into<String>>,
    ) -> Self {
        self.additional_secret_outputs
            .extend(names.into_iter().map(Into::into));
        self
    }

    /// Adopts the existing resource with this id, in place of creating one.
    pub fn import(self, id: impl Into<String>) -> Self {
        Self {
            import: Some(id.into()),
            ..self
        }
    }

    /// Uses this version of the plugin in place of the SDK's.
    pub fn version(self, version: impl Into<String>) -> Self {
        Self {
            version: Some(version.into()),
            ..self
        }
    }

    /// Downloads the plugin from here in place of where the SDK says.
    pub fn plugin_download_url(self, url: impl Into<String>) -> Self {
        Self {
            plugin_download_url: Some(url.into()),
            ..self
        }
    }
}
