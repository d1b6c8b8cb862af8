//! Snapshots of the Python emitter. The tests beside this file run the same code, from generated/.

use std::fs;
use std::path::Path;

use provgen::{Generator, Language};

#[test]
fn the_showcase_is_emitted_as_reviewed() {
    let out = tempfile::tempdir().unwrap();
    let generator = Generator::new().schemas("schemas");
    generator
        .languages([Language::Python])
        .generate(out.path())
        .unwrap();
    for (name, file) in [
        ("project", "pyproject.toml"),
        ("root", "example_showcase/__init__.py"),
        ("component", "example_showcase/site.py"),
        ("resource", "example_showcase/compute/server.py"),
        ("function", "example_showcase/compute/get_image.py"),
        ("config", "example_showcase/config/__init__.py"),
        ("members_stub", "example_showcase/compute/__init__.pyi"),
        ("inputs_stub", "example_showcase/compute/_inputs.pyi"),
        ("outputs_stub", "example_showcase/compute/outputs.pyi"),
        ("enums_stub", "example_showcase/compute/_enums.pyi"),
    ] {
        let read =
            |root: &Path| fs::read_to_string(root.join("python/showcase").join(file)).unwrap();
        let text = read(out.path());
        insta::assert_snapshot!(name, text);
        assert_eq!(text, read(Path::new("generated")), "run `cargo regen`");
    }
}
