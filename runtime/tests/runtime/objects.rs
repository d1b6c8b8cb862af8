//! The structs that `pcl::object!` declares.

use std::collections::BTreeMap;

use provgen_runtime::mock::Mocks;
use provgen_runtime::serde_json::json;
use provgen_runtime::{Input, Output, Result, Value, pcl};

use crate::deploy;

pcl::object! {
    #[args = PenArgs]
    pub struct Pen {
        #[key = "type"]
        pub kind: Option<String>,
        pub size: Option<i64>,
        pub tags: Option<BTreeMap<String, String>>,
        pub doors: Option<Vec<Door>>,
        pub extra: Value,
    }
}

pcl::object! {
    #[args = DoorArgs]
    pub struct Door {
        pub width: i64,
    }
}

fn setting(text: &str) -> Result<Pen> {
    let mut pen = Pen::default();
    let mocks = Mocks::new().stack("farm", "dev").config("farm:pen", text);
    mocks.run(async |ctx| {
        pen = ctx.config().require("pen")?;
        Ok(())
    })?;
    Ok(pen)
}

#[test]
fn a_setting_is_read_with_pulumis_conversions() -> Result<()> {
    let pen = setting(r#"{ "type": 7, "size": "3", "tags": null, "extra": [null], "other": 1 }"#)?;
    let expected = Pen {
        kind: Some("7".to_owned()),
        size: Some(3),
        extra: json!([null]).into(),
        ..Pen::default()
    };
    assert_eq!(pen, expected);
    Ok(())
}

#[test]
fn a_setting_that_the_struct_cannot_hold_is_an_error() {
    for (text, cause) in [
        ("[]", "expected an object, found a list"),
        ("null", "expected an object, found no value"),
        (
            r#"{ "size": true }"#,
            "property `size`: expected an integer",
        ),
        (r#"{ "doors": [{}] }"#, "property `doors[0].width`"),
        (r#"{ "doors": [null] }"#, "`doors` has a null item"),
        (r#"{ "tags": { "a": null } }"#, "`tags` has a null item"),
    ] {
        let error = setting(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_builder_sends_just_what_is_set_and_a_secret_in_it_covers_each_field() {
    let stack = deploy(async |ctx| {
        let args = PenArgs::new()
            .kind(Output::secret("hidden".to_owned()))
            .size(None::<i64>)
            .doors([DoorArgs::new().width(2)]);
        let pen = Input::<Pen>::new(args);
        ctx.export("sent", pen.clone().untyped());
        ctx.export("doors", pen.into_output().field(|pen| &pen.doors));
        Ok(())
    });
    let sent = json!({ "type": "[secret]", "size": null, "doors": [{ "width": 2 }] });
    assert_eq!(stack.outputs["sent"], sent);
    assert_eq!(
        stack.outputs["doors"],
        Value::secret(json!([{ "width": 2 }]))
    );
}
