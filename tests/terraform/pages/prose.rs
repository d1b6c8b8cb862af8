//! Prose is written for the reader of an SDK.

use provgen::Language;

use super::{Farm, assert_has};
use crate::schema;

/// The SDK in one language, with this text on a property, and with one space between any two words.
fn sdk_with(text: &str, language: Language) -> String {
    let page = format!("## Argument Reference\n\n* `size` - (Optional) {text}");
    let sdk = Farm::new("size type water_mode feed_rule[bale_count]", &page).sdk(language);
    Vec::from_iter(sdk.split_whitespace().filter(|word| *word != "///")).join(" ")
}

#[test]
fn names_are_those_that_the_user_types() {
    let text = "Needs `feed_rule.0.bale_count`, `type`, a `farm_hay_loft` and the data source \
                `farm_hay_loft`. Possible values are `feed_rule` and `farm_barn`.";
    let values = "Possible values are `feed_rule` and `farm_barn`.";
    let rust =
        "Needs `feed_rules.bale_count`, `type_`, a `HayLoft` and the data source `get_hay_loft`.";
    assert_has(&sdk_with(text, Language::Rust), &[rust, values]);
    let python = rust.replace("type_", "type");
    assert_has(&sdk_with(text, Language::Python), &[&python, values]);
}

#[test]
fn what_the_type_says_and_pointers_into_the_page_go() {
    for (text, wanted) in [
        (
            "A size as defined below. See [`size`](#size) below.",
            "A size.",
        ),
        (
            "Two blocks documented below. Each block supports fields documented below.",
            "Two blocks.",
        ),
        (
            "(List of String) Sizes. Each element has the following attributes:",
            "Sizes.",
        ),
        ("Sizes. The size structure is described below.", "Sizes."),
        (
            "(Optional; Required if `a,b` is empty) A size.",
            "A size. Required if `a,b` is empty.",
        ),
        ("-1 means any size.", "-1 means any size."),
        ("Keep it below 5.", "Keep it below 5."),
    ] {
        let page = format!("## Argument Reference\n\n* `size` - (Optional) {text}");
        let schema = schema(&Farm::new("size", &page).generator());
        let pen = &schema["resources"]["farm:index/pen:Pen"];
        assert_eq!(pen["properties"]["size"]["description"], wanted);
    }
}

#[test]
fn relative_links_lead_to_the_registry() {
    let root = "https://registry.terraform.io/providers/example/farm/1.0.0/docs";
    for (link, page) in [
        ("hay_loft.html", "resources/hay_loft"),
        (
            "../d/hay_loft.html.markdown#name",
            "data-sources/hay_loft#name",
        ),
        ("/docs/providers/farm/r/hay_loft.html", "resources/hay_loft"),
        ("../guides/start.md", "guides/start"),
    ] {
        let sdk = sdk_with(&format!("Read [this]({link})."), Language::Rust);
        assert_has(&sdk, &[&format!("Read [this]({root}/{page}).")]);
    }
    assert_has(
        &sdk_with("Read [this](#top).", Language::Rust),
        &["Read this."],
    );
}
