//! Which programs serve a package when a stack is deployed.

use super::breaks::Breaks;
use super::{Comparison, Pair, Rule, Subject, code};
use crate::ir::{Package, PackageId, Plugin};
use crate::spec::Bridged;

impl Comparison<'_> {
    pub(super) fn providers(&mut self, subject: &Subject, ids: Pair<PackageId>) {
        let packages = self.sides.with(ids, |side, id| &side.ir[id]);
        let plugins = packages.map(plugin_name);
        if plugins.differs() {
            let message = change("the plugin", plugins.map(code));
            return self.report(subject, Rule::ProviderChanged, Breaks::WIRE, message);
        }
        if let Pair {
            old: Some(old),
            new: Some(new),
        } = packages.map(base_plugin)
            && old.version != new.version
        {
            let what = format!("the version of the plugin {}", code(&new.name));
            let versions = Pair::of(old, new).map(|plugin| code(&plugin.version));
            self.flag(subject, Rule::PluginChanged, change(&what, versions));
        }
        let servers = packages.map(|package| package.plugin_download_url.as_ref());
        if servers.differs() {
            let servers = servers.map(|url| url.map_or("the default".to_owned(), code));
            let message = change("the plugin's server", servers);
            self.flag(subject, Rule::PluginChanged, message);
        }
        self.bridged(subject, packages.map(|package| package.bridged.as_ref()));
    }

    /// Another address is another publisher's build. A binary's path often moves with its version.
    fn bridged(&mut self, subject: &Subject, providers: Pair<Option<&Bridged>>) {
        let places = providers.map(|provider| provider?.place());
        let (Some(old), Some(new), true) = (places.old, places.new, places.differs()) else {
            return;
        };
        let message = change("the provider", Pair::of(old, new).map(code));
        let is_registered =
            providers.map(|provider| matches!(provider, Some(Bridged::Registry(_))));
        match is_registered.both() {
            true => self.report(subject, Rule::ProviderChanged, Breaks::WIRE, message),
            false => self.flag(subject, Rule::ProviderChanged, message),
        }
    }
}

/// The plugin that a parameter turns into this package.
fn base_plugin(package: &Package) -> Option<&Plugin> {
    let parameterization = package.parameterization.as_ref();
    Some(&parameterization.or(package.extension.as_ref())?.base)
}

fn plugin_name(package: &Package) -> &str {
    base_plugin(package).map_or(package.served_as().0, |plugin| &plugin.name)
}

fn change(what: &str, Pair { old, new }: Pair<String>) -> String {
    format!("{what} was {old}, and is now {new}")
}
