//! Serves a provider to Pulumi's engine over gRPC.

mod files;
mod programs;
mod proto;
mod resources;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::thread;

use tokio::runtime::Handle;
use tokio::sync::{Mutex as AsyncMutex, Semaphore, oneshot};

use super::definition::Definition;
use super::host::Host;
use crate::grpc::server::{Failure, Service};
use crate::grpc::{Client, Connection, Log};
use crate::run::plugin::{self, ExitCode, Launch};
use crate::tasks::{STACK_SIZE, Tasks, lock};
use crate::{Error, Result};
use files::Codec;

/// Serves a provider until the engine ends it.
pub fn serve(definition: Definition) -> ExitCode {
    plugin::serve(async |launch| {
        let server = Server::new(definition, &launch);
        if let Some(address) = launch.engine {
            server
                .clone()
                .attach(proto::PluginAttach { address })
                .await?;
        }
        Ok(Service::new(server)
            .on(proto::GET_PLUGIN_INFO, Server::plugin_info)
            .on(proto::GET_SCHEMA, Server::schema)
            .on(proto::ATTACH, Server::attach)
            .on(proto::CHECK_CONFIG, Server::check_config)
            .on(proto::DIFF_CONFIG, Server::diff_config)
            .on(proto::CONFIGURE, Server::configure)
            .on(proto::CHECK, Server::check)
            .on(proto::DIFF, Server::diff)
            .on(proto::CREATE, Server::create)
            .on(proto::READ, Server::read)
            .on(proto::UPDATE, Server::update)
            .on(proto::DELETE, Server::delete)
            .on(proto::INVOKE, Server::invoke)
            .on(proto::CONSTRUCT, Server::construct)
            .on(proto::CALL, Server::call)
            .on(proto::CANCEL, Server::cancel))
    })
}

struct Server {
    host: Host,
    engine: Arc<Mutex<Option<Engine>>>,
    /// The client of each resource monitor, by its address. Clients stay, since they serve the
    /// hooks that a component's children have.
    monitors: AsyncMutex<HashMap<String, Arc<Client>>>,
    components: Semaphore,
}

#[derive(Clone)]
struct Engine {
    connection: Connection,
    log: Arc<Log>,
}

impl Server {
    fn new(definition: Definition, launch: &Launch) -> Arc<Self> {
        let engine = Arc::<Mutex<Option<Engine>>>::default();
        let listener = engine.clone();
        let logger = move |severity, urn: &str, message| match &*lock(&listener) {
            Some(Engine { log, .. }) => log.write_about(urn, severity, message),
            None => eprintln!("{message}"),
        };
        Arc::new(Self {
            host: Host::new(definition, launch.secrets.clone(), Box::new(logger)),
            engine,
            monitors: AsyncMutex::default(),
            components: Semaphore::new(programs::AT_ONCE),
        })
    }

    /// Connects to the engine. One that finds the provider running, as under a debugger, asks for it.
    async fn attach(self: Arc<Self>, request: proto::PluginAttach) -> Result<proto::Empty> {
        let connection = Connection::open(&request.address, Tasks::default()).await;
        let connection = connection.map_err(|error| error.context("connecting to the engine"))?;
        let log = Arc::new(Log::start(connection.clone()));
        *lock(&self.engine) = Some(Engine { connection, log });
        // Such a provider outlives each run of the engine, which ends by cancelling.
        self.host.set_cancelled(false);
        self.monitors.lock().await.clear();
        Ok(proto::Empty {})
    }

    async fn plugin_info(self: Arc<Self>, _: proto::Empty) -> Result<proto::PluginInfo> {
        let version = self.host.definition.version.to_owned();
        Ok(proto::PluginInfo { version })
    }

    async fn schema(
        self: Arc<Self>,
        _: proto::GetSchemaRequest,
    ) -> Result<proto::GetSchemaResponse> {
        let schema = self.host.definition.schema.to_owned();
        Ok(proto::GetSchemaResponse { schema })
    }

    async fn cancel(self: Arc<Self>, _: proto::Empty) -> Result<proto::Empty> {
        self.host.set_cancelled(true);
        Ok(proto::Empty {})
    }

    async fn configure(
        self: Arc<Self>,
        request: proto::ConfigureRequest,
    ) -> Result<proto::ConfigureResponse, Failure> {
        let config = Codec::default().decode(request.args)?;
        self.answer(async move |host| Ok(host.configure(&config).await?))
            .await?;
        Ok(proto::ConfigureResponse {
            accept_secrets: true,
            supports_preview: true,
            accept_resources: true,
            accept_outputs: true,
        })
    }

    async fn invoke(
        self: Arc<Self>,
        request: proto::InvokeRequest,
    ) -> Result<proto::InvokeResponse, Failure> {
        self.answer(async move |host| {
            let mut codec = Codec::default();
            let result = host
                .invoke(&request.tok, codec.decode(request.args)?)
                .await?;
            let r#return = codec.encode(result);
            Ok(proto::InvokeResponse { r#return })
        })
        .await
    }

    /// Runs the provider's async code on a thread of its own, with the server's runtime around it.
    async fn answer<T: Send + 'static>(
        self: Arc<Self>,
        work: impl AsyncFnOnce(&Host) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let runtime = Handle::current();
        (self.on_thread(move |host| runtime.block_on(work(host)))).await
    }

    /// Runs work that may block, so that it holds up neither other requests nor Ctrl-C.
    async fn on_thread<T: Send + 'static>(
        self: Arc<Self>,
        work: impl FnOnce(&Host) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let (server, (sender, outcome)) = (self.clone(), oneshot::channel());
        let thread = thread::Builder::new().stack_size(STACK_SIZE);
        thread.spawn(move || sender.send(work(&server.host)).ok())?;
        let outcome = outcome.await;
        // The engine may stop listening once it has its last reply.
        if let Ok(engine) = self.engine() {
            engine.log.flush().await;
        }
        outcome.map_err(|_| Error::new("the provider panicked"))?
    }

    fn engine(&self) -> Result<Engine> {
        (lock(&self.engine).clone()).ok_or_else(|| Error::new("the provider has no engine"))
    }
}
