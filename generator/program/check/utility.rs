//! The functions of Terraform that PCL lacks.

use super::infer::template;
use super::outputs::Awaited;
use super::{Checked, Checker};
use crate::diagnostic::Span;
use crate::program::tree::{self, Kind};
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Expr, Side, Tidying, Utility};

/// What starts the name of each in the tree.
pub const PREFIX: &str = "tf::";

impl<'a> Checker<'a> {
    pub(super) fn utility(
        &mut self,
        name: &str,
        arguments: &'a [tree::Expr],
        span: &Span,
    ) -> Checked {
        let name = name.trim_start_matches(PREFIX);
        match (name, arguments) {
            ("tostring", [value]) => Ok(template([self.template_part(value)?])),
            ("tonumber", [value]) => self.exactly(value, &Ty::Number),
            ("lower" | "upper" | "trimspace", [text]) => {
                let how = match name {
                    "lower" => Tidying::Lowercase,
                    "upper" => Tidying::Uppercase,
                    _ => Tidying::Trim,
                };
                self.of_texts([text], span, |[text]| Utility::Tidy { how, text })
            }
            ("trimprefix" | "trimsuffix", [text, affix]) => {
                let side = if name == "trimprefix" {
                    Side::Start
                } else {
                    Side::End
                };
                self.of_texts([text, affix], span, |[text, affix]| Utility::Strip {
                    side,
                    text,
                    affix,
                })
            }
            ("trim", [text, characters]) => match characters.as_text() {
                Some("") => self.exactly(text, &Ty::String),
                Some(characters) => self.of_texts([text], span, |[text]| Utility::TrimCharacters {
                    text,
                    characters: characters.to_owned(),
                }),
                None => Err(self.fault(&characters.span, "expected a plain string")),
            },
            ("replace", [text, old, new]) => match old.as_text() {
                Some(old) if !is_pattern(old) => {
                    let replace = |[text, old, new]: [_; 3]| Utility::Replace { text, old, new };
                    self.of_texts([text, &arguments[1], new], span, replace)
                }
                _ => Err(self.fault(
                    &old.span,
                    "only a plain string can be replaced, and no pattern",
                )),
            },
            ("substr", [text, start, length]) => {
                let start = self.natural(start)?;
                let length = match &length.kind {
                    Kind::Int(-1) => None,
                    Kind::Negate(one) if matches!(one.kind, Kind::Int(1)) => None,
                    _ => Some(self.natural(length)?),
                };
                self.of_texts([text], span, |[text]| Utility::Substring {
                    text,
                    start,
                    length,
                })
            }
            ("home", [path]) => self.of_texts([path], span, |[path]| Utility::InHome { path }),
            ("pad", [number, digits]) => {
                let digits = self.natural(digits)?;
                let padded = |[number]: [_; 1]| Utility::Padded { number, digits };
                self.computed([(number, Ty::Int)], Ty::String, span, padded)
            }
            ("jsondecode", [text]) => {
                self.computed([(text, Ty::String)], Ty::Any, span, |[text]| {
                    Utility::FromJson { text }
                })
            }
            ("cidrsubnet", [block, new_bits, number]) => self.computed(
                [(block, Ty::String), (new_bits, Ty::Int), (number, Ty::Int)],
                Ty::String,
                span,
                |[block, new_bits, number]| Utility::Subnet {
                    block,
                    new_bits,
                    number,
                },
            ),
            ("cidrhost", [block, number]) => self.computed(
                [(block, Ty::String), (number, Ty::Int)],
                Ty::String,
                span,
                |[block, number]| Utility::Host { block, number },
            ),
            ("toset", [list]) => self.sorted_set(list, span),
            ("contains", [list, item]) => self.contains(list, item, span),
            ("reverse", [_]) => self.of_collections(arguments, Ty::list, span, |mut lists| {
                let list = lists.remove(0).into();
                Utility::Reverse { list }
            }),
            ("concat", [_, ..]) => {
                self.of_collections(arguments, Ty::list, span, |lists| Utility::Concat { lists })
            }
            ("merge", [_, ..]) => {
                self.of_collections(arguments, Ty::map, span, |maps| Utility::Merge { maps })
            }
            _ => {
                let message = format!("`{name}` cannot take {} arguments", arguments.len());
                Err(self.fault(span, message))
            }
        }
    }

    /// A call that gives a `result`. `call` builds it from the plain values of `arguments`, each
    /// with the type beside it.
    fn computed<const N: usize>(
        &mut self,
        arguments: [(&'a tree::Expr, Ty); N],
        result: Ty,
        span: &Span,
        call: impl FnOnce([Box<Expr>; N]) -> Utility,
    ) -> Checked {
        let values = self.each(arguments, |this, (source, ty)| this.exactly(source, &ty))?;
        let values = <[Expr; N]>::try_from(values).expect("each argument has a value");
        self.lift(values, span, |_, values| {
            Ok(Builtin::Utility(call(values.map(Box::new))).plain(result))
        })
    }

    /// A call that takes strings, and gives one.
    fn of_texts<const N: usize>(
        &mut self,
        texts: [&'a tree::Expr; N],
        span: &Span,
        call: impl FnOnce([Box<Expr>; N]) -> Utility,
    ) -> Checked {
        self.computed(texts.map(|text| (text, Ty::String)), Ty::String, span, call)
    }

    /// A call that takes lists or maps, as `collection` makes them, and gives one that can hold all
    /// their items.
    fn of_collections(
        &mut self,
        sources: &'a [tree::Expr],
        collection: fn(Ty) -> Ty,
        span: &Span,
        call: impl FnOnce(Vec<Expr>) -> Utility,
    ) -> Checked {
        let values = self.each(sources, Self::infer)?;
        let items = values
            .iter()
            .map(|value| value.ty.present().item().unwrap_or(&Ty::Any));
        let ty = collection(items.fold(Ty::Never, |ty, item| ty.unify(item))).closed();
        if ty.innermost().is_resource() {
            return Err(self.mismatch(span, "a list or a map of values", &ty));
        }
        let mut awaited = Awaited::default();
        let values = self.each(values.into_iter().zip(sources), |this, (value, source)| {
            let value = this.convert(value, &ty, &source.span)?;
            Ok(this.open(value, &mut awaited))
        })?;
        self.close(Builtin::Utility(call(values)).plain(ty), awaited, span)
    }

    /// Numbers and booleans keep their type, so that 9 comes before 10. All else must be text.
    fn sorted_set(&mut self, source: &'a tree::Expr, span: &Span) -> Checked {
        let list = self.infer(source)?;
        let item = list.ty.present().item().filter(|item| item.is_scalar());
        let ty = item.cloned().unwrap_or(Ty::String).list();
        let list = self.convert(list, &ty, &source.span)?;
        self.lift([list], span, |_, [list]| {
            Ok(Builtin::Utility(Utility::SortedSet { list: list.into() }).plain(ty))
        })
    }

    fn contains(&mut self, list: &'a tree::Expr, item: &'a tree::Expr, span: &Span) -> Checked {
        let (list, item) = (self.infer(list)?, self.infer(item)?);
        let ty = (list.ty.present().item().unwrap_or(&Ty::Any)).unify(item.ty.present());
        if !ty.is_scalar() {
            return Err(self.mismatch(span, "a list of scalars, and one more", &list.ty));
        }
        let list = self.convert(list, &ty.clone().list(), span)?;
        let item = self.convert(item, &ty, span)?;
        self.lift([list, item], span, |_, values| {
            let [list, item] = values.map(Box::new);
            Ok(Builtin::Utility(Utility::Contains { list, item }).plain(Ty::Bool))
        })
    }

    /// A whole number that is written out, and is not negative.
    fn natural(&mut self, source: &tree::Expr) -> Checked<u32> {
        match source.kind {
            Kind::Int(number) => u32::try_from(number).ok(),
            _ => None,
        }
        .ok_or_else(|| self.fault(&source.span, "expected a plain number that is not negative"))
    }
}

/// Whether Terraform's `replace` takes `text` for a regular expression.
fn is_pattern(text: &str) -> bool {
    text.len() > 1 && text.starts_with('/') && text.ends_with('/')
}
