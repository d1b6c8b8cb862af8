//! The functions of Terraform that PCL lacks. Each computes a plain value from plain values.

use super::Expr;

#[derive(Debug, Clone, PartialEq)]
pub enum Utility {
    /// `text`, in another case or with no white space at its ends.
    Tidy {
        how: Tidying,
        text: Box<Expr>,
    },
    /// `text` without `affix`, if it has that on this side.
    Strip {
        side: Side,
        text: Box<Expr>,
        affix: Box<Expr>,
    },
    /// `text` with none of `characters` at either end. There is at least one such character.
    TrimCharacters {
        text: Box<Expr>,
        characters: String,
    },
    /// `text` with `new` in place of each `old`.
    Replace {
        text: Box<Expr>,
        old: Box<Expr>,
        new: Box<Expr>,
    },
    /// The characters of `text` from `start`: at most `length` of them, or else all.
    Substring {
        text: Box<Expr>,
        start: u32,
        length: Option<u32>,
    },
    /// An integer as text, with zeros before it if it has fewer than `digits`.
    Padded {
        number: Box<Expr>,
        digits: u32,
    },
    /// The untyped value that `text` is the JSON of.
    FromJson {
        text: Box<Expr>,
    },
    /// A path from the user's home folder. Only the functions that read files take one.
    InHome {
        path: Box<Expr>,
    },
    /// The subnet of a CIDR block whose prefix is `new_bits` longer, and has `number` in those bits.
    Subnet {
        block: Box<Expr>,
        new_bits: Box<Expr>,
        number: Box<Expr>,
    },
    /// The address at position `number` in a CIDR block. A negative number counts from the end.
    Host {
        block: Box<Expr>,
        number: Box<Expr>,
    },

    /// The items of each list in turn. The lists have one type.
    Concat {
        lists: Vec<Expr>,
    },
    /// The entries of all the maps, where a later one wins. The maps have one type.
    Merge {
        maps: Vec<Expr>,
    },
    Contains {
        list: Box<Expr>,
        item: Box<Expr>,
    },
    Reverse {
        list: Box<Expr>,
    },
    /// The scalars of a list in order, with each once.
    SortedSet {
        list: Box<Expr>,
    },
}

impl Utility {
    /// Whether the function fails on some arguments of the right types.
    pub fn may_fail(&self) -> bool {
        matches!(
            self,
            Self::FromJson { .. } | Self::Subnet { .. } | Self::Host { .. }
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tidying {
    Lowercase,
    Uppercase,
    Trim,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Side {
    Start,
    End,
}
