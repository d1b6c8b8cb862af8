//! Each member says what Terraform calls it, and where to read more.

use std::fs;

use provgen::{Generator, Language, Source, Step};
use serde_json::json;
use tempfile::TempDir;

fn document(host: &str) -> String {
    let provider = json!({
        "resource_schemas": {"farm_hay_loft": {"block": {"description": "Holds hay."}}},
        "data_source_schemas": {"farm_weather": {}},
    });
    json!({"provider_schemas": {format!("{host}/example/farm"): provider}}).to_string()
}

/// Reads the files of the SDKs of a provider from `host`.
fn generated(host: &str, set: impl Fn(Generator) -> Generator) -> impl Fn(&str) -> String {
    let out = TempDir::new().unwrap();
    let generator = Generator::new().schemas(Source::text("farm.json", document(host)));
    let generator = set(generator).languages([Language::Rust, Language::Python]);
    generator.generate(out.path()).unwrap();
    move |path| fs::read_to_string(out.path().join(path)).unwrap()
}

#[test]
fn members_link_to_their_pages_at_the_providers_version() {
    for (host, root, data) in [
        (
            "registry.terraform.io",
            "https://registry.terraform.io/providers/example/farm/2.1.0",
            "data-sources",
        ),
        (
            "registry.opentofu.org",
            "https://search.opentofu.org/provider/example/farm/v2.1.0",
            "datasources",
        ),
    ] {
        let read = generated(host, |it| it.package_version("v2.1"));
        let loft =
            format!("The Terraform resource [`farm_hay_loft`]({root}/docs/resources/hay_loft).");
        let rust = format!("/// Holds hay.\n///\n/// {loft}\n///\n/// ## Example");
        let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        for (file, text) in [
            ("rust/farm/src/hay_loft.rs", &rust),
            (
                "rust/farm/src/hay_loft.rs",
                &"#[doc(alias = \"farm_hay_loft\")]".to_owned(),
            ),
            ("python/farm/pulumi_farm/__init__.pyi", &loft),
            (
                "rust/farm/src/get_weather.rs",
                &format!("{root}/docs/{data}/weather"),
            ),
            (
                "rust/farm/src/get_weather.rs",
                &"#[doc(alias = \"farm_weather\")]".to_owned(),
            ),
            ("rust/farm/src/provider.rs", &root.to_owned()),
        ] {
            assert!(
                words(&read(file)).contains(&words(text)),
                "no {text} in {}",
                read(file)
            );
        }
    }
}

#[test]
fn an_unknown_version_is_the_latest_and_an_unknown_registry_has_no_link() {
    let local = |generator: Generator| generator.provider_binary("bin");
    let file = "rust/farm/src/hay_loft.rs";
    assert!(generated("registry.terraform.io", local)(file).contains("/farm/latest/docs/"));
    assert!(generated("example.test", local)(file).contains("resource `farm_hay_loft`."));
}

#[test]
fn a_new_version_changes_no_description() {
    let folder = TempDir::new().unwrap();
    let [old, new] = ["1.0.0", "1.1.0"].map(|version| {
        let (side, host) = (folder.path().join(version), "registry.terraform.io");
        let lock = format!("provider \"{host}/example/farm\" {{\n version = \"{version}\"\n}}\n");
        fs::create_dir(&side).unwrap();
        fs::write(side.join(".terraform.lock.hcl"), lock).unwrap();
        fs::write(side.join("farm.json"), document(host)).unwrap();
        side
    });
    assert_eq!(Generator::new().diff(old, new).unwrap().step(), Step::None);
}
