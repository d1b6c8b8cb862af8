//! `pulumi install`: builds the program, so that the first preview doesn't sit silent meanwhile.

use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use tokio_stream::Stream;

use crate::program::{NO_CARGO, Program};
use crate::proto::{InstallDependenciesRequest, InstallDependenciesResponse as Progress};
use crate::sdk;
use crate::stream::{Outlet, stream};

/// Streams what cargo prints.
pub fn install(request: InstallDependenciesRequest) -> impl Stream<Item = Result<Progress>> {
    stream(|outlet| build(request, outlet))
}

async fn build(request: InstallDependenciesRequest, outlet: Outlet<Progress>) -> Result<()> {
    let program = Program::new(&request.info)?;
    if program.prebuilt.is_some() {
        return Ok(());
    }
    sdk::refresh_runtime(&program.root, &program.folder)?;
    sdk::generate_provider(&program.root).await?;
    sdk::refresh_generated(&program.root).await;
    sdk::refresh_features(&program);
    let color = if request.is_terminal {
        "always"
    } else {
        "never"
    };
    let mut cargo = program
        .build()
        .args(["--color", color])
        .stderr(Stdio::piped())
        .spawn()
        .context(NO_CARGO)?;
    let printed = cargo.stderr.take();
    outlet.relay(printed, |stderr| Progress { stderr }).await?;
    ensure!(
        cargo.wait().await?.success(),
        "cargo could not build the program"
    );
    Ok(())
}
