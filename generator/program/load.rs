//! Finds the files of a program as Pulumi would, and hands each to the parser of its syntax.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use super::pins::{self, Pin};
use super::tree::{File, Program};
use super::yaml::{ProgramOrigin, Project};
use super::{limits, pcl, yaml};
use crate::diagnostic::{Diagnostic, Error};
use crate::files::PROJECT_FILES;
use crate::source::{read_text, unreadable};

/// The names of a YAML program's file, in the order in which the YAML runtime looks for them.
const PROGRAM_FILES: [&str; 4] = ["Main.json", "Main.yaml", "Pulumi.yaml", "Pulumi.yml"];

/// A program, with the project around it.
#[derive(Debug, Clone, Default)]
pub struct Source {
    pub tree: Program,
    /// The contents of the project file, which are empty if there is none.
    pub project: Project,
    /// The project's folder, unless the program is not on disk.
    pub root: Option<PathBuf>,
    /// The name of the project file in `root`, if there is one.
    pub project_file: Option<&'static str>,
    /// Whether the program is a single file, in a folder that has no project file.
    pub is_lone_file: bool,
    /// The declarations of packages that the YAML runtime would find.
    pub declared: Vec<Pin>,
    /// Whether the program is YAML with no section of code, which suggests that the code is elsewhere.
    pub is_blank: bool,
    /// The path and the content of each stack's file.
    pub stacks: Vec<(PathBuf, Json)>,
}

/// Reads the program of a project, given its folder or one of its files, or a program with no project.
pub fn read(path: &Path) -> Result<Source, Error> {
    let source = read_with_faults(path)?;
    let tree = source.tree.if_whole()?;
    Ok(Source { tree, ..source })
}

/// Like [`read`], but what cannot be parsed stays in the program, for the checker to report.
pub fn read_with_faults(path: &Path) -> Result<Source, Error> {
    fs::metadata(path).map_err(|cause| unreadable(path, &cause))?;
    if is_terraform(path) {
        return Err(terraform_refusal(path).into());
    }
    let root = root_of(path);
    let project_file = project_file_in(&root);
    let is_lone_file = project_file.is_none() && !path.is_dir();
    let project = match project_file {
        Some(name) => Project::parse(read_file(&root.join(name))?)?,
        None if is_lone_file && !is_pcl(path) => Project::parse(read_file(path)?)?,
        None => Project::default(),
    };
    let folder = root.join(project.working_folder(Some(&root))?);
    let pcl_files = match path.is_dir() {
        false => Vec::from_iter(is_pcl(path).then(|| path.to_owned())),
        true if runs_yaml(&project, &folder) => Vec::new(),
        true => match pcl_paths(&folder) {
            Ok(files) if !files.is_empty() => files,
            _ => pcl_paths(&root)?,
        },
    };

    let mut source = Source {
        stacks: stacks_in(&root.join(project.stack_folder())),
        project,
        project_file,
        is_lone_file,
        root: Some(root),
        ..Source::default()
    };
    match pcl_files.first() {
        Some(first) => {
            let mut reader = BoundedReader::default();
            let files = reader.read_all(&pcl_files)?;
            source.tree = pcl::parse(parent(first), files, &mut |folder| {
                reader.read_all(&pcl_paths(folder)?)
            })?;
        }
        None => source.read_yaml(path, &folder)?,
    }
    source
        .tree
        .note_project_settings(&source.project.to_json()["config"]);
    Ok(source)
}

impl Source {
    /// Reads the YAML program that runs in `folder`. `given` is the path that the user named.
    fn read_yaml(&mut self, given: &Path, folder: &Path) -> Result<(), Error> {
        let project = &self.project;
        if project.runtime().is_some_and(|runtime| runtime != "yaml") {
            return Err(project
                .fault("runtime", "this project's runtime is not `yaml`")
                .into());
        }
        let files = match project.program_origin()? {
            ProgramOrigin::Compiler(command) => {
                return Err(compiler_refusal(project, command).into());
            }
            _ if self.is_lone_file => vec![project.file().clone()],
            ProgramOrigin::MergedFiles => merged_files(folder)?,
            ProgramOrigin::OneFile => {
                Vec::from_iter(program_file(folder).as_deref().map(read_file).transpose()?)
            }
        };
        if files.is_empty() {
            let mut beside = fs::read_dir(folder).into_iter().flatten().flatten();
            if beside.any(|entry| is_terraform(&entry.path())) {
                return Err(terraform_refusal(folder).into());
            }
            let absent =
                "the folder holds no program: no Pulumi.yaml, Main.yaml, Main.json or .pp file";
            return Err(Diagnostic::about(folder, absent).into());
        }
        check_is_run(given, &files, project)?;
        self.is_blank = files.iter().all(yaml::is_blank);
        self.tree = yaml::parse_merged(files)?;
        if self.project_file.is_some() {
            self.declared = pins::declared_in(folder)?;
            if self
                .tree
                .files
                .iter()
                .all(|file| !is_same_file(file, Path::new(&project.file().name)))
            {
                yaml::declare_settings(&mut self.tree, project)?;
            }
        }
        let stacks = Vec::from_iter(self.stacks.iter().map(|(_, content)| content));
        yaml::declare_stack_settings(&mut self.tree, project, &stacks);
        Ok(())
    }

    pub fn is_pcl(&self) -> bool {
        self.tree
            .files
            .iter()
            .all(|file| is_pcl(Path::new(&file.name)))
    }
}

/// Parses PCL that is not on disk. `sources` has the text of each file, by its path.
pub fn from_pcl(sources: &BTreeMap<PathBuf, String>) -> Result<Program, Error> {
    let bytes = sources.values().map(String::len).sum();
    check_size(Path::new(""), bytes)?;
    let files_in = |folder: &Path| {
        let folder = folder.strip_prefix(".").unwrap_or(folder);
        let inside = sources
            .iter()
            .filter(|(path, _)| path.parent() == Some(folder));
        let file = |(path, text): (&PathBuf, &String)| File {
            name: path.display().to_string(),
            text: text.clone(),
        };
        Vec::from_iter(inside.map(file))
    };
    let root = Path::new("");
    pcl::parse(root, files_in(root), &mut |folder| Ok(files_in(folder)))?.if_whole()
}

/// The folder of the project that `path` belongs to: its own, or one above whose `main` leads there.
fn root_of(path: &Path) -> PathBuf {
    let folder = if path.is_dir() { path } else { parent(path) };
    let above = || {
        let real = folder.canonicalize().ok()?;
        let (root, name) = real
            .ancestors()
            .find_map(|root| Some((root, project_file_in(root)?)))?;
        let project = Project::parse(read_file(&root.join(name)).ok()?).ok()?;
        let working = root.join(project.working_folder(Some(root)).ok()?);
        (root != real && working == real).then(|| root.to_owned())
    };
    above().unwrap_or_else(|| folder.to_owned())
}

/// The folder of a file, which is `.` for a bare name.
fn parent(file: &Path) -> &Path {
    let parent = file.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

fn project_file_in(folder: &Path) -> Option<&'static str> {
    PROJECT_FILES
        .into_iter()
        .find(|name| folder.join(name).is_file())
}

fn program_file(folder: &Path) -> Option<PathBuf> {
    let files = PROGRAM_FILES.map(|name| folder.join(name));
    files.into_iter().find(|file| file.is_file())
}

/// The YAML files that the option `merge` makes one program of. The `config` in a stack's file
/// holds values and not declarations, so that file counts only if it has code.
fn merged_files(folder: &Path) -> Result<Vec<File>, Diagnostic> {
    let mut files =
        BoundedReader::default().read_all(&paths_with_extension(folder, &["yaml", "yml"])?)?;
    files.retain(|file| match is_stack_file(Path::new(&file.name)) {
        true => !yaml::is_blank(file),
        false => !yaml::is_data(file),
    });
    Ok(files)
}

/// The stacks' files in `folder`, but for any that cannot be read.
fn stacks_in(folder: &Path) -> Vec<(PathBuf, Json)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files = Vec::from_iter(entries.map(|entry| entry.path()));
    files.retain(|file| is_stack_file(file));
    files.sort();
    let read = |file: PathBuf| {
        let content = yaml::to_json(&read_text(&file).ok()?)?;
        Some((file, content))
    };
    files.into_iter().filter_map(read).collect()
}

/// Whether a file is named like Pulumi.STACK.yaml.
pub fn is_stack_file(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.starts_with("Pulumi.") && has_extension(path, &["yaml", "yml", "json"])
}

/// Whether the project's program is YAML, whatever `.pp` files lie beside it. The runtime alone does
/// not tell, since Pulumi's converter leaves `runtime: yaml` beside the PCL that it writes.
fn runs_yaml(project: &Project, folder: &Path) -> bool {
    // A file that cannot be read counts, so that its fault is reported.
    let is_blank = |file: PathBuf| read_file(&file).is_ok_and(|file| yaml::is_blank(&file));
    let has_options = !matches!(project.program_origin(), Ok(ProgramOrigin::OneFile));
    matches!(project.runtime(), None | Some("yaml"))
        && (has_options || !program_file(folder).is_none_or(is_blank))
}

fn compiler_refusal(project: &Project, command: &str) -> Diagnostic {
    let message =
        "the program is what its `compiler` prints, and provgen runs no command of a project's";
    project.fault("runtime", message).with_help(format!(
        "save what `{command}` prints as Main.yaml in the program's folder, remove `compiler`, and convert again"
    ))
}

fn is_terraform(path: &Path) -> bool {
    let name = path.to_string_lossy();
    let endings = [".tf", ".tf.json", ".tofu"];
    endings.iter().any(|ending| name.ends_with(ending)) && path.is_file()
}

fn terraform_refusal(path: &Path) -> Diagnostic {
    let message = "this is a Terraform program, which Pulumi's converter must read first";
    Diagnostic::about(path, message).with_help(
        "in the program's folder, run `pulumi convert --from terraform --language rust --out OUT`; \
         or run `pulumi convert --from terraform --language pcl --out PCL`, \
         and then `provgen convert PCL OUT --schemas SCHEMAS --lenient`",
    )
}

/// Refuses a file that was `given`, if it is neither the project's file nor one of the program's.
fn check_is_run(given: &Path, program: &[File], project: &Project) -> Result<(), Diagnostic> {
    let mut run = program.iter().chain([project.file()]);
    if given.is_dir() || run.any(|file| is_same_file(file, given)) {
        return Ok(());
    }
    let message = format!("Pulumi does not run this file, but {}", program[0].name);
    Err(Diagnostic::about(given, message).with_help("convert the project's folder"))
}

fn is_same_file(file: &File, path: &Path) -> bool {
    fs::canonicalize(&file.name).ok() == path.canonicalize().ok()
}

fn is_pcl(path: &Path) -> bool {
    has_extension(path, &["pp"])
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|extension| extensions.iter().any(|known| extension == *known))
}

fn pcl_paths(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    paths_with_extension(folder, &["pp"])
}

fn paths_with_extension(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Diagnostic> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|cause| unreadable(folder, &cause))?;
    paths.retain(|path| has_extension(path, extensions) && !path.is_dir());
    paths.sort();
    Ok(paths)
}

fn read_file(path: &Path) -> Result<File, Diagnostic> {
    BoundedReader::default().read(path)
}

/// Reads the files of one program, and refuses them once they are too large together.
#[derive(Default)]
struct BoundedReader {
    /// The total size of the files that have been read.
    bytes: usize,
}

impl BoundedReader {
    fn read(&mut self, path: &Path) -> Result<File, Diagnostic> {
        let size = fs::metadata(path).map_or(0, |metadata| metadata.len());
        check_size(
            path,
            self.bytes
                .saturating_add(size.try_into().unwrap_or(usize::MAX)),
        )?;
        let text = read_text(path)?;
        self.bytes += text.len();
        check_size(path, self.bytes)?;
        // A string over several lines must not depend on how the file was saved.
        Ok(File {
            name: path.display().to_string(),
            text: text.replace("\r\n", "\n"),
        })
    }

    fn read_all(&mut self, paths: &[PathBuf]) -> Result<Vec<File>, Diagnostic> {
        paths.iter().map(|path| self.read(path)).collect()
    }
}

fn check_size(path: &Path, bytes: usize) -> Result<(), Diagnostic> {
    if bytes > limits::MEBIBYTES << 20 {
        let message = format!(
            "the program is larger than the limit of {} MiB",
            limits::MEBIBYTES
        );
        return Err(Diagnostic::about(path, message));
    }
    Ok(())
}
