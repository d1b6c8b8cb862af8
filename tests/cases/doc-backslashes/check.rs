use crate::support::*;

const TEXT: &str = r"Stored at D:\Users\new\xtra; matches \d+ or \N and \u12. Ends in \";

#[test]
fn every_backslash_is_shown() {
    let page = case!().docs();
    for name in [
        "index",
        "struct.Widget",
        "struct.WidgetArgs",
        "fn.get_widget",
        "types/enum.Mode",
    ] {
        assert_mentions(&page(name), &[TEXT]);
    }
}

#[test]
fn the_manifest_parses() {
    assert_eq!(case!().manifest("acme")["description"], TEXT);
}
