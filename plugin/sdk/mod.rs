//! SDKs, for `pulumi package gen-sdk`, `add` and `pack-sdk`.
//!
//! Pulumi has an SDK generated in one folder, and may then move that folder alone. So an SDK
//! starts out self-contained, with the runtime and the SDKs that it refers to in `vendor/`. Linking
//! it into a program moves those out beside it, since a program can hold only one copy of each.

mod generate;
mod link;
mod pack;
mod provider;
mod refresh;
pub mod schemas;
mod settings;

use std::path::{Path, PathBuf};

use anyhow::Result;
use provgen::CargoManifest;

pub use generate::generate;
pub use link::link;
pub use pack::pack;
pub use provider::generate_provider;
pub use refresh::{refresh_added, refresh_features, refresh_generated};

/// The name of the runtime's crate, and of its folder.
pub const RUNTIME: &str = "provgen-runtime";

const VENDOR: &str = "vendor";

/// The file that marks a folder as one that provgen wrote.
const MANIFEST: &str = ".provgen-manifest.json";

/// Where a project keeps the runtime, unless its Cargo.toml says otherwise.
pub fn runtime_folder(project: &Path) -> PathBuf {
    project.join("sdks").join(RUNTIME)
}

/// Writes this version's runtime if the program uses the project's copy, which a fresh clone
/// may lack.
pub fn refresh_runtime(project: &Path, program: &Path) -> Result<()> {
    let folder = runtime_folder(project);
    if CargoManifest::open(program)?.path_of(RUNTIME).as_ref() == Some(&folder) {
        provgen::generate_runtime(folder)?;
    }
    Ok(())
}
