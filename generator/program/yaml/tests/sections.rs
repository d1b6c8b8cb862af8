//! The top level of a file, and programs of several files.

use super::{assert_cases, file, fixture, outline, program};
use crate::program::yaml::{Project, declare_settings, is_blank, is_data, to_json};

/// The program in Main.yaml, beside a project file with this `config`.
fn with_project_settings(config: &str, main: &str) -> String {
    let mut program = fixture::yaml(main).unwrap();
    let project = Project::parse(file(&format!("config: {config}"))).unwrap();
    outline::program(
        declare_settings(&mut program, &project)
            .map(|()| program)
            .map_err(Into::into),
    )
}

#[test]
fn sections_are_declared_in_a_fixed_order_and_named_in_any_case() {
    assert_cases! { program;
        "
        Outputs: { e: 5 }
        resources: { d: { type: f:G } }
        variables: { c: 3 }
        configuration: { b: 2 }
        config: { a: 1 }
        " => "
        config a = 1
        config b = 2
        c = 3
        resource d: f:G {}
        output e = 5
        ",
    }
}

#[test]
fn a_file_and_its_sections_are_maps_or_empty() {
    assert_cases! { program;
        "resources:" => "",
        "resources: none" => "at none: expected a map",
        "just text" => "at just text: expected a map",
    }
}

#[test]
fn any_other_key_is_allowed_unless_it_may_hold_code() {
    assert_cases! { program;
        "{ name: a, description: b, options: c, team: d }" => "",
        "resource: {}" => "at resource: unknown key `resource`; did you mean `resources`?",
        "Components: {}" => "at Components: YAML `components` are not supported",
    }
}

#[test]
fn the_comments_above_a_section_go_to_its_first_entry() {
    assert_cases! { program;
        "# file\nname: a\n# section\nvariables:\n  # entry\n  b: 1\n  c: 2"
            => "/*file*/ /*section*/ /*entry*/ b = 1\nc = 2",
    }
}

#[test]
fn merged_files_share_their_sections() {
    assert_cases! { program;
        "outputs: { a: 1 }\n>>> more.yaml\nvariables: { b: 2 }\noutputs: { c: 3 }"
            => "b = 2\noutput a = 1\noutput c = 3",
    }
}

#[test]
fn every_faulty_entry_is_reported_in_its_own_file() {
    let error =
        fixture::yaml("resources:\n  a: {}\n  b: {}\n>>> more.yaml\nconfig:\n  c: { type: d }");
    assert_eq!(
        outline::places(error.unwrap_err().diagnostics()),
        "Pulumi.yaml:2:3, Pulumi.yaml:3:3, more.yaml:2:14"
    );
}

#[test]
fn a_projects_settings_come_first_unless_the_program_takes_their_names() {
    assert_cases! { |main| with_project_settings("{ a: 1, b: 2 }", main);
        "variables: { a: 3 }" => "config b = 2\na = 3",
        "outputs: { a: 3 }" => "config a = 1\nconfig b = 2\noutput a = 3",
    }
}

#[test]
fn a_projects_settings_are_not_interpolated() {
    assert_cases! { |config| with_project_settings(config, "");
        "{ a: ['${b}', $$] }" => "config a = ['${b}', '$$']",
        "{ a: { default: '${b}', description: In $. } }" => "/*In $.*/ config a = '${b}'",
    }
}

#[test]
fn a_fault_in_a_projects_setting_is_placed_in_the_project_file() {
    assert_cases! { |config| with_project_settings(config, "");
        "{ a: { secret: 7 } }" => "at 7: expected `true` or `false`",
    }
}

#[test]
fn a_file_is_blank_without_code_and_data_without_any_section() {
    let kind = |text: &str| match (is_blank(&file(text)), is_data(&file(text))) {
        (_, true) => "data".to_owned(),
        (true, false) => "blank".to_owned(),
        (false, false) => "code".to_owned(),
    };
    assert_cases! { kind;
        "kind: Deployment" => "data",
        "[a, list]" => "data",
        "config: {}" => "blank",
        "Resources:" => "code",
        "components: {}" => "code",
        "[not yaml" => "code",
    }
}

#[test]
fn plain_data_is_read_with_no_functions_or_references() {
    assert_cases! { |text| to_json(text).map_or("none".to_owned(), |json| json.to_string());
        "a: [010, 1.5, true, ~, '${b}']" => r#"{"a":[8,1.5,true,null,"${b}"]}"#,
        "[" => "none",
    }
}
