//! The examples in HCL of an SDK's descriptions, as Python.

use super::printer::Obstacle;
use super::statement::print;
use crate::backend::examples::convert_all;
use crate::backend::python::model::{Illustrations, Sdk};
use crate::backend::{Example, Job, Omission};
use crate::docs::examples::Syntax;
use crate::program::hcl::ExampleReader;

/// Converts each example in HCL. A schema with examples in YAML has Pulumi's own Python beside them.
pub fn examples(job: &Job, sdk: &Sdk) -> Vec<Example> {
    let reader = ExampleReader::new(job.ir, job.package, job.selection);
    convert_all(job, &[Syntax::Hcl], |name, example| {
        Ok(print(sdk, &reader.read(name, example.code)?)?)
    })
}

pub fn illustrations(job: &Job, sdk: &Sdk) -> Illustrations {
    let mut illustrations = Illustrations::new();
    for Example { token, code, .. } in examples(job, sdk) {
        illustrations.entry(token).or_default().push(code.ok());
    }
    illustrations
}

impl From<Obstacle> for Omission {
    fn from(obstacle: Obstacle) -> Self {
        Self::Needs(match obstacle {
            Obstacle::Wait => "a way to wait for an output, which Python lacks".to_owned(),
            Obstacle::Unsupported(what) => format!("a way to write {what} in Python"),
        })
    }
}
