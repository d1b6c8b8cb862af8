//! Builds a provider or a policy pack, and runs it for as long as the engine listens.
//!
//! The engine's `Cancel` does not end it, since a provider must still finish or report what it began.

use std::process::Stdio;

use anyhow::{Context, Result};
use tokio_stream::Stream;

use crate::executable::Executable;
use crate::program::{Program, command};
use crate::proto::{Output, RunPluginRequest, RunPluginResponse};
use crate::stream::{Outlet, stream};

/// Streams what the plugin prints, of which the first line is its port, and then its exit status.
/// Nothing of cargo's goes there.
pub fn run(request: RunPluginRequest) -> impl Stream<Item = Result<RunPluginResponse>> {
    stream(|outlet| build_and_run(request, outlet))
}

async fn build_and_run(request: RunPluginRequest, outlet: Outlet<RunPluginResponse>) -> Result<()> {
    let program = Program::new(&request.info)?;
    let executable = Executable::of(&program, &request.loader_target).await?;
    let variables = request.env.iter().filter_map(|entry| entry.split_once('='));
    let mut plugin = command(&executable.path, request.pwd.as_ref())
        .args(&request.args)
        .envs(variables.filter(|(name, _)| !name.is_empty()))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot start {}", executable.path.display()))?;
    // The plugin ends when this closes, so it does even if we are killed. `wait` would close it.
    let _lifeline = plugin.stdin.take();
    let response = |output| RunPluginResponse {
        output: Some(output),
    };
    tokio::try_join!(
        outlet.relay(plugin.stdout.take(), |text| response(Output::Stdout(text))),
        outlet.relay(plugin.stderr.take(), |text| response(Output::Stderr(text))),
    )?;
    let status = plugin.wait().await?;
    let code = (status.code()).with_context(|| format!("the plugin failed ({status})"))?;
    outlet.send(response(Output::Exitcode(code))).await
}
