use pulumi_flat::provgen_runtime::mock::Mocks;
use pulumi_flat::provgen_runtime::serde_json::json;
use pulumi_flat::types::{S3BucketRuleArgs, S3BucketWebsiteArgs, TagArgs, Tier};
use pulumi_flat::{S3Bucket, S3BucketArgs};

fn main() {
    let stack = Mocks::new().run(async |ctx| {
        let args = S3BucketArgs::new()
            .rule(S3BucketRuleArgs::new().days(3))
            .tier(Tier::Cold)
            .website(S3BucketWebsiteArgs::new().tag(TagArgs::new().key("k")));
        S3Bucket::new(&ctx, "logs", args);
        let _ = (pulumi_flat::get_s3_object, pulumi_flat::config::retry);
        #[cfg(feature = "others")]
        {
            use pulumi_flat::{DefaultNetworkArgs, IamRoleArgs, SqsQueueArgs, types};
            let _ = DefaultNetworkArgs::new();
            let _ = SqsQueueArgs::new().alarm(types::S3BucketAlarmArgs::new());
            // The twins are one type, though they are in two groups.
            let _ = IamRoleArgs::new().rule(S3BucketRuleArgs::new().days(1));
        }
        Ok(())
    });
    assert_eq!(
        stack.unwrap().resource("logs").inputs.to_json(),
        json!({"rule": {"days": 3}, "tier": "cold", "website": {"tag": {"key": "k"}}})
    );
}
