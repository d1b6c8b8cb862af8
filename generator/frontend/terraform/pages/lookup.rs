//! Finds the page of each resource or data source.

use super::collection::{Page, Shelf};
use super::{HashMap, HashSet};

/// The pages of those `members` that have one, by Terraform's names.
///
/// A page is named after its member, with or without the prefix. One that is named otherwise serves
/// the members in its headings, which may be several.
pub fn pages_of<'a>(
    members: &[&'a str],
    prefix: &str,
    shelf: &'a Shelf,
) -> HashMap<&'a str, &'a Page> {
    let (mut found, mut taken) = (HashMap::default(), HashSet::default());
    for &member in members {
        let short = member
            .strip_prefix(prefix)
            .and_then(|rest| rest.strip_prefix('_'));
        let mut names = short.into_iter().chain([member]);
        if let Some((name, page)) = names.find_map(|name| shelf.get_key_value(name)) {
            found.insert(member, page);
            taken.insert(name);
        }
    }
    let lacking = members.iter().filter(|member| !found.contains_key(*member));
    let lacking: HashSet<&str> = lacking.copied().collect();
    for (_, page) in shelf.iter().filter(|(name, _)| !taken.contains(name)) {
        let text = page.text().unwrap_or_default();
        let is_title = |line: &&str| {
            ["# ", "## ", "page_title:"]
                .iter()
                .any(|start| line.starts_with(start))
        };
        for title in text
            .lines()
            .filter(is_title)
            .filter(|line| !line.contains("xample"))
        {
            for member in words(&title.replace('\\', "")).filter_map(|word| lacking.get(word)) {
                found.entry(*member).or_insert(page);
            }
        }
    }
    found
}

/// Whether the page names the member. Another provider's page may well have the same file name.
pub fn mentions(page: &Page, member: &str) -> bool {
    let text = page.text().unwrap_or_default().replace('\\', "");
    words(&text).any(|word| word == member)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-')
}
