//! Packages, and the items in them.

use super::breaks::{Breaks, Stakes};
use super::pair::{Matching, Pair};
use super::{Comparison, Edit, Part, Remark, Rule, Side, Subject, Versions, code, report};
use crate::ir::{Item, List, PackageId};

impl Comparison<'_> {
    /// Compares all but the mere dependencies.
    pub(super) fn packages(&mut self) -> Vec<Versions> {
        let (sides, pairing) = (self.sides, self.pairing);
        let mut versions = Vec::new();
        let removed = pairing
            .packages
            .removed
            .iter()
            .map(|id| Pair::of(Some(*id), None));
        let added = pairing
            .packages
            .added
            .iter()
            .map(|id| Pair::of(None, Some(*id)));
        let kept = pairing.packages.kept.iter().map(|ids| ids.map(Some));
        let mut items = pairing.items.iter();
        for ids in kept.chain(removed).chain(added) {
            let items = items.next();
            let given = sides.with(ids, |side, id| id.filter(|id| side.at_stake(*id).any()));
            let (side, id) = match (given.old, given.new) {
                (_, Some(id)) => (sides.new, id),
                (Some(id), None) => (sides.old, id),
                (None, None) => continue,
            };
            let subject = Subject {
                path: side.ir[id].name.clone(),
                item: Pair::default(),
                at_stake: side.at_stake(id),
                replaces: None,
                slot: None,
                part: Part::Whole,
            };
            let start = self.findings.len();
            match (given.old, given.new, items) {
                (Some(old), Some(new), Some(items)) => {
                    self.package(&subject, Pair::of(old, new), items);
                }
                (None, ..) => {
                    self.report(&subject, Rule::PackageAdded, Breaks::NOTHING, "new package");
                }
                _ => {
                    let message = "the package is removed";
                    self.report(&subject, Rule::PackageRemoved, Breaks::ALL, message);
                }
            }
            if side.is_traced[id] {
                self.keep_touching(start, &subject, given.old);
            }
            // Whatever a program's sources name, it deploys with the provider.
            if let (Some(old), Some(new)) = (given.old, given.new) {
                self.providers(&subject, Pair::of(old, new));
            }
            versions.push(Versions {
                package: subject.path,
                version: sides.with(given, |side, id| side.ir[id?].version.clone()),
            });
        }
        versions
    }

    fn package(&mut self, subject: &Subject, ids: Pair<PackageId>, items: &Matching<Item>) {
        let sides = self.sides;
        let about = |side: &Side, item: Item, pair| Subject {
            path: side.token(item).to_owned(),
            item: pair,
            at_stake: subject.at_stake,
            replaces: None,
            slot: None,
            part: Part::Whole,
        };
        self.descriptions(
            subject,
            sides.with(ids, |side, id| &side.ir[id].description),
        );
        for judge in self.judges.among(subject.at_stake) {
            self.renamed(judge.language(), subject, judge.package_names(ids).as_ref());
        }
        self.lists(subject, ids.map(List::Config), Stakes::CONFIG);
        for &item in items.removed.iter().filter(|item| sides.old.has(**item)) {
            self.removed(&about(sides.old, item, Pair::of(Some(item), None)), item);
        }
        for &item in items.added.iter().filter(|item| sides.new.has(**item)) {
            self.added(&about(sides.new, item, Pair::of(None, Some(item))), item);
        }
        let kept = Vec::from_iter(
            items
                .kept
                .iter()
                .copied()
                .filter(|item| self.is_chosen(*item)),
        );
        for &item in &kept {
            self.kept(&about(sides.new, item.new, item.map(Some)), item);
        }
        for judge in self.judges.among(subject.at_stake) {
            for (item, remark) in judge.on_items(&kept, sides.new.is_traced[ids.new]) {
                let subject = about(sides.new, item.new, item.map(Some));
                self.remark(judge.language(), &subject, Some(remark));
            }
        }
        while let Some(item) = self.pending_replacements.pop_first() {
            let mut subject = about(sides.new, item.new, item.map(Some));
            subject.replaces = Some(sides.old.token(item.old).to_owned());
            self.contents(&subject, item);
        }
        let count = std::mem::take(&mut self.descriptions);
        if count > 0 {
            let message = format!("{} changed", report::count(count, "description"));
            self.report(subject, Rule::DescriptionsChanged, Breaks::NOTHING, message);
        }
    }

    /// No program uses a type that only the new selection reaches. A renamed member, though, may
    /// be chosen by either name.
    fn is_chosen(&self, item: Pair<Item>) -> bool {
        let is_member = matches!(item.new, Item::Resource(_) | Item::Function(_));
        self.sides.old.has(item.old) || is_member && self.sides.new.has(item.new)
    }

    fn added(&mut self, subject: &Subject, item: Item) {
        let rule = match item {
            Item::Resource(_) => Rule::ResourceAdded,
            Item::Function(_) => Rule::FunctionAdded,
            Item::Object(_) | Item::Enum(_) => Rule::TypeAdded,
        };
        let message = format!("new {}", noun(item));
        self.report(subject, rule, Breaks::NOTHING, message);
    }

    fn removed(&mut self, subject: &Subject, item: Item) {
        let (rule, breaks) = match item {
            Item::Resource(_) => (Rule::ResourceRemoved, Breaks::ALL),
            Item::Function(_) => (Rule::FunctionRemoved, Breaks::ALL),
            // A type's name is never sent.
            Item::Object(_) | Item::Enum(_) => {
                let breaks = self
                    .judges
                    .broken_by(subject.at_stake, Edit::TypeRemoved(item));
                (Rule::TypeRemoved, breaks)
            }
        };
        let message = format!("the {} is removed", noun(item));
        self.report(subject, rule, breaks, message);
    }

    fn kept(&mut self, subject: &Subject, item: Pair<Item>) {
        let decls = self.sides.with(item, |side, item| side.ir.decl(item));
        if decls.map(|decl| &decl.token).differs() {
            let is_orphaned = matches!(item.new, Item::Resource(id)
                if !self.sides.new.ir[id].aliases.contains(&decls.old.token));
            let mut message = format!("its token was {}", code(&decls.old.token));
            if is_orphaned {
                message += ", and with no alias for that, stacks will replace the resource";
            }
            let breaks = Breaks::WIRE.when(is_orphaned);
            self.report(subject, Rule::TokenChanged, breaks, message);
        }
        self.declarations(subject, noun(item.new), item);
        self.contents(subject, item);
    }

    /// What every item has, a method too.
    pub(super) fn declarations(&mut self, subject: &Subject, noun: &str, item: Pair<Item>) {
        let decls = self.sides.with(item, |side, item| side.ir.decl(item));
        self.descriptions(subject, decls.map(|decl| &decl.description));
        self.deprecations(subject, noun, decls.map(|decl| &decl.deprecation));
        self.remarks(subject, |judge| {
            Remark::on_names(judge.language(), judge.item_names(item))
        });
    }

    fn contents(&mut self, subject: &Subject, item: Pair<Item>) {
        match (item.old, item.new) {
            (Item::Resource(old), Item::Resource(new)) => {
                self.resource(subject, Pair::of(old, new));
            }
            (Item::Function(old), Item::Function(new)) => {
                self.function(subject, Pair::of(old, new));
            }
            (Item::Object(old), Item::Object(new)) => {
                self.lists(
                    subject,
                    Pair::of(old, new).map(List::Fields),
                    self.stakes(item),
                );
            }
            (Item::Enum(old), Item::Enum(new)) => {
                let enums = self.sides.with(Pair::of(old, new), |side, id| &side.ir[id]);
                self.enumeration(subject, enums, self.stakes(item));
            }
            _ => unreachable!("only items of one kind are paired"),
        }
    }

    /// A direction counts if the type travels in it in both versions: a use that comes has no
    /// programs yet, and one that goes is reported where it was.
    fn stakes(&self, item: Pair<Item>) -> Stakes {
        let usage = self.sides.with(item, |side, item| side.ir.usage(item));
        let stake = |travels: Pair<bool>| {
            let travels = travels.both();
            Breaks::WIRE.when(travels)
                | self
                    .judges
                    .poll(Breaks::SOURCE, |judge| judge.relies_on(item.old, travels))
        };
        Stakes {
            sent: stake(usage.map(|usage| usage.input)),
            read: stake(usage.map(|usage| usage.output)),
        }
    }
}

fn noun(item: Item) -> &'static str {
    match item {
        Item::Resource(_) => "resource",
        Item::Function(_) => "function",
        Item::Object(_) => "type",
        Item::Enum(_) => "enum",
    }
}
