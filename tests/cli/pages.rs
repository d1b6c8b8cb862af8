//! `add` and `update` save a Terraform provider's pages. git finds its repository in a local folder.

use std::env;
use std::fs;
use std::os::unix::fs::symlink;

use serde_json::Value;

use crate::adding::Machine;
use crate::project::{PROVGEN, Run, mentions};
use crate::registries::{HASHICORP, install};

const ADD: &str = "add terraform:example/farm";
const REPOSITORY: &str = "github/example/terraform-provider-farm";
const SAVED: &str = "schemas/farm.pages";

/// With git and `terraform`, and `example/farm` at 1.0.0.
fn machine() -> Machine {
    let machine = Machine::new();
    install(&machine, "terraform", HASHICORP);
    machine.0.write("registry/latest", "1.0.0");
    let path = env::var_os("PATH").unwrap();
    let mut gits = env::split_paths(&path).map(|folder| folder.join("git"));
    symlink(
        gits.find(|git| git.is_file()).unwrap(),
        machine.0.path("bin/git"),
    )
    .unwrap();
    tag(&machine, "v1.0.0", "A red barn.");
    machine
}

fn write_page(machine: &Machine, folder: &str, summary: &str) {
    let page = format!("# farm_barn\n\n{summary}\n");
    machine
        .0
        .write(&format!("{folder}/docs/resources/barn.md"), page);
}

/// Commits a page with this summary to the provider's repository, and tags the commit.
fn tag(machine: &Machine, tag: &str, summary: &str) {
    write_page(machine, REPOSITORY, summary);
    let (commit, tag) = (
        "-c user.name=t -c user.email=t@example.com commit -m .",
        format!("tag {tag}"),
    );
    for arguments in [
        "init",
        "config uploadpack.allowFilter true",
        "add .",
        commit,
        &tag,
    ] {
        let mut git = machine.command("git");
        git.current_dir(machine.0.path(REPOSITORY));
        Run::of(git.args(arguments.split(' '))).exits(0);
    }
}

fn sdk_says(machine: &Machine, text: &str) -> bool {
    mentions(&machine.0.tree("work/sdks/rust/farm"), text)
}

#[track_caller]
fn succeeds_quietly(machine: &Machine, arguments: &str) -> String {
    let run = machine.run(arguments);
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    run.exits(0)
}

#[test]
fn the_pages_of_the_version_are_saved_so_that_gen_needs_no_repository() {
    let machine = machine();
    tag(&machine, "v1.1.0-rc1", "A later barn.");
    succeeds_quietly(&machine, ADD);
    assert!(sdk_says(&machine, "A red barn."));
    assert_eq!(machine.recorded("farm")["docs"], SAVED);

    fs::remove_dir_all(machine.0.path("github")).unwrap();
    let before = machine.files();
    for command in ["gen --check", "gen", ADD, "update"] {
        succeeds_quietly(&machine, command);
    }
    assert!(machine.files() == before);
}

#[test]
fn an_update_takes_the_new_pages_and_reports_no_prose() {
    let machine = machine();
    succeeds_quietly(&machine, ADD);
    tag(&machine, "2.0.0", "A blue barn.");
    machine.0.write("registry/latest", "2.0.0");
    assert!(succeeds_quietly(&machine, "update").ends_with("No changes.\n"));
    assert!(sdk_says(&machine, "A blue barn.") && !sdk_says(&machine, "A red barn."));
    machine.run("gen --check").exits(0);
}

#[test]
fn pages_that_cannot_be_had_give_a_warning_and_the_earlier_ones_stay() {
    let machine = machine();
    succeeds_quietly(&machine, ADD);
    machine.0.write("registry/latest", "2.0.0");
    let run = machine.run("update").says("has no tag `v2.0.0` or `2.0.0`");
    run.says("keeps the pages of 1.0.0").exits(0);
    assert!(sdk_says(&machine, "A red barn."));

    tag(&machine, "v2.0.0", "A blue barn.");
    succeeds_quietly(&machine, "update");
    assert!(sdk_says(&machine, "A blue barn."));
}

#[test]
fn add_goes_on_with_no_git_no_repository_or_no_page() {
    for (lost, cause) in [
        ("bin/git", "`git` is not on PATH"),
        (
            REPOSITORY,
            "cannot clone https://github.com/example/terraform-provider-farm",
        ),
    ] {
        let machine = machine();
        fs::rename(machine.0.path(lost), machine.0.path("lost")).unwrap();
        machine.run(ADD).says(cause).exits(0);
        assert_eq!(machine.recorded("farm")["docs"], Value::Null);
        machine.run("gen --check").exits(0);
    }
    let machine = machine();
    fs::rename(
        machine.0.path(REPOSITORY),
        machine.0.path("github/example/terraform-provider-mill"),
    )
    .unwrap();
    let run = machine.run("add terraform:example/mill");
    run.says("has no page of this provider").exits(0);
}

#[test]
fn a_mirror_over_ssh_asks_nothing_on_the_terminal() {
    let machine = machine();
    // OpenSSH turns to the terminal unless it is made to ask a program.
    let ssh = r#"
[ "$SSH_ASKPASS_REQUIRE" = force ] || echo "Enter passphrase:" >&2
echo "Permission denied" >&2
exit 255"#;
    machine.0.write_program("ssh", ssh);
    let mut add = machine.command(PROVGEN);
    add.env("GIT_CONFIG_KEY_0", "url.git@mirror.invalid:.insteadOf");
    add.env("GIT_SSH", machine.0.path("bin/ssh"));
    let run = Run::of(add.args(ADD.split(' '))).says("Permission denied");
    assert!(!run.stderr.contains("passphrase"), "{}", run.stderr);
    run.exits(0);
}

#[test]
fn lost_pages_stop_gen_and_add_brings_them_back() {
    let machine = machine();
    succeeds_quietly(&machine, ADD);
    let saved = machine.0.path(&format!("work/{SAVED}"));
    fs::remove_file(&saved).unwrap();
    machine.refuses("gen", "run `provgen add` again");
    succeeds_quietly(&machine, ADD);
    assert!(sdk_says(&machine, "A red barn."));

    fs::write(&saved, "<<<<<<<").unwrap();
    fs::remove_dir_all(machine.0.path("github")).unwrap();
    machine.run("update").says("loses its pages").exits(0);
    machine.run("gen --check").exits(0);
}

#[test]
fn nothing_is_cloned_for_another_registry_or_if_the_settings_say_so() {
    for (settings, command) in [
        (
            "",
            "add terraform:registry.example.test/example/farm --provider-binary /opt",
        ),
        ("packages.farm.docs = false", ADD),
        ("packages.farm.docs = 'mine'", ADD),
    ] {
        let machine = machine();
        write_page(&machine, "work/mine", "My own barn.");
        machine.0.write("work/provgen.toml", settings);
        succeeds_quietly(&machine, command);
        assert!(!machine.files().contains_key(SAVED));
        assert_eq!(
            sdk_says(&machine, "My own barn."),
            settings.contains("mine")
        );
    }
}

#[test]
fn given_pages_are_saved_in_place_of_fetched_ones() {
    let machine = machine();
    machine.refuses(&format!("{ADD} --docs absent"), "there is no such folder");
    machine.refuses(
        &format!("{ADD} --docs ../bin"),
        "there is no page of `farm`",
    );
    write_page(&machine, "given", "A given barn.");
    machine.refuses("add acme --docs ../given", "no Terraform schema is given");

    machine.0.write(&format!("work/{SAVED}"), "My notes.");
    machine.refuses(&format!("{ADD} --docs ../given"), "provgen did not save");
    fs::remove_file(machine.0.path(&format!("work/{SAVED}"))).unwrap();

    succeeds_quietly(&machine, &format!("{ADD} --docs ../given"));
    fs::remove_dir_all(machine.0.path("given")).unwrap();
    succeeds_quietly(&machine, "update");
    assert!(sdk_says(&machine, "A given barn."));
}

#[test]
fn a_link_in_the_repository_brings_in_no_file_of_this_machine() {
    let machine = machine();
    write_page(&machine, "private", "A private note.");
    let link = machine
        .0
        .path(&format!("{REPOSITORY}/docs/resources/silo.md"));
    symlink(machine.0.path("private/docs/resources/barn.md"), link).unwrap();
    tag(&machine, "v2.0.0", "A blue barn.");
    machine.0.write("registry/latest", "2.0.0");
    succeeds_quietly(&machine, ADD);
    assert!(sdk_says(&machine, "A blue barn."));
    assert!(!mentions(&machine.files(), "A private note."));
}

#[test]
fn add_records_the_source_first_and_counts_the_examples_that_it_leaves_out() {
    let machine = machine();
    let stale = "A barn.\n\n```hcl\nresource \"farm_barn\" \"a\" { gone = 1 }\n```";
    tag(&machine, "v1.1.0", stale);
    machine.0.write("registry/latest", "1.1.0");
    let said = machine.run(ADD).stderr;
    assert!(said.contains("Left 1 example out of the docs"), "{said}");
    let settings = fs::read_to_string(machine.0.path("work/provgen.toml")).unwrap();
    assert!(settings.contains("[packages.farm]\nsource"), "{settings}");
}
