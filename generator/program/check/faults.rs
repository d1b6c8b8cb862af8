//! Reports faults, and leaves a hole at each, so that checking goes on around it.

use std::collections::HashSet;
use std::path::Path;

use super::order::uses;
use super::{Checked, Checker, Purpose, Reported};
use crate::diagnostic::{Severity, Span};
use crate::program::limits;
use crate::program::tree::{self, Declaration, Fault};
use crate::program::ty::Ty;
use crate::program::typed::Expr;

/// Checking stops at this many errors, since each may search a whole schema for a suggestion.
const MOST_ERRORS: usize = 100;
/// The same limit for a draft, which must be checked to its end.
const MOST_HOLES: usize = 2000;
/// The most lines, and the most characters of each, that are quoted above a hole.
const QUOTED: usize = 200;

/// What the checker knows of the faults that it has found.
#[derive(Default)]
pub struct Ledger {
    pub errors: usize,
    /// What the hole for each fault that has none yet will say.
    unmarked: Vec<String>,
    /// The messages that have been given for a missing name or package.
    missing: Vec<String>,
    /// How many trials are under way. A trial must see its faults, so it gets no holes.
    trials: usize,
}

/// The names of a module that stand for holes.
#[derive(Default)]
pub struct FaultyNames<'a> {
    names: HashSet<&'a str>,
    /// Where the current declaration reads one of them.
    uses: Vec<Span>,
}

impl<'a> Checker<'a> {
    /// Reports `fault`, unless it may follow from an earlier one.
    pub(super) fn report(&mut self, fault: Fault) -> Reported {
        let is_inside = |used: &Span| fault.span.start <= used.start && used.end <= fault.span.end;
        let is_news = !self.scope.faulty.uses.iter().any(is_inside);
        self.record(fault, is_news)
    }

    /// Reports that something is missing, only for the first of the places that need it.
    pub(super) fn report_missing(
        &mut self,
        span: &Span,
        message: String,
        suggest: impl FnOnce(Fault) -> Fault,
    ) -> Reported {
        let fault = Fault::new(span, &message);
        if self.ledger.missing.contains(&message) {
            return self.record(fault, false);
        }
        self.ledger.missing.push(message);
        self.record(suggest(fault), true)
    }

    /// Reports a fault that no hole can stand for.
    pub(super) fn refuse(&mut self, fault: Fault) -> Reported {
        self.faults.push((self.file, Severity::Error, fault));
        self.ledger.errors += 1;
        Reported
    }

    fn record(&mut self, fault: Fault, is_news: bool) -> Reported {
        if self.has_stopped() {
            return Reported;
        }
        self.ledger.errors += 1;
        let place = self.place(&fault.span);
        (self.ledger.unmarked).push(format!("{place}: {}", fault.message));
        match self.purpose {
            Purpose::Draft if self.has_stopped() => {
                let message = format!("the program has {MOST_HOLES} faults or more");
                let help = "check that it is given the right schemas";
                return self.refuse(Fault::new(&fault.span, message).help(help));
            }
            _ if !is_news => {}
            Purpose::Draft => self.faults.push((self.file, Severity::Warning, fault)),
            _ => self.faults.push((self.file, Severity::Error, fault)),
        }
        Reported
    }

    /// Whether the checker has passed a limit, and so looks at nothing more.
    pub(super) fn has_stopped(&self) -> bool {
        let most = match self.purpose {
            Purpose::Draft => MOST_HOLES,
            _ => MOST_ERRORS,
        };
        self.ledger.errors >= most || self.values > limits::VALUES
    }

    /// Runs `check` as a trial. If it finds a fault, that is taken back and the result is `None`.
    pub(super) fn attempt(
        &mut self,
        check: impl FnOnce(&mut Self) -> Checked,
    ) -> Checked<Option<Expr>> {
        let (faults, comments) = (self.faults.len(), self.scope.comments.len());
        let ledger = &mut self.ledger;
        let (errors, unmarked, missing) =
            (ledger.errors, ledger.unmarked.len(), ledger.missing.len());
        ledger.trials += 1;
        let checked = check(self);
        self.ledger.trials -= 1;
        if checked.is_ok() || self.ledger.errors == errors || self.values > limits::VALUES {
            return checked.map(Some);
        }
        self.faults.truncate(faults);
        self.scope.comments.truncate(comments);
        self.ledger.errors = errors;
        self.ledger.unmarked.truncate(unmarked);
        self.ledger.missing.truncate(missing);
        Ok(None)
    }

    /// The result of `check`, or the hole for its faults. `source` is quoted above the statement.
    pub(super) fn or_hole<T>(
        &mut self,
        source: &[&tree::Expr],
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<Result<T, Expr>> {
        let earlier = std::mem::take(&mut self.ledger.unmarked);
        let checked = check(self);
        let own = std::mem::replace(&mut self.ledger.unmarked, earlier);
        if checked.is_ok() || self.ledger.trials > 0 || self.has_stopped() {
            self.ledger.unmarked.extend(own);
            return checked.map(Ok);
        }
        self.quote(source);
        Ok(Err(Expr::hole(match own.is_empty() {
            true => "this follows from another fault".to_owned(),
            false => own.join("; "),
        })))
    }

    /// The result of `check`. If that has a fault, the program gets a hole in front of the current
    /// statement, and the result is `None`.
    pub(super) fn or_left_out<T>(
        &mut self,
        source: &[&tree::Expr],
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<Option<T>> {
        let earlier = std::mem::take(&mut self.scope.comments);
        let checked = self.or_hole(source, check).map(|checked| {
            let marked = checked.map_err(|hole| self.add_hole(hole));
            marked.ok()
        });
        self.scope.comments.splice(..0, earlier);
        checked
    }

    /// Gives a hole to each fault that checking went on from without one.
    pub(super) fn mark_other_faults(&mut self) {
        for message in std::mem::take(&mut self.ledger.unmarked) {
            self.add_hole(Expr::hole(message));
        }
    }

    fn add_hole(&mut self, hole: Expr) {
        self.bind("", hole.kind.plain(Ty::Nothing));
    }

    /// Declares a variable that holds `hole`, for the uses of a name that has a fault.
    pub(super) fn bind_faulty(&mut self, name: &'a str, hole: Expr) -> Expr {
        self.scope.faulty.names.insert(name);
        self.scope.literals.remove(name);
        self.bind(name, hole)
    }

    /// Notes where `declaration` reads a name that stands for a hole.
    pub(super) fn note_faulty_uses(&mut self, declaration: &Declaration) {
        let faulty = &mut self.scope.faulty;
        faulty.uses.clear();
        if !faulty.names.is_empty() {
            let all = uses(declaration, &[]).into_iter();
            let of_holes = all.filter(|(name, _)| faulty.names.contains(name));
            (faulty.uses).extend(of_holes.map(|(_, place)| place.span.clone()));
        }
    }

    /// Where `span` starts, as in `main.pp:6`.
    fn place(&self, span: &Span) -> String {
        let Some(file) = self.source.files.get(self.file) else {
            return String::new();
        };
        let name = Path::new(&file.name).file_name().unwrap_or_default();
        let line = 1 + file
            .text
            .bytes()
            .take(span.start)
            .filter(|byte| *byte == b'\n')
            .count();
        format!("{}:{line}", name.display())
    }

    /// Puts the lines that hold `source` among the comments, since the new project lacks them.
    fn quote(&mut self, source: &[&tree::Expr]) {
        let (mut pending, mut start, mut end) = (source.to_vec(), usize::MAX, 0);
        while let Some(expr) = pending.pop() {
            (start, end) = (start.min(expr.span.start), end.max(expr.span.end));
            pending.extend(expr.children());
        }
        let text = self
            .source
            .files
            .get(self.file)
            .map_or("", |file| &file.text);
        let (Some(before), Some(inside)) = (text.get(..start), text.get(start..end)) else {
            return;
        };
        let lines = text[before.rfind('\n').map_or(0, |at| at + 1)..].lines();
        let lines = lines.take(inside.trim_end().lines().count().clamp(1, QUOTED));
        let quoted = lines.map(|line| String::from_iter(line.chars().take(QUOTED)));
        (self.scope.comments).extend(quoted.map(|line| format!("| {line}")));
    }
}
