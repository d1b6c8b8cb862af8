//! Snapshots of the Rust emitter. tests/sdk compiles and runs the same code, from generated/.

use std::fs;
use std::path::Path;

use provgen::Generator;

#[test]
fn the_showcase_is_emitted_as_reviewed() {
    let out = tempfile::tempdir().unwrap();
    Generator::new()
        .schemas("schemas")
        .generate(out.path())
        .unwrap();
    let (fresh, tested) = (
        out.path().join("rust/showcase"),
        Path::new("generated/rust/showcase"),
    );
    insta::assert_snapshot!(
        "manifest",
        fs::read_to_string(fresh.join("Cargo.toml")).unwrap()
    );
    for (name, file) in [
        ("root", "src/lib.rs"),
        ("component", "src/site.rs"),
        ("function", "src/compute/get_image.rs"),
        ("positional_function", "src/join.rs"),
        ("object", "src/compute/types/login.rs"),
        ("enum", "src/compute/types/size.rs"),
        ("union", "src/compute/types/server_disk.rs"),
        ("config", "src/config/settings.rs"),
    ] {
        let text = fs::read_to_string(fresh.join(file)).unwrap();
        insta::assert_snapshot!(name, text);
        assert_eq!(
            text,
            fs::read_to_string(tested.join(file)).unwrap(),
            "run `cargo regen`"
        );
    }
}
