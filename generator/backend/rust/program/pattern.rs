//! The patterns that closures and loops bind their variables with.

use std::fmt;

#[derive(Clone, PartialEq)]
pub enum Pattern {
    /// `_`
    Ignored,
    Name(String),
    Tuple(Vec<Pattern>),
}

impl Pattern {
    /// A tuple of `parts`, or the part itself if there is only one.
    pub fn of(parts: impl IntoIterator<Item = Self>) -> Self {
        match <[Self; 1]>::try_from(Vec::from_iter(parts)) {
            Ok([only]) => only,
            Err(parts) => Self::Tuple(parts),
        }
    }

    pub fn binds_nothing(&self) -> bool {
        match self {
            Self::Ignored => true,
            Self::Name(_) => false,
            Self::Tuple(parts) => parts.iter().all(Self::binds_nothing),
        }
    }

    /// `((a, b), c)`, which is what a chain of `zip`s gives.
    pub fn zipped(parts: impl IntoIterator<Item = Self>) -> Self {
        let pairs = (parts.into_iter()).reduce(|pair, next| Self::Tuple(vec![pair, next]));
        pairs.unwrap_or(Self::Ignored)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ignored => f.write_str("_"),
            Self::Name(name) => f.write_str(name),
            Self::Tuple(parts) => {
                let parts = Vec::from_iter(parts.iter().map(Self::to_string));
                write!(f, "({})", parts.join(", "))
            }
        }
    }
}
