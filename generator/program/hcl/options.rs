//! `provider`, `depends_on` and `lifecycle`, as Pulumi's options.

use hcl_edit::structure::{Attribute, Block};

use super::reference::{address, path, spelt};
use super::{Read, Reader, UNASKED, lowered, span_of, text};
use crate::ir::{List, ResourceId};
use crate::program::tree::{Expr, Fault, Kind};
use crate::program::ty::Ty;

impl Reader<'_> {
    /// The options of a resource, or with no `resource`, of a data source.
    pub(super) fn options(
        &mut self,
        block: &Block,
        resource: Option<ResourceId>,
    ) -> Read<Vec<(Expr, Expr)>> {
        let mut options = Vec::new();
        let provider = self.provider_of(block)?;
        options.extend(provider.map(|provider| ("provider", provider)));
        if let Some(attribute) = block.body.get_attribute("depends_on") {
            options.push(("dependsOn", self.dependencies(attribute)?));
        }
        // Its nested blocks are conditions, which change nothing that is deployed.
        let lifecycle = block.body.get_blocks("lifecycle");
        for attribute in lifecycle.flat_map(|lifecycle| lifecycle.body.attributes()) {
            if let Some(resource) = resource {
                options.extend(self.lifecycle(attribute, resource)?);
            }
        }
        let span = span_of(block);
        let named = |(name, value)| (text(name, &span), value);
        Ok(options.into_iter().map(named).collect())
    }

    /// The resources among `depends_on`. What the program does not register cannot be waited for.
    fn dependencies(&mut self, attribute: &Attribute) -> Read<Expr> {
        let list = lowered(attribute)?;
        let mut resources = Vec::new();
        for item in listed(&list)? {
            let (name, steps) = quoted_path(item)?;
            let (address, used) = address(&name, &steps);
            self.check_unambiguous(&address, &item.span)?;
            let Some(known) = self.known.get(&address) else {
                continue;
            };
            if known.ty.innermost().is_resource() {
                // One instance of a repeated resource may be named, or all of them.
                let instance = steps
                    .into_iter()
                    .skip(used)
                    .take(known.ty.item().iter().len());
                let instance = Vec::from_iter(instance);
                resources.push(self.follow(known.clone(), instance, &item.span)?.expr);
            }
        }
        Ok(Kind::List(resources).at(&list.span))
    }

    fn lifecycle(
        &mut self,
        attribute: &Attribute,
        resource: ResourceId,
    ) -> Read<Option<(&'static str, Expr)>> {
        let value = lowered(attribute)?;
        let span = &value.span.clone();
        Ok(Some(match (attribute.key.as_str(), &value.kind) {
            // Pulumi creates before it destroys unless it is told otherwise.
            ("create_before_destroy", Kind::Bool(true)) => return Ok(None),
            ("create_before_destroy", _) => ("deleteBeforeReplace", Kind::Bool(true).at(span)),
            ("prevent_destroy", _) => ("protect", self.value(value, &Ty::Bool)?.expr),
            ("ignore_changes", Kind::Name(word)) if word == "all" => {
                ("ignoreChanges", Kind::List(vec![text("*", span)]).at(span))
            }
            ("ignore_changes", _) => {
                let paths = listed(&value)?
                    .iter()
                    .map(|path| self.input_path(path, resource));
                let paths = Kind::List(paths.collect::<Read<_>>()?);
                (
                    "ignoreChanges",
                    Expr {
                        kind: paths,
                        ..value
                    },
                )
            }
            ("replace_triggered_by", _) => {
                let triggers = listed(&value)?.iter().map(|source| self.trigger(source));
                (
                    "replacementTrigger",
                    Kind::List(triggers.collect::<Read<_>>()?).at(span),
                )
            }
            (other, _) => {
                return Err(Fault::new(span, format!("`lifecycle` has no `{other}`")));
            }
        }))
    }

    /// The text of a path into a resource's inputs, by Pulumi's names.
    fn input_path(&mut self, source: &Expr, resource: ResourceId) -> Read<Expr> {
        let (key, steps) = quoted_path(source)?;
        let span = &source.span;
        // Terraform lets a path name an attribute that only the provider sets.
        let (name, mut ty) = self
            .dictionary
            .property(List::Outputs(resource), &key, span)?;
        let mut translated = Vec::new();
        for step in steps {
            let (step, next) = self.step(&ty, step)?;
            translated.extend(step);
            ty = next;
        }
        let rest = spelt(&translated).ok_or_else(|| not_a_path(source))?;
        Ok(text([name, &rest].concat(), span))
    }

    /// A value whose change replaces a resource. A whole resource counts by its id.
    fn trigger(&mut self, source: &Expr) -> Read<Expr> {
        let value = self.value(source.clone(), UNASKED)?;
        let id = Vec::from_iter(value.ty.is_resource().then(|| text("id", &source.span)));
        Ok(self.follow(value, id, &source.span)?.expr)
    }
}

fn listed(list: &Expr) -> Read<&[Expr]> {
    match &list.kind {
        Kind::List(items) => Ok(items),
        _ => Err(Fault::new(
            &list.span,
            "expected a list that is written out",
        )),
    }
}

/// The first word and the steps of a path, which Terraform also takes in quotes.
pub fn quoted_path(source: &Expr) -> Read<(String, Vec<Expr>)> {
    if let Some(quoted) = source.as_text() {
        let step = |word: &str| match word.parse() {
            Ok(index) => Kind::Int(index).at(&source.span),
            Err(_) => text(word, &source.span),
        };
        let mut words = quoted.split('.');
        let first = words.next().unwrap_or_default();
        return Ok((first.to_owned(), words.map(step).collect()));
    }
    let (name, steps) = path(source).ok_or_else(|| not_a_path(source))?;
    Ok((name.to_owned(), steps.to_vec()))
}

fn not_a_path(source: &Expr) -> Fault {
    Fault::new(&source.span, "expected a path that is written out")
}
