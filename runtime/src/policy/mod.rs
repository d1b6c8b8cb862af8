//! Policy packs: rules that Pulumi holds a stack to. This needs the Cargo feature `policy`.
//!
//! A [`Pack`] is a list of [`Rule`]s. [`run`] serves it to the engine, and a [`Trial`] runs it in a
//! unit test. A rule names each property by its setter in an SDK, so the compiler checks the name.
//!
//! ```no_run
//! use example_showcase::compute::{Server, ServerArgs};
//! use provgen_runtime::policy::{self, Check, Inputs, Pack, Rule};
//! use provgen_runtime::Result;
//!
//! fn in_zone_b(server: &Inputs<Server>, check: &Check) -> Result<()> {
//!     if server.get(ServerArgs::zone)?.as_deref() != Some("b") {
//!         check.violation("this server is in another zone");
//!     }
//!     Ok(())
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     policy::run(|_| {
//!         let zone = Rule::resource("zone", "Servers run in zone b.", in_zone_b);
//!         Ok(Pack::new("platform", "1.0.0").rule(zone))
//!     })
//! }
//! ```
//!
//! Another resource's property does not compile:
//!
//! ```compile_fail,E0631
//! # use example_showcase::{SiteArgs, compute::Server};
//! # fn rule(server: &provgen_runtime::policy::Inputs<Server>) {
//! server.get(SiteArgs::replicas);
//! # }
//! ```

mod analyzer;
mod check;
mod judge;
mod pack;
mod probe;
mod property;
mod proto;
mod remedy;
mod resource;
mod shape;
mod stack;
mod trial;

pub use check::Check;
pub use pack::{Level, Pack, Rule};
pub use property::Property;
pub use resource::{Inputs, Outputs, ResourceInfo, Timeouts};
pub use stack::Stack;
pub use trial::{Trial, Verdict, Violation};

use crate::Result;
use crate::run::plugin::{self, ExitCode};

/// Serves a policy pack to Pulumi's engine, until the engine is done with it.
///
/// Call it once from a plain `main`, and return its result. `pack` is called once the engine has
/// said which stack is checked, so the rules may depend on that. Its error fails the deployment.
///
/// # Panics
///
/// If it is called from async code, such as a `#[tokio::main]`.
#[must_use = "return this from `main`"]
pub fn run(pack: impl Fn(&Stack) -> Result<Pack> + Send + Sync + 'static) -> ExitCode {
    let pack = Box::new(pack);
    plugin::serve(async |launch| Ok(analyzer::service(pack, launch.secrets)))
}
