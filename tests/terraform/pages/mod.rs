//! Descriptions from a provider's Markdown pages.

mod examples;
mod finding;
mod overview;
mod placing;
mod prose;
mod safety;

use std::fs;
use std::path::Path;

use provgen::{Generator, Language};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::from_text;

const ADDRESS: &str = "registry.terraform.io/example/farm";
const PEN: &str = "website/docs/r/pen.html.markdown";

/// A provider `farm`, and a folder of its pages.
struct Farm {
    document: Value,
    folder: TempDir,
}

impl Farm {
    /// A provider whose resource `farm_pen` has these fields and this page.
    fn new(fields: &str, page: &str) -> Self {
        let provider = json!({
            "provider": { "block": block("token retry{count}") },
            "resource_schemas": {
                "farm_pen": { "block": block(fields) },
                "farm_hay_loft": { "block": block("name") },
            },
            "data_source_schemas": {
                "farm_pen": { "block": block(fields) },
                "farm_hay_loft": { "block": block("name") },
            },
        });
        let farm = Self {
            document: json!({ "provider_schemas": { ADDRESS: provider } }),
            folder: tempfile::tempdir().unwrap(),
        };
        farm.write(PEN, format!("# farm_pen\n\n{page}"));
        farm
    }

    /// The block of the resource `farm_pen`.
    fn pen(&mut self) -> &mut Value {
        &mut self.document["provider_schemas"][ADDRESS]["resource_schemas"]["farm_pen"]["block"]
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn generator(&self) -> Generator {
        from_text(self.document.to_string()).docs(self.folder.path())
    }

    /// The text of every file of the SDK in one language.
    fn sdk(&self, language: Language) -> String {
        sdk_of(self.generator(), language)
    }
}

fn sdk_of(generator: Generator, language: Language) -> String {
    let out = tempfile::tempdir().unwrap();
    generator.languages([language]).generate(&out).unwrap();
    text_under(&out.path().join(format!("{language}/farm")))
}

fn text_under(path: &Path) -> String {
    if path.is_file() {
        return fs::read_to_string(path).unwrap();
    }
    let mut paths = Vec::from_iter(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    paths.iter().map(|path| text_under(path)).collect()
}

/// A block from a sketch such as `name gate{width} rule[port]`. Braces hold a single block's fields,
/// brackets those of a list of blocks, and every other word is a string.
fn block(sketch: &str) -> Value {
    fn read(rest: &mut &str) -> Value {
        let mut block = json!({});
        while let Some(end) = rest.find([' ', '{', '[', '}', ']']) {
            let (key, mark) = (&rest[..end], &rest[end..=end]);
            *rest = &rest[end + 1..];
            if matches!(mark, "{" | "[") {
                let max_items = u8::from(mark == "{");
                block["block_types"][key] =
                    json!({ "nesting_mode": "list", "max_items": max_items, "block": read(rest) });
            } else if !key.is_empty() {
                block["attributes"][key] = json!({ "type": "string", "optional": true });
            }
            if matches!(mark, "}" | "]") {
                break;
            }
        }
        block
    }
    read(&mut format!("{sketch} ").as_str())
}

#[track_caller]
fn assert_has(text: &str, wanted: &[&str]) {
    for wanted in wanted {
        assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
    }
}
