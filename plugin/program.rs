//! A user's program, provider or policy pack: its runtime options, and what cargo knows of it.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package};
use path_clean::PathClean;
use prost_types::value::Kind;
use serde::Deserialize;
use tokio::process::Command;

use crate::project;
use crate::proto::ProgramInfo;

pub const NO_CARGO: &str = "cannot start `cargo`; install Rust from https://rustup.rs";

pub struct Program {
    /// The folder of the file that has the runtime options, such as Pulumi.yaml.
    pub root: PathBuf,
    /// The folder of the cargo package.
    pub folder: PathBuf,
    /// An executable to run as it is, without cargo.
    pub prebuilt: Option<PathBuf>,
    bin: Option<String>,
    profile: Option<String>,
    features: Option<String>,
}

impl Program {
    pub fn new(info: &ProgramInfo) -> Result<Self> {
        let root = Path::new(&info.root_directory);
        let file = project::file_name(root);
        ensure!(
            info.entry_point == ".",
            "{file}: `main` must name the folder of a cargo package, not the file `{}`; \
             choose among a package's binaries with the runtime option `bin`",
            info.entry_point
        );
        let mut program = Self {
            root: root.to_owned(),
            folder: folder_of(info)?,
            prebuilt: None,
            bin: None,
            profile: None,
            features: None,
        };
        for (option, value) in info.options.iter().flat_map(|options| &options.fields) {
            let text = || match &value.kind {
                Some(Kind::StringValue(text)) => Ok(text.clone()),
                _ => bail!("{file}: the runtime option `{option}` must be a string"),
            };
            match option.as_str() {
                "bin" => program.bin = Some(text()?),
                "profile" => program.profile = Some(text()?),
                "features" => program.features = Some(text()?),
                "binary" => program.prebuilt = Some(root.join(text()?)),
                _ => bail!(
                    "{file}: unknown runtime option `{option}`; \
                     Rust has `bin`, `binary`, `features` and `profile`"
                ),
            }
        }
        Ok(program)
    }

    /// The `cargo build` command for the program.
    pub fn build(&self) -> Command {
        let mut build = self.cargo("build");
        build.args(self.bin.iter().flat_map(|bin| ["--bin", bin]));
        build.args(self.profile.iter().flat_map(|name| ["--profile", name]));
        build
    }

    /// Builds the program in silence, and says whether that worked.
    pub async fn builds(&self) -> bool {
        (self.build().output().await).is_ok_and(|output| output.status.success())
    }

    /// The crates that the program links, sorted: not those of its tests or build script, nor of
    /// its neighbours in a workspace.
    pub async fn crates(&self, transitive: bool) -> Result<Vec<Package>> {
        if self.prebuilt.is_some() {
            return Ok(Vec::new());
        }
        Self::linked(self.metadata().await?, transitive)
    }

    pub fn linked(metadata: Metadata, transitive: bool) -> Result<Vec<Package>> {
        let graph = metadata.resolve.as_ref().context("cargo gave no graph")?;
        let mut pending = match &graph.root {
            Some(root) => vec![root],
            None => metadata.workspace_default_members.iter().collect(),
        };
        let mut linked = HashSet::new();
        while let Some(id) = pending.pop() {
            for edge in &graph[id].deps {
                let mut uses = edge.dep_kinds.iter();
                let normal = uses.any(|usage| usage.kind == DependencyKind::Normal);
                if normal && linked.insert(&edge.pkg) && transitive {
                    pending.push(&edge.pkg);
                }
            }
        }
        let mut crates = metadata.packages;
        crates.retain(|package| linked.contains(&package.id));
        crates.sort_by(|a, b| (&a.name, &a.version).cmp(&(&b.name, &b.version)));
        Ok(crates)
    }

    pub async fn metadata(&self) -> Result<Metadata> {
        // Without the filter, cargo would download the dependencies of every other platform.
        let cargo = output(command("cargo", &self.folder).arg("-vV")).await?;
        let host = cargo.lines().find_map(|line| line.strip_prefix("host: "));
        let mut metadata = self.cargo("metadata");
        metadata.args(["--quiet", "--format-version=1"]);
        metadata.args(host.iter().flat_map(|host| ["--filter-platform", host]));
        Ok(MetadataCommand::parse(output(&mut metadata).await?)?)
    }

    fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = command("cargo", &self.folder);
        cargo.arg(subcommand);
        cargo.args(self.features.iter().flat_map(|list| ["--features", list]));
        cargo
    }
}

/// The folder of the program's package. `pulumi package add` leaves `main` out of its requests, so
/// that is read from the project's file.
fn folder_of(info: &ProgramInfo) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Project {
        main: Option<PathBuf>,
    }

    let folder = Path::new(&info.program_directory);
    match project::file_in(folder) {
        Some(file) if folder == Path::new(&info.root_directory) => {
            let read = || anyhow::Ok(serde_saphyr::from_slice(&fs::read(&file)?)?);
            let Project { main } =
                read().with_context(|| format!("cannot read {}", file.display()))?;
            Ok(folder.join(main.unwrap_or_default()).clean())
        }
        _ => Ok(folder.to_owned()),
    }
}

/// A command that ends with the request that it serves, and leaves the engine's pipe alone.
pub fn command(executable: impl AsRef<Path>, folder: &Path) -> Command {
    let mut command = Command::new(executable.as_ref());
    command
        .current_dir(folder)
        .stdin(Stdio::null())
        .kill_on_drop(true);
    command
}

/// What a tool of the Rust toolchain prints.
pub async fn output(tool: &mut Command) -> Result<String> {
    let output = tool.output().await.context(NO_CARGO)?;
    ensure!(
        output.status.success(),
        "`{}` failed:\n{}",
        tool.as_std().get_program().display(),
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    Ok(String::from_utf8(output.stdout)?)
}
