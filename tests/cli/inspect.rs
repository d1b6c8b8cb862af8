//! `schema` and `list`.

use serde_json::{Value, json};

use crate::project::{Project, acme};

#[test]
fn schema_prints_a_pulumi_input_whole() {
    let project = Project::new();
    project.write(
        "acme.yaml",
        "name: acme\nversion: 1.10\nfuture: [0.1, { a: null }]\n",
    );
    let print =
        |arguments| serde_json::from_str::<Value>(&project.run(arguments).exits(0)).unwrap();
    assert_eq!(
        print("schema acme.yaml"),
        json!({ "name": "acme", "version": "1.10", "future": [0.1, { "a": null }] })
    );
    assert_eq!(
        print("schema acme.yaml --package-version 2.0.0")["version"],
        "2.0.0"
    );
    project
        .run("schema acme.yaml --package-version latest")
        .fails_with("is not a version");
}

#[test]
fn list_prints_the_tokens_that_match() {
    let project = Project::new();
    let mut schema = acme();
    schema["functions"]["acme:net:getGateway"] = json!({});
    project.write_json("acme.json", &schema);
    let list = |arguments: &str| project.run(&format!("list acme.json{arguments}")).exits(0);
    assert_eq!(list("").lines().count(), 7);
    assert_eq!(
        list(" net"),
        "acme:net:Gateway\nacme:net:getGateway\nacme:net:GatewayShape\n"
    );
    assert_eq!(
        list(" *.*et --kind resource"),
        "acme:index:Widget\nacme:store:Bucket\n"
    );
    assert_eq!(list(" Widget"), "acme:index:Widget\n");
    project
        .run("list acme.json stor")
        .fails_with("did you mean `store`?");
}
