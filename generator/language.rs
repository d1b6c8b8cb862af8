//! The public names of the languages. `backend::of` gives each its back end.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A language that SDKs are written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    /// A crate on provgen's runtime.
    Rust,
    /// A package on the official `pulumi` package.
    Python,
}

/// Something that a change breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Break {
    /// In any language, a program or a stack no longer deploys as it did.
    Wire,
    /// Some Rust program no longer compiles.
    Rust,
    /// Some Python program no longer runs, or no longer type-checks.
    Python,
}

impl Language {
    pub(crate) const ALL: &[Self] = &[Self::Rust, Self::Python];

    /// The name in prose.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Rust => "Rust",
            Self::Python => "Python",
        }
    }

    /// What a change breaks, if it breaks programs in this language.
    pub(crate) fn programs(self) -> Break {
        match self {
            Self::Rust => Break::Rust,
            Self::Python => Break::Python,
        }
    }
}

/// The name in flags, and of the language's folder in the output.
impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.programs().fmt(f)
    }
}

/// The name in JSON.
impl fmt::Display for Break {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Wire => "wire",
            Self::Rust => "rust",
            Self::Python => "python",
        })
    }
}
