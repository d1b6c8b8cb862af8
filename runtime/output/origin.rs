//! What a typed value cannot say of the reply that it was read from: which of its parts stand in
//! for nulls, and which resources each part came from.

use std::collections::BTreeSet;
use std::ptr;
use std::sync::Arc;

use super::{Output, Resolved};
use crate::input::Node;
use crate::resolve::Sources;
use crate::sdk::{Data, Field};
use crate::{Value, gather};

/// Only the output that reads a reply has one. A closure's result has none.
#[derive(Clone, Default)]
pub(crate) struct Origin {
    /// The reply, revealed, if the value has stand-ins for its nulls.
    pub gaps: Option<Arc<Value>>,
    pub parts: Option<Arc<Parts>>,
}

/// How the dependencies and secrecy of a function's result divide among its properties.
pub(crate) struct Parts {
    /// The reply, with its secret marks.
    pub reply: Value,
    pub sources: Sources,
    /// What every part depends on: a method's resource, and the option `depends_on`.
    pub shared: BTreeSet<String>,
    /// The URNs behind each secret argument; none, if its use cannot be traced.
    pub secret_arguments: Vec<BTreeSet<String>>,
}

impl<T: Data + Clone + Send + Sync + 'static> Output<T> {
    /// One field of a function's result, or of an object that a resource gives.
    ///
    /// Unlike what [`map`](Self::map) makes, it is still the provider's own value. If that was null,
    /// so is what a setter or an export gets. A result's field is also secret, and depends on a
    /// resource, only if the provider's reply leaves that possible.
    pub fn field<U>(&self, select: impl FnOnce(&T) -> &U + Send + 'static) -> Output<U>
    where
        U: Data + Clone + Send + Sync + 'static,
    {
        self.then(|source| {
            let source = source?;
            let origin = source.origin.clone();
            let (whole, mut part) = source.split();
            if let Some(whole) = &whole {
                let selected = select(whole);
                if let Some(path) = path_to(selected, whole) {
                    origin.narrow(&path, selected, &mut part);
                }
                part.value = Some(selected.clone());
            }
            Ok(part)
        })
    }
}

/// The properties that lead to `target`, which is told by its place in memory.
fn path_to(target: &dyn Data, within: &dyn Data) -> Option<Vec<&'static Field>> {
    let mut found = None;
    within.each_field(&mut |field, value| {
        let is_target = ptr::addr_eq(value, target) && size_of_val(value) == size_of_val(target);
        if found.is_none() {
            found = is_target.then(Vec::new).or_else(|| path_to(target, value));
            found.iter_mut().for_each(|path| path.insert(0, field));
        }
    });
    found
}

impl Origin {
    /// Puts back the nulls that the node has stand-ins for.
    pub fn restore(&self, mut node: Node) -> Node {
        if let Some(reply) = &self.gaps {
            node.restore_nulls(reply);
        }
        node
    }

    fn narrow<U>(&self, path: &[&Field], value: &dyn Data, part: &mut Resolved<U>) {
        part.origin.gaps = self.gaps.as_deref().map(|reply| {
            let gaps = path.iter().fold(reply, |value, field| &value[field.wire]);
            Arc::new(gaps.clone())
        });
        let Some(parts) = &self.parts else { return };
        let sources = parts.sources_of(path);
        part.secret &= parts.is_marked(path)
            || value.write().has_secret_field()
            || (parts.secret_arguments.iter()).any(|secret| may_come_from(&sources, secret));
        if !sources.is_empty() {
            part.dependencies = gather(sources.into_iter().chain(parts.shared.iter().cloned()));
        }
    }
}

impl Parts {
    /// Those of what is at `path`, inside it or around it. None means that the reply doesn't say.
    fn sources_of(&self, path: &[&Field]) -> BTreeSet<String> {
        let overlaps = |place: &[String]| place.iter().zip(path).all(|(step, it)| step == it.wire);
        let sources = self.sources.iter().filter(|(place, _)| overlaps(place));
        gather(sources.flat_map(|(_, urns)| urns).cloned())
    }

    fn is_marked(&self, path: &[&Field]) -> bool {
        let found = path.iter().try_fold(&self.reply, |value, field| {
            let is_secret = field.secret || matches!(value, Value::Secret(_));
            (!is_secret).then(|| &value[field.wire])
        });
        found.is_none_or(Value::has_secret)
    }
}

/// Few providers mark what they make of a secret, so only their account of sources clears a value.
fn may_come_from(sources: &BTreeSet<String>, argument: &BTreeSet<String>) -> bool {
    sources.is_empty() || argument.is_empty() || !sources.is_disjoint(argument)
}
