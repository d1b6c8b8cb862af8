//! The library, as a `build.rs` or a language plugin calls it.

use provgen::{FileState, Generator, Language, Severity, Source};

use crate::project::{Project, acme};
use crate::selection::addon;

#[test]
fn the_library_writes_what_the_command_does() {
    let project = Project::with_acme();
    let generator = Generator::new()
        .schemas(project.path("schemas"))
        .languages([Language::Python, Language::Rust])
        .only("net")
        .package_version("2.0.0");
    let planned = generator.check(project.path("out")).unwrap();
    let written = generator.generate(project.path("out")).unwrap();
    let packages: Vec<_> = written
        .sdks
        .iter()
        .map(|it| it.package.as_deref())
        .collect();
    assert_eq!(packages, [Some("acme"), Some("acme"), None]);
    assert_eq!(planned.sdks[0].changes, written.sdks[0].changes);
    assert!(
        written.sdks[0]
            .changes
            .iter()
            .all(|it| it.state == FileState::Missing)
    );
    assert!(
        generator
            .generate(project.path("out"))
            .unwrap()
            .was_up_to_date()
    );

    project
        .run("gen schemas cli --lang rust,python --only net --package-version 2.0.0")
        .exits(0);
    assert!(project.tree("out") == project.tree("cli"));
}

#[test]
fn text_in_memory_gives_one_sdk_in_a_given_folder() {
    let project = Project::with_acme();
    project.write_json("schemas/addon.json", &addon());
    project.run("gen schemas out").exits(0);
    let report = Generator::new()
        .schemas(Source::text("addon", format!("\u{feff}{}", addon())))
        .dependency(Source::text("acme", acme().to_string()))
        .generate_sdk(Language::Rust, project.path("sdks/addon"))
        .unwrap();
    provgen::generate_runtime(project.path("sdks/provgen-runtime")).unwrap();

    assert_eq!(report.warnings, []);
    let mut expected = project.tree("out/rust");
    expected.retain(|path, _| !path.starts_with("acme/"));
    assert!(project.tree("sdks") == expected);
    let both = Generator::new().schemas(project.path("schemas"));
    let error = both
        .generate_sdk(Language::Rust, project.path("both"))
        .unwrap_err();
    assert!(error.to_string().contains("one package"), "{error}");
}

#[test]
fn an_error_holds_its_diagnostics() {
    let text = "name: acme\nconfig:\n  variables:\n    region: { type: strin }\n";
    let error = Generator::new()
        .schemas(Source::text("inline", text))
        .validate()
        .unwrap_err();
    let [fault] = error.diagnostics() else {
        panic!("{error}");
    };
    assert_eq!(
        (fault.severity, &*fault.file, fault.line),
        (Severity::Error, "inline", Some(4))
    );
    assert_eq!(fault.path, ["config", "variables", "region", "type"]);
    assert_eq!(fault.help.as_deref(), Some("did you mean `string`?"));
}
