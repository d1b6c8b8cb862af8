//! What stands in the way of compiling or publishing a crate.

use std::collections::HashMap;

use super::Options;
use super::model::{self, BUNDLE_PREFIX, MAX_MARKERS, Manifest, PACK_PREFIX};
use crate::backend::{Advice, Job};
use crate::ir::{Item, List, Owner, Sharing};
use crate::publish::crates_io::{MAX_FEATURES, MAX_NAME_BYTES, minutes_for};

/// rustc needs gigabytes for a module with more types than this.
const LARGE_MODULE: usize = 20_000;

/// The runtime and its macros.
const RUNTIME_CRATES: usize = 2;
/// The most crates of an SDK that crates.io takes in under an hour, together with the runtime's.
const MAX_QUICK_CRATES: usize = 8;

pub fn all(job: &Job) -> Vec<Advice> {
    large_module(job)
        .into_iter()
        .chain(passed_limits(job))
        .chain(unchecked_properties(job))
        .collect()
}

fn large_module(job: &Job) -> Option<Advice> {
    if Options::of(job).sharing != Sharing::Off {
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
        help: "keep what you use with Cargo features, `--used-by` or `--only`, or let types of one shape share a definition with `--share-types`",
    })
}

fn unchecked_properties(job: &Job) -> impl Iterator<Item = Advice> {
    let ir = job.ir;
    let items = job
        .selection
        .items(ir, job.package)
        .filter(|item| ir.is_generated(*item));
    let items = items.flat_map(|item| ir.methods(item).map(Item::Function).chain([item]));
    items.filter_map(|item| {
        let args = Owner::Item(item).lists().find(|list| match *list {
            List::Inputs(_) => true,
            List::Parameters(id) => model::takes_args(&ir[id]),
            List::Fields(id) => model::has_args(ir[id].usage),
            _ => false,
        })?;
        let properties = Some(args.properties(ir)).filter(|all| all.len() > MAX_MARKERS)?;
        let count = properties.iter().filter(|property| property.must_be_given()).count();
        (count > MAX_MARKERS).then(|| Advice {
            message: format!(
                "`{}` requires {count} properties, and Rust's compiler checks only the first {MAX_MARKERS}",
                ir.decl(item).token
            ),
            help: "it is left to the provider to report any other that is missing",
        })
    })
}

fn passed_limits(job: &Job) -> Vec<Advice> {
    if !may_pass_limits(job) {
        return Vec::new();
    }
    let sdk = super::sdk(job);
    let manifests = sdk.crates.iter().map(|krate| &krate.manifest);
    let features = manifests.clone().find_map(too_many_features);
    features
        .into_iter()
        .chain(manifests.filter_map(too_long_a_name).next())
        .chain(too_many_crates(&sdk.name, sdk.crates.len()).filter(|_| wants_few_crates(job)))
        .collect()
}

/// Spares nearly every SDK a second lowering.
fn may_pass_limits(job: &Job) -> bool {
    let ir = job.ir;
    let tops = model::top_modules(ir, job.package);
    let groups = model::group_names(ir, job.package, job.settings.split_crates);
    let bundles = groups.iter().map(|group| BUNDLE_PREFIX.len() + group.len());
    let longest = tops
        .iter()
        .map(|top| top.len())
        .chain(bundles)
        .chain(job.settings.max_crates.map(|_| PACK_PREFIX.len()))
        .max()
        .unwrap_or_default();
    let name = model::crate_name(&ir[job.package]);
    tops.len() + groups.len() + 2 >= MAX_FEATURES
        || name.len() + "--_root".len() + longest > MAX_NAME_BYTES
        || wants_few_crates(job) && tops.len() + groups.len() + 2 > MAX_QUICK_CRATES
}

/// Whether the SDK is meant for a registry, and its settings do not say how many crates will do.
fn wants_few_crates(job: &Job) -> bool {
    job.runtime_name.is_some() && job.settings.max_crates.is_none()
}

fn too_many_crates(name: &str, count: usize) -> Option<Advice> {
    (count > MAX_QUICK_CRATES).then(|| Advice {
        message: format!(
            "`{name}` is {count} crates, and crates.io needs {:.1} hours to take them and the runtime for the first time",
            minutes_for(count + RUNTIME_CRATES) as f64 / 60.0
        ),
        help: "to publish it there within an hour, set `max-crates = 8` for the package in provgen.toml",
    })
}

fn too_many_features(manifest: &Manifest) -> Option<Advice> {
    let name = &manifest.name;
    let count = manifest.features.len() + 1 + usize::from(manifest.managed.is_some());
    (count > MAX_FEATURES).then(|| Advice {
        message: format!("`{name}` has {count} features, and crates.io takes at most {MAX_FEATURES}"),
        help: "to publish it there, keep fewer modules with `--only`, or ask crates.io to raise the limit",
    })
}

fn too_long_a_name(Manifest { name, .. }: &Manifest) -> Option<Advice> {
    (name.len() > MAX_NAME_BYTES).then(|| Advice {
        message: format!(
            "the crate's name `{name}` has {} characters, and crates.io takes at most {MAX_NAME_BYTES}",
            name.len()
        ),
        help: "to publish it there, set a shorter `crate-name` in provgen.toml",
    })
}
