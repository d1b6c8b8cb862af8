use crate::support::*;
use enum_capitals_and_underscores::{types::Scope, *};

#[test]
fn all_nine_are_members_with_their_exact_values() {
    for (member, value) in [
        (Scope::ReadWrite, "READ_WRITE"),
        (Scope::HeadersFirst, "HEADERS_FIRST"),
        (Scope::Unset, "_UNSET"),
        (Scope::Spare, "_spare_"),
        (Scope::None, "None"),
        (Scope::Self_, "Self"),
        (Scope::Name, "name"),
        (Scope::Value, "value"),
        (Scope::Mro, "mro"),
    ] {
        let stack = deploy(async |ctx| {
            let widget = Widget::new(ctx, "w", WidgetArgs::new().scope(&member));
            assert_eq!(some(widget.scope()).await, member);
        });
        assert_eq!(stack.resource("w").inputs, json!({"scope": value}));
    }
}
