//! The settings that a YAML program reads without declaring them.

use super::cases::assert_cases;
use super::fixture;
use super::load::folder_with;
use crate::program::load;

/// The statements of a project `ranch` with these sections, beside these other files.
fn statements(stacks: &str) -> impl Fn(&str) -> String {
    move |sections| {
        let folder = folder_with(&format!(
            ">>> Pulumi.yaml\nname: ranch\n{sections}\n{stacks}"
        ));
        let source = load::read_with_faults(folder.path());
        fixture::check(source.map(|source| source.tree)).statements()
    }
}

const DEV: &str = ">>> Pulumi.dev.yaml\nconfig: { 'ranch:herd': goats, 'farm:region': kent }";

#[test]
fn a_name_that_a_stack_sets_is_a_setting() {
    assert_cases! { statements(DEV);
        "variables: { a: '${herd} ${farm:region}' }" => "herd, farm:region, a",
        "variables: { a: '${ranch:herd}' }" => "ranch:herd, a",
    }
}

#[test]
fn a_name_that_no_stack_sets_is_a_mistake() {
    assert_cases! { statements(DEV);
        "variables: { a: '${flock}' }" => "at '${flock}': `flock` is not declared; the choices are `a`",
    }
}

#[test]
fn a_name_is_taken_for_a_setting_if_the_stacks_are_not_all_known() {
    let warning =
        "warning at '${flock}': `flock` is not declared, so it is read from the stack's settings";
    for stacks in ["", ">>> Pulumi.dev.yaml\nenvironment: [shared]"] {
        assert_cases! { statements(stacks);
            "variables: { a: '${flock}' }" => warning,
            "variables: { flocks: 1, a: '${flock}' }" => "at '${flock}': `flock` is not declared; did you mean `flocks`?",
            "variables: { a: '${flock.id}' }" => "at '${flock.id}': `flock` is not declared; the choices are `a`",
        }
    }
}

#[test]
fn a_declared_setting_is_the_same_with_or_without_the_projects_name() {
    assert_cases! { statements("");
        "config: { b: 1 }\nvariables: { a: '${ranch:b}' }" => "b, ranch:b, a",
        "config: { 'ranch:b': 1 }\nvariables: { a: '${b}' }" => "ranch:b, b, a",
    }
}

#[test]
fn a_stacks_setting_hides_a_declaration_of_its_name() {
    assert_cases! { statements(DEV);
        "variables: { herd: sheep }" => "warning at herd: a stack has a setting `herd`, which overrides this variable",
        "resources: { herd: { type: farm:Barn } }"
            => "at herd: a stack has a setting `herd`, so YAML deploys no such resource there; rename or remove one of the two",
    }
}

#[test]
fn what_the_yaml_runtime_passes_over_is_no_error() {
    assert_cases! { statements("");
        "config: { a: 1 }\nconfiguration: { a: 2 }\noutputs: {}" => "a",
        "resources: { a: { type: farm:Barn, condition: b, metadata: {} } }" => "a",
        "resources: { a: { type: farm:Barn, get: { id: b, stat: {} } } }"
            => "warning at stat: unknown key `stat`, which is ignored; did you mean `state`?",
        "variables: { a: { Fn::GetAtt: [b, c] } }" => "warning at Fn::GetAtt: `Fn::GetAtt` is no function, so it is sent as a key",
    }
}
