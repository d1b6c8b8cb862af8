//! Finds a program's files, and hands each to the parser of its syntax.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::tree::{File, Program};
use super::{limits, pcl, yaml};
use crate::diagnostic::{Diagnostic, Error};
use crate::source::read_text;

const PROJECT_FILES: [&str; 2] = ["Pulumi.yaml", "Pulumi.yml"];

/// Reads a YAML or `.pp` file, or a folder with either. A folder that has both is PCL.
pub fn read(path: &Path) -> Result<Program, Error> {
    let mut disk = Disk { bytes: 0 };
    let (folder, files) = match path.is_dir() {
        true => (path, disk.pcl_in(path)?),
        false if is_pcl(path) => (path.parent().unwrap_or(path), vec![disk.read(path)?]),
        false => return yaml::parse(disk.read(path)?),
    };
    let project = PROJECT_FILES
        .map(|name| folder.join(name))
        .into_iter()
        .find(|it| it.exists());
    let project = project.map(|file| disk.read(&file)).transpose()?;
    if files.is_empty() {
        let absent = || Diagnostic::about(path, "the folder holds no Pulumi.yaml and no .pp file");
        return yaml::parse(project.ok_or_else(absent)?);
    }
    let mut program = pcl::parse(folder, files, &mut |folder| disk.pcl_in(folder))?;
    if let Some(project) = project {
        program.set_project(yaml::project(&project)?);
    }
    Ok(program)
}

/// PCL that is not on disk, by path.
pub fn from_pcl(sources: &BTreeMap<PathBuf, String>) -> Result<Program, Error> {
    let bytes = sources.values().map(String::len).sum();
    check_size(Path::new(""), bytes)?;
    let within = |folder: &Path| {
        let folder = folder.strip_prefix(".").unwrap_or(folder);
        let own = sources
            .iter()
            .filter(|(path, _)| path.parent() == Some(folder));
        let file = |(path, text): (&PathBuf, &String)| File {
            name: path.display().to_string(),
            text: text.clone(),
        };
        Vec::from_iter(own.map(file))
    };
    let root = Path::new("");
    pcl::parse(root, within(root), &mut |folder| Ok(within(folder)))
}

fn is_pcl(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "pp")
}

struct Disk {
    /// Of the files so far.
    bytes: usize,
}

impl Disk {
    fn read(&mut self, path: &Path) -> Result<File, Diagnostic> {
        let size = fs::metadata(path).map_or(0, |it| it.len());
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

    fn pcl_in(&mut self, folder: &Path) -> Result<Vec<File>, Diagnostic> {
        let mut paths: Vec<PathBuf> = fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
            .map_err(|cause| Diagnostic::about(folder, format!("cannot read it: {cause}")))?;
        paths.retain(|path| is_pcl(path) && !path.is_dir());
        paths.sort();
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
