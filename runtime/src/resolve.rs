//! Waits for the outputs in a tree of inputs, and notes which resources each part came from.
//!
//! Waiting for the parts in turn costs nothing, since each is already under way.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use crate::input::{Node, Record};
use crate::output::Gaps;
use crate::resource::Moment;
use crate::sdk::Field;
use crate::tasks::BoxFuture;
use crate::{Context, Error, Output, Resolved, Result, Value, gather, yaml};

/// The URNs behind each output in a tree, by the keys and indexes that lead to it.
/// An output that is inside another comes before it.
pub(crate) type SourceUrns = Vec<(Vec<String>, BTreeSet<String>)>;

/// The resolved inputs of a resource or function.
#[derive(Default)]
pub(crate) struct Properties {
    pub values: BTreeMap<String, Value>,
    /// The URNs that each property came from, if there are any.
    pub dependencies: BTreeMap<String, BTreeSet<String>>,
    /// Empty if the inputs are for a [`Receiver::Resource`].
    pub sources: SourceUrns,
}

impl Properties {
    pub fn all_dependencies(&self) -> BTreeSet<String> {
        gather(self.dependencies.values().flatten().cloned())
    }
}

/// What the inputs are for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Receiver {
    Resource,
    /// A function, which is told the sources of each output.
    Function,
    /// A provider's component or method is a program of its own. It is told those sources too, and
    /// decides itself whether it depends on a resource that it is handed.
    Program,
}

pub(crate) struct Resolver<'a> {
    ctx: &'a Context,
    now: Moment,
    receiver: Receiver,
    path: Vec<String>,
    dependencies: BTreeSet<String>,
    sources: SourceUrns,
    gaps: Gaps,
}

impl<'a> Resolver<'a> {
    pub fn new(ctx: &'a Context, now: Moment, receiver: Receiver) -> Self {
        Self {
            ctx,
            now,
            receiver,
            path: Vec::new(),
            dependencies: BTreeSet::new(),
            sources: SourceUrns::new(),
            gaps: Gaps::default(),
        }
    }

    /// Resolves a node to its value alone, for a place that has no dependencies.
    pub async fn value(ctx: &'a Context, node: Node) -> Result<Value> {
        Self::new(ctx, Moment::START, Receiver::Resource)
            .node(node)
            .await
    }

    /// The value, with the URNs that it came from and the gaps in it. Its secrets and unknowns are
    /// marked where they stand.
    pub async fn whole(ctx: &'a Context, now: Moment, node: Node) -> Result<Resolved<Value>> {
        let output = match &node {
            Node::Output(output) => Some(output.clone()),
            _ => None,
        };
        let mut resolver = Self::new(ctx, now, Receiver::Resource);
        let mut whole = Resolved::new(Some(resolver.node(node).await?));
        whole.dependencies = resolver.dependencies;
        whole.origin.gaps = resolver.gaps;
        whole.origin.name = (output.and_then(|output| output.peek_name())).unwrap_or_default();
        Ok(whole)
    }

    pub async fn properties(mut self, node: Node) -> Result<Properties> {
        let fields = node.fields().unwrap_or_default();
        let mut properties = self.entries(node).await?;
        properties.sources = self.sources;
        if self.ctx.follows_yaml() {
            yaml::finish_inputs(&mut properties.values, fields, self.ctx);
        }
        Ok(properties)
    }

    /// Resolves a node. An unknown or secret output in it marks only its own place.
    fn node(&mut self, node: Node) -> BoxFuture<'_, Result<Value>> {
        Box::pin(async move {
            Ok(match node {
                Node::Value(Value::Resource(resource)) if self.receiver != Receiver::Program => {
                    self.depend_on(gather([resource.urn.clone()])).await?;
                    Value::Resource(resource)
                }
                Node::Value(value) => value,
                Node::Gap(gap) => {
                    self.gaps.note(self.path.clone(), gap);
                    Value::Null
                }
                Node::WithoutDefault(node) => self.node(*node).await?,
                Node::Array(nodes) => {
                    let mut items = Vec::with_capacity(nodes.len());
                    for (index, node) in nodes.into_iter().enumerate() {
                        items.push(self.child(index.to_string(), node).await?);
                    }
                    Value::Array(items)
                }
                Node::Map(_) | Node::Record(_) => {
                    let properties = self.entries(node).await?;
                    (self.dependencies).extend(properties.dependencies.into_values().flatten());
                    Value::Object(properties.values)
                }
                Node::Output(output) => {
                    let outer = take(&mut self.dependencies);
                    let value = self.output(output).await?;
                    let own = std::mem::replace(&mut self.dependencies, outer);
                    if self.receiver != Receiver::Resource && !own.is_empty() {
                        // An output of an output has the sources of both.
                        self.sources.pop_if(|(path, _)| *path == self.path);
                        self.sources.push((self.path.clone(), own.clone()));
                    }
                    self.dependencies.extend(own);
                    value
                }
            })
        })
    }

    async fn child(&mut self, step: String, node: Node) -> Result<Value> {
        self.path.push(step);
        let value = self.node(node).await;
        self.path.pop();
        value
    }

    async fn output(&mut self, output: Output<Node>) -> Result<Value> {
        let resolved = match output.resolve().await {
            Ok(resolved) => resolved,
            // The engine must still hear of what needs a failed resource, to skip it and keep it.
            Err(error) => {
                let urn = error.failed_resource().ok_or_else(|| error.clone())?;
                self.dependencies.insert(urn.to_owned());
                return Ok(Value::Unknown);
            }
        };
        self.depend_on(resolved.dependencies).await?;
        let value = match resolved.value {
            Some(node) => (self.node(node).await).map_err(|error| output.traced(error))?,
            None => Value::Unknown,
        };
        Ok(match (resolved.secret, value) {
            // In YAML even a null makes secret what is built from it.
            (true, Value::Null) if self.ctx.follows_yaml() => Value::Secret(Value::Null.into()),
            (true, value) => Value::secret(value),
            (false, value) => value,
        })
    }

    async fn depend_on(&mut self, urns: BTreeSet<String>) -> Result<()> {
        let urns = self.ctx.graph().expand(urns, self.now).await?;
        self.dependencies.extend(urns);
        Ok(())
    }

    /// Resolves a map or a record entry by entry.
    async fn entries(&mut self, node: Node) -> Result<Properties> {
        let mut properties = Properties::default();
        match node {
            Node::Map(nodes) => {
                for (key, node) in nodes {
                    let is_left_out = matches!(&node, Node::Gap(gap) if gap.is_left_out);
                    let value = self.entry(&key, node, &mut properties).await?;
                    (properties.values).extend((!is_left_out).then_some((key, value)));
                }
            }
            Node::Record(Record { fields, mut values }) => {
                for field in fields {
                    let node = values.remove(field.wire);
                    let is_left_out = match &node {
                        Some(Node::Gap(gap)) => Some(gap.is_left_out),
                        _ => None,
                    };
                    let takes_default =
                        self.fills(field) && !matches!(node, Some(Node::WithoutDefault(_)));
                    let mut value = match node {
                        Some(node) => self.entry(field.wire, node, &mut properties).await?,
                        None => Value::Null,
                    };
                    // A reply's null is passed on as it came, with no default in its place.
                    if is_left_out.is_none() && (!value.is_null() || takes_default) {
                        value = field.complete(value, self.ctx)?;
                    }
                    if !is_left_out.unwrap_or(value.is_null()) {
                        properties.values.insert(field.wire.to_owned(), value);
                    }
                }
            }
            whole => properties = self.spread(whole).await?,
        }
        if self.path.is_empty() {
            let secrets = self.ctx.tasks().secrets();
            properties
                .values
                .values()
                .for_each(|value| secrets.note(value));
        }
        Ok(properties)
    }

    /// Whether the schema gives the property its value if the program does not. YAML lets it do so
    /// only for a resource's own constants.
    fn fills(&self, field: &Field) -> bool {
        let is_of_resource = self.path.is_empty() && self.receiver != Receiver::Function;
        !self.ctx.follows_yaml() || is_of_resource && field.constant.is_some()
    }

    /// Resolves an object that arrives as one value. Each entry gets the secrecy and the sources of
    /// the whole.
    async fn spread(&mut self, node: Node) -> Result<Properties> {
        let values = match self.node(node).await? {
            Value::Secret(whole) if whole.as_object().is_some() => {
                let entries = whole.as_object().into_iter().flatten();
                gather(entries.map(|(key, value)| (key.clone(), Value::secret(value.clone()))))
            }
            Value::Object(entries) => entries,
            other => {
                let found = other.kind();
                return Err(Error::new(format_args!(
                    "expected an object of properties, found {found}"
                )));
            }
        };
        let names = values.keys().filter(|_| !self.dependencies.is_empty());
        Ok(Properties {
            dependencies: gather(names.map(|name| (name.clone(), self.dependencies.clone()))),
            values,
            ..Properties::default()
        })
    }

    async fn entry(&mut self, key: &str, node: Node, into: &mut Properties) -> Result<Value> {
        let outer = take(&mut self.dependencies);
        let value = self.child(key.to_owned(), node).await?;
        let own = std::mem::replace(&mut self.dependencies, outer);
        if !own.is_empty() {
            into.dependencies.insert(key.to_owned(), own);
        }
        Ok(value)
    }
}
