//! The one seam between a program and what deploys it: Pulumi's engine, or the mocks.

use std::collections::{BTreeMap, BTreeSet};

use crate::sdk::Package;
use crate::tasks::BoxFuture;
use crate::{Result, Value};

pub(crate) trait Engine: Send + Sync {
    /// Registers a resource, or reads an existing one if the request has a `read_id`.
    fn register(&self, request: Registration) -> BoxFuture<'_, Result<Registered>>;

    fn register_outputs(&self, urn: String, outputs: Value) -> BoxFuture<'_, Result<()>>;

    /// Calls a function, or a method if the request `is_method`.
    fn invoke(&self, request: Invocation) -> BoxFuture<'_, Result<Reply>>;
}

/// A resource, as the program asked the engine for it.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Registration {
    /// The resource's type.
    pub token: String,
    /// Its logical name.
    pub name: String,
    /// Whether a provider manages it, as opposed to a component.
    pub custom: bool,
    /// Whether it is a component that a provider builds.
    pub remote: bool,
    /// An object of the inputs under their wire names; of the state, for a `get`.
    pub inputs: Value,
    /// The id that `get` looks up.
    pub read_id: Option<Value>,
    /// The parent's URN.
    pub parent: Option<String>,
    /// The explicit provider, as `URN::id`.
    pub provider: Option<String>,
    /// A component's providers, by package.
    pub providers: BTreeMap<String, String>,
    /// The URNs of all that it depends on.
    pub dependencies: BTreeSet<String>,
    /// The URNs that each input came from.
    pub property_dependencies: BTreeMap<String, BTreeSet<String>>,
    /// Types that it had before.
    pub aliases: Vec<String>,
    /// Outputs that the engine keeps secret.
    pub additional_secret_outputs: Vec<String>,
    /// Properties whose change replaces it.
    pub replace_on_changes: Vec<String>,
    /// Properties whose change is ignored.
    pub ignore_changes: Vec<String>,
    /// Whether deleting it is refused.
    pub protect: Option<bool>,
    /// Whether deleting it only forgets it.
    pub retain_on_delete: Option<bool>,
    /// Whether a replacement deletes the old one first.
    pub delete_before_replace: Option<bool>,
    /// The id of an existing resource to adopt.
    pub import: Option<String>,
    /// The plugin's version.
    pub version: Option<String>,
    /// Where the plugin is downloaded from.
    pub plugin_download_url: Option<String>,
    pub(crate) package: Option<&'static Package>,
}

#[derive(Debug, Clone)]
pub(crate) struct Registered {
    pub urn: String,
    /// `None` for a component; empty while a preview does not know it.
    pub id: Option<String>,
    pub outputs: Reply,
}

/// A function or method call, as the program asked the engine for it.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Invocation {
    /// The function.
    pub token: String,
    /// An object of the arguments under their wire names; a method's resource is `__self__`.
    pub args: Value,
    /// Whether it is a resource's method.
    pub is_method: bool,
    /// The explicit provider, as `URN::id`.
    pub provider: Option<String>,
    /// The plugin's version.
    pub version: Option<String>,
    /// Where the plugin is downloaded from.
    pub plugin_download_url: Option<String>,
    pub(crate) package: Option<&'static Package>,
}

/// A resource's outputs, or a function's result.
#[derive(Debug, Clone, Default)]
pub(crate) struct Reply {
    /// An object.
    pub values: Value,
    /// The URNs that a component's or a method's values came from.
    pub dependencies: BTreeMap<String, BTreeSet<String>>,
}
