use crate::support::*;

#[test]
fn no_block_is_a_doctest() {
    // The two are the minimal examples of the provider and the resource.
    assert_eq!(case!().count_doctests(), 2);
}

#[test]
fn the_blocks_are_still_shown() {
    let page = case!().docs();
    let blocks = [
        "acme widgets list --all",
        "let w: Missing = 1;",
        r#"{"a": 1}"#,
        "deep text",
        "See [nowhere] and <name>.",
    ];
    assert_mentions(&page("struct.Widget"), &blocks);
    assert_mentions(
        &page("struct.WidgetArgs"),
        &["left | right", "not code at all"],
    );
}
