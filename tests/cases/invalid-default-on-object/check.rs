use crate::support::*;

#[test]
fn the_error_names_the_default() {
    assert_mentions(
        &case!().error(),
        &[
            "acme:index:Widget",
            "gate",
            "default",
            "object type",
            "cannot",
        ],
    );
}
