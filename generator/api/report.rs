//! What a run tells its caller.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::write::{FileChange, Plan};

/// What was written, or for a check, what would be.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Report {
    /// Each SDK, the runtime crate, and those that are no longer wanted.
    pub sdks: Vec<Sdk>,
    /// Warnings about the schemas and the output folder.
    pub warnings: Vec<Diagnostic>,
    /// How many of the schemas' examples the docs lack, not counting the SDKs that were skipped as
    /// up to date. [`Generator::examples`](crate::Generator::examples) has the causes.
    pub examples_left_out: usize,
}

impl Report {
    /// Whether every file was found as it should be.
    pub fn was_up_to_date(&self) -> bool {
        self.sdks.iter().all(|sdk| sdk.changes.is_empty())
    }
}

/// One generated folder.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sdk {
    /// The package's name; `None` for the runtime, and for an SDK that is no longer wanted.
    pub package: Option<String>,
    /// Where it is.
    pub folder: PathBuf,
    /// How many files it has.
    pub files: usize,
    /// The files that were not as they should be, in order of path.
    pub changes: Vec<FileChange>,
}

impl Sdk {
    pub(super) fn of(package: Option<String>, folder: PathBuf, plan: Plan) -> Self {
        Self {
            package,
            folder,
            files: plan.files,
            changes: plan.changes,
        }
    }
}

/// What a run is doing.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// It is reading this schema.
    Reading(&'a Path),
    /// It is waiting for another run to finish with this folder.
    Waiting(&'a Path),
    /// It has made one more file of the SDK in this folder.
    Generated(&'a Path),
    /// It is waiting for the schema from this source.
    Fetching(&'a str),
}

impl fmt::Display for Progress<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Reading(file) => write!(f, "Reading {}", file.display()),
            Self::Fetching(source) => write!(f, "Fetching {source}"),
            Self::Waiting(out) => write!(f, "Waiting for another run on {}", out.display()),
            Self::Generated(folder) => write!(f, "Generating {}", folder.display()),
        }
    }
}
