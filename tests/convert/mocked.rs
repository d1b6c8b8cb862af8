//! Takes the place of `pulumi::run` in a converted program, and prints what it deploys.
//!
//! The program's argument is its expected.json, which has its settings and the reply to a `Source`.

use std::process::ExitCode;

use provgen_runtime::mock::Mocks;
use provgen_runtime::serde_json::{self, Map, Value, json};
use provgen_runtime::{Context, Error, Result};

pub fn run(program: impl AsyncFnOnce(Context) -> Result<()>) -> ExitCode {
    let expected: Value = serde_json::from_str(&std::env::args().nth(1).unwrap()).unwrap();
    let settings = |kind: &str| {
        let all = expected[kind].as_object().into_iter().flatten();
        all.map(|(key, value)| match key.contains(':') {
            true => (key.clone(), value.as_str().unwrap()),
            false => (format!("project:{key}"), value.as_str().unwrap()),
        })
    };
    let reply = expected["reply"].clone();
    let mocks = Mocks::new()
        .stack("project", "dev")
        .on_resource("acme:index:Source", move |_| Ok(reply.clone()))
        .on_resource("pulumi:pulumi:StackReference", |_| {
            Ok(json!({ "outputs": { "port": 5 } }))
        })
        .on_function("acme:index:getInfo", |call| {
            if call.args["key"] == "unlisted" {
                return Err(Error::new("no such key"));
            }
            let provider = call.provider.as_ref().and_then(|it| it.split("::").nth(3));
            Ok(json!({ "region": provider.unwrap_or("default") }))
        })
        .on_function("showcase:compute/getImage:getImage", |call| {
            Ok(json!({ "imageId": format!("{}-12", call.args["family"].as_str().unwrap()) }))
        })
        .on_function("showcase:index/join:join", |call| {
            let parts = ["left", "right"].map(|key| call.args[key].as_str().unwrap());
            Ok(json!({ "result": parts.concat() }))
        });
    let mocks = settings("config").fold(mocks, |mocks, (key, text)| mocks.config(key, text));
    let mocks =
        settings("secrets").fold(mocks, |mocks, (key, text)| mocks.secret_config(key, text));
    let stack = match mocks.run(program) {
        Ok(stack) => stack,
        Err(error) => {
            println!("{}", json!({ "error": error.to_string() }));
            return ExitCode::SUCCESS;
        }
    };

    let name = |urn: &Option<String>| Some(urn.as_ref()?.split("::").nth(3)?.to_owned());
    let resources = stack.resources.iter().map(|it| {
        let facts = json!({
            "inputs": it.inputs.to_json(),
            "parent": name(&it.parent),
            "provider": name(&it.provider),
            "version": it.version,
        });
        (it.name.clone(), facts)
    });
    println!(
        "{}",
        json!({ "outputs": stack.outputs.to_json(), "resources": Map::from_iter(resources) })
    );
    ExitCode::SUCCESS
}
