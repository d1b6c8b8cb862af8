//! The blocks at the top of a configuration.

use std::collections::HashMap;

use hcl_edit::structure::{Block, Body, Structure};

use super::dictionary::DATA;
use super::expr::Loop;
use super::{Read, Reader, UNASKED, Value, call, declaration, labels, span_of, text};
use crate::diagnostic::Span;
use crate::ir::{FunctionId, Item, List, ResourceId};
use crate::program::pcl::comments;
use crate::program::tree::{
    Declaration, Declared, Expr, Fault, For, Kind, Name, Resource, ResourceType,
};
use crate::program::ty::Ty;

/// The attributes and blocks that Terraform takes in any resource or data source.
const META: [&str; 5] = ["count", "depends_on", "for_each", "lifecycle", "provider"];

/// A block that has a place among the program's statements.
enum Entry<'a> {
    Member(Member<'a>),
    Output(&'a Block),
    /// A module, or a block of another provider, by its address. It becomes a comment.
    Foreign(String),
}

/// One of the package's resources or data sources.
struct Member<'a> {
    block: &'a Block,
    item: Item,
    /// The type as an address has it, such as `data.tls_public_key`.
    ty: String,
    label: &'a str,
}

impl Member<'_> {
    fn address(&self) -> String {
        format!("{}.{}", self.ty, self.label)
    }
}

impl<'a> Reader<'a> {
    pub(super) fn declarations(mut self, body: &'a Body) -> Read<Vec<Declaration>> {
        let mut entries = Vec::new();
        for structure in body {
            entries.extend(self.entry(structure)?);
        }
        let members = Vec::from_iter(entries.iter().filter_map(|entry| match entry {
            Entry::Member(member) => Some(member),
            _ => None,
        }));
        let mut names = self.name_members(&members).into_iter();
        let has_members = !members.is_empty();
        self.providers(body, has_members)?;
        if !has_members && self.default_provider.is_none() && self.declarations.is_empty() {
            let package = &self.ir[self.dictionary.package].name;
            let message = format!("the example declares nothing of the package `{package}`");
            return Err(Fault::new(&(0..0), message));
        }
        for entry in &entries {
            match entry {
                Entry::Member(member) => self.member(member, names.next().unwrap_or_default())?,
                Entry::Output(block) => self.output(block)?,
                Entry::Foreign(address) => (self.comments).push(format!(
                    "Not shown: `{address}`, which is not of this provider."
                )),
            }
        }
        if let Some(last) = self.declarations.last_mut() {
            last.comments.append(&mut self.comments);
        }
        self.settings.append(&mut self.declarations);
        Ok(self.settings)
    }

    /// Notes the variables and locals in a block. Any other block that matters is an entry.
    fn entry(&mut self, structure: &'a Structure) -> Read<Option<Entry<'a>>> {
        let block = match structure {
            Structure::Block(block) => block,
            Structure::Attribute(attribute) => {
                let span = super::lowered(attribute)?.span;
                return Err(Fault::new(&span, "this attribute is outside any block"));
            }
        };
        let span = span_of(block);
        match block.ident.as_str() {
            keyword @ ("resource" | "data") => {
                let [ty, label] = labels(block)?;
                let ty = [if keyword == "data" { DATA } else { "" }, ty].concat();
                return Ok(Some(match self.dictionary.member(&ty, &span)? {
                    Some(item) => Entry::Member(Member {
                        block,
                        item,
                        ty,
                        label,
                    }),
                    None => Entry::Foreign(format!("{ty}.{label}")),
                }));
            }
            "module" => {
                let [label] = labels(block)?;
                return Ok(Some(Entry::Foreign(format!("module.{label}"))));
            }
            "output" => return Ok(Some(Entry::Output(block))),
            "variable" => {
                let [name] = labels(block)?;
                self.variables.insert(name, block);
            }
            "locals" => {
                let attributes = block.body.attributes();
                (self.locals).extend(attributes.map(|local| (local.key.as_str(), local)));
            }
            "provider" | "terraform" => {}
            other => {
                let message = format!("a `{other}` block is not supported");
                return Err(Fault::new(&span, message));
            }
        }
        Ok(None)
    }

    /// Names each member, so that any can refer to any. Pages give many the same label, such as
    /// `example`, and those are named by their types. Returns each one's name in the program, and
    /// its name for the engine.
    fn name_members(&mut self, members: &[&Member]) -> Vec<[String; 2]> {
        let short = |member: &Member| self.dictionary.short(&member.ty).to_owned();
        let mut uses = HashMap::<String, usize>::new();
        let words = (members.iter()).flat_map(|member| [member.label.to_owned(), short(member)]);
        let others = self.variables.keys().chain(self.locals.keys());
        for word in words.chain(others.map(|name| (*name).to_owned())) {
            *uses.entry(word).or_default() += 1;
        }
        let wishes = Vec::from_iter(members.iter().map(|member| match short(member) {
            ty if uses[member.label] == 1 || ty == member.label => member.label.to_owned(),
            ty if uses[&ty] == 1 => ty,
            ty => format!("{}_{ty}", member.label),
        }));
        let mut instances = HashMap::<String, usize>::new();
        let declare = |(member, wish): (&&Member, String)| {
            let (name, address) = (self.claim(&wish), member.address());
            let read = Kind::Name(name.clone());
            let value = Value::new(read, self.type_of(member), &span_of(member.block));
            let number = instances.entry(address.clone()).or_default();
            *number += 1;
            // Pages show two ways to write a resource under one address.
            if self.known.insert(address.clone(), value).is_none() {
                return [name, member.label.to_owned()];
            }
            self.ambiguous.insert(address);
            [name, format!("{}_{number}", member.label)]
        };
        members.iter().zip(wishes).map(declare).collect()
    }

    fn type_of(&self, member: &Member) -> Ty {
        let one = match member.item {
            Item::Resource(id) => Ty::Resource(id),
            Item::Function(id) => Ty::returned_by(self.ir, id),
            Item::Object(_) | Item::Enum(_) => Ty::Any,
        };
        match &member.block.body {
            body if body.has_attribute("count") => one.list(),
            body if body.has_attribute("for_each") => one.map(),
            _ => one,
        }
    }

    fn member(&mut self, member: &Member, [name, label]: [String; 2]) -> Read<()> {
        let block = member.block;
        let kind = match member.item {
            Item::Resource(id) => self.resource(id, block)?,
            Item::Function(id) => Declared::Variable(self.data_source(id, block)?),
            Item::Object(_) | Item::Enum(_) => return Ok(()),
        };
        self.add(block, declaration(name, &label, kind, &span_of(block)));
        Ok(())
    }

    /// Adds the declaration of a block, under the comments that are waiting and its own.
    pub(super) fn add(&mut self, block: &Block, mut declaration: Declaration) {
        declaration.comments = std::mem::take(&mut self.comments);
        declaration.comments.extend(comments::around(block));
        self.declarations.push(declaration);
    }

    fn resource(&mut self, id: ResourceId, block: &Block) -> Read<Declared> {
        let span = span_of(block);
        let of_range = |part, ty| {
            let range = Kind::Name("range".to_owned()).at(&span);
            Value::new(
                Kind::Access(range.into(), vec![text(part, &span)]),
                ty,
                &span,
            )
        };
        let (range, bound) = match self.repetition(block)? {
            None => (None, Vec::new()),
            Some(Repetition::Count(count)) => {
                let index = ("count.index".to_owned(), of_range("key", Ty::Int));
                (Some(count), vec![index])
            }
            Some(Repetition::ForEach(map)) => {
                let item = map.ty.item().cloned().unwrap_or(Ty::Any);
                let key = ("each.key".to_owned(), of_range("key", Ty::String));
                let value = ("each.value".to_owned(), of_range("value", item));
                (Some(map.expr), vec![key, value])
            }
        };
        let ((properties, options), _) = self.with_bound(bound, |this| {
            let properties = this.object(block, List::Inputs(id), &META)?;
            Ok((properties, this.options(block, Some(id))?))
        })?;
        Ok(self.registered(id, properties, options, range))
    }

    pub(super) fn registered(
        &self,
        id: ResourceId,
        properties: Expr,
        options: Vec<(Expr, Expr)>,
        range: Option<Expr>,
    ) -> Declared {
        let token = Name {
            text: self.ir[id].decl.token.clone(),
            span: properties.span.clone(),
        };
        Declared::Resource(Box::new(Resource {
            of: ResourceType::Token(token),
            properties,
            options,
            id: None,
            range,
        }))
    }

    fn data_source(&mut self, id: FunctionId, block: &Block) -> Read<Expr> {
        let span = span_of(block);
        let invoke = |this: &mut Self| {
            let token = text(&this.ir[id].decl.token, &span);
            let arguments = this.object(block, List::Parameters(id), &META)?;
            let options = Kind::Object(this.options(block, None)?).at(&span);
            Ok(call("invoke", [token, arguments, options], &span))
        };
        let each = match self.repetition(block)? {
            None => return invoke(self),
            Some(Repetition::Count(count)) => {
                let indexes = Value {
                    expr: call("range", [count], &span),
                    ty: Ty::Int.list(),
                    is_set: false,
                };
                let each = Loop::new(indexes, "position", "index");
                let index = ("count.index".to_owned(), each.value.clone());
                let (value, _) = self.with_bound([index], invoke)?;
                each.yielding(value, false)
            }
            Some(Repetition::ForEach(map)) => {
                let each = Loop::new(map, "key", "value");
                let (value, _) = self.with_bound(each.bound("each.key", "each.value"), invoke)?;
                For {
                    key: Some(each.key.expr.clone()),
                    ..each.yielding(value, true)
                }
            }
        };
        Ok(Kind::For(each.into()).at(&span))
    }

    fn repetition(&mut self, block: &Block) -> Read<Option<Repetition>> {
        if let Some(count) = block.body.get_attribute("count") {
            let Value {
                expr: mut count,
                ty,
                ..
            } = self.attribute(count, &Ty::Int)?;
            // An untyped range could be a list or a map too.
            if ty == Ty::Any {
                let span = count.span.clone();
                count = call("tf::tonumber", [count], &span);
            }
            return Ok(Some(Repetition::Count(count)));
        }
        let Some(for_each) = block.body.get_attribute("for_each") else {
            return Ok(None);
        };
        let over = self.attribute(for_each, &Ty::String.map())?;
        let span = over.expr.span.clone();
        Ok(Some(Repetition::ForEach(match over.ty {
            Ty::List(_) => keyed_by_item(over, &span),
            Ty::Map(_) => over,
            _ => return Err(Fault::new(&span, "expected a map or a set of strings")),
        })))
    }

    fn output(&mut self, block: &Block) -> Read<()> {
        let ([name], span) = (labels(block)?, span_of(block));
        let Some(value) = block.body.get_attribute("value") else {
            return Err(Fault::new(&span, "this block needs `value`"));
        };
        let mut value = self.attribute(value, UNASKED)?.expr;
        if is_set(block, "sensitive") {
            value = call("secret", [value], &span);
        }
        let output = declaration(name.to_owned(), name, Declared::Output(value), &span);
        self.add(block, output);
        Ok(())
    }
}

/// What decides how many instances of a block there are.
enum Repetition {
    Count(Expr),
    /// A map, with an instance for each entry.
    ForEach(Value),
}

/// A set of strings as a map from each to itself, which is how `for_each` sees it.
fn keyed_by_item(set: Value, span: &Span) -> Value {
    let list = Value {
        is_set: false,
        ..set
    };
    let each = Loop::new(list, "position", "key");
    let item = each.value.expr.clone();
    let map = For {
        key: Some(item.clone()),
        ..each.yielding(item, false)
    };
    Value::new(Kind::For(map.into()), Ty::String.map(), span)
}

/// Whether a block has `flag = true`.
pub fn is_set(block: &Block, flag: &str) -> bool {
    let attribute = block.body.get_attribute(flag);
    attribute.and_then(|attribute| attribute.value.as_bool()) == Some(true)
}
