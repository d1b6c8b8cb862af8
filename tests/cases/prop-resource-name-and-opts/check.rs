use crate::support::*;
use prop_resource_name_and_opts::*;

#[test]
fn every_constructor_keeps_the_logical_name_apart() {
    let inputs = json!({"resourceName": "b", "opts": "o", "args": "r", "name": "n"});
    let typed = WidgetArgs::new()
        .resource_name("b")
        .opts("o")
        .args("r")
        .name("n");
    for args in [typed, WidgetArgs::try_from(inputs.clone()).unwrap()] {
        let options = ResourceOptions::new().protect(true);
        let plain = registered(|ctx| Widget::new(ctx, "a", args.clone()));
        let protected = registered(|ctx| Widget::with_options(ctx, "a", args, options));
        assert_eq!(protected.protect, Some(true));
        for widget in [plain, protected] {
            assert_eq!(widget.name, "a");
            assert_eq!(widget.inputs, inputs);
        }
    }
}

#[test]
fn a_function_takes_options_beside_them() {
    let stack = deploy(async |ctx| {
        let args = GetWidgetArgs::new().opts("o").args("r").ctx("c");
        read(get_widget_with_options(
            ctx,
            args,
            InvokeOptions::new().version("9.0.0"),
        ))
        .await;
    });
    assert_eq!(
        stack.calls[0].args,
        json!({"opts": "o", "args": "r", "ctx": "c"})
    );
    assert_eq!(stack.calls[0].version.as_deref(), Some("9.0.0"));
}

#[test]
fn a_lookup_takes_them_as_state() {
    let state = WidgetState::new().resource_name("b").opts("o");
    let widget =
        registered(|ctx| Widget::get_with_options(ctx, "a", "w-1", state, ResourceOptions::new()));
    assert_eq!(widget.name, "a");
    assert_eq!(widget.read_id.unwrap(), "w-1");
    assert_eq!(widget.inputs, json!({"resourceName": "b", "opts": "o"}));
}
