//! Providers whose addresses end alike.

use std::fs;
use std::process::Command;

use provgen::{Generator, Settings, Source};
use serde_json::json;
use tempfile::TempDir;

use crate::parameter::identity;
use crate::{from_text, schema};

const MILLS: &str = r#"{"provider_schemas": {
    "example.test/north/mill": {"resource_schemas": {"mill_wheel": {}}},
    "example.test/south/mill": {"resource_schemas": {"mill_sail": {}}},
    "example.test/example/barn": {"resource_schemas": {"barn_door": {}}}
}}"#;

fn tokens(generator: &Generator) -> Vec<String> {
    let listing = generator.tokens(Some("*l")).unwrap();
    listing.tokens.into_iter().map(|it| it.token).collect()
}

#[test]
fn a_clash_stops_only_a_run_that_wants_the_package() {
    for generator in [from_text(MILLS), from_text(MILLS).package("mill")] {
        let error = generator.validate().unwrap_err().to_string();
        assert!(error.contains("`example.test/north/mill` and `example.test/south/mill`"));
        assert!(error.contains("--provider-name example.test/south/mill=NAME"));
    }
    let out = TempDir::new().unwrap();
    let barn = from_text(MILLS).package("barn");
    assert_eq!(schema(&barn)["name"], "barn");
    let apart = from_text(MILLS).provider_name("south/mill", "windmill");
    apart.package("mill").generate(out.path()).unwrap();
    barn.prune(true).generate(out.path()).unwrap();
    for sdk in ["rust/barn", "rust/mill"] {
        assert!(out.path().join(sdk).join("Cargo.toml").exists(), "{sdk}");
    }
}

#[test]
fn a_named_provider_tells_the_bridge_its_name() {
    let generator = from_text(MILLS).provider_name("south/mill", "windmill");
    let expected = ["mill:index/wheel:Wheel", "windmill:index/sail:Sail"];
    assert_eq!(tokens(&generator), expected);
    let remote = json!({ "url": "example.test/south/mill", "version": "1.0.0" });
    assert_eq!(
        identity(&generator, "windmill").1,
        json!({ "remote": remote, "providerName": "windmill" })
    );
    assert_eq!(identity(&generator, "mill").1.get("providerName"), None);
    let local = json!({ "path": "bin/terraform-provider-mill" });
    assert_eq!(
        identity(&generator.provider_binary("bin"), "windmill").1,
        json!({ "local": local, "providerName": "windmill" })
    );
}

#[test]
fn a_flag_beats_the_settings_and_a_longer_address_a_shorter() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("provgen.toml");
    fs::write(
        &file,
        "provider-name = { mill = 'water', 'south/mill' = 'wind' }",
    )
    .unwrap();
    let generator = Generator::with_settings(Settings::read(file).unwrap());
    let generator = generator.schemas(Source::text("mills.json", MILLS));
    assert_eq!(
        tokens(&generator),
        ["water:index/wheel:Wheel", "wind:index/sail:Sail"]
    );
    let generator = generator.provider_name("south/mill", "air");
    assert_eq!(tokens(&generator)[0], "air:index/sail:Sail");
}

#[test]
fn the_command_names_a_provider_and_reports_slips() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("mills.json"), MILLS).unwrap();
    for (argument, status, says) in [
        ("south/mill=windmill", 0, "Generated 3 SDKs"),
        ("uth/mill=windmill", 2, "no provider at `uth/mill`"),
        ("south/mill=wind mill", 2, "invalid package name"),
        ("south/mill", 2, "expected ADDRESS=NAME"),
    ] {
        let run = Command::new(env!("CARGO_BIN_EXE_provgen"))
            .args([
                "gen",
                "mills.json",
                "out",
                "--package-version=1",
                "--provider-name",
                argument,
            ])
            .current_dir(&folder)
            .output()
            .unwrap();
        let said = String::from_utf8(run.stderr).unwrap();
        assert!(
            run.status.code() == Some(status) && said.contains(says),
            "{said}"
        );
    }
}
