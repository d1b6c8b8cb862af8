//! Lists, maps and args: as values, and as what setters take.

use super::code::{Code, Precedence, row};
use super::printer::{Hold, Pass, Printer};
use crate::backend::rust::model::Companion;
use crate::ir::{Item, List};
use crate::program::ty::Ty;
use crate::program::typed::{Args, ArgsOf, Argument, Builtin, Entry, Expr, ExprKind, Form};

/// What decides the Rust type of an item. Items that agree in this can share an array.
#[derive(PartialEq)]
enum ItemType<'e> {
    Args(&'e Ty),
    Value(&'e Ty, Form, Hold),
}

impl<'a> Printer<'a> {
    /// A plain `list` that is written out with these `items`: a `Vec`, or a `Value` if it is
    /// untyped.
    pub fn owned_list(&mut self, items: &[Expr], list: &Expr) -> Code {
        match list.ty.item() {
            None if list.is_constant() => self.constant_json("from", list),
            Some(ty) if items.is_empty() => Code::call(format!("Vec::<{}>::new", self.ty(ty)), []),
            None => {
                let items = Code::brackets("vec!", self.owned_items(items, list));
                Code::call(self.ty(&Ty::Any) + "::Array", [items])
            }
            Some(_) => Code::brackets("vec!", self.owned_items(items, list)),
        }
    }

    /// The `items` of a plain `list`, each with the Rust type of that list's items.
    pub fn owned_items(&mut self, items: &[Expr], list: &Expr) -> Vec<Code> {
        match list.ty.item() {
            None | Some(Ty::Any) => items.iter().map(|item| self.untyped(item)).collect(),
            Some(_) => self.alike(items, Self::owned),
        }
    }

    /// A plain `map` that is written out with these `entries`: a map, or a `Value` if it is
    /// untyped.
    pub fn owned_map(&mut self, entries: &[Entry], map: &Expr) -> Code {
        let pairs = match map.ty.item() {
            None if map.is_constant() => return self.constant_json("from", map),
            None => {
                let object = self.ty(&Ty::Any) + "::object";
                return Code::call(object, [self.pairs(entries, Self::untyped)]);
            }
            Some(ty) if entries.is_empty() => {
                let new = format!("{}::<String, {}>::new", self.map_type(), self.ty(ty));
                return Code::call(new, []);
            }
            Some(Ty::Any) => self.pairs_with(entries, Self::owned, Self::untyped),
            Some(_) => self.pairs_with(entries, Self::owned, Self::owned),
        };
        self.map_from(pairs)
    }

    pub fn map_from(&mut self, pairs: Code) -> Code {
        Code::call(self.map_type() + "::from", [pairs])
    }

    /// Prints items that all have one Rust type, which Rust infers from the first item.
    pub fn alike(&mut self, items: &[Expr], pass: Pass<'a>) -> Vec<Code> {
        let print = |(position, item)| match position {
            0 => pass(self, item),
            _ => self.settled(item, pass),
        };
        items.iter().enumerate().map(print).collect()
    }

    /// A constant list or map as a `Value`, which the function `constructor` makes from JSON.
    fn constant_json(&mut self, constructor: &str, literal: &Expr) -> Code {
        let function = format!("{}::{constructor}", self.ty(&Ty::Any));
        Code::call(function, [self.json_macro("serde_json::json!", literal)])
    }

    /// One side of a comparison, if it is a constant that [`Self::constant_json`] would print. Clippy
    /// refuses `from` there.
    pub fn compared_json(&mut self, side: &Expr) -> Option<Code> {
        (side.ty == Ty::Any && side.is_collection() && side.is_constant())
            .then(|| self.constant_json("of", side))
    }

    /// An array of a map's keys and values. The keys are all `&str` if they can be, or else
    /// `String`.
    pub fn pairs(
        &mut self,
        entries: &[Entry],
        value: impl FnMut(&mut Self, &Expr) -> Code,
    ) -> Code {
        match entries.iter().all(|entry| entry.key.is_constant()) {
            true => self.pairs_with(entries, Self::receiver, value),
            false => self.pairs_with(entries, Self::owned, value),
        }
    }

    fn pairs_with(
        &mut self,
        entries: &[Entry],
        key: Pass<'a>,
        mut value: impl FnMut(&mut Self, &Expr) -> Code,
    ) -> Code {
        let pair = |entry: &Entry| Code::tuple([key(self, &entry.key), value(self, &entry.value)]);
        Code::array(entries.iter().map(pair).collect())
    }

    /// `expr` as something that a setter takes.
    pub fn input(&mut self, expr: &Expr) -> Code {
        match &expr.kind {
            _ if expr.is_collection() && expr.ty == Ty::Any => self.json_input(expr),
            ExprKind::List { items } => {
                let list_macro = (!self.are_alike(items)).then(|| self.imports.pulumi("list!"));
                let items = items.iter().map(|item| self.input(item)).collect();
                Code::brackets(list_macro.unwrap_or_default(), items)
            }
            ExprKind::Map { entries } => {
                let entries = self.within_macro(|this| {
                    let entry = |Entry { key, value }: &Entry| {
                        row![this.lent(key), " => ", this.input(value)]
                    };
                    entries.iter().map(entry).collect()
                });
                Code::braces(&self.imports.pulumi("map!"), entries)
            }
            _ => self.settled(expr, Self::lent),
        }
    }

    /// `expr` as something that the setter of a `plain` property takes. That rules out the macros,
    /// which make an `Input`.
    fn plain_input(&mut self, expr: &Expr) -> Code {
        let ty = expr.ty.item();
        let print_item = |this: &mut Self, item: &Expr, are_alike| match are_alike {
            true => this.input(item),
            false => this.boxed(item, ty),
        };
        match &expr.kind {
            _ if expr.ty == Ty::Any => self.owned(expr),
            _ if ty.is_none() => self.input(expr),
            kind if expr.is_empty_collection() => self.owned(&kind.clone().plain(expr.ty.closed())),
            ExprKind::Map { entries } => {
                let are_alike = self.are_alike(entries.iter().map(|entry| &entry.value));
                let pairs = self.pairs(entries, |this, value| print_item(this, value, are_alike));
                self.map_from(pairs)
            }
            ExprKind::List { items } => {
                let are_alike = self.are_alike(items);
                let items = items.iter().map(|item| print_item(self, item, are_alike));
                Code::array(items.collect())
            }
            _ => self.input(expr),
        }
    }

    /// Whether there are some `items`, and all are sure to have one Rust type.
    fn are_alike<'e>(&self, items: impl IntoIterator<Item = &'e Expr>) -> bool {
        let mut types = items.into_iter().map(|item| self.item_type(item));
        let first = types.next().flatten();
        first.is_some() && types.all(|other| other == first)
    }

    /// What decides the Rust type of `item`, or `None` if the expression alone does not tell.
    fn item_type<'e>(&self, item: &'e Expr) -> Option<ItemType<'e>> {
        let hold = match &item.kind {
            ExprKind::Args(_) | ExprKind::Struct { .. } => return Some(ItemType::Args(&item.ty)),
            ExprKind::List { .. } | ExprKind::Map { .. } | ExprKind::Null => return None,
            // A struct may be behind a pointer.
            _ if item.ty.innermost().fields().is_some() || item.form == Form::Input => return None,
            ExprKind::Variable(variable) => Some(self.locals[variable].hold)
                .filter(|hold| !matches!(hold, Hold::Array | Hold::Items))?,
            ExprKind::Text(_) => Hold::Str,
            ExprKind::Property { owner, .. } if matches!(owner.ty, Ty::Component(_)) => {
                return None;
            }
            _ if item.form == Form::Output || item.is_constant() => Hold::Owned,
            ExprKind::Variant { .. } | ExprKind::Template { .. } => Hold::Owned,
            _ => return None,
        };
        Some(ItemType::Value(&item.ty, item.form, hold))
    }

    /// `expr` as an `Input`. `ty` is what it is an input of, unless Rust can infer that.
    pub fn boxed(&mut self, expr: &Expr, ty: Option<&Ty>) -> Code {
        let has_that_type = ty.is_none_or(|ty| *ty == expr.ty);
        match &expr.kind {
            ExprKind::Variable(_)
            | ExprKind::Untyped { .. }
            | ExprKind::InForm { .. }
            | ExprKind::Builtin(Builtin::CastInput { .. })
            | ExprKind::Coalesce { .. }
            | ExprKind::If { .. }
                if expr.form == Form::Input && has_that_type =>
            {
                self.owned(expr)
            }
            _ if expr.is_collection() && expr.ty == Ty::Any => self.json_input(expr),
            ExprKind::Map { .. } if ty.is_none() => self.input(expr),
            ExprKind::List { items } if ty.is_none() && !self.are_alike(items) => self.input(expr),
            _ if matches!(expr.ty, Ty::Optional(_))
                && ty.is_some_and(|ty| ty.is_scalar() || ty.item().is_some()) =>
            {
                // An `f64` takes inputs of two types, so Rust could not infer this one's.
                let function = match ty {
                    Some(Ty::Number) => "nullable::<f64, _>",
                    _ => "nullable",
                };
                let value = self.streamed(expr);
                self.pcl(function, [value])
            }
            _ => {
                let argument = ty.map_or(String::new(), |ty| {
                    format!("::<{}>", self.input_item_ty(ty))
                });
                let new = format!("{}{argument}::new", self.imports.runtime("Input"));
                match &expr.kind {
                    ExprKind::For(each_item) if has_that_type => {
                        Code::call(new, [self.comprehension(each_item, true)])
                    }
                    _ => Code::call(new, [self.input(expr)]),
                }
            }
        }
    }

    /// `expr` as an input that borrows nothing, and so can leave a closure.
    pub fn kept(&mut self, expr: &Expr) -> Code {
        match expr.is_collection() && !expr.is_plain() {
            true => self.boxed(expr, Some(&expr.ty)),
            false => self.owned(expr),
        }
    }

    /// `expr` as an untyped input, in the runtime's `json!`.
    pub fn json_input(&mut self, expr: &Expr) -> Code {
        self.json_macro("json!", expr)
    }

    fn json_macro(&mut self, name: &str, expr: &Expr) -> Code {
        let argument = self.within_macro(|this| this.json(expr, 0)).into();
        let name = self.imports.pulumi(name);
        Code::Macro { name, argument }
    }

    /// `expr` inside `json!`, which has recursed `outer_depth` times to get there.
    fn json(&mut self, expr: &Expr, outer_depth: usize) -> Code {
        let depth = outer_depth + json_recursion(expr);
        self.needs.recurse(depth);
        match &expr.kind {
            ExprKind::Null => "null".into(),
            ExprKind::List { items } => {
                Code::array(items.iter().map(|item| self.json(item, depth)).collect())
            }
            ExprKind::Map { entries } => {
                let entry = |Entry { key, value }: &Entry| {
                    let key = match key.kind {
                        ExprKind::Text(_) | ExprKind::Variable(_) => self.receiver(key),
                        _ => row!["(", self.receiver(key), ")"],
                    };
                    row![key, ": ", self.json(value, depth)]
                };
                Code::json_object(entries.iter().map(entry).collect())
            }
            _ => self
                .settled(expr, Self::receiver)
                .at_least(Precedence::Range),
        }
    }

    /// A builder, with a setter for each argument.
    pub fn args(&mut self, args: &Args) -> Code {
        let builder = match args.of {
            ArgsOf::Resource(id) => self.companion(Item::Resource(id), Companion::Args),
            ArgsOf::State(id) => self.companion(Item::Resource(id), Companion::State),
            ArgsOf::Function(id) => self.companion(Item::Function(id), Companion::Args),
            ArgsOf::Object(id) => self.companion(Item::Object(id), Companion::Args),
        };
        let (mut code, list) = (Code::call(builder + "::new", []), args.of.list());
        for argument in &args.arguments {
            let value = self.argument(list, argument);
            let setter = self.spellings.setter(self.model, list, argument.position);
            code = code.commented_method(argument.comments.clone(), &setter, vec![value]);
        }
        code
    }

    /// The value of one of the properties in `list`, as that property takes it.
    pub fn argument(&mut self, list: List, argument: &Argument) -> Code {
        let property = &self.model.properties(list)[argument.position];
        match Ty::taken_by(self.model.ir, list, property) {
            _ if property.ty.plain => self.plain_input(&argument.value),
            Ty::Union(_) => self.input(&argument.value),
            _ => self.streamed(&argument.value),
        }
    }

    /// `value` as an input, for a place that also takes an iterator, or an `Option` of an output.
    pub fn streamed(&mut self, value: &Expr) -> Code {
        match &value.kind {
            ExprKind::For(each_item) => self.comprehension(each_item, true),
            ExprKind::If { .. } => self.bare_choice(value).unwrap_or_else(|| self.input(value)),
            _ => self.input(value),
        }
    }
}

/// A bound on how often `json!` recurses for the outermost level of `expr`. It takes a level of
/// literals in one step, and any other level a part at a time.
fn json_recursion(expr: &Expr) -> usize {
    // To a macro, a sign is a token of its own.
    let is_negative = |part: &&Expr| match part.kind {
        ExprKind::Int(number) => number < 0,
        ExprKind::Number(number) => number.is_sign_negative(),
        _ => false,
    };
    let parts = expr.children();
    let passes = usize::from(!expr.is_constant()) + usize::from(parts.iter().any(is_negative));
    4 + passes * parts.len()
}
