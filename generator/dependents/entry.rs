//! One dependency in a Cargo.toml: where it leads, and the edits to it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use path_clean::PathClean;
use semver::{BuildMetadata, Version, VersionReq};
use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, Value};

use super::features::MANAGED;
use super::list;
use super::manifest::{FILE, Package};

/// The name and the folder of a crate that is depended on by path.
pub type Link = (String, PathBuf);

/// The path dependencies that `workspace = true` can refer to, by their keys.
pub type Inherited = BTreeMap<String, Link>;

/// A new dependency on the crate at `path`. With `features`, it has those alone, and leaves it to
/// provgen to add more.
pub fn new_entry(path: &str, features: Option<&BTreeSet<&str>>) -> InlineTable {
    let mut entry = InlineTable::from_iter([("path", path)]);
    if let Some(features) = features {
        let features = [MANAGED].into_iter().chain(features.iter().copied());
        entry.insert("default-features", false.into());
        entry.insert("features", Array::from_iter(features).into());
    }
    entry
}

/// The keys and the values of a table that may be absent.
pub fn entries(table: Option<&Item>) -> impl Iterator<Item = (&str, &Item)> {
    let table = table.and_then(Item::as_table_like);
    table.into_iter().flat_map(TableLike::iter)
}

/// Calls `visit` with the key and the value of all that may be a dependency. One may stand under a
/// kind, a platform, a workspace or a patch, so every depth is searched.
pub fn each_entry(table: &mut dyn TableLike, visit: &mut dyn FnMut(&str, &mut Item)) {
    for (key, item) in table.iter_mut() {
        visit(key.get(), item);
        // What stands under `metadata` is some other tool's.
        if let Some(child) = item.as_table_like_mut().filter(|_| key.get() != "metadata") {
            each_entry(child, visit);
        }
    }
}

pub fn package_name<'a>(key: &'a str, entry: &'a Item) -> &'a str {
    entry.get("package").and_then(Item::as_str).unwrap_or(key)
}

/// Where an entry of the manifest in `base` leads, whether or not a crate is there.
pub fn link(base: &Path, inherited: &Inherited, key: &str, entry: &Item) -> Option<Link> {
    if entry.get("workspace").is_some() {
        return inherited.get(key).cloned();
    }
    let folder = base.join(entry.get("path")?.as_str()?);
    Some((package_name(key, entry).to_owned(), folder.clean()))
}

/// The canonical folder that an entry leads to, if that exists.
pub fn target(base: &Path, inherited: &Inherited, key: &str, entry: &Item) -> Option<PathBuf> {
    link(base, inherited, key, entry)?.1.canonicalize().ok()
}

/// What the crate in `folder` can inherit from the workspace that it is in.
pub fn inherited_by(folder: &Path) -> Option<Inherited> {
    folder.ancestors().find_map(|root| {
        let document: DocumentMut = fs::read_to_string(root.join(FILE)).ok()?.parse().ok()?;
        let keyed = |(key, entry): (&str, _)| {
            Some((key.to_owned(), link(root, &Inherited::new(), key, entry)?))
        };
        let entries = entries(document.get("workspace")?.get("dependencies"));
        Some(entries.filter_map(keyed).collect())
    })
}

/// Returns whether it changed the entry, which must have a list of features.
pub fn fit_features(entry: &mut Item, sdk: &Package, needed: &BTreeSet<&str>) -> bool {
    let Some(features) = entry["features"].as_array_mut() else {
        return false;
    };
    let mut is_changed = list::retain(features, |name| sdk.features.contains(name));
    for name in needed.iter().filter(|name| sdk.features.contains(**name)) {
        is_changed |= list::insert(features, name);
    }
    // Nothing will choose the features of this SDK from now on, so the program needs them all.
    if let (false, Some(table)) = (sdk.can_be_managed(), entry.as_table_like_mut()) {
        table.remove("default-features");
    }
    is_changed
}

/// Returns whether it changed the entry. The key stays, since the program's code uses that name.
pub fn follow_name(key: &str, entry: &mut Item, name: &str) -> bool {
    let is_renamed = package_name(key, entry) != name;
    if is_renamed {
        set(entry, "package", name);
    }
    is_renamed
}

/// Returns whether it changed the entry. The requirement is moved and not dropped, since Cargo
/// publishes no crate without it.
pub fn follow_version(entry: &mut Item, version: Version) -> bool {
    let old = entry.get("version").and_then(Item::as_str);
    let new = old.and_then(|old| moved(old, version));
    new.inspect(|new| set(entry, "version", new)).is_some()
}

/// Sets a key of an entry, and keeps the comments and spaces around an old value.
fn set(entry: &mut Item, key: &str, text: &str) {
    let mut new = Value::from(text);
    if let Some(old) = entry.get(key).and_then(Item::as_value) {
        *new.decor_mut() = old.decor().clone();
    } else if let Some(table) = entry
        .as_inline_table_mut()
        .filter(|table| !table.is_dotted())
        && let Some((_, last)) = table.iter_mut().last()
        && let Some(space) = last.decor().suffix().cloned()
    {
        // The space before the closing brace belongs to the last value.
        last.decor_mut().set_suffix("");
        new.decor_mut().set_suffix(space);
    }
    entry[key] = new.into();
}

/// A requirement as strict as `requirement` that `version` meets, unless it meets that one.
fn moved(requirement: &str, mut version: Version) -> Option<String> {
    if requirement.parse::<VersionReq>().ok()?.matches(&version) {
        return None;
    }
    version.build = BuildMetadata::EMPTY;
    let mut operators = ["=", "~", "^"].into_iter();
    let operator = operators.find(|operator| requirement.trim().starts_with(operator));
    Some(format!("{}{version}", operator.unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_requirement_that_is_no_longer_met_moves() {
        for (requirement, version, moved) in [
            ("1.0.0", "1.4.0", None),
            ("*", "2.0.0", None),
            ("1.4.0", "1.0.0", Some("1.0.0")),
            ("0.1", "0.2.0+build", Some("0.2.0")),
            ("=1.0.0", "1.0.1", Some("=1.0.1")),
            (">=1, <2", "2.0.0", Some("2.0.0")),
            ("1", "1.1.0-rc.1", Some("1.1.0-rc.1")),
        ] {
            let found = super::moved(requirement, version.parse().unwrap());
            assert_eq!(found.as_deref(), moved, "{requirement}");
        }
    }
}
