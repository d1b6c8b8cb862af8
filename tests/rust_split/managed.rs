//! Programs that leave the choice of an SDK's features to provgen.

use std::fs;
use std::path::{Path, PathBuf};

use provgen::{Generator, Settings, Source};
use serde_json::{Value, json};

use crate::{REPOSITORY, cargo, write_program};

/// A project that has added the SDK of `package`, and whose program names nothing yet.
struct Project(PathBuf);

impl Project {
    fn new(
        name: &str,
        package: &str,
        settings: &str,
        more: impl Fn(Generator) -> Generator,
    ) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2024'\n\n[workspace]\n\n\
             [profile.dev]\ndebug = false\n\n[dependencies]\n"
        );
        write_program(&folder, &manifest, "fn main() {}");
        fs::write(folder.join("provgen.toml"), settings).unwrap();
        let settings = Settings::read(folder.join("provgen.toml")).unwrap();
        let generator = more(Generator::with_settings(settings))
            .split_crates(true)
            .runtime(Path::new(REPOSITORY).join("runtime"));
        let report = generator.generate(folder.join(name)).unwrap();
        let added = generator.add_dependency(&report, package);
        assert!(
            added.has_dependency && added.warnings.is_empty(),
            "{added:?}"
        );
        Self(folder)
    }

    fn write(&self, program: &str) {
        fs::write(self.0.join("src/main.rs"), program).unwrap();
    }

    /// Updates the features, and gives those that follow `provgen-managed`.
    fn update(&self) -> String {
        assert!(provgen::update_features(&self.0).warnings.is_empty());
        let manifest = fs::read_to_string(self.0.join("Cargo.toml")).unwrap();
        let (_, features) = manifest.split_once("\"provgen-managed\"").unwrap();
        let (features, _) = features.split_once(']').unwrap();
        features.replace([',', '"'], "").trim().to_owned()
    }

    #[track_caller]
    fn runs(&self) {
        assert_eq!(cargo(&self.0, "run --locked"), (true, String::new()));
    }

    #[track_caller]
    fn fails_with(&self, program: &str, message: &str) {
        self.write(program);
        let (is_built, messages) = cargo(&self.0, "check --locked --workspace");
        assert!(!is_built && messages.contains(message), "{messages}");
    }

    /// The features of each of the SDK's crates that rust-analyzer loads, by `cargo metadata`.
    fn crates_in_editor(&self, sdk: &str) -> Vec<Value> {
        let command = "metadata --locked --format-version=1 --filter-platform=host-tuple";
        let printed = crate::cargo::cargo(&self.0, command).output().unwrap();
        let metadata: Value = serde_json::from_slice(&printed.stdout).unwrap();
        let nodes = metadata["resolve"]["nodes"].as_array().unwrap().iter();
        let own = nodes.filter(|node| node["id"].as_str().unwrap().contains(sdk));
        own.map(|node| node["features"].clone()).collect()
    }
}

fn schemas(folder: &str) -> impl Fn(Generator) -> Generator {
    move |generator| generator.schemas(Path::new(REPOSITORY).join("tests/rust_split").join(folder))
}

#[test]
fn a_group_is_off_until_the_program_names_it() {
    let settings = "packages.flat.share-types = true";
    let project = Project::new("managed-groups", "flat", settings, schemas("flat"));
    assert_eq!(project.update(), "");
    project.runs();
    for (body, feature) in [
        ("use pulumi_flat::SqsQueueArgs; SqsQueueArgs::new();", "sqs"),
        ("use pulumi_flat::*; IamRole::new(1);", "iam"),
        ("pulumi_flat::types::S3BucketAlarmArgs::new();", "sqs"),
        ("pulumi_flat::get_s3_object(1);", "s3"),
    ] {
        let message = format!("the Cargo feature `{feature}` is off. Run `pulumi preview`");
        project.fails_with(&format!("fn main() {{ {body} }}"), &message);
    }

    // The queue holds this type, though its name is a bucket's.
    project.write("fn main() { pulumi_flat::types::S3BucketAlarmArgs::new().level(1.0); }");
    assert_eq!(project.update(), "s3 sqs");
    project.write(&include_str!("flat/program.rs").replace("feature = \"others\"", "all()"));
    assert_eq!(project.update(), "s3 sqs default_ iam");
    project.runs();
}

#[test]
fn a_module_is_off_until_the_program_names_it() {
    for (name, settings, crates) in [
        ("managed-modules", "", 5),
        ("managed-packs", "packages.acme.max-crates = 4", 4),
    ] {
        let project = Project::new(name, "acme", settings, schemas("schemas"));
        let in_editor = project.crates_in_editor("pulumi-acme");
        assert_eq!(in_editor.len(), crates, "{in_editor:?}");
        // Only the root's part has nothing to hide.
        let is_shown = |features: &&Value| features.to_string().contains("provgen-managed");
        assert_eq!(in_editor.iter().filter(is_shown).count(), crates - 1);

        let program = "use pulumi_acme::aux::Port; fn main() {}";
        project.fails_with(program, "gated behind the `aux` feature");
        // The site's feature turns on the module of its zone, and one of another package.
        project.write("fn main() { let _ = pulumi_acme::web::v1::SiteArgs::new().zone(\"z\"); }");
        assert_eq!(project.update(), "web");
        assert_eq!(cargo(&project.0, "run"), (true, String::new()));
    }
}

#[test]
fn an_sdk_gets_the_groups_that_it_needs_of_another() {
    let role = json!({"$ref": "/flat/v1.0.0/schema.json#/resources/flat:index:IamRole"});
    let resources = json!({"kit:team:Member": {"inputProperties": {"role": role}}});
    let kit = json!({"name": "kit", "version": "1.0.0", "resources": resources}).to_string();
    let both = |generator| schemas("flat")(generator).schemas(Source::text("kit.json", &kit));
    let project = Project::new("managed-pair", "flat", "", both);
    let mut manifest = provgen::CargoManifest::open(&project.0).unwrap();
    manifest
        .depend_on("pulumi-kit", "managed-pair/rust/kit")
        .unwrap();
    manifest.save().unwrap();
    project.write("fn main() { let _ = pulumi_kit::team::MemberArgs::new(); }");
    assert_eq!(project.update(), "iam");
    assert_eq!(cargo(&project.0, "run"), (true, String::new()));
}
