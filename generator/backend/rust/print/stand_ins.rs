//! `_off.rs`, with stand-ins for the items of the groups that are off.

use proc_macro2::TokenStream;
use quote::quote;

use super::source::Source;
use crate::backend::rust::model::StandIns;
use crate::dependents::MANAGED;

pub const FILE: &str = "src/_off.rs";

const MACRO: &str = include_str!("../../../../templates/rust/stand_ins.rs.txt");

pub fn file(groups: &[StandIns]) -> String {
    let mut text = format!("{}\n{MACRO}\nstand_ins! {{\n", Source::new().text());
    for group in groups {
        let feature = &group.feature;
        let note = format!(
            "this is a stand-in, since the Cargo feature `{feature}` is off. \
             Run `pulumi preview` or `provgen gen`, or add the feature in Cargo.toml"
        );
        text += &format!("    feature_{feature} \"{feature}\"\n    \"{note}\"\n");
        for names in [&group.structs, &group.functions, &group.types] {
            text += &format!("    [{}]\n", names.join("\n     "));
        }
    }
    text + "}\n"
}

/// The lines of `lib.rs` that declare the file, and export the stand-ins of the root module.
pub fn in_root() -> TokenStream {
    let gate = gate();
    quote!(#gate mod _off; #gate #[allow(unused_imports)] pub use self::_off::root::*;)
}

/// The line that exports the stand-ins of the `types` module.
pub fn in_types() -> TokenStream {
    let gate = gate();
    quote!(#gate #[allow(unused_imports)] pub use crate::_off::types::*;)
}

/// rust-analyzer sees the real items, and rustdoc must not list the stand-ins.
fn gate() -> TokenStream {
    quote!(#[cfg(all(feature = #MANAGED, not(any(rust_analyzer, doc))))])
}
