//! `provider` blocks.
//!
//! What Terraform gives its default provider, Pulumi keeps in the stack's configuration. So a
//! default provider of constants becomes a comment with the commands that set them. Any other
//! becomes an explicit provider.

use hcl_edit::structure::{Block, Body};
use serde_json::Value as Json;

use super::options::quoted_path;
use super::reference::address;
use super::{Read, Reader, Value, declaration, labels, lowered, span_of};
use crate::ir::{List, ResourceId};
use crate::program::tree::{Expr, Fault, Kind};
use crate::program::ty::Ty;

impl Reader<'_> {
    /// Reads the blocks of the package's provider. In an example with no members, the provider is
    /// what there is to show.
    pub(super) fn providers(&mut self, body: &Body, has_members: bool) -> Read<()> {
        let Some(id) = self.ir[self.dictionary.package].provider else {
            return Ok(());
        };
        let mut commands = Vec::new();
        for block in body.get_blocks("provider") {
            let ([provider], span) = (labels(block)?, span_of(block));
            if !self.dictionary.is_provider(provider) {
                continue;
            }
            let alias = block.body.get_attribute("alias");
            let alias = alias.and_then(|alias| alias.value.as_str());
            let properties = self.object(block, List::Inputs(id), &["alias", "version"])?;
            if alias.is_none()
                && has_members
                && let Some(Json::Object(settings)) = constant(&properties)
            {
                let command = |(key, value): (&String, &Json)| self.command(id, key, value);
                commands.extend(settings.iter().map(command));
                continue;
            }
            let name =
                self.claim(&alias.map_or("provider".into(), |alias| format!("{alias}_provider")));
            let value = Value::new(Kind::Name(name.clone()), Ty::Resource(id), &span);
            match alias {
                Some(alias) => drop(self.known.insert(format!("provider.{alias}"), value)),
                None => self.default_provider = Some(value.expr),
            }
            let resource = self.registered(id, properties, Vec::new(), None);
            self.add(
                block,
                declaration(name, alias.unwrap_or(provider), resource, &span),
            );
        }
        self.comments.append(&mut commands);
        Ok(())
    }

    /// The command that gives one of the provider's settings its value.
    fn command(&self, provider: ResourceId, key: &str, value: &Json) -> String {
        let is_secret =
            (self.ir[provider].inputs.iter()).any(|input| input.name == key && input.secret);
        let flag = if is_secret { " --secret" } else { "" };
        let value = value.as_str().map_or(value.to_string(), str::to_owned);
        let word = shlex::try_quote(&value).unwrap_or_default();
        let package = &self.ir[self.dictionary.package].name;
        format!("First: pulumi config set{flag} {package}:{key} {word}")
    }

    /// The explicit provider of a resource or a data source, if it has one.
    pub(super) fn provider_of(&self, block: &Block) -> Read<Option<Expr>> {
        let Some(attribute) = block.body.get_attribute("provider") else {
            return Ok(self.default_provider.clone());
        };
        let source = lowered(attribute)?;
        let (provider, steps) = quoted_path(&source)?;
        let Some(alias) = steps.first().and_then(Expr::as_text) else {
            return Ok(self.default_provider.clone());
        };
        match self.known.get(&address("provider", &steps).0) {
            Some(known) => Ok(Some(known.clone().at(&source.span).expr)),
            None => {
                let message = format!("the provider `{provider}.{alias}` is not declared");
                Err(Fault::new(&source.span, message))
            }
        }
    }
}

/// The JSON of an expression that is written out in full.
fn constant(source: &Expr) -> Option<Json> {
    Some(match &source.kind {
        Kind::Bool(flag) => (*flag).into(),
        Kind::Int(number) => (*number).into(),
        Kind::Number(number) => (*number).into(),
        // A comment cannot show a line break.
        Kind::Text(text) if !text.contains(char::is_control) => text.as_str().into(),
        Kind::List(items) => items.iter().map(constant).collect::<Option<_>>()?,
        Kind::Object(entries) => {
            let entry =
                |(key, value): &(Expr, Expr)| Some((key.as_text()?.into(), constant(value)?));
            Json::Object(entries.iter().map(entry).collect::<Option<_>>()?)
        }
        _ => return None,
    })
}
