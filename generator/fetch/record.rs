//! Edits provgen.toml, keeping its comments and its order.

use std::path::{Path, PathBuf};

use toml_edit::{Array, DocumentMut, Item, RawString, Table, TableLike, Value};

use super::Origin;
use crate::diagnostic::{Diagnostic, Error};
use crate::settings::{PackageSettings, Settings};
use crate::source::read_text;

pub struct Record {
    pub file: PathBuf,
    document: DocumentMut,
    /// The whole text of a file that has only comments. It is kept apart, or the comments would
    /// sink below every new key.
    heading: String,
    has_crlf: bool,
}

impl Record {
    /// Reads a settings file for editing. A file that does not exist yet counts as empty.
    pub fn open(file: &Path) -> Result<Self, Error> {
        let text = if file.exists() {
            read_text(file)?
        } else {
            String::new()
        };
        Settings::parse(file, &text)?;
        let (has_crlf, text) = (text.contains("\r\n"), text.replace("\r\n", "\n"));
        let mut document = (text.parse::<DocumentMut>())
            .map_err(|cause| Diagnostic::about(file, cause.message()).at(&text, cause.span()))?;
        let mut heading = String::new();
        if document.is_empty() && !text.trim().is_empty() {
            (heading, document) = (format!("{}\n", text.trim_end()), DocumentMut::new());
        }
        let file = file.to_owned();
        Ok(Self {
            file,
            document,
            heading,
            has_crlf,
        })
    }

    pub fn text(&self) -> String {
        let text = format!("{}{}", self.heading, self.document);
        if self.has_crlf {
            text.replace('\n', "\r\n")
        } else {
            text
        }
    }

    pub fn settings(&self) -> Result<Settings, Error> {
        Settings::parse(&self.file, &self.text())
    }

    /// The folder that the file's relative paths start from.
    pub fn folder(&self) -> &Path {
        let folder = self
            .file
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        folder.unwrap_or(Path::new("."))
    }

    /// Sets a top-level key, unless it has a value. Returns whether it set the key.
    pub fn set_default(&mut self, key: &str, value: &str) -> bool {
        let is_absent = !self.document.contains_key(key);
        if is_absent {
            set(self.document.as_table_mut(), key, value);
        }
        is_absent
    }

    /// Records where a package comes from, and its version. `is_indirect` says that the package is
    /// wanted only because another refers to it.
    pub fn set_origin(
        &mut self,
        package: &str,
        origin: &Origin,
        version: Option<&str>,
        is_indirect: bool,
    ) {
        let table = self.package(package);
        set(table, "source", &origin.source);
        if origin.parameters.is_empty() {
            table.remove("parameters");
        } else {
            set(table, "parameters", Array::from_iter(&origin.parameters));
        }
        set_texts(
            table,
            [("server", origin.server.as_deref()), ("version", version)],
        );
        if is_indirect {
            set(table, "indirect", true);
        } else {
            table.remove("indirect");
        }
    }

    /// Adds the items that a package's list lacks. Those that it has keep their comments.
    pub fn extend_list(
        &mut self,
        package: &str,
        key: &str,
        items: impl IntoIterator<Item = String>,
    ) {
        let list = self.list(package, key);
        for item in items {
            if !list.iter().any(|listed| listed.as_str() == Some(&item)) {
                list.push(item);
            }
        }
    }

    /// Takes an item out of a package's list. The comments around it stay.
    pub fn remove_from_list(&mut self, package: &str, key: &str, item: &str) {
        let list = self.list(package, key);
        for index in (0..list.len()).rev() {
            if list.get(index).and_then(Value::as_str) == Some(item) {
                remove(list, index);
            }
        }
    }

    /// Records the provider binary and the bridge version that `flags` give, if any.
    pub fn set_bridge(&mut self, package: &str, flags: &PackageSettings) {
        let table = self.package(package);
        let (binary, bridge) = (
            flags.provider_binary.as_deref(),
            flags.bridge_version.as_deref(),
        );
        set_texts(
            table,
            [("provider-binary", binary), ("bridge-version", bridge)],
        );
    }

    /// Records where a package's pages are, or that it has none.
    pub fn set_docs(&mut self, package: &str, path: Option<&str>) {
        match path {
            Some(path) => set(self.package(package), "docs", path),
            None => drop(self.package(package).remove("docs")),
        }
    }

    fn list(&mut self, package: &str, key: &str) -> &mut Array {
        let list = self.package(package).entry(key);
        let list = list.or_insert(Array::new().into()).as_array_mut();
        list.expect("it was read as settings, which have a list here")
    }

    fn package(&mut self, name: &str) -> &mut dyn TableLike {
        child(child(self.document.as_table_mut(), "packages"), name)
    }
}

fn child<'a>(parent: &'a mut dyn TableLike, key: &str) -> &'a mut dyn TableLike {
    if !parent.contains_key(key) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent.insert(key, Item::Table(table));
    }
    let table = parent.get_mut(key).and_then(Item::as_table_like_mut);
    table.expect("it was read as settings, which have tables here")
}

/// Removes an item, and hands the text around it to what follows. That text holds the comment on the
/// line of the item before.
fn remove(list: &mut Array, index: usize) {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or("").to_owned();
    let removed = list.remove(index);
    let around = text(removed.decor().prefix()) + &text(removed.decor().suffix());
    let joined = |following: String| match (around.contains('#'), following.contains('#')) {
        (true, _) if following.contains('\n') => format!("{}{following}", around.trim_end()),
        (false, true) => following,
        _ => around.clone(),
    };
    match list.get_mut(index).map(Value::decor_mut) {
        Some(next) => next.set_prefix(joined(text(next.prefix()))),
        None if around.contains('#') => list.set_trailing(joined(text(Some(list.trailing())))),
        None => {}
    }
}

fn set_texts(table: &mut dyn TableLike, entries: [(&str, Option<&str>); 2]) {
    for (key, text) in entries {
        if let Some(text) = text {
            set(table, key, text);
        }
    }
}

/// Sets `key` in `table`. A comment beside the old value stays, and so does the quoting of a value
/// that has not changed.
fn set(table: &mut dyn TableLike, key: &str, value: impl Into<Value>) {
    let mut value = value.into();
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) if texts(old).is_some() && texts(old) == texts(&value) => {}
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(key, Item::Value(value))),
    }
}

fn texts(value: &Value) -> Option<Vec<&str>> {
    match value.as_array() {
        Some(items) => items.iter().map(Value::as_str).collect(),
        None => Some(vec![value.as_str()?]),
    }
}
