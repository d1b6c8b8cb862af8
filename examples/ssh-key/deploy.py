"""The stack of src/main.rs in Python, run through Pulumi's Automation API.

usage: python deploy.py {preview,up,destroy} STACK
"""

import argparse
from pathlib import Path

import pulumi
import pulumi_local as local
import pulumi_random as random
import pulumi_tls as tls
from pulumi import automation


def program() -> None:
    algorithm = pulumi.Config().get("algorithm") or "ED25519"

    name = random.Pet("name", length=2)
    key = tls.PrivateKey("key", algorithm=algorithm)
    path = pulumi.Output.format("keys/{}", name.id)

    # A new key goes to the same path, so the old file must go first.
    in_place = pulumi.ResourceOptions(delete_before_replace=True)

    local.SensitiveFile(
        "private",
        filename=path,
        content=key.private_key_openssh,
        file_permission="0600",
        opts=in_place,
    )

    line = key.public_key_openssh.apply(str.strip)
    local.File(
        "public",
        filename=pulumi.Output.format("{}.pub", path),
        content=pulumi.Output.format("{} {}\n", line, name.id),
        file_permission="0644",
        opts=in_place,
    )

    pulumi.export("path", path)
    pulumi.export("privateKey", key.private_key_openssh)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("action", choices=["preview", "up", "destroy"])
    parser.add_argument("stack")
    args = parser.parse_args()
    stack = automation.create_or_select_stack(
        args.stack,
        project_name="ssh-key",
        program=program,
        opts=automation.LocalWorkspaceOptions(work_dir=str(Path(__file__).parent)),
    )
    getattr(stack, args.action)(on_output=print)


if __name__ == "__main__":
    main()
