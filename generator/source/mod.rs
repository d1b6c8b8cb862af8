//! Finds files, and parses them as JSON or YAML. It knows no schema format.

mod data;
mod document;
mod lenient;
mod spans;
mod syntax;
mod text;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use crate::diagnostic::Diagnostic;
pub use data::Data;
pub use document::Document;
pub use text::{read_text, unreadable};

const STDIN: &str = "<stdin>";

/// A place to read schemas from: a file, a folder, text in memory, or standard input.
///
/// Any path converts into a `Source`, so methods that take one also take `"schemas"`. Of a folder,
/// the `.json`, `.yaml` and `.yml` files are read, but not hidden files or subfolders.
#[derive(Debug, Clone)]
pub struct Source(Origin);

#[derive(Debug, Clone)]
enum Origin {
    Path(PathBuf),
    /// A file found in a folder, which may well be something other than a schema.
    Found(PathBuf),
    /// A folder as it will be once these files in it have these texts.
    Amended(PathBuf, BTreeMap<PathBuf, Arc<String>>),
    Text(String, Arc<String>),
    Stdin,
}

impl<P: AsRef<Path>> From<P> for Source {
    fn from(path: P) -> Self {
        Self(Origin::Path(path.as_ref().to_owned()))
    }
}

impl Source {
    /// Creates a source from the text of a schema, in JSON or YAML. Diagnostics show `name` as its
    /// file.
    pub fn text(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self(Origin::Text(name.into(), Arc::new(text.into())))
    }

    /// Creates a source that reads one schema from standard input.
    pub fn stdin() -> Self {
        Self(Origin::Stdin)
    }

    pub(crate) fn amended(folder: PathBuf, texts: BTreeMap<PathBuf, Arc<String>>) -> Self {
        Self(Origin::Amended(folder, texts))
    }

    pub(crate) fn name(&self) -> &Path {
        match &self.0 {
            Origin::Path(path) | Origin::Found(path) | Origin::Amended(path, _) => path,
            Origin::Text(name, _) => Path::new(name),
            Origin::Stdin => Path::new(STDIN),
        }
    }

    pub(crate) fn is_folder(&self) -> bool {
        matches!(&self.0, Origin::Path(path) if path.is_dir())
            || matches!(self.0, Origin::Amended(..))
    }

    pub(crate) fn was_found_in_folder(&self) -> bool {
        matches!(self.0, Origin::Found(_))
    }

    /// A source for each file of a folder, in order of name; otherwise this one alone.
    pub(crate) fn files(&self) -> Result<Vec<Self>, Diagnostic> {
        if let Origin::Amended(folder, texts) = &self.0 {
            let mut files = if folder.exists() {
                Self::from(folder).files()?
            } else {
                Vec::new()
            };
            files.retain(|file| !texts.contains_key(file.name()));
            let named = texts
                .iter()
                .map(|(path, text)| Origin::Text(path.display().to_string(), text.clone()));
            files.extend(named.map(Self));
            return Ok(files);
        }
        if !self.is_folder() {
            return Ok(vec![self.clone()]);
        }
        let folder = self.name();
        let mut paths: Vec<PathBuf> = fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
            .map_err(|cause| unreadable(folder, &cause))?;
        paths.retain(|path| document::has_schema_name(path) && !path.is_dir());
        paths.sort();
        Ok(paths.into_iter().map(Origin::Found).map(Self).collect())
    }

    /// The paths of the source's files that are on disk. A fault is left for reading to report.
    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        let on_disk = |file: Self| match file.0 {
            Origin::Path(path) | Origin::Found(path) => Some(path),
            _ => None,
        };
        let files = self.files().unwrap_or_default();
        files.into_iter().filter_map(on_disk).collect()
    }

    /// Reads one of [`Self::files`].
    pub(crate) fn open(&self) -> Result<Document, Diagnostic> {
        let text = match &self.0 {
            Origin::Path(path) | Origin::Found(path) | Origin::Amended(path, _) => {
                Arc::new(read_text(path)?)
            }
            Origin::Text(_, text) => Arc::clone(text),
            Origin::Stdin => Arc::new(text::read_stream(self.name(), io::stdin(), 0)?),
        };
        Document::new(self.name(), text)
    }
}
