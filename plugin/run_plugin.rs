//! Builds a provider or a policy pack, and runs it for as long as the engine listens.
//!
//! The engine's `Cancel` does not end it, since a provider must still finish or report what it began.

use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::process::Child;
use tokio::sync::oneshot;
use tokio::time::timeout;
use tokio_stream::Stream;

use crate::executable::Executable;
use crate::program::{Program, command};
use crate::proto::{Output, RunPluginRequest, RunPluginResponse};
use crate::stream::{Outlet, stream};

/// How long a plugin outlives its stream. `pulumi install` hangs up just before it sends the plugin
/// `Cancel`, and reports a crash if that gets no answer.
const GRACE: Duration = Duration::from_secs(2);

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
    let (stdout, stderr) = (plugin.stdout.take(), plugin.stderr.take());
    let (_streaming, hung_up) = oneshot::channel();
    let status = tokio::spawn(supervise(plugin, hung_up));
    let response = |output| RunPluginResponse {
        output: Some(output),
    };
    tokio::try_join!(
        outlet.relay(stdout, |text| response(Output::Stdout(text))),
        outlet.relay(stderr, |text| response(Output::Stderr(text))),
    )?;
    let status = status.await??;
    let code = (status.code()).with_context(|| format!("the plugin failed ({status})"))?;
    outlet.send(response(Output::Exitcode(code))).await
}

/// Waits for the plugin to end. It is killed soon after the engine hangs up, or when we exit.
async fn supervise(mut plugin: Child, hung_up: oneshot::Receiver<()>) -> Result<ExitStatus> {
    // The plugin ends when this closes, so it does even if we are killed. `wait` would close it.
    let _lifeline = plugin.stdin.take();
    tokio::select! {
        status = plugin.wait() => Ok(status?),
        _ = hung_up => Ok(timeout(GRACE, plugin.wait()).await??),
    }
}
