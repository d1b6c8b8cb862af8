//! The functions of Terraform that PCL lacks, as Rust has them.

use super::code::{Adapter, Code, row};
use super::printer::{Hold, Printer};
use crate::program::ty::Ty;
use crate::program::typed::{Expr, Side, Tidying, Utility};

impl Printer<'_> {
    pub fn utility(&mut self, utility: &Utility) -> Code {
        match utility {
            Utility::Tidy { how, text } => {
                let text = self.receiver(text);
                match how {
                    Tidying::Lowercase => text.method("to_lowercase", []),
                    Tidying::Uppercase => text.method("to_uppercase", []),
                    Tidying::Trim => text.method("trim", []).method("to_owned", []),
                }
            }
            Utility::Strip { side, text, affix } => {
                let method = match side {
                    Side::Start => "strip_prefix",
                    Side::End => "strip_suffix",
                };
                let stripped = self.str(text).method(method, [self.str(affix)]);
                (stripped.method("unwrap_or", [self.str(text)])).method("to_owned", [])
            }
            Utility::TrimCharacters { text, characters } => {
                let characters =
                    Vec::from_iter(characters.chars().map(|c| Code::from(format!("{c:?}"))));
                let pattern = match <[Code; 1]>::try_from(characters) {
                    Ok([only]) => only,
                    Err(several) => Code::array(several),
                };
                (self.receiver(text).method("trim_matches", [pattern])).method("to_owned", [])
            }
            Utility::Replace { text, old, new } => {
                (self.receiver(text)).method("replace", [self.str(old), self.str(new)])
            }
            Utility::Substring {
                text,
                start,
                length,
            } => {
                let skip = (*start > 0).then_some(("skip", start));
                let steps = skip
                    .into_iter()
                    .chain(length.iter().map(|length| ("take", length)));
                let characters = self.receiver(text).method("chars", []);
                steps
                    .fold(characters, |code, (name, count)| {
                        code.method(name, [count.to_string().into()])
                    })
                    .method("collect::<String>", [])
            }
            Utility::Padded { number, digits } => {
                let format = self.string(&format!("{{:0{digits}}}"));
                Code::parentheses("format!", [format, self.receiver(number)])
            }
            Utility::FromJson { text } => {
                let (module, value) = (self.imports.runtime("serde_json"), self.ty(&Ty::Any));
                let parse = format!("{module}::from_str::<{value}>");
                let parsed = Code::call(parse, [self.borrowed(text)]);
                self.propagate_foreign(parsed)
            }
            Utility::InHome { path } => Code::call("std::env::home_dir", [])
                .method("unwrap_or_default", [])
                .method("join", [self.lent(path)]),
            Utility::Subnet {
                block,
                new_bits,
                number,
            } => self.cidr("subnet", block, &[new_bits, number]),
            Utility::Host { block, number } => self.cidr("host", block, &[number]),

            Utility::Concat { lists } => {
                Code::array(lists.iter().map(|list| self.owned(list)).collect())
                    .method("concat", [])
            }
            Utility::Merge { maps } => {
                let maps = Code::array(maps.iter().map(|map| self.owned(map)).collect());
                (maps.adapted(Adapter::IntoIter).method("flatten", []))
                    .method(&format!("collect::<{}<_, _>>", self.map_type()), [])
            }
            Utility::Contains { list, item } => {
                let held = self.value(list);
                let item = match held.hold {
                    Hold::Array if item.ty == Ty::String => self.str(item),
                    _ => self.owned(item),
                };
                held.code.method("contains", [item.prefixed("&")])
            }
            Utility::Reverse { list } => (self.owned(list).adapted(Adapter::IntoIter))
                .method("rev", [])
                .adapted(Adapter::CollectVec),
            // `f64` is not `Ord`, so no set can hold it.
            Utility::SortedSet { list } if list.ty == Ty::Number.list() => Code::Block(vec![
                row!["let mut numbers: Vec<f64> = ", self.owned(list), ";"],
                "numbers.sort_by(f64::total_cmp);".into(),
                "numbers.dedup();".into(),
                "numbers".into(),
            ]),
            Utility::SortedSet { list } => {
                let set = self.imports.std("collections", "BTreeSet") + "::from_iter";
                Code::call("Vec::from_iter", [Code::call(set, [self.owned(list)])])
            }
        }
    }

    /// A call of a function in the runtime's module `cidr`.
    fn cidr(&mut self, function: &str, block: &Expr, numbers: &[&Expr]) -> Code {
        let path = format!("{}::{function}", self.imports.runtime("cidr"));
        let mut arguments = vec![self.borrowed(block)];
        arguments.extend(
            numbers
                .iter()
                .map(|number| self.settled(number, Self::owned)),
        );
        self.propagate(Code::call(path, arguments))
    }
}
