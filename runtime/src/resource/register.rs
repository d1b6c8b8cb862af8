//! Turns a constructor's arguments into a request to the engine.

use std::collections::BTreeMap;
use std::mem::take;
use std::sync::Arc;

use super::graph::Children;
use super::handle::{Description, provider_name};
use super::outputs::State;
use super::{Moment, ResourceHandle, ResourceOptions};
use crate::engine::Registration;
use crate::input::Node;
use crate::resolve::{Receiver, Resolver};
use crate::sendable::Inspector;
use crate::transform::Transforms;
use crate::{Context, Error, Output, Resolved, Result, Value};

/// A resource's constructor call, before its inputs have arrived.
pub(super) struct Request {
    /// The part of the registration that the resource's type and name decide.
    pub base: Registration,
    pub inputs: Node,
    pub read_id: Option<Node>,
    pub options: ResourceOptions,
}

impl Request {
    /// Starts the registration. Its failure ends the program, whether or not the handle is kept.
    pub fn start(mut self, ctx: &Context) -> ResourceHandle {
        let now = ctx.graph().now();
        self.options.parent = self.options.parent.or_else(|| Some(ctx.owner()?.resource));
        let (description, parent) = (self.describe(ctx), self.options.parent.clone());
        let doing = format!("registering {description}");
        let (children, transforms) = (description.children.clone(), description.transforms.clone());
        let state = ctx.output(|ctx| async move {
            let state = self.register(&ctx, now, children, transforms).await;
            state.inspect_err(|error| ctx.tasks().fail(error.clone().context(doing)))
        });
        let handle = ResourceHandle::registered(ctx, description, state);
        if let Some(parent) = parent {
            parent.adopt(&handle, now);
        }
        handle
    }

    pub fn exists(mut self, ctx: &Context, id: Node) -> Output<bool> {
        let now = ctx.graph().now();
        self.read_id = Some(id);
        self.options.parent = self.options.parent.or_else(|| Some(ctx.owner()?.resource));
        ctx.output(|ctx| async move {
            let request = self.prepare(&ctx, now).await?;
            let doing = format!("looking for a {}", request.token);
            let checked = Inspector::new(&ctx).check_resource(&request);
            checked.map_err(|error| error.context(&doing))?;
            let dependencies = request.dependencies.clone();
            let secret =
                request.inputs.has_secret() || request.read_id.iter().any(Value::has_secret);
            let exists = ctx.engine().exists(request).await;
            let exists = exists.map_err(|error| error.context(doing))?;
            Ok(Resolved {
                secret,
                dependencies,
                ..Resolved::new(exists)
            })
        })
    }

    /// Works out what the resource's children and outputs need to know before the engine replies.
    fn describe(&mut self, ctx: &Context) -> Description {
        let (base, options) = (&mut self.base, &mut self.options);
        merge(
            &mut base.additional_secret_outputs,
            take(&mut options.additional_secret_outputs),
        );
        let parent = options.parent.as_ref().map(ResourceHandle::description);
        base.protect = options.protect.or_else(|| parent?.protect);
        let (own, inherited) = (
            take(&mut options.transforms),
            parent.map(|parent| &parent.transforms),
        );
        Description {
            token: base.token.clone(),
            name: base.name.clone(),
            secret_outputs: base.additional_secret_outputs.clone(),
            protect: base.protect,
            plugin: options.plugin.clone(),
            transforms: Transforms::new(ctx, own, inherited, base.remote),
            children: (!base.custom).then(Children::default),
            // `prepare` meets the same fault, and reports it.
            providers: self.providers().unwrap_or_default(),
        }
    }

    /// The parent's providers, overridden by this resource's own.
    fn providers(&self) -> Result<BTreeMap<String, ResourceHandle>> {
        let parent = self.options.parent.as_ref();
        let inherited = parent.map(|parent| parent.description().providers.clone());
        let mut providers = inherited.unwrap_or_default();
        for provider in &self.options.providers {
            providers.insert(provider.provided_package()?.to_owned(), provider.clone());
        }
        Ok(providers)
    }

    async fn register(
        self,
        ctx: &Context,
        now: Moment,
        children: Option<Children>,
        transforms: Transforms,
    ) -> Result<Resolved<Arc<State>>> {
        if self.base.name.is_empty() {
            return Err(Error::new("a resource needs a name"));
        }
        let fields = self.inputs.fields();
        let mut request = self.prepare(ctx, now).await?;
        if request.read_id.is_none() {
            request = transforms.apply(ctx, now, fields, request).await?;
        }
        if let Some(owner) = ctx.owner() {
            request.inputs = (owner.conceal)(request.inputs);
        }
        Inspector::new(ctx).check_resource(&request)?;
        let (inputs, is_remote) = (request.inputs.clone(), request.remote);
        let registered = ctx.engine().register(request).await?;
        ctx.tasks().secrets().note(&registered.outputs.values);
        if let Some(children) = children {
            ctx.graph()
                .add_component(&registered.urn, children, is_remote);
        }
        if registered.has_failed || registered.id.as_deref() == Some("") {
            ctx.graph().add_missing(&registered.urn);
        }
        if registered.has_failed {
            ctx.tasks().fail_at_end(Error::of_resource(&registered.urn));
        }
        Ok(State::new(registered, inputs))
    }

    /// Waits for all that the inputs and options name.
    async fn prepare(self, ctx: &Context, now: Moment) -> Result<Registration> {
        let providers = self.providers()?;
        let Self {
            base: mut request,
            inputs,
            read_id,
            options,
        } = self;
        let receiver = match request.remote {
            true => Receiver::Program,
            false => Receiver::Resource,
        };
        let inputs = Resolver::new(ctx, now, receiver).properties(inputs).await?;
        request.dependencies = ctx.graph().urns_of(&options.depends_on, now).await?;
        request.dependencies.extend(inputs.all_dependencies());
        request.parent = Some(match &options.parent {
            Some(parent) => parent.identity().await?.urn,
            None => ctx.stack_urn().to_owned(),
        });
        choose_providers(&mut request, providers).await?;
        if let Some(id) = read_id {
            request.read_id = match Resolver::value(ctx, id).await? {
                // The engine would take it for an unknown, and skip the lookup.
                Value::Null => return Err(Error::new("the id to look up has no value")),
                id => Some(id),
            };
        }
        if let Some(id) = options.import {
            let id = Resolver::whole(ctx, now, id).await?;
            request.import = import_id(&id.value.unwrap_or_default().reveal())?;
            request.dependencies.extend(id.dependencies);
        }
        if let Some(trigger) = options.replacement_trigger {
            request.replacement_trigger = Some(Resolver::value(ctx, trigger).await?);
        }
        if let Some(resource) = options.deleted_with {
            request.deleted_with = Some(resource.identity().await?.urn);
        }
        for resource in options.replace_with {
            request.replace_with.push(resource.identity().await?.urn);
        }
        for alias in options.aliases {
            request.alias_specs.push(alias.resolve().await?);
        }
        for (event, name) in options.hooks {
            (request.hooks).extend(name.resolve().await?.value.map(|name| (event, name)));
        }
        for name in options.error_hooks {
            request.error_hooks.extend(name.resolve().await?.value);
        }
        // YAML ignores the schema's paths, which could turn one of its updates into a replacement.
        if ctx.follows_yaml() {
            request.replace_on_changes.clear();
        }
        merge(&mut request.replace_on_changes, options.replace_on_changes);
        // A version becomes one of a provider's inputs, and YAML sends none unasked.
        let is_bare = ctx.follows_yaml() && request.token.starts_with("pulumi:providers:");
        let plugin = options.plugin.or(request.package.filter(|_| !is_bare))?;
        Ok(Registration {
            inputs: Value::Object(inputs.values),
            property_dependencies: inputs.dependencies,
            sources: inputs.sources,
            ignore_changes: options.ignore_changes,
            hide_diffs: options.hide_diffs,
            retain_on_delete: options.retain_on_delete,
            delete_before_replace: options.delete_before_replace,
            custom_timeouts: options.custom_timeouts,
            env_var_mappings: options.env_var_mappings,
            version: plugin.version,
            plugin_download_url: plugin.download_url,
            ..request
        })
    }
}

/// Gives a resource the provider of its package, and a component all providers, for its children.
async fn choose_providers(
    request: &mut Registration,
    providers: BTreeMap<String, ResourceHandle>,
) -> Result<()> {
    let is_served =
        (request.custom || request.remote) && !request.token.starts_with("pulumi:providers:");
    let by_token = || request.token.split(':').next();
    let package = request.package.map(provider_name).or_else(by_token);
    if let Some(provider) = package
        .filter(|_| is_served)
        .and_then(|package| providers.get(package))
    {
        request.provider = Some(provider.provider_reference().await?);
    }
    if !request.custom {
        for (package, provider) in providers {
            (request.providers).insert(package, provider.provider_reference().await?);
        }
    }
    Ok(())
}

/// With no id, the engine would create the resource that it was meant to adopt.
fn import_id(id: &Value) -> Result<Option<String>> {
    match id {
        Value::Null => Err(Error::new("the id to import has no value")),
        id => Ok(id.as_str().map(str::to_owned)),
    }
}

fn merge(declared: &mut Vec<String>, mut given: Vec<String>) {
    given.retain(|name| !declared.contains(name));
    declared.extend(given);
}
