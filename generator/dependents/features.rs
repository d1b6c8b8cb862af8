//! Which features of a large SDK a program's sources need.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::diagnostic::Diagnostic;
use crate::maps::HashMap;
use crate::source::read_text;
use crate::used::words;

/// The feature by which a Cargo.toml lets provgen add the other features of that dependency. No
/// module or group has a dash in its name.
pub const MANAGED: &str = "provgen-managed";

/// Matches a path or a list of imports. A module's name counts only there, since many are words
/// such as `account`, which also name variables and occur in prose.
static PATH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\buse\s+[\w:$]*\{[^;]*|\w*(?:\s*::\s*\w*)+").expect("the pattern is well formed")
});

/// The names that need each feature of an SDK. The SDK carries this in a file, so that its features
/// can be chosen before each build with no schema at hand.
#[derive(Default, Deserialize, Serialize)]
pub struct FeatureIndex {
    /// The feature of each top-level module that can be off.
    modules: HashMap<String, String>,
    /// The features of the root module's groups, by the names of their items. An entry also covers
    /// the names that go on from it, as `S3BucketRuleArgs` does from `S3Bucket`.
    names: HashMap<String, Vec<String>>,
}

impl FeatureIndex {
    pub const FILE: &str = "provgen-features.json";

    pub fn read(sdk: &Path) -> Result<Self, Diagnostic> {
        let file = sdk.join(Self::FILE);
        serde_json::from_str(&read_text(&file)?).map_err(|cause| {
            Diagnostic::about(&file, format!("the file is damaged: {cause}"))
                .with_help("generate the SDK again")
        })
    }

    /// JSON with one entry on each line, so that a schema bump gives a small diff.
    pub fn to_text(&self) -> String {
        fn lines(map: &HashMap<String, impl Serialize>) -> String {
            let line = |(name, value)| format!("\n    {}: {}", json!(name), json!(value));
            Vec::from_iter(BTreeMap::from_iter(map).into_iter().map(line)).join(",")
        }
        let (modules, names) = (lines(&self.modules), lines(&self.names));
        format!("{{\n  \"modules\": {{{modules}\n  }},\n  \"names\": {{{names}\n  }}\n}}\n")
    }

    pub fn add_module(&mut self, module: &str, feature: String) {
        self.modules.insert(module.to_owned(), feature);
    }

    /// Adds a name unless an entry covers it, so add the short ones first.
    pub fn add_name(&mut self, name: &str, feature: &str) {
        if !self.groups_of(name).any(|known| known == feature) {
            let features = self.names.entry(name.to_owned()).or_default();
            features.push(feature.to_owned());
        }
    }

    pub fn has_groups(&self) -> bool {
        !self.names.is_empty()
    }

    /// The features that these sources need. It goes by words, so it may find too many.
    pub fn needed_by<'a>(&self, sources: impl Iterator<Item = &'a str>) -> BTreeSet<&str> {
        let mut needed = BTreeSet::new();
        for text in sources {
            let in_paths = PATH.find_iter(text).flat_map(|path| words(path.as_str()));
            let modules = in_paths.filter_map(|word| self.modules.get(word));
            needed.extend(modules.map(String::as_str));
            needed.extend(words(text).flat_map(|word| self.groups_of(word)));
        }
        needed
    }

    fn groups_of<'s>(&'s self, name: &str) -> impl Iterator<Item = &'s str> {
        let starts_a_word = |c: char| c.is_uppercase() || c == '_';
        let ends = name.match_indices(starts_a_word).map(|(end, _)| end);
        let starts = ends.chain([name.len()]).map(|end| &name[..end]);
        let entries = starts.filter_map(|start| self.names.get(start));
        entries.flatten().map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn needed(source: &str) -> String {
        let mut index = FeatureIndex::default();
        index.add_module("account", "account".to_owned());
        index.add_module("default", "default_".to_owned());
        for (name, feature) in [
            ("Route", "route"),
            ("RouteArgs", "route"),
            ("Route53Zone", "route53"),
            ("RouteAlarm", "sqs"),
            ("get_vpc", "vpc"),
        ] {
            index.add_name(name, feature);
        }
        assert!(!index.names.contains_key("RouteArgs"));
        let index: FeatureIndex = serde_json::from_str(&index.to_text()).unwrap();
        Vec::from_iter(index.needed_by([source].into_iter())).join(" ")
    }

    #[test]
    fn a_module_counts_in_a_path_or_an_import() {
        for (source, features) in [
            ("use sdk::account;", "account"),
            ("use sdk::{\n a, // Ours.\n account as b,\n};", "account"),
            ("use sdk::*; account :: Region::new()", "account"),
            ("sdk::default::Thing", "default_"),
            ("let account = 1; // We use the account; {account}", ""),
        ] {
            assert_eq!(needed(source), features, "{source}");
        }
    }

    #[test]
    fn a_name_counts_with_those_that_go_on_from_it() {
        for (source, features) in [
            ("make!(RouteRuleArgs)", "route"),
            ("Route53ZoneArgs", "route53"),
            ("RouteAlarmArgs", "route sqs"),
            ("get_vpc_with_options(&ctx)", "vpc"),
            ("Router, MyRoute, route, get_vpcs, Éclair", ""),
        ] {
            assert_eq!(needed(source), features, "{source}");
        }
    }
}
