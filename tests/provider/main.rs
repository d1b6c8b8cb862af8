//! Builds providers on their generated crates, and runs their own tests, which need no engine.

#[path = "../support/cargo.rs"]
mod cargo;

use std::fs;
use std::path::{Path, PathBuf};

use provgen::{Generator, Settings};
use walkdir::{DirEntry, WalkDir};

use cargo::cargo;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Copies a provider's project to the folder `name`, with `edit` applied to each file. Its crates
/// are generated on our own runtime, whose build all the copies then share.
fn project(source: &str, name: &str, edit: impl Fn(String) -> String) -> PathBuf {
    let (source, runtime) = (
        Path::new(ROOT).join(source),
        Path::new(ROOT).join("runtime"),
    );
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("provider")
        .join(name);
    fs::remove_dir_all(&folder).ok();
    let runtime_path = toml::Value::from(runtime.to_str().unwrap()).to_string();
    let is_source = |entry: &DirEntry| entry.file_name() != "sdks" && entry.file_name() != "target";
    for entry in WalkDir::new(&source).into_iter().filter_entry(is_source) {
        let from = entry.unwrap().into_path();
        let mut to = folder.join(from.strip_prefix(&source).unwrap());
        if from.is_dir() {
            fs::create_dir_all(to).unwrap();
            continue;
        }
        if to.ends_with("manifest.toml") {
            to.set_file_name("Cargo.toml");
        }
        let text = edit(fs::read_to_string(from).unwrap());
        fs::write(
            to,
            text.replace("\"sdks/rust/provgen-runtime\"", &runtime_path),
        )
        .unwrap();
    }
    fs::copy(
        Path::new(ROOT).join("Cargo.lock"),
        folder.join("Cargo.lock"),
    )
    .unwrap();
    let settings = Settings::read(folder.join("provgen.toml")).unwrap();
    let generator = Generator::with_settings(settings).runtime(runtime);
    generator.generate(folder.join("sdks")).unwrap();
    folder
}

fn passes(project: &Path) {
    for command in [
        "test --offline",
        "clippy --offline --workspace --all-targets",
    ] {
        let output = cargo(project, command).output().unwrap();
        let [printed, errors] =
            [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
        assert!(
            output.status.success() && !errors.contains("warning"),
            "{printed}{errors}"
        );
    }
}

#[test]
fn the_runtime_does_what_the_schema_says() {
    passes(&project("tests/provider/lab", "lab", |text| text));
}

#[test]
fn the_example_passes_its_tests() {
    passes(&project("examples/notes/provider", "notes", |text| text));
}

#[test]
fn the_template_passes_its_test() {
    let fill = |text: String| text.replace("${PROJECT}", "my-own_1");
    passes(&project("templates/provider", "template", fill));
}

#[test]
fn what_the_schema_gains_and_the_code_lacks_is_a_compile_error_that_names_it() {
    const FUNCTIONS: &str = "
functions:
  notes:find:search: {}
  notes:index:Notebook/tear:
    inputs: { properties: { __self__: { $ref: '#/resources/notes:index:Notebook' } } }
";
    let grow = |text: String| {
        // Cargo tells packages apart by name and version, and the example's own test builds these too.
        text.replace("0.1.0", "0.2.0")
            .replace("\nresources:\n", "\nresources:\n  notes:index:Pin: {}\n")
            .replace("\nfunctions:\n", FUNCTIONS)
            .replace(
                "isComponent: true\n",
                "isComponent: true\n    methods: { tear: 'notes:index:Notebook/tear' }\n",
            )
            .replace(
                "\n      path:\n",
                "\n      size: { type: integer }\n      path:\n",
            )
    };
    let project = project("examples/notes/provider", "grown", grow);
    let errors = cargo(&project, "check --offline").output().unwrap().stderr;
    let errors = String::from_utf8(errors).unwrap();
    for expected in [
        "`Notes` does not implement the resource `notes:index:Pin`",
        "add `impl PinResource for Notes`",
        "`Notes` does not implement the function `notes:find:search`",
        "`Notes` does not implement the method `notes:index:Notebook/tear`",
        "missing field `size` in initializer of `NoteOutputs`",
    ] {
        assert!(errors.contains(expected), "{expected} is not in:\n{errors}");
    }
}
