//! Code that may fail: the `?` that passes a failure on, and what catches one.

use super::code::{Code, LinkKind};
use super::printer::Printer;
use crate::program::ty::Ty;
use crate::program::typed::{Expr, Form};

/// What becomes of a failure in the code that is being printed.
#[derive(Clone, Copy, PartialEq)]
pub enum OnFailure {
    /// The program stops, so a panic does as well as an error.
    Stop,
    /// The closure of an attempt returns `None`.
    GiveUp,
    /// A closure inside an attempt returns an error, which the attempt then catches.
    FailOutput,
}

impl Printer<'_> {
    /// `result?`, where `result` is the runtime's `Result`.
    pub fn propagate(&mut self, result: Code) -> Code {
        self.question_mark(result, LinkKind::Propagation)
    }

    /// `result?`, where the error is of another type than the runtime's.
    pub fn propagate_foreign(&mut self, result: Code) -> Code {
        self.question_mark(result, LinkKind::Conversion)
    }

    fn question_mark(&mut self, result: Code, kind: LinkKind) -> Code {
        self.can_fail = true;
        match self.on_failure {
            OnFailure::GiveUp => result.method("ok", []).question_mark(LinkKind::Propagation),
            _ => result.question_mark(kind),
        }
    }

    /// The value inside `option`. Without one, the code fails with `message`.
    pub fn demand(&mut self, option: Code, message: &str) -> Code {
        if self.on_failure == OnFailure::GiveUp {
            self.can_fail = true;
            return option.question_mark(LinkKind::Propagation);
        }
        let error = Code::call(self.ty(&Ty::Error) + "::new", [self.string(message)]);
        self.propagate(option.method("ok_or_else", [Code::closure("||", error)]))
    }

    /// `future.await?`
    pub fn awaited(&mut self, future: Code) -> Code {
        self.is_async = true;
        self.propagate(future.field("await"))
    }

    /// `value`, as what a closure that has a `?` returns.
    pub fn succeeded(&self, value: Code) -> Code {
        match self.on_failure {
            OnFailure::GiveUp => value.wrapped_in("Some"),
            _ => value.into_ok(),
        }
    }

    /// The type of [`succeeded`](Self::succeeded), for a value of the type `ty`.
    pub fn fallible(&mut self, ty: &str) -> String {
        match self.on_failure {
            OnFailure::GiveUp => format!("Option<{ty}>"),
            _ => self.imports.pulumi(&format!("Result<{ty}>")),
        }
    }

    /// Runs `print`, and also returns whether its code has a `?`. That `?` is not noted in
    /// `can_fail`, so the caller must deal with it.
    pub fn catching<T>(&mut self, print: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let outer = std::mem::take(&mut self.can_fail);
        let printed = print(self);
        (printed, std::mem::replace(&mut self.can_fail, outer))
    }

    /// Like [`catching`](Self::catching), for the body of a closure that returns a `Result`.
    pub fn catching_errors<T>(&mut self, print: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        match self.on_failure {
            OnFailure::Stop => self.catching(print),
            _ => self.catching_as(OnFailure::FailOutput, print),
        }
    }

    fn catching_as<T>(
        &mut self,
        inner: OnFailure,
        print: impl FnOnce(&mut Self) -> T,
    ) -> (T, bool) {
        let outer = std::mem::replace(&mut self.on_failure, inner);
        let printed = self.catching(print);
        self.on_failure = outer;
        printed
    }

    /// `value` as an `Option` or an output of one, which is `None` if computing it fails.
    pub fn attempt(&mut self, value: &Expr) -> Code {
        let (code, _) = self.catching_as(OnFailure::GiveUp, |this| this.owned(value));
        let is_optional = matches!(value.ty, Ty::Optional(_));
        if value.form == Form::Output {
            let compute = Code::closure("||", code.wrapped_in("Some"));
            return match self.pcl("attempt_output", [compute]) {
                output if is_optional => output.method("flatten", []),
                output => output,
            };
        }
        let option = if is_optional {
            code
        } else {
            code.wrapped_in("Some")
        };
        match option.has_question_mark() {
            true => self.pcl("attempt", [Code::closure("||", option)]),
            false => option,
        }
    }
}
