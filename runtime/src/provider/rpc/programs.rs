//! The requests that run a component or a method, as a program against the caller's monitor.

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;

use super::{Server, proto};
use crate::context::RunInfo;
use crate::engine::{AliasSpec, Registration};
use crate::grpc::server::Failure;
use crate::grpc::{Client, Connection, wire};
use crate::provider::component::Given;
use crate::provider::host::Host;
use crate::resolve::Properties;
use crate::tasks::Tasks;
use crate::{
    Context, CustomTimeouts, Error, HookEvent, ResourceHandle, ResourceOptions, ResourceReference,
    Result, Value, gather, program, urn,
};

/// How many of a stack's components run at once. Each has a Tokio runtime, which takes threads and
/// file descriptors, and many systems allow a process only 256 of the latter.
pub const AT_ONCE: usize = 32;

type Dependencies = BTreeMap<String, proto::PropertyDependencies>;

impl Server {
    pub(super) async fn construct(
        self: Arc<Self>,
        mut request: proto::ConstructRequest,
    ) -> Result<proto::ConstructResponse, Failure> {
        let run_info = RunInfo {
            organization: request.organization.clone(),
            project: request.project.clone(),
            stack: request.stack.clone(),
            is_preview: request.dry_run,
            config: std::mem::take(&mut request.config),
            secret_config: gather(request.config_secret_keys.drain(..)),
            ..RunInfo::default()
        };
        let inputs = request.inputs.take();
        let given = given(&request.r#type, inputs, &request.input_dependencies)?;
        // A component inside one of ours must not wait for the place that its parent holds.
        let mut ancestors = urn::qualified_token(&request.parent).split('$');
        let is_nested = ancestors.any(|token| self.host.definition.component(token).is_ok());
        let _place = match is_nested {
            true => None,
            false => Some(self.components.acquire().await?),
        };
        let monitor = request.monitor_endpoint.clone();
        let (urn, outputs) = (self.clone())
            .run(&monitor, run_info, async move |host, ctx| {
                let options = options(ctx, &request);
                host.construct(ctx, given, registration(request)?, options)
                    .await
            })
            .await?;
        let (state, state_dependencies) = reply(outputs);
        Ok(proto::ConstructResponse {
            urn,
            state,
            state_dependencies,
        })
    }

    pub(super) async fn call(
        self: Arc<Self>,
        request: proto::CallRequest,
    ) -> Result<proto::CallResponse, Failure> {
        // The engine does not tell a method which of the settings are secret.
        let client = self
            .client(&request.monitor_endpoint, request.dry_run)
            .await?;
        let secret_keys = client
            .deployment()
            .await
            .unwrap_or_default()
            .config_secret_keys;
        let run_info = RunInfo {
            organization: request.organization,
            project: request.project,
            stack: request.stack,
            is_preview: request.dry_run,
            config: request.config,
            secret_config: gather(secret_keys.into_iter().chain(request.config_secret_keys)),
            ..RunInfo::default()
        };
        let given = given(&request.tok, request.args, &request.arg_dependencies)?;
        let body = async move |host: &Host, ctx: &Context| host.call(ctx, given).await;
        let (r#return, return_dependencies) =
            reply(self.run(&request.monitor_endpoint, run_info, body).await?);
        Ok(proto::CallResponse {
            r#return,
            return_dependencies,
            failures: Vec::new(),
        })
    }

    /// Runs `body` and all that it starts, until they finish, one fails, or the user cancels.
    async fn run<T: Send + 'static>(
        self: Arc<Self>,
        monitor: &str,
        mut run_info: RunInfo,
        body: impl AsyncFnOnce(&Host, &Context) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let client = self.client(monitor, run_info.is_preview).await?;
        run_info.root_directory = std::env::current_dir()?;
        let (tasks, engine) = (Tasks::with_workers(2), client.clone());
        let result = self.on_thread(move |host| {
            let ctx = Context::new(engine, tasks.clone(), run_info, String::new());
            let mut result = None;
            let program = async {
                result = Some(program::complete(&ctx, body(host, &ctx)).await?);
                tasks.late_failure()
            };
            program::note_secret_settings(&tasks, ctx.run_info());
            let outcome = tasks.run(unless_cancelled(host, program));
            // The owner holds the context, and so would keep it for ever.
            ctx.set_owner(None);
            outcome?;
            Ok(result.expect("a program that succeeds has run its body"))
        });
        let result = result.await;
        client.log.flush().await;
        result
    }

    async fn client(&self, address: &str, is_preview: bool) -> Result<Arc<Client>> {
        let mut monitors = self.monitors.lock().await;
        if let Some(client) = monitors.get(address) {
            return Ok(client.clone());
        }
        let monitor = Connection::open(address, Tasks::default()).await?;
        let client = Arc::new(Client::new(monitor, self.engine()?.connection, is_preview));
        monitors.insert(address.to_owned(), client.clone());
        Ok(client)
    }
}

async fn unless_cancelled(host: &Host, work: impl Future<Output = Result<()>>) -> Result<()> {
    let (mut work, mut cancelled) = (pin!(work), pin!(host.surroundings.cancelled()));
    poll_fn(|cx| match cancelled.as_mut().poll(cx) {
        Poll::Ready(_) => Poll::Ready(Err(Error::new("the deployment was interrupted"))),
        Poll::Pending => work.as_mut().poll(cx),
    })
    .await
}

fn given(token: &str, values: Option<proto::Struct>, dependencies: &Dependencies) -> Result<Given> {
    let (values, mut sources) = wire::decode_with_sources(Some(values.unwrap_or_default()))?;
    for (name, property) in dependencies {
        sources.push((vec![name.clone()], gather(property.urns.iter().cloned())));
    }
    let token = token.to_owned();
    Ok(Given {
        token,
        values,
        sources,
    })
}

fn reply(outputs: Properties) -> (Option<proto::Struct>, Dependencies) {
    let dependencies = outputs.dependencies.into_iter().map(|(name, urns)| {
        let urns = Vec::from_iter(urns);
        (name, proto::PropertyDependencies { urns })
    });
    let values = wire::encode(Value::Object(outputs.values)).struct_value;
    (values, gather(dependencies))
}

/// The caller's options that name resources, or that the component's children inherit.
fn options(ctx: &Context, request: &proto::ConstructRequest) -> ResourceOptions {
    let handle = |urn: &str, id: Option<&str>| {
        let (urn, id) = (urn.to_owned(), id.map(str::to_owned));
        ResourceHandle::of_caller(ctx, ResourceReference { urn, id })
    };
    let mut options = ResourceOptions::new()
        .ignore_changes(&request.ignore_changes)
        .custom_timeouts(
            request
                .custom_timeouts
                .as_ref()
                .map(timeouts)
                .unwrap_or_default(),
        );
    if !request.parent.is_empty() {
        options = options.parent(&handle(&request.parent, None));
    }
    for urn in &request.dependencies {
        options = options.depends_on(&handle(urn, None));
    }
    for (urn, id) in request
        .providers
        .values()
        .filter_map(|name| name.rsplit_once("::"))
    {
        options = options.provider(&handle(urn, Some(id)));
    }
    let flags: [(_, fn(_, _) -> _); 3] = [
        (request.protect, ResourceOptions::protect),
        (request.retain_on_delete, ResourceOptions::retain_on_delete),
        (
            request.delete_before_replace,
            ResourceOptions::delete_before_replace,
        ),
    ];
    for (flag, set) in flags {
        if let Some(flag) = flag {
            options = set(options, flag);
        }
    }
    options
}

/// The rest of the caller's options, which are sent on as they came.
fn registration(request: proto::ConstructRequest) -> Result<Registration> {
    let hooks = request.resource_hooks.unwrap_or_default();
    let events = [
        (HookEvent::BeforeCreate, hooks.before_create),
        (HookEvent::AfterCreate, hooks.after_create),
        (HookEvent::BeforeUpdate, hooks.before_update),
        (HookEvent::AfterUpdate, hooks.after_update),
        (HookEvent::BeforeDelete, hooks.before_delete),
        (HookEvent::AfterDelete, hooks.after_delete),
    ];
    let named = |(event, names): (_, Vec<String>)| names.into_iter().map(move |name| (event, name));
    Ok(Registration {
        token: request.r#type,
        name: request.name,
        alias_specs: request.aliases.into_iter().map(alias).collect(),
        additional_secret_outputs: request.additional_secret_outputs,
        replace_on_changes: request.replace_on_changes,
        replace_with: request.replace_with,
        replacement_trigger: request.replacement_trigger.map(wire::decode).transpose()?,
        deleted_with: non_empty(&request.deleted_with),
        hooks: events.into_iter().flat_map(named).collect(),
        error_hooks: hooks.on_error,
        ..Registration::default()
    })
}

fn alias(alias: proto::Alias) -> AliasSpec {
    let spec = alias.spec.unwrap_or_default();
    AliasSpec {
        urn: alias.urn,
        name: non_empty(&spec.name),
        token: non_empty(&spec.r#type),
        stack: non_empty(&spec.stack),
        project: non_empty(&spec.project),
        parent: spec.parent_urn,
        no_parent: spec.no_parent.unwrap_or_default(),
    }
}

fn timeouts(timeouts: &proto::CustomTimeouts) -> CustomTimeouts {
    CustomTimeouts {
        create: non_empty(&timeouts.create),
        update: non_empty(&timeouts.update),
        delete: non_empty(&timeouts.delete),
        read: non_empty(&timeouts.read),
    }
}

fn non_empty(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}
