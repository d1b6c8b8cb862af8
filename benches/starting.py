"""From `provgen add` to the first preview of a small aws program, with nothing built before."""

import shutil
from collections.abc import Iterator

from measure import Row, measure
from previewing import offline_cloud
from testkit.commands import Variables, run
from testkit.files import ROOT, TOOLS, emptied
from workspace import WORK, executable

# Ten resources, of eight groups.
PROGRAM = """
use pulumi_aws::{provgen_runtime as pulumi, *};

fn main() -> std::process::ExitCode {
    pulumi::run(async |ctx| {
        let vpc = Vpc::new(&ctx, "vpc", VpcArgs::new().cidr_block("10.0.0.0/16"));
        let args = SubnetArgs::new().vpc_id(vpc.id()).cidr_block("10.0.1.0/24");
        Subnet::new(&ctx, "subnet", args);
        SecurityGroup::new(&ctx, "group", SecurityGroupArgs::new().vpc_id(vpc.id()));
        let bucket = S3Bucket::new(&ctx, "bucket", S3BucketArgs::new());
        let args = S3ObjectArgs::new().bucket(bucket.bucket()).key("index.html");
        S3Object::new(&ctx, "page", args.content("Hello"));
        IamUser::new(&ctx, "user", IamUserArgs::new());
        CloudwatchLogGroup::new(&ctx, "logs", CloudwatchLogGroupArgs::new());
        let queue = SqsQueue::new(&ctx, "queue", SqsQueueArgs::new());
        let topic = SnsTopic::new(&ctx, "topic", SnsTopicArgs::new());
        let args = SnsTopicSubscriptionArgs::new().topic_arn(topic.arn()).protocol("sqs");
        SnsTopicSubscription::new(&ctx, "subscription", args.endpoint(queue.arn()));
        Ok(())
    })
}
"""


def rows() -> Iterator[Row]:
    with offline_cloud() as env:
        ours = _first_preview("whole", "", env)
        theirs = _first_preview("used-by", 'used-by = "src"\n', env)
    work = "From `add` to the first preview, ten aws resources"
    yield Row(work, "s CPU", ours, theirs, "the same with `used-by`", 1.5)


def _first_preview(name: str, settings: str, env: Variables) -> float:
    """The CPU seconds of `add`, and of a preview once the program is written."""
    project = emptied(WORK / "start" / name)
    (project / "Pulumi.yaml").write_text(f"name: {name}\nruntime: rust\n")
    (project / "provgen.toml").write_text(settings)
    manifest = f'[package]\nname = "{name}"\nedition = "2024"\n\n[workspace]\nexclude = ["sdks"]\n'
    (project / "Cargo.toml").write_text(manifest)
    shutil.copy(ROOT / "Cargo.lock", project)
    main = emptied(project / "src") / "main.rs"
    main.write_text("fn main() {}\n")
    run("pulumi", "stack", "init", "dev", cwd=project, env=env)

    env = {
        **env,
        "TF_CLI_ARGS_init": f"-plugin-dir={TOOLS}/conda/plugins",
        "CARGO_TARGET_DIR": None,
    }
    source = "terraform:registry.terraform.io/hashicorp/aws"
    offline = "--provider-binary", TOOLS / "bin", "--bridge-version", "0.0.0-dev"
    added = measure(executable("--bin", "provgen"), "add", source, *offline, cwd=project, env=env)
    main.write_text(PROGRAM)
    previewed = measure("pulumi", "preview", cwd=project, env=env, end_leftovers=True)
    return added.cpu_seconds + previewed.cpu_seconds
