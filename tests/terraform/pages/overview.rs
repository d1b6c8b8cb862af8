//! A member's own description.

use provgen::Language;

use super::{Farm, assert_has};
use crate::schema;

fn overview(page: &str) -> String {
    let schema = schema(&Farm::new("name", page).generator());
    let description = &schema["resources"]["farm:index/pen:Pen"]["description"];
    description.as_str().unwrap().to_owned()
}

#[test]
fn it_has_the_summary_the_notes_the_examples_and_the_import() {
    let page = r#"
!> Pens are in beta.

Manages a pen.

## Example Usage

<div class="button"><a href="https://example.com">
  <img src="https://example.com/open.svg"></a></div>

### Small

A pen for hens:

```hcl
resource "farm_pen" "hens" {
  name = "hens"
}
```

~> **Note:** Foxes dig.

## Argument Reference

-> Names are not unique.

* `name` - (Required) The name.

Any change replaces the pen.

### Removing a pen

The animals stay.

## Import

Pens can be imported using the ID, e.g.

```
$ terraform import farm_pen.hens <field>:<pen>
```
"#;
    insta::assert_snapshot!(overview(page), @r#"
    Manages a pen.

    > **Warning:** Pens are in beta.

    > Names are not unique.

    Any change replaces the pen.

    ## Example Usage

    ### Small

    {{% example %}}

    A pen for hens:

    ```terraform
    resource "farm_pen" "hens" {
      name = "hens"
    }
    ```

    {{% /example %}}

    > **Note:** Foxes dig.

    ## Removing a pen

    The animals stay.

    ## Import

    Pens can be imported using the ID, e.g.

    ```sh
    $ pulumi import farm:index/pen:Pen hens <field>:<pen>
    ```
    "#);
}

#[test]
fn an_import_section_shows_only_pulumis_command() {
    let modern = r#"Manages a pen.

## Import

In Terraform v1.12.0 and later, the `import` block can be used with the `identity` attribute:

```terraform
import {
  to       = farm_pen.example
  identity = { name = "hens" }
}
```

### Identity Schema

#### Required

* `name` (String) Of the identity.

In Terraform v1.5.0 and later, use an [`import` block](https://example.com) to import pens:

```terraform
import {
  to = farm_pen.example
  id = "pen-1"
}
```

Using `terraform import`, import pens using the `id`:

```console
% terraform import -var a=b 'farm_pen.each["a"]' "{{field}}/pen 1"
% terraform import farm_hay_loft.other loft-1
```
"#;
    insta::assert_snapshot!(overview(modern), @r#"
    Manages a pen.

    ## Import

    Using `pulumi import`, import pens using the `id`:

    ```sh
    $ pulumi import farm:index/pen:Pen each "{{field}}/pen 1"
    ```
    "#);

    let words = "Use terraform import with the ID.";
    assert_has(&overview(&format!("## Import\n\n{words}")), &[words]);

    let block_only =
        "## Import\n\n```terraform\nimport {\n  to = farm_pen.a\n  id = \"pen-1\"\n}\n```";
    let command = "$ pulumi import farm:index/pen:Pen example \"pen-1\"";
    assert_has(&overview(block_only), &[command]);
}

#[test]
fn a_page_with_no_summary_has_that_of_its_front_matter() {
    let farm = Farm::new("name", "");
    farm.write(
        super::PEN,
        "---\ndescription: |-\n  Manages\n  a pen.\n---\n# farm_pen\n",
    );
    assert_has(&farm.sdk(Language::Rust), &["/// Manages a pen.\n"]);
}

#[test]
fn the_sentence_before_an_import_block_goes_with_that_block() {
    let page = r#"Manages a pen.

## Import

For a pen in another field:

```terraform
import {
  to = farm_pen.example
  id = "north/pen-1"
}
```

Using `terraform import`, import pens. For example:

For a pen in another field:

```console
% terraform import farm_pen.example north/pen-1
```
"#;
    insta::assert_snapshot!(overview(page), @r"
    Manages a pen.

    ## Import

    Using `pulumi import`, import pens. For example:

    For a pen in another field:

    ```sh
    $ pulumi import farm:index/pen:Pen example north/pen-1
    ```
    ");
}

#[test]
fn the_sentence_before_a_configuration_to_import_into_goes_with_it() {
    let page = "Manages a pen.\n\n## Import\n\nWrite this:\n\n\
                ```hcl\nresource \"farm_pen\" \"a\" {}\n```\n\nThen run\n\n\
                ```\nterraform import farm_pen.a 1\n```\n";
    let import = "## Import\n\nThen run\n\n```sh\n$ pulumi import farm:index/pen:Pen a 1\n```";
    assert_eq!(overview(page), format!("Manages a pen.\n\n{import}"));
}
