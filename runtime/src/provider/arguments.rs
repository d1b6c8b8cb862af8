//! The inputs of a component or a method, as the outputs that they were in the caller.

use std::collections::{BTreeMap, BTreeSet};

use super::check::is_internal;
use crate::input::Node;
use crate::output::Name;
use crate::resolve::SourceUrns;
use crate::sdk::{Data, Reader};
use crate::{Context, Error, Output, Resolved, Result, Value, gather};

/// Checked inputs, with the resources that their parts came from.
pub struct Arguments {
    pub(super) ctx: Context,
    pub(super) token: String,
    pub(super) values: Value,
    pub(super) sources: SourceUrns,
}

/// An output, or a list or a map whose shape is plain and whose elements are outputs.
pub trait Awaited: Sized {
    fn take(arguments: &Arguments, path: &[String], value: &Value) -> Result<Self>;
}

impl Arguments {
    pub fn awaited<T: Awaited>(&self, name: &str) -> Result<T> {
        T::take(self, &[name.to_owned()], &self.values[name])
    }

    pub fn plain<T: Data>(&self, name: &str) -> Result<T> {
        let (path, value) = ([name.to_owned()], &self.values[name]);
        match self.read(&path, value)? {
            Resolved { secret: true, .. } => Err(not_plain(&path, "a secret")),
            read => read.value.ok_or_else(|| not_plain(&path, "unknown")),
        }
    }

    /// The inputs as the state records them for a component.
    pub(super) fn to_node(&self) -> Node {
        let entries = self.values.as_object().into_iter().flatten();
        let entries = entries.filter(|(name, _)| !is_internal(name));
        Node::Map(gather(entries.map(|(name, value)| {
            let resolved = Resolved {
                dependencies: self.dependencies(std::slice::from_ref(name)),
                ..Resolved::new(Some(Node::Value(value.clone())))
            };
            (name.clone(), Node::Output(self.output(resolved)))
        })))
    }

    fn read<T: Data>(&self, path: &[String], value: &Value) -> Result<Resolved<T>> {
        let owner = format_args!("the inputs of `{}`", self.token);
        let name = Name::property(owner, &path.join("."), false);
        Reader::read(Some(&self.ctx), name, value)
    }

    fn output<T: Clone + Send + Sync + 'static>(&self, resolved: Resolved<T>) -> Output<T> {
        Output::ready(Some(self.ctx.tasks().clone()), Ok(resolved))
    }

    /// The URNs behind the part at `path`, and behind anything inside or around it.
    fn dependencies(&self, path: &[String]) -> BTreeSet<String> {
        let overlaps = |place: &[String]| place.iter().zip(path).all(|(own, key)| own == key);
        let sources = self.sources.iter().filter(|(place, _)| overlaps(place));
        gather(sources.flat_map(|(_, urns)| urns).cloned())
    }
}

/// A plain value cannot carry its secrecy, so the children would store it unencrypted.
fn not_plain(path: &[String], found: &str) -> Error {
    let name = &path[0];
    Error::new(format_args!(
        "the input `{name}` is plain, so it cannot be {found}"
    ))
}

fn part<T: Awaited>(
    arguments: &Arguments,
    path: &[String],
    key: String,
    value: &Value,
) -> Result<T> {
    T::take(arguments, &[path, &[key]].concat(), value)
}

impl<T: Data + Clone + Send + Sync + 'static> Awaited for Output<T> {
    fn take(arguments: &Arguments, path: &[String], value: &Value) -> Result<Self> {
        let mut read = arguments.read(path, value)?;
        read.dependencies = arguments.dependencies(path);
        Ok(arguments.output(read))
    }
}

impl<T: Awaited> Awaited for Option<T> {
    fn take(arguments: &Arguments, path: &[String], value: &Value) -> Result<Self> {
        let is_given = !value.is_null();
        is_given
            .then(|| T::take(arguments, path, value))
            .transpose()
    }
}

impl<T: Awaited> Awaited for Vec<T> {
    fn take(arguments: &Arguments, path: &[String], value: &Value) -> Result<Self> {
        let items = value
            .as_array()
            .ok_or_else(|| not_plain(path, value.kind()))?;
        let item = |(index, item): (usize, _)| part(arguments, path, index.to_string(), item);
        items.iter().enumerate().map(item).collect()
    }
}

impl<T: Awaited> Awaited for BTreeMap<String, T> {
    fn take(arguments: &Arguments, path: &[String], value: &Value) -> Result<Self> {
        let entries = value
            .as_object()
            .ok_or_else(|| not_plain(path, value.kind()))?;
        let entry = |(key, entry): (&String, _)| {
            Ok((key.clone(), part(arguments, path, key.clone(), entry)?))
        };
        entries.iter().map(entry).collect()
    }
}
