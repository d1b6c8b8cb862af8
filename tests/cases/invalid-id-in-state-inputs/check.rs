use crate::support::*;

#[test]
fn the_error_names_the_state_input() {
    assert_mentions(
        &case!().error(),
        &["acme:index:Widget", "stateInputs", "`id`", "reserved"],
    );
}
