"""How the plugin builds and runs a provider or a policy pack. These need no runtime either."""

import os
import signal

import pytest
from testkit.commands import has_ended, wait_until

MANIFEST = '[package]\nname = "plain"\nedition = "2024"\n'
FILES = {"provider": "PulumiPlugin.yaml", "policy": "PulumiPolicy.yaml"}
COMMANDS = {
    "provider": ["package", "get-schema", "./plugin"],
    "policy": ["preview", "--policy-pack", "./plugin"],
}


def main(body):
    return {"plugin/src/main.rs": f"fn main() {{ {body} }}"}


@pytest.fixture(params=FILES)
def kind(request, project):
    """The kind of the plugin that lies in the folder `plugin` of a stack with no resources."""
    project.env["CARGO_TARGET_DIR"] = str(project.folder / "target")
    project.write(
        {
            "Pulumi.yaml": "name: stack\nruntime: yaml\n",
            f"plugin/{FILES[request.param]}": "runtime: rust\n",
            "plugin/Cargo.toml": MANIFEST,
        }
    )
    project.pulumi("stack", "init", "dev")
    return request.param


def test_a_failed_build_shows_cargos_errors(project, kind):
    project.write(main('let _: u8 = "text";'))
    shown = project.pulumi(*COMMANDS[kind], fails=True)
    assert "error[E0308]: mismatched types" in shown
    assert "cargo could not build" in shown


def test_the_ports_line_is_the_plugins_own(project, kind):
    project.write(
        main('let unused = 1; println!("no port");')
        | {"plugin/build.rs": 'fn main() { println!("cargo::warning=from the build"); }'}
    )
    assert 'parsing "no port"' in project.pulumi(*COMMANDS[kind], fails=True)


def test_an_early_exit_shows_its_message_and_status(project, kind):
    project.write(main('eprintln!("in {:?}", std::env::current_dir()); std::process::exit(3)'))
    shown = project.pulumi(*COMMANDS[kind], fails=True)
    assert f'in Ok("{project.folder}")' in shown
    assert "exit status 3" in shown


def test_a_bad_option_names_the_plugins_file(project, kind):
    runtime = "runtime: {name: rust, options: {release: true}}\n"
    project.write(main("") | {f"plugin/{FILES[kind]}": runtime})
    shown = project.pulumi(*COMMANDS[kind], fails=True)
    assert f"{FILES[kind]}: unknown runtime option `release`" in shown


def test_install_builds_it(project, kind):
    project.write(main(""))
    (project.folder / "Pulumi.yaml").unlink()
    project.pulumi("--cwd", "plugin", "install")
    assert (project.folder / "target/debug/plain").exists()


SLEEPER = """
    let pids = format!("{} {}", std::process::id(), std::os::unix::process::parent_id());
    std::fs::write("pids.new", pids).unwrap();
    std::fs::rename("pids.new", "pids").unwrap();
    std::thread::sleep(std::time::Duration::from_secs(300));
"""


def test_it_does_not_outlive_the_engine(project, kind):
    project.write(main(SLEEPER))
    pids = project.folder / "pids"
    with project.start("pulumi", *COMMANDS[kind]) as engine:
        wait_until(pids.exists)
        os.kill(engine.pid, signal.SIGKILL)
    wait_until(lambda: all(map(has_ended, pids.read_text().split())))


def test_an_unknown_template_is_refused(project):
    shown = project.run("pulumi-language-rust", "--template", "stack", fails=True)
    assert "there is no template `stack`; the kinds are: program" in shown
