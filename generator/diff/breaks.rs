use std::fmt;
use std::ops::{BitAnd, BitOr};

use serde::Serialize;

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

/// A set of [`Break`]s.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Breaks(u8);

impl Breaks {
    pub const NOTHING: Self = Self(0);
    pub const WIRE: Self = Self::only(Break::Wire);
    pub const RUST: Self = Self::only(Break::Rust);
    pub const PYTHON: Self = Self::only(Break::Python);
    pub const SOURCE: Self = Self(Self::RUST.0 | Self::PYTHON.0);
    pub const ALL: Self = Self(Self::WIRE.0 | Self::SOURCE.0);

    const fn only(one: Break) -> Self {
        Self(1 << one as u8)
    }

    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NOTHING }
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn any(self) -> bool {
        self != Self::NOTHING
    }

    pub fn contains(self, other: Self) -> bool {
        self & other == other
    }

    pub fn to_vec(self) -> Vec<Break> {
        let all = [Break::Wire, Break::Rust, Break::Python].into_iter();
        all.filter(|one| self.contains(Self::only(*one))).collect()
    }
}

impl BitOr for Breaks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Breaks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// What breaks when less is taken from a program, and what when less is promised to it.
#[derive(Debug, Default, Clone, Copy)]
pub struct Stakes {
    pub sent: Breaks,
    pub read: Breaks,
}

impl Stakes {
    pub const SENT: Self = Self {
        sent: Breaks::ALL,
        read: Breaks::NOTHING,
    };
    pub const READ: Self = Self {
        sent: Breaks::NOTHING,
        read: Breaks::ALL,
    };
    /// A stack's configuration gives a setting, and programs read it.
    pub const SETTING: Self = Self {
        sent: Breaks::WIRE,
        read: Breaks::SOURCE,
    };

    pub fn either(self) -> Breaks {
        self.sent | self.read
    }
}
