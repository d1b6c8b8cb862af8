//! The parts of a block, and the small languages inside some of them.

use std::fmt::Write;

use hcl_edit::Span as _;
use hcl_edit::structure::{Block, Structure};

use super::{comments, expr::expr};
use crate::diagnostic::Span;
use crate::program::tree::{Expr, Fault, Kind, Name};

/// The contents of a block. The parser takes each part that it knows, and the rest is a fault.
pub struct BlockParts {
    pub span: Span,
    pub labels: Vec<Name>,
    pub comments: Vec<String>,
    pub attributes: Vec<(Expr, Expr)>,
    blocks: Vec<(Name, BlockParts)>,
}

impl BlockParts {
    pub fn of(block: &Block) -> Result<Self, Fault> {
        let span = block.ident.span().unwrap_or_default();
        let name = |text: &str, place: Option<Span>| Name {
            text: text.to_owned(),
            span: place.unwrap_or(span.clone()),
        };
        let mut parts = Self {
            span: span.clone(),
            labels: block
                .labels
                .iter()
                .map(|label| name(label.as_str(), label.span()))
                .collect(),
            comments: [comments::around(block), comments::around(&block.body)].concat(),
            attributes: Vec::new(),
            blocks: Vec::new(),
        };
        for structure in &block.body {
            match structure {
                Structure::Attribute(attribute) => {
                    let key = name(attribute.key.as_str(), attribute.key.span());
                    let mut value = expr(&attribute.value, &key.span)?;
                    value.comments.splice(..0, comments::around(attribute));
                    parts
                        .attributes
                        .push((Kind::Text(key.text).at(&key.span), value));
                }
                Structure::Block(inner) => {
                    let mut nested = Self::of(inner)?;
                    parts.comments.append(&mut nested.comments);
                    parts
                        .blocks
                        .push((name(inner.ident.as_str(), inner.ident.span()), nested));
                }
            }
        }
        Ok(parts)
    }

    pub fn take(&mut self, key: &str) -> Option<Expr> {
        let at = self
            .attributes
            .iter()
            .position(|(name, _)| name.as_text() == Some(key))?;
        Some(self.attributes.remove(at).1)
    }

    pub fn require(&mut self, key: &str) -> Result<Expr, Fault> {
        self.take(key)
            .ok_or_else(|| Fault::new(&self.span, format!("this block needs `{key}`")))
    }

    pub fn take_text(&mut self, key: &str) -> Result<Option<Name>, Fault> {
        let text = |Expr { kind, span, .. }| match kind {
            Kind::Text(text) => Ok(Name { text, span }),
            _ => Err(Fault::new(&span, format!("`{key}` must be a plain string"))),
        };
        self.take(key).map(text).transpose()
    }

    pub fn take_flag(&mut self, key: &str) -> Result<bool, Fault> {
        self.take(key).map_or(Ok(false), |value| match value.kind {
            Kind::Bool(flag) => Ok(flag),
            _ => Err(Fault::new(
                &value.span,
                format!("`{key}` must be `true` or `false`"),
            )),
        })
    }

    pub fn take_block(&mut self, kind: &str) -> Option<Self> {
        let at = self.blocks.iter().position(|(name, _)| name.text == kind)?;
        Some(self.blocks.remove(at).1)
    }

    /// Takes all the attributes that are left, as an object placed at `span`.
    pub fn rest(&mut self, span: &Span) -> Expr {
        Kind::Object(std::mem::take(&mut self.attributes)).at(span)
    }

    /// Refuses the first block or attribute that was not taken.
    pub fn finish(self) -> Result<(), Fault> {
        if let Some((name, _)) = self.blocks.first() {
            return Err(Fault::new(
                &name.span,
                format!("unexpected block `{}`", name.text),
            ));
        }
        self.attributes.first().map_or(Ok(()), |(key, _)| {
            let name = key.as_text().unwrap_or_default();
            Err(Fault::new(&key.span, format!("unknown attribute `{name}`")))
        })
    }
}

/// Some options name properties as if they were variables. This writes those paths as strings.
pub fn quote_paths(list: &mut Expr) {
    fn path(source: &Expr) -> Option<String> {
        let (base, steps) = match &source.kind {
            Kind::Name(name) => return Some(name.clone()),
            Kind::Access(base, steps) => (base, steps),
            _ => return None,
        };
        let is_word =
            |key: &str| !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || c == '_');
        let mut text = path(base)?;
        for step in steps {
            match &step.kind {
                Kind::Int(index) => write!(text, "[{index}]"),
                Kind::Text(key) if is_word(key) => write!(text, ".{key}"),
                Kind::Text(key) => write!(text, "[\"{}\"]", key.replace('"', "\\\"")),
                _ => return None,
            }
            .ok()?;
        }
        Some(text)
    }
    if let Kind::List(items) = &mut list.kind {
        for item in items {
            if let Some(path) = path(item) {
                item.kind = Kind::Text(path);
            }
        }
    }
}
