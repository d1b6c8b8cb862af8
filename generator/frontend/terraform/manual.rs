//! Where a registry documents a provider, since its schema holds next to no prose.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::header::{Address, in_full};
use crate::spec::Original;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');

/// The documentation of one version of a provider.
pub struct Manual<'a> {
    address: Address<'a>,
    /// The site with the provider's documentation. Only a provider from a public registry has one.
    site: Option<Site>,
}

struct Site {
    root: String,
    data_sources: &'static str,
}

impl<'a> Manual<'a> {
    /// The manual of one version of a provider, or with no version, of the latest.
    pub fn new(address: Address<'a>, version: Option<&str>) -> Self {
        let site = Site::of(address, version.map(in_full));
        Self { address, site }
    }

    pub fn provider(&self) -> Box<Original> {
        let url = self.site.as_ref().map(|site| site.root.clone());
        original("Terraform provider", self.address.0, url)
    }

    pub fn resource(&self, name: &str) -> Box<Original> {
        let url = self.site.as_ref().map(|site| site.page("resources", name));
        original("Terraform resource", name, url)
    }

    pub fn data_source(&self, name: &str) -> Box<Original> {
        let url = self
            .site
            .as_ref()
            .map(|site| site.page(site.data_sources, name));
        Box::new(Original {
            qualifier: "data.",
            ..*original("Terraform data source", name, url)
        })
    }

    /// The URL of the guide in the file of this name.
    pub fn guide(&self, page: &str) -> Option<String> {
        Some(self.site.as_ref()?.url("guides", page))
    }
}

impl Site {
    fn of(address: Address, version: Option<String>) -> Option<Self> {
        let (host, provider) = address.0.split_once('/')?;
        let (namespace, name) = provider.split_once('/')?;
        let provider = format!("{}/{}", escaped(namespace), escaped(name));
        let version = |mark| {
            version.map_or("latest".into(), |number| {
                escaped(&format!("{mark}{number}"))
            })
        };
        match host {
            "registry.terraform.io" => Some(Self {
                root: format!("https://{host}/providers/{provider}/{}/docs", version("")),
                data_sources: "data-sources",
            }),
            "registry.opentofu.org" => Some(Self {
                root: format!(
                    "https://search.opentofu.org/provider/{provider}/{}",
                    version("v")
                ),
                data_sources: "datasources",
            }),
            _ => None,
        }
    }

    /// The URL of a member's page, which has the member's name without the provider's prefix.
    fn page(&self, section: &str, name: &str) -> String {
        self.url(section, name.split_once('_').map_or(name, |(_, rest)| rest))
    }

    fn url(&self, section: &str, page: &str) -> String {
        let root = self.root.trim_end_matches("/docs");
        format!("{root}/docs/{section}/{}", escaped(page))
    }
}

fn original(kind: &'static str, name: &str, url: Option<String>) -> Box<Original> {
    Box::new(Original {
        kind,
        name: name.to_owned(),
        qualifier: "",
        url,
    })
}

fn escaped(segment: &str) -> String {
    utf8_percent_encode(segment, ESCAPED).to_string()
}
