//! Makes a page's relative links lead to the registry.

use super::{Kind, Package};

/// The site that had the providers' pages before the registry, and still redirects their paths.
const OLD_SITE: &str = "https://www.terraform.io";
const REGISTRY: &str = "https://registry.terraform.io";

impl Package<'_> {
    /// Where a link in a page of this `kind` leads from an SDK, if it can lead anywhere.
    pub(super) fn link(&self, url: &str, kind: Kind) -> Option<String> {
        if ["https://", "http://", "mailto:"]
            .iter()
            .any(|scheme| url.starts_with(scheme))
        {
            return Some(url.to_owned());
        }
        if !url
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "/._-#".contains(c))
        {
            return None;
        }
        let (path, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
        let parts = Vec::from_iter(path.split('/'));
        let own = match parts[..] {
            ["", "providers", ..] => return Some(format!("{REGISTRY}{url}")),
            ["", "docs", "providers", name, ref own @ ..]
                if [self.name, self.prefix].contains(&name) =>
            {
                own
            }
            ["", "docs", "resources" | "data-sources" | "guides", _] => &parts[2..],
            ["", ..] if !path.is_empty() => return Some(format!("{OLD_SITE}{url}")),
            _ => &parts,
        };
        let (file, folders) = own.split_last()?;
        let page = file.split('.').next().filter(|page| !page.is_empty())?;
        let manual = self.manual;
        let url = match (folders.last().copied(), kind) {
            _ if page == "index" => manual.provider().url,
            (Some("r" | "resources"), _) | (None | Some("."), Kind::Resource) => {
                manual.resource(&self.in_full(page)).url
            }
            (Some("d" | "data-sources"), _) | (None | Some("."), Kind::DataSource) => {
                manual.data_source(&self.in_full(page)).url
            }
            (Some("guides"), _) => manual.guide(page),
            _ => None,
        };
        Some(url? + fragment)
    }

    /// The name of the member that a page is named after.
    fn in_full(&self, page: &str) -> String {
        let prefix = format!("{}_", self.prefix);
        format!("{prefix}{}", page.strip_prefix(&prefix).unwrap_or(page))
    }
}
