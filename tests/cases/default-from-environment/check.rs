use crate::support::*;
use default_from_environment::*;

fn sent_with(variables: &[(&str, &str)], args: WidgetArgs) -> Value {
    let mocks = (variables.iter()).fold(Mocks::new(), |mocks, (name, value)| {
        mocks.env(*name, *value)
    });
    let stack = deploy_on(mocks, async |ctx| drop(Widget::new(ctx, "w", args)));
    stack.resource("w").inputs.clone()
}

#[test]
fn an_unset_variable_sends_nothing() {
    assert_eq!(sent_with(&[], WidgetArgs::new()), json!({"verbose": true}));
}

#[test]
fn an_explicit_value_wins_and_then_the_first_variable() {
    let both = [("ACME_RELAY_OLD", "old"), ("ACME_RELAY", "new")];
    assert_eq!(sent_with(&both[..1], WidgetArgs::new())["relay"], "old");
    assert_eq!(sent_with(&both, WidgetArgs::new())["relay"], "new");
    assert_eq!(
        sent_with(&both, WidgetArgs::new().relay("mine"))["relay"],
        "mine"
    );
}

#[test]
fn variables_take_the_type_of_their_property() {
    let variables = [("ACME_VERBOSE", "false"), ("ACME_WORKERS", "4")];
    let inputs = sent_with(
        &variables,
        WidgetArgs::new().tuning(types::TuningArgs::new()),
    );
    assert_eq!(inputs, json!({"verbose": false, "tuning": {"workers": 4}}));
}
