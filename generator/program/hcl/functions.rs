//! Terraform's functions. Some are PCL's under another name, and some are written another way. The
//! checker knows the rest by names that start with `tf::`.

use super::expr::{Loop, item_of, sorted_set};
use super::{Read, Reader, UNASKED, Value, call, text};
use crate::diagnostic::Span;
use crate::program::tree::{Expr, Fault, Kind};
use crate::program::ty::Ty;

/// A type that a function takes or gives.
#[derive(Clone, Copy)]
enum Sort {
    Text,
    Texts,
    Int,
    Ints,
    Number,
    Bool,
    Data,
}

/// The functions with fixed types. Each has its name in Terraform and in the tree, its parameters,
/// of which the last may be repeated, and its result.
#[rustfmt::skip]
const TYPED: &[(&str, &str, &[Sort], Sort)] = {
    use Sort::*;
    &[
        ("base64decode", "fromBase64", &[Text], Text),
        ("base64encode", "toBase64", &[Text], Text),
        ("can", "can", &[Text], Bool),
        ("cidrhost", "tf::cidrhost", &[Text, Int], Text),
        ("cidrsubnet", "tf::cidrsubnet", &[Text, Int], Text),
        ("contains", "tf::contains", &[Texts, Text], Bool),
        ("file", "readFile", &[Text], Text),
        ("filebase64", "filebase64", &[Text], Text),
        ("filebase64sha256", "filebase64sha256", &[Text], Text),
        ("join", "join", &[Text, Texts], Text),
        ("jsondecode", "tf::jsondecode", &[Text], Data),
        ("jsonencode", "toJSON", &[Data], Text),
        ("lower", "tf::lower", &[Text], Text),
        ("max", "max", &[Number], Number),
        ("min", "min", &[Number], Number),
        ("range", "range", &[Int], Ints),
        ("replace", "tf::replace", &[Text], Text),
        ("sha1", "sha1", &[Text], Text),
        ("split", "split", &[Text], Texts),
        ("substr", "tf::substr", &[Text, Int], Text),
        ("tonumber", "tf::tonumber", &[Number], Number),
        ("tostring", "tf::tostring", &[Text], Text),
        ("trim", "tf::trim", &[Text], Text),
        ("trimprefix", "tf::trimprefix", &[Text], Text),
        ("trimspace", "tf::trimspace", &[Text], Text),
        ("trimsuffix", "tf::trimsuffix", &[Text], Text),
        ("upper", "tf::upper", &[Text], Text),
    ]
};

/// The functions that give the type which they take, each with its name in the tree.
const GENERIC: [(&str, &str); 6] = [
    ("concat", "tf::concat"),
    ("merge", "tf::merge"),
    ("nonsensitive", "unsecret"),
    ("reverse", "tf::reverse"),
    ("sensitive", "secret"),
    ("try", "try"),
];

/// Terraform's functions that give text, and that no printer has. The reader of the example supplies
/// the result of such a call, unless that depends on the example's own values.
#[rustfmt::skip]
const SUPPLIED: [&str; 22] = [
    "abspath", "base64gzip", "base64sha256", "base64sha512", "basename", "bcrypt", "dirname",
    "filebase64sha512", "filemd5", "filesha1", "filesha256", "filesha512", "formatdate", "md5",
    "pathexpand", "plantimestamp", "sha256", "sha512", "templatefile", "timeadd", "timestamp", "uuid",
];

impl Sort {
    fn ty(self) -> Ty {
        match self {
            Self::Text => Ty::String,
            Self::Texts => Ty::String.list(),
            Self::Int => Ty::Int,
            Self::Ints => Ty::Int.list(),
            Self::Number => Ty::Number,
            Self::Bool => Ty::Bool,
            Self::Data => Ty::Any,
        }
    }
}

impl Reader<'_> {
    pub(super) fn function(
        &mut self,
        name: &str,
        arguments: Vec<Expr>,
        wanted: &Ty,
        span: &Span,
    ) -> Read {
        let result = |name, arguments, ty| Value::new(call(name, arguments, span).kind, ty, span);
        if let ("range", [start, end]) = (name, &arguments[..])
            && matches!((&start.kind, &end.kind), (Kind::Int(start), Kind::Int(end)) if start > end)
        {
            return Err(Fault::new(
                span,
                "a range that counts down is not supported",
            ));
        }
        if let Some((_, own, parameters, gives)) = TYPED.iter().find(|row| row.0 == name) {
            let sorts = parameters
                .iter()
                .chain(parameters.last().into_iter().cycle());
            let mut translated = Vec::new();
            for (argument, sort) in arguments.into_iter().zip(sorts) {
                let argument = self.value(argument, &sort.ty())?;
                translated.push(match name.starts_with("file") {
                    true => from_home(argument.expr),
                    false => argument.expr,
                });
            }
            return Ok(result(own, translated, gives.ty()));
        }
        if let Some((_, own)) = GENERIC.iter().find(|row| row.0 == name) {
            let (arguments, ty) = self.each(arguments, wanted)?;
            return Ok(result(own, arguments, ty));
        }
        if SUPPLIED.contains(&name) && !arguments.iter().any(|argument| self.reads_own(argument)) {
            return Ok(self.supplied_call(name, span));
        }
        let mut arguments = arguments.into_iter();
        let unknown = || Fault::new(span, format!("the function `{name}` is not supported"));
        let (first, rest) = (
            arguments.next().ok_or_else(unknown)?,
            Vec::from_iter(arguments),
        );
        Ok(match (name, rest.len()) {
            ("format", _) => self.format(first, rest, span)?,
            ("tomap", 0) => self.value(first, wanted)?,
            ("tolist", 0) => Value {
                is_set: false,
                ..self.iterated(first)?
            },
            ("toset", 0) => Value {
                is_set: true,
                ..sorted_set(self.value(first, &item_of(wanted).clone().list())?)
            },
            ("length", 0) => result("length", vec![self.iterated(first)?.expr], Ty::Int),
            ("element", 1) | ("one", 0) => {
                let list = self.value(first, &Ty::Never.list())?;
                // A list of at most one block is that block in Pulumi.
                if list.ty.fields().is_some() {
                    return Ok(list);
                }
                let ty = list.ty.item().cloned().unwrap_or(Ty::Any);
                let arguments = [vec![list.expr], self.each(rest, &Ty::Int)?.0].concat();
                result(
                    if name == "one" { "singleOrNone" } else { name },
                    arguments,
                    ty,
                )
            }
            ("lookup", 1 | 2) => self.lookup(first, rest, wanted, span)?,
            ("keys" | "values", 0) => {
                let map = self.value(first, &Ty::Never.map())?;
                if !matches!(map.ty, Ty::Map(_) | Ty::Any) {
                    return Err(Fault::new(&map.expr.span, "expected a map"));
                }
                let each = Loop::new(map, "key", "value");
                let item = if name == "keys" {
                    &each.key
                } else {
                    &each.value
                }
                .clone();
                let list = Kind::For(each.yielding(item.expr, true).into());
                Value::new(list, item.ty.list(), span)
            }
            _ => return Err(unknown()),
        })
    }

    /// `lookup(map, key)` or `lookup(map, key, default)`, where `rest` is what follows the map.
    fn lookup(&mut self, map: Expr, mut rest: Vec<Expr>, wanted: &Ty, span: &Span) -> Read {
        let map = self.value(map, &Ty::Never.map())?;
        let (default, _) = self.each(rest.split_off(1), wanted)?;
        let (name, arguments, ty) = match &map.ty {
            _ if default.is_empty() => return self.follow(map, rest, span),
            Ty::Object(_) | Ty::Result(_) => {
                let field = self.follow(map, rest, span)?;
                ("try", vec![field.expr], field.ty)
            }
            ty => {
                let item = ty.item().cloned().unwrap_or(Ty::Any);
                let (key, _) = self.each(rest, &Ty::String)?;
                ("lookup", [vec![map.expr], key].concat(), item)
            }
        };
        Ok(Value::new(
            call(name, [arguments, default].concat(), span).kind,
            ty,
            span,
        ))
    }

    /// `format`, as a template. What is interpolated into the format is taken to hold no verb.
    fn format(&mut self, format: Expr, arguments: Vec<Expr>, span: &Span) -> Read {
        let pieces = match format.kind {
            Kind::Template(pieces) => pieces,
            Kind::Text(_) => vec![format],
            _ => return Err(Fault::new(&format.span, "the format must be written out")),
        };
        let (mut parts, mut arguments) = (Vec::new(), arguments.into_iter());
        for piece in pieces {
            let Some(mut rest) = piece.as_text() else {
                parts.push(self.value(piece, &Ty::String)?.expr);
                continue;
            };
            while let Some((before, after)) = rest.split_once('%') {
                let length = after.find(|c: char| c.is_ascii_alphabetic() || c == '%');
                let (verb, after) = after.split_at(length.map_or(0, |length| length + 1));
                parts.extend([text(before, span), self.verb(verb, &mut arguments, span)?]);
                rest = after;
            }
            parts.push(text(rest, span));
        }
        if arguments.next().is_some() {
            return Err(Fault::new(
                span,
                "the format has fewer verbs than there are values",
            ));
        }
        Ok(Value::new(Kind::Template(parts), Ty::String, span))
    }

    /// What one verb of a format stands for, given the verb without its `%`.
    fn verb(
        &mut self,
        verb: &str,
        arguments: &mut impl Iterator<Item = Expr>,
        span: &Span,
    ) -> Read<Expr> {
        let mut next = |ty| match arguments.next() {
            Some(argument) => Ok(self.value(argument, ty)?.expr),
            None => Err(Fault::new(
                span,
                "the format has more verbs than there are values",
            )),
        };
        let digits = verb
            .strip_prefix('0')
            .and_then(|rest| rest.strip_suffix('d'));
        match (verb, digits.and_then(|digits| digits.parse::<u8>().ok())) {
            ("%", _) => Ok(text("%", span)),
            ("s" | "v" | "d", _) => next(UNASKED),
            (_, Some(digits)) => {
                let digits = Kind::Int(digits.into()).at(span);
                Ok(call("tf::pad", [next(&Ty::Int)?, digits], span))
            }
            _ => Err(Fault::new(
                span,
                format!("the verb `%{verb}` is not supported"),
            )),
        }
    }
}

/// A path, in which Terraform takes a leading `~` for the user's home.
fn from_home(path: Expr) -> Expr {
    match path.as_text().and_then(|path| path.strip_prefix("~/")) {
        Some(rest) => call("tf::home", [text(rest, &path.span)], &path.span),
        None => path,
    }
}
