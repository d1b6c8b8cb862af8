//! Looks at schemas without generating anything.

use std::path::Path;

use serde_json::Value;

use super::load::{missing_version, stray};
use super::{Generator, on_workers, usage};
use crate::diagnostic::{Diagnostic, Error};
use crate::ir::Declaration;
use crate::select::{Pattern, no_match};
use crate::source::Contents;
use crate::spec;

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
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum TokenKind {
    /// A resource, other than the provider
    Resource,
    /// A function or a method
    Function,
    /// An object type or an enum
    Type,
}

impl Generator {
    /// Finds every fault in the schemas. If none is an error, returns the warnings.
    pub fn validate(&self) -> Result<Vec<Diagnostic>, Error> {
        on_workers(|| {
            let loaded = self.load(&self.sources()?)?;
            self.select(&loaded)?;
            let unversioned = loaded
                .packages()
                .filter_map(|id| loaded.missing_version(id));
            let unversioned = unversioned.map(Diagnostic::into_warning).collect();
            Ok([loaded.warnings, unversioned].concat())
        })
    }

    /// The tokens that the schemas declare, or those that a pattern matches, by kind and then name.
    pub fn tokens(&self, pattern: Option<&str>) -> Result<Vec<Token>, Error> {
        let loaded = on_workers(|| self.load(&self.sources()?))?;
        let ir = &loaded.ir;
        let resources = (loaded.packages().flat_map(|id| &ir[id].resources))
            .map(|id| (TokenKind::Resource, &ir[*id].decl));
        let functions = (ir.functions.iter()).map(|(_, it)| (TokenKind::Function, &it.decl));
        let objects = (ir.objects.iter()).map(|(_, it)| (TokenKind::Type, &it.decl));
        let enums = (ir.enums.iter()).map(|(_, it)| (TokenKind::Type, &it.decl));
        let declared: Vec<(TokenKind, &Declaration)> =
            (resources.chain(functions).chain(objects).chain(enums))
                .filter(|(_, decl)| !loaded.origins[decl.package].is_dependency)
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
        Ok(tokens)
    }

    /// The one schema given, as a Pulumi schema in JSON. Keys that provgen does not know are kept.
    ///
    /// References are not resolved, so a schema that [`validate`](Self::validate) refuses may print.
    pub fn pulumi_schema(&self) -> Result<String, Error> {
        on_workers(|| {
            let sources = self.sources()?;
            let source = match &sources[..] {
                [source] if !source.is_folder() => source,
                _ => return Err(usage("only a single schema file can be printed").into()),
            };
            self.check_overrides()?;
            let document = source.open()?;
            let schema = match document.contents(&self.settings)? {
                Contents::Pulumi { spec, mut faults } => {
                    document.locate(&mut faults);
                    Error::check(faults)?;
                    let mut whole: Value = document.parse()?;
                    if let (Some(version), Some(keys)) = (spec.version, whole.as_object_mut()) {
                        keys.insert("version".to_owned(), version.into());
                    }
                    whole
                }
                Contents::Terraform {
                    specs,
                    mut diagnostics,
                } => {
                    document.locate(&mut diagnostics);
                    Error::check(diagnostics)?;
                    let spec = self.one_of(specs, source.name())?;
                    return Ok(
                        serde_json::to_string_pretty(&spec).expect("a spec's keys are strings")
                    );
                }
                Contents::Stray(reason) => return Err(stray(source, reason).into()),
            };
            Ok(format!("{schema:#}"))
        })
    }

    /// The provider to print, of those in a Terraform schema.
    fn one_of(
        &self,
        mut specs: Vec<spec::Package>,
        file: &Path,
    ) -> Result<spec::Package, Diagnostic> {
        let names: Vec<_> = specs
            .iter()
            .map(|spec| format!("`{}`", spec.name))
            .collect();
        specs.retain(|spec| self.packages.is_empty() || self.packages.contains(&spec.name));
        match <[_; 1]>::try_from(specs) {
            Ok([spec]) if spec.version.is_none() => Err(missing_version(file, &spec.name)),
            Ok([spec]) => Ok(spec),
            Err(_) => {
                let message = format!(
                    "a Pulumi schema holds one package, and this file has {}",
                    names.join(", ")
                );
                Err(Diagnostic::about(file, message)
                    .with_help("choose one of them with `--package`"))
            }
        }
    }
}
