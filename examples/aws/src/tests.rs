use provgen_runtime::mock::{Deployment, Mocks};
use provgen_runtime::serde_json::{self, json};
use pulumi_aws::*;

fn deploy() -> Deployment {
    Mocks::new()
        .stack("shop", "test")
        .on_function(GET_AVAILABILITY_ZONES_TOKEN, |_| {
            Ok(json!({ "names": ["a", "b", "c"] }))
        })
        .on_any_resource(|resource| Ok(json!({ "arn": format!("arn:{}", resource.name) })))
        .run(crate::program)
        .unwrap()
}

#[test]
fn each_of_the_first_zones_has_a_subnet() {
    let stack = deploy();
    let subnets = stack.resources_of(Subnet::TOKEN);
    let zones = Vec::from_iter(
        subnets
            .iter()
            .map(|it| it.inputs["availabilityZone"].clone()),
    );
    assert_eq!(zones, ["a", "b"]);
}

#[test]
fn the_stack_s_tags_join_a_resource_s_own() {
    let stack = deploy();
    assert_eq!(
        stack.resource_of(Vpc::TOKEN, "main").inputs["tags"],
        json!({ "Name": "main", "project": "shop", "stack": "test" })
    );
}

#[test]
fn the_bucket_is_read_only_from_the_vpc() {
    let stack = deploy();
    let policy = &stack.resource_of(S3BucketPolicy::TOKEN, "orders").inputs["policy"];
    let policy: serde_json::Value = serde_json::from_str(policy.as_str().unwrap()).unwrap();
    let statement = &policy["Statement"][0];
    assert_eq!(statement["Resource"], "arn:orders/*");
    assert_eq!(
        statement["Condition"]["StringEquals"]["aws:SourceVpc"],
        "main-id"
    );
}
