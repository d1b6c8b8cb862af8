//! How hand-written files join a crate.

use quote::quote;

use super::source::{Source, ident};
use crate::overlay::{Additions, Layout};

pub struct Modules;

impl Layout for Modules {
    fn is_source(&self, extension: &str) -> bool {
        extension == "rs"
    }

    /// rustc finds no file for a module whose name is not ASCII.
    fn is_module_name(&self, name: &str) -> bool {
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        is_plain && name != "gen" && syn::parse_str::<syn::Ident>(name).is_ok()
    }

    fn is_index(&self, stem: &str, depth: usize) -> bool {
        stem == "mod" || stem == "lib" && depth == 0
    }

    fn locate<'a>(&self, path: &'a str) -> Option<(&'a str, &'a str)> {
        let in_crate = match path.strip_prefix("crates/") {
            Some(in_parts) => in_parts.split_once('/')?.1,
            None => path,
        };
        let within = in_crate.strip_prefix("src/")?;
        Some(path.split_at(path.len() - within.len()))
    }

    fn empty_module(&self, _depth: usize) -> Vec<(&'static str, String)> {
        vec![("mod.rs", Source::new().text().to_owned())]
    }

    fn declare(&self, _index: &str, _depth: usize, additions: &Additions) -> String {
        let mut out = Source::continuation();
        for name in additions.exported.iter().map(|name| ident(name)) {
            out.push(quote! {
                pub mod #name;
                #[allow(unused_imports)]
                pub use self::#name::*;
            });
        }
        for name in &additions.others {
            let (within, name) = (name.starts_with('_').then(|| quote!((crate))), ident(name));
            out.push(quote!(pub #within mod #name;));
        }
        out.text().to_owned()
    }
}
