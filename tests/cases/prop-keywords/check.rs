use crate::support::*;
use prop_keywords::*;

/// Sets each property to its own wire name, at the top and in `inner`, and reads it back.
macro_rules! round_trip {
    ($($name:ident: $wire:literal),*) => {
        let inner = types::InnerArgs::new()$(.$name($wire))*;
        let stack = deploy(async |ctx| {
            let widget = Widget::new(ctx, "w", WidgetArgs::new()$(.$name($wire))*.inner(inner));
            let inner = some(widget.inner()).await;
            $(
                assert_eq!(some(widget.$name()).await, $wire);
                assert_eq!(inner.$name.unwrap(), $wire);
            )*
        });
        let expected = json!({$($wire: $wire,)* "inner": {$($wire: $wire),*}});
        assert_eq!(stack.resource("w").inputs, expected);
    };
}

#[test]
fn each_has_its_own_identifier_and_its_exact_wire_name() {
    round_trip! {
        type_: "type", self_: "self", self_2: "Self", super_: "super", crate_: "crate", fn_: "fn",
        match_: "match", async_: "async", gen_: "gen", try_: "try", lambda: "lambda", from: "from",
        class: "class", import: "import", none: "None", underscore: "_"
    }
}
