//! The runtime crate, whose sources the generator carries.

use include_dir::{Dir, DirEntry, include_dir};
use toml_edit::{DocumentMut, InlineTable, value};

use super::manifest::RUSTFMT;
use crate::backend::rust::RUNTIME;
use crate::files::Sink;

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/runtime");

const MANIFEST: &str = include_str!("../../../../templates/rust/runtime.toml");
const MACROS_MANIFEST: &str = include_str!("../../../../templates/rust/macros.toml");

/// `name` is the one to publish it under. Code calls it `provgen_runtime` whatever that is.
pub fn runtime(sink: &dyn Sink, name: &str) {
    let [mut manifest, mut macros] = [MANIFEST, MACROS_MANIFEST]
        .map(|text| text.parse::<DocumentMut>().expect("a template is TOML"));
    if name != RUNTIME.name {
        let macros_name = value(format!("{name}-macros"));
        manifest["package"]["name"] = value(name);
        let dependency = &mut manifest["dependencies"]["provgen-runtime-macros"];
        dependency["package"] = macros_name.clone();
        dependency.as_inline_table_mut().map(InlineTable::fmt);
        macros["package"]["name"] = macros_name;
    }
    sink.file("Cargo.toml", &manifest.to_string());
    sink.file("macros/Cargo.toml", &macros.to_string());
    sink.file("rustfmt.toml", RUSTFMT);
    let mut pending: Vec<&DirEntry> = SOURCES.entries().iter().collect();
    while let Some(entry) = pending.pop() {
        pending.extend(entry.children());
        let is_source = entry
            .path()
            .extension()
            .is_some_and(|extension| extension == "rs");
        if let Some(text) = entry
            .as_file()
            .filter(|_| is_source)
            .and_then(|file| file.contents_utf8())
        {
            // The macros are a crate of their own.
            let folder = if entry.path().starts_with("macros") {
                ""
            } else {
                "src/"
            };
            sink.file(&format!("{folder}{}", entry.path().display()), text);
        }
    }
}
