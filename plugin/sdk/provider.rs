//! Keeps a provider's generated crates in step with its schema.

use std::path::Path;

use anyhow::{Result, anyhow};
use provgen::Generator;
use tokio::task;

use super::settings;

/// Does what `provgen gen` does, if the provgen.toml in `folder` asks for a provider crate.
///
/// The schema is one of the provider's sources, so a fault in it fails the build. The provider would
/// otherwise serve its old schema.
pub async fn generate_provider(folder: &Path) -> Result<()> {
    // `refresh_generated` reports a fault in the settings.
    let settings = settings::read_in(folder).unwrap_or_default();
    let (Some(out), true) = (settings.out(), settings.has_provider_crate()) else {
        return Ok(());
    };
    let generator = Generator::with_settings(settings.clone());
    let out = out.to_owned();
    match task::spawn_blocking(move || generator.generate(out)).await? {
        Ok(report) => {
            if !report.was_up_to_date() {
                (report.warnings.iter()).for_each(|warning| eprintln!("{warning}"));
            }
            Ok(())
        }
        Err(error) => {
            (error.diagnostics().iter()).for_each(|fault| eprintln!("{fault}"));
            Err(anyhow!("provgen could not generate the provider's crates"))
        }
    }
}
