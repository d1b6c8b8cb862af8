//! The text of one file, and the specs in it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_saphyr::budget::BudgetBreach;

use super::{lenient, lines, text};
use crate::diagnostic::Diagnostic;
use crate::frontend::terraform;
use crate::settings::Settings;
use crate::spec;

/// serde_json's limit, which YAML is held to as well.
const MAX_DEPTH: usize = 127;

/// Looking for misspelt keys takes a second pass, and larger schemas are written by programs.
const MAX_PROOFREAD_BYTES: usize = 1 << 20;

/// These have a `name`, and would otherwise pass for the schema of an empty package.
const LOOKALIKES: [(&str, &str); 3] = [
    ("package.json", "it is an npm manifest"),
    ("package-lock.json", "it is an npm lock file"),
    ("Pulumi.yaml", "it is a Pulumi project file"),
];

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Json,
    Yaml,
}

impl Format {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "json" => Some(Self::Json),
            "yaml" | "yml" => Some(Self::Yaml),
            _ => None,
        }
    }
}

/// Whether a file in a folder of schemas is read. Editors and archivers leave hidden ones about.
pub fn has_schema_name(path: &Path) -> bool {
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    Format::of(path).is_some() && !path.file_name().is_some_and(is_hidden)
}

pub struct Document {
    pub path: PathBuf,
    text: Arc<String>,
    format: Format,
}

pub enum Contents {
    Pulumi {
        spec: Box<spec::Package>,
        /// Misspelt keys, and values of the wrong shape, which the spec holds as empty ones.
        faults: Vec<Diagnostic>,
    },
    /// A package for each provider.
    Terraform {
        specs: Vec<spec::Package>,
        diagnostics: Vec<Diagnostic>,
    },
    /// Not a schema, for this reason.
    Stray(&'static str),
}

impl Document {
    pub fn new(path: &Path, text: Arc<String>) -> Result<Self, Diagnostic> {
        text::check_size(path, text.len() as u64)?;
        let mut document = Self {
            path: path.to_owned(),
            text,
            format: Format::Yaml,
        };
        let opens_as_json = document.text().trim_start().starts_with('{');
        if let Some(format) = Format::of(path).or(opens_as_json.then_some(Format::Json)) {
            document.format = format;
        }
        Ok(document)
    }

    /// Text that was given in memory may still have its byte order mark.
    pub fn text(&self) -> &str {
        self.text.trim_start_matches('\u{feff}')
    }

    pub fn contents(&self, settings: &Settings) -> Result<Contents, Diagnostic> {
        if self.text().trim_start().is_empty() {
            return Err(Diagnostic::about(&self.path, "the file is empty"));
        }
        let (mut spec, faults) = self.read::<spec::Package>()?;
        if spec.terraform_marker.is_some() {
            return Ok(self.terraform(settings));
        }
        if let Some(reason) = self.why_stray(&spec) {
            return Ok(Contents::Stray(reason));
        }
        spec.version = settings.package(&spec.name).version.or(spec.version);
        Ok(Contents::Pulumi {
            spec: Box::new(spec),
            faults,
        })
    }

    fn terraform(&self, settings: &Settings) -> Contents {
        let (specs, diagnostics) = match self.read() {
            Ok((document, mut warnings)) if !warnings.iter().any(Diagnostic::is_error) => {
                let (specs, diagnostics) = terraform::convert(&self.path, &document, settings);
                warnings.extend(diagnostics);
                (specs, warnings)
            }
            Ok((_, faults)) => (Vec::new(), faults),
            Err(fault) => (Vec::new(), vec![fault]),
        };
        Contents::Terraform { specs, diagnostics }
    }

    fn why_stray(&self, spec: &spec::Package) -> Option<&'static str> {
        let lookalike = (LOOKALIKES.iter()).find(|(name, _)| self.path.ends_with(name));
        let nameless = match spec.terraform_format {
            Some(_) => {
                "it is Terraform's JSON, but lists no provider; \
                 run `tofu init`, and then `tofu providers schema -json`"
            }
            None => "it has no `name`, and declares no resource, function or type",
        };
        (lookalike.map(|(_, reason)| *reason))
            .or(spec.name.is_empty().then_some(nameless))
            .filter(|_| spec.declares_nothing())
    }

    /// The document as a `T`, and all its faults of shape. A large, sound one is parsed once.
    pub fn read<T: DeserializeOwned>(&self) -> Result<(T, Vec<Diagnostic>), Diagnostic> {
        let scalars_are_text = self.format == Format::Yaml;
        let read_leniently = || lenient::read(&self.parse()?, &self.path, scalars_are_text);
        let Ok(sound) = self.parse() else {
            return read_leniently();
        };
        let proofread = (self.text.len() <= MAX_PROOFREAD_BYTES).then(read_leniently);
        let mut warnings = proofread.and_then(Result::ok).map_or(Vec::new(), |it| it.1);
        warnings.retain(|diagnostic| !diagnostic.is_error());
        Ok((sound, warnings))
    }

    /// Stops at the first fault.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Diagnostic> {
        match self.format {
            Format::Json => serde_json::from_str(self.text()).map_err(|e| self.json_fault(&e)),
            Format::Yaml => serde_saphyr::from_str_with_options(self.text(), yaml_options())
                .map_err(|cause| self.yaml_fault(&cause)),
        }
    }

    fn json_fault(&self, cause: &serde_json::Error) -> Diagnostic {
        let message = match cause.to_string() {
            cause if cause.starts_with("recursion limit") => too_deep(),
            cause => format!("invalid JSON: {cause}"),
        };
        Diagnostic {
            line: Some(cause.line()),
            ..Diagnostic::about(&self.path, message)
        }
    }

    fn yaml_fault(&self, cause: &serde_saphyr::Error) -> Diagnostic {
        let message = match cause.budget_breach() {
            Some(BudgetBreach::Depth { .. }) => too_deep(),
            _ => {
                let cause = cause.render_with_formatter(&serde_saphyr::UserMessageFormatter);
                format!("invalid YAML: {cause}")
            }
        };
        Diagnostic {
            line: cause.location().map(|place| place.line() as usize),
            ..Diagnostic::about(&self.path, message)
        }
    }

    /// Gives each diagnostic the line of its path, or of as much of that path as there is.
    pub fn locate(&self, diagnostics: &mut [Diagnostic]) {
        if diagnostics.iter().all(|fault| fault.path.is_empty()) {
            return;
        }
        match self.format {
            Format::Json => lines::locate_in_json(self.text(), diagnostics),
            Format::Yaml => {
                if let Ok(outline) = self.parse() {
                    lines::locate_in_yaml(&outline, diagnostics);
                }
            }
        }
    }
}

fn too_deep() -> String {
    format!("the schema nests deeper than the limit of {MAX_DEPTH} levels")
}

/// The default budget suits configuration files. Here the file's size bounds all but what aliases
/// multiply, and those limits stay.
fn yaml_options() -> serde_saphyr::Options {
    serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_depth: MAX_DEPTH,
            max_events: usize::MAX,
            max_nodes: usize::MAX,
            max_total_scalar_bytes: text::MAX_BYTES as usize,
            enforce_alias_anchor_ratio: false,
        },
        strict_booleans: true,
        with_snippet: false,
    }
}
