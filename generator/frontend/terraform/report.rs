//! Diagnostics that point into the Terraform document, not into the spec made from it.

use std::path::Path;

use crate::diagnostic::{Diagnostic, Severity, Topic};

pub struct Report<'a> {
    file: &'a Path,
    /// The keys that lead to what is being converted.
    pub path: Vec<&'a str>,
    /// The token of the resource or function that is being converted.
    pub member: Option<String>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Report<'a> {
    pub fn new(file: &'a Path, diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            file,
            path: Vec::new(),
            member: None,
            diagnostics,
        }
    }

    pub fn has_error(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub fn error(&mut self, message: impl Into<String>) -> &mut Diagnostic {
        self.add(Severity::Error, message.into())
    }

    pub fn warning(&mut self, message: impl Into<String>) -> &mut Diagnostic {
        self.add(Severity::Warning, message.into())
    }

    fn add(&mut self, severity: Severity, message: String) -> &mut Diagnostic {
        let index = self.diagnostics.len();
        self.diagnostics.push(Diagnostic {
            path: self.path.iter().map(|&key| key.to_owned()).collect(),
            severity,
            topic: self.member.clone().map(|token| Topic::Item(token).into()),
            ..Diagnostic::about(self.file, message)
        });
        &mut self.diagnostics[index]
    }
}
