//! Where pages are found, and what happens if they are missing or odd.

use std::fs;

use provgen::{Generator, Language};

use super::{Farm, PEN, assert_has, sdk_of};
use crate::{from_text, schema};

const PAGE: &str = "---\nlayout: farm\n---\n\n# farm_pen\n\nManages a pen.\n\n\
                    ## Argument Reference\n\n* `name` - (Required) The\n  name.\n";

/// A provider with one page, at `path`.
fn farm_with(path: &str, page: impl AsRef<[u8]>) -> Farm {
    let farm = Farm::new("name", "");
    fs::remove_dir_all(farm.folder.path().join("website")).unwrap();
    farm.write(path, page);
    farm
}

fn error(generator: Generator) -> String {
    let [validating, printing] = [generator.validate().err(), generator.pulumi_schema().err()];
    let [validating, printing] = [validating, printing].map(|error| error.unwrap().to_string());
    assert_eq!(validating, printing);
    printing
}

#[test]
fn every_layout_and_every_way_to_save_a_page_gives_the_same() {
    let wanted = schema(&farm_with(PEN, PAGE).generator());
    assert_has(&wanted.to_string(), &["Manages a pen.", "The name."]);
    for path in [
        "docs/resources/pen.md",
        "r/farm_pen.markdown",
        "resources/pens.html.md",
    ] {
        assert_eq!(schema(&farm_with(path, PAGE).generator()), wanted, "{path}");
    }
    let from_windows = format!("\u{FEFF}{}", PAGE.replace('\n', "\r\n"));
    assert_eq!(schema(&farm_with(PEN, from_windows).generator()), wanted);
}

#[test]
fn a_missing_folder_and_another_providers_are_errors() {
    let farm = farm_with(PEN, PAGE.replace("farm_pen", "zoo_pen"));
    assert_has(
        &error(farm.generator()),
        &["there is no page of `farm` here"],
    );
    let missing = farm.generator().docs(farm.folder.path().join("absent"));
    assert_has(&error(missing), &["absent", "there is no such folder"]);
    let page = farm.generator().docs(farm.folder.path().join(PEN));
    assert_has(&error(page), &["pen.html.markdown", "neither a folder nor"]);
    let pulumi = from_text(r#"{"name": "farm"}"#).docs(farm.folder.path());
    assert_has(&error(pulumi), &["no Terraform schema is given"]);
}

#[test]
fn an_odd_page_costs_only_its_own_text() {
    let nested = format!("## Arguments\n\n{}`name` - x", "* > ".repeat(20_000));
    for (odd, warnings) in [(&b"\xff\xfd\x00"[..], 1), (b"", 0), (nested.as_bytes(), 0)] {
        let farm = farm_with(PEN, PAGE);
        farm.write("website/docs/r/hay_loft.html.markdown", odd);
        assert_eq!(farm.generator().validate().unwrap().len(), warnings);
        assert_has(&sdk_of(farm.generator(), Language::Rust), &["The name."]);
    }
}
