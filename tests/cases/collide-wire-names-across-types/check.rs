use crate::support::*;
use collide_wire_names_across_types::*;

#[test]
fn each_type_keeps_its_own_spelling() {
    let args = WidgetArgs::new()
        .older(types::OlderArgs::new().xml_body("a").sha256_sum("b"))
        .newer(types::NewerArgs::new().xml_body("c").sha_256_sum("d"));
    let stack = deploy(async |ctx| {
        let widget = Widget::new(ctx, "w", args);
        let (older, newer) = (some(widget.older()).await, some(widget.newer()).await);
        let values = [
            older.xml_body,
            older.sha256_sum,
            newer.xml_body,
            newer.sha_256_sum,
        ];
        assert_eq!(values.map(Option::unwrap), ["a", "b", "c", "d"]);
    });
    let expected = json!({
        "older": {"XMLBody": "a", "sha256Sum": "b"},
        "newer": {"xmlBody": "c", "sha_256_sum": "d"},
    });
    assert_eq!(stack.resource("w").inputs, expected);
}
