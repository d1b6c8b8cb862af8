//! Reads `rules/RULE.yaml`, each a list of schema bumps that show the rule.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use provgen::{Break, Diff, Generator, Rule};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::REPOSITORY;

pub static FIXTURES: LazyLock<Vec<Fixture>> =
    LazyLock::new(|| Rule::ALL.iter().copied().flat_map(Fixture::read).collect());

pub const SIDES: [&str; 2] = ["old", "new"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Bump {
    case: String,
    #[serde(default)]
    share_types: bool,
    /// The parts are of a Terraform provider's schema.
    #[serde(default)]
    terraform: bool,
    /// Parts of the schema `acme`: what both versions have, and what each adds to that.
    #[serde(default)]
    both: Map<String, Value>,
    #[serde(default)]
    old: Map<String, Value>,
    #[serde(default)]
    new: Map<String, Value>,
    /// Another schema in the new version's folder.
    beside_new: Option<Value>,
    /// Every change, as `RULE PATH BREAKS...`.
    pub report: Vec<String>,
    /// Programs for the old SDKs that use what changes, as strictly as a real one could.
    pub rust: String,
    pub python: String,
}

pub struct Fixture {
    pub rule: Rule,
    /// Usable as an identifier.
    pub name: String,
    pub bump: Bump,
}

impl Fixture {
    fn read(rule: Rule) -> Vec<Self> {
        let file = Path::new(REPOSITORY).join(format!("tests/diff/rules/{rule}.yaml"));
        let text = fs::read_to_string(file).unwrap_or_else(|_| panic!("{rule} has no fixture"));
        let bumps: Vec<Bump> = serde_saphyr::from_str(&text).unwrap();
        assert!(!bumps.is_empty(), "{rule} has no fixture");
        let fixture = |(index, bump)| {
            let name = format!("{}_{index}", rule.id().replace('-', "_"));
            let fixture = Self { rule, name, bump };
            fixture.write_schemas();
            fixture
        };
        bumps.into_iter().enumerate().map(fixture).collect()
    }

    fn write_schemas(&self) {
        for side in SIDES {
            _ = fs::remove_dir_all(self.schemas(side));
            write(
                &self.schemas(side).join("main.json"),
                &self.schema(side).to_string(),
            );
        }
        if let Some(schema) = &self.bump.beside_new {
            write(
                &self.schemas("new").join("beside.json"),
                &schema.to_string(),
            );
        }
    }

    pub fn schema(&self, side: &str) -> Value {
        let Bump { both, old, new, .. } = &self.bump;
        let mut schema = json!({});
        for (key, value) in both.iter().chain(if side == "old" { old } else { new }) {
            match (&mut schema[key], value.clone()) {
                (Value::Object(section), Value::Object(more)) => section.extend(more),
                (slot, value) => *slot = value,
            }
        }
        if self.bump.terraform {
            let providers = json!({"registry.opentofu.org/example/acme": schema});
            return json!({"format_version": "1.0", "provider_schemas": providers});
        }
        if schema["name"].is_null() {
            schema["name"] = "acme".into();
        }
        schema
    }

    /// The folder that holds one version's schemas.
    pub fn schemas(&self, side: &str) -> PathBuf {
        scratch().join("schemas").join(&self.name).join(side)
    }

    pub fn generator(&self) -> Generator {
        let generator = Generator::new().share_types(self.bump.share_types);
        match self.bump.terraform {
            true => generator.package_version("1.0.0"),
            false => generator,
        }
    }

    pub fn diff(&self, old: &str, new: &str) -> Diff {
        let diff = self.generator().diff(self.schemas(old), self.schemas(new));
        diff.unwrap_or_else(|error| panic!("{self}: {error}"))
    }

    pub fn is_said_to_break(&self, what: Break) -> bool {
        let changes = self.diff("old", "new").changes;
        changes.iter().any(|change| change.breaks.contains(&what))
    }
}

impl std::fmt::Display for Fixture {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} ({})", self.rule, self.bump.case)
    }
}

pub fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("diff")
}

/// Leaves an unchanged file alone, so that nothing is rebuilt for it.
pub fn write(path: &Path, text: &str) {
    if fs::read_to_string(path).ok().as_deref() != Some(text) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// Holds `diff` to what a compiler said of each program: its errors, or `None` if it passed.
pub fn assert_verdicts(language: Break, errors: impl Fn(&Fixture, &str) -> Option<String>) {
    let wrong = |fixture: &Fixture| {
        let verdict = match SIDES.map(|side| errors(fixture, side)) {
            [Some(errors), _] => format!("the program fails on the old SDK:\n{errors}"),
            [None, new] if new.is_some() == fixture.is_said_to_break(language) => return None,
            [None, Some(errors)] => format!("`diff` misses this break:\n{errors}"),
            [None, None] => format!("`diff` says that {language} breaks, but the program passes"),
        };
        Some(format!("{fixture}: {verdict}"))
    };
    let wrong = Vec::from_iter(FIXTURES.iter().filter_map(wrong));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
