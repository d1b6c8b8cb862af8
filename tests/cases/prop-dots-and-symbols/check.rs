use crate::support::*;
use prop_dots_and_symbols::*;

#[test]
fn every_name_travels_as_the_schema_spells_it() {
    let doc = types::DocArgs::new()
        .ref_2("1")
        .schema("2")
        .ref_("3")
        .kind("4")
        .a_b("5")
        .star("6")
        .grosse("7")
        .ming_qian("8");
    let stack = deploy(async |ctx| {
        let widget = Widget::new(ctx, "w", WidgetArgs::new().disk_size(9).doc(doc));
        assert_eq!(some(widget.disk_size()).await, 9);
        let it = some(widget.doc()).await;
        let values = [
            it.ref_2,
            it.schema,
            it.ref_,
            it.kind,
            it.a_b,
            it.star,
            it.grosse,
            it.ming_qian,
        ];
        assert_eq!(values.map(Option::unwrap).concat(), "12345678");
    });
    let doc = json!({
        "$ref": "1", "$schema": "2", "ref": "3", "@kind": "4",
        "a/b": "5", "*": "6", "größe": "7", "名前": "8",
    });
    assert_eq!(
        stack.resource("w").inputs,
        json!({"disk.size": 9, "doc": doc})
    );
}
