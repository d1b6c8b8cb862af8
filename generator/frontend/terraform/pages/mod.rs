//! Describes a provider's package from the provider's Markdown pages.
//!
//! ```text
//! collection ─ lookup ─ blocks ─ outline ─┬─ groups ─ subject ─ claims ─ place ─ better ─┬─ prose ─ describe
//!                                         └─ overview, import ───────────────────────────┘
//! ```
//!
//! Only descriptions change, so an SDK has the same names and types with pages as without.

mod better;
mod blocks;
mod claims;
mod collection;
mod describe;
mod entry;
mod groups;
mod html;
mod import;
mod label;
mod links;
mod lookup;
mod outline;
mod overview;
mod place;
mod pointers;
mod prose;
mod render;
mod subject;
mod tree;

use foldhash::fast::RandomState;
use rayon::prelude::*;

use super::document::{Block, Provider};
use super::field::{Body, Field};
use super::manual::Manual;
use super::members::{self, Naming};
use super::names;
use crate::diagnostic::Diagnostic;
use crate::docs::Subject;
use crate::frontend::Request;
use crate::source::Source;
use crate::spec::{self, Entries, NamedType, Property};
use collection::Page;
pub use collection::Pages;
use describe::Texts;

/// A regular expression that is compiled when it is first used.
macro_rules! pattern {
    ($text:expr) => {
        LazyLock::new(|| Regex::new($text).expect("the pattern is valid"))
    };
}
use pattern;

/// Each word of a page may be looked up, and the standard hasher is slow on short keys.
type HashMap<K, V> = std::collections::HashMap<K, V, RandomState>;
type HashSet<T> = std::collections::HashSet<T, RandomState>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Resource,
    DataSource,
    Provider,
    /// The provider's settings again, as config variables with types of their own.
    Config,
}

/// What a page is about.
#[derive(Clone, Copy)]
struct Member<'a> {
    kind: Kind,
    /// Terraform's name for the member.
    key: &'a str,
    token: &'a str,
    block: &'a Block,
    /// All the properties that the block's fields became.
    properties: &'a Entries<Property>,
}

/// What any page of a provider may refer to.
struct Package<'a> {
    name: &'a str,
    /// The word that starts each member's Terraform name.
    prefix: &'a str,
    manual: &'a Manual<'a>,
    types: &'a Entries<NamedType>,
    by_key: HashMap<(Kind, &'a str), Member<'a>>,
}

/// Describes a package from the pages that `--docs` names, if they are this provider's, or else from
/// those of its settings. Returns the warnings about single pages.
pub fn describe(
    spec: &mut spec::Package,
    provider: &Provider,
    manual: &Manual,
    request: &Request,
) -> Result<Vec<Diagnostic>, Diagnostic> {
    let [flag, key] = request.settings.pages(&spec.name);
    if let Some(source) = flag
        && let Some(warnings) = describe_from(&Pages::open(source)?, spec, provider, manual)
    {
        spec.has_given_pages = true;
        return Ok(warnings);
    }
    let Some(source) = key else {
        return Ok(Vec::new());
    };
    let warnings = describe_from(&Pages::open(source)?, spec, provider, manual);
    warnings.ok_or_else(|| no_pages(source, &format!("`{}`", spec.name)))
}

/// The error for a folder that has no page of the provider that `whose` names.
pub fn no_pages(source: &Source, whose: &str) -> Diagnostic {
    let help = "give the provider's repository, or the folder that holds \
                `resources` and `data-sources`, or `r` and `d`";
    Diagnostic::about(source.name(), format!("there is no page of {whose} here")).with_help(help)
}

/// Returns the warnings, or `None` if no page is this provider's.
fn describe_from(
    pages: &Pages,
    spec: &mut spec::Package,
    provider: &Provider,
    manual: &Manual,
) -> Option<Vec<Diagnostic>> {
    let package = Package::new(spec, provider, manual);
    let mut members = package.members(Kind::Resource, &pages.resources);
    members.extend(package.members(Kind::DataSource, &pages.data_sources));
    let is_named = |(member, page): &(Member, Option<&Page>)| {
        page.is_some_and(|page| lookup::mentions(page, member.key))
    };
    if !members.iter().any(is_named) {
        return None;
    }
    let settings = spec
        .provider
        .iter()
        .map(|provider| (Kind::Provider, &provider.properties));
    for (kind, properties) in settings.chain([(Kind::Config, &spec.config.variables)]) {
        let member = Member {
            kind,
            key: "",
            token: "",
            block: &provider.provider.block,
            properties,
        };
        members.push((member, pages.index.as_ref()));
    }
    let read = |(member, page): &(Member, Option<&Page>)| {
        let (text, warning) = match page.map(Page::text) {
            Some(Ok(text)) => (text, None),
            unread => (Default::default(), unread.and_then(Result::err)),
        };
        let texts = Texts::new(&package, member, &text);
        ((member.kind, member.token.to_owned(), texts), warning)
    };
    let (texts, warnings): (Vec<_>, Vec<_>) = members.par_iter().map(read).unzip();
    describe::fill(spec, texts);
    let mut warnings = Vec::from_iter(warnings.into_iter().flatten());
    warnings.dedup_by(|a, b| a.file == b.file);
    Some(warnings)
}

impl<'a> Package<'a> {
    fn new(spec: &'a spec::Package, provider: &'a Provider, manual: &'a Manual) -> Self {
        let resources = spec.resources.iter().filter_map(|(token, resource)| {
            let key = &resource.original.as_ref()?.name;
            Some(Member {
                kind: Kind::Resource,
                key,
                token,
                block: &provider.resource_schemas.get(key)?.block,
                properties: &resource.properties,
            })
        });
        let data_sources = spec.functions.iter().filter_map(|(token, function)| {
            let key = &function.original.as_ref()?.name;
            Some(Member {
                kind: Kind::DataSource,
                key,
                token,
                block: &provider.data_source_schemas.get(key)?.block,
                properties: function.outputs.as_ref()?.properties.as_ref()?,
            })
        });
        let members = resources.chain(data_sources);
        Self {
            name: &spec.name,
            prefix: names::resource_prefix(&spec.name, provider.resource_schemas.keys()),
            manual,
            types: &spec.types,
            by_key: members
                .map(|member| ((member.kind, member.key), member))
                .collect(),
        }
    }

    /// The members of one kind in order of name, each with its page if it has one.
    fn members(
        &self,
        kind: Kind,
        shelf: &'a collection::Shelf,
    ) -> Vec<(Member<'a>, Option<&'a Page>)> {
        let mut members = Vec::from_iter(self.by_key.values().filter(|member| member.kind == kind));
        members.sort_by_key(|member| member.key);
        let keys = Vec::from_iter(members.iter().map(|member| member.key));
        let pages = lookup::pages_of(&keys, self.prefix, shelf);
        let with_page = |member: &Member<'a>| (*member, pages.get(member.key).copied());
        members.into_iter().map(with_page).collect()
    }
}

impl<'a> Member<'a> {
    /// The block's fields, with the names that the spec has for them.
    fn fields(&self, package: &Package) -> Vec<Field<'a>> {
        let body = Body::Block(self.block);
        let mut fields = body.fields();
        if self.kind == Kind::Resource {
            let naming = Naming {
                provider: package.name,
                prefix: package.prefix,
            };
            for field in &mut fields {
                let substitutes = members::substitutes(naming, self.key, field);
                if let Some(key) = substitutes.iter().find(|key| !body.has(key)) {
                    field.name = names::camel_case(key);
                }
            }
        }
        fields
    }

    /// How a description refers to the member, or to one of its inputs or outputs.
    fn subject(&self, is_input: bool) -> Subject<'a> {
        let token = self.token;
        match self.kind {
            Kind::Resource => Subject::Resource { token, is_input },
            Kind::DataSource => Subject::Function { token, is_input },
            Kind::Provider | Kind::Config => Subject::Provider,
        }
    }
}
