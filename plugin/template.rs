//! The templates of new projects.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use heck::ToKebabCase;
use include_dir::{Dir, include_dir};
use provgen::CargoManifest;

use crate::VERSION;
use crate::files::write_into;
use crate::program::{command, output};
use crate::proto::TemplateRequest;
use crate::sdk::{RUNTIME, runtime_folder};

/// Each kind of template, with its files.
///
/// A program's has no Cargo.toml, since [`complete`] has cargo write one that suits the project's
/// place. Pulumi asks us to complete no other kind.
///
/// A provider's schema ends in `.yml`. In a `.yaml` file, Pulumi puts a line break after each
/// `${PROJECT}` that it fills in, which would split a token.
static TEMPLATES: &[(&str, Dir)] = &[
    (
        "program",
        include_dir!("$CARGO_MANIFEST_DIR/templates/project"),
    ),
    (
        "policy",
        include_dir!("$CARGO_MANIFEST_DIR/templates/policy"),
    ),
    (
        "provider",
        include_dir!("$CARGO_MANIFEST_DIR/templates/provider"),
    ),
];

/// Writes a template under Pulumi's home, and returns its folder.
pub fn unpack(kind: &str) -> Result<PathBuf> {
    let Some((_, files)) = TEMPLATES.iter().find(|(known, _)| *known == kind) else {
        let kinds = Vec::from_iter(TEMPLATES.iter().map(|(kind, _)| *kind)).join(", ");
        bail!("there is no template `{kind}`; the kinds are: {kinds}");
    };
    let home = env::var_os("PULUMI_HOME")
        .filter(|home| !home.is_empty())
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".pulumi")))
        .context("there is no home folder; set PULUMI_HOME")?;
    // Each version has its own folder, so that no file of an earlier template gets into a project.
    let folder = home.join("provgen").join(format!("rust-{kind}-v{VERSION}"));
    write_all(&folder, files)?;
    Ok(folder)
}

fn write_all(folder: &Path, files: &Dir) -> Result<()> {
    for file in files.files() {
        // Under their real names, git and `cargo package` would take these two as meant for them.
        let path = match file.path().file_name().and_then(OsStr::to_str) {
            Some("gitignore") => file.path().with_file_name(".gitignore"),
            Some("manifest.toml") => file.path().with_file_name("Cargo.toml"),
            _ => file.path().to_owned(),
        };
        write_into(folder, path, file.contents())?;
    }
    files.dirs().try_for_each(|inner| write_all(folder, inner))
}

/// Adds a manifest and the runtime to a project that `pulumi new` has just copied, unless its
/// template brought a manifest.
pub async fn complete(request: TemplateRequest) -> Result<()> {
    let folder = Path::new(&request.info.program_directory);
    if folder.join("Cargo.toml").exists() {
        return Ok(());
    }
    let name = request.project_name.to_kebab_case();
    // Pulumi allows names that cargo refuses, such as `test` and `3d`.
    if init(folder, &name).await.is_err() {
        init(folder, &format!("stack-{name}")).await?;
    }
    let runtime = runtime_folder(request.info.root_directory.as_ref());
    provgen::generate_runtime(&runtime)?;
    let mut manifest = CargoManifest::open(folder)?;
    manifest.depend_on(RUNTIME, &runtime)?;
    Ok(manifest.save()?)
}

async fn init(folder: &Path, name: &str) -> Result<String> {
    let arguments = [
        "init",
        "--bin",
        "--vcs=none",
        "--edition=2024",
        "--name",
        name,
    ];
    output(command("cargo", folder).args(arguments)).await
}
