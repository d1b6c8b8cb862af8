//! Turns a constructor's arguments into a request to the engine.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::handle::Description;
use super::{ResourceHandle, ResourceOptions};
use crate::engine::{Registered, Registration};
use crate::input::Node;
use crate::{Context, Resolved, Result, Value};

pub(super) struct Request {
    /// What the resource's type and name settle.
    pub base: Registration,
    pub inputs: Node,
    pub read_id: Option<Node>,
    pub options: ResourceOptions,
}

impl Request {
    /// Starts the registration. Its failure ends the program, whether or not the handle is kept.
    pub fn start(mut self, ctx: &Context) -> ResourceHandle {
        let given_secrets = std::mem::take(&mut self.options.additional_secret_outputs);
        merge(&mut self.base.additional_secret_outputs, given_secrets);
        let description = Description {
            token: self.base.token.clone(),
            name: self.base.name.clone(),
            secret_outputs: self.base.additional_secret_outputs.clone(),
            providers: self.providers(),
        };
        let (doing, providers) = (
            format!("registering {description}"),
            description.providers.clone(),
        );
        let registered = ctx.spawn(|ctx| async move {
            let registered = self
                .send(&ctx, providers)
                .await
                .map_err(|error| error.context(doing));
            let registered = registered.inspect_err(|error| ctx.tasks().fail(error.clone()))?;
            Ok(Resolved::new(Some(Arc::new(registered))))
        });
        ResourceHandle::registered(ctx, description, registered)
    }

    /// The parent's providers, overridden by this resource's own.
    fn providers(&self) -> BTreeMap<String, ResourceHandle> {
        let inherited = self
            .options
            .parent
            .as_ref()
            .map(|parent| parent.providers().clone());
        let own = self.options.providers.iter();
        let own = own.map(|provider| (provider.provided_package().to_owned(), provider.clone()));
        inherited.into_iter().flatten().chain(own).collect()
    }

    async fn send(
        self,
        ctx: &Context,
        providers: BTreeMap<String, ResourceHandle>,
    ) -> Result<Registered> {
        let Self {
            base: mut request,
            inputs,
            read_id,
            options,
        } = self;
        let inputs = inputs.resolve_properties(ctx).await?;
        request.dependencies = inputs.all_dependencies();
        request.inputs = Value::Object(inputs.values);
        request.property_dependencies = inputs.dependencies;
        if let Some(id) = read_id {
            request.read_id = Some(id.resolve(ctx, &mut BTreeSet::new()).await?);
        }
        for resource in &options.depends_on {
            request.dependencies.insert(resource.identity().await?.urn);
        }
        request.parent = Some(match &options.parent {
            Some(parent) => parent.identity().await?.urn,
            None => ctx.stack_urn().to_owned(),
        });
        let package = request.token.split(':').next().unwrap_or_default();
        if let Some(provider) = providers.get(package) {
            request.provider = Some(provider.provider_reference().await?);
        }
        if !request.custom {
            for (package, provider) in providers {
                request
                    .providers
                    .insert(package, provider.provider_reference().await?);
            }
        }
        merge(&mut request.replace_on_changes, options.replace_on_changes);
        let request = Registration {
            ignore_changes: options.ignore_changes,
            protect: options.protect,
            retain_on_delete: options.retain_on_delete,
            delete_before_replace: options.delete_before_replace,
            import: options.import,
            version: options.version.or(request.version),
            plugin_download_url: options.plugin_download_url.or(request.plugin_download_url),
            ..request
        };
        ctx.engine().register(request).await
    }
}

fn merge(declared: &mut Vec<String>, mut given: Vec<String>) {
    given.retain(|name| !declared.contains(name));
    declared.extend(given);
}
