//! The `LanguageRuntime` gRPC service.

use std::convert::Infallible;
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::ControlFlow::{self, Break, Continue};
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

use crate::proto::{self, Method, PluginInfo, Streamed};
use crate::{VERSION, about, convert, install, packages, run, run_plugin, sdk, template};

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
/// A method's answer, or the call itself if it is for another method.
type Routed = ControlFlow<Answer, Call>;

impl Host {
    async fn answer(&self, call: Call) -> Answer {
        match self.route(call).await {
            Break(answer) => answer,
            Continue(call) => {
                let path = call.uri().path();
                Status::unimplemented(format!("the Rust plugin has no {path}")).into_http()
            }
        }
    }

    /// Offers the call to each method in turn, until one answers it.
    async fn route(&self, call: Call) -> Routed {
        let run = |request| run::run(request, &self.engine, self.cancelled.notified());
        let call = unary(call, proto::GET_PLUGIN_INFO, plugin_info).await?;
        let call = unary(call, proto::ABOUT, about::toolchain).await?;
        let call = unary(call, proto::GET_PROGRAM_DEPENDENCIES, about::dependencies).await?;
        let call = unary(call, proto::GET_REQUIRED_PACKAGES, packages::required).await?;
        let call = streaming(call, proto::INSTALL_DEPENDENCIES, install::install).await?;
        let call = unary(call, proto::TEMPLATE, template::complete).await?;
        let call = unary(call, proto::GENERATE_PACKAGE, sdk::generate).await?;
        let call = unary(call, proto::GENERATE_PROGRAM, convert::program).await?;
        let call = unary(call, proto::GENERATE_PROJECT, convert::project).await?;
        let call = unary(call, proto::LINK, sdk::link).await?;
        let call = unary(call, proto::PACK, sdk::pack).await?;
        let call = unary(call, proto::RUN, run).await?;
        let call = streaming(call, proto::RUN_PLUGIN, run_plugin::run).await?;
        unary(call, proto::CANCEL, |()| self.cancel()).await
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

async fn unary<In, Out, Work>(
    call: Call,
    method: Method<In, Out>,
    handle: impl Fn(In) -> Work,
) -> Routed
where
    In: Message + Default + 'static,
    Out: Message + 'static,
    Work: Future<Output = Result<Out>>,
{
    if call.uri().path() != method.path {
        return Continue(call);
    }
    let service = service_fn(|request: Request<In>| {
        let work = handle(request.into_inner());
        async { work.await.map(Response::new).map_err(status) }
    });
    Break(grpc().unary(service, call).await)
}

async fn streaming<In, Out, Items>(
    call: Call,
    method: Method<In, Streamed<Out>>,
    handle: impl Fn(In) -> Items,
) -> Routed
where
    In: Message + Default + 'static,
    Out: Message + 'static,
    Items: Stream<Item = Result<Out>> + Send + 'static,
{
    if call.uri().path() != method.path {
        return Continue(call);
    }
    let service = service_fn(|request: Request<In>| {
        let items = handle(request.into_inner()).map(|item| item.map_err(status));
        async { Ok(Response::new(items)) }
    });
    Break(grpc().server_streaming(service, call).await)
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
