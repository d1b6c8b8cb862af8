//! What is computed inside a closure, with variables of its own.

use std::collections::BTreeMap;

use super::code::{Code, row};
use super::moves::Reads;
use super::pattern::Pattern;
use super::printer::{Hold, Local, Printer, is_copy, numbered, variable_name};
use super::required::required;
use crate::program::ty::Ty;
use crate::program::typed::{Apply, Binding, Builtin, Expr, ExprKind, Form, VariableId};

/// A variable that a closure or a loop binds, and how it holds its value.
pub type Parameter = (VariableId, Hold);

impl Printer<'_> {
    /// Runs `print` with `parameters` in scope, under names that hide nothing which `bodies` read,
    /// nor the name `reserved`. `print` is given each one's pattern, which is `_` if it is unused.
    pub fn with_parameters<T>(
        &mut self,
        parameters: &[Parameter],
        bodies: &[&Expr],
        reserved: Option<&str>,
        print: impl FnOnce(&mut Self, Vec<Pattern>) -> T,
    ) -> T {
        let captured = captures(bodies, parameters).into_keys();
        let mut taken = Vec::from_iter(captured.map(|id| self.locals[&id].name.clone()));
        taken.extend(reserved.map(str::to_owned));
        let used = captures(bodies, &[]);
        let (mut patterns, mut hidden) = (Vec::new(), Vec::new());
        for &(variable, hold) in parameters {
            let wish = variable_name(&self.program.variables[variable].name);
            let name = numbered(wish, |name| !taken.iter().any(|other| other == name));
            patterns.push(match used.contains_key(&variable) {
                true => Pattern::Name(name.clone()),
                false => Pattern::Ignored,
            });
            taken.push(name.clone());
            let outer = self.locals.insert(variable, Local { name, hold });
            hidden.extend(outer.map(|outer| (variable, outer)));
        }
        let printed = print(self, patterns);
        self.locals.extend(hidden);
        printed
    }

    /// A closure that outlives its scope, and so owns all that `bodies` read. It clones what
    /// other code still needs.
    pub fn lasting_closure(
        &mut self,
        parameters: &[Parameter],
        bodies: &[&Expr],
        print_body: impl FnOnce(&mut Self) -> Code,
    ) -> Code {
        let (captures, reads) = (captures(bodies, parameters), Reads::of(bodies));
        let (mut lines, mut hidden, outer_ctx) = (Vec::new(), Vec::new(), self.ctx);
        let takes_ctx = bodies.iter().any(|body| body.any(&needs_ctx));
        if takes_ctx {
            lines.push("let ctx = ctx.clone();".into());
            self.ctx = Hold::Place;
        }
        for (&variable, read) in &captures {
            let outer = self.locals[&variable].clone();
            let may_move = is_copy(read) || self.last_reads.are_all_in(&reads, variable);
            if matches!(outer.hold, Hold::Ref | Hold::Items)
                || outer.hold == Hold::Place && !may_move
            {
                let (name, hold) = (outer.name.clone(), Hold::Place);
                lines.push(row![format!("let {name} = "), self.owned(read), ";"]);
                self.locals.insert(variable, Local { name, hold });
                hidden.push((variable, outer));
            }
        }
        let closure = self.with_parameters(parameters, bodies, None, |this, patterns| {
            let (pattern, body) = (
                Pattern::zipped(patterns),
                this.with_last_reads(reads, print_body),
            );
            match takes_ctx || !captures.is_empty() {
                true => Code::closure(format!("move |{pattern}|"), body),
                false => Code::function_of(&pattern, body),
            }
        });
        self.locals.extend(hidden);
        self.ctx = outer_ctx;
        if lines.is_empty() {
            return closure;
        }
        lines.push(closure);
        Code::Block(lines)
    }

    /// A closure for one of `Output`'s methods, and whether it returns a `Result`.
    fn output_closure(
        &mut self,
        variables: impl IntoIterator<Item = VariableId>,
        body: &Expr,
    ) -> (Code, bool) {
        let variables = variables.into_iter();
        let parameters = Vec::from_iter(variables.map(|id| owned_parameter(id, &[body])));
        self.catching_errors(|this| {
            this.lasting_closure(&parameters, &[body], |this| match this.kept(body) {
                code if this.can_fail => code.into_ok(),
                code => code,
            })
        })
    }

    /// An output of `body`, which is computed from the outputs of `apply`.
    pub fn apply(&mut self, apply: &Apply, body: &Expr) -> Code {
        if let (ExprKind::Unwrap { optional }, None) = (&body.kind, body.ty.item()) {
            let is_source = apply.others.is_empty() && optional.is_variable(apply.first.variable);
            let output = match is_source {
                true => self.receiver(&apply.first.output),
                false => self.apply(apply, optional),
            };
            return output.method("required", []);
        }
        if let ExprKind::Coalesce { optional, fallback } = &body.kind
            && apply.others.is_empty()
            && optional.is_variable(apply.first.variable)
            && fallback.ty.is_scalar()
            && fallback.is_plain()
            && (fallback.is_constant() || fallback.as_variable().is_some())
        {
            let output = self.receiver(&apply.first.output);
            return output.method("unwrap_or", [self.settled(fallback, Self::lent)]);
        }
        let mut body = body.clone();
        let mut source = |binding: &Binding| {
            required(binding, &mut body).unwrap_or_else(|| binding.output.clone())
        };
        let first = source(&apply.first);
        let others = Vec::from_iter(apply.others.iter().map(source));
        self.needs.recurse(3 * (1 + others.len()));
        let zipped = others.iter().fold(self.receiver(&first), |zipped, next| {
            zipped.method("zip", [self.borrowed(next)])
        });
        let variables = apply.bindings().map(|binding| binding.variable);
        let (closure, can_fail) = self.output_closure(variables, &body);
        let is_output = body.form == Form::Output || matches!(body.kind, ExprKind::Apply(_));
        match (is_output, can_fail) {
            (false, false) => zipped.method("map", [closure]),
            (false, true) => zipped.method("try_map", [closure]),
            (true, false) => zipped.method("flat_map", [closure]),
            (true, true) => zipped
                .method("try_map", [closure])
                .method("flat_map", ["|it| it".into()]),
        }
    }

    pub fn recover(&mut self, output: &Expr, error: VariableId, fallback: &Expr) -> Code {
        if fallback.is_plain() {
            let receiver = self.receiver(output);
            if let (closure, false) = self.output_closure([error], fallback) {
                return receiver.method("recover", [closure]);
            }
        }
        let (output, fallback) = (
            self.borrowed(output),
            fallback.clone().in_form(Form::Output),
        );
        let parameter = [owned_parameter(error, &[&fallback])];
        let (closure, _) = self.catching_errors(|this| {
            this.lasting_closure(&parameter, &[&fallback], |this| {
                this.owned(&fallback).into_ok()
            })
        });
        self.pcl("recover", [output, closure])
    }

    /// `Option::map` or `and_then`, or a `match` if `body` has a `?`, which a closure would trap.
    pub fn if_present(&mut self, optional: &Expr, variable: VariableId, body: &Expr) -> Code {
        let (option, hold) = self.peeked(optional);
        let is_optional = matches!(body.ty, Ty::Optional(_));
        self.with_parameters(&[(variable, hold)], &[body], None, |this, patterns| {
            let pattern = Pattern::of(patterns);
            let (code, can_fail) = this.catching(|this| this.owned(body));
            if !can_fail {
                let closure = Code::function_of(&pattern, code);
                return option.method(if is_optional { "and_then" } else { "map" }, [closure]);
            }
            this.can_fail = true;
            let present = match is_optional {
                true => code,
                false => Code::call("Some", [code]),
            };
            let arms = vec![
                row![format!("Some({pattern}) => "), present, ","],
                "None => None,".into(),
            ];
            row!["match ", option, " ", Code::Block(arms)]
        })
    }
}

/// The variables that `bodies` capture, each with one expression that reads it.
pub fn captures<'e>(
    bodies: &[&'e Expr],
    parameters: &[Parameter],
) -> BTreeMap<VariableId, &'e Expr> {
    let reads = bodies.iter().flat_map(|body| body.free_variables());
    reads
        .filter(|(read, _)| parameters.iter().all(|(parameter, _)| parameter != read))
        .collect()
}

fn needs_ctx(expr: &Expr) -> bool {
    use Builtin::{Organization, Project, RootDirectory, Stack};
    matches!(
        expr.kind,
        ExprKind::Invoke { .. }
            | ExprKind::Exists { .. }
            | ExprKind::Builtin(Organization | Project | RootDirectory | Stack)
    )
}

/// A parameter that is passed by value. It may be moved if `bodies` read it once, and not from
/// inside a further closure or loop.
pub fn owned_parameter(variable: VariableId, bodies: &[&Expr]) -> Parameter {
    let is_read_once = |children| count_reads(variable, bodies, children) == 1;
    match is_read_once(Expr::children) && is_read_once(children_outside_closures) {
        true => (variable, Hold::Owned),
        false => (variable, Hold::Place),
    }
}

/// How often `exprs` read `variable`. The search goes only into the parts that `children` gives.
fn count_reads(variable: VariableId, exprs: &[&Expr], children: fn(&Expr) -> Vec<&Expr>) -> usize {
    let count = |expr: &&Expr| match expr.is_variable(variable) {
        true => 1,
        false => count_reads(variable, &children(expr), children),
    };
    exprs.iter().map(count).sum()
}

/// The children of `expr` that are not printed inside a closure or a loop.
fn children_outside_closures(expr: &Expr) -> Vec<&Expr> {
    match &expr.kind {
        ExprKind::Apply(apply) => apply.bindings().map(|binding| &binding.output).collect(),
        ExprKind::For(each_item) => vec![&each_item.collection],
        ExprKind::IfPresent { optional, .. } | ExprKind::Coalesce { optional, .. } => {
            vec![optional]
        }
        ExprKind::Recover { output, .. } => vec![output],
        _ => expr.children(),
    }
}
