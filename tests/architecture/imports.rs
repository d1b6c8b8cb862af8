//! Finds the paths by which the library's modules name each other.
//!
//! It reads tokens, so that it also sees paths in expressions and in macros.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::TokenTree::{self, Group, Ident, Punct};
use proc_macro2::{Delimiter, TokenStream};

/// The command and the build script are crates of their own, and lib.rs only exports.
const NOT_STAGES: [&str; 3] = ["cli", "build", "lib"];

/// Both are spelt from the crate's root, as in `backend::rust`.
pub struct Import {
    pub module: String,
    pub path: String,
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("generator")
}

/// Those of all the library's code but its unit tests.
pub fn imports() -> Vec<Import> {
    let mut found = Vec::new();
    read_folder(&root(), &[], &mut found);
    found
}

fn read_folder(folder: &Path, parent: &[String], found: &mut Vec<Import>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name == "tests" || parent.is_empty() && NOT_STAGES.contains(&name) {
            continue;
        }
        let mut module = parent.to_vec();
        module.extend((name != "mod").then(|| name.to_owned()));
        if path.is_dir() {
            read_folder(&path, &module, found);
        } else if path.extension().is_some_and(|it| it == "rs") {
            let tokens = fs::read_to_string(&path).unwrap().parse().unwrap();
            scan(tokens, &module, found);
        }
    }
}

fn scan(tokens: TokenStream, module: &[String], found: &mut Vec<Import>) {
    let tokens = Vec::from_iter(tokens);
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        rest = match rest {
            [Ident(keyword), Ident(name), Group(body), rest @ ..] if keyword == "mod" => {
                if name != "tests" {
                    scan(
                        body.stream(),
                        &[module, &[name.to_string()]].concat(),
                        found,
                    );
                }
                rest
            }
            // These paths are the generated crate's.
            [Ident(name), Punct(_), Group(_), rest @ ..] if name == "quote" => rest,
            [Ident(start), Punct(_), ..] if start == "crate" || start == "super" => {
                follow(rest, module.to_vec(), &mut |path| {
                    let module = module.join("::");
                    found.push(Import { module, path });
                })
            }
            [Group(group), rest @ ..] => {
                scan(group.stream(), module, found);
                rest
            }
            _ => &rest[1..],
        };
    }
}

/// Reports each path of a tree such as `super::a::{b, c::d}`, and returns the tokens after it.
fn follow<'a>(
    tokens: &'a [TokenTree],
    mut path: Vec<String>,
    report: &mut dyn FnMut(String),
) -> &'a [TokenTree] {
    match tokens {
        [Group(list), rest @ ..] if list.delimiter() == Delimiter::Brace => {
            let list = Vec::from_iter(list.stream());
            let items = list.split(|it| matches!(it, Punct(comma) if comma.as_char() == ','));
            for item in items.filter(|item| !item.is_empty()) {
                follow(item, path.clone(), report);
            }
            return rest;
        }
        [Ident(name), ..] if name == "crate" => path.clear(),
        [Ident(name), ..] if name == "super" => drop(path.pop()),
        [Ident(name), ..] if name != "self" => path.push(name.to_string()),
        _ => {}
    }
    match &tokens[1..] {
        [Punct(a), Punct(b), rest @ ..] if [a.as_char(), b.as_char()] == [':'; 2] => {
            follow(rest, path, report)
        }
        rest => {
            report(path.join("::"));
            rest
        }
    }
}

#[test]
fn paths_are_found_wherever_they_are_written() {
    let source = "use crate::{ir::Ir, spec::{self}};
        pub(crate) fn f() { assert!(super::super::docs::g()); quote!(crate::generated); }
        mod inner { use super::h; }
        mod tests { use crate::api; }";
    let mut found = Vec::new();
    let module = ["bind", "types"].map(String::from);
    scan(source.parse().unwrap(), &module, &mut found);
    let paths = Vec::from_iter(found.iter().map(|it| &it.path));
    assert_eq!(paths, ["ir::Ir", "spec", "docs::g", "bind::types::h"]);
}
