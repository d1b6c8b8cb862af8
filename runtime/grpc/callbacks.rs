//! The server through which the engine runs a program's hooks.

use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::{BuildHasher, RandomState};
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};

use hyper::server::conn::http2::Builder;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use prost::Message;
use prost::bytes::Bytes;
use tokio::net::TcpListener;
use tokio::runtime::Handle;
use tonic::server::Grpc;
use tonic::{Request, Response, Status};

use super::proto;
use super::transport::{Executor, LARGEST_MESSAGE, Raw};
use super::wire::decode_object;
use crate::resource::{HookDefinition, HookKind};
use crate::tasks::{BoxFuture, detach, lock};
use crate::{Error, HookArgs, Result};

pub struct Callbacks {
    address: String,
    hooks: Hooks,
}

/// By token.
#[derive(Clone, Default)]
struct Hooks(Arc<Mutex<HashMap<String, HookDefinition>>>);

impl Callbacks {
    pub fn serve(runtime: &Handle) -> Result<Self> {
        let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let _entered = runtime.enter();
        let listener = TcpListener::from_std(listener)?;
        let (address, hooks) = (listener.local_addr()?.to_string(), Hooks::default());
        let served = hooks.clone();
        detach(runtime, async move {
            while let Ok((stream, _)) = listener.accept().await {
                let hooks = served.clone();
                let service = service_fn(move |request| {
                    let mut server = Grpc::new(Raw).max_decoding_message_size(LARGEST_MESSAGE);
                    let hooks = hooks.clone();
                    async move { Ok::<_, Infallible>(server.unary(hooks, request).await) }
                });
                let serving =
                    Builder::new(Executor).serve_connection(TokioIo::new(stream), service);
                detach(&Handle::current(), serving);
            }
        });
        Ok(Self { address, hooks })
    }

    pub fn add(&self, hook: HookDefinition) -> proto::Callback {
        let mut hooks = lock(&self.hooks.0);
        // Any local process can reach the port, so only a token that it cannot guess guards a hook.
        let token = format!("{:x}", RandomState::new().hash_one(hooks.len()));
        hooks.insert(token.clone(), hook);
        let target = self.address.clone();
        proto::Callback { target, token }
    }
}

impl Hooks {
    fn answer(&self, request: Bytes) -> Result<Bytes> {
        let request = proto::CallbackInvokeRequest::decode(request)?;
        let hook = lock(&self.0).get(&request.token).cloned();
        let hook = hook.ok_or_else(|| Error::new("no hook has this token"))?;
        let response = match hook.kind {
            HookKind::Lifecycle(_) => {
                let result = (hook.run)(&lifecycle_args(Message::decode(&*request.request)?)?);
                proto::ResourceHookResponse {
                    error: message(result),
                }
                .encode_to_vec()
            }
            HookKind::Error => {
                let result = (hook.run)(&error_args(Message::decode(&*request.request)?)?);
                let retry = matches!(result, Ok(true));
                proto::ErrorHookResponse {
                    error: message(result),
                    retry,
                }
                .encode_to_vec()
            }
        };
        Ok(proto::CallbackInvokeResponse { response }
            .encode_to_vec()
            .into())
    }
}

impl tower_service::Service<Request<Bytes>> for Hooks {
    type Response = Response<Bytes>;
    type Error = Status;
    type Future = BoxFuture<'static, Result<Self::Response, Status>>;

    fn poll_ready(&mut self, _: &mut Context) -> Poll<Result<(), Status>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<Bytes>) -> Self::Future {
        let hooks = self.clone();
        Box::pin(async move {
            let answer = tokio::task::spawn_blocking(move || hooks.answer(request.into_inner()));
            let answer = answer.await.unwrap_or_else(|error| Err(error.into()));
            (answer.map(Response::new)).map_err(|error| Status::internal(error.to_string()))
        })
    }
}

/// The engine takes an empty message for success, so an error never gives one.
fn message(result: Result<bool>) -> String {
    match result.map_err(|error| error.to_string()) {
        Ok(_) => String::new(),
        Err(message) if message.is_empty() => "no message".to_owned(),
        Err(message) => message,
    }
}

fn lifecycle_args(request: proto::ResourceHookRequest) -> Result<HookArgs> {
    Ok(HookArgs {
        urn: request.urn,
        id: request.id,
        name: request.name,
        token: request.r#type,
        new_inputs: decode_object(request.new_inputs)?,
        old_inputs: decode_object(request.old_inputs)?,
        new_outputs: decode_object(request.new_outputs)?,
        old_outputs: decode_object(request.old_outputs)?,
        ..HookArgs::default()
    })
}

fn error_args(request: proto::ErrorHookRequest) -> Result<HookArgs> {
    Ok(HookArgs {
        urn: request.urn,
        id: request.id,
        name: request.name,
        token: request.r#type,
        new_inputs: decode_object(request.new_inputs)?,
        old_inputs: decode_object(request.old_inputs)?,
        old_outputs: decode_object(request.old_outputs)?,
        failed_operation: request.failed_operation,
        errors: request.errors,
        ..HookArgs::default()
    })
}
