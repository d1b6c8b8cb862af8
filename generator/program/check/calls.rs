//! Finds what a schema declares, and checks the calls of its functions and methods.

use std::sync::LazyLock;

use super::{Checked, Checker, Reported};
use crate::diagnostic::Span;
use crate::ir::{FunctionId, Item, ResourceId};
use crate::program::index::Member;
use crate::program::tree::{self, Fault, Kind, package_of};
use crate::program::ty::Ty;
use crate::program::typed::{Args, ArgsOf, Argument, ExprKind};

/// Stands for an object that is left out.
static EMPTY: LazyLock<tree::Expr> = LazyLock::new(|| Kind::Object(Vec::new()).at(&(0..0)));

impl<'a> Checker<'a> {
    pub(super) fn find_resource(&mut self, token: &str, span: &Span) -> Checked<ResourceId> {
        match self.schemas.index.find(Member::Resource, token) {
            Some(item @ Item::Resource(id)) => self.use_member(item, token, span).map(|()| id),
            _ => Err(self.no_member(Member::Resource, token, span)),
        }
    }

    fn find_function(&mut self, token: &str, span: &Span) -> Checked<FunctionId> {
        match self.schemas.index.find(Member::Function, token) {
            Some(item @ Item::Function(id)) => self.use_member(item, token, span).map(|()| id),
            _ => Err(self.no_member(Member::Function, token, span)),
        }
    }

    /// Notes that the program needs `item`, which its SDK must have.
    fn use_member(&mut self, item: Item, token: &str, span: &Span) -> Checked<()> {
        if !self.ir.is_generated(item) {
            let message =
                format!("`{token}` is written by hand in Pulumi's SDKs, and is not in this one");
            return Err(self.fault(span, message));
        }
        if !self.schemas.selection.contains(item) {
            let fault = Fault::new(span, format!("`{token}` is left out of the SDK"));
            return Err(self.report(fault.help("add it to `--only`")));
        }
        self.note_deprecation(span, token, self.ir.decl(item).deprecation.as_ref());
        self.program.members.insert(item);
        Ok(())
    }

    fn no_member(&mut self, kind: Member, token: &str, span: &Span) -> Reported {
        let index = self.schemas.index;
        if !index.has_package_of(token) {
            let package = package_of(token);
            let message = format!("no schema of the package `{package}` is given");
            let suggest = |fault: Fault| fault.suggest(package, index.package_names());
            return self.report_missing(span, message, suggest);
        }
        let noun = match kind {
            Member::Resource => "resource",
            Member::Function => "function",
        };
        let fault = Fault::new(span, format!("unknown {noun} `{token}`"));
        self.report(fault.suggest(token, index.spellings(kind).iter().map(String::as_str)))
    }

    fn literal_text(&mut self, source: &'a tree::Expr) -> Checked<&'a str> {
        source
            .as_text()
            .ok_or_else(|| self.fault(&source.span, "this must be a plain string"))
    }

    /// A call of a schema's function. `rest` is the function's inputs, and then its options. PCL
    /// gives some functions their inputs one by one, where YAML always gives them `by_name` in one
    /// object.
    pub(super) fn invoke(
        &mut self,
        token: &'a tree::Expr,
        rest: &'a [tree::Expr],
        by_name: bool,
    ) -> Checked {
        let name = self.literal_text(token)?;
        let function = self.find_function(name, &token.span)?;
        let is_positional = self.ir[function].is_positional && !by_name;
        let count = match is_positional {
            true => self.ir[function].parameters().len(),
            false => 1,
        };
        let (inputs, rest) = rest.split_at(count.min(rest.len()));
        let args = match inputs {
            [object] if !is_positional => self.args(ArgsOf::Function(function), object),
            _ => self.positional_args(function, inputs, &token.span),
        };
        if let [_, extra, ..] = rest {
            return Err(self.fault(&extra.span, "this is one argument too many"));
        }
        let options = self.entries(rest.first().unwrap_or(&EMPTY))?;
        let options = self.invoke_options(options)?;
        let call = ExprKind::Invoke {
            function,
            args: args?,
            options,
        };
        Ok(call.output(Ty::returned_by(self.ir, function)))
    }

    fn positional_args(
        &mut self,
        id: FunctionId,
        inputs: &'a [tree::Expr],
        span: &Span,
    ) -> Checked<Args> {
        let (of, function) = (ArgsOf::Function(id), &self.ir[id]);
        let parameters = function.parameters().iter().enumerate();
        let arguments = self.each(parameters, |this, (position, property)| {
            let value = match inputs.get(position) {
                Some(input) => this.property_value(of.list(), property, input)?,
                None if property.must_be_given() => {
                    let (token, name) = (&function.decl.token, &property.name);
                    return Err(this.fault(span, format!("`{token}` needs the property `{name}`")));
                }
                None => None,
            };
            Ok(value.map(|value| Argument {
                position,
                value,
                comments: Vec::new(),
            }))
        })?;
        let arguments = arguments.into_iter().flatten().collect();
        Ok(Args { of, arguments })
    }

    pub(super) fn method(
        &mut self,
        receiver: &'a tree::Expr,
        name: &'a tree::Expr,
        args: &'a tree::Expr,
    ) -> Checked {
        let value = self.infer(receiver)?;
        let ty @ Ty::Resource(resource) = value.ty.present().clone() else {
            return Err(self.mismatch(&receiver.span, "a resource", &value.ty));
        };
        let receiver = self.convert(value, &ty, &receiver.span)?;
        let (name, span) = (self.literal_text(name)?, &name.span);
        let methods = &self.ir[resource].methods;
        let names = methods.iter().map(|method| method.name.as_str());
        let Some(position) = names.clone().position(|known| known == name) else {
            let message = format!("{} has no method `{name}`", ty.describe(self.ir));
            return Err(self.report(Fault::new(span, message).suggest(name, names)));
        };
        let function = methods[position].function;
        self.note_deprecation(span, name, self.ir[function].decl.deprecation.as_ref());
        let args = self.args(ArgsOf::Function(function), args)?;
        self.lift([receiver], span, |this, [receiver]| {
            let call = ExprKind::Method {
                receiver: receiver.into(),
                resource,
                position,
                args,
            };
            Ok(call.output(Ty::returned_by(this.ir, function)))
        })
    }

    /// A call of `resourceExists`.
    pub(super) fn exists(
        &mut self,
        token: &'a tree::Expr,
        id: &'a tree::Expr,
        state: Option<&'a tree::Expr>,
        options: Option<&'a tree::Expr>,
    ) -> Checked {
        let name = self.literal_text(token)?;
        let resource = self.find_resource(name, &token.span)?;
        let id = self.given(id, &Ty::String)?;
        let state = self.state_args(resource, state.unwrap_or(&EMPTY), &token.span)?;
        let options = self.entries(options.unwrap_or(&EMPTY))?;
        let exists = ExprKind::Exists {
            resource,
            id: id.into(),
            state,
            options: self.resource_options(options)?,
        };
        Ok(exists.output(Ty::Bool))
    }
}
