//! The statements of a module.

use super::choice::is_static_text;
use super::code::{Code, row};
use super::layout::is_one_line;
use super::literal::comment;
use super::printer::{Held, Hold, Local, Printer};
use super::usage::{Demand, Usage};
use super::value::is_table;
use crate::program::ty::Ty;
use crate::program::typed::{
    Action, Expr, ExprKind, Form, Module, Namespace, OutputId, Statement, VariableId,
};

/// The deepest statement that rustfmt may format. Its time grows severalfold with each further
/// level.
const RUSTFMT_NESTING: usize = 8;

impl Printer<'_> {
    /// The lines of the main module, whose outputs are the stack's.
    pub fn main_statements(&mut self, main: &Module) -> Vec<Code> {
        self.statements(main, &Usage::of_main(main), |this, output, value| {
            let arguments = [this.string(&main.outputs[output].key), this.streamed(value)];
            row![this.ctx_receiver().method("export", arguments), ";"]
        })
    }

    /// The lines of a module, in which a blank line sets off each long or commented statement.
    /// `export` prints the statement that gives one of the module's outputs its value.
    pub fn statements(
        &mut self,
        module: &Module,
        usage: &Usage,
        mut export: impl FnMut(&mut Self, OutputId, &Expr) -> Code,
    ) -> Vec<Code> {
        let (mut lines, mut comments, mut was_long) = (Vec::new(), Vec::new(), false);
        let has_several_settings = module
            .statements
            .iter()
            .filter(|it| reads_config(it))
            .count()
            > 1;
        for (statement, reads) in module.statements.iter().zip(usage.last_reads(module)) {
            if has_several_settings && self.config.is_none() && reads_config(statement) {
                lines.extend((!lines.is_empty()).then_some(Code::Blank));
                lines.push(self.declare_config());
                was_long = false;
            }
            self.last_reads = reads;
            let comment_lines = (statement.comments.iter()).flat_map(|text| comment("//", text));
            comments.extend(comment_lines.map(Code::from));
            let printed = match &statement.action {
                action if usage.is_spent(action) => continue,
                Action::StandIn { .. } => continue,
                Action::Let {
                    variable, value, ..
                } => vec![self.declaration(*variable, value, usage.get(*variable))],
                Action::Repeat(repeat) => match usage.get(repeat.variable) {
                    Some(_) => self.collected_repeat(repeat),
                    None => self.unused_repeat(repeat),
                },
                Action::Export { output, value } => vec![export(self, *output, value)],
            };
            let is_long = module.statements.len() > 1 && !is_one_line(&printed);
            if !lines.is_empty() && (was_long || is_long || !comments.is_empty()) {
                lines.push(Code::Blank);
            }
            lines.append(&mut comments);
            for mut code in printed {
                if !self.is_example && code.nesting() > RUSTFMT_NESTING {
                    lines.push("#[rustfmt::skip]".into());
                    // Without it, a `for` or an `if` is an expression, which takes no attribute.
                    if matches!(&code, Code::Row { parts, .. } if matches!(parts.last(), Some(Code::Block(_))))
                    {
                        code = row![code, ";"];
                    }
                }
                lines.push(code);
            }
            was_long = is_long;
        }
        lines.extend(comments);
        lines
    }

    /// Names the variables that a module uses and does not declare, before any other takes a name.
    pub fn declare_stand_ins<'m>(&mut self, module: &'m Module) -> Vec<(String, &'m Ty)> {
        let actions = module.statements.iter().map(|statement| &statement.action);
        let declare = |action: &'m Action| match action {
            Action::StandIn { variable, ty } => Some((self.declare(*variable, Hold::Place), ty)),
            _ => None,
        };
        actions.filter_map(declare).collect()
    }

    /// The `let` of `variable`, or only `value` if just its effect matters. `demand` is `None` if
    /// nothing reads the variable.
    fn declaration(&mut self, variable: VariableId, value: &Expr, demand: Option<Demand>) -> Code {
        let (Held { code, hold }, ty) = self.initializer(variable, value, demand);
        let is_unused = demand.is_none();
        let is_effect = matches!(value.kind, ExprKind::Resource(_) | ExprKind::Hook(_));
        if is_unused && (is_effect && !self.is_example || value.ty == Ty::Nothing) {
            return row![code, ";"];
        }
        let name = match value.defaulted_input() {
            // An input with its default takes the name of the optional one.
            Some(input) if !is_unused => {
                let name = self.locals[&input].name.clone();
                let local = Local {
                    name: name.clone(),
                    hold,
                };
                self.locals.insert(variable, local);
                name
            }
            _ => self.declare(variable, hold),
        };
        // A name that starts with a digit has its underscore already.
        let name = match is_unused && !self.is_example {
            true => format!("_{}", name.strip_prefix('_').unwrap_or(&name)),
            false => name,
        };
        let annotation = ty.map_or(String::new(), |ty| format!(": {ty}"));
        row![format!("let {name}{annotation} = "), code, ";"]
    }

    /// The simplest value that meets the `demand` on a variable, and the variable's type if that
    /// must be written.
    fn initializer(
        &mut self,
        variable: VariableId,
        value: &Expr,
        demand: Option<Demand>,
    ) -> (Held, Option<String>) {
        match (&value.kind, demand) {
            _ if is_static_text(value) => (self.value(value), None),
            (ExprKind::List { .. }, _) if is_table(value) => (self.value(value), None),
            (ExprKind::Map { entries }, None | Some(Demand::Untyped | Demand::Given))
                if is_table(value) =>
            {
                let pairs = self.pairs(entries, Self::receiver);
                (Hold::Place.of(self.map_from(pairs)), None)
            }
            (_, None | Some(Demand::Untyped))
                if value.is_collection() && value.ty.is_data() && fits_json(value) =>
            {
                self.json_variables.insert(variable);
                (Hold::Place.of(self.json_input(value)), None)
            }
            _ if value.form == Form::Input => {
                let ty = self.input_ty(&value.ty);
                (Hold::Place.of(self.boxed(value, None)), Some(ty))
            }
            (ExprKind::List { .. }, _) => match self.value(value) {
                Held {
                    code,
                    hold: Hold::Owned,
                } => (Hold::Place.of(code), None),
                array => (array, None),
            },
            (ExprKind::Int(number), _) => (
                Hold::Place.of(number.to_string().into()),
                Some(self.ty(&Ty::Int)),
            ),
            _ => (Hold::Place.of(self.owned(value)), None),
        }
    }
}

/// Whether `statement` reads one of the project's own settings.
fn reads_config(statement: &Statement) -> bool {
    let is_setting = |part: &Expr| matches!(&part.kind, ExprKind::Setting(setting) if setting.namespace == Namespace::Project);
    matches!(&statement.action, Action::Let { value, .. } if value.any(&is_setting))
}

/// Whether `json!` takes `value`. It takes no input of a list, a map or an object that is typed.
fn fits_json(value: &Expr) -> bool {
    match value.is_collection() {
        true => value.children().into_iter().all(fits_json),
        false => value.form != Form::Input || value.ty.is_scalar() || value.ty == Ty::Any,
    }
}
