//! Computing with outputs.

use std::collections::BTreeMap;

use super::code::{Code, Part, Precedence};
use super::literal;
use super::printer::{Arrival, Local, Obstacle, Printed, Printer, Value};
use crate::program::ty::Ty;
use crate::program::typed::{Apply, Binding, Expr, ExprKind, VariableId};

impl Printer<'_> {
    /// A value of type `ty` as one output.
    pub fn gathered(&mut self, value: Value, ty: &Ty) -> Value {
        let Value { code, arrival } = value;
        let gathered = match (arrival, ty) {
            _ if arrival.is_output() => return arrival.of(code),
            (Arrival::Parts, Ty::List(_)) => {
                let all = self.pulumi("Output.all");
                match &code.parts[..] {
                    [Part::Group(list)] if list.is_list() => Code::call(all, list.items.clone()),
                    _ => Code::call(all, [code.unpacked("*")]),
                }
            }
            // mypy does not know that the outputs inside are resolved too.
            _ => Code::call(self.pulumi("Output.from_input"), [self.cast_to_any(code)]),
        };
        Arrival::UntypedOutput.of(gathered)
    }

    /// A value of type `ty` as one output, whose parts will be read.
    pub fn readable(&mut self, value: Value, ty: &Ty) -> Printed<Code> {
        match value.arrival >= Arrival::Parts && holds_objects(ty) {
            true => Err(Obstacle::Unsupported("a read from several blocks at once")),
            false => Ok(self.gathered(value, ty).code),
        }
    }

    /// What `compute` makes of a value of type `ty`, now or when that arrives. It must read nothing
    /// else.
    pub fn then(
        &mut self,
        value: Value,
        ty: &Ty,
        name: &str,
        compute: impl FnOnce(Code) -> Code,
    ) -> Value {
        if value.arrival == Arrival::Now {
            return Arrival::Now.of(compute(value.code));
        }
        let function = Code::lambda(name, compute(name.into()));
        Arrival::Output.of(self.gathered(value, ty).code.method("apply", [function]))
    }

    pub fn apply(&mut self, apply: &Apply) -> Printed {
        let mut sources = Vec::new();
        for binding in apply.bindings() {
            let value = self.value(&binding.output)?;
            sources.push((binding, self.repeating(&binding.output, value)));
        }
        let variables = apply.bindings().map(|binding| binding.variable);
        self.scoped(variables, |this| this.applied(sources, &apply.body))
    }

    /// `body`, computed from `sources`, each of which is a binding and the code of its output.
    fn applied(&mut self, sources: Vec<(&Binding, Local)>, body: &Expr) -> Printed {
        let (now, later): (Vec<_>, Vec<_>) =
            (sources.into_iter()).partition(|(_, source)| source.value.arrival == Arrival::Now);
        (self.locals).extend(
            now.into_iter()
                .map(|(binding, source)| (binding.variable, source)),
        );
        match &later[..] {
            [] => return self.value(body),
            [(binding, source)] if self.is_path(body, binding.variable) => {
                self.locals.insert(binding.variable, source.clone());
                return self.value(body);
            }
            _ => {}
        }
        let transient = self.transient(body);
        let is_object = |expr: &Expr| holds_objects(&expr.ty);
        if later.len() + transient.len() > 1
            && (later.iter().any(|(binding, _)| is_object(&binding.output))
                || transient.iter().any(|(_, read, _)| is_object(read)))
        {
            return self.nested(later.iter().map(|(binding, _)| *binding), body);
        }
        let mut arguments = Vec::new();
        for (binding, source) in later {
            let output = self.readable(source.value, &binding.output.ty)?;
            arguments.push((binding.variable, output));
        }
        arguments.extend(
            transient
                .into_iter()
                .map(|(variable, _, value)| (variable, value.code)),
        );
        let (variables, mut outputs): (Vec<_>, Vec<_>) = arguments.into_iter().unzip();
        let function = self.scoped(variables.clone(), |this| this.lambda(&variables, body))?;
        let output = match outputs.len() {
            1 => outputs.remove(0),
            _ => Code::call(self.pulumi("Output.all"), outputs),
        };
        Ok(Arrival::Output.of(output.method("apply", [function])))
    }

    /// The variables of loops that `body` reads, each with one read and its value. A lambda runs
    /// after its loop has ended, and would see their values in the last turn.
    fn transient<'e>(&self, body: &'e Expr) -> Vec<(VariableId, &'e Expr, Value)> {
        let reads = BTreeMap::from_iter(body.free_variables()).into_iter();
        let transient = |(variable, read)| {
            let local = self
                .locals
                .get(&variable)
                .filter(|local| local.is_transient)?;
            Some((variable, read, local.value.clone()))
        };
        reads.filter_map(transient).collect()
    }

    /// `body`, with an `apply` for each binding. A lambda that is called at once keeps the values
    /// of the loops' variables.
    fn nested<'e>(
        &mut self,
        bindings: impl DoubleEndedIterator<Item = &'e Binding>,
        body: &Expr,
    ) -> Printed {
        let chain = bindings.rfold(body.clone(), |body, binding| {
            let (first, ty) = (binding.clone().into(), body.ty.clone());
            ExprKind::Apply(Apply {
                first,
                others: Vec::new(),
                body: body.into(),
            })
            .output(ty)
        });
        let transient = self.transient(&chain);
        if transient.is_empty() {
            return self.value(&chain);
        }
        let variables = Vec::from_iter(transient.iter().map(|(variable, ..)| *variable));
        self.scoped(variables, |this| {
            let (mut names, mut arguments) = (Vec::new(), Vec::new());
            for (variable, _, value) in transient {
                let name = this.inner_name(&this.program.variables[variable].name, &[&chain]);
                this.locals
                    .insert(variable, Local::named(&name, value.arrival, false));
                names.push(name);
                arguments.push(value.code);
            }
            let Value { code, arrival } = this.value(&chain)?;
            let function = Code::lambda(&names.join(", "), code).at_least(Precedence::Atom);
            Ok(arrival.of(Code::call(function, arguments)))
        })
    }

    /// A function of the one of `variables`, or of a list of them.
    fn lambda(&mut self, variables: &[VariableId], body: &Expr) -> Printed<Code> {
        let words = match variables {
            [only] => &self.program.variables[*only].name,
            _ => "args",
        };
        let name = self.inner_name(words, &[body]);
        for (at, variable) in (0..).zip(variables) {
            let mut local = Local::named(&name, Arrival::Now, false);
            if variables.len() > 1 {
                local.value.code = local.value.code.index(literal::integer(at));
            }
            self.locals.insert(*variable, local);
        }
        let result = self.value(body)?;
        let code = match result.arrival {
            Arrival::Now => self.usable(result.code, body),
            // `apply` waits for an output that it is given, but for none inside a list or a dict.
            // Without the cast, mypy would infer an output of an output.
            _ => {
                let output = self.gathered(result, &body.ty);
                self.cast_to_any(output.code)
            }
        };
        Ok(Code::lambda(&name, code))
    }

    /// Whether `expr` only follows fields and items from `start`, which an output can do by itself.
    fn is_path(&self, expr: &Expr, start: VariableId) -> bool {
        match &expr.kind {
            ExprKind::Variable(variable) => *variable == start,
            ExprKind::Field { object, .. } => self.is_path(object, start),
            ExprKind::Index { collection, key } => {
                self.is_path(collection, start) && !key.uses(start)
            }
            // An absent list is empty, but what goes on to read from one fails either way.
            ExprKind::Unwrap { optional } => self.is_path(optional, start),
            ExprKind::IfPresent {
                optional,
                variable,
                body,
            } => {
                !self.tolerates_null
                    && self.is_path(optional, start)
                    && self.is_path(body, *variable)
                    && !body.uses(start)
            }
            _ => false,
        }
    }
}

/// Whether a value holds objects of the schema. `Output.all` and `Output.from_input` turn those into
/// dicts, which lack their attributes.
fn holds_objects(ty: &Ty) -> bool {
    matches!(ty.innermost(), Ty::Object(_))
}
