use crate::support::*;
use prop_shadows_python_names::*;

#[test]
fn every_property_is_set_and_read() {
    let inner = types::InnerArgs::new()
        .builtins("a")
        .property("b")
        .str("c")
        .zone(["d"]);
    let args = WidgetArgs::new()
        .builtins("1")
        .bool("2")
        .int("3")
        .list("4")
        .property("5")
        .str("6")
        .typing("7")
        .warnings("8")
        .zone(["9"])
        .inner(inner);
    let stack = deploy(async |ctx| {
        let it = Widget::new(ctx, "w", args);
        let outputs = [
            it.builtins(),
            it.bool(),
            it.int(),
            it.list(),
            it.property(),
            it.str(),
            it.typing(),
            it.warnings(),
        ];
        assert_eq!(
            read(Output::all(outputs.map(|output| output.required())))
                .await
                .concat(),
            "12345678"
        );
        assert_eq!(some(it.zone()).await, ["9"]);
        let it = some(it.inner()).await;
        assert_eq!(
            [it.builtins, it.property, it.str].map(Option::unwrap),
            ["a", "b", "c"]
        );
        assert_eq!(it.zone.unwrap(), ["d"]);
    });
    let expected = json!({
        "builtins": "1", "bool": "2", "int": "3", "list": "4", "property": "5", "str": "6",
        "typing": "7", "warnings": "8", "zone": ["9"],
        "inner": {"builtins": "a", "property": "b", "str": "c", "zone": ["d"]},
    });
    assert_eq!(stack.resource("w").inputs, expected);
}
