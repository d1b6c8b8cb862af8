//! A Rust program on the SDK of the provider `farm`.

use std::fs;
use std::path::{Path, PathBuf};

use provgen::Generator;

use crate::cargo::cargo;

pub struct Program(PathBuf);

impl Program {
    pub fn new(name: &str, generator: Generator, source: &str) -> Self {
        let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
        let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let runtime = repository.join("runtime");
        // Cargo would take the SDKs of two projects for one, if their paths in them were the same.
        generator
            .runtime(&runtime)
            .generate(project.join(name))
            .unwrap();
        fs::create_dir_all(project.join("src")).unwrap();
        fs::write(project.join("src/main.rs"), source).unwrap();
        fs::write(project.join("Cargo.toml"), manifest(name, &runtime)).unwrap();
        fs::copy(repository.join("Cargo.lock"), project.join("Cargo.lock")).unwrap();
        Self(project)
    }

    /// Generates one more SDK beside that of `farm`, in a run of its own, and depends on it.
    pub fn add(&self, package: &str, generator: Generator) {
        let name = self.0.file_name().unwrap().to_str().unwrap();
        let runtime = Path::new(env!("CARGO_MANIFEST_DIR")).join("runtime");
        let generator = generator.runtime(&runtime);
        generator.generate(self.0.join(name)).unwrap();
        let dependency = format!(
            "dependencies.more = {{ package = 'pulumi-{package}', path = '{name}/rust/{package}' }}"
        );
        let manifest = dependency + &manifest(name, &runtime);
        fs::write(self.0.join("Cargo.toml"), manifest).unwrap();
    }

    /// It must build without a warning, and succeed.
    #[track_caller]
    pub fn run(&self) {
        let (succeeded, messages) = self.cargo("run");
        assert!(succeeded && messages.is_empty(), "{messages}");
    }

    /// Whether cargo succeeded, and what it said.
    pub fn cargo(&self, arguments: &str) -> (bool, String) {
        let output = cargo(&self.0, arguments).output().unwrap();
        (
            output.status.success(),
            String::from_utf8(output.stderr).unwrap(),
        )
    }
}

/// The program builds beside the workspace, on its runtime, so that Cargo reuses what it can.
fn manifest(name: &str, runtime: &Path) -> String {
    format!(
        r#"
        package = {{ name = {name:?}, edition = "2024" }}
        features.forgetful = []
        dependencies.provgen-runtime.path = {runtime:?}
        dependencies.pulumi-farm.path = "{name}/rust/farm"
        profile.dev.debug = false
        [workspace]
        "#
    )
}
