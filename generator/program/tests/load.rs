//! Which files of a folder are the program.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::cases::assert_cases;
use super::{fixture, outline};
use crate::program::load::{self, Source, is_stack_file};

/// Writes files, each after a line such as `>>> Main.yaml`, into a new folder.
pub fn folder_with(files: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    for file in &fixture::files("", files)[1..] {
        let path = folder.path().join(&file.name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, &file.text).unwrap();
    }
    folder
}

/// What `show` makes of the program at `given`, or else the faults, with paths from the folder.
fn read(given: &str, files: &str, show: impl FnOnce(Source) -> String) -> String {
    let folder = folder_with(files);
    let root = folder.path().canonicalize().unwrap();
    let shown = outline::or_faults(load::read(&root.join(given)), show);
    shown.replace(&format!("{}/", root.display()), "")
}

/// The names of the program's files.
fn program_at(given: &str) -> impl Fn(&str) -> String {
    move |files| {
        read(given, files, |source| {
            outline::joined(source.tree.files.into_iter().map(|file| file.name), ", ")
        })
    }
}

#[test]
fn the_program_is_main_json_or_else_main_yaml_or_else_the_project_file() {
    assert_cases! { program_at("");
        ">>> Pulumi.yaml\n>>> Main.yaml\n>>> Main.json\n{}" => "Main.json",
        ">>> Pulumi.yaml\n>>> Main.yaml" => "Main.yaml",
        ">>> Pulumi.yaml\n>>> Main.yml" => "Pulumi.yaml",
        ">>> Pulumi.yml" => "Pulumi.yml",
    }
}

#[test]
fn the_project_file_is_the_first_that_the_engine_looks_for() {
    assert_cases! { |files| read("", files, |source| source.project_file.unwrap().to_owned());
        ">>> Pulumi.yml\n>>> Pulumi.yaml\n>>> Pulumi.json\n{}" => "Pulumi.json",
        ">>> Pulumi.yml\n>>> Pulumi.yaml" => "Pulumi.yaml",
    }
}

#[test]
fn a_folder_with_no_program_is_refused() {
    assert_cases! { program_at("");
        ">>> notes.txt" => "the folder holds no program: no Pulumi.yaml, Main.yaml, Main.json or .pp file",
    }
}

#[test]
fn a_path_that_leads_nowhere_is_refused() {
    assert!(program_at("absent")("").starts_with("cannot read it: "));
}

#[test]
fn main_is_followed_from_the_project_and_back_to_it() {
    let files = ">>> Pulumi.yaml\nmain: app\n>>> Main.yaml\n>>> app/Main.yaml";
    for given in ["", "Pulumi.yaml", "app", "app/Main.yaml"] {
        let show =
            |source: Source| format!("{} {:?}", source.tree.files[0].name, source.project_file);
        assert_eq!(
            read(given, files, show),
            r#"app/Main.yaml Some("Pulumi.yaml")"#
        );
    }
}

#[test]
fn a_project_above_counts_only_if_its_main_leads_to_the_folder() {
    let files = ">>> Pulumi.yaml\n>>> other/Main.yaml";
    assert_eq!(
        read("other", files, |source| format!(
            "{:?}",
            source.project_file
        )),
        "None"
    );
}

#[test]
fn a_file_that_pulumi_does_not_run_is_refused() {
    assert_cases! { program_at("Main.yaml");
        ">>> Pulumi.yaml\n>>> Main.yaml\n>>> Main.json\n{}"
            => "Pulumi does not run this file, but Main.json; convert the project's folder",
    }
}

#[test]
fn a_file_outside_any_project_is_the_whole_program() {
    let files = ">>> a.yaml\n>>> Main.yaml\n>>> a.pp\n>>> b.pp";
    for given in ["a.yaml", "a.pp"] {
        assert_eq!(program_at(given)(files), given);
        assert_eq!(
            read(given, files, |source| source.is_lone_file.to_string()),
            "true"
        );
    }
}

#[test]
fn pcl_is_the_program_unless_there_is_yaml_with_code() {
    assert_cases! { program_at("");
        ">>> b.pp\n>>> a.pp\n>>> c.pp/ignored" => "a.pp, b.pp",
        ">>> Pulumi.yaml\nruntime: yaml\n>>> main.pp" => "main.pp",
        ">>> Pulumi.yaml\nruntime: go\nresources: {}\n>>> main.pp" => "main.pp",
        ">>> Pulumi.yaml\nruntime: yaml\nresources: {}\n>>> main.pp" => "Pulumi.yaml",
    }
}

#[test]
fn pcl_is_sought_in_the_folder_of_main_and_then_in_the_projects() {
    assert_cases! { program_at("");
        ">>> Pulumi.yaml\nmain: app\n>>> a.pp\n>>> app/b.pp" => "app/b.pp",
        ">>> Pulumi.yaml\nmain: app\n>>> a.pp" => "a.pp",
    }
}

#[test]
fn a_components_files_are_read_from_its_folder() {
    let main = ">>> main.pp\ncomponent a \"./pen\" {}";
    assert_eq!(
        program_at("")(&format!("{main}\n>>> pen/main.pp")),
        "main.pp, pen/main.pp"
    );
    assert!(program_at("")(main).starts_with(r#"at "./pen": pen: cannot read it: "#));
}

#[test]
fn another_runtime_or_a_compiler_is_refused() {
    assert_cases! { program_at("");
        ">>> Pulumi.yaml\nruntime: go" => "at runtime: this project's runtime is not `yaml`",
        ">>> Pulumi.yaml\nruntime: { name: yaml, options: { compiler: cue export } }"
            => "at runtime: the program is what its `compiler` prints, and provgen runs no command of a project's; \
                save what `cue export` prints as Main.yaml in the program's folder, remove `compiler`, and convert again",
    }
}

#[test]
fn merge_takes_each_file_with_a_section_but_not_a_stacks_settings() {
    assert_cases! { program_at("");
        "
        >>> Pulumi.yaml
        runtime: { name: yaml, options: { merge: true } }
        >>> Pulumi.dev.yaml
        config: { a: 1 }
        >>> Pulumi.more.yaml
        outputs: {}
        >>> data.yaml
        kind: Deployment
        >>> settings.yml
        config: { b: 1 }
        " => "Pulumi.more.yaml, settings.yml",
    }
}

#[test]
fn a_stacks_file_is_known_by_its_name() {
    assert_cases! { |name| is_stack_file(Path::new(name)).to_string();
        "stacks/Pulumi.dev.yaml" => "true",
        "Pulumi.a.b.json" => "true",
        "Pulumi.yaml" => "false",
        "Pulumi.dev.txt" => "false",
    }
}

#[test]
fn the_projects_settings_are_declared_once_wherever_the_program_is() {
    assert_cases! { |files| read("", files, |source| outline::program(Ok(source.tree)));
        ">>> Pulumi.yaml\nconfig: { a: 1 }\n>>> Main.yaml\noutputs: { b: 2 }" => "config a = 1\noutput b = 2",
        ">>> Pulumi.yaml\nconfig: { a: 1 }\noutputs: { b: 2 }" => "config a = 1\noutput b = 2",
        ">>> Pulumi.yaml\nconfig: { a: { secret: true } }\n>>> main.pp\nconfig a {}" => "secret config a",
    }
}

#[test]
fn yaml_with_no_code_is_noted_as_blank() {
    assert_cases! { |files| read("", files, |source| source.is_blank.to_string());
        ">>> Pulumi.yaml\nconfig: { a: 1 }" => "true",
        ">>> Pulumi.yaml\nresources: {}" => "false",
    }
}

#[test]
fn a_file_saved_on_windows_has_the_same_text() {
    assert_cases! { |files| read("", files, |source| outline::program(Ok(source.tree)));
        ">>> main.pp\n\u{feff}a = <<END\r\none\r\ntwo\r\nEND\r" => r"a = 'one\ntwo\n'",
        ">>> Pulumi.yaml\n\u{feff}variables:\r\n  a: |\r\n    one\r\n    two\r" => r"a = 'one\ntwo\n'",
    }
}

#[test]
fn a_program_of_more_than_16_mib_is_refused() {
    const REFUSAL: &str = "the program is larger than the limit of 16 MiB";
    // The last file is within the limit by itself, and is refused before it is read.
    let folder = folder_with(">>> a.pp\na = 1");
    let last = fs::File::create(folder.path().join("b.pp")).unwrap();
    last.set_len(16 << 20).unwrap();
    assert_eq!(
        outline::faults(load::read(folder.path()).unwrap_err().diagnostics()),
        REFUSAL
    );

    let in_memory = [("main.pp".into(), " ".repeat((16 << 20) + 1))].into();
    assert_eq!(outline::program(load::from_pcl(&in_memory)), REFUSAL);
}

#[test]
fn a_program_knows_whether_it_is_pcl() {
    assert_cases! { |files| read("", files, |source| source.is_pcl().to_string());
        ">>> Pulumi.yaml\n>>> main.pp" => "true",
        ">>> Pulumi.yaml" => "false",
    }
}

#[test]
fn a_terraform_program_gets_the_commands_that_convert_it() {
    for given in ["", "main.tf"] {
        let said = program_at(given)(">>> main.tf\nlocals {}");
        let command = "`pulumi convert --from terraform --language rust --out OUT`";
        assert!(said.contains(command), "{said}");
    }
}
