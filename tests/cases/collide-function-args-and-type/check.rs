use crate::support::*;
use collide_function_args_and_type::*;

#[test]
fn the_type_and_the_arguments_stay_separate() {
    let stack = deploy(async |ctx| {
        let slot = types::GetShelfSlotArgs::new().row("r");
        read(get_shelf(ctx, GetShelfArgs::new().slot(slot))).await;
        read(get_shelf_slot(ctx, GetShelfSlotArgs::new().slot_id("s"))).await;
    });
    assert_eq!(
        stack.call("acme:index:getShelf").args,
        json!({"slot": {"row": "r"}})
    );
    assert_eq!(
        stack.call("acme:index:getShelfSlot").args,
        json!({"slotId": "s"})
    );
}

/// Of a file written twice, one version would be stale.
#[test]
fn no_file_is_written_twice() {
    case!().assert_repeatable();
}
