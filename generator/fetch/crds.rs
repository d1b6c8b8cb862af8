//! Kubernetes CRDs, from files or from `kubectl`.

use std::path::Path;
use std::process::Command;

use super::Origin;
use super::tool::{fault, output};
use crate::diagnostic::Diagnostic;
use crate::source::Source;

/// What the source of a package of CRDs starts with.
pub const CRDS: &str = "crds:";
/// What follows that if the CRDs are those of kubectl's cluster.
pub const CLUSTER: &str = "cluster";

/// The flags of kubectl that take a credential.
const CREDENTIALS: [&str; 2] = ["--token", "--password"];

/// The CRDs at `place`, which is [`CLUSTER`] or a path from `folder`.
pub fn source(origin: &Origin, place: &str, folder: &Path) -> Result<Source, Diagnostic> {
    if place != CLUSTER {
        return match origin.parameters.is_empty() {
            true => Ok(path_clean::clean(folder.join(place)).into()),
            false => Err(fault(format!("`{}` takes no parameters", origin.source))),
        };
    }
    let is_credential = |word: &String| {
        let flag = word.split('=').next().unwrap_or_default();
        CREDENTIALS.contains(&flag)
    };
    if origin.parameters.iter().any(is_credential) {
        let message = "kubectl is given a credential, which provgen.toml would record";
        return Err(fault(message).with_help("keep it in your kubeconfig"));
    }
    let mut command = Command::new("kubectl");
    command.args(["get", "crds", "--output=json"]);
    command.args(&origin.parameters).current_dir(folder);
    let help = "check that `kubectl get crds` works; to choose a cluster, add `-- --context NAME`";
    let list =
        output(&mut command, "get the cluster's CRDs").map_err(|fault| fault.with_help(help))?;
    let list = list.ok_or_else(|| {
        fault("`kubectl` is not on PATH, and the cluster's CRDs are fetched with it")
            .with_help("install it, or name the CRDs' files, as in `crds:./crds.yaml`")
    })?;
    Ok(Source::text("<the cluster's CRDs>", list))
}
