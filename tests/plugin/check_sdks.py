"""From `pulumi new` to `pulumi destroy`, with SDKs that the plugin generates."""

import json
import shutil

import tomllib

PET = """
use provgen_runtime as pulumi;
use pulumi_random::{Pet, PetArgs};

fn main() -> std::process::ExitCode {
    pulumi::run(async |ctx| {
        let pet = Pet::new(&ctx, "pet", PetArgs::new().prefix("dear"));
        ctx.export("name", pet.id());
        Ok(())
    })
}
"""

# This builds only if both SDKs share the runtime and the `random` crate.
KENNEL = """
use acme_kennel::KennelArgs;
use pulumi_random::Pet;

fn main() -> std::process::ExitCode {
    provgen_runtime::run(async |ctx| {
        let _ = KennelArgs::new().pet(Pet::get(&ctx, "pet", "id"));
        Ok(())
    })
}
"""


def new(project, name):
    template = project.run("pulumi-language-rust", "--template").strip()
    project.pulumi("new", template, "--offline", "--yes", "--name", name, "--stack", "dev")


def dependencies(folder):
    table = tomllib.loads((folder / "Cargo.toml").read_text())["dependencies"]
    return {name: entry["path"] for name, entry in table.items()}


def resources(project):
    state = project.json("stack", "export")["deployment"]
    return [resource["type"] for resource in state.get("resources", [])]


def kennel_schema(project, random_provider, **more):
    """Writes a schema that has a namespace, and refers to a parameterized package."""
    random = project.json("package", "get-schema", *random_provider)
    parameterization = random["parameterization"]
    parameter = {
        "name": "random",
        "version": random["version"],
        "value": parameterization["parameter"],
    }
    pet = f"/random/v{random['version']}/schema.json#/resources/random:index%2Fpet:Pet"
    schema = {
        "name": "kennel",
        "namespace": "acme",
        "version": "1.0.0",
        "dependencies": [parameterization["baseProvider"] | {"parameterization": parameter}],
        "resources": {"kennel:index:Kennel": {"inputProperties": {"pet": {"$ref": pet}}}},
    }
    file = project.folder.parent / "kennel.json"
    file.write_text(json.dumps(schema | more))
    return str(file)


def test_a_project_from_new_to_destroy(project, random_provider):
    # Cargo refuses this name for a package.
    new(project, "test")
    project.pulumi("up", "--yes", "--skip-preview")
    assert project.json("stack", "output", "--json") == {"greeting": "Hello from dev"}

    assert "use pulumi_random;" in project.pulumi("package", "add", *random_provider)
    linked = {"provgen-runtime": "sdks/provgen-runtime", "pulumi-random": "sdks/random"}
    assert dependencies(project.folder) == linked
    project.write({"src/main.rs": PET})
    assert "random:index:Pet pet create" in project.pulumi("preview")
    project.pulumi("up", "--yes", "--skip-preview")
    assert project.json("stack", "output", "--json")["name"].startswith("dear-")
    project.pulumi("refresh", "--yes", "--skip-preview", "--run-program", "--expect-no-changes")

    about = project.json("about", "--json")
    assert about["runtime"]["version"] == project.run("rustc", "--version").split()[1]
    assert [crate["name"] for crate in about["dependencies"]] == list(linked)
    assert {"rust", "terraform-provider"} <= {plugin["name"] for plugin in about["plugins"]}

    # A fresh clone of a project that keeps its SDKs out of version control.
    shutil.rmtree(project.folder / "sdks")
    project.pulumi("install")
    assert dependencies(project.folder) == linked
    project.pulumi("preview", "--expect-no-changes")

    assert "random:index/pet:Pet" in resources(project)
    project.pulumi("destroy", "--yes", "--skip-preview")
    assert resources(project) == []


def test_add_and_install_read_the_projects_settings(project, random_provider):
    new(project, "pets")
    settings = 'used-by = "src"\n[packages.random]\nonly = ["Uuid"]\nversion = "99.0.0"\n'
    project.write({"provgen.toml": settings})
    sdk = project.folder / "sdks/random"

    def members():
        return {file.stem for file in sdk.glob("src/*.rs")} & {"pet", "shuffle", "uuid"}

    project.pulumi("package", "add", *random_provider)
    assert members() == {"uuid"}
    assert "99.0.0" not in (sdk / "Cargo.toml").read_text()
    project.write({"src/main.rs": PET})
    project.pulumi("install", "--cwd", "src")
    assert members() == {"pet", "uuid"}

    # A preview adds what the program lacks, and takes nothing from a program that builds.
    project.write({"src/main.rs": PET + "use pulumi_random::{Shufle, Integer as _};"})
    shown = project.pulumi("preview", fails=True)
    assert "did you mean `Shuffle`?" in shown
    project.write({"src/main.rs": PET + "pub use pulumi_random::Shuffle;"})
    assert "Regenerated sdks/random" in project.pulumi("preview")
    project.write({"src/main.rs": PET})
    assert "Regenerated" not in project.pulumi("preview")
    assert members() == {"pet", "shuffle", "uuid"}

    project.write({"provgen.toml": "onyl = []"})
    assert "provgen.toml:1" in project.pulumi("install", fails=True)


def test_a_deployment_adds_to_the_sdks_of_gen_and_keeps_their_provider(project, random_provider):
    new(project, "pets")
    schema = project.json("package", "get-schema", *random_provider)
    settings = 'schemas = "schemas"\nout = "sdks"\nruntime = "sdks/provgen-runtime"\n'
    project.write(
        {"provgen.toml": settings + 'used-by = "src"\n', "schemas/random.json": json.dumps(schema)}
    )
    with (project.folder / "Cargo.toml").open("a") as manifest:
        manifest.write('pulumi-random = { path = "sdks/rust/random" }\n')
    # As in a fresh clone, there is no SDK yet.
    assert "Regenerated sdks/rust/random" in project.pulumi("preview")

    project.write({"src/main.rs": PET})
    assert "Regenerated sdks/rust/random" in project.pulumi("up", "--yes", "--skip-preview")
    assert "random:index/pet:Pet" in resources(project)
    project.run("provgen", "gen", "--check")

    project.write({"schemas/random.json": json.dumps(schema | {"version": "99.0.0"})})
    shown = project.pulumi("preview", "--expect-no-changes")
    assert "this SDK deploys with another provider" in shown
    assert "99.0.0" not in (project.folder / "sdks/rust/random/pulumi-plugin.json").read_text()


def test_sdks_share_what_they_refer_to(project, random_provider):
    infra = project.folder / "infra"
    project.write(
        {
            "Pulumi.yaml": "name: shelter\nruntime: rust\nmain: infra\n",
            "infra/Cargo.toml": '[package]\nname = "shelter"\nedition = "2024"\n',
            "infra/src/main.rs": "fn main() {}",
        }
    )
    project.pulumi("package", "add", kennel_schema(project, random_provider))
    sdks = project.folder / "sdks"
    assert {sdk.name for sdk in sdks.iterdir()} == {"acme-kennel", "provgen-runtime", "random"}
    assert list(sdks.glob("*/vendor")) == []

    project.pulumi("package", "add", *random_provider)
    assert dependencies(infra)["pulumi-random"] == "../sdks/random"
    project.write({"infra/src/main.rs": KENNEL})
    project.run("cargo", "build", "--manifest-path", "infra/Cargo.toml")


def test_gen_sdk_builds_wherever_it_is_moved(project, random_provider):
    project.write({"overlays/rust/examples/extra.rs": "use acme_kennel as _; fn main() {}"})
    schema = kennel_schema(project, random_provider)
    project.pulumi("package", "gen-sdk", schema, "--language", "rust", "--overlays", "overlays")
    (project.folder / "sdk/rust").rename(project.folder / "moved")
    project.run("cargo", "build", "--manifest-path", "moved/Cargo.toml", "--example", "extra")


def test_the_crates_of_a_large_sdk_share_what_they_refer_to(project, random_provider):
    new(project, "shelter")
    with (project.folder / "Cargo.toml").open("a") as manifest:
        manifest.write('acme-kennel = { path = "sdks/acme-kennel", default-features = false }\n')
    properties = {f"p{number}": {"type": "string"} for number in range(20_001)}
    types = {"kennel:huge:Ledger": {"type": "object", "properties": properties}}
    project.pulumi("package", "add", kennel_schema(project, random_provider, types=types))
    project.pulumi("package", "add", *random_provider)
    assert dependencies(project.folder / "sdks/acme-kennel/crates/_root") == {
        "provgen-runtime": "../../../provgen-runtime",
        "pulumi-random": "../../../random",
    }
    project.write({"src/main.rs": KENNEL})
    project.run("cargo", "build")


def test_a_build_turns_on_the_features_of_a_large_sdk(project):
    new(project, "shelter")
    project.write({"provgen.toml": "packages.yard.split-crates = true\n"})
    resources = {"yard:index:DogHouse": {}, "yard:index:CatFlap": {}}
    schema = project.folder.parent / "yard.json"
    schema.write_text(json.dumps({"name": "yard", "version": "1.0.0", "resources": resources}))
    project.pulumi("package", "add", str(schema))
    project.write({"src/main.rs": "fn main() { let _ = pulumi_yard::DogHouseArgs::new(); }"})
    assert "the Cargo feature `dog` is off" in project.run("cargo", "build", fails=True)
    project.pulumi("install", "--no-plugins")
    manifest = tomllib.loads((project.folder / "Cargo.toml").read_text())
    assert manifest["dependencies"]["pulumi-yard"]["features"] == ["provgen-managed", "dog"]


def test_packing_never_overwrites_the_sdk(project):
    project.write({"sdk/Cargo.toml": "kept", "deep/other/Cargo.toml": "copied"})
    (project.folder / "here").symlink_to(".")
    refusal = project.pulumi("package", "pack-sdk", "rust", "here/sdk", fails=True)
    assert "the copy would be inside it" in refusal
    assert (project.folder / "sdk/Cargo.toml").read_text() == "kept"
    project.pulumi("package", "pack-sdk", "rust", "deep/other")
    assert (project.folder / "other/Cargo.toml").read_text() == "copied"
