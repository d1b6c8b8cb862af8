//! Serves unary gRPC on loopback, for a program's callbacks, a provider and a policy pack.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use h2::RecvStream;
use h2::server::{Builder, SendResponse};
use http::header::CONTENT_TYPE;
use http::{Request, Response};
use prost::Message;
use prost::bytes::Bytes;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Handle;

use super::framing::{self, Code, GRPC, Status, WINDOW};
use super::proto::Method;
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

/// Takes a request's body to its response's.
type Handler = Box<dyn Fn(Vec<u8>) -> BoxFuture<'static, Result<Bytes, Failure>> + Send + Sync>;

/// Why a call failed. `?` makes one of any error.
pub struct Failure {
    pub error: Error,
    pub(super) details: Option<EncodeDetails>,
}

/// Encodes a status's details in base64, given its message, which they repeat.
type EncodeDetails = Box<dyn FnOnce(&str) -> String + Send>;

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
        let handler: Handler = Box::new(move |body| {
            let state = state.clone();
            Box::pin(async move {
                let work = answer(state, framing::decode(body)?);
                let response = work.await.map_err(E::into)?;
                Ok(framing::encode(response)?)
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
        // The number of open calls has no limit. One could deadlock, since a component's call stays
        // open while its children's are made.
        let handshake = Builder::new()
            .initial_window_size(WINDOW)
            .initial_connection_window_size(WINDOW)
            .handshake(stream);
        let mut connection = handshake.await?;
        while let Some(call) = connection.accept().await {
            let (request, caller) = call?;
            detach(&Handle::current(), self.clone().serve(request, caller));
        }
        Ok(())
    }

    async fn serve(
        self: Arc<Self>,
        mut request: Request<RecvStream>,
        mut caller: SendResponse<Bytes>,
    ) -> Result<()> {
        let body = framing::receive(request.body_mut()).await?;
        let mut head = Response::builder().header(CONTENT_TYPE, GRPC).body(())?;
        match self.answer(request.uri().path(), body).await {
            Ok(response) => {
                let mut stream = caller.send_response(head, false)?;
                stream.send_data(response, false)?;
                stream.send_trailers(Status::new(Code::Ok, "").into_headers()?)?;
            }
            Err(status) => {
                head.headers_mut().extend(status.into_headers()?);
                caller.send_response(head, true)?;
            }
        }
        Ok(())
    }

    /// Takes a request's body to its response's.
    async fn answer(&self, path: &str, body: Vec<u8>) -> Result<Bytes, Status> {
        let route = self.routes.iter().find(|(known, _)| *known == path);
        let (_, handler) = route.ok_or_else(|| Status::new(Code::Unimplemented, path))?;
        contain_async(handler(body)).await.map_err(|failure| {
            let message = self.secrets.mask(&failure.error.to_string());
            Status {
                code: Code::Unknown,
                details: failure.details.map(|encode| encode(&message)),
                message,
            }
        })
    }
}
