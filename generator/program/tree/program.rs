//! A whole program: its files, its modules and the packages that it needs.

use std::collections::BTreeSet;

use super::{Declaration, Declared, Expr, Fault, Kind, ResourceType, option, package_of};
use crate::diagnostic::{Diagnostic, Error, Severity, point_into};

#[derive(Debug, Clone, Default)]
pub struct Program {
    pub files: Vec<File>,
    /// A component comes before the modules that use it, and the program's own is last.
    pub modules: Vec<Module>,
    /// The packages whose plugins the program describes.
    pub packages: Vec<Package>,
    pub is_yaml: bool,
    /// What parsing found doubtful, each with the index of its file.
    pub warnings: Vec<(usize, Fault)>,
}

#[derive(Debug, Clone, Default)]
pub struct File {
    pub name: String,
    pub text: String,
}

/// The declarations of the program itself, or of one of its components.
#[derive(Debug, Clone, Default)]
pub struct Module {
    /// The name of the module's folder, after which a component is named.
    pub name: String,
    pub declarations: Vec<Declaration>,
}

/// A package, and the plugin that provides it.
#[derive(Debug, Clone, Default)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub plugin: String,
    pub plugin_version: Option<String>,
    pub download_url: Option<String>,
    /// What makes a parameterized plugin, such as the Terraform bridge, provide this package.
    pub parameter: Option<Vec<u8>>,
}

impl Program {
    /// The program, unless a part of it could not be parsed.
    pub fn if_whole(self) -> Result<Self, Error> {
        let mut faults = Vec::new();
        for declaration in self.declarations() {
            let mut pending = declaration.expressions();
            while let Some(expr) = pending.pop() {
                if let Kind::Fault(fault) = &expr.kind {
                    faults.push((declaration.file, Severity::Error, (**fault).clone()));
                }
                pending.extend(expr.children());
            }
        }
        Error::check(self.locate(faults))?;
        Ok(self)
    }

    /// Notes which settings the project file's `config` declares, and which it marks secret.
    pub fn note_project_settings(&mut self, config: &serde_json::Value) {
        let main = self.modules.last_mut().into_iter();
        for declaration in main.flat_map(|module| &mut module.declarations) {
            if let Declared::Config(setting) = &mut declaration.kind {
                setting.is_secret |= config[&declaration.logical_name]["secret"] == true;
                setting.is_in_project = config.get(&declaration.logical_name).is_some();
            }
        }
    }

    /// The package of each resource and function that the program names, with its option `version`.
    pub fn named_packages(&self) -> Vec<(&str, Option<&str>)> {
        self.packages_with("version")
    }

    /// The package of each resource and function that the program names, with the text of its option
    /// `wanted`.
    pub fn packages_with(&self, wanted: &str) -> Vec<(&str, Option<&str>)> {
        let mut found = Vec::new();
        for declaration in self.declarations() {
            if let Declared::Resource(resource) = &declaration.kind
                && let ResourceType::Token(token) = &resource.of
            {
                let value = option(&resource.options, wanted).and_then(Expr::as_text);
                found.push((package_of(&token.text), value));
            }
            let mut pending = declaration.expressions();
            while let Some(expr) = pending.pop() {
                if let Kind::Call(name, arguments) = &expr.kind
                    && matches!(name.as_str(), "invoke" | "fn::invoke" | "resourceExists")
                    && let Some(token) = arguments.first().and_then(Expr::as_text)
                {
                    let value = match arguments.get(2).map(|options| &options.kind) {
                        Some(Kind::Object(options)) if name != "resourceExists" => {
                            option(options, wanted)
                        }
                        _ => None,
                    };
                    found.push((package_of(token), value.and_then(Expr::as_text)));
                }
                pending.extend(expr.children());
            }
        }
        found.retain(|(package, _)| *package != "pulumi");
        found
    }

    /// The packages for which the program declares an explicit provider.
    pub fn provided_packages(&self) -> BTreeSet<&str> {
        let provided = self
            .declarations()
            .filter_map(|declaration| match &declaration.kind {
                Declared::Resource(resource) => match &resource.of {
                    ResourceType::Token(token) => token.text.strip_prefix("pulumi:providers:"),
                    _ => None,
                },
                _ => None,
            });
        provided.collect()
    }

    fn declarations(&self) -> impl Iterator<Item = &Declaration> {
        self.modules.iter().flat_map(|module| &module.declarations)
    }

    /// Turns faults, each with the index of its file, into diagnostics in order of place.
    pub fn locate(&self, mut faults: Vec<(usize, Severity, Fault)>) -> Vec<Diagnostic> {
        faults.sort_by_key(|(file, _, fault)| (*file, fault.span.start));
        faults.dedup();
        let mut diagnostics = Vec::new();
        for group in faults.chunk_by(|a, b| a.0 == b.0) {
            let (file, start) = (&self.files[group[0].0], diagnostics.len());
            diagnostics.extend(group.iter().map(|(_, severity, fault)| Diagnostic {
                help: fault.help.clone(),
                ..Diagnostic::new(*severity, &file.name, &fault.message)
            }));
            let spans = group.iter().map(|(.., fault)| fault.span.clone());
            point_into(&file.text, diagnostics[start..].iter_mut().zip(spans));
        }
        diagnostics
    }
}
