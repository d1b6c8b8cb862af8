//! What a run tells its caller.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::write::{FileChange, Plan};

/// What an action wrote, or for [`Generator::check`](crate::Generator::check), what would be
/// written.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Report {
    /// An entry for each SDK, for the runtime crate, and for each SDK that is removed because its
    /// schema is gone.
    pub sdks: Vec<Sdk>,
    /// The warnings about the schemas and the output folder.
    pub warnings: Vec<Diagnostic>,
    /// How many of the schemas' examples the docs leave out, in the language that lacks the most.
    /// An SDK that was skipped as up to date adds none.
    /// [`Generator::examples`](crate::Generator::examples) gives the reasons.
    pub examples_left_out: usize,
}

impl Report {
    /// Returns whether the output was already up to date, so that no file had to change.
    pub fn was_up_to_date(&self) -> bool {
        self.sdks.iter().all(|sdk| sdk.changes.is_empty())
    }
}

/// One generated folder in a [`Report`]: an SDK, a provider crate, or the runtime crate.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sdk {
    /// The name of the SDK's package. It is `None` for the runtime, for a provider crate, and for
    /// an SDK whose schema is gone.
    pub package: Option<String>,
    /// The folder's path.
    pub folder: PathBuf,
    /// How many files provgen generates for the folder, whether or not they changed.
    pub files: usize,
    /// The files that were written or removed, or for a check, that would be. They are sorted by
    /// path.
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

/// A step of the work, as [`Generator::on_progress`](crate::Generator::on_progress) reports it.
///
/// It displays as a line of status, such as `Reading schemas/aws.json`.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// The schema at this path is being read.
    Reading(&'a Path),
    /// Another run of provgen has locked this output folder, and this run waits for it.
    Waiting(&'a Path),
    /// One more file has been generated for the SDK in this folder.
    Generated(&'a Path),
    /// The schema from this source is being downloaded.
    Fetching(&'a str),
    /// A step of [`Generator::publish`](crate::Generator::publish), or a warning, in words.
    Publishing(&'a str),
}

impl fmt::Display for Progress<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Reading(file) => write!(f, "Reading {}", file.display()),
            Self::Fetching(source) => write!(f, "Fetching {source}"),
            Self::Publishing(line) => f.write_str(line),
            Self::Waiting(out) => write!(f, "Waiting for another run on {}", out.display()),
            Self::Generated(folder) => write!(f, "Generating {}", folder.display()),
        }
    }
}
