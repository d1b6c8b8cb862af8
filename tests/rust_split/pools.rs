//! The files of a large SDK, each of which holds many definitions.

use std::fs;
use std::path::Path;

use provgen::{Generator, Source};
use serde_json::{Value, json};

use super::{MANIFEST, REPOSITORY, cargo, write_program};

/// The schema of `acme`, with more resources in `web/v1`, and with a module that makes it large.
fn large_acme(resources: &[&str]) -> Generator {
    let schemas = Path::new(REPOSITORY).join("tests/rust_split/schemas");
    let text = fs::read_to_string(schemas.join("acme.yaml")).unwrap();
    let mut schema: Value = serde_saphyr::from_str(&text).unwrap();
    let strings = |count| {
        Value::from_iter((0..count).map(|n: u32| (format!("p{n}"), json!({"type": "string"}))))
    };
    schema["functions"]["acme:ballast:getAll"] =
        json!({"outputs": {"properties": strings(20_000)}});
    for name in resources {
        schema["resources"][format!("acme:web/v1:{name}")] = json!({"properties": strings(150)});
    }
    Generator::new()
        .schemas(Source::text("acme.json", schema.to_string()))
        .schemas(schemas.join("base.yaml"))
        .runtime(Path::new(REPOSITORY).join("runtime"))
}

#[test]
fn a_large_sdk_has_few_files_and_the_paths_of_a_small_one() {
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pooled");
    let out = project.join("pooled");
    let overlay = Path::new(REPOSITORY).join("tests/rust_split/overlay");
    let generate = |resources| {
        let generator = large_acme(resources).package("acme").overlay(&overlay);
        generator.generate(&out).unwrap().sdks.remove(0).changes
    };
    large_acme(&[]).package("base").generate(&out).unwrap();
    generate(&["Cache", "CacheRule", "String"]);

    let folder = fs::read_dir(out.join("rust/acme/crates/web/src/web/v1")).unwrap();
    let mut names = Vec::from_iter(folder.map(|entry| entry.unwrap().file_name()));
    names.sort();
    let expected = ["_gen.rs", "_gen_cache.rs", "mod.rs", "presets.rs", "types"];
    assert_eq!(names, expected);

    let changes = generate(&["Cache", "CacheRule", "Option", "String"]);
    let changed = Vec::from_iter(changes.into_iter().map(|change| change.path));
    assert_eq!(changed, ["crates/web/src/web/v1/_gen.rs"]);

    let manifest = MANIFEST.replace("split", "pooled");
    for main in [include_str!("program.rs"), include_str!("overlaid.rs")] {
        write_program(&project, &manifest, main);
        assert_eq!(cargo(&project, "run"), (true, String::new()));
    }
}
