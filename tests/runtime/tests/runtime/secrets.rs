use provgen_runtime::mock::Mocks;
use provgen_runtime::{Error, Input, Output, Severity, Value};

use crate::{SERVER, args, deploy, failure, server};
use example_showcase::compute::Server;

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
    assert_eq!(stack.outputs["message"], "a [secret], then [secret].");
}
