//! Calls of a provider's functions, and of a resource's methods.

use crate::engine::Invocation;
use crate::input::{IntoNode, Node};
use crate::missing::fill;
use crate::resolve::Resolver;
use crate::resource::{Moment, Plugin};
use crate::sdk::{Data, Package, Reader, Ty};
use crate::{Context, Error, Output, Resolved, Resource, ResourceHandle, Result, Value};

/// How a function is called.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct InvokeOptions {
    parent: Option<ResourceHandle>,
    provider: Option<ResourceHandle>,
    depends_on: Vec<ResourceHandle>,
    plugin: Plugin,
    fill_missing: bool,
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
    pub fn version(mut self, version: impl Into<String>) -> Self {
        self.plugin.version = Some(version.into());
        self
    }

    /// Downloads the plugin from here in place of where the SDK says.
    pub fn plugin_download_url(mut self, url: impl Into<String>) -> Self {
        self.plugin.download_url = Some(url.into());
        self
    }

    /// Reads a required string, number, boolean or object that the provider leaves out of the
    /// result as empty, zero or false, in place of failing. Terraform's data sources often do.
    pub fn fill_missing(self, fill_missing: bool) -> Self {
        Self {
            fill_missing,
            ..self
        }
    }
}

/// What becomes of a required property that a result lacks.
#[derive(Clone, Copy, PartialEq)]
enum Missing {
    Fill,
    /// It is an error that names the option to fill it.
    Suggest,
    /// A method has no options.
    Fail,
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
        let missing = if options.fill_missing {
            Missing::Fill
        } else {
            Missing::Suggest
        };
        self.read(
            ctx,
            self.send(ctx, args.into_node(), options, None),
            missing,
        )
    }

    pub fn call<T>(self, receiver: &ResourceHandle, args: impl IntoNode) -> Output<T>
    where
        T: Data + Clone + Send + Sync + 'static,
    {
        let reply = self.send_to(receiver, args.into_node());
        self.read(receiver.context(), reply, Missing::Fail)
    }

    fn read<T>(self, ctx: &Context, reply: Output<Value>, missing: Missing) -> Output<T>
    where
        T: Data + Clone + Send + Sync + 'static,
    {
        let ctx = ctx.clone();
        let result = reply.then(move |reply| {
            let (reply, mut result) = reply?.split();
            if let Some(reply) = reply {
                let reply = self.result_in(reply, T::ty(), missing);
                let read = Reader::read(&ctx, "", &reply);
                let read = read.map_err(|error| self.explain(error, &reply, T::ty(), missing))?;
                result.value = result.absorb(read);
                ctx.tasks().secrets().note_within(&reply, result.secret);
            }
            Ok(result)
        });
        result.labelled(self.label())
    }
}

// None of these is generic, so that each is compiled once.
impl Function {
    fn label(self) -> String {
        format!("the result of `{}`", self.token)
    }

    fn result_in(self, reply: Value, ty: Ty, missing: Missing) -> Value {
        let mut result = match reply {
            Value::Object(entries) if self.is_scalar => {
                entries.into_values().next().unwrap_or_default()
            }
            reply => reply,
        };
        if missing == Missing::Fill {
            fill(ty, &mut result);
        }
        result
    }

    fn explain(self, error: Error, result: &Value, ty: Ty, missing: Missing) -> Error {
        let error = error.context(self.label());
        if missing == Missing::Suggest && fill(ty, &mut result.clone()) {
            return Error::new(format_args!(
                "{error}; to read what is missing as empty, pass `InvokeOptions::new().fill_missing(true)`"
            ));
        }
        error
    }

    fn send_to(self, receiver: &ResourceHandle, args: Node) -> Output<Value> {
        let options = InvokeOptions {
            provider: receiver.serving_provider(self.package),
            plugin: receiver.plugin().clone(),
            ..InvokeOptions::new()
        };
        self.send(receiver.context(), args, options, Some(receiver.clone()))
    }

    fn send(
        self,
        ctx: &Context,
        args: Node,
        options: InvokeOptions,
        receiver: Option<ResourceHandle>,
    ) -> Output<Value> {
        let now = ctx.graph().now();
        ctx.output(|ctx| async move {
            let request = self.prepare(&ctx, now, args, options, receiver).await?;
            let result = complete(&ctx, request).await;
            let doing = format!("calling `{}`", self.token);
            result.map_err(|error| error.context(doing))
        })
    }

    async fn prepare(
        self,
        ctx: &Context,
        now: Moment,
        args: Node,
        options: InvokeOptions,
        receiver: Option<ResourceHandle>,
    ) -> Result<Invocation> {
        let is_method = receiver.is_some();
        let mut args = Resolver::new(ctx, now, is_method).properties(args).await?;
        let mut dependencies = args.all_dependencies();
        dependencies.extend(ctx.graph().urns_of(&options.depends_on, now).await?);
        if let Some(receiver) = receiver {
            let receiver = receiver.identity().await?;
            dependencies.insert(receiver.urn.clone());
            args.values
                .insert("__self__".to_owned(), Value::Resource(receiver));
        }
        let inherited = || options.parent.as_ref()?.provider_for(self.package);
        let provider = match options.provider.clone().or_else(inherited) {
            Some(provider) => Some(provider.provider_reference().await?),
            None => None,
        };
        let plugin = options.plugin.or(Some(self.package));
        Ok(Invocation {
            token: self.token.to_owned(),
            args: Value::Object(args.values),
            is_method,
            provider,
            version: plugin.version,
            plugin_download_url: plugin.download_url,
            dependencies,
            argument_dependencies: args.dependencies,
            package: Some(self.package),
            sources: args.sources,
        })
    }
}

/// Makes the call, unless its result cannot be known yet.
async fn complete(ctx: &Context, mut request: Invocation) -> Result<Resolved<Value>> {
    let mut result = Resolved {
        dependencies: request.dependencies.clone(),
        secret: !request.is_method && request.args.has_secret(),
        value: None,
    };
    // A method takes unknowns and secrets, and says itself what comes of them. A function cannot.
    if !request.is_method {
        if request.args.has_unknown() || ctx.graph().awaits_any(&request.dependencies) {
            return Ok(result);
        }
        request.args = request.args.reveal();
    }
    let reply = ctx.engine().invoke(request).await?;
    ctx.tasks().secrets().note(&reply.values);
    (result.dependencies).extend(reply.dependencies.into_values().flatten());
    result.value = (!reply.is_partial).then_some(reply.values);
    Ok(result)
}
