//! What the code of a provider works with. It needs the Cargo feature `provider`.
//!
//! `provgen gen --provider-crate` turns a provider's schema into a crate of structs and traits. The
//! provider implements those traits, and this module does the rest: it checks inputs, finds
//! changes, answers previews and keeps secrets, all by the schema.
//!
//! | To | See |
//! |---|---|
//! | Log, notice Ctrl-C, or keep a half-made resource in the state | [`Operation`] |
//! | Return a new resource, or read a stored one | [`Created`], [`State`] |
//! | Change what counts as a change | [`Diff`] |
//! | Tell a preview more than the inputs do | [`Preview`] |
//! | Test a provider with no engine | [`Harness`] |

#[allow(missing_docs, reason = "only generated code names its items")]
mod arguments;
mod check;
mod component;
mod config;
#[allow(missing_docs, reason = "only generated code names its items")]
mod definition;
mod diff;
mod edits;
#[doc(hidden)]
pub mod generated;
mod harness;
#[allow(missing_docs, reason = "only generated code names its items")]
mod hooks;
mod host;
mod lifecycle;
mod operation;
mod path;
mod preview;
mod rpc;
mod secrecy;
mod state;

pub use diff::Diff;
pub use harness::{Action, Harness, Outcome};
pub use operation::Operation;
pub use preview::Preview;
pub use state::{Created, State};
