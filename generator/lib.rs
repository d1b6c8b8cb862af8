//! Generates Rust and Python SDKs for Pulumi from a Pulumi or Terraform provider's schema.
//!
//! [`Generator`] does all that the `provgen` command does. It rewrites only the files that change,
//! so a `build.rs` can call it on every build:
//!
//! ```no_run
//! fn main() -> Result<(), provgen::Error> {
//!     println!("cargo::rerun-if-changed=schemas");
//!     let report = provgen::Generator::new()
//!         .schemas("schemas")
//!         .only("eflo.NodeGroup")
//!         .generate("sdks")?;
//!     for warning in &report.warnings {
//!         println!("cargo::warning={}", warning.message);
//!     }
//!     // Cargo may already have compiled the SDKs as they were.
//!     assert!(report.was_up_to_date(), "the SDKs have changed; build again");
//!     Ok(())
//! }
//! ```
//!
//! | To | Call |
//! |---|---|
//! | Write SDKs, or see whether they are up to date | [`Generator::generate`], [`Generator::check`] |
//! | Download a provider's schema into a project | [`Generator::add`], [`Generator::update`] |
//! | Keep a program's Cargo.toml and Cargo.lock in step | [`Generator::add_dependency`], [`Generator::update_dependents`], [`update_features`] |
//! | Find what a new version of a schema breaks | [`Generator::diff`] |
//! | Turn a Pulumi YAML or PCL program into Rust | [`Generator::convert`] |
//! | Upload SDKs to registries | [`Generator::publish`] |
//! | Look at schemas without generating | [`Generator::validate`], [`Generator::tokens`] |
//! | Lay out SDKs in folders of your own | [`Generator::generate_sdk`], [`generate_runtime`], [`link_sdk`], [`CargoManifest`] |
//!
//! Each of these fails with an [`Error`], which holds a [`Diagnostic`] for every fault that it found.

mod api;
mod backend;
mod bind;
mod dependents;
mod diagnostic;
mod diff;
mod digest;
mod docs;
mod fetch;
mod files;
mod frontend;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzz;
mod ir;
mod language;
mod link;
mod maps;
mod overlay;
mod program;
mod publish;
mod scan;
mod select;
mod settings;
mod source;
mod spec;
mod used;
mod write;

pub use api::{
    Dependents, Example, Fetched, FetchedPackage, Generator, Listing, PackageInfo,
    PackageReference, Program, Progress, PulumiSchema, Report, Sdk, Sources, Token, TokenKind,
    generate_runtime, update_features,
};
pub use dependents::CargoManifest;
pub use diagnostic::{Diagnostic, Error, Severity};
pub use diff::{Change, Diff, Rule, Step};
pub use language::{Break, Language};
pub use link::link_sdk;
pub use publish::{Registries, Release};
pub use settings::Settings;
pub use source::Source;
pub use used::Location;
pub use write::{FileChange, FileState};
