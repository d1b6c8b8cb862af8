use provgen_runtime::{self as pulumi, prelude::*};
use pulumi_aws::types::DynamodbTableAttributeArgs;
use pulumi_aws::*;

/// A bucket, a queue and a table, and a role that may use them.
pub struct Service {
    pub bucket: S3Bucket,
    pub queue: SqsQueue,
    pub table: DynamodbTable,
    pub role: IamRole,
}

impl Service {
    pub fn new(ctx: &Context, name: &str, vpc_id: impl IntoInput<String>) -> Self {
        let component = Component::new(ctx, "shop:index:Service", name);
        let inside = || ResourceOptions::new().parent(&component);

        let account =
            get_caller_identity(ctx, GetCallerIdentityArgs::new()).map(|me| me.account_id);
        let args = S3BucketArgs::new()
            .bucket(pulumi::format!("{name}-{account}-{}", ctx.stack()))
            .force_destroy(true);
        let bucket = S3Bucket::with_options(ctx, name, args, inside());
        let queue = SqsQueue::with_options(ctx, name, SqsQueueArgs::new(), inside());

        let key = DynamodbTableAttributeArgs::new().name("id").type_("S");
        let args = DynamodbTableArgs::new()
            .billing_mode("PAY_PER_REQUEST")
            .hash_key("id")
            .attributes([key]);
        let table = DynamodbTable::with_options(ctx, name, args, inside());

        let trust = policy(json!([{
            "Effect": "Allow",
            "Action": "sts:AssumeRole",
            "Principal": { "Service": "ec2.amazonaws.com" },
        }]));
        let role = IamRole::with_options(
            ctx,
            name,
            IamRoleArgs::new().assume_role_policy(trust),
            inside(),
        );

        let access = policy(json!([
            { "Effect": "Allow", "Action": "sqs:*", "Resource": queue.arn() },
            { "Effect": "Allow", "Action": "dynamodb:*", "Resource": table.arn() },
        ]));
        let args = IamRolePolicyArgs::new().role(role.name()).policy(access);
        IamRolePolicy::with_options(ctx, name, args, inside());

        let reading = policy(json!([{
            "Effect": "Allow",
            "Action": "s3:GetObject",
            "Principal": { "AWS": role.arn() },
            "Resource": pulumi::format!("{}/*", bucket.arn()),
            "Condition": { "StringEquals": { "aws:SourceVpc": vpc_id.into_input() } },
        }]));
        let args = S3BucketPolicyArgs::new()
            .bucket(bucket.id())
            .policy(reading);
        S3BucketPolicy::with_options(ctx, name, args, inside());

        component.register_outputs(map! { "role" => role.arn() });
        Self {
            bucket,
            queue,
            table,
            role,
        }
    }
}

fn policy(statements: Input<Value>) -> Output<String> {
    json!({ "Version": "2012-10-17", "Statement": statements }).to_json_string()
}
