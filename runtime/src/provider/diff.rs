//! What has changed in a resource's inputs, and whether that replaces it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt;
use std::sync::OnceLock;

use super::check::with_defaults;
use super::path::{self, Pattern};
use crate::output::Step;
use crate::sdk::{Choice, Field, Ty, choose};
use crate::{Error, ResourceReference, Result, Value, gather};

/// The changes from a resource's stored inputs to its new ones, for a provider's `diff` to adjust.
///
/// It starts with every input that differs. A change replaces the resource if the schema marks the
/// property `replaceOnChanges` or `willReplaceOnChanges`, or if the resource has no `update`.
///
/// Each method takes the path of a property, such as `disk.sizeGb`, `logins[*].shell` or `*`, and
/// applies to all that is inside it. Rust's spelling, `disk.size_gb`, does as well. A path that the
/// schema lacks fails the request.
pub struct Diff {
    inputs: Ty,
    outputs: Ty,
    changes: Vec<Change>,
    deletes_first: bool,
    misspelling: OnceLock<Error>,
}

/// A change to one value that has no parts, or that is unknown.
struct Change {
    steps: Vec<Step>,
    /// What the user is told, which is of a whole secret, or of a whole value of another kind.
    shown: Shown,
    is_unknown: bool,
    replaces: bool,
}

#[derive(Clone, Copy)]
struct Shown {
    /// How many of the change's steps are in the path.
    depth: usize,
    kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Add,
    Delete,
    Update,
}

/// The last word on a resource's changes.
#[derive(Debug, Default)]
pub(super) struct Verdict {
    /// Each changed path, with the top-level property that it is in.
    pub changes: BTreeMap<String, PathChange>,
    pub has_changes: bool,
    pub replaces: bool,
    pub deletes_first: bool,
}

#[derive(Debug)]
pub(super) struct PathChange {
    pub property: String,
    pub kind: Kind,
    pub replaces: bool,
}

impl Diff {
    pub(super) fn new(inputs: Ty, outputs: Ty, old: &Value, new: &Value) -> Self {
        // A default that a newer schema adds must not replace the resources of older stacks.
        let [old, new] = [old, new].map(|value| with_defaults(inputs, value.clone()));
        let mut finder = Finder::default();
        let [old, new] = [&old, &new].map(|value| Side { ty: inputs, value });
        finder.compare_parts(old, new, None);
        Self {
            inputs,
            outputs,
            changes: finder.changes,
            deletes_first: false,
            misspelling: OnceLock::new(),
        }
    }

    /// Returns whether the input at `path` has changed, or may have, if a preview cannot tell.
    pub fn changes(&self, path: &str) -> bool {
        let is_touched = |pattern| self.changes.iter().any(|change| change.touches(&pattern));
        self.pattern(path).is_some_and(is_touched)
    }

    /// Drops the changes at `path`, as for two spellings that mean the same.
    pub fn ignore(&mut self, path: &str) {
        if let Some(pattern) = self.pattern(path) {
            self.drop_changes(&pattern);
        }
    }

    /// Makes a change at `path` replace the resource.
    pub fn replace_on(&mut self, path: &str) {
        if let Some(pattern) = self.pattern(path) {
            (self.changes.iter_mut())
                .for_each(|change| change.replaces |= change.touches(&pattern));
        }
    }

    /// Leaves a change at `path` to `update`, although the schema marks it `willReplaceOnChanges`.
    /// It cannot undo `replaceOnChanges`, which the SDKs ask of the engine themselves.
    pub fn update_on(&mut self, path: &str) {
        if let Some(pattern) = self.pattern(path) {
            let changes = self.changes.iter_mut();
            changes.for_each(|change| change.replaces &= !pattern.covers(&change.steps));
        }
    }

    /// Reports a change to the input or output at `path` that the inputs do not show, such as a
    /// certificate that is due to be renewed.
    pub fn add(&mut self, path: &str) {
        let pattern = Pattern::within(self.outputs, path).ok();
        if let Some(pattern) = pattern.or_else(|| self.pattern(path)) {
            let steps = pattern.steps();
            let (depth, kind) = (steps.len(), Kind::Update);
            self.changes.push(Change {
                steps,
                shown: Shown { depth, kind },
                is_unknown: false,
                replaces: false,
            });
        }
    }

    /// Has a replacement delete the old resource first. A resource needs this if it cannot exist
    /// beside its replacement, as when both have one name.
    pub fn delete_before_replace(&mut self) {
        self.deletes_first = true;
    }

    fn pattern(&self, path: &str) -> Option<Pattern> {
        let pattern = Pattern::within(self.inputs, path);
        let pattern = pattern.or_else(|error| Pattern::within(self.outputs, path).or(Err(error)));
        pattern.map_err(|error| self.misspelling.set(error)).ok()
    }

    pub(super) fn drop_changes(&mut self, pattern: &Pattern) {
        self.changes.retain(|change| !pattern.covers(&change.steps));
    }

    pub(super) fn verdict(self, can_update: bool) -> Result<Verdict> {
        if let Some(error) = self.misspelling.into_inner() {
            return Err(error.context("the provider's `diff` is wrong"));
        }
        let mut verdict = Verdict {
            has_changes: !self.changes.is_empty(),
            deletes_first: self.deletes_first,
            ..Verdict::default()
        };
        for change in self.changes {
            let replaces = change.replaces || !can_update;
            verdict.replaces |= replaces;
            let path = path::spell(&change.steps[..change.shown.depth]);
            let shown = verdict.changes.entry(path).or_insert(PathChange {
                property: change.steps[0].key(),
                kind: change.shown.kind,
                replaces,
            });
            shown.replaces |= replaces;
        }
        Ok(verdict)
    }
}

impl Change {
    fn touches(&self, pattern: &Pattern) -> bool {
        pattern.covers(&self.steps) || self.is_unknown && pattern.overlaps(&self.steps)
    }
}

impl fmt::Debug for Diff {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let path = |change: &Change| path::spell(&change.steps[..change.shown.depth]);
        let paths: BTreeSet<_> = gather(self.changes.iter().map(path));
        f.debug_tuple("Diff").field(&paths).finish()
    }
}

/// Stands for a null in a list. It equals only itself, since no resource has an empty URN.
static NULL_ITEM: Value = Value::Resource(ResourceReference::ABSENT);

#[derive(Default)]
struct Finder {
    steps: Vec<Step>,
    changes: Vec<Change>,
}

/// An old or a new value. Each has its own type, since the two may be different members of a union.
#[derive(Clone, Copy)]
struct Side<'a> {
    ty: Ty,
    value: &'a Value,
}

impl Side<'_> {
    const ABSENT: Self = Self {
        ty: Ty::Any,
        value: &Value::Null,
    };

    /// The entry under `key`. A property that the schema no longer has is one that no program can
    /// set, and so is absent.
    fn entry(self, key: &str) -> Option<(Step, Self)> {
        let value = self.value.get(key)?;
        let (step, ty) = path::entry(self.ty, key)?;
        Some((step, Self { ty, value }))
    }

    fn item(self, index: usize) -> Self {
        let value = match self.value.item(index) {
            // A null item that comes or goes is a change, though a null property is none.
            Some(Value::Null) => &NULL_ITEM,
            item => item.unwrap_or(&Value::Null),
        };
        let ty = path::element(self.ty);
        Self { ty, value }
    }

    /// Has the type of the union's member that the value is.
    fn narrowed(self) -> Self {
        if let Ty::Union {
            discriminator,
            members,
        } = self.ty
            && let Choice::Member(index) = choose(discriminator, members, &self.value.reveal())
        {
            let ty = (members[index].ty)();
            return Self { ty, ..self }.narrowed();
        }
        self
    }

    fn unwrapped(self) -> Self {
        match self.value {
            Value::Secret(value) => Self { value, ..self },
            _ => self,
        }
    }
}

impl Finder {
    /// `shown` is set inside what the user is told of as a whole.
    fn compare(&mut self, old: Side, new: Side, shown: Option<Shown>) {
        let is_secret = [old, new]
            .iter()
            .any(|side| matches!(side.value, Value::Secret(_)));
        let (old, new) = (old.unwrapped(), new.unwrapped());
        let whole = shown.unwrap_or(Shown {
            depth: self.steps.len(),
            kind: match (old.value, new.value) {
                (Value::Null, _) => Kind::Add,
                (_, Value::Null) => Kind::Delete,
                _ => Kind::Update,
            },
        });
        if let (Value::Object(_), Value::Object(_)) | (Value::Array(_), Value::Array(_)) =
            (old.value, new.value)
        {
            return self.compare_parts(old, new, shown.or(is_secret.then_some(whole)));
        }
        let is_unknown = *new.value == Value::Unknown;
        if old.value == new.value && !is_unknown {
            return;
        }
        // Each part that comes or goes is a change of its own, so that the rules for it apply. The
        // engine matches the program's `replaceOnChanges` against the paths that it is shown.
        let comes_or_goes = old.value.is_null() || new.value.is_null();
        let shown = shown.or((is_secret || !comes_or_goes).then_some(whole));
        let found = self.changes.len();
        self.compare_parts(old, Side::ABSENT, shown);
        self.compare_parts(Side::ABSENT, new, shown);
        if self.changes.len() == found || !comes_or_goes {
            let replaces = |step: &Step| matches!(step, Step::Field(Field { replaces: true, .. }));
            self.changes.push(Change {
                steps: self.steps.clone(),
                shown: whole,
                is_unknown,
                replaces: self.steps.iter().any(replaces)
                    || is_unknown && may_replace(new.ty, &mut HashSet::new()),
            });
        }
    }

    fn compare_parts(&mut self, old: Side, new: Side, shown: Option<Shown>) {
        let sides = [old, new].map(Side::narrowed);
        let keys = sides.iter().flat_map(|side| side.value.as_object());
        let keys: BTreeSet<&String> = gather(keys.flat_map(BTreeMap::keys));
        for key in keys {
            let (step, old, new) = match sides.map(|side| side.entry(key)) {
                [Some((_, old)), Some((step, new))] => (step, old, new),
                [Some((step, old)), None] => (step, old, Side::ABSENT),
                [None, Some((step, new))] => (step, Side::ABSENT, new),
                [None, None] => continue,
            };
            self.compare_part(step, old, new, shown);
        }
        let [before, after] = sides.map(|side| side.value.as_array().map_or(0, <[Value]>::len));
        for index in 0..before.max(after) {
            let [old, new] = sides.map(|side| side.item(index));
            self.compare_part(Step::Item(index), old, new, shown);
        }
    }

    fn compare_part(&mut self, step: Step, old: Side, new: Side, shown: Option<Shown>) {
        self.steps.push(step);
        self.compare(old, new, shown);
        self.steps.pop();
    }
}

/// Whether an unknown value of this type may turn out to set a property that replaces the resource.
fn may_replace(ty: Ty, seen: &mut HashSet<*const Field>) -> bool {
    match ty {
        Ty::Array(inner) | Ty::Map(inner) => may_replace(inner(), seen),
        Ty::Union { members, .. } => members
            .iter()
            .any(|member| may_replace((member.ty)(), seen)),
        // A type may hold itself.
        Ty::Object(fields) if seen.insert(fields.as_ptr()) => {
            (fields.iter()).any(|field| field.replaces || may_replace((field.ty)(), seen))
        }
        _ => false,
    }
}
