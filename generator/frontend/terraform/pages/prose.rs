//! Rewrites a page's Markdown for the reader of an SDK.
//!
//! Terraform's names become references in Pulumi's markup, which each back end spells its own way.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use memchr::memchr2;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};
use regex::Regex;

use super::entry::keys;
use super::tree::{FieldId, NodeId, ROOT, Tree};
use super::{HashMap, Kind, Member, Package, pattern};
use crate::docs::{Subject, as_text, reference};

const COMMANDS: [(&str, &str); 5] = [
    ("terraform apply", "pulumi up"),
    ("terraform destroy", "pulumi destroy"),
    ("terraform import", "pulumi import"),
    ("terraform plan", "pulumi preview"),
    ("terraform refresh", "pulumi refresh"),
];

/// Rewrites the texts of one member.
pub struct Prose<'a> {
    package: &'a Package<'a>,
    member: &'a Member<'a>,
    tree: &'a Tree<'a>,
    /// For each key, a field that has it, unless the SDK has several names for that key.
    anywhere: HashMap<&'a str, Option<FieldId>>,
}

type Edit = (Range<usize>, String);

impl<'a> Prose<'a> {
    pub fn new(package: &'a Package, member: &'a Member, tree: &'a Tree) -> Self {
        let mut anywhere = HashMap::default();
        for field in tree.fields() {
            let own = &tree.slot(field).field;
            let first = anywhere.entry(own.key).or_insert(Some(field));
            first.take_if(|first| tree.slot(*first).field.name != own.name);
        }
        Self {
            package,
            member,
            tree,
            anywhere,
        }
    }

    /// Rewrites the text of a field, or with none, that of the member.
    pub fn rewrite<'m>(&self, markdown: &'m str, field: Option<FieldId>) -> Cow<'m, str> {
        let markdown = as_text(markdown);
        if !self.may_change(&markdown, field) {
            return markdown;
        }
        let mut edits = self.edits(&markdown, field);
        let added: usize = edits.iter().map(|(_, text)| text.len()).sum();
        let (mut rewritten, mut copied) = (String::with_capacity(markdown.len() + added), 0);
        edits.sort_by_key(|(range, _)| range.start);
        for (range, text) in edits {
            if range.start >= copied {
                rewritten.extend([&markdown[copied..range.start], &text]);
                copied = range.end;
            }
        }
        Cow::Owned(rewritten + &markdown[copied..])
    }

    /// Whether the text may hold a link or a name. Most texts hold neither, and need no parsing.
    fn may_change(&self, markdown: &str, field: Option<FieldId>) -> bool {
        let is_name = |code: &str| {
            let named = self.member_name(code, false).or_else(|| command(code));
            // The parser joins the lines of a code span.
            named.is_some() || self.path(code, field).is_some() || code.contains('\n')
        };
        // Without a parser, any text after a backtick may be code.
        memchr2(b'_', b'[', markdown.as_bytes()).is_some()
            || markdown.split('`').skip(1).any(is_name)
    }

    fn edits(&self, markdown: &str, field: Option<FieldId>) -> Vec<Edit> {
        static BARE_NAME: LazyLock<Regex> =
            pattern!(r"[0-9A-Za-z_./:=@$<{\\-]*_[0-9A-Za-z_/=@\\-]*(?:\.[0-9a-z_]+)*");
        let (mut edits, mut label_end, mut is_verbatim) = (Vec::new(), 0, false);
        // Whether the open link leads to a data source's page.
        let mut leads_to_data = false;
        for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
            let (before, after) = (&markdown[..range.start], &markdown[range.end..]);
            match &event {
                Event::Start(
                    Tag::CodeBlock(_)
                    | Tag::Link {
                        link_type: LinkType::Autolink,
                        ..
                    },
                ) => is_verbatim = true,
                Event::Start(Tag::Link {
                    link_type: LinkType::Inline,
                    dest_url,
                    ..
                }) => {
                    leads_to_data = dest_url.contains("d/") || dest_url.contains("data-sources/");
                    let is_command = markdown[range.clone()].starts_with("[`terraform ");
                    let url = self
                        .package
                        .link(dest_url, self.member.kind)
                        .filter(|_| !is_command);
                    let source = &markdown[range.clone()];
                    let target =
                        range.start + source.rfind("](").unwrap_or(source.len())..range.end;
                    label_end = range.end;
                    match url {
                        Some(url) if url == **dest_url => {}
                        Some(url) => edits.push((target, format!("]({url})"))),
                        None => edits.extend([
                            (range.start..range.start + 1, String::new()),
                            (target, String::new()),
                        ]),
                    }
                }
                Event::End(TagEnd::CodeBlock | TagEnd::Link) => is_verbatim = false,
                Event::Code(code) if markdown[range.clone()].len() == code.len() + 2 => {
                    let is_data = leads_to_data && range.end < label_end
                        || is_called_data_source(before, after);
                    let named = self.member_name(code, is_data).or_else(|| command(code));
                    let named = named
                        .or_else(|| self.path(code, field).filter(|_| !is_value(before, code)));
                    edits.extend(named.map(|name| (range.start + 1..range.end - 1, name)));
                }
                Event::Text(text) if !is_verbatim && text.contains('_') => {
                    for word in BARE_NAME.find_iter(&markdown[range.clone()]) {
                        let place = range.start + word.start()..range.start + word.end();
                        let (before, after) = (&markdown[..place.start], &markdown[place.end..]);
                        let is_data = leads_to_data && range.end < label_end
                            || is_called_data_source(before, after);
                        let named = self.member_name(word.as_str(), is_data);
                        let named = named.or_else(|| {
                            self.path(word.as_str(), field)
                                .filter(|_| !is_value(before, word.as_str()))
                        });
                        edits.extend(named.map(|name| (place, name)));
                    }
                }
                _ => {}
            }
        }
        edits
    }

    /// A reference to the resource or the data source of this name.
    fn member_name(&self, name: &str, is_data: bool) -> Option<String> {
        let (name, is_data) = name
            .strip_prefix("data.")
            .map_or((name, is_data), |name| (name, true));
        let is_own = self.member.kind == Kind::DataSource && name == self.member.key;
        let mut kinds = [Kind::Resource, Kind::DataSource];
        kinds.rotate_left(usize::from(is_data || is_own));
        let member = kinds
            .into_iter()
            .find_map(|kind| self.package.by_key.get(&(kind, name)))?;
        Some(reference(member.subject(true), None))
    }

    /// References for a field's name, or for a path such as `disk.0.size`, which may be assigned to.
    fn path(&self, code: &str, field: Option<FieldId>) -> Option<String> {
        let (path, assigned) = code.split_at(code.find([' ', '=']).unwrap_or(code.len()));
        if !assigned.is_empty() && !assigned.trim_start().starts_with('=') {
            return None;
        }
        let mut keys = keys(path);
        let mut found = self.find(keys.next()?, field)?;
        let mut names = self.reference(found)?;
        for key in keys {
            found = self.tree.follow(self.tree.slot(found).child?, [key])?;
            names = format!("{names}.{}", self.reference(found)?);
        }
        Some(names + assigned)
    }

    /// The nearest field with this key. Far from `field`, a single word may well mean something else.
    fn find(&self, key: &str, field: Option<FieldId>) -> Option<FieldId> {
        let tree = self.tree;
        let node: NodeId = field.map_or(ROOT, |(node, _)| node);
        let child = field.and_then(|field| tree.slot(field).child);
        let mut near = [node].into_iter().chain(child).chain(tree.ancestors(node));
        let found = near.find_map(|node| tree.follow(node, [key]));
        found.or_else(|| *self.anywhere.get(key).filter(|_| key.contains('_'))?)
    }

    fn reference(&self, (node, position): FieldId) -> Option<String> {
        let field = &self.tree.slot((node, position)).field;
        let subject = match self.tree.nodes[node].token {
            // Prose means the resource's own ID, and not the property that the bridge renames.
            _ if node == ROOT && field.key == "id" && field.traits.computed => return None,
            _ if node == ROOT => self.member.subject(field.is_input()),
            "" => return None,
            token => Subject::Type(token),
        };
        Some(reference(subject, Some(&field.name)))
    }
}

fn command(code: &str) -> Option<String> {
    let found = COMMANDS.iter().find(|(terraform, _)| *terraform == code);
    found.map(|(_, pulumi)| (*pulumi).to_owned())
}

fn is_called_data_source(before: &str, after: &str) -> bool {
    let (before, after) = (before.trim_end_matches([' ', '[']), after.trim_start());
    let before = before.get(before.len().saturating_sub("data source".len())..);
    let is_label =
        |text: Option<&str>| text.is_some_and(|text| text.eq_ignore_ascii_case("data source"));
    is_label(before) || is_label(after.get(.."data source".len()))
}

/// Whether a word that follows `before` is a value, which may be spelt like a field and must stay.
fn is_value(before: &str, word: &str) -> bool {
    /// How many bytes of a sentence are looked at.
    const REACH: usize = 400;
    let start = (before.len().saturating_sub(REACH)..).find(|at| before.is_char_boundary(*at));
    let before = &before[start.unwrap_or(0)..];
    let line = before.rsplit('\n').next().unwrap_or(before);
    let sentence = line.rsplit(". ").next().unwrap_or(line);
    let sentence = sentence.trim_end_matches([' ', '"', '\'']);
    let lists = [
        "alues are",
        "alues:",
        "alues is",
        "alue is",
        "alue:",
        "alues include",
        "ptions are",
        "an be one of",
    ];
    let gives = [
        "set to",
        " is",
        "efaults to",
        "efault to",
        "efault:",
        "equals",
    ];
    !word.contains(['.', '='])
        && (sentence.trim_start() == "-"
            || lists.iter().any(|cue| sentence.contains(cue))
            || gives.iter().any(|cue| sentence.ends_with(cue)))
}
