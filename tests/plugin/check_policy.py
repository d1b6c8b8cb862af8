"""Policy packs on the real engine. runtime/tests/policy has what needs no engine."""

import json

from manual import follow

PASSWORD = "correct-horse"
# The engine itself serves a Stash, which holds any value.
PROGRAM = """
name: stack
runtime: yaml
config:
  password: {type: string, secret: true}
resources:
  kept:
    type: pulumi:index:Stash
    properties:
      input:
        password: ${password}
        page: {"fn::stringAsset": Hello}
"""
PACK = """
use provgen_runtime::policy::{self, Level, Pack, Property, Rule};
use provgen_runtime::{Result, Value, serde_json::json};

fn rule(name: &str, run: fn(Property<Value>, &policy::Check) -> Result<()>) -> Rule {
    let rule = Rule::any_resource(name, name, move |resource, check| match &*resource.name {
        "kept" => run(resource.by_name("input"), check),
        _ => Ok(()),
    });
    rule.level(Level::Disabled)
}

fn shouted(input: Property<Value>) -> Result<String> {
    Ok(input.by_name::<String>("password").value()?.unwrap().to_uppercase())
}

fn main() -> std::process::ExitCode {
    policy::run(|stack| {
        assert!(stack.config::<String>("password").is_err());
        let own = rule("own", |input, check| {
            check.remediate(&input.by_name::<String>("owner"), check.setting::<String>("owner")?);
            check.remediate(&input.by_name::<String>("copy"), shouted(input)?);
            Ok(())
        });
        Ok(Pack::new("pack", "1.0.0")
            .rule(rule("quote", |input, check| shouted(input).map(|text| check.violation(text))))
            .rule(rule("panic", |input, _| panic!("{}", shouted(input)?)))
            .rule(own.setting("owner", json!({ "type": "string", "default": "ops" }))))
    })
}
"""


def test_the_guide_goes_as_it_says(project, installed_providers):
    follow(project, "docs/guides/policies.md")


def test_a_pack_from_the_template_checks_a_yaml_stack(project):
    """This is one test, since each new pack builds the runtime."""

    def checked(config, *command, fails=False):
        project.write({"config.json": json.dumps(config)})
        pack = "--policy-pack", "./policies", "--policy-pack-config", "config.json"
        shown = project.pulumi(*(command or ["preview"]), *pack, fails=fails)
        assert PASSWORD not in shown.lower()
        return shown

    project.write({"Pulumi.yaml": PROGRAM})
    project.pulumi("stack", "init", "dev")
    project.pulumi("config", "set", "--secret", "password", PASSWORD)
    template = project.run("pulumi-language-rust", "--template", "policy").strip()
    project.pulumi("policy", "new", template, "--dir", "policies")
    assert "1 passed" in project.run("cargo", "test", "--manifest-path", "policies/Cargo.toml")
    assert "policies@v0.1.0" in checked({})

    project.write({"policies/src/main.rs": PACK})
    shown = checked({"quote": "mandatory", "panic": "advisory", "qoute": "advisory"}, fails=True)
    assert shown.count("hidden, since the rule read a secret in property `input.password`") == 2
    assert "panicked at src/main.rs" in shown
    assert 'the pack "pack" has no rule "qoute"' in shown
    assert "hidden, since" in checked({"panic": "remediate"}, fails=True)
    assert "has no setting `onwer`" in checked({"own": {"onwer": "db"}}, fails=True)
    assert "Expected: string" in checked({"own": {"owner": 1}}, fails=True)

    mending = {"own": {"enforcementLevel": "remediate", "owner": "db"}}
    checked(mending, "up", "--yes", "--skip-preview")
    state = project.json("stack", "export")
    assert PASSWORD not in json.dumps(state).lower()
    inputs = state["deployment"]["resources"][-1]["inputs"]["input"]
    assert (inputs["owner"], inputs["page"]["text"]) == ("db", "Hello")
    assert "ciphertext" in inputs["copy"]
    checked(mending, "preview", "--expect-no-changes")
