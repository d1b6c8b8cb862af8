use crate::support::*;
use function_odd_signatures::*;

#[test]
fn methods_take_any_shape() {
    let mocks = Mocks::new()
        .on_function("acme:index:Widget/size", |_| Ok(json!({"res": 3})))
        .on_function("acme:index:Widget/Label", |_| Ok(json!({"text": "t"})));
    let stack = deploy_on(mocks, async |ctx| {
        let widget = Widget::new(ctx, "w", WidgetArgs::new());
        read(widget.stop()).await;
        assert_eq!(read(widget.size()).await, 3);
        assert_eq!(read(widget.label()).await, None);
        assert_eq!(read(widget.label_2()).await.text.unwrap(), "t");
        read(widget.new_(WidgetNewArgs::new().to(1))).await;
        read(widget.move_(4, "a")).await;
    });
    let this = "urn:pulumi:stack::project::acme:index:Widget::w";
    assert_eq!(
        stack.call("acme:index:Widget/stop").args,
        json!({"__self__": this})
    );
    assert_eq!(
        stack.call("acme:index:Widget/move").args,
        json!({"__self__": this, "x": 4, "args": "a"})
    );
}

#[test]
fn positional_inputs_hide_nothing() {
    let stack = deploy(async |ctx| read(mix(ctx, "1", "2", "3", "4", 5, 6)).await);
    let expected = json!({"ctx": "1", "options": "2", "args": "3", "self": "4", "foo": 5, "rt": 6});
    assert_eq!(stack.call("acme:index:mix").args, expected);
}
