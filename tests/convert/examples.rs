//! The examples in an SDK's docs.

use std::fs;
use std::path::Path;

use provgen::{Generator, Settings, Source};
use tempfile::TempDir;

use crate::cargo::cargo;
use crate::programs::CRATE;
use crate::{printed, repository, write};

fn random() -> Generator {
    Generator::new().schemas(repository("tests/convert/schemas"))
}

/// The doc comment of the first item in a file.
fn docs(generator: Generator, file: &str) -> (String, usize) {
    let out = TempDir::new().unwrap();
    let report = generator.generate(out.path()).unwrap();
    let text = fs::read_to_string(out.path().join("rust/random/src").join(file)).unwrap();
    let lines = text
        .lines()
        .skip_while(|it| !it.starts_with("///"))
        .map_while(|it| it.strip_prefix("///"));
    (
        lines
            .map(|it| format!("{}\n", it.strip_prefix(' ').unwrap_or(it)))
            .collect(),
        report.examples_left_out,
    )
}

#[test]
fn sound_examples_are_shown_under_their_headings() {
    let (text, left_out) = docs(random(), "pet.rs");
    assert_eq!(left_out, 2);
    insta::assert_snapshot!(text);
}

#[test]
fn the_others_are_listed_with_their_causes() {
    let mut examples = random().examples().unwrap();
    assert_eq!(examples.len(), 5);
    examples.retain(|it| !it.is_shown());
    let [wrong, foreign] = examples.as_slice() else {
        panic!("{examples:?}")
    };
    assert_eq!((wrong.number, wrong.faults[0].line), (3, Some(5)));
    assert_eq!(
        wrong.faults[0].help.as_deref(),
        Some("did you mean `prefix`?")
    );
    assert_eq!(foreign.needs.as_deref(), Some("the package `tls`"));
}

#[test]
fn one_that_needs_a_member_which_is_left_out_gives_way_to_a_minimal_one() {
    assert!(docs(random(), "games/die.rs").0.contains("Pet::new("));
    let (text, left_out) = docs(random().only("games"), "games/die.rs");
    assert_eq!(left_out, 1);
    assert!(
        text.contains(r#"Die::new(&ctx, "example", DieArgs::new().sides(1))"#)
            && !text.contains("Pet"),
        "{text}"
    );
}

#[test]
fn all_compile_when_asked_to_and_only_then() {
    let sdks = "--package example-showcase --package pulumi-random";
    let asked = printed(&mut cargo(&CRATE, &format!("test --doc {sdks}")));
    // A provider, 4 resources and 3 functions; a provider and 3 examples.
    assert!(
        asked.contains("ok. 8 passed") && asked.contains("ok. 4 passed"),
        "{asked}"
    );
    let unasked = printed(&mut cargo(&CRATE, "test --package pulumi-random"));
    assert_eq!(unasked.matches("test result").count(), 1, "{unasked}");
}

/// Each package has an example that uses the other, and one of them needs a crate too.
#[test]
fn one_that_uses_another_given_package_compiles_with_it() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("convert-siblings");
    let tls = Source::text("tls.yaml", include_str!("sibling.yaml"));
    let report = random().schemas(tls).generate(&root).unwrap();
    assert_eq!(report.examples_left_out, 1);
    let manifest = "[workspace]\nmembers = [\"rust/*\"]\n[profile.dev]\ndebug = false\n";
    write(&root.join("Cargo.toml"), manifest);
    fs::copy(repository("Cargo.lock"), root.join("Cargo.lock")).unwrap();
    let key = fs::read_to_string(root.join("rust/tls/src/private_key.rs")).unwrap();
    assert!(key.contains("Die::new("), "{key}");
    let sdks = "--package pulumi-tls --package pulumi-random";
    let tested = printed(&mut cargo(&root, &format!("test --doc {sdks}")));
    assert!(
        tested.contains("ok. 5 passed") && tested.contains("ok. 2 passed"),
        "{tested}"
    );

    // Without the other package, the SDK that is left needs nothing of it.
    random().generate(&root).unwrap();
    let manifest = fs::read_to_string(root.join("rust/random/Cargo.toml")).unwrap();
    assert!(!manifest.contains("tls"), "{manifest}");
}

#[test]
fn one_whose_other_package_has_no_rust_sdk_is_listed_as_left_out() {
    let project = TempDir::new().unwrap();
    let needing_tls = |settings: &str| {
        let file = project.path().join("provgen.toml");
        write(&file, settings);
        let generator = Generator::with_settings(Settings::read(file).unwrap())
            .schemas(repository("tests/convert/schemas"))
            .schemas(Source::text("tls.yaml", include_str!("sibling.yaml")));
        let examples = generator.examples().unwrap().into_iter();
        let needs = examples.filter_map(|example| example.needs);
        needs.filter(|needs| needs == "the package `tls`").count()
    };
    assert_eq!(needing_tls("[packages.tls]\nlang = [\"python\"]"), 1);
    assert_eq!(needing_tls("lang = [\"rust\"]"), 0);
    assert_eq!(needing_tls("lang = [\"python\"]"), 0);
}
