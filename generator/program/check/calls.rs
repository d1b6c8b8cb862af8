//! Calls of what a schema declares.

use std::sync::LazyLock;

use super::{Checked, Checker};
use crate::diagnostic::Span;
use crate::ir::{FunctionId, Item, List};
use crate::program::index::Member;
use crate::program::tree::{self, Fault, Kind, package_of};
use crate::program::ty::Ty;
use crate::program::typed::{Form, Given, Op, Options};

/// Stands for an object that is left out.
static EMPTY: LazyLock<tree::Expr> = LazyLock::new(|| Kind::Object(Vec::new()).at(&(0..0)));

impl<'a> Checker<'a> {
    pub(super) fn member(&mut self, kind: Member, token: &str, span: &Span) -> Checked<Item> {
        let index = self.schemas.index;
        let fault = match index.find(kind, token) {
            Some(item) if !self.ir.is_generated(item) => Fault::new(
                span,
                format!("`{token}` is written by hand in Pulumi's SDKs, and is not in this one"),
            ),
            Some(item) if !self.schemas.selection.contains(item) => {
                Fault::new(span, format!("`{token}` is left out of the SDK"))
                    .help("add it to `--only`")
            }
            Some(item) => {
                self.note_deprecation(span, token, self.ir.decl(item).deprecation.as_ref());
                self.program.members.insert(item);
                return Ok(item);
            }
            None if !index.has_package_of(token) => {
                let package = package_of(token);
                Fault::new(
                    span,
                    format!("no schema of the package `{package}` is given"),
                )
                .suggest(package, index.package_names())
            }
            None => {
                let noun = if kind == Member::Resource {
                    "resource"
                } else {
                    "function"
                };
                Fault::new(span, format!("unknown {noun} `{token}`"))
                    .suggest(token, index.spellings(kind).iter().map(String::as_str))
            }
        };
        Err(self.report(fault))
    }

    fn token(&mut self, source: &'a tree::Expr) -> Checked<&'a str> {
        source
            .as_text()
            .ok_or_else(|| self.fault(&source.span, "this must be a plain string"))
    }

    /// PCL gives some functions their inputs one by one, and YAML always `by_name`.
    pub(super) fn invoke(
        &mut self,
        token: &'a tree::Expr,
        rest: &'a [tree::Expr],
        by_name: bool,
    ) -> Checked {
        let name = self.token(token)?;
        let Item::Function(id) = self.member(Member::Function, name, &token.span)? else {
            unreachable!("the index keeps functions apart");
        };
        let is_positional = self.ir[id].is_positional && !by_name;
        let count = if is_positional {
            self.ir[id].parameters().len()
        } else {
            1
        };
        let (inputs, rest) = rest.split_at(count.min(rest.len()));
        let args = match inputs {
            [object] if !is_positional => self.args(List::Parameters(id), object),
            _ => self.positional(id, inputs, &token.span),
        };
        if let [_, extra, ..] = rest {
            return Err(self.fault(&extra.span, "this is one argument too many"));
        }
        let options = self.entries(rest.first().unwrap_or(&EMPTY))?;
        let options = self.options(Options::Invoke, options)?;
        Ok(Op::Invoke(id).with(Form::Output, Ty::returned_by(self.ir, id), [args?, options]))
    }

    fn positional(&mut self, id: FunctionId, inputs: &'a [tree::Expr], span: &Span) -> Checked {
        let (list, function) = (List::Parameters(id), &self.ir[id]);
        let values = self.each(
            function.parameters().iter().enumerate(),
            |this, (position, property)| {
                let value = match inputs.get(position) {
                    Some(input) => this.property(list, property, input)?,
                    None if property.must_be_given() => {
                        return Err(this.fault(
                            span,
                            format!(
                                "`{}` needs the property `{}`",
                                function.decl.token, property.name
                            ),
                        ));
                    }
                    None => None,
                };
                Ok(value.map(|it| {
                    (
                        Given {
                            position,
                            comments: Vec::new(),
                        },
                        it,
                    )
                }))
            },
        )?;
        let (given, values): (_, Vec<_>) = values.into_iter().flatten().unzip();
        Ok(Op::Args(list, given).with(Form::Input, Ty::Nothing, values))
    }

    pub(super) fn method(
        &mut self,
        receiver: &'a tree::Expr,
        name: &'a tree::Expr,
        args: &'a tree::Expr,
    ) -> Checked {
        let resource = self.infer(receiver)?;
        let ty @ Ty::Resource(id) = resource.ty.present().clone() else {
            return Err(self.mismatch(&receiver.span, "a resource", &resource.ty));
        };
        let (resource, text) = (
            self.convert(resource, &ty, &receiver.span)?,
            self.token(name)?,
        );
        let methods = &self.ir[id].methods;
        let Some(at) = methods.iter().position(|it| it.name == text) else {
            let fault = Fault::new(
                &name.span,
                format!("{} has no method `{text}`", ty.describe(self.ir)),
            );
            return Err(self.report(fault.suggest(text, methods.iter().map(|it| it.name.as_str()))));
        };
        let function = methods[at].function;
        self.note_deprecation(
            &name.span,
            text,
            self.ir[function].decl.deprecation.as_ref(),
        );
        let args = self.args(List::Parameters(function), args)?;
        self.lift([resource], &name.span, |this, [resource]| {
            Ok(Op::Method(at).with(
                Form::Output,
                Ty::returned_by(this.ir, function),
                [resource, args],
            ))
        })
    }

    /// `rest` is the state and the options, as far as they are given.
    pub(super) fn exists(
        &mut self,
        token: &'a tree::Expr,
        id: &'a tree::Expr,
        rest: &'a [tree::Expr],
    ) -> Checked {
        let name = self.token(token)?;
        let resource = self.resource_type(name, &token.span)?;
        let id = self.given(id, &Ty::String)?;
        let state = self.state_args(resource, rest.first().unwrap_or(&EMPTY), &token.span)?;
        let options = self.entries(rest.get(1).unwrap_or(&EMPTY))?;
        let options = self.options(Options::Resource, options)?;
        Ok(Op::Exists.with(Form::Output, Ty::Bool, [id, state, options]))
    }
}
