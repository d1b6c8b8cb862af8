//! The runtime for Pulumi programs in Rust, on which the SDKs that provgen generates are built.
//!
//! A program is an async closure that takes a [`Context`]. It creates resources with an SDK's
//! constructors, and each resource gives [`Output`]s that feed other resources. [`run`] deploys the
//! program through Pulumi's engine, and [`mock::Mocks`] runs it in a unit test.
//!
//! ```no_run
//! use example_showcase::compute::{Server, ServerArgs};
//! use provgen_runtime as pulumi;
//!
//! fn main() -> std::process::ExitCode {
//!     pulumi::run(async |ctx| {
//!         let args = ServerArgs::new().image_id("debian").size("x1.s");
//!         let web = Server::new(&ctx, "web", args);
//!         ctx.export("url", pulumi::format!("https://{}.example.com/", web.id()));
//!         Ok(())
//!     })
//! }
//! ```
//!
//! The examples in these docs call this crate `pulumi`. Their `Server` and `get_image` come from
//! `example_showcase`, the SDK of a made-up provider.
//!
//! | To | See |
//! |---|---|
//! | Compute with a resource's outputs | [`Output`], [`format!`] |
//! | Set a property | [`IntoInput`], [`list!`], [`map!`], [`json!`] |
//! | Choose a parent, a provider or other options | [`ResourceOptions`], [`InvokeOptions`] |
//! | Group resources | [`Component`] |
//! | Read settings, or another stack's outputs | [`Config`], [`StackReference`] |
//! | Change many resources at once | [`Context::transform_resources`] |
//! | Write a policy pack | The module `policy`, with the Cargo feature of that name |
//!
//! # Terms
//!
//! - The *engine* is the part of the `pulumi` command that compares the program's resources with
//!   the stack's state, and has providers make the changes.
//! - A *token* names a type of resource or a function, in the form `package:module:Name`.
//! - A *logical name* is the name that the program gives a resource. Its *URN* adds the stack, the
//!   project and the type, and its *id* is what the provider calls it.
//! - A *wire name* is a property's name as the schema spells it: `imageId`, where Rust has
//!   `image_id`.
//! - A value is *unknown* when a preview cannot tell it, such as the id of a new resource.

mod asset;
pub mod cidr;
mod compute;
mod config;
mod context;
mod engine;
mod error;
mod function;
mod grpc;
mod hole;
mod input;
mod mistakes;
pub mod mock;
mod output;
mod panics;
pub mod pcl;
#[cfg(feature = "policy")]
pub mod policy;
mod program;
#[cfg(feature = "provider")]
pub mod provider;
mod resolve;
mod resource;
mod run;
#[doc(hidden)]
pub mod sdk;
mod secrets;
mod sendable;
mod tasks;
mod transform;
mod urn;
mod value;
pub mod yaml;

pub use asset::{Archive, Asset, AssetOrArchive};
pub use config::Config;
pub use context::{Context, Severity};
pub use error::{Error, Result};
pub use function::InvokeOptions;
pub use hole::todo;
pub use input::{Complete, Input, IntoInput, IntoOptionalInput, OrString, Plain};
#[doc(hidden)]
pub use mistakes::{export, get_project, get_stack};
pub use output::{Deferred, IntoOutput, Output, Resolved};
pub use resource::{
    Alias, Component, CustomResource, CustomTimeouts, ErrorHook, Get, Hook, HookArgs, HookEvent,
    HookOptions, ImportId, Resource, ResourceHandle, ResourceOptions, StackReference,
};
pub use run::run;
pub use sdk::{Nested, Unrecognized};
pub use serde_json;
pub use transform::{Draft, InvokeTransform, ResourceTransform};
pub use value::{ResourceReference, Value};

/// The names that most programs use, for `use pulumi::prelude::*`.
///
/// The prelude leaves out [`format!`] and [`Result`], which would clash with the standard ones.
pub mod prelude {
    pub use crate::{
        Alias, Archive, Asset, Component, Config, Context, CustomResource, Get, Input, IntoInput,
        InvokeOptions, Output, Resource, ResourceHandle, ResourceOptions, StackReference, Value,
        json, list, map,
    };
}

/// An `Arc<T>` whose debug information stops at the pointer.
///
/// rustc describes each type that a function can reach, and does so anew in every codegen unit. From
/// an output or a resource, that would be all of Tokio's scheduler, in each of hundreds of units.
type Opaque<T> = std::sync::Arc<dyn std::borrow::Borrow<T> + Send + Sync>;

/// Collects items into a map or a set. A B-tree's own `collect` compiles a whole sort for each type
/// of iterator, which came to a seventh of this crate's code.
fn gather<C: Default + Extend<T>, T>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}
