//! Cuts a page's reference into groups: runs of entries, each with the words that introduce it.
//!
//! Nothing here knows the schema, so an entry may yet turn out to be one of a property's values.

use std::sync::LazyLock;

use regex::Regex;

use super::blocks::{Block, Kind};
use super::entry::Lead;
use super::outline::{Outline, Role, Section, Side};
use super::pattern;

/// Entries are flat below this depth.
const MAX_DEPTH: usize = 32;
/// A bullet is under another only if it is indented this much more.
const STEP: usize = 2;
/// What tfplugindocs writes above each part of a block's list. None of it names a block.
const TFPLUGINDOCS_LISTS: [&str; 3] = ["Required:", "Optional:", "Read-Only:"];

pub struct Group<'a> {
    pub side: Side,
    /// The index of the group's section in the outline.
    pub section: usize,
    /// Whether no entry stands between the section's heading and this group.
    pub is_first: bool,
    /// The paragraphs that introduce the entries.
    pub intros: Vec<&'a str>,
    pub anchors: Vec<&'a str>,
    /// The notes before the first entry, and the prose after the last.
    pub notes: Vec<&'a Block>,
    pub entries: Vec<Entry<'a>>,
    /// Where the group starts, counted in blocks from the top of the page.
    pub position: usize,
}

pub struct Entry<'a> {
    pub lead: Lead<'a>,
    pub block: &'a Block,
    /// As [`Group::position`].
    pub position: usize,
    /// What stands under the entry, in the page's order.
    pub parts: Vec<Part<'a>>,
}

pub enum Part<'a> {
    Text(&'a Block),
    Entry(Entry<'a>),
}

impl<'a> Entry<'a> {
    pub fn children(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.parts.iter().filter_map(|part| match part {
            Part::Entry(entry) => Some(entry),
            Part::Text(_) => None,
        })
    }

    /// Adds the entry's own block and all under it, to be shown as they are.
    pub fn flatten(&self, blocks: &mut Vec<&'a Block>) {
        blocks.push(self.block);
        for part in &self.parts {
            match part {
                Part::Text(block) => blocks.push(block),
                Part::Entry(entry) => entry.flatten(blocks),
            }
        }
    }
}

pub fn groups<'a>(outline: &'a Outline) -> Vec<Group<'a>> {
    let (mut groups, mut position) = (Vec::new(), 0);
    for (index, section) in outline.sections.iter().enumerate() {
        if let Role::Reference(side) = section.role {
            let mut cutter = Cutter {
                groups: &mut groups,
                group: Group::new(side, index, position),
                open: Vec::new(),
                anchors: Vec::new(),
            };
            cutter.group.is_first = true;
            cutter.section(section, position);
        }
        position += section.blocks.len();
    }
    groups
}

impl Group<'_> {
    fn new(side: Side, section: usize, position: usize) -> Self {
        Self {
            side,
            section,
            is_first: false,
            intros: Vec::new(),
            anchors: Vec::new(),
            notes: Vec::new(),
            entries: Vec::new(),
            position,
        }
    }
}

struct Cutter<'a, 'g> {
    groups: &'g mut Vec<Group<'a>>,
    group: Group<'a>,
    /// The entries that later blocks may stand under, outermost first.
    open: Vec<Entry<'a>>,
    /// The anchors that wait for a group to begin.
    anchors: Vec<&'a str>,
}

impl<'a> Cutter<'a, '_> {
    fn section(&mut self, section: &'a Section, start: usize) {
        let blocks = &section.blocks;
        let mut leads = Vec::from_iter(blocks.iter().map(Lead::of));
        // For each block, the next entry, if only notes and anchors stand before that.
        let mut next = vec![None; blocks.len()];
        for index in (1..blocks.len()).rev() {
            next[index - 1] = match blocks[index].kind {
                _ if leads[index].is_some() => Some(&blocks[index]),
                Kind::Note | Kind::Anchor => next[index],
                _ => None,
            };
        }
        let last_entry = leads.iter().rposition(Option::is_some).unwrap_or(0);
        for (index, block) in blocks.iter().enumerate() {
            let position = start + index;
            match (&block.kind, leads[index].take()) {
                (_, Some(lead)) => self.entry(Entry {
                    lead,
                    block,
                    position,
                    parts: Vec::new(),
                }),
                (Kind::Anchor, _) => self.anchors.push(&block.text),
                (Kind::Rule, _) => self.cut(position),
                (Kind::Paragraph | Kind::Item(_), _) if self.introduces(block, next[index]) => {
                    self.cut(position);
                    if !TFPLUGINDOCS_LISTS.contains(&block.text.as_str()) {
                        self.group.intros.push(&block.text);
                    }
                }
                (Kind::Note, _) if self.open.is_empty() => self.group.notes.push(block),
                // Prose after the last entry is as likely to be about the whole list.
                (Kind::Paragraph, _)
                    if index > last_entry && block.indent == 0 && !self.awaits_text() =>
                {
                    self.close(0);
                    if !block.text.ends_with(':') {
                        self.group.notes.push(block);
                    }
                }
                _ => self.text(block),
            }
        }
        self.cut(start + blocks.len());
        if !self.group.notes.is_empty() && section.is_generic {
            let end = Group::new(self.group.side, self.group.section, 0);
            self.groups.push(std::mem::replace(&mut self.group, end));
        }
    }

    /// Whether the block begins a new group. `next` is the entry that follows it, if one does.
    fn introduces(&self, block: &Block, next: Option<&Block>) -> bool {
        static DECLARES: LazyLock<Regex> = pattern!(
            r"(?i-u)\b(?:supports?|exports?|contains?|accepts?|takes?|has|have|consists? of)(?: the following[a-z ]*)?:$|following (?:\w+ )?(?:arguments?|attributes?|properties|fields|parameters)\b"
        );
        static LISTS: LazyLock<Regex> = pattern!(
            r"(?i-u)\b(?:support|export|following|contain|consist|block|argument|attribute|propert|field|structure|object|option)|^[\w`*. -]+:$|^[`*]+[\w. -]+[`*]+:?$"
        );
        static VALUES: LazyLock<Regex> =
            pattern!(r"(?i-u)\b(?:values?|range|example|valid|unit)\b[\w ,]*[:.]?$");
        let Some(outermost) = self.open.first() else {
            return block.kind == Kind::Paragraph;
        };
        let is_under = |block: &Block| block.indent >= outermost.block.indent + STEP;
        let text = &block.text;
        match next {
            Some(next) if is_under(next) && (is_under(block) || block.kind != Kind::Paragraph) => {
                false
            }
            Some(_) if block.kind != Kind::Paragraph => !is_under(block) && DECLARES.is_match(text),
            Some(next) => {
                let is_value = VALUES.is_match(text) && !Lead::is_qualified(next);
                let is_lead_in = text.ends_with([':', '`', '*'])
                    || !is_under(block) && text.contains("ollowing");
                DECLARES.is_match(text) && !is_value
                    || is_lead_in && !is_value && LISTS.is_match(text)
            }
            None => {
                block.kind == Kind::Paragraph
                    && !is_under(block)
                    && text.contains('`')
                    && DECLARES.is_match(text)
            }
        }
    }

    /// Whether the last entry's text is still to come.
    fn awaits_text(&self) -> bool {
        let is_bare =
            |entry: &Entry| entry.parts.is_empty() && entry.lead.rest.ends_with([':', ')', '-']);
        self.open.last().is_some_and(is_bare)
    }

    fn entry(&mut self, entry: Entry<'a>) {
        let block = entry.block;
        // Values are often listed at the same indent as their property, with another marker.
        let is_under = |outer: &Entry| {
            block.indent >= outer.block.indent + STEP
                || block.indent >= outer.block.indent
                    && (outer.block.kind == Kind::Item('*') && block.kind == Kind::Item('-'))
                    && !entry.lead.has_qualifier()
        };
        let depth = self.open.iter().take_while(|outer| is_under(outer)).count();
        self.close(depth.min(MAX_DEPTH));
        match self.open.is_empty() && self.group.entries.is_empty() {
            true => self.group.anchors.append(&mut self.anchors),
            false => self.anchors.clear(),
        }
        self.open.push(entry);
    }

    fn text(&mut self, block: &'a Block) {
        // A note that is not indented is about the last property, and not about its last value.
        let is_value = |entry: &&Entry| {
            block.indent <= entry.block.indent
                && !entry.lead.has_qualifier()
                && !entry.lead.rest.starts_with('-')
        };
        let values = self.open.iter().skip(1).rev().take_while(is_value).count();
        self.close(self.open.len() - values);
        if let Some(entry) = self.open.last_mut() {
            entry.parts.push(Part::Text(block));
        }
    }

    /// Closes the open entries but the first `depth`.
    fn close(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(entry) = self.open.pop()
        {
            match self.open.last_mut() {
                Some(outer) => outer.parts.push(Part::Entry(entry)),
                None => self.group.entries.push(entry),
            }
        }
    }

    /// Ends the group, unless it has no entry yet.
    fn cut(&mut self, position: usize) {
        self.close(0);
        if !self.group.entries.is_empty() {
            let next = Group::new(self.group.side, self.group.section, position);
            self.groups.push(std::mem::replace(&mut self.group, next));
        }
    }
}
