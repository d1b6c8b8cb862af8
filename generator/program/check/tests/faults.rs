//! One fault gives one error, and one hole.

use super::{assert_cases, check, fixture, verdict};
use crate::program::Purpose;
use crate::program::tests::load::folder_with;
use crate::program::tests::outline;
use crate::program::typed::{Action, ExprKind, Module};
use crate::program::{load, typed};
use crate::select::Selection;

fn draft(files: &str) -> fixture::Checked {
    let source = load::read_with_faults(folder_with(files).path()).map(|source| source.tree);
    fixture::check_as(Purpose::Draft, &Selection::default(), source)
}

/// The message of each hole of a draft, in order.
fn holes(files: &str) -> String {
    fn within(expr: &typed::Expr, found: &mut Vec<String>) {
        if let ExprKind::Hole { message } = &expr.kind {
            found.push(message.clone());
        }
        for child in expr.children() {
            within(child, found);
        }
    }
    let (checked, mut found) = (draft(files), Vec::new());
    assert!(!checked.has_errors(), "{}", checked.verdict());
    let components = checked.program.components.iter();
    let modules = components.map(|(_, component)| &component.body);
    let modules: Vec<&Module> = modules.chain([&checked.program.main]).collect();
    for statement in modules.iter().flat_map(|module| &module.statements) {
        if let Action::Let { value, .. } | Action::Export { value, .. } = &statement.action {
            within(value, &mut found);
        }
    }
    outline::joined(found, "\n")
}

#[test]
fn a_missing_name_or_package_is_reported_once() {
    assert_cases! { |source| check(fixture::pcl(source)).diagnostics.len().to_string();
        "a = nowhere\nb = nowhere.id\nc = [nowhere]" => "1",
        "resource a \"lost:A\" {}\nresource b \"lost:B\" {}" => "1",
    }
}

#[test]
fn the_uses_of_a_faulty_declaration_are_no_faults() {
    let uses = "resource b \"farm:Barn\" {\nsize = a.size\noptions { parent = a }\n}\nc = call(a, \"m\", {})";
    assert_cases! { |source| verdict(&format!("{source}\n{uses}"));
        "a = 1 / 0" => "at 0: this divides by zero",
    }
}

#[test]
fn the_uses_of_a_resource_with_a_faulty_property_are_still_checked() {
    assert_cases! { verdict;
        "resource a \"farm:Barn\" { size = [] }\nb = a.szie" => "
            at []: expected integer, found list of any
            at .szie: resource `farm:index:Barn` has no property `szie`; did you mean `size`?
        ",
    }
}

#[test]
fn a_component_keeps_an_output_or_an_input_that_has_a_fault() {
    let user = "component a \"./a\" { b = 1 }\nc = a.c\n>>> a/main.pp";
    assert_cases! { |source| check(fixture::pcl(&format!("{user}\n{source}"))).verdict();
        "config b int {}\noutput c { value = 1 / 0 }" => "at 0: this divides by zero",
        "config b int { default = 1 / 0 }\noutput c { value = b }" => "at 0: this divides by zero",
    }
}

#[test]
fn each_fault_of_a_draft_has_a_hole() {
    assert_cases! { |source| holes(&format!(">>> main.pp\n{source}"));
        "resource a \"farm:Barn\" {\nsize = b\nname = b\n}"
            => "main.pp:2: `b` is not declared\nmain.pp:3: `b` is not declared",
        "resource a \"farm:Barn\" { lost = 1 }" => "main.pp:1: `farm:index:Barn` has no property `lost`",
        "resource a \"farm:Barn\" { door = {} }" => "main.pp:1: `farm:index:Door` needs the property `width`",
        "resource a \"farm:Barn\" {\noptions { lost = 1 }\n}" => "main.pp:2: unknown option `lost`",
        "a = 1\noutput b { value = c }" => "main.pp:2: `c` is not declared",
        "a = 1\nconfig a {}" => "main.pp:2: `a` is declared twice",
        "lost {}" => "main.pp:1: unknown block `lost`",
    }
}

#[test]
fn a_syntax_error_costs_only_its_own_declaration() {
    let source = "
        >>> main.pp
        a = <<EOT
        b = not code
        EOT
        resource c \"farm:Barn\" {
          size = 1
        output d { value = [a, c.id] }
    ";
    let checked = draft(source);
    assert_eq!(checked.diagnostics.len(), 1, "{}", checked.verdict());
    assert_eq!(checked.program.main.statements.len(), 3);
    assert!(holes(source).contains("invalid PCL"));
}

#[test]
fn a_draft_with_too_many_faults_is_refused() {
    let faults = |count| String::from_iter((0..count).map(|at| format!("a{at} = 1 / 0\n")));
    assert!(!draft(&format!(">>> main.pp\n{}", faults(1999))).has_errors());
    assert!(draft(&format!(">>> main.pp\n{}", faults(2000))).has_errors());
}
