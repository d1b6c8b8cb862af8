//! Components that take each other's outputs. That is no cycle unless a value waits for itself.

use std::collections::{HashMap, HashSet};
use std::hash::RandomState;
use std::ptr;

use petgraph::algo::{kosaraju_scc, toposort};
use petgraph::graphmap::DiGraphMap;

use super::order::{names_in, uses};
use super::{Checked, Checker};
use crate::program::tree::{self, Declaration, Declared, Kind, Module, Resource, ResourceType};
use crate::program::ty::Ty;
use crate::program::typed::{Action, Builtin, Expr, Form, Op};

/// An input that is given to its component before it can be computed.
pub struct Pending<'a> {
    source: &'a tree::Expr,
    file: usize,
    ty: Ty,
    deferred: Expr,
}

/// What a value may wait for. Each has the position of a declaration.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Part<'a> {
    Whole(usize),
    /// An instance of a component, which needs only its options and its range.
    Instance(usize),
    Input(usize, &'a str),
}

type Graph<Node> = DiGraphMap<Node, (), RandomState>;
type Entries<'a> = &'a [(tree::Expr, tree::Expr)];

impl<'a> Checker<'a> {
    /// The inputs of components that lead back to those components. None, if there is a true cycle.
    pub(super) fn mutual_inputs(
        &self,
        declarations: &'a [Declaration],
        positions: &HashMap<&str, usize>,
    ) -> Vec<&'a tree::Expr> {
        let instances = || {
            let all = declarations.iter().enumerate();
            all.filter_map(|(at, it)| Some((at, instance(it)?)))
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
            .flat_map(|(group, members)| members.into_iter().map(move |it| (it, group)))
            .collect();

        let mut mutual = Vec::new();
        for (at, (resource, _, inputs)) in instances() {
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
        if !mutual.is_empty() && toposort(&self.waits(declarations, positions), None).is_err() {
            mutual.clear();
        }
        mutual
    }

    /// An edge leads from each part to each that it may wait for.
    fn waits(
        &self,
        declarations: &'a [Declaration],
        positions: &HashMap<&str, usize>,
    ) -> Graph<Part<'a>> {
        let mut graph = Graph::default();
        for (at, declaration) in declarations.iter().enumerate() {
            let whole = Part::Whole(at);
            let mut parts =
                Vec::from_iter(declaration.expressions().into_iter().map(|it| (whole, it)));
            if let Some((resource, _, inputs)) = instance(declaration) {
                parts.retain(|(_, it)| !ptr::eq(*it, &resource.properties));
                parts.iter_mut().for_each(|it| it.0 = Part::Instance(at));
                let input = |(key, value): &'a (tree::Expr, _)| {
                    Some((Part::Input(at, key.as_text()?), value))
                };
                parts.extend(inputs.iter().filter_map(input));
                graph.extend(parts.iter().map(|(part, _)| (whole, *part)));
            }
            for (part, value) in parts {
                for &other in names_in(value).iter().filter_map(|it| positions.get(it)) {
                    let module =
                        instance(&declarations[other]).map(|it| &self.source.modules[it.1]);
                    match module.and_then(|it| inputs_behind(it, value)) {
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

    /// What a component is given for its input at `position`, which `name` describes.
    pub(super) fn component_input(
        &mut self,
        (module, position): (usize, usize),
        name: &str,
        source: &'a tree::Expr,
        ty: &Ty,
    ) -> Checked {
        if !self.scope.mutual.iter().any(|it| ptr::eq(*it, source)) {
            return self.given(source, ty);
        }
        if let Some(component) = &mut self.program.modules[module].component {
            component.inputs[position].is_recorded = false;
        }
        if self.is_ready(source) {
            return self.given(source, ty);
        }
        let comments = std::mem::take(&mut self.scope.comments);
        let deferred = self.bind(
            name,
            Op::Builtin(Builtin::Defer).with(Form::Output, ty.clone(), []),
        );
        self.scope.comments = comments;
        self.scope.pending.push(Pending {
            source,
            file: self.file,
            ty: ty.clone(),
            deferred: deferred.clone(),
        });
        Ok(Op::Builtin(Builtin::Deferred).with(Form::Output, ty.clone(), [deferred]))
    }

    /// Gives its value to each deferred input that can have one by now, or `at_last` to all.
    pub(super) fn resolve_pending(&mut self, at_last: bool) {
        let all = std::mem::take(&mut self.scope.pending).into_iter();
        let (ready, rest): (Vec<_>, _) = all.partition(|it| at_last || self.is_ready(it.source));
        self.scope.pending = rest;
        for pending in ready {
            self.file = pending.file;
            self.scope.opened.clear();
            if let Ok(value) = self.given(pending.source, &pending.ty) {
                let operands = [pending.deferred, value];
                self.bind(
                    "",
                    Op::Builtin(Builtin::Resolve).plain(Ty::Nothing, operands),
                );
            }
        }
    }

    /// A program that stops for an output never gets as far as a deferred input's value.
    pub(super) fn note_waiting(&mut self, action: &Action) {
        let builds_slowly = |it: &Expr| match (&it.op, &it.ty) {
            (Op::Create, Ty::Component(module)) => self.program.modules[*module].waits,
            _ => false,
        };
        let waits = |it: &Expr| it.waits() || it.any(&builds_slowly);
        let does_wait = match action {
            Action::Let { value, .. } | Action::Export(_, value) => waits(value),
            Action::Repeat { over, resource, .. } => {
                !over.is_plain() || waits(over) || waits(resource)
            }
            Action::StandIn(..) => false,
        };
        self.scope.waits |= does_wait;
        if does_wait && let Some(&Pending { source, file, .. }) = self.scope.pending.first() {
            let own = std::mem::replace(&mut self.file, file);
            let message = "a cycle: the program waits for an output before this has a value";
            self.fault(&source.span, message);
            self.file = own;
        }
    }

    fn is_ready(&self, source: &tree::Expr) -> bool {
        let mut names = names_in(source).into_iter();
        names.all(|it| self.scope.globals.contains_key(it))
    }
}

/// Of a component: its resource, its module and its inputs.
fn instance(declaration: &Declaration) -> Option<(&Resource, usize, Entries<'_>)> {
    let Declared::Resource(resource) = &declaration.kind else {
        return None;
    };
    match (&resource.of, &resource.properties.kind) {
        (ResourceType::Component(module), Kind::Object(inputs)) => {
            Some((resource, *module, inputs))
        }
        _ => None,
    }
}

/// The inputs of `module` behind those of its outputs that `value` names. `None` if it names none.
fn inputs_behind<'a>(module: &'a Module, value: &tree::Expr) -> Option<Vec<&'a str>> {
    let (mut steps, mut unseen) = (HashSet::new(), vec![value]);
    while let Some(expr) = unseen.pop() {
        if let Kind::Access(_, own) = &expr.kind {
            steps.extend(own.iter().filter_map(tree::Expr::as_text));
        }
        unseen.extend(expr.children());
    }
    let all = module.declarations.iter();
    let (mut pending, values): (Vec<_>, Vec<_>) =
        all.partition(|it| matches!(it.kind, Declared::Output(_)));
    pending.retain(|it| steps.contains(it.logical_name.as_str()));
    pending.first()?;
    let mut unreached =
        HashMap::<_, _>::from_iter(values.into_iter().map(|it| (it.name.text.as_str(), it)));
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
