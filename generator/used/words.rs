//! A program's files, and the words in them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, fs};

use serde::{Serialize, Serializer};
use unicode_ident::is_xid_continue;
use walkdir::{DirEntry, WalkDir};

use crate::diagnostic::Diagnostic;
use crate::files::with_slashes;
use crate::language::Language;
use crate::write::MANIFEST;

/// A folder with one of these is a generated SDK, a build's output, or a Python environment.
const FOREIGN_MARKS: [&str; 4] = [MANIFEST, "CACHEDIR.TAG", "pyvenv.cfg", "conda-meta"];
const FOREIGN_NAMES: [&str; 2] = ["node_modules", "site-packages"];

/// A line in the sources that [`Generator::used_by`](crate::Generator::used_by) was given.
///
/// It displays as `src/main.rs:12`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Location {
    #[serde(serialize_with = "as_text")]
    file: Arc<str>,
    line: usize,
}

impl Location {
    pub(super) fn new(file: Arc<str>, line: usize) -> Self {
        Self { file, line }
    }

    /// The file's path, which starts with the path given to `used_by`. Its separator is `/` on
    /// every system.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line's number, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

/// `src/main.rs:12`
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

fn as_text<S: Serializer>(text: &Arc<str>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(text)
}

/// The part that a file plays in a program.
#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Source,
    /// A file that may ask for modules, as Cargo.toml does for features, but that uses no item.
    Manifest,
}

pub struct SourceFile {
    /// The file's path, with `/` as its separator.
    pub path: Arc<str>,
    /// A file of data that the user named has no language.
    pub language: Option<Language>,
    pub kind: FileKind,
    pub text: String,
}

/// Every word in the files of the programs that `--used-by` names.
pub struct ProgramWords {
    kind_of: fn(&Path) -> Option<(Language, FileKind)>,
    /// The lines that hold each word. A word that is only in a manifest or a path has none.
    words: HashMap<String, Vec<Location>>,
    files: BTreeMap<Arc<str>, SourceFile>,
    pub languages: BTreeSet<Language>,
}

/// Why a folder is read.
#[derive(Clone, Copy, PartialEq)]
enum Folder {
    /// The user named it as a program's sources.
    Named,
    /// It has a Cargo.toml. It may hold much else, such as a container's volume.
    OfCrate,
    Overlay,
}

impl ProgramWords {
    pub fn new(kind_of: fn(&Path) -> Option<(Language, FileKind)>) -> Self {
        Self {
            kind_of,
            words: HashMap::new(),
            files: BTreeMap::new(),
            languages: BTreeSet::new(),
        }
    }

    /// Adds the sources in a folder, or a file of any kind, and the manifests on the way there.
    pub fn add(&mut self, path: &Path) -> Result<(), Diagnostic> {
        if path.is_file() && (self.kind_of)(path).is_none() {
            return self.read(path, FileKind::Source);
        }
        if self.walk(path, Folder::Named)? == 0 {
            return Err(
                Diagnostic::about(path, "there is no Rust or Python source here")
                    .with_help("`--used-by` takes the files of a program, or a folder of them"),
            );
        }
        for folder in path.ancestors().skip(1) {
            let entries = fs::read_dir(Path::new(".").join(folder)).into_iter();
            for file in entries.flatten().flatten().map(|entry| entry.path()) {
                if let Some((_, kind @ FileKind::Manifest)) = (self.kind_of)(&file) {
                    self.read(&file, kind)?;
                }
            }
        }
        Ok(())
    }

    /// Adds the sources in a folder, which may have none, and may hold folders that cannot be read.
    pub fn add_folder(&mut self, folder: &Path) -> Result<(), Diagnostic> {
        self.walk(folder, Folder::OfCrate).map(drop)
    }

    /// Adds an overlay's sources. The words of their paths count too, since a file's path names the
    /// module that it is in.
    pub fn add_overlay(&mut self, folder: &Path) -> Result<(), Diagnostic> {
        self.walk(folder, Folder::Overlay).map(drop)
    }

    pub fn has(&self, word: &str) -> bool {
        self.words.contains_key(word)
    }

    pub fn find(&self, word: &str) -> &[Location] {
        self.words.get(word).map_or(&[], Vec::as_slice)
    }

    /// The files that were read, in the order of their paths.
    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.values()
    }

    /// Reads the files under `root`, and returns how many of them are sources.
    fn walk(&mut self, root: &Path, folder: Folder) -> Result<usize, Diagnostic> {
        let mut count = 0;
        let entries = WalkDir::new(root).follow_links(true).into_iter();
        for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_foreign(entry)) {
            let entry = match entry {
                Ok(entry) => entry,
                Err(fault) if folder == Folder::OfCrate && fault.depth() > 0 => continue,
                Err(fault) => match fault.io_error() {
                    Some(cause) if fault.depth() == 0 || cause.kind() != ErrorKind::NotFound => {
                        return Err(unreadable(fault.path().unwrap_or(root), cause));
                    }
                    // A link that leads nowhere, or to a folder above it.
                    _ => continue,
                },
            };
            let (file, is_file) = (entry.path(), entry.file_type().is_file());
            let Some((language, kind)) = (self.kind_of)(file).filter(|_| is_file) else {
                continue;
            };
            self.read(file, kind)?;
            if kind == FileKind::Source {
                self.languages.insert(language);
                count += 1;
            }
            if folder == Folder::Overlay {
                self.note(&file.strip_prefix(root).unwrap_or(file).to_string_lossy());
            }
        }
        Ok(count)
    }

    /// Notes a file's words. Bytes that are not UTF-8 do no harm, since the other encodings that
    /// Python allows agree on ASCII.
    fn read(&mut self, path: &Path, kind: FileKind) -> Result<(), Diagnostic> {
        let bytes = fs::read(path).map_err(|cause| unreadable(path, &cause))?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let file = Arc::<str>::from(with_slashes(&path_clean::clean(path)));
        if kind == FileKind::Manifest {
            self.note(&text);
        } else {
            for (line, text) in (1..).zip(text.lines()) {
                for word in words(text) {
                    let found = self.words.entry(word.to_owned()).or_default();
                    found.push(Location::new(file.clone(), line));
                }
            }
        }
        let source = SourceFile {
            path: file.clone(),
            language: (self.kind_of)(path).map(|(language, _)| language),
            kind,
            text: text.into_owned(),
        };
        self.files.insert(file, source);
        Ok(())
    }

    fn note(&mut self, text: &str) {
        for word in words(text) {
            self.words.entry(word.to_owned()).or_default();
        }
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c| !is_xid_continue(c));
    runs.filter(|word| !word.is_empty())
}

fn is_foreign(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_marked = || {
        FOREIGN_MARKS
            .iter()
            .any(|mark| entry.path().join(mark).exists())
    };
    name.starts_with('.')
        || entry.file_type().is_dir() && (FOREIGN_NAMES.contains(&&*name) || is_marked())
}

fn unreadable(path: &Path, cause: &std::io::Error) -> Diagnostic {
    Diagnostic::about(path, format!("cannot read the program's sources: {cause}"))
}
