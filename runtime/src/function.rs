//! Calls of a provider's functions, and of a resource's methods.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::{Invocation, Reply};
use crate::input::{IntoNode, Node};
use crate::output::{Gaps, Name, Parts};
use crate::resolve::{Receiver, Resolver};
use crate::resource::{Moment, Plugin};
use crate::sdk::{Data, Package, Reader};
use crate::sendable::Inspector;
use crate::{Context, InvokeTransform, Output, Resolved, Resource, ResourceHandle, Result, Value};

/// Options for a call of a provider's function, which an SDK's `*_with_options` functions take.
///
/// ```
/// # use example_showcase::compute::{Server, ServerArgs};
/// # use provgen_runtime::{self as pulumi, mock::Mocks, prelude::*};
/// # Mocks::new().run(async |ctx| {
/// # let web = Server::new(&ctx, "web", ServerArgs::new().image_id("debian").size("x1.s"));
/// use example_showcase::compute::{GetImageArgs, get_image_with_options};
///
/// let options = InvokeOptions::new().depends_on(&web);
/// let image = get_image_with_options(&ctx, GetImageArgs::new().family("debian"), options);
/// # Ok(())
/// # })?;
/// # Ok::<(), pulumi::Error>(())
/// ```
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
    /// Starts with no option set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls the function on the provider that a child of `parent` would use.
    pub fn parent(self, parent: &dyn Resource) -> Self {
        Self {
            parent: Some(parent.handle().clone()),
            ..self
        }
    }

    /// Calls the function on `provider` in place of the default provider.
    pub fn provider(self, provider: &dyn Resource) -> Self {
        Self {
            provider: Some(provider.handle().clone()),
            ..self
        }
    }

    /// Makes the call wait for `resource`. Repeat it to wait for several.
    ///
    /// A preview skips the call if the resource is still to be created, and the result is unknown.
    pub fn depends_on(mut self, resource: &dyn Resource) -> Self {
        self.depends_on.push(resource.handle().clone());
        self
    }

    /// Makes the call wait for each of `resources`, as [`depends_on`](Self::depends_on) does for
    /// one.
    pub fn depends_on_all<'a, R: Resource + ?Sized + 'a>(
        self,
        resources: impl IntoIterator<Item = &'a R>,
    ) -> Self {
        resources.into_iter().fold(self, |options, resource| {
            options.depends_on(resource.handle())
        })
    }

    /// Uses this version of the provider's plugin in place of the one that the SDK names.
    ///
    /// For a parameterized package, such as a Terraform provider, any other version fails the call.
    pub fn version(mut self, version: impl Into<String>) -> Self {
        self.plugin.version = Some(version.into());
        self
    }

    /// Downloads the provider's plugin from `url` in place of the one that the SDK names.
    ///
    /// For a parameterized package, such as a Terraform provider, any other URL fails the call.
    pub fn plugin_download_url(mut self, url: impl Into<String>) -> Self {
        self.plugin.download_url = Some(url.into());
        self
    }

    /// Sets whether a required property that the provider leaves out of the result is passed on as
    /// its empty value: `""`, 0, `false` and so on.
    ///
    /// By default a setter or an export gets null for such a property. Closures see the empty value
    /// either way.
    pub fn fill_missing(self, fill_missing: bool) -> Self {
        Self {
            fill_missing,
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

    /// Marks a function whose result is the single entry of its reply, whatever the key.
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
        let fills_missing = options.fill_missing;
        let reply = self.send(ctx, args.into_node(), options, None);
        self.read(ctx, reply, fills_missing)
    }

    pub fn call<T>(self, receiver: &ResourceHandle, args: impl IntoNode) -> Output<T>
    where
        T: Data + Clone + Send + Sync + 'static,
    {
        let Some(ctx) = receiver.program() else {
            return Output::without_program();
        };
        let reply = self.send_to(ctx, receiver, args.into_node());
        self.read(ctx, reply, false)
    }

    fn read<T>(self, ctx: &Context, reply: Output<Arc<Parts>>, fills_missing: bool) -> Output<T>
    where
        T: Data + Clone + Send + Sync + 'static,
    {
        let ctx = ctx.clone();
        reply.then(move |reply| {
            let (parts, mut result) = reply?.split();
            if let Some(parts) = parts {
                result.pass_on(Reader::read(Some(&ctx), self.name(), &parts.reply)?);
                ctx.tasks()
                    .secrets()
                    .note_within(&parts.reply, result.secret);
                if fills_missing {
                    result.origin.gaps = Gaps::default();
                }
                result.origin.parts = (!ctx.follows_yaml()).then_some(parts);
            }
            Ok(result)
        })
    }
}

// None of these is generic, so that each is compiled once.
impl Function {
    fn name(self) -> Name {
        Name::of(format_args!("the result of `{}`", self.token))
    }

    fn send_to(self, ctx: &Context, receiver: &ResourceHandle, args: Node) -> Output<Arc<Parts>> {
        let options = InvokeOptions {
            provider: receiver.serving_provider(self.package),
            plugin: receiver.plugin().clone(),
            ..InvokeOptions::new()
        };
        self.send(ctx, args, options, Some(receiver.clone()))
    }

    fn send(
        self,
        ctx: &Context,
        args: Node,
        mut options: InvokeOptions,
        receiver: Option<ResourceHandle>,
    ) -> Output<Arc<Parts>> {
        options.parent = options.parent.or_else(|| Some(ctx.owner()?.resource));
        let (now, transforms) = (ctx.graph().now(), ctx.transforms().of_invokes());
        ctx.output(|ctx| async move {
            let fields = args.fields();
            let (mut request, shared) = self.prepare(&ctx, now, args, options, receiver).await?;
            let (secret, dependencies) = (request.args.has_secret(), request.dependencies.clone());
            let result = async {
                if !request.is_method {
                    InvokeTransform::apply(&transforms, &ctx, now, fields, &mut request).await?;
                }
                self.complete(&ctx, request, shared).await
            };
            let doing = format!("calling `{}`", self.token);
            result
                .await
                .map_err(|error| error.context(doing).derived_from(secret, &dependencies))
        })
    }

    /// Builds the request. Also returns the URNs that the call depends on apart from its arguments.
    async fn prepare(
        self,
        ctx: &Context,
        now: Moment,
        args: Node,
        options: InvokeOptions,
        receiver: Option<ResourceHandle>,
    ) -> Result<(Invocation, BTreeSet<String>)> {
        let is_method = receiver.is_some();
        let kind = match is_method {
            true => Receiver::Program,
            false => Receiver::Function,
        };
        let mut args = Resolver::new(ctx, now, kind).properties(args).await?;
        let mut shared = ctx.graph().urns_of(&options.depends_on, now).await?;
        if let Some(receiver) = receiver {
            let receiver = receiver.identity().await?;
            shared.extend(receiver.urns());
            args.values
                .insert("__self__".to_owned(), Value::Resource(receiver));
        }
        let inherited = || options.parent.as_ref()?.provider_for(self.package);
        let provider = match options.provider.clone().or_else(inherited) {
            Some(provider) => Some(provider.provider_reference().await?),
            None => None,
        };
        let plugin = options.plugin.or(Some(self.package))?;
        let request = Invocation {
            token: self.token.to_owned(),
            dependencies: &args.all_dependencies() | &shared,
            args: Value::Object(args.values),
            is_method,
            provider,
            version: plugin.version,
            plugin_download_url: plugin.download_url,
            argument_dependencies: args.dependencies,
            package: Some(self.package),
            sources: args.sources,
        };
        Ok((request, shared))
    }

    /// Makes the call, unless its result cannot be known yet.
    async fn complete(
        self,
        ctx: &Context,
        mut request: Invocation,
        shared: BTreeSet<String>,
    ) -> Result<Resolved<Arc<Parts>>> {
        Inspector::new(ctx).check_entries("argument", &request.args)?;
        let mut result = Resolved::new(None);
        result.dependencies = request.dependencies.clone();
        let mut secret_arguments = Vec::new();
        // A method takes unknowns and secrets, and says itself what comes of them. A function cannot.
        if !request.is_method {
            secret_arguments = sources_of_secrets(&request);
            result.secret = !secret_arguments.is_empty();
            if request.args.has_unknown() || ctx.graph().awaits_any(&request.dependencies) {
                return Ok(result);
            }
            request.args = request.args.reveal();
        }
        let mut reply = ctx.engine().invoke(request).await?;
        ctx.tasks().secrets().note(&reply.values);
        add_coarse_sources(&mut reply);
        let urns = reply.sources.iter().flat_map(|(_, urns)| urns);
        result.dependencies.extend(urns.cloned());
        let (values, sources) = match reply.values {
            Value::Object(entries) if self.is_scalar => {
                (entries.into_values().next().unwrap_or_default(), Vec::new())
            }
            values => (values, reply.sources),
        };
        result.value = (!reply.is_partial).then(|| {
            Arc::new(Parts {
                reply: values,
                sources,
                shared,
                secret_arguments,
            })
        });
        Ok(result)
    }
}

/// The URNs behind each secret argument. The set is empty unless the whole argument came from one
/// output.
fn sources_of_secrets(request: &Invocation) -> Vec<BTreeSet<String>> {
    let arguments = request.args.as_object().into_iter().flatten();
    let sources = |(name, _): (&String, _)| {
        let source = request.sources.iter().find(|(path, _)| *path == [&**name]);
        source.map(|(_, urns)| urns.clone()).unwrap_or_default()
    };
    arguments
        .filter(|(_, value)| value.has_secret())
        .map(sources)
        .collect()
}

/// Adds to the reply's `sources` the URNs that a method names for a whole property, and for no part
/// of it.
fn add_coarse_sources(reply: &mut Reply) {
    for (name, urns) in std::mem::take(&mut reply.dependencies) {
        let finer = reply
            .sources
            .iter()
            .filter(|(path, _)| path.first() == Some(&name));
        let covered: BTreeSet<_> = crate::gather(finer.flat_map(|(_, urns)| urns).cloned());
        reply.sources.push((vec![name], &urns - &covered));
    }
}
