//! Serves unary gRPC on loopback, for a program's callbacks, a provider and a policy pack.

use std::convert::Infallible;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::task::{Context, Poll};

use hyper::body::Incoming;
use hyper::server::conn::http2::Builder;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use prost::Message;
use prost::bytes::Bytes;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tonic::server::Grpc;
use tonic::{Code, Request, Response, Status};

use super::proto::Method;
use super::transport::{Executor, LARGEST_MESSAGE, Raw};
use crate::panics::contain_async;
use crate::secrets::Secrets;
use crate::tasks::{BoxFuture, detach};
use crate::{Error, Result};

/// The methods of a server, which share a `State`. Any other method is unimplemented.
///
/// Each call is a task of its own. A panic fails only that call. A call runs to its end even if the
/// engine stops waiting for it, so that no change is left half made.
pub struct Service<State> {
    state: Arc<State>,
    routes: Vec<(&'static str, Handler)>,
}

/// Takes a request's bytes to its response's.
type Handler = Box<dyn Fn(Bytes) -> BoxFuture<'static, Result<Bytes, Failure>> + Send + Sync>;

/// Why a call failed. `?` makes one of any error.
pub struct Failure {
    pub error: Error,
    pub(super) details: Option<EncodeDetails>,
}

/// Encodes a status's details, given its message, which they repeat.
type EncodeDetails = Box<dyn FnOnce(&str) -> Bytes + Send>;

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self {
            error: error.into(),
            details: None,
        }
    }
}

impl<State: Send + Sync + 'static> Service<State> {
    pub fn new(state: Arc<State>) -> Self {
        let routes = Vec::new();
        Self { state, routes }
    }

    /// Has `answer`, such as an `async fn(self: Arc<Self>, request: Q)`, answer a method.
    pub fn on<Q, R, E, Work>(
        mut self,
        method: Method<Q, R>,
        answer: impl Fn(Arc<State>, Q) -> Work + Copy + Send + Sync + 'static,
    ) -> Self
    where
        Q: Message + Default,
        R: Message,
        E: Into<Failure>,
        Work: Future<Output = Result<R, E>> + Send,
    {
        let state = self.state.clone();
        let handler: Handler = Box::new(move |request| {
            let state = state.clone();
            Box::pin(async move {
                let work = answer(state, Q::decode(request)?);
                Ok(work.await.map_err(E::into)?.encode_to_vec().into())
            })
        });
        self.routes.push((method.path, handler));
        self
    }

    /// Serves for as long as `runtime` runs, with `secrets` masked in every failure's message.
    pub fn listen(self, runtime: &Handle, secrets: Arc<Secrets>) -> Result<SocketAddr> {
        let routes = self.routes;
        Arc::new(Server { routes, secrets }).listen(runtime)
    }
}

/// A [`Service`] without its state's type, so that the code below is compiled once.
struct Server {
    routes: Vec<(&'static str, Handler)>,
    secrets: Arc<Secrets>,
}

impl Server {
    fn listen(self: Arc<Self>, runtime: &Handle) -> Result<SocketAddr> {
        let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let _entered = runtime.enter();
        let listener = TcpListener::from_std(listener)?;
        let address = listener.local_addr()?;
        detach(runtime, async move {
            while let Ok((stream, _)) = listener.accept().await {
                detach(&Handle::current(), self.clone().converse(stream));
            }
        });
        Ok(address)
    }

    async fn converse(self: Arc<Self>, stream: TcpStream) -> Result<()> {
        stream.set_nodelay(true)?;
        let service = service_fn(move |request: hyper::Request<Incoming>| {
            let call = Call {
                server: self.clone(),
                path: request.uri().path().to_owned(),
            };
            let mut grpc = Grpc::new(Raw).max_decoding_message_size(LARGEST_MESSAGE);
            async move { Ok::<_, Infallible>(grpc.unary(call, request).await) }
        });
        let mut builder = Builder::new(Executor);
        // A component's call stays open while its children's are made, so a limit could deadlock.
        builder.max_concurrent_streams(None);
        let connection = builder.serve_connection(TokioIo::new(stream), service);
        Ok(connection.await?)
    }

    async fn answer(&self, path: &str, request: Bytes) -> Result<Bytes, Status> {
        let route = self.routes.iter().find(|(known, _)| *known == path);
        let (_, handler) = route.ok_or_else(|| Status::unimplemented(path))?;
        let work = handler(request);
        let (sender, outcome) = oneshot::channel();
        detach(&Handle::current(), async {
            sender.send(contain_async(work).await).ok();
        });
        let outcome = outcome.await.unwrap_or_else(|error| Err(error.into()));
        outcome.map_err(|failure| {
            let message = self.secrets.mask(&failure.error.to_string());
            let details = failure.details.map(|encode| encode(&message));
            Status::with_details(Code::Unknown, message, details.unwrap_or_default())
        })
    }
}

/// One call, in the form that tonic drives.
struct Call {
    server: Arc<Server>,
    path: String,
}

impl tower_service::Service<Request<Bytes>> for Call {
    type Response = Response<Bytes>;
    type Error = Status;
    type Future = BoxFuture<'static, Result<Self::Response, Status>>;

    fn poll_ready(&mut self, _: &mut Context) -> Poll<Result<(), Status>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<Bytes>) -> Self::Future {
        let (server, path) = (self.server.clone(), self.path.clone());
        Box::pin(async move {
            let response = server.answer(&path, request.into_inner()).await;
            response.map(Response::new)
        })
    }
}
