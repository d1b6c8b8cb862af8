//! From the HCL in a description to a typed program.

use std::sync::OnceLock;

use super::dictionary::Dictionary;
use crate::diagnostic::{Error, Severity};
use crate::ir::{Ir, PackageId};
use crate::program::tree::{Fault, File};
use crate::program::{Index, Purpose, Schemas, check, typed};
use crate::select::Selection;

/// Reads and checks the examples of one package.
pub struct ExampleReader<'a> {
    ir: &'a Ir,
    package: PackageId,
    selection: &'a Selection,
    /// The package's members by Terraform's names and by their tokens. Most packages have no example
    /// in HCL, so these wait for the first.
    members: OnceLock<(Dictionary<'a>, Index<'a>)>,
}

impl<'a> ExampleReader<'a> {
    pub fn new(ir: &'a Ir, package: PackageId, selection: &'a Selection) -> Self {
        Self {
            ir,
            package,
            selection,
            members: OnceLock::new(),
        }
    }

    /// The program of an example, which diagnostics call `name`. It declares all that it uses.
    pub fn read(&self, name: &str, hcl: &str) -> Result<typed::Program, Error> {
        let Self {
            ir,
            package,
            selection,
            ..
        } = *self;
        let (dictionary, index) = (self.members)
            .get_or_init(|| (Dictionary::new(ir, package), Index::new(ir, [package])));
        let file = File {
            name: name.to_owned(),
            text: hcl.replace("\r\n", "\n"),
        };
        if dictionary.is_empty() {
            let fault = Fault::new(&(0..0), "this schema does not have Terraform's names")
                .help("generate from Terraform's own schema, with `--docs`");
            return Err(fault.in_file(&file).into());
        }
        let source = super::parse(file, dictionary)?;
        let (program, mut faults) = check(&source, Schemas { index, selection }, Purpose::Example);
        faults.retain(|(_, severity, _)| *severity == Severity::Error);
        Error::check(source.locate(faults))?;
        Ok(program)
    }
}
