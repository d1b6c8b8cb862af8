//! The shell steps of the users' GitHub Actions workflow, run on a local repository.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::Value;

use crate::project::{PROVGEN, Project, Run, acme, schema};

const WORKFLOW: &str = include_str!("../../examples/workflow/provgen.yml");

/// Stands in for GitHub's CLI, and keeps what it was asked to post.
const GH: &str = "#!/bin/sh\n{ echo \"$1 $2 $3\"; cat \"$5\"; } >\"$RUNNER_TEMP/comment\"\n";

/// A clone with `main` pushed and the branch `bump` checked out.
struct Repository(Project);

impl Repository {
    fn new() -> Self {
        let project = Project::new();
        project.write("bin/gh", GH);
        fs::set_permissions(project.path("bin/gh"), fs::Permissions::from_mode(0o755)).unwrap();
        fs::create_dir(project.path("temp")).unwrap();
        project.write(
            "clone/provgen.toml",
            "schemas = 'schemas'\nout = 'generated'\n",
        );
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
            .env(
                "PATH",
                format!("{}:{}:{path}", bin.display(), provgen.display()),
            )
            .env("RUNNER_TEMP", project.path("temp"))
            .env("GITHUB_STEP_SUMMARY", project.path("temp/summary"))
            .envs([("BASE", "main"), ("BRANCH", "bump"), ("NUMBER", "7")])
            .envs([("EMAIL", "test@example.com"), ("GIT_CONFIG_NOSYSTEM", "1")])
            .envs([("GIT_AUTHOR_NAME", "test"), ("GIT_COMMITTER_NAME", "test")]);
        for (name, value) in workflow()["env"].as_object().unwrap() {
            bash.env(name, value.as_str().unwrap());
        }
        Run::of(&mut bash)
    }

    fn step(&self, name: &str) -> Run {
        let workflow = workflow();
        let mut steps = workflow["jobs"]["regenerate"]["steps"]
            .as_array()
            .unwrap()
            .iter();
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

fn workflow() -> Value {
    serde_saphyr::from_str(WORKFLOW).unwrap()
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
    let pushed = "git -C ../origin log --format=%s bump; git -C ../origin ls-tree --name-only bump:generated/rust";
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
        format!("pr comment 7\n{report}")
    );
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
