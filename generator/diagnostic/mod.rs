//! Faults and warnings about the input, each with its place.

mod place;

use std::collections::HashSet;
use std::fmt::{self, Write};
use std::path::Path;

pub use place::Place;

/// How much a [`Diagnostic`] matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// The SDK is still generated.
    Warning,
    /// Nothing is generated.
    Error,
}

/// One fault or warning.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it stops generation.
    pub severity: Severity,
    /// The file, as it was named to provgen; empty if the fault is in an argument.
    pub file: String,
    /// The line in that file, from 1.
    pub line: Option<usize>,
    /// The keys and indexes that lead from the document's root to the place.
    pub path: Vec<String>,
    /// The cause.
    pub message: String,
    /// A likely fix.
    pub help: Option<String>,
}

impl Diagnostic {
    pub(crate) fn new(severity: Severity, file: &str, message: impl Into<String>) -> Self {
        Self {
            severity,
            file: file.to_owned(),
            line: None,
            path: Vec::new(),
            message: message.into(),
            help: None,
        }
    }

    /// An error about a file or folder as a whole.
    pub(crate) fn about(path: &Path, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, &path.display().to_string(), message)
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    pub(crate) fn into_warning(mut self) -> Self {
        self.severity = Severity::Warning;
        self
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Offers the candidate nearest to a misspelt name, if one is near.
    pub(crate) fn suggest<'a>(&mut self, name: &str, known: impl IntoIterator<Item = &'a str>) {
        self.help = nearest(name, known).map(|near| format!("did you mean `{near}`?"));
    }
}

pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    nearest_within(3, name, known)
}

/// A short name is allowed fewer `edits`.
pub(crate) fn nearest_within<'a>(
    edits: usize,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    // A comparison costs the square of the length.
    if name.len() > 300 {
        return None;
    }
    let reach = (name.len() / 3).clamp(1, edits);
    let name = name.to_lowercase();
    known
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= reach)
        .map(|candidate| {
            (
                strsim::osa_distance(&name, &candidate.to_lowercase()),
                candidate,
            )
        })
        .filter(|(distance, _)| *distance <= reach)
        .min()
        .map(|(_, candidate)| candidate)
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let severity = match self.severity {
            Severity::Warning => "warning",
            Severity::Error => "error",
        };
        write!(f, "{severity}: {}", Printable(&self.message))?;
        if !self.file.is_empty() {
            write!(f, "\n  --> {}", Printable(&self.file))?;
        }
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        if !self.path.is_empty() {
            f.write_str(", at $")?;
        }
        for key in &self.path {
            if key.parse::<usize>().is_ok() {
                write!(f, "[{key}]")?;
            } else if !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || c == '_') {
                write!(f, ".{key}")?;
            } else {
                write!(f, "[{key:?}]")?;
            }
        }
        if let Some(help) = &self.help {
            write!(f, "\n  help: {}", Printable(help))?;
        }
        Ok(())
    }
}

/// Text from a schema, kept from moving the cursor or starting a line of its own in a log.
pub(crate) struct Printable<'a>(pub &'a str);

impl fmt::Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c.is_control() {
            true => write!(f, "{}", c.escape_default()),
            false => f.write_char(c),
        })
    }
}

/// Why a run stopped: every fault that it found, and its warnings.
#[derive(Clone)]
pub struct Error(Vec<Diagnostic>);

impl Error {
    /// At least one of these is an error.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }

    /// The faults of two runs, with those that both had once.
    pub(crate) fn join(self, mut other: Self) -> Self {
        let known: HashSet<String> = self.0.iter().map(Diagnostic::to_string).collect();
        other.0.retain(|it| !known.contains(&it.to_string()));
        Self([self.0, other.0].concat())
    }

    /// Hands back the diagnostics if all are warnings.
    pub(crate) fn check(diagnostics: Vec<Diagnostic>) -> Result<Vec<Diagnostic>, Self> {
        match diagnostics.iter().any(Diagnostic::is_error) {
            true => Err(Self(diagnostics)),
            false => Ok(diagnostics),
        }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Diagnostic::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// As `Display`, since this is what `unwrap` and a `main` that returns the error print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
