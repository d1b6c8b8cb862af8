use crate::support::*;
use enum_empty_string::{types::Phase, *};

#[test]
fn the_empty_string_is_a_member_of_its_own() {
    for (member, value) in [
        (Phase::Empty2, ""),
        (Phase::Empty, "empty"),
        (Phase::Ready, "ready"),
    ] {
        let args = WidgetArgs::new().phase(member);
        assert_eq!(
            sent(|ctx| Widget::new(ctx, "w", args)),
            json!({"phase": value})
        );
    }
}

#[test]
fn unset_sends_no_key() {
    assert_eq!(
        sent(|ctx| Widget::new(ctx, "w", WidgetArgs::new())),
        json!({})
    );
}
