//! A stack's configuration.

use serde_core::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::sdk::{Data, Field, Package, Reader};
use crate::{Context, Error, Output, Resolved, Result, yaml};

/// The stack's settings in one namespace, as `pulumi config set` stored them.
///
/// [`Context::config`] gives the project's own settings, and [`Config::new`] those of another
/// namespace. A setting is read as any type that serde can deserialize: a string as it stands, and
/// anything else from JSON.
///
/// ```
/// # use provgen_runtime::{self as pulumi, mock::Mocks, prelude::*};
/// # let mocks = Mocks::new().secret_config("db:password", "hunter22");
/// # mocks.run(async |ctx| {
/// let replicas: u32 = ctx.config().get("replicas")?.unwrap_or(2);
/// let password: Output<String> = Config::new(&ctx, "db").require_secret("password")?;
/// # Ok(())
/// # })?;
/// # Ok::<(), pulumi::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Config {
    ctx: Context,
    namespace: String,
}

impl Context {
    /// Returns the project's own settings: those whose namespace is the project's name.
    pub fn config(&self) -> Config {
        Config::new(self, self.project())
    }
}

impl Config {
    /// Returns the settings whose keys start with `namespace:`.
    pub fn new(ctx: &Context, namespace: impl Into<String>) -> Self {
        Self {
            ctx: ctx.clone(),
            namespace: namespace.into(),
        }
    }

    /// Reads the setting `name`, and returns `None` if it is not set.
    ///
    /// # Errors
    ///
    /// If the setting is not a valid `T`, or is stored as a secret: its plain value could reach the
    /// state unencrypted. Read a secret with [`get_secret`](Self::get_secret).
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let key = self.checked_key(name)?;
        refuse_secret(&self.ctx, &key)?;
        let value = self.parse(&key).transpose();
        value.map_err(|cause| Error::new(format_args!("setting `{key}`: {cause}")))
    }

    /// Reads the setting `name`, which must be set.
    ///
    /// # Errors
    ///
    /// If the setting is missing, is not a valid `T`, or is stored as a secret.
    pub fn require<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        self.get(name)?.ok_or_else(|| self.missing(name, ""))
    }

    /// Reads the setting `name` as a secret output, however it is stored, and returns `None` if it
    /// is not set.
    ///
    /// # Errors
    ///
    /// If the setting is not a valid `T`.
    pub fn get_secret<T>(&self, name: &str) -> Result<Option<Output<T>>>
    where
        T: DeserializeOwned + Clone + Send + Sync + 'static,
    {
        let key = self.checked_key(name)?;
        conceal(&self.ctx, &key);
        let value = self.output(&key, true).transpose();
        value.map_err(|_| mistyped_secret::<T>().context(format!("setting `{key}`")))
    }

    /// Reads the setting `name`, which must be set, as a secret output.
    ///
    /// # Errors
    ///
    /// If the setting is missing or is not a valid `T`.
    pub fn require_secret<T>(&self, name: &str) -> Result<Output<T>>
    where
        T: DeserializeOwned + Clone + Send + Sync + 'static,
    {
        (self.get_secret(name)?).ok_or_else(|| self.missing(name, "--secret "))
    }

    /// Reads the setting `name` as an output that is secret only if the stack stores it as a
    /// secret. Returns `None` if it is not set.
    ///
    /// # Errors
    ///
    /// If the setting is not a valid `T`.
    pub fn get_output<T>(&self, name: &str) -> Result<Option<Output<T>>>
    where
        T: DeserializeOwned + Clone + Send + Sync + 'static,
    {
        let key = self.checked_key(name)?;
        if self.ctx.run_info().secret_config.contains(&key) {
            return self.get_secret(name);
        }
        let value = self.output(&key, false).transpose();
        value.map_err(|cause| Error::new(format_args!("setting `{key}`: {cause}")))
    }

    /// Reads the setting `name`, which must be set, as an output that is secret only if the stack
    /// stores it as a secret.
    ///
    /// # Errors
    ///
    /// If the setting is missing or is not a valid `T`.
    pub fn require_output<T>(&self, name: &str) -> Result<Output<T>>
    where
        T: DeserializeOwned + Clone + Send + Sync + 'static,
    {
        (self.get_output(name)?).ok_or_else(|| self.missing(name, ""))
    }

    fn key(&self, name: &str) -> String {
        format!("{}:{name}", self.namespace)
    }

    /// Refuses a name that has a namespace of its own, such as `aws:region`, which would always
    /// read as unset.
    fn checked_key(&self, name: &str) -> Result<String> {
        let key = self.key(name);
        match name.split_once(':') {
            Some((namespace, name)) if !self.ctx.run_info().config.contains_key(&key) => {
                Err(Error::new(format_args!(
                    "the name of a setting has no namespace; read `{namespace}:{name}` as {name:?} \
                     of `Config::new(&ctx, {namespace:?})`"
                )))
            }
            _ => Ok(key),
        }
    }

    fn output<T>(&self, key: &str, is_secret: bool) -> Option<serde_json::Result<Output<T>>>
    where
        T: DeserializeOwned + Clone + Send + Sync + 'static,
    {
        let resolved = match self.ctx.follows_yaml() {
            true => yaml::setting(self.ctx.run_info().config.get(key)?),
            false => self.parse(key)?.map(|value| Resolved::new(Some(value))),
        };
        Some(resolved.map(|mut resolved| {
            resolved.secret = is_secret;
            Output::ready(None, Ok(resolved))
        }))
    }

    fn parse<T: DeserializeOwned>(&self, key: &str) -> Option<serde_json::Result<T>> {
        Some(parse_setting(self.ctx.run_info().config.get(key)?))
    }

    fn missing(&self, name: &str, flag: &str) -> Error {
        let key = self.key(name);
        Error::new(format_args!(
            "missing required setting `{key}`; set it with `pulumi config set {flag}{key} VALUE`"
        ))
    }
}

/// Fails for a setting that is stored as a secret, whose plain value could reach the state.
fn refuse_secret(ctx: &Context, key: &str) -> Result<()> {
    if ctx.run_info().secret_config.contains(key) {
        return Err(Error::new(format_args!(
            "setting `{key}` is secret; read it with `get_secret` or `require_secret` of a `Config`"
        )));
    }
    Ok(())
}

/// Masks a setting in errors and logs from now on, however it is stored.
fn conceal(ctx: &Context, key: &str) {
    if let Some(text) = ctx.run_info().config.get(key) {
        ctx.tasks().secrets().note_setting(text);
    }
}

/// The error for a secret that is not a `T`. Serde's own would quote the value.
pub(crate) fn mistyped_secret<T>() -> Error {
    let ty = std::any::type_name::<T>();
    Error::new(format_args!("the secret value is not a valid `{ty}`"))
}

#[doc(hidden)]
impl Package {
    /// The package's setting that `field` describes, or its default.
    pub fn setting<T: Data>(&self, ctx: &Context, field: Field) -> Result<Option<T>> {
        let key = self.key(field);
        refuse_secret(ctx, &key)?;
        read_setting(ctx, &key, field)
    }

    pub fn secret_setting<T>(&self, ctx: &Context, field: Field) -> Result<Option<Output<T>>>
    where
        T: Data + Clone + Send + Sync + 'static,
    {
        let key = self.key(field);
        conceal(ctx, &key);
        Ok(read_setting(ctx, &key, field)?.map(Output::secret))
    }

    fn key(&self, field: Field) -> String {
        format!("{}:{}", self.name, field.wire)
    }
}

fn read_setting<T: Data>(ctx: &Context, key: &str, field: Field) -> Result<Option<T>> {
    let value = match ctx.run_info().config.get(key) {
        Some(text) => T::ty().parse(text),
        None => field.fallback(ctx),
    };
    let read = value.and_then(|value| Reader::read_strictly(Some(ctx), &value));
    let read = read.map_err(|error| error.context(format_args!("setting `{key}`")))?;
    Ok(read.flatten())
}

/// Deserializes a setting. The engine sends each as text, so `8080` may be a number or a string.
pub(crate) fn parse_setting<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    let as_string = || T::deserialize(Json::from(text));
    match serde_json::from_str(text) {
        Ok(Json::String(_)) | Err(_) => as_string(),
        Ok(json) => T::deserialize(json).or_else(|cause| as_string().map_err(|_| cause)),
    }
}
