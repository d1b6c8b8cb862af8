//! The built-in functions, as Python has them.

use super::code::{Brackets, Code, Precedence};
use super::helpers::{CIDR_SUBNET, ENTRIES, ONE, TO_JSON};
use super::literal::{self, string};
use super::printer::{Arrival, Obstacle, Printed, Printer, Value};
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Expr, ExprKind, Extreme, Side, Tidying, Utility};

impl Printer<'_> {
    pub fn builtin(&mut self, builtin: &Builtin) -> Printed {
        Ok(Arrival::Now.of(match builtin {
            Builtin::Stack => self.pulumi("get_stack()"),
            Builtin::Secret { value: secret } => {
                let value = self.value(secret)?;
                let code = match value.arrival {
                    Arrival::Now => self.usable(value.code, secret),
                    _ => self.gathered(value, &secret.ty).code,
                };
                return Ok(Arrival::Output.of(Code::call(self.pulumi("Output.secret"), [code])));
            }
            Builtin::Unsecret { output } => {
                let value = self.value(output)?;
                if value.arrival == Arrival::Now {
                    return Ok(value);
                }
                let output = self.gathered(value, &output.ty).code;
                return Ok(Arrival::Output.of(Code::call(self.pulumi("Output.unsecret"), [output])));
            }
            Builtin::ToJson { input, .. } => return self.json(input),

            Builtin::Join { separator, list } => {
                self.plain(separator)?.method("join", [self.plain(list)?])
            }
            Builtin::Split { separator, text } => {
                self.plain(text)?.method("split", [self.plain(separator)?])
            }
            Builtin::Length { value } => Code::call("len", [self.plain(value)?]),
            Builtin::Range { start, end } => Code::call("list", [self.range(start, end)?]),
            Builtin::Extreme { first, others, .. } if others.is_empty() => self.plain(first)?,
            Builtin::Extreme {
                which,
                first,
                others,
            } => {
                let numbers = [&**first]
                    .into_iter()
                    .chain(others)
                    .map(|number| self.plain(number));
                Code::call(function_for(*which), numbers.collect::<Printed<Vec<_>>>()?)
            }
            Builtin::ExtremeOf { which, list } => Code::call(
                function_for(*which),
                [self.plain(list)?, Code::keyword("default", "None")],
            ),
            Builtin::Element { list, index } => self.element(list, index)?,
            Builtin::SingleOrNone { list } => {
                let Value { code, arrival } = self.value(list)?;
                let arrival = match arrival {
                    Arrival::Now => Arrival::Now,
                    Arrival::Parts => Arrival::Unknown,
                    _ => return Err(Obstacle::Wait),
                };
                return Ok(arrival.of(Code::call(self.helper(&ONE), [code])));
            }
            Builtin::Splat { value } => self.splat(value)?,
            Builtin::Values { collection } => {
                let entries = Code::call(self.helper(&ENTRIES), [self.plain(collection)?]);
                let clauses = ["item".into(), Code::from("for _, item in ").then(entries)];
                Brackets::Square.around_clauses(clauses)
            }
            Builtin::Utility(utility) => self.utility(utility)?,

            Builtin::ReadFile { path } => self.path(path)?.method("read_text", [string("utf-8")]),
            Builtin::FileBase64 { path } => {
                let bytes = self.path(path)?.method("read_bytes", []);
                self.base64(bytes)
            }
            Builtin::FileBase64Sha256 { path } => {
                let bytes = self.path(path)?.method("read_bytes", []);
                let hash = Code::call(self.standard("import hashlib", "hashlib.sha256"), [bytes]);
                self.base64(hash.method("digest", []))
            }
            Builtin::ToBase64 { text } => {
                let bytes = self.plain(text)?.method("encode", []);
                self.base64(bytes)
            }
            Builtin::FromBase64 { text } => {
                let decode = self.standard("import base64", "base64.b64decode");
                Code::call(decode, [self.plain(text)?]).method("decode", [])
            }
            Builtin::Sha1 { text } => {
                let bytes = self.plain(text)?.method("encode", []);
                Code::call(self.standard("import hashlib", "hashlib.sha1"), [bytes])
                    .method("hexdigest", [])
            }

            Builtin::Organization
            | Builtin::Project
            | Builtin::RootDirectory
            | Builtin::WorkingDirectory
            | Builtin::RequireVersion { .. }
            | Builtin::FollowYaml
            | Builtin::PartOrOutput { .. }
            | Builtin::FileAsset { .. }
            | Builtin::TextAsset { .. }
            | Builtin::RemoteAsset { .. }
            | Builtin::FileArchive { .. }
            | Builtin::RemoteArchive { .. }
            | Builtin::AssetArchive { .. }
            | Builtin::ResourceName { .. }
            | Builtin::ResourceType { .. }
            | Builtin::StackOutput { .. }
            | Builtin::OptionalInput { .. }
            | Builtin::WholeInput { .. }
            | Builtin::CastInput { .. }
            | Builtin::WithoutDefault { .. }
            | Builtin::WithDefaults { .. }
            | Builtin::WaitInHook { .. }
            | Builtin::Defer
            | Builtin::Deferred { .. }
            | Builtin::Resolve { .. } => {
                return Err(Obstacle::Unsupported("a function that Terraform lacks"));
            }
        }))
    }

    /// The item at `index`, which wraps around.
    fn element(&mut self, list: &Expr, index: &Expr) -> Printed<Code> {
        let (items, mut position) = (self.collection(list)?, self.plain(index)?);
        if index.kind != ExprKind::Int(0) {
            position = position.infix("%", Code::call("len", [items.clone()]), Precedence::Product);
        }
        Ok(items.index(position))
    }

    /// An optional or untyped value as a list.
    fn splat(&mut self, value: &Expr) -> Printed<Code> {
        let code = self.plain(value)?;
        let present = self.narrowed(code.clone());
        let mut list = Brackets::Square.around([present.clone()]);
        if value.ty == Ty::Any {
            let is_list = Code::call("isinstance", [code.clone(), "list".into()]);
            list = Code::conditional(is_list, present, list);
        }
        Ok(Code::conditional(code.none_test(), "[]".into(), list))
    }

    fn utility(&mut self, utility: &Utility) -> Printed<Code> {
        Ok(match utility {
            Utility::Tidy { how, text } => {
                let method = match how {
                    Tidying::Lowercase => "lower",
                    Tidying::Uppercase => "upper",
                    Tidying::Trim => "strip",
                };
                self.plain(text)?.method(method, [])
            }
            Utility::Strip { side, text, affix } => {
                let method = if *side == Side::Start {
                    "removeprefix"
                } else {
                    "removesuffix"
                };
                self.plain(text)?.method(method, [self.plain(affix)?])
            }
            Utility::TrimCharacters { text, characters } => {
                self.plain(text)?.method("strip", [string(characters)])
            }
            Utility::Replace { text, old, new } => self
                .plain(text)?
                .method("replace", [self.plain(old)?, self.plain(new)?]),
            Utility::Substring {
                text,
                start,
                length,
            } => {
                let end = length.map(|length| u64::from(*start) + u64::from(length));
                let [start, end] = [(*start > 0).then_some(u64::from(*start)), end]
                    .map(|bound| bound.map_or(String::new(), |bound| bound.to_string()));
                self.plain(text)?.index(format!("{start}:{end}").into())
            }
            Utility::Padded { number, digits } => Code::call("str", [self.plain(number)?])
                .method("zfill", [literal::integer((*digits).into())]),
            Utility::FromJson { text } => Code::call(
                self.standard("import json", "json.loads"),
                [self.plain(text)?],
            ),
            Utility::InHome { path } => {
                let home = self.standard("from pathlib import Path", "Path.home()");
                home.infix("/", self.plain(path)?, Precedence::Product)
            }
            Utility::Subnet {
                block,
                new_bits,
                number,
            } => {
                let arguments = [
                    self.plain(block)?,
                    self.plain(new_bits)?,
                    self.plain(number)?,
                ];
                Code::call(self.helper(&CIDR_SUBNET), arguments)
            }
            Utility::Host { block, number } => {
                let parse = self.standard("import ipaddress", "ipaddress.ip_network");
                let network = Code::call(
                    parse,
                    [self.plain(block)?, Code::keyword("strict", "False")],
                );
                Code::call("str", [network.index(self.plain(number)?)])
            }

            Utility::Concat { lists } => Brackets::Square.around(self.unpacked(lists, "*")?),
            Utility::Merge { maps } => Brackets::Curly.around(self.unpacked(maps, "**")?),
            Utility::Contains { list, item } => {
                (self.plain(item)?).infix("in", self.collection(list)?, Precedence::Comparison)
            }
            Utility::Reverse { list } => self.collection(list)?.index("::-1".into()),
            Utility::SortedSet { list } => {
                Code::call("sorted", [Code::call("set", [self.plain(list)?])])
            }
        })
    }

    fn unpacked(&mut self, collections: &[Expr], stars: &str) -> Printed<Vec<Code>> {
        let unpack = |collection| Ok(self.collection(collection)?.unpacked(stars));
        collections.iter().map(unpack).collect()
    }

    /// The text of `input`, as Terraform and Rust write it: with sorted keys, and no spaces.
    fn json(&mut self, input: &Expr) -> Printed {
        let value = self.value(input)?;
        let may_be_float = |part: &Expr| match part.ty.innermost() {
            Ty::Number => !part.is_constant(),
            Ty::Any => !part.is_plain() && !part.is_collection(),
            _ => false,
        };
        if input.any(&may_be_float) {
            let to_json = self.helper(&TO_JSON);
            return Ok(self.then(value, &input.ty, "value", |value| {
                Code::call(to_json, [value])
            }));
        }
        let separators = Brackets::Round.around([string(","), string(":")]);
        let mut arguments = vec![value.code, Code::keyword("separators", separators)];
        arguments.push(Code::keyword("sort_keys", "True"));
        let is_not_ascii =
            |part: &Expr| matches!(&part.kind, ExprKind::Text(text) if !text.is_ascii());
        if !input.is_constant() || input.any(&is_not_ascii) {
            arguments.push(Code::keyword("ensure_ascii", "False"));
        }
        Ok(match value.arrival {
            Arrival::Now => Arrival::Now.of(Code::call(
                self.standard("import json", "json.dumps"),
                arguments,
            )),
            _ => Arrival::Output.of(Code::call(self.pulumi("Output.json_dumps"), arguments)),
        })
    }

    /// A `Path`.
    fn path(&mut self, path: &Expr) -> Printed<Code> {
        let code = self.plain(path)?;
        Ok(match path.kind {
            ExprKind::Builtin(Builtin::Utility(Utility::InHome { .. })) => code,
            _ => Code::call(self.standard("from pathlib import Path", "Path"), [code]),
        })
    }

    fn base64(&mut self, bytes: Code) -> Code {
        Code::call(self.standard("import base64", "base64.b64encode"), [bytes]).method("decode", [])
    }
}

fn function_for(which: Extreme) -> &'static str {
    match which {
        Extreme::Min => "min",
        Extreme::Max => "max",
    }
}
