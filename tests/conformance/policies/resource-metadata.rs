//! Has a rule for each thing that the engine tells of a resource, which reports where it finds that.

use std::process::ExitCode;
use std::time::Duration;

use provgen_runtime::Result;
use provgen_runtime::policy::{self, Inputs, Level, Outputs, Pack, Rule};

const SIMPLE: &str = "simple:index:Resource";

fn finds(name: &str, is_found: fn(&Inputs) -> Result<bool>) -> Rule {
    Rule::any_resource(name, name, move |resource, check| {
        if resource.token == SIMPLE && is_found(resource)? {
            check.violation("found");
        }
        Ok(())
    })
}

fn finds_in_stack(name: &str, is_found: fn(&Outputs) -> bool) -> Rule {
    Rule::stack(name, name, move |resources, check| {
        for resource in resources.iter().filter(|resource| is_found(resource)) {
            check.violation_by(resource, "found");
        }
        Ok(())
    })
}

fn is_on_dependency(urns: &[String]) -> bool {
    matches!(urns, [urn] if urn.ends_with("::dependency"))
}

fn main() -> ExitCode {
    policy::run(|_| {
        let rules = [
            finds("name-type-urn-props", |resource| {
                let is_named = resource.name == "identity" && resource.urn.ends_with("::identity");
                Ok(is_named && resource.by_name("value").value()? == Some(true))
            }),
            finds("protect", |resource| Ok(resource.protect)),
            finds("ignore-changes", |resource| {
                Ok(resource.ignore_changes == ["value"])
            }),
            finds("delete-before-replace", |resource| {
                Ok(resource.delete_before_replace == Some(true))
            }),
            finds("additional-secret-outputs", |resource| {
                Ok(resource.additional_secret_outputs == ["value"])
            }),
            finds("custom-timeouts", |resource| {
                Ok(resource.custom_timeouts.create == Some(Duration::from_secs(300)))
            }),
            finds("provider", |resource| {
                Ok(resource
                    .provider()
                    .is_some_and(|found| found.name == "prov"))
            }),
            finds("parent", |resource| {
                Ok((resource.parent.as_ref()).is_some_and(|urn| urn.ends_with("::parent")))
            }),
            finds_in_stack("dependencies", |resource| {
                resource.name == "dependsOn" && is_on_dependency(resource.dependencies())
            }),
            finds_in_stack("property-dependencies", |resource| {
                let sources = resource.property_dependencies().get("value");
                sources.is_some_and(|urns| is_on_dependency(urns))
            }),
        ];
        let rules = rules.into_iter().map(|rule| rule.level(Level::Advisory));
        Ok(rules.fold(Pack::new("resource-metadata", "1.0.0"), Pack::rule))
    })
}
