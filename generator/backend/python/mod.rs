//! A Python package that can replace the published one: [`model`] decides, [`mod@print`] writes,
//! and [`judge`] says what breaks. [`program`] prints the examples in its docs.

mod judge;
mod model;
mod print;
mod program;
mod reader;
mod vocabulary;

use super::{Advice, Backend, Example, Job, Print, Version};
use crate::diff::{Judge, Pair};
use crate::digest::{Digest, digest};
use crate::ir::Ir;
use crate::overlay::Layout;
use crate::used::{FileKind, Reader, Vocabulary};

pub struct Python;

#[derive(Hash)]
struct Options {
    /// Marks the secrets inside objects and in replies. It is on unless it is turned off.
    nested_secrets: bool,
    /// Fills defaults and constants into dicts too. That changes what a published SDK sends, so
    /// it is off unless asked for.
    fill_defaults: bool,
    /// The packages of which any version will do, whatever the schema requires.
    waived: Vec<String>,
}

impl Options {
    fn of(job: &Job) -> Self {
        Self {
            nested_secrets: job.settings.nested_secrets.unwrap_or(true),
            fill_defaults: job.settings.fill_defaults.unwrap_or(false),
            waived: model::requirements::waived(job),
        }
    }
}

impl Backend for Python {
    fn lower<'a>(&self, job: &Job<'a>) -> Box<dyn Print + 'a> {
        let mut sdk = sdk(job);
        sdk.illustrations = program::illustrations(job, &sdk);
        Box::new(sdk)
    }

    fn examples(&self, job: &Job) -> Vec<Example> {
        program::examples(job, &sdk(job))
    }

    fn options(&self, job: &Job) -> Digest {
        digest(Options::of(job))
    }

    fn layout(&self) -> &'static dyn Layout {
        &print::Modules
    }

    fn judge<'a>(&self, versions: Pair<Version<'a>>) -> Box<dyn Judge + 'a> {
        Box::new(judge::PythonJudge::new(versions))
    }

    fn kind_of(&self, file_name: &str) -> Option<FileKind> {
        let mut endings = [".py", ".pyi"].into_iter();
        endings
            .any(|ending| file_name.ends_with(ending))
            .then_some(FileKind::Source)
    }

    fn vocabulary<'a>(&self, ir: &'a Ir) -> Box<dyn Vocabulary + 'a> {
        Box::new(model::names::Names::new(ir))
    }

    fn reader<'a>(&self, ir: &'a Ir) -> Box<dyn Reader + 'a> {
        Box::new(reader::PythonReader::new(ir))
    }

    fn advice(&self, job: &Job) -> Vec<Advice> {
        model::requirements::advice(job)
    }
}

fn sdk<'a>(job: &Job<'a>) -> model::Sdk<'a> {
    model::Sdk::new(job.ir, job.package, job.selection, Options::of(job))
}
