//! A program as an example in rustdoc.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::code::Code;
use super::layout::layout;
use super::literal::LineBreaks;
use super::printer::Printer;
use super::sources::{RECURSION_LIMIT, RECURSION_MARGIN};
use super::spellings::Spellings;
use crate::backend::Omission;
use crate::backend::rust::model::{ExampleNeeds, Examples, Model, crate_ident};
use crate::diagnostic::Severity;
use crate::docs::examples::Syntax;
use crate::ir::{Ir, Item, PackageId};
use crate::program::hcl::ExampleReader;
use crate::program::standard::{self, Replacement};
use crate::program::tree::{self, File};
use crate::program::typed::Program;
use crate::program::{self, Index, Purpose, Schemas};
use crate::select::Selection;

/// Writes the examples of one package's SDK.
pub struct ExampleWriter<'a> {
    package: PackageId,
    index: Index<'a>,
    selection: &'a Selection,
    hcl: ExampleReader<'a>,
    spellings: Spellings,
    /// How many of the schema's examples could not be shown.
    left_out: AtomicUsize,
    needs: Mutex<ExampleNeeds>,
}

impl<'a> ExampleWriter<'a> {
    /// The examples may also use the resources and functions of the `siblings`.
    pub fn new(
        ir: &'a Ir,
        package: PackageId,
        siblings: &[PackageId],
        selection: &'a Selection,
    ) -> Self {
        Self {
            package,
            index: Index::new(ir, [&[package], siblings].concat()),
            selection,
            hcl: ExampleReader::new(ir, package, selection),
            spellings: Spellings::default(),
            left_out: AtomicUsize::new(0),
            needs: Mutex::default(),
        }
    }

    /// The Rust for an example, which diagnostics call `name`. It may use the SDKs of the `linked`
    /// packages.
    pub fn translate(
        &self,
        model: &Model,
        linked: &[PackageId],
        name: &str,
        syntax: Syntax,
        code: &str,
    ) -> Result<String, Omission> {
        match syntax {
            Syntax::PulumiYaml => self.translate_yaml(model, linked, name, code),
            Syntax::Hcl => self.print(model, &self.spellings, linked, &self.hcl.read(name, code)?),
        }
    }

    fn translate_yaml(
        &self,
        model: &Model,
        linked: &[PackageId],
        name: &str,
        yaml: &str,
    ) -> Result<String, Omission> {
        let file = File {
            name: name.to_owned(),
            text: yaml.replace("\r\n", "\n"),
        };
        let source = program::yaml::parse(file)?;
        let calls_std =
            (source.named_packages().iter()).any(|(name, _)| *name == standard::PACKAGE);
        if !calls_std || model.ir[self.package].name == standard::PACKAGE {
            return self.translate_tree(model, linked, &source);
        }
        let replaced = |replacement| {
            let source = standard::without_calls(source.clone(), replacement);
            self.translate_tree(model, linked, &source)
        };
        replaced(Replacement::BuiltIn).or_else(|_| replaced(Replacement::StandIn))
    }

    fn translate_tree(
        &self,
        model: &Model,
        linked: &[PackageId],
        source: &tree::Program,
    ) -> Result<String, Omission> {
        let mut packages = source.named_packages().into_iter().map(|(name, _)| name);
        if let Some(other) = packages.find(|name| !self.index.has_package_of(name)) {
            return Err(Omission::Needs(format!("the package `{other}`")));
        }
        let (typed, mut found) = self.check(source);
        found.retain(|(_, severity, _)| *severity == Severity::Error);
        if !found.is_empty() {
            return Err(Omission::Faults(source.locate(found)));
        }
        self.print(model, &self.spellings, linked, &typed)
    }

    fn check(&self, source: &tree::Program) -> (Program, program::Faults) {
        program::check(
            source,
            Schemas {
                index: &self.index,
                selection: self.selection,
            },
            Purpose::Example,
        )
    }

    fn print(
        &self,
        model: &Model,
        spellings: &Spellings,
        linked: &[PackageId],
        program: &Program,
    ) -> Result<String, Omission> {
        let krate = |id| crate_ident(&model.crate_name(id));
        let runtime = krate(self.package) + "::provgen_runtime";
        let mut printer = Printer::new(model, spellings, program, runtime.clone(), Vec::new());
        (printer.is_example, printer.line_breaks) = (true, LineBreaks::Escaped);
        let mut body: Vec<Code> = vec![format!("# let _ = {runtime}::run(async |ctx| {{").into()];
        let module = &program.main;
        let stand_ins = printer.declare_stand_ins(module);
        if !stand_ins.is_empty() {
            body.push("# fn stand_in<T>() -> T { unimplemented!() }".into());
        }
        for (name, ty) in stand_ins {
            body.push(format!("# let {name}: {} = stand_in();", printer.hidden_ty(ty)).into());
        }
        body.extend(printer.main_statements(module));
        body.push("# Ok(()) });".into());

        let package_of = |item: &Item| model.ir.decl(*item).package;
        let guests = program.members.iter().copied();
        let guests = BTreeSet::from_iter(guests.filter(|item| package_of(item) != self.package));
        let is_at_hand = |id: &PackageId| {
            *id == self.package
                || linked.contains(id)
                || guests.iter().any(|item| package_of(item) == *id)
        };
        let absent = printer.imports.packages().filter(|id| !is_at_hand(id));
        if let Some(name) = absent.map(krate).min() {
            return Err(Omission::Needs(format!("the crate `{name}`")));
        }
        if printer.needs.recursion + RECURSION_MARGIN > RECURSION_LIMIT {
            return Err(Omission::Needs("a higher recursion limit".to_owned()));
        }
        if !guests.is_empty() || !printer.needs.libraries.is_empty() {
            let mut needs = self
                .needs
                .lock()
                .expect("nothing panics while it holds this lock");
            needs.members.extend(guests);
            needs.libraries.append(&mut printer.needs.libraries);
        }
        let mut lines = printer.imports.lines();
        lines.append(&mut body);
        Ok(layout(&lines))
    }
}

impl Examples for ExampleWriter<'_> {
    fn convert(
        &self,
        model: &Model,
        linked: &[PackageId],
        syntax: Syntax,
        code: &str,
    ) -> Option<String> {
        let code = self.translate(model, linked, "", syntax, code).ok();
        self.left_out
            .fetch_add(code.is_none().into(), Ordering::Relaxed);
        code
    }

    fn minimal(&self, model: &Model, linked: &[PackageId], item: Item) -> Option<String> {
        let (typed, faults) = self.check(&program::example::minimal(model.ir, item)?);
        let is_sound = faults
            .iter()
            .all(|(_, severity, _)| *severity != Severity::Error);
        // No other example is likely to use these names, so the shared cache would only grow.
        let spellings = Spellings::default();
        is_sound.then(|| self.print(model, &spellings, linked, &typed).ok())?
    }

    fn left_out(&self) -> usize {
        self.left_out.load(Ordering::Relaxed)
    }

    fn needs(&self) -> ExampleNeeds {
        let needs = self.needs.lock();
        needs
            .expect("nothing panics while it holds this lock")
            .clone()
    }
}
