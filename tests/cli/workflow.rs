//! The shell steps of the users' GitHub Actions workflows, run on a local repository.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::adding::PULUMI;
use crate::dependents::{CARGO, program_with};
use crate::project::{PROVGEN, Project, Run, acme, schema};

const WORKFLOWS: [&str; 2] = [
    include_str!("../../examples/workflow/provgen.yml"),
    include_str!("../../examples/workflow/provgen-update.yml"),
];

/// Stands in for GitHub's CLI, and keeps what it was asked to post.
const GH: &str = r#"cd "$RUNNER_TEMP"
case $2 in
  comment) { echo "$1 $2 $3"; cat "$5"; } >comment ;;
  */7/comments) [ ! -e comments ] || cat comments ;;
  */comments/*) { echo "$4 $2"; cat "${6#body=@}"; } >comment ;;
  create) { echo "$6 <- $8"; cat "$4"; } >>proposals ;;
  list) touch proposals; grep -c -- "$4" proposals || true ;;
esac"#;

/// A clone with `main` pushed and the branch `bump` checked out.
struct Repository(Project);

impl Repository {
    fn new() -> Self {
        let project = Project::new();
        project.write_program("gh", GH);
        project.write_program("cargo", CARGO);
        fs::create_dir(project.path("temp")).unwrap();
        project.write("clone/provgen.toml", "schemas = 'schemas'\nout = 'sdks'\n");
        project.write_json("clone/schemas/acme 1.json", &acme());
        project.write("clone/schemas/old.yaml", "name: old\n");
        let repository = Self(project);
        let setup = "git init -q --bare ../origin; git init -q -b main; git remote add origin ../origin
            provgen gen; git add .; git commit -qm start; git push -q origin main; git switch -qc bump";
        repository.shell(setup).exits(0);
        repository
    }

    /// Runs a script as GitHub runs a step.
    fn shell(&self, script: &str) -> Run {
        let Self(project) = self;
        let (bin, provgen) = (project.path("bin"), Path::new(PROVGEN).parent().unwrap());
        let path = std::env::var("PATH").unwrap();
        let mut bash = project.command("bash");
        bash.args(["--noprofile", "--norc", "-eo", "pipefail", "-c", script])
            .current_dir(project.path("clone"))
            .env_clear()
            .envs(project.local_github())
            .env(
                "PATH",
                format!("{}:{}:{path}", bin.display(), provgen.display()),
            )
            .env("RUNNER_TEMP", project.path("temp"))
            .env("GITHUB_OUTPUT", project.path("temp/output"))
            .env("GITHUB_STEP_SUMMARY", project.path("temp/summary"))
            .envs([
                ("BASE", "main"),
                ("BRANCH", "bump"),
                ("NUMBER", "7"),
                ("GITHUB_REF_NAME", "main"),
                ("GITHUB_REPOSITORY", "us/infra"),
            ])
            .envs([("EMAIL", "test@example.com"), ("GIT_CONFIG_NOSYSTEM", "1")])
            .envs([("GIT_AUTHOR_NAME", "test"), ("GIT_COMMITTER_NAME", "test")]);
        for (name, value) in workflows()[0]["env"].as_object().unwrap() {
            bash.env(name, value.as_str().unwrap());
        }
        Run::of(&mut bash)
    }

    fn step(&self, name: &str) -> Run {
        let workflows = workflows();
        let jobs = workflows
            .iter()
            .flat_map(|it| it["jobs"].as_object().unwrap().values());
        let mut steps = jobs.flat_map(|job| job["steps"].as_array().unwrap());
        self.shell(
            steps.find(|step| step["name"] == name).unwrap()["run"]
                .as_str()
                .unwrap(),
        )
    }

    fn push(&self) {
        self.shell("git add .; git commit -qm bump; git push -q origin bump")
            .exits(0);
    }
}

fn workflows() -> [Value; 2] {
    WORKFLOWS.map(|text| serde_saphyr::from_str(text).unwrap())
}

#[test]
fn both_workflows_start_with_the_same_settings() {
    let [regenerate, update] = workflows();
    assert_eq!(regenerate["env"], update["env"]);
}

#[test]
fn a_pull_request_that_changes_no_schema_gets_no_comment() {
    let repository = Repository::new();
    repository.0.write("clone/README.md", "Ours.");
    repository.push();
    for step in ["Report", "Regenerate", "Comment"] {
        repository.step(step).exits(0);
    }
    assert!(repository.0.tree("temp").is_empty());
}

#[test]
fn a_new_release_is_proposed_once_with_its_report() {
    let repository = Repository::new();
    let Repository(project) = &repository;
    project.write_program("pulumi", PULUMI);
    project.write("registry/online", "");
    project.write_json(
        "registry/farm",
        &schema("farm", &["index:Barn", "index:Silo"]),
    );
    project.write("clone/Cargo.toml", program_with(""));
    project.write("clone/Cargo.lock", "");
    let add = "git switch -q main; provgen add farm; git add .; git commit -qm add; git push -q origin main";
    repository.shell(add).exits(0);
    let run_job = || {
        // Each job starts from a clone of its own, with no history.
        let check_out =
            r#"cd ..; rm -rf clone; git clone -q --depth 1 -b main "file://$PWD/origin" clone"#;
        project.write("temp/output", "");
        repository.shell(check_out).exits(0);
        for step in ["Update", "Commit"] {
            repository.step(step).exits(0);
        }
        if project.read("temp/output") == "changed=true\n" {
            repository.shell(check_out).exits(0);
            repository.step("Propose").exits(0);
        }
    };
    run_job();
    assert!(!project.path("temp/proposals").exists());

    let mut next = schema("farm", &["index:Barn"]);
    next["version"] = "2.0.0".into();
    project.write_json("registry/farm", &next);
    run_job();
    run_job();
    let proposals = project.read("temp/proposals");
    assert_eq!(proposals.matches("main <- ").count(), 1);
    assert!(
        proposals.contains("Silo`: the resource is removed"),
        "{proposals}"
    );
    let branch = proposals.lines().next().unwrap().replace("main <- ", "");
    let check = format!(
        "git clone -q -b {branch} ../origin ../proposed; cd ../proposed; provgen gen --check; cat schemas/farm.json"
    );
    assert!(!repository.shell(&check).exits(0).contains("Silo"));
    assert!(project.read("proposed/Cargo.lock").contains("2.0.0"));
}

#[test]
fn providers_run_with_a_token_that_cannot_write() {
    let [_, workflow] = workflows();
    let job = &workflow["jobs"]["update"];
    assert_eq!(workflow["permissions"], json!({"contents": "read"}));
    assert_eq!(job["permissions"], Value::Null);
    let mut steps = job["steps"].as_array().unwrap().iter();
    let update = steps.find(|step| step["name"] == "Update").unwrap();
    assert_eq!(update["env"]["GITHUB_TOKEN"], "${{ github.token }}");
}

#[test]
fn a_major_bump_is_pushed_with_the_programs_manifest_and_lock() {
    let repository = Repository::new();
    let Repository(project) = &repository;
    let program = program_with("pulumi-acme = { path = 'sdks/rust/acme', version = \"1.0.0\" }\n");
    project.write("clone/Cargo.toml", &program);
    project.write("clone/Cargo.lock", "");
    let mut next = acme();
    next["version"] = "2.0.0".into();
    project.write_json("clone/schemas/acme 1.json", &next);
    repository.push();

    repository.step("Regenerate").exits(0);
    let pushed = |file| {
        repository
            .shell(&format!("git -C ../origin show bump:{file}"))
            .exits(0)
    };
    assert_eq!(pushed("Cargo.toml"), program.replace("1.0.0", "2.0.0"));
    assert!(pushed("Cargo.lock").contains("2.0.0"));
}

#[test]
fn a_removed_resource_is_reported_although_its_pattern_went_with_it() {
    let repository = Repository::new();
    let narrow = r#"git switch -q main; echo 'packages.acme.only = ["net", "store"]' >>provgen.toml
        git commit -qam narrow; git switch -qC bump; git checkout -q HEAD^ provgen.toml
        echo 'packages.acme.only = ["net"]' >>provgen.toml"#;
    repository.shell(narrow).exits(0);
    let next = schema("acme", &["net:Gateway"]);
    repository.0.write_json("clone/schemas/acme 1.json", &next);
    repository.push();
    repository.step("Report").exits(0);
    let report = repository.0.read("temp/summary");
    assert!(
        report.contains("Bucket`: the resource is removed"),
        "{report}"
    );
    assert!(!report.contains("Widget"), "{report}");
}

#[test]
fn packages_that_come_and_go_are_regenerated_pushed_and_reported() {
    let repository = Repository::new();
    let Repository(project) = &repository;
    project.write_json("clone/schemas/new.json", &schema("new", &["index:Thing"]));
    fs::remove_file(project.path("clone/schemas/old.yaml")).unwrap();
    repository.push();

    repository.step("Check").exits(1);
    for step in ["Report", "Regenerate", "Regenerate", "Comment", "Check"] {
        repository.step(step).exits(0);
    }
    let pushed = "git -C ../origin log --format=%s bump; git -C ../origin ls-tree --name-only bump:sdks/rust";
    assert_eq!(
        repository.shell(pushed).exits(0),
        "Regenerate SDKs\nbump\nstart\nacme\nnew\nprovgen-runtime\n"
    );
    let report = project.read("temp/summary");
    assert!(
        report.contains("`new`") && report.contains("`old`"),
        "{report}"
    );
    assert_eq!(
        project.read("temp/comment"),
        format!("pr comment 7\n<!-- provgen -->\n{report}")
    );
}

#[test]
fn the_report_replaces_its_own_comment_and_no_other() {
    let repository = Repository::new();
    repository.0.write("temp/report.md", "Report.");
    let others = "2 github-actions[bot] Coverage is 90%.\n3 someone <!-- provgen -->\n";
    for (ours, request) in [
        ("", "pr comment 7"),
        (
            "1 github-actions[bot] <!-- provgen -->\n",
            "PATCH repos/us/infra/issues/comments/1",
        ),
    ] {
        repository
            .0
            .write("temp/comments", format!("{ours}{others}"));
        repository.step("Comment").exits(0);
        let posted = format!("{request}\n<!-- provgen -->\nReport.");
        assert_eq!(repository.0.read("temp/comment"), posted);
    }
}

#[test]
fn a_breaking_bump_under_a_new_file_name_is_put_on_the_pull_request() {
    let repository = Repository::new();
    let Repository(project) = &repository;
    fs::remove_file(project.path("clone/schemas/acme 1.json")).unwrap();
    let bumped = schema("acme", &["index:Widget", "net:Gateway"]);
    project.write_json("clone/schemas/acme 2.json", &bumped);
    repository.push();

    for step in ["Report", "Regenerate", "Comment"] {
        repository.step(step).exits(0);
    }
    let comment = project.read("temp/comment");
    assert!(
        comment.contains("Bucket") && !comment.contains("Gateway"),
        "{comment}"
    );
}

#[test]
fn another_bridge_in_the_settings_alone_is_put_on_the_pull_request() {
    let repository = Repository::new();
    let farm = r#"{"provider_schemas": {"example.test/example/farm": {}}}"#;
    repository.0.write("clone/schemas/farm.json", farm);
    let bump = "git switch -q main; git add .; git commit -qm farm; git switch -qC bump
        echo 'packages.farm.bridge-version = \"1.2.0\"' >>provgen.toml";
    repository.shell(bump).exits(0);
    repository.push();
    repository.step("Report").exits(0);
    let report = repository.0.read("temp/summary");
    assert!(
        report.contains("was `1.1.1`, and is now `1.2.0`"),
        "{report}"
    );
}

#[test]
fn a_bad_schema_fails_the_job() {
    let repository = Repository::new();
    let bad = schema("acme", &["index:Widget", "net:Gateway", "store:3d"]);
    repository.0.write_json("clone/schemas/acme 1.json", &bad);
    repository.push();
    repository.step("Report").says("acme:store:3d").exits(1);
    repository.step("Regenerate").fails_with("acme:store:3d");
}

#[test]
fn the_first_schemas_have_nothing_to_be_compared_with() {
    let repository = Repository::new();
    let start_empty = "git switch -q main; git rm -qr schemas; git commit -qm empty
        git switch -qC bump; git revert --no-edit HEAD";
    repository.shell(start_empty).exits(0);
    repository.step("Report").exits(0);
    assert!(repository.0.read("temp/summary").contains("first schemas"));
}
