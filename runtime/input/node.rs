//! Inputs with their types erased, and their resolution into values.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::sdk::Field;
use crate::tasks::BoxFuture;
use crate::{Context, Output, Result, Value};

/// A tree of values, any part of which may still be on its way.
#[derive(Clone)]
#[doc(hidden)]
pub enum Node {
    Value(Value),
    Array(Vec<Node>),
    Map(BTreeMap<String, Node>),
    Record(Record),
    Output(Output<Node>),
}

/// The properties of an object type, and those of them that are set.
#[derive(Clone)]
pub struct Record {
    pub(crate) fields: &'static [Field],
    pub(crate) values: BTreeMap<&'static str, Node>,
}

/// The resolved inputs of a resource or function.
#[derive(Default)]
pub(crate) struct Properties {
    pub values: BTreeMap<String, Value>,
    /// The URNs that each property came from.
    pub dependencies: BTreeMap<String, BTreeSet<String>>,
}

impl Properties {
    pub fn all_dependencies(&self) -> BTreeSet<String> {
        self.dependencies.values().flatten().cloned().collect()
    }

    async fn resolve(&mut self, ctx: &Context, key: &str, node: Node) -> Result<Value> {
        let mut dependencies = BTreeSet::new();
        let value = node.resolve(ctx, &mut dependencies).await?;
        if !dependencies.is_empty() {
            self.dependencies.insert(key.to_owned(), dependencies);
        }
        Ok(value)
    }
}

impl Node {
    pub(crate) const EMPTY: Self = Self::Map(BTreeMap::new());

    /// Waits for every output in the tree, and adds their sources to `dependencies`.
    ///
    /// An unknown or secret output marks its own place alone. Waiting for the parts in turn costs
    /// nothing, since each is already under way.
    pub(crate) fn resolve<'a>(
        self,
        ctx: &'a Context,
        dependencies: &'a mut BTreeSet<String>,
    ) -> BoxFuture<'a, Result<Value>> {
        Box::pin(async move {
            Ok(match self {
                Self::Value(value) => value,
                Self::Array(nodes) => {
                    let mut items = Vec::with_capacity(nodes.len());
                    for node in nodes {
                        items.push(node.resolve(ctx, dependencies).await?);
                    }
                    Value::Array(items)
                }
                Self::Map(_) | Self::Record(_) => {
                    let properties = self.resolve_properties(ctx).await?;
                    dependencies.extend(properties.dependencies.into_values().flatten());
                    Value::Object(properties.values)
                }
                Self::Output(output) => {
                    let resolved = output.resolve().await?;
                    dependencies.extend(resolved.dependencies);
                    let value = match resolved.value {
                        Some(node) => node.resolve(ctx, dependencies).await?,
                        None => Value::Unknown,
                    };
                    if resolved.secret {
                        Value::secret(value)
                    } else {
                        value
                    }
                }
            })
        })
    }

    /// Resolves a map or a record entry by entry. Any other node has no entries.
    pub(crate) async fn resolve_properties(self, ctx: &Context) -> Result<Properties> {
        let mut properties = Properties::default();
        match self {
            Self::Map(nodes) => {
                for (key, node) in nodes {
                    let value = properties.resolve(ctx, &key, node).await?;
                    properties.values.insert(key, value);
                }
            }
            Self::Record(Record { fields, mut values }) => {
                for field in fields {
                    let given = match values.remove(field.wire) {
                        Some(node) => properties.resolve(ctx, field.wire, node).await?,
                        None => Value::Null,
                    };
                    let value = field.complete(given, ctx)?;
                    if !value.is_null() {
                        properties.values.insert(field.wire.to_owned(), value);
                    }
                }
            }
            _ => {}
        }
        Ok(properties)
    }
}

impl Record {
    pub(crate) fn debug(&self, name: &str, f: &mut fmt::Formatter) -> fmt::Result {
        let mut list = f.debug_struct(name);
        for field in self.fields {
            if let Some(node) = self.values.get(field.wire) {
                list.field(field.name, field.redact(node));
            }
        }
        list.finish()
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::Array(nodes) => nodes.fmt(f),
            Self::Map(nodes) => nodes.fmt(f),
            Self::Record(record) => record.debug("Args", f),
            Self::Output(output) => output.fmt(f),
        }
    }
}
