//! Talks to Pulumi's engine over gRPC.

mod callbacks;
mod client;
#[cfg(feature = "provider")]
mod details;
mod framing;
mod hooks;
mod log;
pub(crate) mod proto;
pub(crate) mod protobuf;
mod requests;
pub(crate) mod server;
mod transforms;
mod transport;
pub(crate) mod versions;
pub(crate) mod wire;

pub(crate) use client::Client;
#[cfg(feature = "provider")]
pub(crate) use log::Log;
pub(crate) use transport::Connection;
