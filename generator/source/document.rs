//! The text of one JSON or YAML file.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::{DeserializeOwned, IgnoredAny};

use super::{lenient, spans, syntax, text};
use crate::diagnostic::{Diagnostic, Span, point_into};

/// Looking for misspelt keys takes a second pass, and larger schemas are written by programs.
const MAX_PROOFREAD_BYTES: usize = 1 << 20;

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

#[derive(Clone)]
pub struct Document {
    pub path: PathBuf,
    text: Arc<String>,
    format: Format,
}

impl Document {
    pub fn new(path: &Path, text: Arc<String>) -> Result<Self, Diagnostic> {
        text::check_size(path, text.len() as u64)?;
        let mut document = Self {
            path: path.to_owned(),
            text,
            format: Format::Yaml,
        };
        if document.text().trim_start().is_empty() {
            return Err(Diagnostic::about(path, "the file is empty"));
        }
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

    /// Whether the text has `part` anywhere. It is quicker on a large file than `str::contains`.
    pub fn mentions(&self, part: &str) -> bool {
        memchr::memmem::find(self.text().as_bytes(), part.as_bytes()).is_some()
    }

    /// Whether the root has this key, and not as `null`. Text that lacks the key is not parsed.
    pub fn has_key(&self, key: &str) -> bool {
        type Root = HashMap<String, Option<IgnoredAny>>;
        let holds_key = |root: Root| matches!(root.get(key), Some(Some(_)));
        let spelt = match self.format {
            Format::Json => format!("\"{key}\""),
            Format::Yaml => key.to_owned(),
        };
        self.mentions(&spelt) && self.parse().is_ok_and(holds_key)
    }

    /// The document as a `T`, and all its faults of shape. A large, sound one is parsed once.
    pub fn read<T: DeserializeOwned>(&self) -> Result<(T, Vec<Diagnostic>), Diagnostic> {
        let scalars_are_text = self.format == Format::Yaml;
        let read_leniently = || lenient::read(&self.parse()?, &self.path, scalars_are_text);
        let Ok(sound) = self.parse() else {
            return read_leniently().map_err(|mut fault| {
                self.locate(std::slice::from_mut(&mut fault));
                fault
            });
        };
        let proofread = (self.text.len() <= MAX_PROOFREAD_BYTES).then(read_leniently);
        let mut warnings = proofread
            .and_then(Result::ok)
            .map_or(Vec::new(), |(_, faults)| faults);
        warnings.retain(|diagnostic| !diagnostic.is_error());
        Ok((sound, warnings))
    }

    /// Stops at the first fault.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Diagnostic> {
        match self.format {
            Format::Json => syntax::json(&self.path, self.text()),
            Format::Yaml => syntax::yaml(&self.path, self.text()),
        }
    }

    /// Parses a file that may hold several documents, and leaves out those that are empty.
    pub fn parse_stream<T: DeserializeOwned>(&self) -> Result<Vec<T>, Diagnostic> {
        match self.format {
            Format::Json => syntax::json_stream(&self.path, self.text()),
            Format::Yaml => syntax::yaml_stream(&self.path, self.text()),
        }
    }

    /// Points each diagnostic at its path, or at as much of that path as there is.
    pub fn locate(&self, diagnostics: &mut [Diagnostic]) {
        if diagnostics.iter().all(|fault| fault.path.is_empty()) {
            return;
        }
        let spans = match self.format {
            Format::Json => spans::in_json(self.text(), diagnostics),
            Format::Yaml => spans::in_yaml(self.parse().unwrap_or_default(), diagnostics),
        };
        self.point(diagnostics, spans);
    }

    /// As [`locate`](Self::locate), for paths that start with an index into
    /// [`parse_stream`](Self::parse_stream). It takes that index off, since the line says more.
    pub fn locate_in_stream(&self, diagnostics: &mut [Diagnostic]) {
        if diagnostics.is_empty() {
            return;
        }
        let spans = match self.format {
            Format::Json => spans::in_json_stream(self.text(), diagnostics),
            Format::Yaml => {
                let documents = self.parse_stream().unwrap_or_default();
                spans::in_yaml(spans::Outline::of_stream(documents), diagnostics)
            }
        };
        self.point(diagnostics, spans);
        for fault in diagnostics
            .iter_mut()
            .filter(|fault| !fault.path.is_empty())
        {
            fault.path.remove(0);
        }
    }

    fn point(&self, diagnostics: &mut [Diagnostic], spans: Vec<Option<Span>>) {
        let found = diagnostics.iter_mut().zip(spans);
        point_into(
            self.text(),
            found.filter_map(|(diagnostic, span)| Some((diagnostic, span?))),
        );
    }
}
