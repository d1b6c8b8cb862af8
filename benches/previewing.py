"""One edit of an aws program and then `pulumi preview`, in Rust and in Python."""

import contextlib
import itertools
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import workspace
from measure import Row, measure
from testkit.commands import Variables, run
from testkit.files import ROOT, TOOLS, emptied
from testkit.isolation import isolated_pulumi, mock_aws
from workspace import TERRAFORM_AWS, WORK, generate

SERVICES = 50
ROUNDS = 5

RUST_PROGRAM = """
use pulumi_aws::{provgen_runtime as pulumi, *};

fn main() -> std::process::ExitCode {
    pulumi::run(async |ctx| {
        ctx.export("edit", EDIT);
        SERVICES
        Ok(())
    })
}
"""
RUST_SERVICE = """
let bucket = S3Bucket::new(&ctx, "bucket-N", S3BucketArgs::new().force_destroy(true));
let queue = SqsQueue::new(&ctx, "queue-N", SqsQueueArgs::new().tags([("bucket", bucket.arn())]));
let topic = SnsTopic::new(&ctx, "topic-N", SnsTopicArgs::new().display_name("Topic N"));
let args = SnsTopicSubscriptionArgs::new().topic_arn(topic.arn()).protocol("sqs");
SnsTopicSubscription::new(&ctx, "subscription-N", args.endpoint(queue.arn()));
"""
PYTHON_PROGRAM = """
import pulumi
import pulumi_aws as aws

pulumi.export("edit", EDIT)
SERVICES
"""
PYTHON_SERVICE = """
bucket = aws.S3Bucket("bucket-N", force_destroy=True)
queue = aws.SqsQueue("queue-N", tags={"bucket": bucket.arn})
topic = aws.SnsTopic("topic-N", display_name="Topic N")
aws.SnsTopicSubscription("subscription-N", topic_arn=topic.arn, protocol="sqs", endpoint=queue.arn)
"""
MANIFEST = """
[package]
name = "program"
edition = "2024"

[dependencies]
pulumi-aws = { path = "sdks/rust/aws", default-features = false, features = ["s3", "sns", "sqs"] }

[workspace]
exclude = ["sdks"]
"""


def rows() -> Iterator[Row]:
    with offline_cloud() as env:
        rust = _project("rust", env)
        (rust / "Cargo.toml").write_text(MANIFEST)
        shutil.copy(ROOT / "Cargo.lock", rust)
        ours = _previews(rust, emptied(rust / "src") / "main.rs", RUST_PROGRAM, RUST_SERVICE, env)

        python = _project("python", env)
        env = {**env, "PYTHONPATH": python / "sdks/python/aws"}
        theirs = _previews(python, python / "__main__.py", PYTHON_PROGRAM, PYTHON_SERVICE, env)

        # They take turns, so that a drift in the machine's speed falls on both.
        rounds = [(next(ours), next(theirs)) for _ in range(ROUNDS)]
    in_rust, in_python = map(min, zip(*rounds, strict=True))
    work = f"Edit a line and preview, {4 * SERVICES} aws resources"
    yield Row(work, "s", in_rust, in_python, "the same in Python", 1)


def _project(language: str, env: Variables) -> Path:
    project = emptied(WORK / "preview" / language)
    (project / "Pulumi.yaml").write_text(f"name: in-{language}\nruntime: {language}\n")
    bridged = "--provider-binary", TOOLS / "bin", "--bridge-version", "0.0.0-dev"
    run(*generate(TERRAFORM_AWS, project / "sdks", "--lang", language, *bridged))
    run("pulumi", "stack", "init", "dev", cwd=project, env=env)
    return project


def _previews(
    project: Path, file: Path, program: str, service: str, env: Variables
) -> Iterator[float]:
    """The seconds of one preview after each edit. The first builds everything."""
    services = "".join(service.replace('N"', f'{number}"') for number in range(SERVICES))
    command = "pulumi", "preview", "--non-interactive"
    for edit in itertools.count():
        file.write_text(program.replace("SERVICES", services).replace("EDIT", str(edit)))
        yield measure(*command, before=os.sync, cwd=project, env=env, end_leftovers=True).seconds


@contextlib.contextmanager
def offline_cloud() -> Iterator[Variables]:
    """An environment with Pulumi's programs, local state, and moto on loopback for AWS."""
    run(ROOT / "scripts/install-pulumi", TOOLS, "engine", "bridge", "aws", "python-host")
    # It is an old one, but it only starts the interpreter, so its age costs nothing.
    host = TOOLS / "python-host"
    plugin = workspace.executable("--bin", "pulumi-language-rust")
    folder = emptied(WORK / "preview/pulumi")
    with mock_aws(folder / "moto.log") as aws:
        yield {
            **aws,
            **isolated_pulumi(folder),
            "PATH": f"{plugin.parent}:{TOOLS}/bin:{host}/bin:{os.environ['PATH']}",
            "PULUMI_PYTHON_CMD": sys.executable,
        }
