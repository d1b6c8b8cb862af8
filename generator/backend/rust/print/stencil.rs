//! Formats each shape of code once, and then only writes fills into it.
//!
//! Parsing and formatting cost far more than all else in generating an SDK. But where prettyplease
//! breaks a line depends only on widths, so code that is formatted with dummy names is a stencil for
//! all code whose fills are about as wide.

use std::array::from_fn;
use std::cell::RefCell;
use std::iter::repeat_n;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use proc_macro2::TokenStream;
use quote::ToTokens;

use super::fill::Fill;
use super::place::Place;
use super::source::ident;
use crate::maps::HashMap;

const MAX_FILLS: usize = 5;

/// The width of a band, in columns. Fills whose widths lie in one band share a dummy. prettyplease
/// ends its lines 11 columns before rustfmt does, which leaves room for the error.
const BAND: usize = 8;

/// What each dummy starts with. The text of a shape is our own, and none has this letter.
const MARK: char = 'Ω';

/// The narrowest dummy has room for the mark and for the digit that says which fill it stands for.
const _: () = assert!(MARK.len_utf8() < BAND / 2 && MAX_FILLS <= 10);

/// A fill that is wider than this starts a line, and is wrapped if it can be.
const MAX_WIDTH: usize = 80;

/// Makes code from its fills. It is a function and no closure, so that only the fills can vary, and
/// its address can be a stencil's key.
pub type CodeShape<const N: usize> = fn([TokenStream; N]) -> TokenStream;

/// Writes the code of `place.format(shape(fills))`, with about the same line breaks.
pub fn stamp<const N: usize>(
    out: &mut String,
    place: Place,
    fills: [&Fill; N],
    shape: CodeShape<N>,
) {
    thread_local! {
        /// The stencils that this thread has used, which it finds again with no lock.
        static STENCILS: RefCell<HashMap<Key, Shared>> = RefCell::default();
    }

    let widths = from_fn(|index| fills.get(index).map_or(0, |fill| dummy_width(fill, place)));
    STENCILS.with_borrow_mut(|stencils| {
        stencils
            .entry((shape as usize, place, widths))
            .or_insert_with_key(|key| shared(*key))
            .get_or_init(|| Stencil::cut(place, widths, shape))
            .write(out, &fills);
    });
}

/// A stencil that the first thread to need it cuts for all.
type Shared = Arc<OnceLock<Stencil>>;

fn shared(key: Key) -> Shared {
    static ALL: LazyLock<Mutex<HashMap<Key, Shared>>> = LazyLock::new(Mutex::default);
    let mut all = ALL.lock().expect("no holder of the lock panics");
    Arc::clone(all.entry(key).or_default())
}

/// The shape's address, its place, and the widths of its dummies.
type Key = (usize, Place, Widths);
type Widths = [u8; MAX_FILLS];

fn dummy_width(fill: &Fill, place: Place) -> u8 {
    let widest = if place.breaks_lines() { MAX_WIDTH } else { 1 };
    match fill.text().len().min(widest) {
        0 => 0,
        width => (width / BAND * BAND + BAND / 2) as u8,
    }
}

struct Stencil {
    /// Fixed text, each with the index of the fill that follows it.
    pieces: Vec<(String, usize)>,
    end: String,
}

impl Stencil {
    fn cut<const N: usize>(place: Place, widths: Widths, shape: CodeShape<N>) -> Self {
        const { assert!(N <= MAX_FILLS) };
        // The second fill's dummy may be `Ω1_________`. prettyplease measures it in bytes.
        let dummy = |index: usize| match usize::from(widths[index]) {
            0 => TokenStream::new(),
            width => {
                let padding = "_".repeat(width - MARK.len_utf8() - 1);
                ident(&format!("{MARK}{index}{padding}")).into_token_stream()
            }
        };
        let text = place.format(shape(from_fn(dummy)));
        let (mut pieces, mut rest) = (Vec::new(), text.as_str());
        while let Some((fixed, hole)) = rest.find(MARK).map(|start| rest.split_at(start)) {
            let index = usize::from(hole.as_bytes()[MARK.len_utf8()] - b'0');
            pieces.push((fixed.to_owned(), index));
            rest = &hole[widths[index].into()..];
        }
        let end = rest.to_owned();
        Self { pieces, end }
    }

    fn write(&self, out: &mut String, fills: &[&Fill]) {
        for (fixed, fill) in &self.pieces {
            out.push_str(fixed);
            match fills[*fill] {
                fill if fill.text().len() > MAX_WIDTH => wrap(out, fill),
                fill => out.push_str(fill.text()),
            }
        }
        out.push_str(&self.end);
    }
}

/// Writes a wide fill on several lines, each with the indent of the first.
fn wrap(out: &mut String, fill: &Fill) {
    let line = out.rsplit('\n').next().unwrap_or_default();
    let (indent, mut width) = (line.len() - line.trim_start().len(), 0);
    for part in fill.parts() {
        if width > 0 && width + part.len() > MAX_WIDTH {
            out.truncate(out.trim_end().len());
            out.push('\n');
            out.extend(repeat_n(' ', indent));
            width = 0;
        }
        out.push_str(part);
        width += part.len();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use quote::quote;

    use super::*;

    #[test]
    fn a_fill_may_hold_text_that_looks_like_a_dummy() {
        let shape: CodeShape<2> = |[text, name]| quote!(const #name: &str = #text;);
        let mut stamped = String::new();
        let fills = [&Fill::string("Ω1_"), &Fill::name("UNIT")];
        stamp(&mut stamped, Place::Items, fills, shape);
        assert_eq!(stamped, "const UNIT: &str = \"Ω1_\";\n");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_stencil_gives_the_code_of_its_shape(
            names in prop::collection::vec("[A-Z]{1,40}_", 1..6),
            text in "(?s)(.|, ){0,90}",
        ) {
            let shape: CodeShape<3> =
                |[name, all, text]| quote!(fn #name(a: #name) -> B<#all> { c(#text, a) });
            let all = Fill::list(names.iter().map(|name| Fill::name(name)));
            let fills = [&Fill::name(&names[0]), &all, &Fill::string(&text)];
            let mut stamped = String::new();
            stamp(&mut stamped, Place::Members, fills, shape);

            let mut others = stamped.lines().filter(|line| !line.contains('"'));
            prop_assert!(others.all(|line| line.len() <= 100), "{stamped}");
            let names = Vec::from_iter(names.iter().map(|name| ident(name)));
            let tokens = [names[0].to_token_stream(), quote!(#(#names),*), quote!(#text)];
            prop_assert_eq!(
                Place::Members.format(stamped.parse().unwrap()),
                Place::Members.format(shape(tokens))
            );
        }
    }
}
