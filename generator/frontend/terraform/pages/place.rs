//! Gives each entry to its field, from the member down.

use super::blocks::{Block, Kind};
use super::claims::Claims;
use super::entry::{Said, keys};
use super::groups::{Entry, Part, groups};
use super::outline::{Outline, Side};
use super::render::render;
use super::subject::{Subject, topics};
use super::tree::{FieldId, NodeId, ROOT, Tree};
use super::{HashMap, HashSet};

/// What a page says of a member's fields.
#[derive(Default)]
pub struct Placed {
    texts: HashMap<(FieldId, Side), Said>,
    /// The notes in the reference that are about no one field.
    pub notes: String,
}

impl Placed {
    pub fn new(outline: &Outline, tree: &Tree) -> Self {
        let topics = topics(groups(outline), outline, tree);
        let claims = Claims::new(&topics, outline, tree);
        let mut placer = Placer {
            tree,
            texts: HashMap::default(),
            holders: HashMap::default(),
            guessed: HashSet::default(),
            notes: Vec::new(),
        };
        let of_root = topics
            .iter()
            .filter(|topic| matches!(topic.subject, Subject::Root));
        let of_root = of_root.map(|topic| &topic.group);
        for group in of_root.clone() {
            placer.list(ROOT, group.side, &Vec::from_iter(&group.entries));
        }
        for (node, field) in
            (0..tree.nodes.len()).filter_map(|node| Some((node, tree.holder(node)?)))
        {
            let holders = placer.holders.remove(&node).unwrap_or_default();
            for chosen in claims.choose(node, &holders) {
                let group = &chosen.topic.group;
                placer.forget_guesses(node, group.side, &chosen.entries);
                placer.list(node, group.side, &chosen.entries);
                placer
                    .notes
                    .extend(group.notes.iter().map(|note| (field, group.side, *note)));
            }
        }
        Self {
            notes: render(of_root.flat_map(|group| group.notes.iter().copied())),
            texts: placer.finish(),
        }
    }

    /// The side that is meant for a block: the attributes, if they alone list it.
    pub fn side_of(&self, tree: &Tree, node: NodeId) -> Side {
        let is_on = |side| {
            tree.holder(node)
                .is_some_and(|field| self.texts.contains_key(&(field, side)))
        };
        match is_on(Side::Attributes) && !is_on(Side::Arguments) {
            true => Side::Attributes,
            false => Side::Arguments,
        }
    }

    /// What the page says of the field on the `preferred` side, or else on the other.
    pub fn text(&self, field: FieldId, preferred: Side) -> Option<&Said> {
        let sides = [preferred, Side::Arguments, Side::Attributes].into_iter();
        let mut texts = sides.filter_map(|side| self.texts.get(&(field, side)));
        texts.find(|said| !said.markdown.is_empty() || said.replaces)
    }
}

struct Placer<'t, 'a> {
    tree: &'t Tree<'t>,
    texts: HashMap<(FieldId, Side), Said>,
    /// The entries of each block itself, which may say where its properties are listed.
    holders: HashMap<NodeId, Vec<&'t Entry<'a>>>,
    /// The fields whose entries were taken for theirs only because they follow their block's entry.
    guessed: HashSet<(FieldId, Side)>,
    /// The notes that stand apart from their fields' entries.
    notes: Vec<(FieldId, Side, &'a Block)>,
}

impl<'t, 'a> Placer<'t, 'a> {
    /// Places entries that are listed side by side as those of `node`.
    fn list(&mut self, node: NodeId, side: Side, entries: &[&'t Entry<'a>]) {
        let listed = HashSet::from_iter(entries.iter().map(|entry| entry.lead.names[0]));
        let mut rest = entries;
        while let Some((entry, after)) = rest.split_first() {
            rest = after;
            let mut unindented = 0;
            for name in &entry.lead.names {
                let Some(field) = self.field(node, name) else {
                    let strays = entry
                        .children()
                        .filter(|child| self.is_stray(child, entry, node, &listed));
                    self.list(
                        node,
                        side,
                        &Vec::from_iter(strays.filter(|child| child.lead.has_qualifier())),
                    );
                    continue;
                };
                let child = self.tree.slot(field).child;
                if let Some(child) = child.filter(|_| entry.children().next().is_none()) {
                    unindented = self.unindented(node, child, side, after);
                    let fields = self.fields(child, side, &after[..unindented]);
                    let unsaid = fields
                        .into_iter()
                        .filter(|key| !self.texts.contains_key(key));
                    self.guessed.extend(unsaid);
                    self.list(child, side, &after[..unindented]);
                }
                self.entry(entry, field, side, &listed, after.is_empty());
            }
            rest = &rest[unindented..];
        }
    }

    /// Makes way for a list of the block's own. An entry that only follows the block's may be of an
    /// argument that the provider has since moved into the block.
    fn forget_guesses(&mut self, node: NodeId, side: Side, entries: &[&Entry]) {
        if self.guessed.is_empty() {
            return;
        }
        for field in self.fields(node, side, entries) {
            if self.guessed.remove(&field) {
                self.texts.remove(&field);
            }
        }
    }

    /// The keys in `texts` of the fields that `entries` name in `node`.
    fn fields(&self, node: NodeId, side: Side, entries: &[&Entry]) -> Vec<(FieldId, Side)> {
        let names = entries.iter().flat_map(|entry| &entry.lead.names);
        let fields = names.filter_map(|name| self.field(node, name));
        fields.map(|field| (field, side)).collect()
    }

    fn field(&self, node: NodeId, name: &str) -> Option<FieldId> {
        let name = match name.contains('\\') {
            true => &name.replace('\\', ""),
            false => name,
        };
        let tree = self.tree;
        // Within a block's own list, a path may still start with that block.
        let within = || {
            keys(name)
                .skip_while(|key| *key != tree.nodes[node].key)
                .skip(1)
        };
        (tree.follow(node, keys(name))).or_else(|| tree.follow(node, within()))
    }

    fn entry(
        &mut self,
        entry: &'t Entry<'a>,
        field: FieldId,
        side: Side,
        listed: &HashSet<&str>,
        is_last: bool,
    ) {
        let (node, child) = (field.0, self.tree.slot(field).child);
        let (mut text, mut inner, mut strays) = (Vec::new(), Vec::new(), Vec::new());
        for part in &entry.parts {
            match part {
                Part::Text(block) if child.is_some() && is_lead_in(block) => {}
                Part::Text(block) => {
                    let others = self.fields_instead(block, field).filter(|_| is_last);
                    match others {
                        Some(others) => self
                            .notes
                            .extend(others.into_iter().map(|other| (other, side, *block))),
                        None => text.push(*block),
                    }
                }
                Part::Entry(under) if child.is_some_and(|child| self.has(child, under)) => {
                    inner.push(under)
                }
                Part::Entry(under) if self.is_stray(under, entry, node, listed) => {
                    strays.push(under)
                }
                // It may belong to the block before it, for want of an indent.
                Part::Entry(under) if child.is_some() && !inner.is_empty() => inner.push(under),
                Part::Entry(under) if child.is_some() && under.lead.has_qualifier() => {}
                Part::Entry(under) => under.flatten(&mut text),
            }
        }
        self.texts
            .entry((field, side))
            .or_insert_with(|| Said::new(entry.lead.rest, text));
        if let Some(child) = child {
            self.holders.entry(child).or_default().push(entry);
            self.list(child, side, &inner);
        }
        self.list(node, side, &strays);
    }

    fn has(&self, node: NodeId, entry: &Entry) -> bool {
        self.field(node, entry.lead.names[0]).is_some()
    }

    /// Whether an entry that stands under `outer` is one of `node`'s own, indented by mistake.
    fn is_stray(&self, entry: &Entry, outer: &Entry, node: NodeId, listed: &HashSet<&str>) -> bool {
        let name = entry.lead.names[0];
        let may_be_value = !entry.lead.rest.starts_with('-') || outer.lead.rest.contains("alues");
        self.has(node, entry)
            && !listed.contains(name)
            && (entry.lead.has_qualifier() || !may_be_value)
    }

    /// How many of the entries that follow the entry of the block `child` are that block's, although
    /// they are listed beside it.
    fn unindented(&self, node: NodeId, child: NodeId, side: Side, after: &[&Entry]) -> usize {
        let (mut seen, mut count) = (HashSet::default(), 0);
        for (index, entry) in after.iter().enumerate() {
            let name = entry.lead.names[0];
            let (outer, is_inner) = (self.field(node, name), self.has(child, entry));
            if is_inner && !seen.insert(name) || !is_inner && outer.is_some() {
                break;
            }
            // What the outer block has too is the inner one's if the outer has its text already.
            let is_taken = |outer| {
                let sides = [Side::Arguments, side];
                count > 0
                    && sides
                        .iter()
                        .any(|side| self.texts.contains_key(&(outer, *side)))
            };
            if is_inner && outer.is_none_or(is_taken)
                || count == index && count > 0 && outer.is_none()
            {
                count = index + 1;
            }
        }
        count
    }

    /// The other fields of the same block that a note names, if it does not name `field`.
    fn fields_instead(&self, note: &Block, (node, position): FieldId) -> Option<Vec<FieldId>> {
        let spans = note.text.split('`').skip(1).step_by(2);
        let mut named =
            Vec::from_iter(spans.filter_map(|name| self.tree.nodes[node].position(name)));
        named.sort_unstable();
        named.dedup();
        let is_about_others =
            note.kind == Kind::Note && named.len() > 1 && !named.contains(&position);
        is_about_others.then(|| named.into_iter().map(|position| (node, position)).collect())
    }

    fn finish(mut self) -> HashMap<(FieldId, Side), Said> {
        for (field, side, note) in self.notes {
            if let Some(said) = self.texts.get_mut(&(field, side)) {
                said.markdown = format!("{}\n\n{}", said.markdown, render([note]));
            }
        }
        self.texts
    }
}

/// Whether a paragraph only announces the list after it.
fn is_lead_in(block: &Block) -> bool {
    block.kind == Kind::Paragraph && block.text.ends_with(':') && !block.text.contains(". ")
}
