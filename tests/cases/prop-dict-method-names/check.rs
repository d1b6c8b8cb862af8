use crate::support::*;
use prop_dict_method_names::*;

#[test]
fn a_returned_filter_gives_its_data_and_can_be_passed_on() {
    let filter = json!({"values": ["v"], "items": ["i"], "keys": ["k"], "get": "g", "copy": "c", "update": "u"});
    let mocks = replying("acme:index:Widget", json!({"filter": filter}));
    let stack = deploy_on(mocks, async |ctx| {
        let first = Widget::new(ctx, "first", WidgetArgs::new());
        let it = some(first.filter()).await;
        assert_eq!(
            [it.values, it.items, it.keys].map(Option::unwrap),
            [["v"], ["i"], ["k"]]
        );
        assert_eq!(
            [it.get, it.copy, it.update].map(Option::unwrap),
            ["g", "c", "u"]
        );
        Widget::new(ctx, "second", WidgetArgs::new().filter(first.filter()));
    });
    assert_eq!(stack.resource("second").inputs["filter"], filter);
}
