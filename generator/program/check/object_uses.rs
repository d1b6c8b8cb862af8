//! Finds the declared objects that must stay untyped, from what the program does with them.
//!
//! A struct has no room for an undeclared key, and cannot tell a null attribute from a missing one.
//! So it serves only a program that could notice neither: one that reads declared attributes, and
//! never uses an object whole. Any use that this file does not name counts as a use of the whole.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::RandomState;

use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use super::order::uses;
use crate::program::tree::{
    self, Declaration, Declared, Expr, Kind, Objects, Operator, ResourceType,
};

/// A `config` block, by the index of its module and its name.
type ConfigKey<'a> = (usize, &'a str);

/// The `config` blocks of `program` whose objects no struct can stand for.
pub fn untyped_configs(program: &tree::Program) -> HashSet<(usize, String)> {
    let mut tracer = Tracer::default();
    let mut declarations = (program.modules.iter()).flat_map(|module| &module.declarations);
    if declarations.any(|it| matches!(&it.kind, Declared::Config(config) if config.shape.is_some()))
    {
        for module in &program.modules {
            tracer.module(module);
        }
    }
    let untyped = tracer.untyped.into_iter();
    untyped
        .map(|(module, name)| (module, name.to_owned()))
        .collect()
}

/// What a value has to do with the declared objects.
#[derive(Clone, Default)]
struct Trace<'a> {
    /// The objects that the value is or holds, and the block that declares them.
    objects: Option<(ConfigKey<'a>, Objects<'a>)>,
    /// The blocks from whose attributes the value is computed.
    sources: Sources<'a>,
}

type Sources<'a> = BTreeSet<ConfigKey<'a>>;

#[derive(Clone)]
enum Named<'a> {
    Value(Trace<'a>),
    /// The `key` and the `value` of an item with this trace, as a resource's `range` has them.
    Entry(Trace<'a>),
}

#[derive(Default)]
struct Tracer<'a> {
    untyped: HashSet<ConfigKey<'a>>,
    /// The sources of the outputs of each module that is traced already.
    outputs: Vec<Sources<'a>>,
    globals: HashMap<&'a str, Trace<'a>>,
    /// The names that loops and ranges bind, with the innermost last.
    locals: Vec<(&'a str, Named<'a>)>,
}

impl<'a> Tracer<'a> {
    fn module(&mut self, module: &'a tree::Module) {
        // These come first, since components may take each other's outputs in a cycle.
        self.globals.clear();
        for declaration in &module.declarations {
            if let Some(trace) = self.declared(declaration) {
                self.globals.insert(&declaration.name.text, trace);
            }
        }
        let mut outputs = Sources::new();
        for declaration in variables_first(&module.declarations) {
            match &declaration.kind {
                Declared::Variable(value) => {
                    let trace = self.trace(value);
                    self.globals.insert(&declaration.name.text, trace);
                }
                Declared::Output(value) => outputs.extend(self.whole(value)),
                Declared::Resource(resource) => self.resource(declaration, resource),
                _ => _ = self.wholes(declaration.expressions()),
            }
        }
        self.outputs.push(outputs);
    }

    /// The trace of a `config` block with objects, or of an instance of a component.
    fn declared(&self, declaration: &'a Declaration) -> Option<Trace<'a>> {
        match &declaration.kind {
            Declared::Config(config) => {
                let key = (self.outputs.len(), &*declaration.name.text);
                Some(Trace {
                    objects: Some((key, config.shape.as_ref()?.objects()?)),
                    sources: Sources::new(),
                })
            }
            Declared::Resource(resource) => match resource.of {
                ResourceType::Component(module) => Some(self.outputs[module].clone().into()),
                _ => None,
            },
            _ => None,
        }
    }

    fn resource(&mut self, declaration: &'a Declaration, resource: &'a tree::Resource) {
        let mut values = declaration.expressions();
        if let Some(range) = &resource.range {
            values.retain(|value| !std::ptr::eq(*value, range));
            let item = self.item(range);
            self.locals.push(("range", Named::Entry(item)));
        }
        self.wholes(values);
        self.locals.clear();
    }

    fn trace(&mut self, source: &'a Expr) -> Trace<'a> {
        match &source.kind {
            Kind::Name(name) => match self.named(name) {
                Named::Value(trace) => trace,
                Named::Entry(item) => self.give_up(item).into(),
            },
            Kind::Access(base, steps) => self.access(base, steps),
            Kind::For(each) => self.comprehension(each),
            Kind::Splat(list) => self.item(list).collected(),
            Kind::Binary(Operator::Equal | Operator::Unequal, sides) => match &**sides {
                [null, value] | [value, null] if is_null(null) => self.trace(value).sources.into(),
                _ => self.wholes(source.children()).into(),
            },
            Kind::If(parts) => match &**parts {
                [condition, value, empty] | [condition, empty, value] if is_empty(empty) => {
                    self.trace(value).and(self.whole(condition))
                }
                _ => self.wholes(source.children()).into(),
            },
            Kind::Call(function, arguments) => self.call(function, arguments),
            _ => self.wholes(source.children()).into(),
        }
    }

    fn call(&mut self, function: &str, arguments: &'a [Expr]) -> Trace<'a> {
        match (function, arguments) {
            ("secret" | "unsecret", [value]) => self.trace(value),
            ("length", [collection]) => self.item(collection).sources.into(),
            ("element", [list, index]) => self.item(list).and(self.whole(index)),
            ("lookup", [map, key]) => self.access(map, std::slice::from_ref(key)),
            // A null attribute and a missing one both give this fallback.
            ("lookup", [map, key, null]) if is_null(null) => {
                self.access(map, std::slice::from_ref(key))
            }
            ("try", [path, null]) if is_path(path) && is_null(null) => self.trace(path),
            // Any other fallback is for a missing attribute, and not for a null one.
            ("try", [attempts @ .., last]) => {
                self.attempts(attempts);
                self.whole(last).into()
            }
            ("can", _) => {
                self.attempts(arguments);
                Trace::default()
            }
            _ => self.wholes(arguments).into(),
        }
    }

    fn attempts(&mut self, attempts: &'a [Expr]) {
        let sources = self.wholes(attempts);
        self.untyped.extend(sources);
    }

    fn access(&mut self, base: &'a Expr, steps: &'a [Expr]) -> Trace<'a> {
        let named = match &base.kind {
            Kind::Name(name) => Some(self.named(name)),
            _ => None,
        };
        let (start, steps) = match (named, steps.first().and_then(Expr::as_text)) {
            (Some(Named::Entry(item)), Some("value")) => (item, &steps[1..]),
            (Some(Named::Entry(item)), Some("key")) => (item.sources.into(), &steps[1..]),
            _ => (self.trace(base), steps),
        };
        steps.iter().fold(start, |trace, key| self.step(trace, key))
    }

    fn step(&mut self, mut trace: Trace<'a>, key: &'a Expr) -> Trace<'a> {
        trace.sources.extend(self.whole(key));
        let Some((config, objects)) = trace.objects else {
            return trace;
        };
        let attribute = key.as_text().and_then(|key| objects.attribute(key));
        let inner = match (objects.item(), attribute) {
            (Some(item), _) => Some(item),
            (None, Some(attribute)) => {
                trace.sources.insert(config);
                attribute.objects()
            }
            (None, None) => return self.give_up(trace).into(),
        };
        trace.objects = inner.map(|objects| (config, objects));
        trace
    }

    fn comprehension(&mut self, each: &'a tree::For) -> Trace<'a> {
        let key_name = each.key_name.as_deref().filter(|name| *name != "_");
        let (collection, bind): (_, fn(_) -> _) = match &each.collection.kind {
            Kind::Call(function, arguments)
                if function == "entries" && arguments.len() == 1 && key_name.is_none() =>
            {
                (&arguments[0], Named::Entry)
            }
            _ => (&each.collection, Named::Value),
        };
        let (item, outer) = (self.item(collection), self.locals.len());
        let sources = item.sources.clone();
        let key = key_name.map(|name| (name, Named::Value(Trace::default())));
        (self.locals).extend(key.into_iter().chain([(&*each.value_name, bind(item))]));
        let others = self.wholes(each.key.iter().chain(&each.condition));
        let result = self.trace(&each.value).and(others).and(sources).collected();
        self.locals.truncate(outer);
        match each.is_grouped {
            true => result.collected(),
            false => result,
        }
    }

    /// The trace of each item of `collection`. To walk the attributes of an object is to use it whole.
    fn item(&mut self, collection: &'a Expr) -> Trace<'a> {
        let mut trace = self.trace(collection);
        if let Some((_, objects)) = &mut trace.objects {
            match objects.item() {
                Some(item) => *objects = item,
                None => return self.give_up(trace).into(),
            }
        }
        trace
    }

    /// Notes that `value` is used whole, and returns its sources.
    fn whole(&mut self, value: &'a Expr) -> Sources<'a> {
        let trace = self.trace(value);
        self.give_up(trace)
    }

    fn wholes(&mut self, values: impl IntoIterator<Item = &'a Expr>) -> Sources<'a> {
        (values.into_iter().flat_map(|value| self.whole(value))).collect()
    }

    /// Leaves the objects of `trace` untyped, and returns its sources.
    fn give_up(&mut self, trace: Trace<'a>) -> Sources<'a> {
        self.untyped.extend(trace.objects.map(|(config, _)| config));
        trace.sources
    }

    fn named(&self, name: &str) -> Named<'a> {
        match self.locals.iter().rev().find(|(bound, _)| *bound == name) {
            Some((_, local)) => local.clone(),
            None => Named::Value(self.globals.get(name).cloned().unwrap_or_default()),
        }
    }
}

impl<'a> Trace<'a> {
    /// The trace of a value that is computed from `sources` too.
    fn and(mut self, sources: Sources<'a>) -> Self {
        self.sources.extend(sources);
        self
    }

    /// The trace of a list or a map of such values.
    fn collected(mut self) -> Self {
        self.objects = (self.objects).map(|(config, objects)| (config, objects.collected()));
        self
    }
}

impl<'a> From<Sources<'a>> for Trace<'a> {
    fn from(sources: Sources<'a>) -> Self {
        Self::default().and(sources)
    }
}

/// The variables, each after those that it reads, and then all other declarations.
fn variables_first(declarations: &[Declaration]) -> Vec<&Declaration> {
    let (variables, others): (Vec<_>, Vec<_>) =
        (declarations.iter()).partition(|it| matches!(it.kind, Declared::Variable(_)));
    let names = variables.iter().map(|variable| &*variable.name.text);
    let positions = HashMap::<_, _>::from_iter(names.zip(0..));
    let mut graph = DiGraphMap::<usize, (), RandomState>::default();
    for (at, variable) in variables.iter().enumerate() {
        graph.add_node(at);
        let used = uses(variable, &[]).into_iter();
        graph.extend(used.filter_map(|(name, _)| Some((at, *positions.get(name)?))));
    }
    let ordered = kosaraju_scc(&graph).into_iter().flatten();
    ordered.map(|at| variables[at]).chain(others).collect()
}

fn is_null(value: &Expr) -> bool {
    matches!(value.kind, Kind::Null)
}

/// Whether `value` is `null`, `[]` or `{}`.
fn is_empty(value: &Expr) -> bool {
    matches!(value.kind, Kind::Null | Kind::List(_) | Kind::Object(_))
        && value.children().is_empty()
}

/// Whether `value` only follows keys from a name, and computes none of them.
fn is_path(value: &Expr) -> bool {
    match &value.kind {
        Kind::Access(base, steps) => steps.iter().all(is_path) && is_path(base),
        kind => matches!(kind, Kind::Name(_) | Kind::Text(_) | Kind::Int(_)),
    }
}
