use crate::support::*;

#[test]
fn the_error_names_the_token() {
    assert_mentions(&case!().error(), &["acme:index:3dPrinter"]);
}
