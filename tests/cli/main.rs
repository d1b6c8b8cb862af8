//! The command and the library, used as their users do.

#[cfg(unix)]
mod adding;
#[cfg(unix)]
mod adding_again;
#[cfg(unix)]
mod adding_crds;
mod awkward;
#[cfg(unix)]
mod bridge;
#[cfg(unix)]
mod dependents;
mod diagnostics;
#[cfg(unix)]
mod features;
mod input;
mod inspect;
mod library;
mod limits;
mod linking;
mod near_misses;
mod overlays;
#[cfg(unix)]
mod pages;
mod project;
mod provider_crates;
mod publishing;
mod random_schema;
mod refreshing;
mod regeneration;
#[cfg(unix)]
mod registries;
#[cfg(unix)]
mod safety;
#[cfg(unix)]
mod saved_projects;
#[cfg(unix)]
mod saving;
mod selection;
mod settings;
#[cfg(unix)]
mod updating;
mod used_by;
#[cfg(unix)]
mod workflow;
