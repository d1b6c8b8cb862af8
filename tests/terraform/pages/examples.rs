//! A page's examples are shown in each SDK's language. tests/page_examples compiles and runs them.

use provgen::Language;

use super::{Farm, assert_has};

const PAGE: &str = r#"## Example Usage

### A stale pen

```hcl
resource "farm_pen" "old" {
  sizes = "small"
}
```

### A good pen

```hcl
resource "farm_pen" "good" {
  feed_rule { bale_count = "two" }
}
```

### A pen for each letter

```hcl
resource "farm_hay_loft" "loft" {}

resource "farm_pen" "lettered" {
  count = length(farm_hay_loft.loft.name)
}
```
"#;

fn farm() -> Farm {
    Farm::new("size feed_rule[bale_count]", PAGE)
}

#[test]
fn each_sdk_shows_the_examples_that_it_can() {
    let [rust, python] = [Language::Rust, Language::Python].map(|language| farm().sdk(language));
    let pen = r#"PenFeedRuleArgs::new().bale_count("two")"#;
    assert_has(&rust, &["A good pen", pen, "A pen for each letter"]);
    let pen = r#"good = farm.Pen("good", feed_rules=[{"bale_count": "two"}])"#;
    assert_has(&python, &["A good pen", pen]);
    assert!(!python.contains("A pen for each letter"));
    for sdk in [rust, python] {
        assert!(!sdk.contains("A stale pen") && !sdk.contains("resource \"farm_pen\""));
    }
}

#[test]
fn each_example_that_a_language_leaves_out_has_one_cause() {
    let farm = farm();
    let [stale, good, lettered] = &farm.generator().examples().unwrap()[..] else {
        panic!("the page has three examples");
    };
    let [fault] = &stale.faults[..] else {
        panic!("{:?}", stale.faults);
    };
    assert_eq!(fault.message, "`farm_pen` has no argument `sizes`");
    assert_eq!(fault.line, Some(2));
    assert!(good.is_shown());
    let needs = "a way to wait for an output, which Python lacks";
    assert_eq!(lettered.needs.as_deref(), Some(needs));

    let out = tempfile::tempdir().unwrap();
    let both = farm
        .generator()
        .languages([Language::Rust, Language::Python]);
    assert_eq!(both.generate(&out).unwrap().examples_left_out, 2);
}
