"""Components, providers, hooks, aliases, config, assets and stack references."""

from stack import Stack, name_of, plaintext


def test_features(folder):
    stack = Stack(folder / "scenarios", "features")
    stack.run("config", "set", "--secret", "token", "hunter2")
    stack.run("config", "set", "--path", "ports[0]", "443")

    # With its preview, in which the function must wait for the file that it reads.
    assert "warning: mind the gap" in stack.run("up", "--yes", scenario="before")
    resources = stack.resources("--show-secrets")
    member, hooked, outputs = (
        resources["member"],
        resources["hooked"],
        resources["stack"]["outputs"],
    )
    assert resources["old-group"]["outputs"] == {"member": member["id"]}
    assert member["provider"].startswith(resources["explicit"]["urn"])
    assert member["retainOnDelete"]
    assert sorted(map(name_of, hooked["dependencies"])) == ["member", "record"]
    assert not any(hooked["propertyDependencies"].values())
    assert hooked["customTimeouts"] == {"create": 120}
    assert outputs["recorded"] == member["id"]
    assert plaintext(outputs["token"]) == "HUNTER2"
    assert outputs["echo"] == ["hello\n", ""]
    assert outputs["ports"] == [443]
    files = outputs["files"]["assets"]
    notes = files["notes"]["assets"]
    assert (files["src"]["path"], notes["a"]["text"]) == ("src", "first")
    assert notes["b"]["path"] == "Pulumi.yaml"

    reader = Stack(stack.folder, "reader")
    reader.up(scenario="reader")
    read = reader.resources("--show-secrets")["stack"]["outputs"]
    assert read == {"member": member["id"], "token": outputs["token"], "hasOther": False}

    stack.up(scenario="after")
    resources = stack.resources()
    assert resources["member"]["id"] == member["id"]
    assert name_of(resources["member"]["parent"]) == "team"
    assert "hooked" not in resources
    journal = (stack.folder / "journal").read_text().splitlines()
    assert journal == ['hooked null "dear"', 'hooked "dear" null']
