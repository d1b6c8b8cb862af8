//! Terraform's HCL, in which the pages of Terraform providers have their examples.
//!
//! Expressions are lowered as PCL's are, and then translated: names, blocks and functions become
//! Pulumi's. A name means something else in each type, so the reader follows types as far as the
//! schema gives them. Whether the types fit is left to the checker.

mod body;
mod declare;
mod dictionary;
mod example;
mod expr;
mod functions;
mod options;
mod provider;
mod reference;
mod settings;
#[cfg(test)]
pub mod tests;

use std::collections::{HashMap, HashSet};

use hcl_edit::Span as _;
use hcl_edit::structure::{Attribute, Block};

use super::pcl::{comments, expr::expr};
use super::tree::{Declaration, Declared, Expr, Fault, File, Kind, Module, Name, Program};
use super::ty::Ty;
use crate::diagnostic::{Error, Span};
use crate::ir::Ir;
use dictionary::Dictionary;
pub use example::ExampleReader;

/// The type to ask for where a value may have any. `Ty::Any` asks for untyped data.
const UNASKED: &Ty = &Ty::Never;

fn parse(file: File, dictionary: &Dictionary) -> Result<Program, Error> {
    let declarations = hcl_edit::parser::parse_body(&file.text)
        .map_err(|cause| {
            let at = cause.location().offset();
            Fault::new(&(at..at), format!("invalid HCL: {}", cause.message()))
        })
        .and_then(|body| Reader::new(dictionary, &file.text).declarations(&body));
    let module = Module {
        name: String::new(),
        declarations: declarations.map_err(|fault| fault.in_file(&file))?,
    };
    Ok(Program {
        files: vec![file],
        modules: vec![module],
        ..Program::default()
    })
}

type Read<T = Value> = Result<T, Fault>;

/// What is known while one example is read.
struct Reader<'a> {
    ir: &'a Ir,
    dictionary: &'a Dictionary<'a>,
    text: &'a str,
    /// The variables and the locals, by name. Each is translated when it is first read, so those
    /// that nothing reads are left out.
    variables: HashMap<&'a str, &'a Block>,
    locals: HashMap<&'a str, &'a Attribute>,
    /// What each of Terraform's addresses stands for, such as `var.name` or `data.tls_key.main`.
    known: HashMap<String, Value>,
    /// The settings that stand for what the example cannot compute, by the HCL that each replaces.
    supplied: HashMap<String, Value>,
    /// The addresses that several blocks have, and that nothing may therefore refer to.
    ambiguous: HashSet<String>,
    /// What loops and repeated blocks bind, with the innermost last.
    bound: Vec<Bound>,
    /// The names that declarations have taken.
    names: HashSet<String>,
    /// How many locals and variables are being translated, each for the one before it.
    depth: usize,
    /// How many locals and variables have been translated so far.
    visits: usize,
    /// The explicit provider that stands for a `provider` block with no alias.
    default_provider: Option<Expr>,
    /// The comments that will go above the next resource, data source or output.
    comments: Vec<String>,
    settings: Vec<Declaration>,
    declarations: Vec<Declaration>,
}

/// A translated expression.
#[derive(Clone)]
struct Value {
    expr: Expr,
    /// The value's type as far as the reader can tell, and otherwise `Any`. It is never optional.
    ty: Ty,
    /// Whether the value is a set to Terraform, so that each item is its own key.
    is_set: bool,
}

/// A name that a loop or a repeated block binds.
struct Bound {
    /// What Terraform calls the value, such as `item` or `each.key`.
    address: String,
    value: Value,
    is_read: bool,
}

impl Value {
    fn new(kind: Kind, ty: Ty, span: &Span) -> Self {
        Self {
            expr: kind.at(span),
            ty,
            is_set: false,
        }
    }

    /// The same value, for faults to point at `span`.
    fn at(mut self, span: &Span) -> Self {
        self.expr.span = span.clone();
        self
    }
}

impl<'a> Reader<'a> {
    fn new(dictionary: &'a Dictionary, text: &'a str) -> Self {
        Self {
            ir: dictionary.ir,
            dictionary,
            text,
            variables: HashMap::new(),
            locals: HashMap::new(),
            known: HashMap::new(),
            supplied: HashMap::new(),
            ambiguous: HashSet::new(),
            bound: Vec::new(),
            // A repeated resource binds this name.
            names: HashSet::from(["range".to_owned()]),
            depth: 0,
            visits: 0,
            default_provider: None,
            comments: Vec::new(),
            settings: Vec::new(),
            declarations: Vec::new(),
        }
    }

    /// A name for a declaration: `words`, with a number if they are taken.
    fn claim(&mut self, words: &str) -> String {
        let numbered = (2_usize..).map(|number| format!("{words}_{number}"));
        let mut candidates = [words.to_owned()].into_iter().chain(numbered);
        let free = candidates.find(|name| self.names.insert(name.clone()));
        free.expect("there is no end to the numbers")
    }

    /// The value of an attribute, for a place that takes a `wanted`.
    fn attribute(&mut self, attribute: &Attribute, wanted: &Ty) -> Read {
        self.value(lowered(attribute)?, wanted)
    }

    /// Runs `read` with these addresses bound, and also returns whether it read the first.
    fn with_bound<T>(
        &mut self,
        bound: impl IntoIterator<Item = (String, Value)>,
        read: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<(T, bool)> {
        let outer = self.bound.len();
        self.bound
            .extend(bound.into_iter().map(|(address, value)| Bound {
                address,
                value,
                is_read: false,
            }));
        let result = read(self)?;
        let is_first_read = self
            .bound
            .drain(outer..)
            .next()
            .is_some_and(|first| first.is_read);
        Ok((result, is_first_read))
    }
}

/// The value of an attribute, still in Terraform's terms, with the attribute's comments.
fn lowered(attribute: &Attribute) -> Read<Expr> {
    let mut value = expr(&attribute.value, &attribute.key.span().unwrap_or_default())?;
    value.comments.splice(..0, comments::around(attribute));
    Ok(value)
}

/// Where a block's keyword stands.
fn span_of(block: &Block) -> Span {
    block.ident.span().unwrap_or_default()
}

/// The labels of a block that must have `N`.
fn labels<const N: usize>(block: &Block) -> Read<[&str; N]> {
    let labels = Vec::from_iter(block.labels.iter().map(|label| label.as_str()));
    labels.try_into().map_err(|_| {
        let message = format!("this `{}` block has the wrong labels", block.ident.as_str());
        Fault::new(&span_of(block), message)
    })
}

fn text(text: impl Into<String>, span: &Span) -> Expr {
    Kind::Text(text.into()).at(span)
}

fn call(name: &str, arguments: impl Into<Vec<Expr>>, span: &Span) -> Expr {
    Kind::Call(name.to_owned(), arguments.into()).at(span)
}

fn declaration(name: String, logical_name: &str, kind: Declared, span: &Span) -> Declaration {
    Declaration {
        file: 0,
        name: Name {
            text: name,
            span: span.clone(),
        },
        logical_name: logical_name.to_owned(),
        comments: Vec::new(),
        kind,
    }
}
