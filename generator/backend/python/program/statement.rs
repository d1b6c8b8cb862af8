//! A whole program: its imports, and its statements.

use super::code::Code;
use super::layout::{comment, layout};
use super::literal;
use super::printer::{Arrival, Obstacle, Printed, Printer, Value};
use crate::backend::python::model::Sdk;
use crate::program::ty::Ty;
use crate::program::typed::{Action, Expr, ExprKind, Program};

/// The text of a program. Its functions are waited for only if it cannot be written otherwise.
pub fn print(sdk: &Sdk, program: &Program) -> Printed<String> {
    match Printer::new(sdk, program, false).program() {
        Err(Obstacle::Wait) => Printer::new(sdk, program, true).program(),
        printed => printed,
    }
}

impl Printer<'_> {
    fn program(mut self) -> Printed<String> {
        let (mut body, mut was_long) = (String::new(), false);
        for statement in &self.program.main.statements {
            let Some(code) = self.statement(&statement.action)? else {
                continue;
            };
            let comments = statement.comments.iter().flat_map(|text| comment(text));
            let text = Vec::from_iter(comments.chain([layout(&code)])).join("\n");
            let is_long = text.contains('\n');
            if !body.is_empty() && (was_long || is_long) {
                body.push('\n');
            }
            body.extend([&text, "\n"]);
            was_long = is_long;
        }
        Ok(self.head() + &body)
    }

    /// The imports, and what is defined for the statements to use.
    fn head(&self) -> String {
        let (from, whole): (Vec<&str>, _) = self
            .imports
            .iter()
            .partition(|line| line.starts_with("from"));
        let mut standard =
            String::from_iter(whole.iter().chain(&from).flat_map(|line| [line, "\n"]));
        if !self.typing.is_empty() {
            let names = Vec::from_iter(self.typing.iter().copied()).join(", ");
            standard += &format!("from typing import {names}\n");
        }
        let pulumi = if self.uses_pulumi || self.uses_config {
            "import pulumi\n"
        } else {
            ""
        };
        let packages = match self.sdk.import_name() {
            name if name == self.alias => format!("{pulumi}import {name}\n"),
            name => format!("{pulumi}import {name} as {}\n", self.alias),
        };
        let mut head = if standard.is_empty() {
            packages
        } else {
            standard + "\n" + &packages
        };
        head.push('\n');
        head.extend(
            self.helpers
                .iter()
                .flat_map(|helper| ["\n", helper.definition, "\n"]),
        );
        if !self.helpers.is_empty() {
            head.push('\n');
        }
        if self.uses_config {
            head += "config = pulumi.Config()\n";
        }
        head
    }

    /// The code of a statement, unless each use has a copy of its value.
    fn statement(&mut self, action: &Action) -> Printed<Option<Code>> {
        self.tolerates_null = action
            .children()
            .iter()
            .any(|value| value.any(&has_use_for_null));
        Ok(Some(match action {
            Action::Let {
                variable,
                value,
                is_inlined,
            } => {
                let statements = self.program.main.statements.iter();
                let mut all = statements.flat_map(|statement| statement.action.children());
                if *is_inlined && !all.any(|other| other.uses(*variable)) {
                    return Ok(None);
                }
                let Value { code, arrival } = self.value(value)?;
                let name = self.declare(*variable, arrival);
                Code::from(name + &self.annotation(value, arrival) + " = ").then(code)
            }
            Action::Repeat(repeat) => {
                let code = self.repeat(repeat)?;
                Code::from(self.declare(repeat.variable, Arrival::Now) + " = ").then(code)
            }
            Action::Export { output, value } => {
                let key = literal::string(&self.program.main.outputs[*output].key);
                Code::call(self.pulumi("export"), [key, self.value(value)?.code])
            }
            Action::StandIn { .. } => return Err(Obstacle::Unsupported("an undeclared name")),
        }))
    }

    /// The hint of a variable, where mypy would infer none or too narrow a one.
    fn annotation(&mut self, value: &Expr, arrival: Arrival) -> String {
        let is_mixed = arrival == Arrival::Parts && value.is_collection();
        if arrival.is_output() || !is_mixed && !is_vague(value) {
            return String::new();
        }
        let any = self.typing("Any");
        match value.ty {
            Ty::List(_) if arrival != Arrival::Unknown => format!(": list[{any}]"),
            Ty::Map(_) if arrival != Arrival::Unknown => format!(": dict[str, {any}]"),
            _ => format!(": {any}"),
        }
    }
}

/// Whether mypy would find a type such as `list[object]` for `value`, with which nothing can be done.
pub fn is_vague(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Null => true,
        ExprKind::List { .. } | ExprKind::Map { .. } => {
            *value.ty.innermost() == Ty::Any
                || value.is_empty_collection()
                || value.children().into_iter().any(is_vague)
        }
        ExprKind::For(each) => is_vague(each.yields.value()),
        ExprKind::If {
            then, otherwise, ..
        } => is_vague(then) || is_vague(otherwise),
        ExprKind::Convert { value: inner } => value.ty == Ty::Any || is_vague(inner),
        ExprKind::InForm { value } => is_vague(value),
        _ => false,
    }
}

fn has_use_for_null(expr: &Expr) -> bool {
    matches!(
        expr.kind,
        ExprKind::Coalesce { .. } | ExprKind::IsNull { .. }
    )
}
