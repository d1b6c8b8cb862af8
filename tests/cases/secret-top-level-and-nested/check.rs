use crate::support::*;
use secret_top_level_and_nested::{types::LoginArgs, *};

#[test]
fn a_plain_key_is_sent_and_kept_as_a_secret() {
    let widget = registered(|ctx| Widget::new(ctx, "w", WidgetArgs::new().api_key("k")));
    assert_eq!(widget.inputs["apiKey"], Value::secret("k"));
    assert!(
        widget
            .additional_secret_outputs
            .contains(&"apiKey".to_owned())
    );
}

#[test]
fn a_passphrase_is_secret_however_it_is_given() {
    let login = json!({"user": "u", "passphrase": "p"});
    let stack = deploy_on(
        replying("acme:index:Widget", json!({"login": login})),
        async |ctx| {
            let typed = LoginArgs::new().user("u").passphrase("p");
            let first = Widget::new(
                ctx,
                "typed",
                WidgetArgs::new().login(&typed).logins([&typed]),
            );
            let dict = WidgetArgs::try_from(json!({"login": login, "logins": [login]}));
            Widget::new(ctx, "dict", dict.unwrap());
            let returned = some(first.login()).await;
            Widget::new(
                ctx,
                "returned",
                WidgetArgs::new().login(&returned).logins([&returned]),
            );
        },
    );
    for name in ["typed", "dict", "returned"] {
        let inputs = &stack.resource(name).inputs;
        assert_eq!(inputs["login"]["passphrase"], Value::secret("p"));
        assert_eq!(inputs["logins"][0]["passphrase"], Value::secret("p"));
    }
}

#[test]
fn an_unset_secret_sends_no_key() {
    let args = WidgetArgs::new().login(LoginArgs::new().user("u"));
    assert_eq!(
        sent(|ctx| Widget::new(ctx, "w", args)),
        json!({"login": {"user": "u"}})
    );
}
