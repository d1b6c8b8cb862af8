//! Runs the JSON and YAML parsers within limits, and words their faults.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{
    DuplicateKeyPolicy, Error as YamlError, Location, MessageFormatter, NonFiniteFloatPolicy,
    UserMessageFormatter,
};

use super::spans;
use crate::diagnostic::Diagnostic;

/// The deepest nesting of a document. It is serde_json's limit, and YAML is held to it as well.
const MAX_DEPTH: usize = 127;
/// The most anchors that a YAML file may have. Aliases and merge keys each have the same limit.
const MAX_REFERENCES: usize = 50_000;
/// The most nodes that a YAML file's anchors may hold, and that its aliases may repeat.
const MAX_REPEATED_NODES: usize = 1_000_000;
const MAX_REPEATED_MIB: usize = 64;

pub fn json<T: DeserializeOwned>(file: &Path, text: &str) -> Result<T, Diagnostic> {
    serde_json::from_str(text).map_err(|cause| json_fault(file, text, &cause))
}

/// Parses values that follow one another.
pub fn json_stream<T: DeserializeOwned>(file: &Path, text: &str) -> Result<Vec<T>, Diagnostic> {
    let values = serde_json::Deserializer::from_str(text).into_iter();
    let values: Result<_, _> = values.collect();
    values.map_err(|cause| json_fault(file, text, &cause))
}

fn json_fault(file: &Path, text: &str, cause: &serde_json::Error) -> Diagnostic {
    let (line, column) = (cause.line(), cause.column());
    let cause = cause.to_string();
    let message = match cause.trim_end_matches(&format!(" at line {line} column {column}")) {
        cause if cause.starts_with("recursion limit") => too_deep(),
        cause => format!("invalid JSON: {cause}"),
    };
    // serde_json's column counts bytes.
    let earlier = text.split_inclusive('\n').take(line.saturating_sub(1));
    let end = earlier.map(str::len).sum::<usize>() + column;
    Diagnostic::about(file, message).at(text, end.saturating_sub(1)..end)
}

pub fn yaml<T: DeserializeOwned>(file: &Path, text: &str) -> Result<T, Diagnostic> {
    serde_saphyr::from_str_with_options(text, yaml_options(text))
        .map_err(|cause| yaml_fault(file, text, &cause))
}

/// Parses the documents that are not empty, with scalars as kubectl reads them: `0644` is octal, and
/// a hash such as `12e4567` is no number. The last of two equal keys wins, as it does in JSON.
pub fn yaml_stream<T: DeserializeOwned>(file: &Path, text: &str) -> Result<Vec<T>, Diagnostic> {
    let mut options = yaml_options(text);
    options.duplicate_keys = DuplicateKeyPolicy::LastWins;
    options.legacy_octal_numbers = true;
    options.non_finite_float_policy = NonFiniteFloatPolicy::AsString;
    options.ignore_binary_tag_for_string = true;
    (options.budget.iter_mut()).for_each(|budget| budget.max_documents = usize::MAX);
    serde_saphyr::from_multiple_with_options(text, options)
        .map_err(|cause| yaml_fault(file, text, &cause))
}

fn yaml_fault(file: &Path, text: &str, cause: &YamlError) -> Diagnostic {
    // The scanner's errors count only characters.
    let by_characters = |location: Location| {
        let mut starts = text.char_indices().map(|(start, _)| start);
        let start = starts.nth(location.span().offset() as usize);
        let start = start.unwrap_or(text.len());
        start..start + 1
    };
    let span = (cause.location()).map(|at| spans::of_yaml(at).unwrap_or_else(|| by_characters(at)));
    Diagnostic::about(file, yaml_message(cause.original_error())).at(text, span)
}

/// The YAML parser's options. Its default budget suits only small files, so here the file's size
/// bounds all but what aliases multiply.
fn yaml_options(text: &str) -> serde_saphyr::Options {
    serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_depth: MAX_DEPTH,
            max_events: usize::MAX,
            max_nodes: usize::MAX,
            max_anchors: MAX_REFERENCES,
            max_aliases: MAX_REFERENCES,
            max_merge_keys: MAX_REFERENCES,
            max_recorded_anchor_events: MAX_REPEATED_NODES,
            max_recorded_anchor_bytes: MAX_REPEATED_MIB << 20,
            max_total_scalar_bytes: text.len() + (MAX_REPEATED_MIB << 20),
            enforce_alias_anchor_ratio: false,
        },
        alias_limits: serde_saphyr::alias_limits! {
            max_total_replayed_events: MAX_REPEATED_NODES,
        },
        strict_booleans: true,
        with_snippet: false,
    }
}

fn yaml_message(cause: &YamlError) -> String {
    use BudgetBreach::*;
    let limit = match (cause.budget_breach(), cause) {
        (Some(Depth { .. }), _) | (_, YamlError::AliasReplayStackDepthExceeded { .. }) => {
            return too_deep();
        }
        (Some(Anchors { .. }), _) => format!("{MAX_REFERENCES} anchors"),
        (Some(Aliases { .. }), _) => format!("{MAX_REFERENCES} aliases"),
        (Some(MergeKeys { .. }), _) => format!("{MAX_REFERENCES} merge keys"),
        (Some(Documents { .. }), _) => "one document".to_owned(),
        (Some(ScalarBytes { .. } | RecordedAnchorBytes { .. }), _) => {
            format!("{MAX_REPEATED_MIB} MiB of text that anchors hold or aliases repeat")
        }
        (Some(RecordedAnchorEvents { .. }), _)
        | (_, YamlError::AliasReplayLimitExceeded { .. }) => {
            format!("{MAX_REPEATED_NODES} nodes that anchors hold or aliases repeat")
        }
        _ => {
            return format!(
                "invalid YAML: {}",
                UserMessageFormatter.format_message(cause)
            );
        }
    };
    format!("invalid YAML: the file passes the limit of {limit}")
}

fn too_deep() -> String {
    format!("the schema nests deeper than the limit of {MAX_DEPTH} levels")
}
