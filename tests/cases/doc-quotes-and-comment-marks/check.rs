use crate::support::*;

const TEXT: &str =
    r##"Wrap in """ or '''. Matches bins/*/items/* and r#"raw"#. Defaults to "auto""##;

#[test]
fn the_text_is_shown_whole() {
    let page = case!().docs();
    for name in [
        "index",
        "struct.Widget",
        "struct.WidgetArgs",
        "fn.get_widget",
        "struct.GetWidgetArgs",
    ] {
        assert_mentions(&page(name), &[TEXT]);
    }
    let of_the_enum_and_its_member = page("types/enum.Mode").matches(TEXT).count();
    assert_eq!(of_the_enum_and_its_member, 2);
}

#[test]
fn the_manifest_parses() {
    assert_eq!(case!().manifest("acme")["description"], TEXT);
}
