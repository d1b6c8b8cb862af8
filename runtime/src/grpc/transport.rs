//! Calls unary gRPC methods over one local HTTP/2 connection.
//!
//! It never reconnects: an engine that is gone has taken the deployment with it.

use h2::Reason;
use h2::client::{Builder, SendRequest};
use http::header::{CONTENT_TYPE, TE};
use http::uri::{Authority, Scheme};
use http::{HeaderMap, Request, Uri};
use prost::Message;
use prost::bytes::Bytes;
use tokio::net::TcpStream;
use tokio::runtime::Handle;

use super::framing::{self, GRPC, WINDOW};
use super::proto::Method;
use crate::tasks::{BoxFuture, Tasks, detach};
use crate::{Error, Result};

/// An error's text travels in a header, and may quote a whole file.
const LARGEST_HEADERS: u32 = 1 << 30;

#[derive(Clone)]
pub struct Connection {
    sender: SendRequest<Bytes>,
    address: Authority,
}

impl Connection {
    /// Connects, on the runtime that polls this. The connection's end is the program's.
    pub async fn open(address: &str, tasks: Tasks) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let handshake = Builder::new()
            .initial_window_size(WINDOW)
            .initial_connection_window_size(WINDOW)
            .max_header_list_size(LARGEST_HEADERS)
            .enable_push(false)
            .handshake(stream);
        let (sender, connection) = handshake.await?;
        detach(&Handle::current(), async move {
            connection.await.ok();
            tasks.fail(lost());
        });
        let address = address.parse()?;
        Ok(Self { sender, address })
    }

    /// Dropping the future cancels the call.
    pub async fn call<Q: Message, R: Message + Default>(
        &self,
        method: Method<Q, R>,
        request: Q,
    ) -> Result<R> {
        let body = framing::encode(request)?;
        framing::decode(self.call_with_body(method.path, body).await?)
    }

    /// The part of a call that is compiled once, and not for each method.
    fn call_with_body(&self, path: &'static str, body: Bytes) -> BoxFuture<'_, Result<Vec<u8>>> {
        Box::pin(async move {
            let exchange = self.exchange(self.head(path)?, body);
            let (body, trailers) = exchange.await.map_err(broken)?;
            match framing::outcome(&trailers) {
                Some(Ok(())) => Ok(body),
                Some(Err(why)) if why.starts_with("resource monitor shut down") => Err(lost()),
                Some(Err(why)) => Err(Error::new(why)),
                None => Err(Error::new("the reply has no gRPC status").context(FAILED)),
            }
        })
    }

    fn head(&self, path: &'static str) -> http::Result<Request<()>> {
        let uri = Uri::builder()
            .scheme(Scheme::HTTP)
            .authority(self.address.clone())
            .path_and_query(path);
        Request::post(uri.build()?)
            .header(CONTENT_TYPE, GRPC)
            .header(TE, "trailers")
            .body(())
    }

    /// Gives the response's body, and its last headers.
    async fn exchange(
        &self,
        head: Request<()>,
        body: Bytes,
    ) -> Result<(Vec<u8>, HeaderMap), h2::Error> {
        let mut sender = self.sender.clone().ready().await?;
        let (response, mut request) = sender.send_request(head, false)?;
        // This fails only if the stream has ended already, and then the response says why.
        request.send_data(body, true).ok();
        let (head, mut response) = response.await?.into_parts();
        // A call that fails at once has its status in the head, and nothing after that.
        if framing::outcome(&head.headers).is_some() {
            return Ok((Vec::new(), head.headers));
        }
        let body = framing::receive(&mut response).await?;
        Ok((body, response.trailers().await?.unwrap_or_default()))
    }
}

const FAILED: &str = "the exchange with Pulumi's engine failed";

/// The engine hangs up when it gives up on a deployment, and says why itself.
fn lost() -> Error {
    Error::reported("lost the connection to Pulumi's engine")
}

fn broken(error: h2::Error) -> Error {
    let is_leaving = matches!(
        error.reason(),
        Some(Reason::CANCEL | Reason::REFUSED_STREAM)
    );
    if error.is_io() || error.is_remote() && (error.is_go_away() || is_leaving) {
        return lost();
    }
    // The engine is still there, and will say nothing of this.
    Error::from(error).context(FAILED)
}
