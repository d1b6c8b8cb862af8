//! What the targets in fuzz/ check. Each function panics on a fault.

use std::sync::LazyLock;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use pulldown_cmark::{CodeBlockKind, Event, Options, Tag};
use regex::Regex;

use crate::backend::{self, Job, ProgramJob};
use crate::bind::{Reference, Target, Token};
use crate::docs::{Dialect, escape, resolve};
use crate::files::Sink;
use crate::ir::Ir;
use crate::program::{self, Index, Purpose, Schemas, tree};
use crate::select::Selection;
use crate::{Error, Generator, Language, Source};

/// Checks that a token's parts spell it again, and that its SDK module is a piece of its module.
pub fn token(text: &str) {
    thread_local!(static FORMAT: Regex = Regex::new("(.*)(?:/[^/]*)").unwrap());
    if let Ok(token) = Token::parse(text) {
        assert_eq!([token.package, token.module, token.name].join(":"), text);
        assert!(FORMAT.with(|format| token.module.contains(token.sdk_module(Some(format)))));
    }
}

/// Checks that parsing a reference never panics, and that any text, once escaped, can be a
/// reference's token.
pub fn reference(text: &str) {
    let _ = Reference::parse(text);
    let escaped = format!("#/types/{}", utf8_percent_encode(text, NON_ALPHANUMERIC));
    let target = Reference::parse(&escaped).map(|reference| reference.target);
    assert_eq!(target, Ok(Target::Type(text.into())));
}

/// Checks that no description gives rustdoc a test to run, or HTML other than a line break.
pub fn description(text: &str) {
    resolve(text, Dialect::Python, &|_| None);
    let resolved = resolve(text, Dialect::Rust, &|_| None);
    let safe = escape(&resolved);
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    for event in pulldown_cmark::Parser::new_ext(&safe, options) {
        let is_live = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) | Event::Html(_) => true,
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) => {
                label.is_empty() || label.contains("rust")
            }
            Event::InlineHtml(html) => !html.starts_with("<br"),
            _ => false,
        };
        assert!(!is_live, "{text:?} gives {safe:?}");
    }
}

/// Checks that any text is either refused as a schema, or gives Rust and TOML that parse.
pub fn schema(text: &str) {
    let generator = Generator::new().package_version("1.0.0");
    let Ok(loaded) = generator.load(&[Source::text("fuzz", text)]) else {
        return;
    };
    let (ir, all) = (&loaded.ir, Selection::default());
    for package in ir.packages.ids() {
        let job = Job {
            ir,
            package,
            selection: &all,
            settings: Default::default(),
            runtime: None,
            runtime_name: None,
            dependencies: Vec::new(),
            siblings: Vec::new(),
            folders: Default::default(),
        };
        for &language in Language::ALL {
            backend::of(language).lower(&job).print(&Parser);
        }
    }
}

/// Checks that any text is either refused as PCL, or gives Rust that parses.
pub fn pcl(text: &str) {
    if let Ok(source) = program::load::from_pcl(&[("main.pp".into(), text.to_owned())].into()) {
        convert(&source);
    }
}

/// As [`pcl`], for Pulumi YAML.
pub fn yaml(text: &str) {
    let (name, text) = ("Pulumi.yaml".to_owned(), text.to_owned());
    if let Ok(source) = program::yaml::parse(tree::File { name, text }) {
        convert(&source);
    }
}

fn convert(source: &tree::Program) {
    static IR: LazyLock<Ir> = LazyLock::new(|| {
        let showcase = Source::text("showcase.yaml", include_str!("../schemas/showcase.yaml"));
        let random = include_str!("../tests/convert/schemas/random.yaml");
        let sources = [showcase, Source::text("random.yaml", random)];
        Generator::new().load(&sources).unwrap().ir
    });
    let schemas = Schemas {
        index: &Index::new(&IR, IR.packages.ids()),
        selection: &Selection::default(),
    };
    let (typed, faults) = program::check(source, schemas, Purpose::Project);
    if Error::check(source.locate(faults)).is_ok() {
        let job = ProgramJob {
            ir: &IR,
            program: &typed,
            selection: schemas.selection,
            settings: IR.packages.map(|_| Default::default()),
        };
        let printers = Language::ALL
            .iter()
            .filter_map(|language| backend::of(*language).programs());
        for (path, text) in printers.flat_map(|printer| printer.sources(&job).files) {
            Parser.file(&path, &text);
        }
    }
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
