//! Looks at schemas without generating anything.

use std::path::Path;

use super::load::{Loaded, contents, missing_version};
use super::{Generator, on_workers, usage};
use crate::diagnostic::{Diagnostic, Error};
use crate::frontend::{self, Contents, Request};
use crate::ir::{Declaration, PackageId};
use crate::select::{Pattern, no_match};
use crate::spec;

/// What [`Generator::tokens`] finds.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Listing {
    /// By kind, and then by name.
    pub tokens: Vec<Token>,
    /// The warnings about the schemas.
    pub warnings: Vec<Diagnostic>,
}

/// What [`Generator::pulumi_schema`] makes.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PulumiSchema {
    /// The schema, indented.
    pub json: String,
    /// The warnings about the file that it was made from.
    pub warnings: Vec<Diagnostic>,
}

/// Something that a schema declares.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// As in the schema: `package:module:Name`.
    pub token: String,
}

/// The section of a schema that declares a [`Token`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum TokenKind {
    /// A resource, other than the provider.
    Resource,
    /// A function or a method.
    Function,
    /// An object type or an enum.
    Type,
}

impl Generator {
    /// Finds every fault in the schemas. If none is an error, returns the warnings.
    pub fn validate(&self) -> Result<Vec<Diagnostic>, Error> {
        on_workers(|| {
            let loaded = self.load(&self.sources()?)?;
            let selection = self.select(&loaded)?;
            let packages = self.chosen_packages(&loaded)?;
            let advice = self.advice(&loaded, &selection, &packages);
            Ok([warnings(&loaded, &packages), advice].concat())
        })
    }

    /// The tokens that the schemas declare, or those that a pattern matches.
    pub fn tokens(&self, pattern: Option<&str>) -> Result<Listing, Error> {
        let loaded = on_workers(|| self.load(&self.sources()?))?;
        let packages = self.chosen_packages(&loaded)?;
        let ir = &loaded.ir;
        let resources = (loaded.packages().flat_map(|id| &ir[id].resources))
            .map(|id| (TokenKind::Resource, &ir[*id].decl));
        let functions = (ir.functions.iter()).map(|(_, it)| (TokenKind::Function, &it.decl));
        let objects = (ir.objects.iter()).map(|(_, it)| (TokenKind::Type, &it.decl));
        let enums = (ir.enums.iter()).map(|(_, it)| (TokenKind::Type, &it.decl));
        let declared: Vec<(TokenKind, &Declaration)> =
            (resources.chain(functions).chain(objects).chain(enums))
                .filter(|(_, decl)| packages.contains(&decl.package))
                .collect();

        let pattern = pattern.map(Pattern::new);
        let mut tokens: Vec<Token> = (declared.iter())
            .filter(|(_, decl)| pattern.as_ref().is_none_or(|it| it.matches(decl)))
            .map(|(kind, decl)| Token {
                kind: *kind,
                token: decl.token.clone(),
            })
            .collect();
        if let Some(pattern) = pattern.filter(|_| tokens.is_empty()) {
            let declared: Vec<_> = declared.into_iter().map(|(_, decl)| decl).collect();
            return Err(no_match(&pattern, &declared).into());
        }
        tokens.sort();
        let warnings = warnings(&loaded, &packages);
        Ok(Listing { tokens, warnings })
    }

    /// The one schema given, as a Pulumi schema in JSON. Keys that provgen does not know are kept.
    ///
    /// References are not resolved, so a schema that [`validate`](Self::validate) refuses may print.
    pub fn pulumi_schema(&self) -> Result<PulumiSchema, Error> {
        on_workers(|| {
            let sources = self.sources()?;
            let source = match &sources[..] {
                [source] if !source.is_folder() => source,
                _ => return Err(usage("only a single schema file can be printed").into()),
            };
            self.check_overrides()?;
            let document = source.open()?;
            let front_end = frontend::of(&document);
            let request = Request {
                settings: &self.settings,
            };
            let Contents {
                specs,
                mut diagnostics,
            } = contents(source, front_end.read(&document, &request)?)?;
            document.locate(&mut diagnostics);
            let mut warnings = Error::check(diagnostics)?;
            let spec = self.one_of(specs, source.name())?;
            if spec.parameterization.is_some() && spec.version.is_none() {
                warnings.push(missing_version(source.name(), &spec.name).into_warning());
            }
            let json = front_end.print(&document, spec)?;
            Ok(PulumiSchema { json, warnings })
        })
    }

    /// The package to print, of those in a file.
    fn one_of(&self, mut specs: Vec<spec::Package>, file: &Path) -> Result<spec::Package, Error> {
        Error::check(self.unknown_packages(specs.iter().map(|spec| spec.name.as_str())))?;
        specs.retain(|spec| self.is_chosen(&spec.name));
        let [spec] = <[_; 1]>::try_from(specs).map_err(|specs| {
            let names = Vec::from_iter(specs.iter().map(|spec| &*spec.name)).join("`, `");
            let message = format!("a Pulumi schema holds one package, and this file has `{names}`");
            Diagnostic::about(file, message).with_help("choose one of them with `--package`")
        })?;
        Ok(spec)
    }
}

/// One who only looks is told of a missing version, and not stopped.
fn warnings(loaded: &Loaded, packages: &[PackageId]) -> Vec<Diagnostic> {
    let unversioned = (loaded.missing_versions(packages)).map(Diagnostic::into_warning);
    loaded.warnings.iter().cloned().chain(unversioned).collect()
}
