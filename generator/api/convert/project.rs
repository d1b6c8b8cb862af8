//! The files that a conversion generates, other than its SDKs.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use heck::ToKebabCase;
use path_clean::PathClean;

use super::folder::STATE_FOLDER;
use super::plan::Plan;
use super::relocation::real;
use super::{LANGUAGE, Program};
use crate::api::target::runtime_name;
use crate::backend::{self, PrintedProgram, ProgramPrinter, ProjectJob, ProjectSdk};
use crate::dependents::FeatureIndex;
use crate::diagnostic::Diagnostic;
use crate::files::with_slashes;
use crate::ir::{Ir, PackageId};
use crate::program::load::Source;
use crate::settings::Settings;
use crate::write::{ProjectFile, ProjectFiles};

/// The sources of `printed`, the files that build them, and the project's file. `indexes` are those
/// of the SDKs whose features provgen chooses.
pub fn files(
    printer: &dyn ProgramPrinter,
    program: &Program,
    (printed, indexes): (PrintedProgram, BTreeMap<PackageId, FeatureIndex>),
    plan: &Plan,
    ir: &Ir,
    settings: &Settings,
    out: &Path,
) -> Result<ProjectFiles, Diagnostic> {
    let (layout, root) = (&plan.layout, real(out)?);
    let folder_name = root
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_kebab_case();
    let name = program.source.project.name().unwrap_or(&folder_name);

    // A dependency is in `folder` among the project's SDKs, unless the user has `given` its place.
    let locate = |folder: &str, given: Option<&PathBuf>| {
        let target = match given {
            Some(given) if given.is_absolute() => return Ok(with_slashes(given)),
            Some(given) => real(given)?,
            None => root.join(&layout.sdks).join(folder),
        };
        let path = pathdiff::diff_paths(&target, root.join(&layout.package)).unwrap_or(target);
        Ok::<_, Diagnostic>(with_slashes(&path))
    };
    let runtime = backend::of(LANGUAGE).runtime();
    let runtime = runtime.map(|runtime| locate(runtime.name, settings.runtime.as_ref()));
    let sdks = printed.sdks.iter().map(|(id, sdk)| {
        let package = &ir[*id].name;
        let sources = printed.files.values().map(String::as_str);
        Ok(ProjectSdk {
            name: sdk,
            folder: locate(package, program.sdks.get(package))?,
            features: indexes.get(id).map(|index| index.needed_by(sources)),
        })
    });
    let foreign_packages = layout.foreign_packages.iter();
    let build_files = printer.build_files(&ProjectJob {
        name,
        runtime: runtime.transpose()?,
        runtime_name: runtime_name(settings).as_deref(),
        sdks: sdks.collect::<Result<_, Diagnostic>>()?,
        libraries: &printed.libraries,
        moved_sources: layout.moved_sources().map(with_slashes),
        moved_build: layout.moved_build().map(with_slashes),
        foreign_files: &layout.foreign_files,
        foreign_packages: foreign_packages.map(|path| with_slashes(path)).collect(),
        unversioned: program.unversioned(),
    });

    let mut files = ProjectFiles::from([project_file(name, &program.source, plan)]);
    for (path, text) in build_files {
        files.insert(layout.package.join(path), ProjectFile::generated(text));
    }
    // The code holds all that the program's file did, so it gets that file's permissions.
    let program_file = (program.source.tree.files.first()).filter(|_| plan.folder.is_some());
    let permissions = program_file.and_then(|file| permissions_of(Path::new(&file.name)));
    for (path, text) in formatted(printer, printed.files) {
        let permissions = permissions.clone();
        let file = ProjectFile::Generated { text, permissions };
        files.insert(layout.sources.join(path), file);
    }
    Ok(files)
}

/// The project's file, with the new runtime. It keeps its name, since the stacks' files must have
/// the same extension.
fn project_file(name: &str, source: &Source, plan: &Plan) -> (PathBuf, ProjectFile) {
    let main = Some(with_slashes(&plan.layout.package)).filter(|main| !main.is_empty());
    let runtime = LANGUAGE.to_string();
    let project = source
        .project
        .with_runtime(name, &runtime, main.as_deref(), &|key, path| {
            let (folder, root) = (plan.folder.as_ref()?, Path::new(""));
            let state = path.join(STATE_FOLDER).clean();
            let respelled = match key == "backend" && folder.states_left().any(|left| left == state)
            {
                true => folder.relocation.path_to_old(root, path),
                false => folder.relocation.respell(root, path)?,
            };
            Some(with_slashes(&respelled))
        });
    let file = source.project_file.unwrap_or("Pulumi.yaml");
    let text = match file.ends_with(".json") {
        true => format!("{:#}\n", project.to_json()),
        false => project.to_yaml(),
    };
    let permissions = source
        .root
        .as_ref()
        .and_then(|root| permissions_of(&root.join(file)));
    (file.into(), ProjectFile::Generated { text, permissions })
}

fn permissions_of(file: &Path) -> Option<Permissions> {
    fs::metadata(file).ok().map(|found| found.permissions())
}

/// Runs the language's formatter on each source file. If the formatter is missing or fails, the
/// file stays as it was printed, which is nearly the same.
pub fn formatted(
    printer: &dyn ProgramPrinter,
    files: BTreeMap<String, String>,
) -> BTreeMap<String, String> {
    let formatter = printer.conventions().formatter;
    files
        .into_iter()
        .map(|(name, text)| (name, pipe_through(formatter, &text).unwrap_or(text)))
        .collect()
}

/// What a command prints when it is given `text`, or `None` if it fails.
fn pipe_through(command_line: &[&str], text: &str) -> Option<String> {
    let (program, arguments) = command_line.split_first()?;
    let mut command = Command::new(program);
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut process = command.spawn().ok()?;
    // A formatter reads all of its input before it writes, so the pipes cannot block each other.
    let sent = process.stdin.take()?.write_all(text.as_bytes());
    let output = process.wait_with_output().ok()?;
    String::from_utf8(output.stdout)
        .ok()
        .filter(|_| sent.is_ok() && output.status.success())
}
