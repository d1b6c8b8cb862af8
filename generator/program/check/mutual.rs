//! Components that take each other's outputs. That is no cycle unless a value waits for itself.

use std::collections::{HashMap, HashSet};
use std::hash::RandomState;
use std::ptr;

use petgraph::algo::{kosaraju_scc, toposort};
use petgraph::graphmap::DiGraphMap;

use super::arguments::InputOf;
use super::nulls::null_if_absent;
use super::order::{names_in, uses};
use super::{Checked, Checker, SourceEntry};
use crate::program::tree::{self, Declaration, Declared, Kind, Module, Resource, ResourceType};
use crate::program::ty::Ty;
use crate::program::typed::{self, Action, Builtin, Expr, ExprKind, Registration};

/// An input that is given to its component before it can be computed.
pub struct PendingInput<'a> {
    source: &'a tree::Expr,
    file: usize,
    input: InputOf,
    /// The variable that the component was given in the value's place.
    placeholder: Expr,
}

/// A part of a declaration that a value may wait for. Each variant has the declaration's position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Part<'a> {
    Whole(usize),
    /// An instance of a component, which needs only its options and its range.
    Instance(usize),
    /// The input of an instance that has this key.
    Input(usize, &'a str),
}

type Graph<Node> = DiGraphMap<Node, (), RandomState>;

/// The declaration of an instance of a component, whose inputs are written out.
struct ComponentUse<'a> {
    resource: &'a Resource,
    module: usize,
    inputs: &'a [SourceEntry],
}

impl<'a> Checker<'a> {
    /// The inputs of components that lead back to those components. There are none if the
    /// declarations have a true cycle.
    pub(super) fn mutual_inputs(
        &self,
        declarations: &'a [Declaration],
        positions: &HashMap<&str, usize>,
    ) -> Vec<&'a tree::Expr> {
        let instances = || {
            let all = declarations.iter().enumerate();
            all.filter_map(|(at, declaration)| Some((at, component_use(declaration)?)))
        };
        if instances().next().is_none() {
            return Vec::new();
        }
        let mut graph = Graph::<usize>::default();
        for (at, declaration) in declarations.iter().enumerate() {
            let used = uses(declaration, &[]).into_iter();
            graph.extend(used.filter_map(|(name, _)| Some((at, *positions.get(name)?))));
        }
        let groups = kosaraju_scc(&graph).into_iter().enumerate();
        let groups: HashMap<usize, usize> = groups
            .flat_map(|(group, members)| members.into_iter().map(move |member| (member, group)))
            .collect();

        let mut mutual = Vec::new();
        for (
            at,
            ComponentUse {
                resource, inputs, ..
            },
        ) in instances()
        {
            for (_, value) in inputs {
                let names = names_in(value);
                let mut used = names.iter().filter_map(|name| positions.get(name));
                if used.any(|other| groups.get(other) == groups.get(&at)) {
                    // One deferred value cannot serve each turn of a loop.
                    if resource.range.is_some() && names.contains(&"range") {
                        return Vec::new();
                    }
                    mutual.push(value);
                }
            }
        }
        if !mutual.is_empty() && toposort(&self.wait_graph(declarations, positions), None).is_err()
        {
            mutual.clear();
        }
        mutual
    }

    /// A graph with an edge from each part to every part that it may wait for.
    fn wait_graph(
        &self,
        declarations: &'a [Declaration],
        positions: &HashMap<&str, usize>,
    ) -> Graph<Part<'a>> {
        let mut graph = Graph::default();
        for (at, declaration) in declarations.iter().enumerate() {
            let whole = Part::Whole(at);
            let mut parts = Vec::from_iter(
                declaration
                    .expressions()
                    .into_iter()
                    .map(|value| (whole, value)),
            );
            if let Some(ComponentUse {
                resource, inputs, ..
            }) = component_use(declaration)
            {
                parts.retain(|(_, value)| !ptr::eq(*value, &resource.properties));
                parts
                    .iter_mut()
                    .for_each(|(part, _)| *part = Part::Instance(at));
                let input = |(key, value): &'a (tree::Expr, _)| {
                    Some((Part::Input(at, key.as_text()?), value))
                };
                parts.extend(inputs.iter().filter_map(input));
                graph.extend(parts.iter().map(|(part, _)| (whole, *part)));
            }
            for (part, value) in parts {
                for &other in names_in(value)
                    .iter()
                    .filter_map(|name| positions.get(name))
                {
                    let module = component_use(&declarations[other])
                        .map(|used| &self.source.modules[used.module]);
                    match module.and_then(|module| inputs_behind(module, value)) {
                        Some(keys) => {
                            graph.add_edge(part, Part::Instance(other), ());
                            graph.extend(
                                keys.into_iter().map(|key| (part, Part::Input(other, key))),
                            );
                        }
                        None => _ = graph.add_edge(part, Part::Whole(other), ()),
                    }
                }
            }
        }
        graph
    }

    /// The value that an instance of a component is given for `input`. If the value cannot be
    /// computed yet, the instance is given the output of a placeholder called `name`.
    pub(super) fn component_argument(
        &mut self,
        input: InputOf,
        name: &str,
        source: &'a tree::Expr,
    ) -> Checked {
        if !self
            .scope
            .mutual_inputs
            .iter()
            .any(|mutual| ptr::eq(*mutual, source))
        {
            return self.given_to_component(source, input);
        }
        let declared = &mut self.program.components[input.0].inputs[input.1];
        declared.is_recorded = false;
        let ty = declared.ty.clone();
        if self.is_ready(source) {
            return self.given_to_component(source, input);
        }
        let comments = std::mem::take(&mut self.scope.comments);
        let placeholder = self.bind(name, Builtin::Defer.output(ty.clone()));
        self.scope.comments = comments;
        self.scope.pending.push(PendingInput {
            source,
            file: self.file,
            input,
            placeholder: placeholder.clone(),
        });
        let placeholder = placeholder.into();
        Ok(Builtin::Deferred { placeholder }.output(ty))
    }

    /// Resolves each pending input that can be computed by now, or all of them `at_last`.
    pub(super) fn resolve_pending(&mut self, at_last: bool) {
        let all = std::mem::take(&mut self.scope.pending).into_iter();
        let (ready, rest): (Vec<_>, _) =
            all.partition(|input| at_last || self.is_ready(input.source));
        self.scope.pending = rest;
        for pending in ready {
            self.file = pending.file;
            self.scope.opened.clear();
            if let Ok(value) = self.given_to_component(pending.source, pending.input) {
                let value = null_if_absent(value, &pending.placeholder.ty);
                let (placeholder, value) = (pending.placeholder.into(), value.into());
                self.bind(
                    "",
                    Builtin::Resolve { placeholder, value }.plain(Ty::Nothing),
                );
            }
        }
    }

    /// Notes whether `action` waits for an output. That is an error while an input is pending,
    /// since the program would never get as far as resolving it.
    pub(super) fn note_waiting(&mut self, action: &Action) {
        let is_waiting_component = |resource: &typed::Resource| match resource.registration {
            Registration::Component { component, .. } => {
                self.program.components[component].body.waits
            }
            _ => false,
        };
        let has_waiting_component = |part: &Expr| match &part.kind {
            ExprKind::Resource(resource) => is_waiting_component(resource),
            _ => false,
        };
        let waits = |value: &Expr| value.waits() || value.any(&has_waiting_component);
        let does_wait = match action {
            Action::Let { value, .. } | Action::Export { value, .. } => waits(value),
            Action::Repeat(repeat) => {
                let over = repeat.range.value();
                !over.is_plain()
                    || waits(over)
                    || is_waiting_component(&repeat.resource)
                    || repeat.resource.children().into_iter().any(waits)
            }
            Action::StandIn { .. } => false,
        };
        self.scope.waits |= does_wait;
        if does_wait && let Some(&PendingInput { source, file, .. }) = self.scope.pending.first() {
            let current = std::mem::replace(&mut self.file, file);
            let message = "a cycle: the program waits for an output before this has a value";
            self.fault(&source.span, message);
            self.file = current;
        }
    }

    /// Whether every name that `source` reads is declared by now.
    fn is_ready(&self, source: &tree::Expr) -> bool {
        let mut names = names_in(source).into_iter();
        names.all(|name| self.scope.globals.contains_key(name))
    }
}

fn component_use(declaration: &Declaration) -> Option<ComponentUse<'_>> {
    let Declared::Resource(resource) = &declaration.kind else {
        return None;
    };
    match (&resource.of, &resource.properties.kind) {
        (ResourceType::Component(module), Kind::Object(inputs)) => Some(ComponentUse {
            resource,
            module: *module,
            inputs,
        }),
        _ => None,
    }
}

/// The inputs of `module` on which the outputs that `value` names depend. `None` if `value` names
/// none of the module's outputs.
fn inputs_behind<'a>(module: &'a Module, value: &tree::Expr) -> Option<Vec<&'a str>> {
    let (mut steps, mut unseen) = (HashSet::new(), vec![value]);
    while let Some(expr) = unseen.pop() {
        if let Kind::Access(_, path) = &expr.kind {
            steps.extend(path.iter().filter_map(tree::Expr::as_text));
        }
        unseen.extend(expr.children());
    }
    let all = module.declarations.iter();
    let (mut pending, values): (Vec<_>, Vec<_>) =
        all.partition(|declaration| matches!(declaration.kind, Declared::Output(_)));
    pending.retain(|output| steps.contains(output.logical_name.as_str()));
    pending.first()?;
    let mut unreached = HashMap::<_, _>::from_iter(
        values
            .into_iter()
            .map(|declared| (declared.name.text.as_str(), declared)),
    );
    let mut inputs = Vec::new();
    while let Some(declaration) = pending.pop() {
        if let Declared::Config(_) = declaration.kind {
            inputs.push(declaration.logical_name.as_str());
        }
        let used = uses(declaration, &[]).into_iter();
        pending.extend(used.filter_map(|(name, _)| unreached.remove(name)));
    }
    Some(inputs)
}
