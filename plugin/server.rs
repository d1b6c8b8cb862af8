//! The `LanguageRuntime` gRPC service.

use std::convert::Infallible;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use anyhow::{Context, Result};
use prost::Message;
use tokio::sync::Notify;
use tokio_stream::{Stream, StreamExt};
use tonic::body::Body;
use tonic::codegen::http;
use tonic::server::Grpc;
use tonic::transport::Server;
use tonic::transport::server::TcpIncoming;
use tonic::{Request, Response, Status};
use tonic_prost::ProstCodec;
use tower::service_fn;

use crate::proto::PluginInfo;
use crate::{VERSION, about, convert, install, packages, run, sdk, template};

/// Prints a port, which is how the engine finds us, and serves on it.
pub async fn serve(engine: &str) -> Result<()> {
    let incoming = TcpIncoming::bind(SocketAddr::from((Ipv4Addr::LOCALHOST, 0)))
        .context("cannot listen on the loopback interface")?
        .with_nodelay(Some(true));
    println!("{}", incoming.local_addr()?.port());
    let host = Arc::new(Host {
        engine: engine.to_owned(),
        cancelled: Notify::new(),
    });
    let service = service_fn(move |call| {
        let host = Arc::clone(&host);
        async move { Ok::<_, Infallible>(host.answer(call).await) }
    });
    Ok(Server::builder()
        .serve_with_incoming(service, incoming)
        .await?)
}

struct Host {
    engine: String,
    cancelled: Notify,
}

type Call = http::Request<Body>;
type Answer = http::Response<Body>;

impl Host {
    async fn answer(&self, call: Call) -> Answer {
        let path = call.uri().path().to_owned();
        match path.strip_prefix("/pulumirpc.LanguageRuntime/") {
            Some("GetPluginInfo") => unary(call, plugin_info).await,
            Some("About") => unary(call, about::toolchain).await,
            Some("GetProgramDependencies") => unary(call, about::dependencies).await,
            Some("GetRequiredPackages") => unary(call, packages::required).await,
            Some("InstallDependencies") => streaming(call, install::install).await,
            Some("Template") => unary(call, template::complete).await,
            Some("GeneratePackage") => unary(call, sdk::generate).await,
            Some("GenerateProgram") => unary(call, convert::program).await,
            Some("GenerateProject") => unary(call, convert::project).await,
            Some("Link") => unary(call, sdk::link).await,
            Some("Pack") => unary(call, sdk::pack).await,
            Some("Run") => {
                let run = |request| run::run(request, &self.engine, self.cancelled.notified());
                unary(call, run).await
            }
            Some("Cancel") => unary(call, |()| self.cancel()).await,
            _ => Status::unimplemented(format!("the Rust plugin has no {path}")).into_http(),
        }
    }

    async fn cancel(&self) -> Result<()> {
        self.cancelled.notify_waiters();
        Ok(())
    }
}

async fn plugin_info((): ()) -> Result<PluginInfo> {
    Ok(PluginInfo {
        version: VERSION.to_owned(),
    })
}

async fn unary<In, Out, Work>(call: Call, method: impl Fn(In) -> Work) -> Answer
where
    In: Message + Default + 'static,
    Out: Message + 'static,
    Work: Future<Output = Result<Out>>,
{
    let service = service_fn(|request: Request<In>| {
        let work = method(request.into_inner());
        async { work.await.map(Response::new).map_err(status) }
    });
    grpc().unary(service, call).await
}

async fn streaming<In, Out, Items>(call: Call, method: impl Fn(In) -> Items) -> Answer
where
    In: Message + Default + 'static,
    Out: Message + 'static,
    Items: Stream<Item = Result<Out>> + Send + 'static,
{
    let service = service_fn(|request: Request<In>| {
        let items = method(request.into_inner()).map(|item| item.map_err(status));
        async { Ok(Response::new(items)) }
    });
    grpc().server_streaming(service, call).await
}

fn grpc<In, Out>() -> Grpc<ProstCodec<Out, In>>
where
    In: Message + Default + 'static,
    Out: Message + 'static,
{
    // A request may hold a whole schema, and the largest are far past gRPC's default of 4 MB.
    Grpc::new(ProstCodec::default()).max_decoding_message_size(usize::MAX)
}

fn status(error: anyhow::Error) -> Status {
    Status::unknown(format!("{error:#}"))
}
