//! The functions of PCL and of Pulumi YAML.

use super::infer::template;
use super::{Checked, Checker, Purpose, Reported, utility};
use crate::diagnostic::Span;
use crate::program::tree::{self, Fault, Kind};
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Expr, ExprKind, Extreme, Form, Registration, Resource};

/// The functions that take nothing, and give a string.
const CONSTANT: [(&str, Builtin); 5] = [
    ("cwd", Builtin::WorkingDirectory),
    ("organization", Builtin::Organization),
    ("project", Builtin::Project),
    ("rootDirectory", Builtin::RootDirectory),
    ("stack", Builtin::Stack),
];

type Unary = fn(Box<Expr>) -> Builtin;

/// The functions that take one string, each with the type that it gives.
#[rustfmt::skip]
const OF_TEXT: [(&str, Unary, Ty); 11] = [
    ("fileArchive", |path| Builtin::FileArchive { path }, Ty::Archive),
    ("fileAsset", |path| Builtin::FileAsset { path }, Ty::Asset),
    ("filebase64", |path| Builtin::FileBase64 { path }, Ty::String),
    ("filebase64sha256", |path| Builtin::FileBase64Sha256 { path }, Ty::String),
    ("fromBase64", |text| Builtin::FromBase64 { text }, Ty::String),
    ("readFile", |path| Builtin::ReadFile { path }, Ty::String),
    ("remoteArchive", |uri| Builtin::RemoteArchive { uri }, Ty::Archive),
    ("remoteAsset", |uri| Builtin::RemoteAsset { uri }, Ty::Asset),
    ("sha1", |text| Builtin::Sha1 { text }, Ty::String),
    ("stringAsset", |text| Builtin::TextAsset { text }, Ty::Asset),
    ("toBase64", |text| Builtin::ToBase64 { text }, Ty::String),
];

/// The names of PCL's other functions, for messages.
const OTHERS: [&str; 24] = [
    "assetArchive",
    "call",
    "can",
    "element",
    "entries",
    "getOutput",
    "invoke",
    "join",
    "length",
    "lookup",
    "max",
    "min",
    "notImplemented",
    "pulumiResourceName",
    "pulumiResourceType",
    "range",
    "recover",
    "resourceExists",
    "secret",
    "singleOrNone",
    "split",
    "toJSON",
    "try",
    "unsecret",
];

impl<'a> Checker<'a> {
    pub(super) fn call(&mut self, name: &str, arguments: &'a [tree::Expr], span: &Span) -> Checked {
        if let ([], Some((_, builtin))) = (
            arguments,
            CONSTANT.into_iter().find(|(known, _)| *known == name),
        ) {
            return Ok(builtin.plain(Ty::String));
        }
        if let ([text], Some((_, builtin, ty))) = (
            arguments,
            OF_TEXT.into_iter().find(|(known, ..)| *known == name),
        ) {
            let text = self.exactly(text, &Ty::String)?;
            return self.builtin([text], ty, span, |[text]| builtin(text));
        }
        match (name, arguments) {
            ("invoke", [token, rest @ ..]) => self.invoke(token, rest, false),
            ("fn::invoke", [token, rest @ ..]) => self.invoke(token, rest, true),
            ("call", [receiver, name, args]) => self.method(receiver, name, args),
            ("resourceExists", [token, id, rest @ ..]) if rest.len() <= 2 => {
                self.exists(token, id, rest.first(), rest.get(1))
            }
            ("secret", [value]) => Ok(secret(self.closed(value)?.gathered())),
            ("unsecret", [value]) => self.unsecret(value),
            ("toJSON", [value]) => self.json(value, false),
            ("fn::toJSON", [value]) => self.json(value, true),
            ("join", [separator, list]) => self.join(separator, list, span),
            ("split", [separator, text]) => self.split(separator, text, span),
            ("range", [end]) => {
                let end = self.exactly(end, &Ty::Int)?;
                self.range(Expr::int(0), end, span)
            }
            ("range", [start, end]) => {
                let (start, end) = (self.exactly(start, &Ty::Int), self.exactly(end, &Ty::Int));
                self.range(start?, end?, span)
            }
            ("assetArchive", [contents]) => {
                let contents = self.exactly(contents, &Ty::AssetOrArchive.map())?;
                self.builtin([contents], Ty::Archive, span, |[contents]| {
                    Builtin::AssetArchive { contents }
                })
            }
            ("min", [_, ..]) => self.extreme(Extreme::Min, arguments, span),
            ("max", [_, ..]) => self.extreme(Extreme::Max, arguments, span),
            ("length", [value]) => self.length(value),
            ("entries", [value]) => self.entries_of(value),
            ("element", [list, index]) => self.element(list, index),
            ("fn::select", [index, list]) => self.select(list, index),
            ("lookup", [map, key]) => self.lookup(map, key, None),
            ("lookup", [map, key, default]) => self.lookup(map, key, Some(default)),
            ("singleOrNone", [list]) => self.single_or_none(list),
            ("try", [attempts @ .., last]) => self.first_present(attempts, last),
            ("can", [attempt]) => self.can(attempt),
            ("recover", [value, fallback]) => self.recover(value, fallback),
            ("getOutput", [stack, name]) => {
                let stack = self.exactly(stack, &Ty::StackReference)?;
                self.stack_output(stack, name)
            }
            ("fn::stackReference", [stack, name]) => self.other_stack(stack, name),
            ("pulumiResourceName", [resource]) => {
                let resource = self.any_resource(resource)?.into();
                Ok(Builtin::ResourceName { resource }.plain(Ty::String))
            }
            ("pulumiResourceType", [resource]) => {
                let resource = self.any_resource(resource)?.into();
                Ok(Builtin::ResourceType { resource }.plain(Ty::String))
            }
            ("notImplemented", [message]) => Ok(self.not_implemented(message, span)),
            _ if name.starts_with(utility::PREFIX) => self.utility(name, arguments, span),
            _ => Err(self.no_function(name, arguments.len(), span)),
        }
    }

    fn no_function(&mut self, name: &str, argument_count: usize, span: &Span) -> Reported {
        let (constant, of_text) = (
            CONSTANT.map(|(name, _)| name),
            OF_TEXT.map(|(name, ..)| name),
        );
        let known = [&constant[..], &of_text, &OTHERS].concat();
        self.report(match known.contains(&name) {
            true => Fault::new(
                span,
                format!("`{name}` cannot take {argument_count} arguments"),
            ),
            false => Fault::new(span, format!("unknown function `{name}`")).suggest(name, known),
        })
    }

    /// A call of a built-in function that gives a `ty`. `call` builds it from the plain values of
    /// `arguments`.
    fn builtin<const N: usize>(
        &mut self,
        arguments: [Expr; N],
        ty: Ty,
        span: &Span,
        call: impl FnOnce([Box<Expr>; N]) -> Builtin,
    ) -> Checked {
        self.lift(arguments, span, |_, arguments| {
            Ok(call(arguments.map(Box::new)).plain(ty))
        })
    }

    fn range(&mut self, start: Expr, end: Expr, span: &Span) -> Checked {
        self.builtin([start, end], Ty::Int.list(), span, |[start, end]| {
            Builtin::Range { start, end }
        })
    }

    fn unsecret(&mut self, source: &'a tree::Expr) -> Checked {
        let value = self.closed(source)?;
        if value.is_plain() {
            return Ok(value);
        }
        let (ty, output) = (value.ty.clone(), value.gathered().into());
        Ok(Builtin::Unsecret { output }.output(ty))
    }

    fn json(&mut self, source: &'a tree::Expr, is_yaml: bool) -> Checked {
        let value = self.given(source, &Ty::Any)?;
        let differs_in_yaml = |part: &Expr| match &part.kind {
            ExprKind::Text(text) => text.contains(['<', '>', '&', '\u{2028}', '\u{2029}']),
            kind => matches!(kind, ExprKind::Number(_)),
        };
        // A stack that YAML has deployed must see the very same text.
        let is_as_yaml = is_yaml
            && self.purpose != Purpose::Example
            && (!value.is_constant() || value.any(&differs_in_yaml));
        let input = value.into();
        Ok(Builtin::ToJson { input, is_as_yaml }.output(Ty::String))
    }

    fn join(&mut self, separator: &'a tree::Expr, list: &'a tree::Expr, span: &Span) -> Checked {
        if let (Some(separator), Kind::List(items)) = (separator.as_text(), &list.kind) {
            let items = self.each(items, Self::template_part)?.into_iter();
            let parts = items.flat_map(|item| [Expr::text(separator), item]);
            return Ok(template(parts.skip(1)));
        }
        let arguments = [
            self.exactly(separator, &Ty::String)?,
            self.exactly(list, &Ty::String.list())?,
        ];
        self.builtin(arguments, Ty::String, span, |[separator, list]| {
            Builtin::Join { separator, list }
        })
    }

    fn split(&mut self, separator: &'a tree::Expr, text: &'a tree::Expr, span: &Span) -> Checked {
        let [separator, text] = [separator, text].map(|source| self.exactly(source, &Ty::String));
        let ty = Ty::String.list();
        self.builtin([separator?, text?], ty, span, |[separator, text]| {
            Builtin::Split { separator, text }
        })
    }

    /// YAML's `fn::select`.
    fn select(&mut self, list: &'a tree::Expr, index: &'a tree::Expr) -> Checked {
        let (list, key) = (self.infer(list)?, self.exactly(index, &Ty::Int)?);
        // In YAML an item is secret if any other is, and depends on all that the others do.
        let list = if self.is_yaml { list.gathered() } else { list };
        self.step(list, key, false, &index.span)
    }

    /// YAML's older way to read another stack, which implies one reference for each stack.
    fn other_stack(&mut self, stack: &'a tree::Expr, output: &'a tree::Expr) -> Checked {
        let Some(name) = stack.as_text() else {
            return Err(self.fault(&stack.span, "the stack's name must be a plain string"));
        };
        if !self.scope.stacks.contains_key(name) {
            let stack = Expr::text(name).into();
            let reference = ExprKind::Resource(Resource {
                name: Expr::text(name).into(),
                registration: Registration::StackReference { stack },
                options: self.resource_options([])?,
            });
            let reference = self.bind(name, reference.plain(Ty::StackReference));
            self.scope.stacks.insert(name, reference);
        }
        self.stack_output(self.scope.stacks[name].clone(), output)
    }
}

/// `value` as a secret. An input stays an input, and any other value becomes an output.
pub fn secret(value: Expr) -> Expr {
    let (form, ty) = (value.form.max(Form::Output), value.ty.clone());
    let value = value.into();
    ExprKind::Builtin(Builtin::Secret { value }).with(form, ty)
}
