//! Calls of a provider's functions, and of a resource's methods.

use std::collections::BTreeSet;

use crate::engine::Invocation;
use crate::input::{IntoNode, Node, Properties};
use crate::sdk::{Data, Package, Reader};
use crate::{Context, Output, Resolved, Resource, ResourceHandle, Result, Value};

/// How a function is called.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct InvokeOptions {
    parent: Option<ResourceHandle>,
    provider: Option<ResourceHandle>,
    depends_on: Vec<ResourceHandle>,
    version: Option<String>,
    plugin_download_url: Option<String>,
}

impl InvokeOptions {
    /// No options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the provider from this resource, as a child of it would.
    pub fn parent(self, parent: &dyn Resource) -> Self {
        Self {
            parent: Some(parent.handle().clone()),
            ..self
        }
    }

    /// Calls this provider in place of the default one.
    pub fn provider(self, provider: &dyn Resource) -> Self {
        Self {
            provider: Some(provider.handle().clone()),
            ..self
        }
    }

    /// Waits for this resource first. Call it once for each.
    pub fn depends_on(mut self, resource: &dyn Resource) -> Self {
        self.depends_on.push(resource.handle().clone());
        self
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

/// The table entry of a function or a method.
#[derive(Clone, Copy)]
pub struct Function {
    package: &'static Package,
    token: &'static str,
    is_scalar: bool,
}

#[doc(hidden)]
impl Function {
    pub const fn new(package: &'static Package, token: &'static str) -> Self {
        Self {
            package,
            token,
            is_scalar: false,
        }
    }

    /// The result is the reply's single entry, whatever its key.
    pub const fn scalar(self) -> Self {
        Self {
            is_scalar: true,
            ..self
        }
    }

    pub fn invoke<T>(self, ctx: &Context, args: impl IntoNode, options: InvokeOptions) -> Output<T>
    where
        T: Data + Clone + Send + Sync + 'static,
    {
        self.read(ctx, self.send(ctx, args.into_node(), options, None))
    }

    pub fn call<T>(self, receiver: &ResourceHandle, args: impl IntoNode) -> Output<T>
    where
        T: Data + Clone + Send + Sync + 'static,
    {
        let (ctx, options) = (receiver.context(), InvokeOptions::new().parent(receiver));
        self.read(
            ctx,
            self.send(ctx, args.into_node(), options, Some(receiver.into_node())),
        )
    }

    fn read<T>(self, ctx: &Context, reply: Output<Value>) -> Output<T>
    where
        T: Data + Clone + Send + Sync + 'static,
    {
        let ctx = ctx.clone();
        let result = reply.then(move |reply| {
            let (reply, mut result) = reply?.split();
            if let Some(reply) = reply {
                let single = reply
                    .as_object()
                    .and_then(|entries| entries.values().next());
                let value = if self.is_scalar {
                    single.unwrap_or(&Value::Null)
                } else {
                    &reply
                };
                let read = Reader::read(&ctx, "", value)
                    .map_err(|error| error.context(format_args!("the result of `{}`", self.token)));
                result.value = result.absorb(read?);
            }
            Ok(result)
        });
        result.labelled(format!("the result of `{}`", self.token))
    }

    /// Not generic, so that it is compiled once.
    fn send(
        self,
        ctx: &Context,
        args: Node,
        options: InvokeOptions,
        receiver: Option<Node>,
    ) -> Output<Value> {
        ctx.spawn(|ctx| async move {
            let mut args = args.resolve_properties(&ctx).await?;
            let is_method = receiver.is_some();
            if let Some(receiver) = receiver {
                let receiver = receiver.resolve(&ctx, &mut BTreeSet::new()).await?;
                args.values.insert("__self__".to_owned(), receiver);
            }
            self.request(&ctx, args, options, is_method).await
        })
    }

    async fn request(
        self,
        ctx: &Context,
        args: Properties,
        options: InvokeOptions,
        is_method: bool,
    ) -> Result<Resolved<Value>> {
        let mut result = Resolved {
            dependencies: args.all_dependencies(),
            ..Resolved::new(None)
        };
        let mut args = Value::Object(args.values);
        let mut is_known = true;
        for resource in &options.depends_on {
            let identity = resource.identity().await?;
            is_known &= identity.id.as_deref() != Some("");
            result.dependencies.insert(identity.urn);
        }
        // A function cannot take unknowns or secrets: it is skipped, or its result is secret.
        if !is_method {
            result.secret = args.has_secret();
            if !is_known || args.has_unknown() {
                return Ok(result);
            }
            args = args.reveal();
        }
        let inherited = || options.parent.as_ref()?.provider_for(self.package.name);
        let provider = match options.provider.clone().or_else(inherited) {
            Some(provider) => Some(provider.provider_reference().await?),
            None => None,
        };
        let request = Invocation {
            token: self.token.to_owned(),
            args,
            is_method,
            provider,
            version: options.version.or(self.package.version.map(str::to_owned)),
            plugin_download_url: (options.plugin_download_url)
                .or(self.package.download_url.map(str::to_owned)),
            package: Some(self.package),
        };
        let reply = ctx.engine().invoke(request).await;
        let reply =
            reply.map_err(|error| error.context(format_args!("calling `{}`", self.token)))?;
        result
            .dependencies
            .extend(reply.dependencies.into_values().flatten());
        result.value = Some(reply.values);
        Ok(result)
    }
}
