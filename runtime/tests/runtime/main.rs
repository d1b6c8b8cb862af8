//! The runtime against its mocks. tests/deploy holds what needs the real engine.

mod cidr;
mod components;
mod compute;
mod config;
mod custom;
mod errors;
mod failures;
mod functions;
mod inputs;
mod manual;
mod masking;
mod mocks;
mod nulls;
mod numbers;
mod objects;
mod options;
mod outputs;
mod paths;
mod pcl;
mod process;
mod reading;
mod resources;
mod secrets;
mod sendable;
mod text;
mod transforms;

use std::collections::BTreeSet;

use example_showcase::compute::{Server, ServerArgs};
use provgen_runtime::mock::{Deployment, Mocks};
use provgen_runtime::{Context, IntoInput, Output, ResourceOptions, Result, Value};

const SERVER: &str = "showcase:compute/server:Server";
const GET_IMAGE: &str = "showcase:compute/getImage:getImage";

/// A way from a server to one of its outputs, or to a part of one.
type Read<T> = fn(Server) -> Output<T>;

fn args() -> ServerArgs {
    ServerArgs::new().image_id("debian").size("x1.s")
}

fn server(ctx: &Context, name: &str) -> Server {
    Server::new(ctx, name, args())
}

fn server_with(ctx: &Context, name: &str, options: ResourceOptions) -> Server {
    Server::with_options(ctx, name, args(), options)
}

/// Mocks whose provider answers each server with `reply`.
fn replying(reply: serde_json::Value) -> Mocks {
    Mocks::new().on_resource(SERVER, move |_| Ok(reply.clone()))
}

/// The server "old", which has no inputs for its outputs to fall back on.
fn old(ctx: &Context) -> Server {
    Server::get(ctx, "old", "1")
}

/// What an export of `value` comes to, if the provider answers the server "old" with `reply`.
fn passed_on<V: IntoInput<Value>>(
    reply: serde_json::Value,
    value: impl FnOnce(Server) -> V,
) -> Result<Value> {
    let stack = replying(reply).run(async |ctx| {
        ctx.export("value", value(old(&ctx)));
        Ok(())
    })?;
    Ok(stack.outputs["value"].reveal())
}

/// The error for a null at `path` of the server "old".
fn no_value(path: &str) -> String {
    format!(r#"property `{path}` of {SERVER} "old" has no value"#)
}

fn options() -> ResourceOptions {
    ResourceOptions::new()
}

fn deploy(program: impl AsyncFnOnce(Context) -> Result<()>) -> Deployment {
    Mocks::new().run(program).unwrap()
}

fn failure(mocks: Mocks, program: impl AsyncFnOnce(Context) -> Result<()>) -> String {
    mocks.run(program).unwrap_err().to_string()
}

/// The logical names in these URNs, sorted.
fn names<'a>(urns: impl IntoIterator<Item = &'a String>) -> Vec<&'a str> {
    let names = urns.into_iter().filter_map(|urn| urn.rsplit("::").next());
    Vec::from_iter(BTreeSet::from_iter(names))
}

/// The logical name in a provider's `URN::id`.
fn provider_name(reference: &Option<String>) -> Option<&str> {
    reference.as_ref()?.rsplit("::").nth(1)
}
