//! A program as the source files of a crate.

use std::collections::{BTreeMap, BTreeSet};

use super::code::{Code, row};
use super::component::Signature;
use super::layout::layout;
use super::printer::{Needs, Printer};
use super::spellings::Spellings;
use super::structs::StructNames;
use crate::backend::rust::RUNTIME;
use crate::backend::rust::model::{Model, crate_ident, sharing};
use crate::backend::{PrintedProgram, ProgramJob};
use crate::program::typed::Program;

pub const MAIN_FILE: &str = "main.rs";

/// How deep rustc lets macros and types recurse, unless the crate asks for more.
pub const RECURSION_LIMIT: usize = 128;
/// Room for the macros and types that [`Needs::recursion`] does not count.
pub const RECURSION_MARGIN: usize = 32;

/// A file for each component, and the main file.
pub fn print(job: &ProgramJob) -> PrintedProgram {
    let (ir, program) = (job.ir, job.program);
    let sharing = |package| sharing(ir, package, job.settings[package].share_types);
    let model = Model::sharing(ir, &[], sharing, |item| job.selection.contains(item));
    let spellings = Spellings::default();
    let crates = Vec::from_iter(
        ir.packages
            .ids()
            .map(|id| crate_ident(&model.crate_name(id))),
    );
    let members = program.members.iter();
    let mut packages = BTreeSet::from_iter(members.map(|item| ir.decl(*item).package));
    let (mut files, mut needs) = (BTreeMap::new(), Needs::default());
    let new_printer = |defined| {
        let runtime = crate_ident(RUNTIME.name);
        Printer::new(&model, &spellings, program, runtime, defined)
    };
    // Notes what a file asks of the crate, and puts the file's imports above its items.
    let mut finish_file = |mut printer: Printer, items: Vec<Code>| {
        needs.libraries.append(&mut printer.needs.libraries);
        needs.has_near_constant |= printer.needs.has_near_constant;
        needs.recurse(printer.needs.recursion);
        packages.extend(printer.imports.packages());
        [printer.imports.lines(), items].concat()
    };

    let (mut signatures, mut structs) = (Vec::<Signature>::new(), Vec::new());
    for (_, component) in program.components.iter() {
        let is_taken = |name: &str| {
            let modules = signatures.iter().map(|signature| &signature.module);
            modules.chain(&crates).any(|taken| taken == name)
        };
        let mut signature = Signature::new(component, is_taken);
        let module = signature.module.clone();
        let mut defined = vec![signature.name.clone(), signature.args_name()];
        structs.extend(StructNames::of_module(
            program,
            &component.body,
            Some(&module),
            &mut defined,
        ));
        let mut printer = new_printer(defined);
        (printer.signatures, printer.structs) = (&signatures, &structs);
        printer.module = Some(&module);
        let items = printer.component(component, &mut signature);
        let lines = finish_file(printer, items);
        files.insert(format!("{module}.rs"), layout(&lines));
        signatures.push(signature);
    }

    let mut defined = Vec::new();
    structs.extend(StructNames::of_module(
        program,
        &program.main,
        None,
        &mut defined,
    ));
    let mut printer = new_printer(defined);
    (printer.signatures, printer.structs) = (&signatures, &structs);
    let mut items = printer.struct_definitions(&program.main);
    printer.declare_stand_ins(&program.main);
    let body = printer.main_statements(&program.main);
    items.push(main_function(&mut printer, body));
    let lines = finish_file(printer, items);
    let lines = [preamble(program, &needs, &signatures), lines].concat();
    files.insert(MAIN_FILE.to_owned(), layout(&lines));

    let sdks = packages.into_iter().map(|id| (id, model.crate_name(id)));
    PrintedProgram {
        files,
        sdks: sdks.collect(),
        libraries: needs.libraries,
    }
}

fn main_function(printer: &mut Printer, mut body: Vec<Code>) -> Code {
    let head = match printer.has_used_ctx.get() {
        true => "async |ctx|",
        false => "async |_ctx|",
    };
    body.extend((!body.is_empty()).then_some(Code::Blank));
    body.push("Ok(())".into());
    let program = Code::closure(head, Code::Block(body));
    let run = Code::call(printer.imports.pulumi("run"), [program]);
    let exit_code = printer.imports.std("process", "ExitCode");
    row![format!("fn main() -> {exit_code} "), Code::Block(vec![run])]
}

/// The crate's attributes and modules, with a blank line after each of those groups.
fn preamble(program: &Program, needs: &Needs, components: &[Signature]) -> Vec<Code> {
    let mut attributes = Vec::new();
    if program.uses_deprecated {
        attributes.push("#![allow(deprecated)]".to_owned());
    }
    if needs.has_near_constant {
        attributes.push("#![allow(clippy::approx_constant)]".to_owned());
    }
    let recursion = needs.recursion + RECURSION_MARGIN;
    if recursion > RECURSION_LIMIT {
        let limit = recursion.next_power_of_two();
        attributes.push(format!("#![recursion_limit = \"{limit}\"]"));
    }
    // The modules are public, so that an output which nothing reads yet is not dead code.
    let modules = BTreeSet::from_iter(components.iter().map(|signature| &signature.module));
    let modules = Vec::from_iter(modules.iter().map(|module| format!("pub mod {module};")));
    let groups = [attributes, modules].into_iter();
    (groups.filter(|lines| !lines.is_empty()))
        .flat_map(|lines| lines.into_iter().map(Code::from).chain([Code::Blank]))
        .collect()
}
