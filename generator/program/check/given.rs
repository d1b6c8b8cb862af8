//! Values whose type is set by the property that they are given to.

use super::builtins::secret;
use super::convert::{collection, literal};
use super::defaults::with_defaults;
use super::outputs::Awaited;
use super::{Checked, Checker, SourceEntry};
use crate::diagnostic::{Span, nearest};
use crate::ir::{List, Object, Owner, Property};
use crate::program::tree::{self, Fault, Kind, entry};
use crate::program::ty::{Ty, Union};
use crate::program::typed::{Args, ArgsOf, Argument, Builtin, Expr, ExprKind, Form};

impl<'a> Checker<'a> {
    /// The value of `source`, as something that a property of type `wanted` takes.
    pub(super) fn given(&mut self, source: &'a tree::Expr, wanted: &Ty) -> Checked {
        self.scope.comments.extend(source.comments.iter().cloned());
        self.given_bare(source, wanted)
    }

    /// Like [`given`](Self::given), but leaves the comments of `source` to the caller.
    fn given_bare(&mut self, source: &'a tree::Expr, wanted: &Ty) -> Checked {
        let (ty, span) = (wanted.present(), &source.span);
        if let Some(stand_in) = self.stand_in(source, ty) {
            return Ok(stand_in);
        }
        let is_declared = ty.is_declared() || ty.holds_struct();
        let is_lossy = is_declared || *ty.innermost() == Ty::String && self.names_resources(source);
        if let Some(literal) = self.literal(source).filter(|_| is_lossy) {
            return self.visit(source, |this| {
                this.inline(literal, |this, source| this.given_bare(source, wanted))
            });
        }
        let item_ty = ty.item().unwrap_or(ty);
        self.visit(source, |this| match (&source.kind, ty) {
            (Kind::Object(entries), Ty::Object(id))
                if this.is_unchecked(&this.ir[*id], entries) =>
            {
                let object = this.given_bare(source, &Ty::Any)?;
                this.sent_as_is(object, wanted, span)
            }
            (Kind::Object(_), Ty::Object(id)) => {
                let args = this.args(ArgsOf::Object(*id), source)?;
                Ok(ExprKind::Args(args).with(Form::Input, ty.clone()))
            }
            (Kind::Object(entries), Ty::Struct(of)) => this.given_struct(*of, entries),
            (Kind::Object(_) | Kind::List(_), Ty::Union(union)) => this.union_member(union, source),
            (Kind::List(items), Ty::List(_) | Ty::Any) => {
                let items = this.each(items, |this, item| match item.kind {
                    Kind::Null if this.is_yaml && *item_ty != Ty::Any => {
                        this.sent_as_is(ExprKind::Null.plain(Ty::Null), item_ty, span)
                    }
                    _ => this.given_item(item, item_ty),
                })?;
                Ok(given_collection(ExprKind::List { items }, ty))
            }
            (Kind::Object(entries), Ty::Map(_) | Ty::Any) => {
                let keeps_nulls = *item_ty == Ty::Any
                    || this.scope.receiver.is_some()
                    || this.sends_nulls() && item_ty.is_scalar();
                let kept = (entries.iter())
                    .filter(|(_, value)| keeps_nulls || !matches!(value.kind, Kind::Null));
                let mut awaited = Awaited::default();
                let check = |this: &mut Self, value| this.given_item(value, item_ty);
                let entries = this.map_entries(kept, &mut awaited, check)?;
                let map = given_collection(ExprKind::Map { entries }, ty);
                this.close(map, awaited, span)
            }
            (Kind::For(each), Ty::List(_) | Ty::Map(_))
                if each.key.is_some() == matches!(ty, Ty::Map(_))
                    && (!each.is_grouped || matches!(item_ty, Ty::List(_))) =>
            {
                this.comprehension(each, Some(item_ty), span)
            }
            (Kind::Call(name, arguments), Ty::Object(_))
                if name == "singleOrNone" && wanted != ty && is_one_list_loop(arguments) =>
            {
                this.given_single(&arguments[0], ty)
            }
            (Kind::If(parts), _) if is_declared => this.given_conditional(parts, wanted),
            // Any other value may have keys or nulls that a struct has no room for.
            (kind, _) if ty.holds_struct() && !(matches!(kind, Kind::Null) && wanted != ty) => {
                Err(this.fault(span, "expected an object that is written out"))
            }
            (kind, _) => match secret_argument(kind) {
                // Gathering an input reads it as its type, which could change what YAML sends.
                Some(value) if this.is_yaml => Ok(secret(this.given(value, wanted)?)),
                Some(value) if ty.is_declared() => Ok(secret(this.given(value, ty)?.gathered())),
                _ => {
                    let value = this.infer_bare(source)?;
                    let value = this.id_if_text_is_wanted(value, ty, span)?;
                    let lacks_defaults = this.lacks_defaults(&value, ty);
                    let value = this.accept_given(value, wanted, span)?;
                    Ok(match lacks_defaults {
                        true => with_defaults(value),
                        false => value,
                    })
                }
            },
        })
    }

    /// Whether an object is sent as it is written. YAML checks no object that has a computed key,
    /// and the args of an open type have no setter for an undeclared one.
    fn is_unchecked(&self, ty: &Object, entries: &[(tree::Expr, tree::Expr)]) -> bool {
        entries.iter().any(|(key, _)| match key.as_text() {
            None => self.is_yaml || ty.is_open,
            Some(name) => ty.is_open && ty.properties.iter().all(|known| known.name != name),
        })
    }

    fn given_conditional(
        &mut self,
        [condition, then, otherwise]: &'a [tree::Expr; 3],
        wanted: &Ty,
    ) -> Checked {
        let flag = self.exactly(condition, &Ty::Bool)?;
        let is_null = |branch: &tree::Expr| matches!(branch.kind, Kind::Null);
        let ty = match is_null(then) || is_null(otherwise) {
            true => wanted,
            false => wanted.present(),
        };
        let [then, otherwise] = [then, otherwise]
            .map(|branch| self.given(branch, if is_null(branch) { ty } else { ty.present() }));
        let (then, otherwise) = (then?.into(), otherwise?.into());
        self.lift([flag], &condition.span, |_, [flag]| {
            let conditional = ExprKind::If {
                condition: flag.into(),
                then,
                otherwise,
            };
            Ok(conditional.with(Form::Input, ty.clone()))
        })
    }

    /// A list or an object, as the first member of a union that it can be.
    fn union_member(&mut self, union: &Union, source: &'a tree::Expr) -> Checked {
        let is_list = matches!(source.kind, Kind::List(_));
        let tag = match (&source.kind, &union.definition.discriminator) {
            (Kind::Object(entries), Some(key)) => entry(entries, key).and_then(tree::Expr::as_text),
            _ => None,
        };
        let tagged = (union.definition.members.iter())
            .position(|member| member.tags.iter().any(|known| Some(&**known) == tag));
        let mut candidates = Vec::from_iter(union.members());
        let collections = candidates.iter().filter(|member| match is_list {
            true => matches!(member, Ty::List(_)),
            false => matches!(member, Ty::Map(_)),
        });
        let is_ambiguous = collections.count() > 1;
        match tagged {
            Some(position) => candidates = vec![candidates.swap_remove(position)],
            None if is_list => candidates.retain(|member| matches!(member, Ty::List(_))),
            None => candidates.retain(|member| matches!(member, Ty::Object(_) | Ty::Map(_))),
        }
        for member in &candidates {
            let value = match candidates.len() {
                1 => Some(self.given_bare(source, member)?),
                _ => self.attempt(|this| this.given_bare(source, member))?,
            };
            match value {
                // The program must say which of the union's lists or maps is meant.
                Some(value) if member.item().is_some() && is_ambiguous => {
                    let value = value.into();
                    return Ok(ExprKind::InForm { value }.with(Form::Input, member.clone()));
                }
                Some(value) => return Ok(value),
                None => {}
            }
        }
        let expected = Ty::Union(union.clone().into()).describe(self.ir);
        Err(self.fault(
            &source.span,
            format!("expected {expected}, and this is none of them"),
        ))
    }

    /// The properties in `source`, which is an object or a variable that holds one.
    pub(super) fn args(&mut self, of: ArgsOf, source: &'a tree::Expr) -> Checked<Args> {
        if let Some(literal) = self.any_literal(source) {
            let args = self.inline(literal, |this, object| this.args(of, object))?;
            return match literal.is_whole {
                true => self.args_from_whole(args, source),
                false => Ok(args),
            };
        }
        let (entries, list) = (self.entries(source)?, of.list());
        let properties = list.properties(self.ir);
        let names = properties.iter().map(|property| property.name.as_str());
        let mut misspelt = Vec::new();
        let arguments = self.each(entries, |this, (key, source)| {
            let position = this.or_left_out(&[key, source], |this| {
                let name = this.key(key)?;
                names
                    .clone()
                    .position(|known| known == name)
                    .ok_or_else(|| {
                        let message =
                            format!("{} has no property `{name}`", this.describe_owner(list));
                        let fault = Fault::new(&key.span, message).suggest(name, names.clone());
                        misspelt.extend(nearest(name, names.clone()));
                        this.report(fault)
                    })
            })?;
            let Some(position) = position else {
                return Ok(None);
            };
            let property = &properties[position];
            this.note_deprecation(&key.span, &property.name, property.deprecation.as_ref());
            let check = |this: &mut Self| this.property_value(list, property, source);
            let value = match this.or_hole(&[key, source], check)? {
                Ok(value) => value,
                Err(hole) => Some(this.hole_for(list, property, hole)?),
            };
            Ok(value.map(|value| Argument {
                position,
                value,
                comments: source.comments.clone(),
            }))
        });
        let is_missing = |property: &Property| {
            is_required(list, property) && entry(entries, &property.name).is_none()
        };
        // A property that is reported as misspelt is not reported as missing too.
        let unreported = (properties.iter())
            .filter(|property| is_missing(property))
            .map(|property| property.name.as_str())
            .filter(|name| !misspelt.contains(name));
        let place = entries.first().map_or(&source.span, |(key, _)| &key.span);
        let check = |this: &mut Self| this.demand(list, &Vec::from_iter(unreported), place);
        let hole = self.or_hole(&[], check)?.err();
        let hole = hole.unwrap_or_else(|| Expr::hole("this property is required"));

        let mut arguments = Vec::from_iter(arguments?.into_iter().flatten());
        for (position, property) in properties.iter().enumerate() {
            if is_missing(property) {
                arguments.push(Argument {
                    position,
                    value: self.hole_for(list, property, hole.clone())?,
                    comments: Vec::new(),
                });
            }
        }
        Ok(Args { of, arguments })
    }

    /// Reports the `missing` properties of `list`, if there are any.
    fn demand(&mut self, list: List, missing: &[&str], span: &Span) -> Checked<()> {
        let noun = match missing {
            [] => return Ok(()),
            [_] => "property",
            _ => "properties",
        };
        let (owner, missing) = (self.describe_owner(list), missing.join("`, `"));
        Err(self.fault(span, format!("{owner} needs the {noun} `{missing}`")))
    }

    /// `hole`, as the value of `property`.
    fn hole_for(&mut self, list: List, property: &Property, hole: Expr) -> Checked {
        self.adapt(
            hole,
            &Ty::taken_by(self.ir, list, property),
            &Span::default(),
        )
    }

    /// The value that `source` gives a property, or `None` if the property need not be set.
    pub(super) fn property_value(
        &mut self,
        list: List,
        property: &Property,
        source: &'a tree::Expr,
    ) -> Checked<Option<Expr>> {
        let bars_default = self.null_bars_default(property) && !list.is_state();
        let ty = match Ty::taken_by(self.ir, list, property) {
            ty if is_required(list, property) => ty,
            _ if matches!(source.kind, Kind::Null) && !bars_default => return Ok(None),
            ty => Ty::Optional(ty.into()),
        };
        // A call's arguments are for its provider, even if its result is for a component.
        let receiver = self.scope.receiver.take();
        let value = self.given_bare(source, &ty);
        self.scope.receiver = receiver;
        let value = value?;
        if self.is_yaml {
            self.note_nested_secret(list, property, &value, &source.span);
        }
        if let Some(constant) = property.constant.as_ref().filter(|_| !list.is_state()) {
            if literal(constant) == value.kind {
                // YAML fills in the constants of a resource, and no others.
                let is_filled = !self.is_yaml || matches!(list, List::Inputs(_));
                return Ok((!is_filled).then_some(value));
            } else if value.is_constant() {
                return Err(self.fault(
                    &source.span,
                    format!("`{}` is always `{constant}`", property.name),
                ));
            }
        }
        if bars_default && matches!(value.ty, Ty::Optional(_)) {
            let value = value.into();
            return Ok(Some(
                Builtin::WithoutDefault { value }.input(ty.present().clone()),
            ));
        }
        // An input that keeps nulls would have to be waited for.
        let value = match value.kind {
            ExprKind::Builtin(Builtin::CastInput { value }) if property.ty.plain => {
                self.accept(*value, &ty, &source.span)?
            }
            _ => value,
        };
        // A `plain` property needs the outermost level of its value, and its parts may come later.
        let has_plain_outside = value.ty != Ty::Any
            && (value.is_collection()
                || matches!(value.kind, ExprKind::Args(_) | ExprKind::For(_)));
        Ok(Some(
            match property.ty.plain && !has_plain_outside && !value.is_plain() {
                false => value,
                // YAML gives an output to any property, and the resource then depends on it.
                true if self.is_yaml => self.sent_as_is(value, &ty, &source.span)?,
                true => value.in_form(Form::Plain),
            },
        ))
    }

    /// The entries of `source`, which must be an object that is written out.
    pub(super) fn entries(&mut self, source: &'a tree::Expr) -> Checked<&'a [SourceEntry]> {
        match &source.kind {
            Kind::Object(entries) => Ok(entries),
            Kind::Fault(fault) => Err(self.report((**fault).clone())),
            _ => Err(self.fault(&source.span, "expected an object that is written out")),
        }
    }

    pub(super) fn key(&mut self, source: &'a tree::Expr) -> Checked<&'a str> {
        source
            .as_text()
            .ok_or_else(|| self.fault(&source.span, "this key must be a plain string"))
    }

    fn describe_owner(&self, list: List) -> String {
        match list.owner() {
            Owner::Item(item) if list.is_state() => {
                format!("the state of `{}`", self.ir.decl(item).token)
            }
            Owner::Item(item) => format!("`{}`", self.ir.decl(item).token),
            Owner::Config(package) => format!("`{}`", self.ir[package].name),
        }
    }
}

fn is_required(list: List, property: &Property) -> bool {
    !list.is_state() && property.must_be_given()
}

/// Whether `arguments` are just a `for` that makes a list.
fn is_one_list_loop(arguments: &[tree::Expr]) -> bool {
    matches!(arguments, [tree::Expr { kind: Kind::For(each), .. }] if each.key.is_none())
}

/// The value inside `source`, if that is a call of `secret`.
fn secret_argument(source: &Kind) -> Option<&tree::Expr> {
    match source {
        Kind::Call(name, arguments) if name == "secret" && arguments.len() == 1 => {
            arguments.first()
        }
        _ => None,
    }
}

/// A list or a map for a property of type `ty`. A typed one is always an input, since its items
/// need only fit that type and may differ from each other.
fn given_collection(literal: ExprKind, ty: &Ty) -> Expr {
    match ty {
        Ty::Any => collection(literal, Ty::Any),
        _ => literal.with(Form::Input, ty.clone()),
    }
}
