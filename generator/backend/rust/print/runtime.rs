//! The runtime crate, whose sources the generator carries.

use include_dir::{Dir, DirEntry, include_dir};

use super::manifest::RUSTFMT;
use crate::files::Sink;

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/runtime");

pub fn runtime(sink: &dyn Sink) {
    sink.file(
        "Cargo.toml",
        include_str!("../../../../templates/rust/runtime.toml"),
    );
    sink.file(
        "macros/Cargo.toml",
        include_str!("../../../../templates/rust/macros.toml"),
    );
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
