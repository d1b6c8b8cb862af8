//! Puts each declaration after those that it uses, and otherwise leaves it where it was.

use std::collections::HashMap;

use super::Checker;
use crate::program::tree::{Declaration, Declared, Expr, Fault, Kind};

/// How far a depth-first search has got with a declaration.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    New,
    Open,
    Done,
}

impl<'a> Checker<'a> {
    pub(super) fn ordered(&mut self, declarations: &'a [Declaration]) -> Vec<&'a Declaration> {
        let positions = self.positions(declarations);
        let mutual = self.mutual_inputs(declarations, &positions);
        let needs = |at: usize| {
            let names = uses(&declarations[at], &mutual).into_iter();
            Vec::from_iter(names.filter_map(|(name, place)| Some((*positions.get(name)?, place))))
                .into_iter()
        };
        let (mut marks, mut ordered) = (vec![Mark::New; declarations.len()], Vec::new());
        for root in 0..declarations.len() {
            // A chain of declarations may be longer than the stack is deep.
            let mut path = Vec::from_iter((marks[root] == Mark::New).then(|| (root, needs(root))));
            while let Some((at, pending)) = path.last_mut() {
                let at = *at;
                marks[at] = Mark::Open;
                match pending.next() {
                    Some((next, _)) if marks[next] == Mark::New => path.push((next, needs(next))),
                    Some((next, place)) if marks[next] == Mark::Open && !self.has_stopped() => {
                        let cycle = path
                            .iter()
                            .map(|(step, _)| *step)
                            .skip_while(|step| *step != next);
                        let names = cycle
                            .take(8)
                            .chain([next])
                            .map(|step| declarations[step].name.text.as_str());
                        let message =
                            format!("a cycle: `{}`", Vec::from_iter(names).join("` uses `"));
                        self.file = declarations[at].file;
                        self.report(
                            Fault::new(&place.span, message).help("remove one of these uses"),
                        );
                        self.scope
                            .globals
                            .insert(&declarations[next].name.text, None);
                    }
                    Some(_) => {}
                    None => {
                        marks[at] = Mark::Done;
                        ordered.push(&declarations[at]);
                        path.pop();
                    }
                }
            }
        }
        self.scope.mutual_inputs = mutual;
        ordered
    }

    /// The position of each declaration that expressions can name. Reports any that is repeated.
    fn positions(&mut self, declarations: &'a [Declaration]) -> HashMap<&'a str, usize> {
        let (mut values, mut outputs) = (HashMap::new(), HashMap::new());
        for (at, declaration) in declarations.iter().enumerate() {
            let name = &declaration.name;
            let names = match declaration.kind {
                Declared::Requirement(_) => continue,
                Declared::Output(_) => &mut outputs,
                _ => &mut values,
            };
            if names.insert(name.text.as_str(), at).is_some() {
                self.file = declaration.file;
                self.fault(&name.span, format!("`{}` is declared twice", name.text));
            }
        }
        values
    }
}

/// The names that a declaration takes from its module, each with the expression that reads it.
/// The expressions in `skipped` are not searched.
pub fn uses<'a>(declaration: &'a Declaration, skipped: &[&Expr]) -> Vec<(&'a str, &'a Expr)> {
    let mut bound = match &declaration.kind {
        Declared::Resource(resource) if resource.range.is_some() => vec!["range"],
        Declared::Hook { .. } => vec!["args"],
        _ => Vec::new(),
    };
    let mut found = Vec::new();
    for expr in declaration.expressions() {
        collect_names(expr, skipped, &mut bound, &mut found);
    }
    found
}

/// The names that an expression reads and does not bind itself.
pub fn names_in(expr: &Expr) -> Vec<&str> {
    let mut found = Vec::new();
    collect_names(expr, &[], &mut Vec::new(), &mut found);
    found.into_iter().map(|(name, _)| name).collect()
}

fn collect_names<'a>(
    expr: &'a Expr,
    skipped: &[&Expr],
    bound: &mut Vec<&'a str>,
    found: &mut Vec<(&'a str, &'a Expr)>,
) {
    if skipped.iter().any(|skipped| std::ptr::eq(*skipped, expr)) {
        return;
    }
    let outer = bound.len();
    if let Kind::Name(name) = &expr.kind
        && !bound.contains(&name.as_str())
    {
        found.push((name, expr));
    }
    for (at, child) in expr.children().into_iter().enumerate() {
        // The first child is the collection or the output, which cannot see the new names.
        match &expr.kind {
            Kind::For(each) if at == 1 => bound.extend(
                each.key_name
                    .as_deref()
                    .into_iter()
                    .chain([&*each.value_name]),
            ),
            Kind::Call(name, _) if at == 1 && name == "recover" => bound.push("error"),
            _ => {}
        }
        collect_names(child, skipped, bound, found);
    }
    bound.truncate(outer);
}
