//! A user's folder, and the command run in it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

pub const PROVGEN: &str = env!("CARGO_BIN_EXE_provgen");
pub const MANIFEST: &str = ".provgen-manifest.json";

/// The files under a folder, by their paths from it.
pub type Tree = BTreeMap<String, String>;

/// A package with these resources, each spelt `module:Name`, and an object type for each.
pub fn schema(name: &str, resources: &[&str]) -> Value {
    let mut schema = json!({ "name": name, "version": "1.0.0" });
    for resource in resources {
        let (token, shape) = (
            format!("{name}:{resource}"),
            format!("{name}:{resource}Shape"),
        );
        let properties = json!({
            "size": { "type": "integer", "description": "Größe,\nin litres." },
            "shape": { "$ref": format!("#/types/{shape}") },
        });
        schema["types"][shape] =
            json!({ "type": "object", "properties": { "sides": { "type": "integer" } } });
        schema["resources"][token] = json!({
            "inputProperties": properties,
            "requiredInputs": ["size"],
            "properties": properties,
        });
    }
    schema
}

pub fn acme() -> Value {
    schema("acme", &["index:Widget", "net:Gateway", "store:Bucket"])
}

pub fn mentions(tree: &Tree, text: &str) -> bool {
    tree.values().any(|file| file.contains(text))
}

pub struct Project(TempDir);

impl Project {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With [`acme`] in `schemas/acme.json`.
    pub fn with_acme() -> Self {
        let project = Self::new();
        project.write_json("schemas/acme.json", &acme());
        project
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn write_json(&self, path: &str, value: &Value) {
        self.write(path, format!("{value:#}"));
    }

    /// Writes a shell script that stands in for a program.
    #[cfg(unix)]
    pub fn write_program(&self, name: &str, script: &str) {
        use std::os::unix::fs::PermissionsExt;

        let path = format!("bin/{name}");
        self.write(&path, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.path(&path), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn tree(&self, folder: &str) -> Tree {
        let root = self.path(folder);
        let (mut tree, mut pending) = (Tree::new(), vec![root.clone()]);
        while let Some(path) = pending.pop() {
            if path.is_dir() {
                pending.extend(path.read_dir().unwrap().map(|it| it.unwrap().path()));
            } else {
                let name = path.strip_prefix(&root).unwrap().to_str().unwrap();
                tree.insert(name.replace('\\', "/"), fs::read_to_string(&path).unwrap());
            }
        }
        tree
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.0.path()).envs(self.local_github());
        command
    }

    /// The variables that make git look for GitHub's repositories in the folder `github`, since
    /// `add` and `update` clone providers' pages.
    pub fn local_github(&self) -> [(&str, String); 3] {
        let key = format!("url.file://{}/.insteadOf", self.path("github").display());
        [
            ("GIT_CONFIG_COUNT", "1".to_owned()),
            ("GIT_CONFIG_KEY_0", key),
            ("GIT_CONFIG_VALUE_0", "https://github.com/".to_owned()),
        ]
    }

    /// Runs provgen with the words of `arguments`.
    pub fn run(&self, arguments: &str) -> Run {
        Run::of(self.command(PROVGEN).args(arguments.split(' ')))
    }
}

#[must_use]
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Asserts the exit status, and gives standard output.
    #[track_caller]
    pub fn exits(self, code: i32) -> String {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stderr.contains(text),
            "no `{text}` in:\n{}",
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn fails_with(self, text: &str) {
        assert_eq!(self.says(text).exits(2), "");
    }
}
