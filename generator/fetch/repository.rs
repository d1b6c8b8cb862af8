//! Clones the part of a Terraform provider's repository that holds its pages.

use std::process::Command;

use tempfile::TempDir;

use super::Address;
use super::tool::{fault, output};
use crate::diagnostic::Diagnostic;

/// The registries whose providers are all on GitHub, under their own namespaces.
const PUBLIC_REGISTRIES: [&str; 2] = ["registry.opentofu.org", "registry.terraform.io"];

const SETTINGS: [&str; 4] = [
    // A page that is a link could bring any file of this machine into an SDK.
    "core.symlinks=false",
    "core.longpaths=true",
    // Gives up on a transfer that has stalled for a minute.
    "http.lowSpeedLimit=1",
    "http.lowSpeedTime=60",
];

const NO_PROMPTS: [(&str, &str); 5] = [
    // GitHub answers for a repository that does not exist by asking for a login.
    ("GIT_TERMINAL_PROMPT", "0"),
    ("GCM_INTERACTIVE", "never"),
    ("GIT_ASKPASS", ""),
    // `insteadOf` may lead to ssh, which asks on the terminal about a new host or a locked key.
    // `BatchMode` would stop that too, but only in place of the user's own ssh command.
    ("SSH_ASKPASS", "false"),
    ("SSH_ASKPASS_REQUIRE", "force"),
];

/// The variables by which git would work on the user's own repository, as it does in a hook.
const OF_OWN_REPOSITORY: [&str; 5] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
];

impl Address {
    /// The URL of the provider's repository, if it comes from a public registry.
    pub fn repository(&self) -> Option<String> {
        let (namespace, name) = self.provider.split_once('/')?;
        let is_public = PUBLIC_REGISTRIES.contains(&self.host.as_deref()?);
        is_public.then(|| format!("https://github.com/{namespace}/terraform-provider-{name}"))
    }
}

/// A shallow clone of the repository at the tag `vVERSION`, or else `VERSION`, with only the folders
/// that may hold pages.
pub fn clone_pages(url: &str, version: &str) -> Result<TempDir, Diagnostic> {
    let clone = tempfile::tempdir()
        .map_err(|cause| fault(format!("cannot make a temporary folder: {cause}")))?;
    let git = |words: &[&str]| {
        let mut command = Command::new("git");
        command.current_dir(clone.path());
        command.args(SETTINGS.iter().flat_map(|setting| ["-c", setting]));
        command.envs(NO_PROMPTS);
        OF_OWN_REPOSITORY
            .iter()
            .fold(&mut command, |command, name| command.env_remove(name));
        output(command.args(words), &format!("clone {url}"))?
            .ok_or_else(|| fault("`git` is not on PATH"))
    };
    let tags = [&format!("v{version}"), version];
    let listed = git(&["ls-remote", "--tags", url, tags[0], tags[1]])?;
    let is_listed = |tag: &&str| {
        listed
            .lines()
            .any(|line| line.ends_with(&format!("refs/tags/{tag}")))
    };
    let tag = (tags.into_iter().find(is_listed))
        .ok_or_else(|| fault(format!("{url} has no tag `v{version}` or `{version}`")))?;
    git(&[
        "clone",
        "--quiet",
        "--depth=1",
        "--filter=blob:none",
        "--sparse",
        "--branch",
        tag,
        url,
        ".",
    ])?;
    git(&["sparse-checkout", "set", "docs", "website/docs"])?;
    Ok(clone)
}
