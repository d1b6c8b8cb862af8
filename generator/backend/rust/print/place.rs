//! Formats a piece of code as it must look within a file.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::source::ident;

/// The character that separates the lines of a doc comment inside one attribute, since an attribute
/// for each line costs far more to parse and print. No line holds it, because rustc refuses it
/// there.
pub const DOC_BREAK: char = '\r';

/// Where a piece of code stands, which decides its indentation and what follows it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place {
    /// At the top of a file.
    Items,
    /// Before an item at the top of a file.
    ItemAttributes,
    /// The first lines of a struct or an impl. The code has one short member, which is cut away.
    Opening,
    /// In an impl.
    Members,
    /// In an impl, for a member that every property has.
    Accessor,
    /// Before a member or a field.
    MemberAttributes,
    Field,
    /// The first lines of an impl with a table. The table holds only [`wide`], which is cut away.
    TableOpening,
    Row,
}

impl Place {
    /// Whether a stencil breaks the lines that its fills make long. What every property has stays on
    /// its lines, to read like a table. Broken up, it would add a megabyte to a large SDK.
    pub fn breaks_lines(self) -> bool {
        !matches!(self, Self::Accessor | Self::Row)
    }

    /// Parses and formats code where it stands, and then cuts away its surroundings.
    pub fn format(self, code: TokenStream) -> String {
        let wide = wide();
        let (whole, lines_before, lines_after) = match self {
            Self::Items => (code, 0, 0),
            Self::ItemAttributes => (quote!(#code struct T;), 0, 1),
            Self::Opening => (code, 0, 2),
            Self::Members | Self::Accessor => (quote!(impl T { #code }), 1, 1),
            Self::MemberAttributes => (quote!(struct T { #code f: T }), 1, 2),
            Self::Field => (quote!(struct T { #code }), 1, 1),
            Self::TableOpening => (code, 0, 3),
            Self::Row => (quote!(impl T { const C: T = &[#code, #wide]; }), 2, 3),
        };
        let file =
            syn::parse2(whole).expect("schema text enters tokens only as names and literals");
        let formatted = prettyplease::unparse(&file);
        let lines = Vec::from_iter(formatted.split_inclusive('\n'));
        let mut text = String::with_capacity(formatted.len());
        for line in &lines[lines_before..lines.len() - lines_after] {
            if *line != "}\n" {
                leave_gap(&mut text);
            }
            push_line(&mut text, line);
        }
        text
    }
}

/// A dummy row that is too wide to share its line with any other.
pub fn wide() -> Ident {
    ident("a_row_that_is_too_wide_to_share_its_line_with_any_other_row_or_with_the_brackets")
}

/// Adds a blank line if `text` ends with a function or a block, since prettyplease leaves none.
pub fn leave_gap(text: &mut String) {
    if text.ends_with("\n}\n") || text.ends_with("\n    }\n") {
        text.push('\n');
    }
}

fn push_line(text: &mut String, mut line: &str) {
    let indent = line.len() - line.trim_start().len();
    let mark = line.get(..indent + "///".len()).unwrap_or_default();
    while let Some((first, rest)) = line.split_once(DOC_BREAK) {
        text.extend([first.trim_end_matches(' '), "\n", mark]);
        line = rest;
    }
    text.push_str(line);
}
