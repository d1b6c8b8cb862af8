"""Crates are published, published again and fixed, and a program follows them in the registry."""

import json
import shutil
from pathlib import Path

import pytest
import tomli
from publisher import Publisher
from registry import local_registry
from testkit.commands import run
from testkit.files import PROVGEN, ROOT, write_files
from testkit.isolation import LOOPBACK
from tools import WORK

PROGRAM = """
[package]
name = "program"
edition = "2024"

[workspace]

[features]
forgetful = []

[dependencies]
pulumi-acme = { version = "1", registry = "local", default-features = false, features = ["web"] }
pulumi-base = { package = "team-base", version = "1.0.1", registry = "local" }
"""
CHECK = """
    assert_eq!(stack.resource("site").version.as_deref(), Some("1.0.0"));
    print!("{} {}", pulumi_base::ANSWER, pulumi_acme::web::port());
}
"""
OVERLAY = {
    "acme/dependencies.toml": '[rust]\nitoa = "1"',
    "acme/rust/web/port.rs": "pub fn port() -> String { itoa::Buffer::new().format(80).into() }",
}
RUNTIME = tomli.loads((ROOT / "runtime/Cargo.toml").read_text())["package"]["version"]
FIRST = [
    f"team-runtime-macros {RUNTIME}",
    f"team-runtime {RUNTIME}",
    "pulumi-acme--_root 1.0.0",
    "pulumi-acme--_pack_1 1.0.0",
    "team-base 1.0.1",
    "pulumi-acme--_pack_2 1.0.0",
    "pulumi-acme 1.0.0",
]


@pytest.fixture
def registry():
    with local_registry() as registry:
        yield registry


@pytest.fixture
def team(tmp_path, registry):
    """A publisher whose Cargo has a token for no registry but the local one."""
    home = WORK / "cargo-home"
    # Cargo takes a registry's crate of one version for unchanged, so only crates.io's are kept.
    for pattern in (f"{LOOPBACK}-*", "-*"):
        for folder in home.glob(f"registry/*/{pattern}"):
            shutil.rmtree(folder)
    env = {
        "CARGO_HOME": home,
        "CARGO_BUILD_BUILD_DIR": WORK / "target",
        "CARGO_PROFILE_DEV_DEBUG": "false",
        "CARGO_REGISTRIES_LOCAL_INDEX": f"sparse+{registry.url}/index/",
        "CARGO_REGISTRIES_LOCAL_TOKEN": "test",
    }
    team = Publisher(tmp_path / "team", ["--registry=local"], env)
    team.write(OVERLAY)
    return team


def test_a_program_gets_a_fix_and_then_the_next_release(team, registry, tmp_path):
    registry.refusals["pulumi-acme"] = 429
    first = team.publish()
    assert first.stdout.splitlines() == [f"published crate {it}" for it in FIRST]
    assert registry.new_attempts() == [*FIRST, FIRST[-1]]
    assert "rate limit" in first.stderr

    program = tmp_path / "program"
    main = (ROOT / "tests/rust_split/program.rs").read_text().removesuffix("}\n") + CHECK
    write_files(program, {"Cargo.toml": PROGRAM, "src/main.rs": main})

    def cargo(*arguments):
        return run("cargo", *arguments, "--quiet", cwd=program, env=team.env).stdout

    def base():
        """The crate's version after an update, and the plugin's."""
        cargo("update")
        packages = json.loads(cargo("metadata", "--format-version=1"))["packages"]
        (crate,) = (it for it in packages if it["name"] == "team-base")
        plugin = Path(crate["manifest_path"]).with_name("pulumi-plugin.json")
        return crate["version"], json.loads(plugin.read_text())["version"]

    assert base() == ("1.0.1", "1.0.1")
    assert team.publish().stdout.splitlines() == [f"skipped crate {it}" for it in FIRST]

    team.set_answer(42)
    refusal = team.refusal()
    assert "team-base 1.0.1, and its `src/answer.rs` differs" in refusal
    fix = 'revisions = { "1.0.1" = 1 }'
    assert fix in refusal
    assert registry.new_attempts() == []

    team.set_base('version = "1.0.1"', fix)
    team.publish("base", "--no-verify")
    assert registry.new_attempts() == ["team-base 1.0.101+1.0.1"]
    assert base() == ("1.0.101+1.0.1", "1.0.1")
    assert cargo("run") == "42 80"

    team.set_base('version = "1.0.2"')
    assert "which Cargo would choose over 1.0.2" in team.refusal("base")
    team.set_base('version = "1.0.2"', fix)
    team.publish("base", "--no-verify")
    assert base() == ("1.0.200+1.0.2", "1.0.2")


def test_a_run_that_failed_goes_on_and_a_yanked_version_is_not_skipped(team, registry):
    assert (
        "would publish crate team-base" in team.publish("base", "--dry-run", "--no-verify").stdout
    )
    assert registry.new_attempts() == []
    registry.refusals["team-base"] = 500
    assert "out of order" in team.refusal("base", "--no-verify")
    registry.new_attempts()
    team.publish("base", "--no-verify")
    assert registry.new_attempts() == ["team-base 1.0.1"]

    registry.crates["team-base"][0]["yanked"] = True
    assert "team-base 1.0.1, which is yanked" in team.refusal("base")


def test_a_crate_that_the_registry_replaced_is_not_compared_from_cargos_cache(team, registry):
    team.publish("base", "--no-verify")
    team.publish("base")
    del registry.crates["team-base"]
    team.set_answer(42)
    team.publish("base", "--no-verify")

    team.set_answer(41)
    assert "the registry has replaced this crate" in team.refusal("base")


def test_a_fix_for_an_old_release_may_not_hide_a_later_one(team):
    team.set_base('version = "1.0.2"')
    team.publish("base", "--no-verify")
    team.set_base('version = "1.0.1"', 'revisions = { "1.0.1" = 1 }')
    assert "Cargo would choose 1.0.101+1.0.1 over it" in team.refusal("base")


def test_a_patched_crate_does_not_pass_for_a_published_one(team):
    run(PROVGEN, "gen", cwd=team.folder)
    patch = '[patch.local]\nteam-runtime-macros.path = "sdks/rust/provgen-runtime/macros"'
    team.write({".cargo/config.toml": patch})
    assert "Cargo takes it from elsewhere" in team.refusal()


def test_cargo_packages_the_output_folder_with_no_warning(team):
    team.write({"Cargo.toml": '[workspace]\nmembers = ["sdks/rust/*"]\nresolver = "3"'})
    run(PROVGEN, "gen", cwd=team.folder)
    package = ["cargo", "package", "--workspace", "--no-verify"]
    said = run(*package, cwd=team.folder, env=team.env).stderr.splitlines()
    homeless = "warning: manifest has no documentation, homepage or repository"
    warnings = [line for line in said if line.startswith("warning")]
    assert [warning for warning in warnings if not warning.startswith(homeless)] == []


def test_the_sdk_of_crds_is_published(team, registry):
    team.add_crds()
    team.publish("garden", "--no-verify")
    assert registry.new_attempts()[-1] == "pulumi-garden 0.3.0"
