//! Formats each shape of code once, and then only writes words into it.
//!
//! Parsing and formatting cost far more than all else in generating an SDK. But where prettyplease
//! breaks a line depends only on the widths of the words, so code that is formatted with dummy
//! words is a stencil for all code with the same widths.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::fill::Fill;
use super::source::ident;

/// The dummy words of each of a shape's fills are made of one of these. No shape may have them.
const LETTERS: [char; 5] = ['Z', 'Q', 'J', 'X', 'K'];

/// A thread forgets its stencils when their text passes this size.
const MAX_BYTES: usize = 4 << 20;

/// Makes code from its fills. It is no closure, so nothing else can bear on the code.
pub type Shape<const N: usize> = fn([TokenStream; N]) -> TokenStream;

/// Where a piece of code stands, which decides its indentation and what follows it.
#[derive(Clone, Copy)]
pub enum Place {
    /// At the top of a file.
    Items,
    /// Before such an item.
    ItemAttributes,
    /// The code is a struct or an impl with one short member. What comes before that is meant.
    Opening,
    /// In an impl.
    Members,
    /// Before a member or a field.
    MemberAttributes,
    Field,
    /// The code is an impl with a table that holds only [`wide`]. What comes before that is meant.
    TableOpening,
    Row,
    LastRow,
}

impl Place {
    /// Parses and formats code where it stands, and then cuts away its surroundings.
    pub fn format(self, code: TokenStream) -> String {
        let table = |rows| quote!(impl T { const C: T = &[#rows]; });
        let wide = wide();
        let (whole, lines_before, lines_after) = match self {
            Self::Items => (code, 0, 0),
            Self::ItemAttributes => (quote!(#code struct T;), 0, 1),
            Self::Opening => (code, 0, 2),
            Self::Members => (quote!(impl T { #code }), 1, 1),
            Self::MemberAttributes => (quote!(struct T { #code f: T }), 1, 2),
            Self::Field => (quote!(struct T { #code }), 1, 1),
            Self::TableOpening => (code, 0, 3),
            Self::Row => (table(quote!(#code, #wide)), 2, 3),
            Self::LastRow => (table(quote!(#wide, #code)), 3, 2),
        };
        let file =
            syn::parse2(whole).expect("schema text enters tokens only as names and literals");
        let text = prettyplease::unparse(&file);
        if lines_before + lines_after == 0 {
            return text;
        }
        let lines = Vec::from_iter(text.split_inclusive('\n'));
        lines[lines_before..lines.len() - lines_after].concat()
    }
}

/// A row that shares its line with no other.
pub fn wide() -> Ident {
    ident("a_row_that_is_too_wide_to_share_its_line_with_any_other_row_or_with_the_brackets")
}

/// Writes what `place.format(shape(fills))` would.
pub fn stamp<const N: usize>(out: &mut String, place: Place, fills: [&Fill; N], shape: Shape<N>) {
    thread_local! {
        static STENCILS: RefCell<Stencils> = RefCell::default();
    }

    STENCILS.with_borrow_mut(|Stencils { by_key, bytes, key }| {
        key.clear();
        key.extend((shape as usize).to_le_bytes());
        key.push(place as u8);
        for fill in fills {
            key.extend_from_slice(fill.outline().as_bytes());
            key.push(b'\n');
        }
        if let Some(stencil) = by_key.get(key) {
            return stencil.write(out, &fills);
        }
        let stencil = Stencil::cut(place, fills, shape);
        stencil.write(out, &fills);
        if *bytes > MAX_BYTES {
            (*by_key, *bytes) = Default::default();
        }
        *bytes += stencil.text.len();
        by_key.insert(key.clone(), stencil);
    });
}

#[derive(Default)]
struct Stencils {
    /// By shape, place and outlines.
    by_key: HashMap<Vec<u8>, Stencil>,
    bytes: usize,
    /// Kept for its room.
    key: Vec<u8>,
}

struct Stencil {
    text: String,
    holes: Vec<Hole>,
}

struct Hole {
    at: usize,
    fill: usize,
    /// Within that fill's words.
    word: Range<usize>,
}

impl Stencil {
    fn cut<const N: usize>(place: Place, fills: [&Fill; N], shape: Shape<N>) -> Self {
        const { assert!(N <= LETTERS.len()) };
        debug_assert!(
            !shape([(); N].map(|()| TokenStream::new()))
                .to_string()
                .contains(LETTERS)
        );
        let text = place.format(shape(std::array::from_fn(|at| {
            fills[at].dummy(LETTERS[at])
        })));
        let (mut holes, mut at, mut written) = (Vec::new(), 0, [0; N]);
        for run in text.as_bytes().chunk_by(PartialEq::eq) {
            if let Some(fill) = LETTERS.iter().position(|it| *it == char::from(run[0])) {
                // A shape may use a fill more than once.
                let start = written[fill] % fills[fill].words().len();
                written[fill] += run.len();
                let word = start..start + run.len();
                holes.push(Hole { at, fill, word });
            }
            at += run.len();
        }
        Self { text, holes }
    }

    fn write(&self, out: &mut String, fills: &[&Fill]) {
        let mut done = 0;
        for Hole { at, fill, word } in &self.holes {
            out.push_str(&self.text[done..*at]);
            out.push_str(&fills[*fill].words()[word.clone()]);
            done = at + word.len();
        }
        out.push_str(&self.text[done..]);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use quote::ToTokens;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_stencil_gives_what_formatting_does(name in "[A-Z]{1,70}_", text in "(?s).{0,30}") {
            let shape: Shape<2> = |[name, text]| quote!(fn #name(a: A) -> B<#name> { c(#text, a) });
            let fills = [&Fill::name(&name), &Fill::string(&text)];
            let mut stamped = String::new();
            stamp(&mut stamped, Place::Members, fills, shape);
            let tokens = [ident(&name).into_token_stream(), text.to_token_stream()];
            prop_assert_eq!(fills[1].to_token_stream().to_string(), tokens[1].to_string());
            prop_assert_eq!(stamped, Place::Members.format(shape(tokens)));
        }
    }
}
