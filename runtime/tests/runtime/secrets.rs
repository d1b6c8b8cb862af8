use provgen_runtime::mock::Mocks;
use provgen_runtime::serde_json::json;
use provgen_runtime::{CustomResource, Draft, Error, Get, Input, Output, Severity, Value};

use crate::{GET_IMAGE, SERVER, args, deploy, failure, server};
use example_showcase::compute::types::{Login, LoginArgs};
use example_showcase::compute::{GetImageArgs, Server, get_image};
use example_showcase::config;

#[test]
fn debug_shows_no_secret() {
    let mut shown = String::new();
    let stack = deploy(async |ctx| {
        let secret = Output::secret("hunter2".to_owned());
        let args = args().image_id(&secret).root_key("hunter2");
        let web = Server::new(&ctx, "web", args.clone());
        let (input, resolved) = (
            Input::<String>::new(&secret),
            web.root_key().resolve().await?,
        );
        ctx.export("secret", &secret);
        shown = format!("{secret:?} {args:?} {web:?} {input:?} {resolved:?} {ctx:?}");
        Ok(())
    });
    let shown = format!("{shown} {stack:?}");
    assert!(
        shown.contains("[secret]") && !shown.contains("hunter2"),
        "{shown}"
    );
}

#[test]
fn an_error_or_a_panic_that_quotes_a_secret_is_masked() {
    let mocks = || {
        Mocks::new().on_resource(SERVER, |_| {
            Ok(Value::object([(
                "zone",
                Value::secret("line one\nline two"),
            )]))
        })
    };
    let message = failure(mocks(), async |ctx| {
        server(&ctx, "web")
            .zone()
            .try_map::<()>(|zone| Err(Error::new(format!("bad {zone:?}"))));
        Ok(())
    });
    assert_eq!(message, r#"bad "[secret]""#);
    let message = failure(mocks(), async |ctx| {
        let zone = server(&ctx, "web").zone().map(|zone| zone.to_uppercase());
        zone.map::<()>(|zone| panic!("bad {zone}"));
        Ok(())
    });
    assert_eq!(message, "the program panicked: bad [secret]");
}

#[test]
fn a_provider_that_quotes_a_secret_input_is_masked() {
    let mocks = Mocks::new().on_resource(SERVER, |request| {
        Err::<Value, _>(Error::new(request.inputs["rootKey"].reveal().to_json()))
    });
    let message = failure(mocks, async |ctx| {
        Server::new(&ctx, "web", args().root_key("hunter2"));
        Ok(())
    });
    assert!(message.ends_with(r#": "[secret]""#), "{message}");
}

#[test]
fn logs_keep_their_order_and_their_secrets() {
    let mocks = Mocks::new().secret_config("project:login", r#"{"password": "hunter2"}"#);
    let stack = mocks.run(async |ctx| {
        ctx.log(Severity::Info, "trying hunter2");
        ctx.log(Severity::Warning, "done");
        Ok(())
    });
    let expected = [
        (Severity::Info, "trying [secret]".into()),
        (Severity::Warning, "done".into()),
    ];
    assert_eq!(stack.unwrap().logs, expected);
}

#[test]
fn a_recovered_error_holds_no_secret_however_secrets_overlap() {
    let stack = deploy(async |ctx| {
        let all = Output::all(["secret", "abcdef", "defghi"].map(Output::secret));
        let failed = all.try_map(|_| Err(Error::new("a secret, then abcdefghi.")));
        ctx.export(
            "message",
            failed.map(|text| text).recover(|error| error.to_string()),
        );
        Ok(())
    });
    let masked = Value::secret("a [secret], then [secret].");
    assert_eq!(stack.outputs["message"], masked);
}

#[test]
fn a_result_that_is_secret_by_its_arguments_is_masked() {
    let mocks = Mocks::new().on_function(GET_IMAGE, |_| Ok(json!({ "imageId": "hunter2" })));
    let message = failure(mocks, async |ctx| {
        let image = get_image(&ctx, GetImageArgs::new().family(Output::secret("debian")));
        image.try_map::<()>(|image| Err(Error::new(format!("bad {}", image.image_id))));
        Ok(())
    });
    assert_eq!(message, "bad [secret]");
}

#[test]
fn a_part_that_only_the_schema_calls_secret_is_masked() {
    let reply = json!({ "logins": [{ "userName": "me", "password": "hunter2" }] });
    let mocks = Mocks::new().on_resource(SERVER, move |_| Ok(reply.clone()));
    let message = failure(mocks, async |ctx| {
        let logins = server(&ctx, "web").logins().required();
        logins.try_map::<()>(|logins| Err(Error::new(format!("bad {:?}", logins[0].password))));
        Ok(())
    });
    assert_eq!(message, r#"bad Some("[secret]")"#);
}

#[test]
fn a_setting_that_is_read_as_a_secret_is_masked_however_it_is_stored() {
    let mocks = Mocks::new().config("project:keys", r#"["hunter2"]"#);
    let message = failure(mocks, async |ctx| {
        let keys = ctx.config().require_secret::<Vec<String>>("keys")?;
        keys.try_map::<()>(|keys| Err(Error::new(format!("bad {}", keys[0]))));
        Ok(())
    });
    assert_eq!(message, "bad [secret]");
}

#[test]
fn a_plain_getter_refuses_a_provider_setting_that_is_stored_as_a_secret() {
    let mocks = Mocks::new().secret_config("showcase:region", "north");
    let message = failure(mocks, async |ctx| config::region(&ctx).map(drop));
    assert!(
        message.starts_with("setting `showcase:region` is secret"),
        "{message}"
    );
}

#[test]
fn whether_a_secret_id_exists_is_secret() {
    let stack = deploy(async |ctx| {
        ctx.export("exists", Server::exists(&ctx, Output::secret("i-1")));
        Ok(())
    });
    assert_eq!(stack.outputs["exists"], Value::secret(true));
}

#[test]
fn a_secret_holds_no_other() {
    let stack = deploy(async |ctx| {
        ctx.export("list", Output::secret([Output::secret("inner")]));
        Ok(())
    });
    assert_eq!(
        stack.outputs["list"],
        Value::Secret(Box::new(json!(["inner"]).into()))
    );
}

#[test]
fn a_secret_number_is_masked() {
    let reply = Value::object([("cpuShare", Value::secret(20_480))]);
    let mocks = Mocks::new().on_resource(SERVER, move |_| Ok(reply.clone()));
    let message = failure(mocks, async |ctx| {
        let pin = Output::secret(1_000_i64).map(|pin| pin + 234);
        let both = pin.zip(&server(&ctx, "web").cpu_share());
        both.try_map::<()>(|both| Err(Error::new(format!("bad {both:?}"))));
        Ok(())
    });
    assert!(
        !message.contains("1234") && !message.contains("20480"),
        "{message}"
    );
    assert!(message.starts_with("bad ([secret], "), "{message}");
}

fn login(password: &str) -> Value {
    Value::object([
        ("userName", "ada".into()),
        ("password", Value::secret(password)),
    ])
}

#[test]
fn a_nested_secret_stays_secret_in_an_untyped_value() {
    let stack = deploy(async |ctx| {
        let given = LoginArgs::new().user_name("ada").password("hunter2");
        ctx.export("args", Value::of([&given]));
        ctx.export("struct", Value::of(Value::of(given).cast::<Login>()?));
        Ok(())
    });
    assert_eq!(stack.outputs["args"][0], login("hunter2"));
    assert_eq!(stack.outputs["struct"], login("hunter2"));
}

#[test]
fn a_nested_secret_that_a_transform_sets_is_secret_and_masked() {
    let given = json!({ "userName": "ada", "password": "hunter2" });
    let patches: [fn(&mut Draft, serde_json::Value); 2] = [Draft::merge, Draft::merge_defaults];
    for patch in patches {
        for (logins, expected) in [
            (json!([given]), Value::Array(vec![login("hunter2")])),
            (given.clone(), login("hunter2")),
        ] {
            let stack = deploy(async |ctx| {
                ctx.transform_resources(move |resource| {
                    patch(&mut resource.inputs, json!({ "logins": logins }));
                    Ok(())
                });
                server(&ctx, "web").id().resolve().await?;
                ctx.log(Severity::Info, "hunter2");
                Ok(())
            });
            assert_eq!(stack.resource("web").inputs["logins"], expected);
            assert_eq!(stack.logs[0].1, "[secret]");
        }
    }
}

#[test]
fn with_no_schema_a_patch_over_a_secret_is_secret() {
    let stack = deploy(async |ctx| {
        ctx.transform_resources(|resource| {
            let login = json!({ "userName": "ada", "password": "hunter2" });
            resource.inputs.merge(json!({ "login": login }));
            Ok(())
        });
        let inputs = Value::object([("login", login("before"))]);
        CustomResource::new(&ctx, "a:b:C", "web", inputs);
        Ok(())
    });
    assert_eq!(stack.resource("web").inputs["login"], login("hunter2"));
}
