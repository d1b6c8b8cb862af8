//! PCL, the dialect of HCL in which the engine hands programs to a language's plugin.

mod block;
pub(super) mod comments;
pub(super) mod expr;
mod recover;
mod template;
#[cfg(test)]
mod tests;
mod types;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use hcl_edit::Span as _;
use hcl_edit::parser::parse_body;
use hcl_edit::structure::{Block, Structure};
use path_clean::PathClean;

use super::limits;
use super::tree::{
    Config, Declaration, Declared, Fault, File, Kind, Module, Name, Package, Program, Resource,
    ResourceType,
};
use crate::diagnostic::{Diagnostic, Error, Severity};
use block::BlockParts;

const BLOCKS: [&str; 8] = [
    "component",
    "config",
    "hook",
    "output",
    "package",
    "pulumi",
    "read",
    "resource",
];
/// The options that list paths of properties, which PCL writes without quotes.
const PATH_OPTIONS: [&str; 4] = [
    "additionalSecretOutputs",
    "hideDiffs",
    "ignoreChanges",
    "replaceOnChanges",
];

/// Gives the files of a component's folder.
type ReadFolder<'a> = &'a mut dyn FnMut(&Path) -> Result<Vec<File>, Diagnostic>;

/// Parses the files of `folder`, and the components that they use. What cannot be parsed becomes a
/// [`Kind::Fault`].
pub fn parse(folder: &Path, files: Vec<File>, read_folder: ReadFolder) -> Result<Program, Error> {
    let mut parser = ModuleParser {
        program: Program::default(),
        read_folder,
        folders: Vec::new(),
        modules: HashMap::new(),
        faults: Vec::new(),
    };
    parser.module(folder.clean(), files);
    Error::check(parser.program.locate(parser.faults))?;
    Ok(parser.program)
}

struct ModuleParser<'a> {
    program: Program,
    read_folder: ReadFolder<'a>,
    /// The folders of the modules that are being parsed, innermost last.
    folders: Vec<PathBuf>,
    /// The index of each component that is already parsed, by its folder.
    modules: HashMap<PathBuf, usize>,
    faults: Vec<(usize, Severity, Fault)>,
}

impl ModuleParser<'_> {
    /// Parses the files of a folder as one module, and gives that module's index.
    fn module(&mut self, folder: PathBuf, files: Vec<File>) -> usize {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let mut module = Module {
            name: name.into_owned(),
            declarations: Vec::new(),
        };
        self.folders.push(folder.clone());
        for file in files {
            self.file(file, &mut module.declarations);
        }
        self.folders.pop();
        self.modules.insert(folder, self.program.modules.len());
        self.program.modules.push(module);
        self.program.modules.len() - 1
    }

    fn file(&mut self, source: File, declarations: &mut Vec<Declaration>) {
        let (file, first) = (self.program.files.len(), declarations.len());
        let parsed = parse_body(&source.text).or_else(|_| {
            let (whole, faulty) = recover::without_broken_parts(file, &source.text);
            declarations.extend(faulty);
            parse_body(&whole)
        });
        self.program.files.push(source);
        let body = match parsed {
            Ok(body) => body,
            Err(cause) => {
                let at = cause.location().offset();
                let fault = Fault::new(&(at..at), format!("invalid PCL: {}", cause.message()));
                return self.faults.push((file, Severity::Error, fault));
            }
        };
        for structure in &body {
            match self.declaration(file, structure) {
                Ok(declaration) => declarations.extend(declaration),
                Err(fault) => {
                    let text = &self.program.files[file].text;
                    let span = structure.span().unwrap_or_default();
                    declarations.push(recover::faulty_declaration(file, text, span, fault));
                }
            }
        }
        declarations[first..].sort_by_key(|declaration| declaration.name.span.start);
    }

    fn declaration(
        &mut self,
        file: usize,
        source: &Structure,
    ) -> Result<Option<Declaration>, Fault> {
        let attribute = match source {
            Structure::Block(block) => return self.block(file, block),
            Structure::Attribute(attribute) => attribute,
        };
        let (text, span) = (
            attribute.key.as_str().to_owned(),
            attribute.key.span().unwrap_or_default(),
        );
        Ok(Some(Declaration {
            file,
            kind: Declared::Variable(expr::expr(&attribute.value, &span)?),
            logical_name: text.clone(),
            name: Name { text, span },
            comments: comments::around(attribute),
        }))
    }

    /// Parses a top-level block. A `package` or an empty `pulumi` declares nothing.
    fn block(&mut self, file: usize, block: &Block) -> Result<Option<Declaration>, Fault> {
        let mut parts = BlockParts::of(block)?;
        let (word, labels) = (block.ident.as_str(), std::mem::take(&mut parts.labels));
        let logical_name = parts.take_text("__logicalName")?;
        let keyword = Name {
            text: word.to_owned(),
            span: parts.span.clone(),
        };
        let (name, kind) = match (word, labels.as_slice()) {
            ("package", [] | [_]) => {
                self.program.packages.push(package(parts)?);
                return Ok(None);
            }
            ("pulumi", []) => match parts.take("requiredVersionRange") {
                Some(range) => (&keyword, Declared::Requirement(range)),
                None => return parts.finish().map(|()| None),
            },
            ("config", [name] | [name, _]) => (name, config(&mut parts, labels.get(1))?),
            ("output", [name] | [name, _]) => (name, Declared::Output(parts.require("value")?)),
            ("resource" | "read", [name, token]) => {
                let id = (word == "read").then(|| parts.require("id")).transpose()?;
                let of = ResourceType::Token(token.clone());
                (
                    name,
                    Declared::Resource(Box::new(Resource {
                        id,
                        ..resource(of, name, &mut parts)?
                    })),
                )
            }
            ("component", [name] | [name, _]) => {
                let of = match labels.get(1) {
                    Some(path) => ResourceType::Component(self.component(path)?),
                    None => ResourceType::Group(parts.take_text("token")?.ok_or_else(|| {
                        Fault::new(&name.span, "a component needs a folder or a `token`")
                    })?),
                };
                (
                    name,
                    Declared::Resource(resource(of, name, &mut parts)?.into()),
                )
            }
            ("hook", [kind, name]) if matches!(kind.text.as_str(), "resource" | "error") => {
                let (is_for_errors, body) = (kind.text == "error", parts.rest(&name.span));
                (
                    name,
                    Declared::Hook {
                        is_for_errors,
                        body,
                    },
                )
            }
            _ if BLOCKS.contains(&word) => {
                return Err(Fault::new(
                    &keyword.span,
                    format!("this `{word}` block has the wrong labels"),
                ));
            }
            _ => {
                return Err(Fault::new(&keyword.span, format!("unknown block `{word}`"))
                    .suggest(word, BLOCKS));
            }
        };
        let comments = std::mem::take(&mut parts.comments);
        parts.finish()?;
        let logical_name = logical_name.unwrap_or(name.clone()).text;
        Ok(Some(Declaration {
            file,
            name: name.clone(),
            logical_name,
            comments,
            kind,
        }))
    }

    /// The index of the module in the folder `path`, which is parsed the first time that it is used.
    fn component(&mut self, path: &Name) -> Result<usize, Fault> {
        let fault = |message: String| Fault::new(&path.span, message);
        let folder = PathBuf::from_iter(self.folders.last())
            .join(&path.text)
            .clean();
        if let Some(module) = self.modules.get(&folder) {
            return Ok(*module);
        }
        if self.folders.contains(&folder) {
            return Err(fault(format!(
                "the component `{}` is inside itself",
                path.text
            )));
        }
        if self.folders.len() > limits::DEPTH {
            return Err(limits::too_deep(&path.span));
        }
        match (self.read_folder)(&folder) {
            Ok(files) if files.is_empty() => {
                Err(fault(format!("`{}` holds no .pp file", path.text)))
            }
            Ok(files) => Ok(self.module(folder, files)),
            Err(cause) => Err(fault(format!("{}: {}", cause.file, cause.message))),
        }
    }
}

fn config(parts: &mut BlockParts, ty: Option<&Name>) -> Result<Declared, Fault> {
    let description = parts.take_text("description")?;
    parts
        .comments
        .extend(description.map(|description| description.text));
    let null = parts
        .take_flag("nullable")?
        .then(|| Kind::Null.at(&parts.span));
    let (ty, shape) = ty.map(types::declared_type).transpose()?.unzip();
    Ok(Declared::Config(Config {
        ty,
        shape: shape.flatten(),
        default: parts.take("default").or(null),
        is_secret: parts.take_flag("secret")?,
        is_in_project: false,
    }))
}

fn resource(of: ResourceType, name: &Name, parts: &mut BlockParts) -> Result<Resource, Fault> {
    let (mut options, mut range) = (Vec::new(), None);
    if let Some(mut block) = parts.take_block("options") {
        range = block.take("range");
        options = std::mem::take(&mut block.attributes);
        block.finish()?;
    }
    for (key, value) in &mut options {
        if key.as_text().is_some_and(|key| PATH_OPTIONS.contains(&key)) {
            block::quote_paths(value);
        }
    }
    Ok(Resource {
        of,
        properties: parts.rest(&name.span),
        options,
        id: None,
        range,
    })
}

fn package(mut parts: BlockParts) -> Result<Package, Fault> {
    let text =
        |parts: &mut BlockParts, key| Ok::<_, Fault>(parts.take_text(key)?.map(|value| value.text));
    let plugin = text(&mut parts, "baseProviderName")?.unwrap_or_default();
    let plugin_version = text(&mut parts, "baseProviderVersion")?;
    let mut package = Package {
        name: plugin.clone(),
        version: plugin_version.clone().unwrap_or_default(),
        plugin,
        plugin_version,
        download_url: text(&mut parts, "baseProviderDownloadUrl")?,
        parameter: None,
    };
    if let Some(mut inner) = parts.take_block("parameterization") {
        package.name = text(&mut inner, "name")?.unwrap_or_default();
        package.version = text(&mut inner, "version")?.unwrap_or_default();
        let value = BASE64_STANDARD.decode(text(&mut inner, "value")?.unwrap_or_default());
        package.parameter =
            Some(value.map_err(|_| Fault::new(&inner.span, "its `value` is not base64"))?);
    }
    Ok(package)
}
