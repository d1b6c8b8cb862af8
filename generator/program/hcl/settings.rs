//! The values that are declared when they are first read: locals, variables, and whatever an
//! example uses and does not declare. The last two become settings of the stack.

use hcl_edit::Span as _;
use hcl_edit::structure::{Attribute, Block};

use super::declare::is_set;
use super::reference::{address, path, spelt};
use super::{Read, Reader, UNASKED, Value, declaration, lowered};
use crate::diagnostic::Span;
use crate::program::pcl::comments;
use crate::program::tree::{Config, Declaration, Declared, Expr, Fault, For, Kind};
use crate::program::ty::Ty;

/// The longest chain of locals and variables in which each is first read by the one before.
const MAX_CHAIN: usize = 16;
/// The most locals and variables that are translated, where each copy of a local counts anew.
const MAX_VISITS: usize = 1000;

impl Reader<'_> {
    /// Runs `read` on something that is written at the top level, where no loop's names are bound.
    pub(super) fn at_top<T>(
        &mut self,
        span: &Span,
        read: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<T> {
        self.visits += 1;
        if self.depth >= MAX_CHAIN || self.visits > MAX_VISITS {
            let message =
                "the locals and variables here refer to each other too often, or in a cycle";
            return Err(Fault::new(span, message));
        }
        let bound = std::mem::take(&mut self.bound);
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        self.bound = bound;
        result
    }

    pub(super) fn local(&mut self, address: &str, local: &Attribute) -> Read {
        let span = local.key.span().unwrap_or_default();
        let mut value = self.at_top(&span, |this| this.attribute(local, UNASKED))?;
        let name = self.claim(local.key.as_str());
        let definition = std::mem::replace(&mut value.expr, Kind::Name(name.clone()).at(&span));
        let variable = Declared::Variable(definition);
        (self.declarations).push(declaration(name, local.key.as_str(), variable, &span));
        self.known.insert(address.to_owned(), value.clone());
        Ok(value)
    }

    /// The variable `name`. If nothing else gives it a type, it has what its first use has `asked`.
    pub(super) fn variable(&mut self, name: &str, asked: &Ty, span: &Span) -> Read {
        let (mut config, mut comments, mut is_set) = (Config::default(), Vec::new(), false);
        if let Some(block) = self.variables.get(name).copied() {
            (config, is_set) = self.at_top(span, |this| this.config(block))?;
            comments = comments::around(block);
            let description = block.body.get_attribute("description");
            comments.extend(
                description
                    .and_then(|text| text.value.as_str())
                    .map(str::to_owned),
            );
        }
        config.ty.get_or_insert_with(|| setting_type(asked));
        let value = Value {
            is_set,
            ..self.setting(name, config, comments, span)
        };
        self.known.insert(format!("var.{name}"), value.clone());
        Ok(value)
    }

    /// What a `variable` block declares, and whether its type is a set.
    fn config(&mut self, block: &Block) -> Read<(Config, bool)> {
        let written = block.body.get_attribute("type").map(lowered).transpose()?;
        if let Some(default) = written.as_ref().and_then(default_in) {
            let message = "a default within a type is not supported";
            return Err(Fault::new(&default.span, message));
        }
        let declared = written.as_ref().map(declared_type).transpose()?;
        let default = block.body.get_attribute("default");
        let default = default
            .map(|default| self.attribute(default, UNASKED))
            .transpose()?;
        let inferred = default.as_ref().map(|default| &default.ty);
        let inferred = inferred.filter(|ty| **ty != Ty::Never).map(Ty::closed);
        let config = Config {
            ty: declared.filter(|ty| *ty != Ty::Any).or(inferred),
            default: default.map(|default| default.expr),
            is_secret: is_set(block, "sensitive"),
            ..Config::default()
        };
        let is_a_set = |ty: Expr| matches!(ty.kind, Kind::Call(name, _) if name == "set");
        Ok((config, written.is_some_and(is_a_set)))
    }

    /// A setting that stands for a path into something which the example does not declare, or which
    /// is of another provider.
    pub(super) fn supplied(
        &mut self,
        address: &str,
        steps: &[Expr],
        wanted: &Ty,
        span: &Span,
    ) -> Read {
        match spelt(steps) {
            Some(rest) => Ok(self.supply(address, &rest, setting_type(wanted), span)),
            None => Err(Fault::new(span, format!("`{address}` is not declared"))),
        }
    }

    /// Like [`supplied`](Self::supplied), for a splat. It is `None` if the splat is over anything
    /// that the example declares.
    pub(super) fn supplied_splat(
        &mut self,
        splat: &For,
        wanted: &Ty,
        span: &Span,
    ) -> Option<Value> {
        let Kind::Splat(list) = &splat.collection.kind else {
            return None;
        };
        let ((name, steps), (_, of_item)) = (path(list)?, path(&splat.value)?);
        if self.reads_own(list) {
            return None;
        }
        let (address, used) = address(name, steps);
        let rest = format!("{}[*]{}", spelt(&steps[used..])?, spelt(of_item)?);
        let ty = setting_type(wanted.item().unwrap_or(UNASKED)).list();
        Some(self.supply(&address, &rest, ty, span))
    }

    /// A setting that stands for the call of `function` at `span`.
    pub(super) fn supplied_call(&mut self, function: &str, span: &Span) -> Value {
        let call = self.text.get(span.clone()).unwrap_or(function);
        let call = Vec::from_iter(call.lines().map(str::trim)).join(" ");
        self.standing_for(call, &format!("{function}_result"), Ty::String, span)
    }

    /// Whether `source` reads anything that the example declares or binds.
    pub(super) fn reads_own(&self, source: &Expr) -> bool {
        let Some((name, steps)) = path(source) else {
            return source
                .children()
                .into_iter()
                .any(|part| self.reads_own(part));
        };
        let (address, _) = address(name, steps);
        matches!(name, "var" | "local")
            || self.known.contains_key(&address)
            || self
                .bound
                .iter()
                .any(|bound| bound.address == name || bound.address == address)
            || steps.iter().any(|step| self.reads_own(step))
    }

    /// The setting for the path that is `address` and then `rest`.
    fn supply(&mut self, address: &str, rest: &str, ty: Ty, span: &Span) -> Value {
        let (owner, label) = address.rsplit_once('.').unwrap_or(("", address));
        let kind = match owner {
            "local" | "module" | "data" => label,
            ty => self.dictionary.short(ty),
        };
        let words = rest
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let mut name = Vec::from_iter([kind].into_iter().chain(words)).join("_");
        if self.names.contains(&name) {
            name = format!("{label}_{name}");
        }
        self.standing_for([address, rest].concat(), &name, ty, span)
    }

    /// The setting that stands for the HCL `source`. If there is none yet, it is called `name`.
    fn standing_for(&mut self, source: String, name: &str, ty: Ty, span: &Span) -> Value {
        if let Some(known) = self.supplied.get(&source) {
            return known.clone().at(span);
        }
        let config = Config {
            ty: Some(ty),
            ..Config::default()
        };
        let value = self.setting(name, config, vec![format!("Stands for `{source}`.")], span);
        self.supplied.insert(source, value.clone());
        value
    }

    fn setting(&mut self, name: &str, config: Config, comments: Vec<String>, span: &Span) -> Value {
        let (name, ty) = (self.claim(name), config.ty.clone().unwrap_or(Ty::Any));
        self.settings.push(Declaration {
            comments,
            ..declaration(name.clone(), &name, Declared::Config(config), span)
        });
        Value::new(Kind::Name(name), ty, span)
    }
}

/// The type of a setting that is used where a `wanted` is taken. Most settings are text.
fn setting_type(wanted: &Ty) -> Ty {
    match wanted {
        Ty::List(item) => setting_type(item).list(),
        Ty::Map(item) if **item == Ty::Any => wanted.clone(),
        Ty::Map(item) => setting_type(item).map(),
        _ if wanted.is_scalar() => wanted.clone(),
        _ => Ty::String,
    }
}

/// The type that a constraint such as `list(string)` names.
fn declared_type(source: &Expr) -> Read<Ty> {
    let (name, item) = match &source.kind {
        // Terraform once had types in quotes, and with no type of item.
        Kind::Name(name) | Kind::Text(name) => (name.as_str(), None),
        Kind::Call(name, arguments) => (name.as_str(), arguments.first()),
        _ => ("", None),
    };
    let item = || item.map_or(Ok(Ty::String), declared_type);
    Ok(match name {
        "string" => Ty::String,
        "number" => Ty::Number,
        "bool" => Ty::Bool,
        "any" => Ty::Any,
        "list" | "set" => item()?.list(),
        "map" => item()?.map(),
        "tuple" => Ty::Any.list(),
        "object" => Ty::Any.map(),
        _ => return Err(Fault::new(&source.span, "this is not a type")),
    })
}

/// The first default that a constraint gives an attribute, as `optional(string, "a")` does.
fn default_in(constraint: &Expr) -> Option<&Expr> {
    match &constraint.kind {
        Kind::Call(name, arguments) if name == "optional" && arguments.len() > 1 => {
            arguments.get(1)
        }
        _ => constraint.children().into_iter().find_map(default_in),
    }
}
