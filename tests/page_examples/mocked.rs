//! Runs examples on mocks, and prints what each sends as a line of JSON.
//!
//! The program's argument is a file with the replies by token, the ids by name, and each example's settings.

use std::sync::LazyLock;

use provgen_runtime::mock::Mocks;
use provgen_runtime::serde_json::{self, Value, json};
use provgen_runtime::{Context, Result};

static GIVEN: LazyLock<Value> = LazyLock::new(|| {
    let text = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    serde_json::from_str(&text).unwrap()
});

/// Takes the place of the runtime's `run`.
pub fn run(name: &str, program: impl AsyncFnOnce(Context) -> Result<()>) {
    let mut mocks = Mocks::new()
        .stack("test", "stack")
        .on_any_resource(|resource| Ok(reply(&resource.token)))
        .on_any_function(|call| Ok(reply(&call.token)));
    for (key, text) in GIVEN["config"][name].as_object().into_iter().flatten() {
        mocks = mocks.config(key, text.as_str().unwrap());
    }
    for (resource, id) in GIVEN["ids"].as_object().unwrap() {
        mocks = mocks.id(resource, id.as_str().unwrap());
    }
    let sent = match mocks.run(program) {
        Err(error) => json!(error.to_string()),
        Ok(stack) => {
            let resources = stack.resources.iter().map(|resource| {
                json!({
                    "token": resource.token,
                    "name": resource.name,
                    "inputs": resource.inputs.reveal().to_json(),
                    "provider": resource.provider,
                    "dependencies": resource.dependencies,
                    "ignoreChanges": resource.ignore_changes,
                    "protect": resource.protect,
                    "deleteBeforeReplace": resource.delete_before_replace,
                    "replacementTrigger": resource.replacement_trigger.as_ref().map(|it| it.to_json()),
                })
            });
            let calls = stack.calls.iter().map(|call| {
                let inputs = call.args.reveal().to_json();
                json!({ "token": call.token, "inputs": inputs, "provider": call.provider })
            });
            resources.chain(calls).collect()
        }
    };
    println!("{}", json!([name, sent]));
}

fn reply(token: &str) -> Value {
    GIVEN["replies"].get(token).cloned().unwrap_or(json!({}))
}

/// Takes the place of `std::fs`. Each file holds its own name.
pub mod fs {
    use std::io::Result;
    use std::path::Path;

    pub fn read_to_string(path: impl AsRef<Path>) -> Result<String> {
        let name = path.as_ref().file_name().unwrap_or_default();
        Ok(name.to_string_lossy().into_owned())
    }

    pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
        read_to_string(path).map(String::into_bytes)
    }
}
