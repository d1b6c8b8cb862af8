//! What the targets in fuzz/ check. Each function panics on a fault.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use regex::Regex;
use serde_json::json;

use crate::bind::{Reference, Target, Token};
use crate::files::Sink;
use crate::select::Selection;
use crate::{Generator, Source, python, rust};

/// A token's parts spell it again, and its module is a piece of it.
pub fn token(text: &str) {
    thread_local!(static FORMAT: Regex = Regex::new("(.*)(?:/[^/]*)").unwrap());
    if let Ok(token) = Token::parse(text) {
        assert_eq!([token.package, token.module, token.name].join(":"), text);
        assert!(FORMAT.with(|format| token.module.contains(token.sdk_module(Some(format)))));
    }
}

/// Any text is read or refused, and once escaped, is the token of a reference.
pub fn reference(text: &str) {
    let _ = Reference::parse(text);
    let escaped = format!("#/types/{}", utf8_percent_encode(text, NON_ALPHANUMERIC));
    let target = Reference::parse(&escaped).map(|reference| reference.target);
    assert_eq!(target, Ok(Target::Type(text.into())));
}

/// No description breaks the Rust around it.
pub fn description(text: &str) {
    let property = json!({ "type": "string", "description": text, "deprecationMessage": text });
    let resource = json!({ "description": text, "inputProperties": { "size": property } });
    let package = json!({ "name": "a", "description": text, "resources": { "a:b:C": resource } });
    assert!(generate(package.to_string()));
}

/// Any text is refused with its places, or gives Rust that parses.
pub fn schema(text: &str) {
    generate(text.to_owned());
}

/// Whether the text is a sound schema, Pulumi's or Terraform's.
fn generate(text: String) -> bool {
    let generator = Generator::new().package_version("1.0.0");
    let Ok(loaded) = generator.load(&[Source::text("fuzz", text)]) else {
        return false;
    };
    let ir = loaded.ir;
    let all = Selection::default();
    for package in ir.packages.ids() {
        rust::emit(&ir, package, &all, &Default::default(), &Parser);
        python::emit(&ir, package, &all, &Default::default(), &Parser);
    }
    true
}

struct Parser;

impl Sink for Parser {
    fn file(&self, path: &str, text: &str) {
        if path.ends_with(".rs") {
            syn::parse_file(text).unwrap_or_else(|cause| panic!("{cause} in {path}:\n{text}"));
        } else if path.ends_with(".toml") {
            toml::from_str::<toml::Table>(text).unwrap_or_else(|cause| panic!("{path}: {cause}"));
        }
    }
}
