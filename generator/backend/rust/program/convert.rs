//! From one type or form to another.

use super::attempt::OnFailure;
use super::code::{Adapter, Code, Primitive, row};
use super::printer::{Held, Hold, Printer, is_copy};
use crate::program::ty::Ty;
use crate::program::typed::{Expr, ExprKind, For, Form, Secrecy, Yield};

impl Printer<'_> {
    /// A plain value, converted to the type `to`.
    pub fn convert(&mut self, value: &Expr, to: &Ty) -> Code {
        match (&value.ty, to) {
            (_, Ty::Any) => self.untyped(value),
            (from, Ty::Optional(_)) if *from != Ty::Any => Code::call("Some", [self.owned(value)]),
            (Ty::Int, Ty::Number) => self.owned(value).cast(Primitive::F64),
            (Ty::Number, Ty::Int) => {
                let number = self.owned(value);
                let whole = self.pcl("integer", [number]);
                self.propagate(whole)
            }
            (Ty::Bool | Ty::Int | Ty::Number | Ty::Enum(_) | Ty::Error, Ty::String) => {
                self.receiver(value).uncast().adapted(Adapter::ToString)
            }
            (Ty::String, _) if to.is_scalar() => {
                let parsed = self
                    .receiver(value)
                    .method(&format!("parse::<{}>", self.ty(to)), []);
                self.propagate_foreign(parsed)
            }
            (Ty::Asset | Ty::Archive, Ty::AssetOrArchive) => {
                Code::call(self.ty(to) + "::from", [self.owned(value)])
            }
            (from, _) => {
                let untyped = match from {
                    Ty::Any => self.receiver(value),
                    _ => self.untyped(value),
                };
                let cast = untyped.method(&format!("cast::<{}>", self.ty(to)), []);
                self.propagate(cast)
            }
        }
    }

    /// A plain value of any type, as a `Value`.
    pub fn untyped(&mut self, value: &Expr) -> Code {
        if let Ty::Any | Ty::Null = value.ty {
            return self.owned(value);
        }
        let untyped = Code::call(self.ty(&Ty::Any) + "::of", [self.input(value)]);
        // A plain object is a reply, whose output is secret if any part is. Marks inside it would
        // hide those parts from indexes and comparisons.
        match value.ty.innermost() {
            Ty::Object(_) | Ty::Result(_) | Ty::Union(_) => untyped.method("reveal", []),
            _ => untyped,
        }
    }

    /// The path of one of `Output`'s associated functions.
    pub fn output_function(&mut self, name: &str) -> String {
        format!("{}::{name}", self.imports.runtime("Output"))
    }

    /// `value` in the form `form`, with the type `ty`.
    pub fn in_form(&mut self, value: &Expr, form: Form, ty: &Ty) -> Code {
        match (value.form, form) {
            (_, Form::Input) => self.boxed(value, Some(ty)),
            (_, Form::Plain) => {
                let waiting = self.receiver(value).method("require_plain", []);
                self.awaited(waiting)
            }
            (Form::Plain, Form::Output) => {
                Code::call(self.output_function("known"), [self.owned(value)])
            }
            (_, Form::Output) => self.gathered(value, ty),
        }
    }

    /// An input as one output of the type `ty`.
    fn gathered(&mut self, input: &Expr, ty: &Ty) -> Code {
        let outputs = match &input.kind {
            _ if !is_list_of_outputs(input) => {
                return self.boxed(input, Some(ty)).method("into_output", []);
            }
            ExprKind::Apply(apply) => return self.apply(apply, &apply.body.clone().gathered()),
            ExprKind::List { items } => {
                Code::array(items.iter().map(|item| self.owned(item)).collect())
            }
            _ => self.streamed(input),
        };
        Code::call(self.output_function("all"), [outputs])
    }

    pub fn unwrap(&mut self, optional: &Expr) -> Held {
        if optional.ty.present().item().is_some() && self.on_failure == OnFailure::Stop {
            return Hold::Owned.of(self.owned(optional).method("unwrap_or_default", []));
        }
        let (option, hold) = self.peeked(optional);
        let name = match &optional.kind {
            ExprKind::Variable(variable) => Some(self.locals[variable].name.clone()),
            ExprKind::IfPresent { body, .. } => self.field_read(body).map(|field| field.name),
            _ => self.field_read(optional).map(|field| field.name),
        };
        let subject = name.map_or("a required value".to_owned(), |name| format!("`{name}`"));
        hold.of(self.demand(option, &format!("{subject} is absent")))
    }

    /// `optional` as an `Option` that may be consumed, and how that holds the value inside it.
    pub fn peeked(&mut self, optional: &Expr) -> (Code, Hold) {
        if let ExprKind::Lookup { collection, key } = &optional.kind {
            return self.find(collection, key);
        }
        let Held { code, hold } = self.consumed(optional);
        match hold == Hold::Owned || is_copy(optional) {
            true => (code, Hold::Owned),
            false => (code.method("as_ref", []), Hold::Ref),
        }
    }

    /// `optional` or else `fallback`, in the form `form`.
    pub fn coalesce(&mut self, optional: &Expr, fallback: &Expr, form: Form) -> Code {
        let mut option = self.owned(optional);
        let holds_output = match &optional.kind {
            ExprKind::Setting(setting) => setting.secrecy != Secrecy::Plain,
            _ => false,
        };
        let stays_optional = optional.ty == fallback.ty;
        if form == Form::Output && !holds_output {
            if stays_optional {
                option = option.method("map", ["Some".into()]);
            }
            option = option.method("map", [self.output_function("known").into()]);
        }
        if form == Form::Plain && is_default(fallback) {
            return option.method("unwrap_or_default", []);
        }
        let (other, can_fail) = self.catching(|this| match form {
            Form::Input => this.boxed(fallback, None),
            _ => match &fallback.kind {
                ExprKind::InForm { value } if form == Form::Output && value.as_text().is_some() => {
                    Code::call(this.output_function("from"), [this.receiver(value)])
                }
                _ => this.settled(fallback, Self::owned),
            },
        });
        let (present, eager, lazy) = match stays_optional && form == Form::Plain {
            true => ("it @ Some(_) => it", "or", "or_else"),
            false => ("Some(it) => it", "unwrap_or", "unwrap_or_else"),
        };
        if can_fail {
            // A closure would trap the fallback's `?`.
            self.can_fail = true;
            let arms = [present.into(), row!["None => ", other]];
            let arms = arms.map(|arm: Code| row![arm, ","]);
            row!["match ", option, " ", Code::Block(arms.into())]
        } else if other.is_trivial() {
            option.method(eager, [other])
        } else {
            option.method(lazy, [Code::closure("||", other)])
        }
    }
}

/// Whether `input` is a list whose items are all outputs of the list's very type of item.
fn is_list_of_outputs(input: &Expr) -> bool {
    let is_output = |item: &Expr| item.form == Form::Output && Some(&item.ty) == input.ty.item();
    match &input.kind {
        ExprKind::List { items } => !items.is_empty() && items.iter().all(is_output),
        ExprKind::For(For { yields, .. }) => {
            matches!(&**yields, Yield::Item(item) if is_output(item))
        }
        ExprKind::Apply(apply) => is_list_of_outputs(&apply.body),
        _ => false,
    }
}

/// Whether `value` is what `Default` gives for its Rust type. `0` and `false` read better as they are.
fn is_default(value: &Expr) -> bool {
    match value.ty {
        Ty::Any => value.kind == ExprKind::Null,
        Ty::Struct(_) => {
            matches!(&value.kind, ExprKind::Struct { values, .. } if values.is_empty())
        }
        _ => value.is_empty_collection() || value.as_text() == Some(""),
    }
}
