//! A package as a Rust crate: [`model`] decides, [`print`] writes, and [`judge`] says what breaks.

mod judge;
mod model;
mod print;

use std::collections::HashMap;

use super::{Advice, Backend, Job, Print, Runtime, Version};
use crate::diff::{Judge, Pair};
use crate::digest::{Digest, digest};
use crate::ir::Item;

pub static RUNTIME: Runtime = Runtime {
    name: "provgen-runtime",
    manifest: "Cargo.toml",
    print: print::runtime,
};

/// No Cargo feature splits a module, and rustc needs gigabytes for one with more types than this.
const LARGE_MODULE: usize = 20_000;

pub struct Rust;

#[derive(Hash)]
struct Options {
    /// The runtime's path, absolute or from the SDK's folder. `None` is beside that folder.
    runtime: Option<String>,
    /// Object types of one shape share a definition, behind aliases.
    share_types: bool,
    /// Whether top-level modules are crates of their own. `None` leaves it to the SDK's size.
    split_crates: Option<bool>,
}

impl Options {
    fn of(job: &Job) -> Self {
        Self {
            runtime: job.runtime.clone(),
            share_types: job.settings.share_types == Some(true),
            split_crates: job.settings.split_crates,
        }
    }
}

impl Backend for Rust {
    fn lower<'a>(&self, job: &Job<'a>) -> Box<dyn Print + 'a> {
        Box::new(model::Sdk::new(
            job.ir,
            job.package,
            job.selection,
            &Options::of(job),
        ))
    }

    fn options(&self, job: &Job) -> Digest {
        digest(Options::of(job))
    }

    fn judge<'a>(&self, versions: Pair<Version<'a>>) -> Box<dyn Judge + 'a> {
        Box::new(judge::RustJudge::new(versions))
    }

    fn runtime(&self) -> Option<&'static Runtime> {
        Some(&RUNTIME)
    }

    fn advice(&self, job: &Job) -> Option<Advice> {
        if Options::of(job).share_types {
            return None;
        }
        let (ir, package) = (job.ir, &job.ir[job.package]);
        let mut by_module: HashMap<&str, usize> = HashMap::new();
        let objects = package.objects.iter();
        for id in objects.filter(|id| job.selection.contains(Item::Object(**id))) {
            *by_module.entry(&ir[*id].decl.module).or_default() += 1;
        }
        let types = by_module
            .into_values()
            .max()
            .filter(|types| *types > LARGE_MODULE)?;
        Some(Advice {
            message: format!(
                "the Rust SDK of `{}` has {types} object types in one module, and compiling it may exhaust your memory",
                package.name
            ),
            help: "keep what you use with `--only`, or let types of one shape share a definition with `--share-types`",
        })
    }
}
