use crate::support::*;
use function_positional_inputs::*;

#[test]
fn arguments_go_in_the_declared_order() {
    let stack = deploy(async |ctx| {
        read(join_parts(ctx, "z", "a", None::<&str>)).await;
        read(join_parts(ctx, "z", "a", "m")).await;
    });
    assert_eq!(stack.calls[0].args, json!({"zulu": "z", "alpha": "a"}));
    assert_eq!(
        stack.calls[1].args,
        json!({"zulu": "z", "alpha": "a", "middle": "m"})
    );
}
