//! How a module uses each of its variables, which decides whether and how each is declared.

use std::collections::{HashMap, HashSet};

use super::moves::Reads;
use crate::program::ty::Ty;
use crate::program::typed::{
    Action, Args, Builtin, Component, Expr, ExprKind, Module, Registration, Resource, VariableId,
};

/// What a use asks of a variable's Rust type, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Demand {
    /// The value is sent as JSON.
    Untyped,
    /// The value is given to a setter.
    Given,
    /// The value is computed with, and so must have its very type.
    Computed,
}

pub struct Usage {
    /// The most that is asked of each variable that is used.
    demands: HashMap<VariableId, Demand>,
    /// The variable that is needed after the last statement: a component's instance.
    kept: Option<VariableId>,
}

impl Usage {
    /// The usage in the main module, whose outputs are sent as JSON.
    pub fn of_main(main: &Module) -> Self {
        Self::of(main, Demand::Untyped, None)
    }

    /// The usage in a component, whose outputs become typed fields.
    pub fn of_component(component: &Component) -> Self {
        Self::of(&component.body, Demand::Computed, Some(component.instance))
    }

    fn of(module: &Module, on_outputs: Demand, kept: Option<VariableId>) -> Self {
        let demands = HashMap::new();
        let mut usage = Self { demands, kept };
        for statement in module.statements.iter().rev() {
            match &statement.action {
                action if usage.is_spent(action) => {}
                Action::Let { value, .. } => usage.note(value, Demand::Computed),
                Action::Repeat(repeat) => {
                    usage.note(repeat.range.value(), Demand::Computed);
                    let resource = &repeat.resource;
                    usage.note_children(resource.children(), resource_args(resource));
                }
                Action::Export { value, .. } => usage.note(value, on_outputs),
                Action::StandIn { .. } => {}
            }
        }
        usage
    }

    /// The most that is asked of `variable`, or `None` if nothing uses it.
    pub fn get(&self, variable: VariableId) -> Option<Demand> {
        self.demands.get(&variable).copied()
    }

    /// Whether `action` declares a value that has been written out at each of its uses.
    pub fn is_spent(&self, action: &Action) -> bool {
        match action {
            Action::Let {
                variable,
                is_inlined,
                ..
            } => *is_inlined && self.get(*variable).is_none(),
            _ => false,
        }
    }

    /// Each statement's reads of the variables that nothing needs after it.
    pub fn last_reads(&self, module: &Module) -> Vec<Reads> {
        let mut needed = HashSet::<_>::from_iter(self.kept);
        let mut all = Vec::from_iter(module.statements.iter().rev().map(|statement| {
            let mut reads = match &statement.action {
                action if self.is_spent(action) => Reads::default(),
                action => Reads::of(&action.children()),
            };
            reads.retain(|variable| needed.insert(variable));
            reads
        }));
        all.reverse();
        all
    }

    /// Notes the variables in `expr`, of which `demand` is asked.
    fn note(&mut self, expr: &Expr, demand: Demand) {
        let is_json = expr.ty == Ty::Any && demand == Demand::Untyped;
        match &expr.kind {
            ExprKind::Variable(variable) => {
                let most = self.demands.entry(*variable).or_insert(demand);
                *most = demand.max(*most);
            }
            ExprKind::Builtin(Builtin::ToJson { input, .. }) | ExprKind::AsIs { input } => {
                self.note(input, Demand::Untyped)
            }
            ExprKind::Untyped { input } => self.note(input, demand),
            ExprKind::List { items } if is_json => {
                items.iter().for_each(|item| self.note(item, demand))
            }
            ExprKind::Map { entries } if is_json => {
                for entry in entries {
                    self.note(&entry.key, Demand::Computed);
                    self.note(&entry.value, demand);
                }
            }
            _ => self.note_children(expr.children(), args_of(expr)),
        }
    }

    /// Notes the variables in `children`. The children that are among `args` go to setters, and all
    /// others are computed with.
    fn note_children(&mut self, children: Vec<&Expr>, args: Option<&Args>) {
        let arguments = args.map_or(&[][..], |args| &args.arguments);
        for child in children {
            match (arguments.iter()).any(|argument| std::ptr::eq(&argument.value, child)) {
                true => self.note(child, Demand::Given),
                false => self.note(child, Demand::Computed),
            }
        }
    }
}

/// The values that `expr` itself gives to setters.
fn args_of(expr: &Expr) -> Option<&Args> {
    match &expr.kind {
        ExprKind::Args(args)
        | ExprKind::Invoke { args, .. }
        | ExprKind::Method { args, .. }
        | ExprKind::Exists { state: args, .. } => Some(args),
        ExprKind::Resource(resource) => resource_args(resource),
        _ => None,
    }
}

/// The values that `resource` gives to setters.
fn resource_args(resource: &Resource) -> Option<&Args> {
    match &resource.registration {
        Registration::Create { args } | Registration::Read { state: args, .. } => Some(args),
        _ => None,
    }
}
