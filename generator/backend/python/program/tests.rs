//! tests/page_examples runs such code, and compares it with Rust's.

use super::statement::print;
use crate::backend::python::Options;
use crate::backend::python::model::Sdk;
use crate::program::hcl::tests::fixture::{GARDEN, checked, exporting, package};
use crate::program::tests::cases::assert_cases;
use crate::select::Selection;

/// The Python for an example, or else what keeps it from being printed.
fn example(hcl: &str) -> String {
    let options = Options {
        nested_secrets: true,
        fill_defaults: false,
        waived: Vec::new(),
    };
    let everything = Selection::default();
    let sdk = Sdk::new(&GARDEN, package(), &everything, options);
    match print(&sdk, &checked(&format!("{hcl}\n")).unwrap()) {
        Ok(code) => code.trim_end().to_owned(),
        Err(obstacle) => format!("{obstacle:?}"),
    }
}

/// The statements of an example, without its imports.
fn statements(hcl: &str) -> String {
    let code = example(hcl);
    (code.split_once("as garden\n\n")).map_or(code.clone(), |(_, rest)| rest.to_owned())
}

/// The Python for a value that is [exported](exporting).
fn value(hcl: &str) -> String {
    let code = example(&exporting(hcl));
    let Some((_, rest)) = code.rsplit_once("\"x\",") else {
        return code;
    };
    let value = rest.strip_suffix(')').unwrap().trim();
    value.trim_end_matches(',').to_owned()
}

#[test]
fn an_example_is_a_whole_program() {
    assert_cases! { example;
        r#"
        variable "size" { default = 2 }

        # The bed by the door.
        resource "garden_bed" "herbs" {
          size          = var.size
          resource_name = "taken by a parameter"
          notes         = file("notes.txt")
          row {
            crop_name = "mint" # It spreads.
          }
          lifecycle { prevent_destroy = true }
        }
        "# => r#"
        from pathlib import Path

        import pulumi
        import pulumi_garden as garden

        config = pulumi.Config()
        size = config.get_int("size", 2)

        # The bed by the door.
        herbs = garden.Bed(
            "herbs",
            size=size,
            resource_name_="taken by a parameter",
            notes=Path("notes.txt").read_text("utf-8"),
            rows=[{
                # It spreads.
                "crop_name": "mint",
            }],
            opts=pulumi.ResourceOptions(protect=True),
        )
        "#,
    }
}

#[test]
fn the_objects_of_providers_and_functions_are_no_dicts() {
    assert_cases! { statements;
        r#"
        data "garden_zones" "z" {
          filter {
            name   = "a"
            values = []
          }
        }
        "# => r#"z = garden.get_zones_output(filters=[garden.GetZonesFilterArgs(name="a", values=[])])"#,
        r#"
        provider "garden" {
          features { purge_weeds = true }
        }
        "# => r#"
        provider = garden.Provider(
            "garden",
            features=garden.ProviderFeaturesArgs(purge_weeds=True),
        )
        "#,
    }
}

#[test]
fn a_name_hides_neither_a_keyword_nor_an_import() {
    assert_cases! { statements;
        r#"resource "garden_bed" "lambda" {}"# => r#"lambda_ = garden.Bed("lambda")"#,
        r#"resource "garden_bed" "garden" {}"# => r#"garden_ = garden.Bed("garden")"#,
        r#"resource "garden_bed" "json" {}"# => r#"json_ = garden.Bed("json")"#,
    }
}

#[test]
fn a_function_is_waited_for_only_if_a_loop_needs_its_result() {
    assert_cases! { statements;
        r#"
        data "garden_zones" "z" {}
        resource "garden_bed" "b" { name = data.garden_zones.z.ids[0] }
        "# => r#"
        z = garden.get_zones_output()
        b = garden.Bed("b", name=z.ids[0])
        "#,
        r#"
        data "garden_zones" "z" {}
        resource "garden_bed" "b" { count = length(data.garden_zones.z.ids) }
        "# => r#"
        z = garden.get_zones()
        b = [garden.Bed(f"b-{index}") for index in range(len(z.ids))]
        "#,
        r#"
        resource "garden_bed" "a" {}
        resource "garden_bed" "b" { count = length(garden_bed.a.name) }
        "# => "Wait",
    }
}

#[test]
fn a_lambda_in_a_loop_is_given_the_loops_variable() {
    assert_cases! { value;
        r#"[for word in var.words : replace(garden_bed.b.id, "a", word)]"# => r#"
        [
                pulumi.Output.all(b.id, word).apply(lambda args: args[0].replace("a", args[1]))
                for word in words
            ]"#,
    }
}

#[test]
fn outputs_are_read_directly_where_they_can_be() {
    assert_cases! { value;
        "data.garden_zones.z.zones[0].zone_id" => "z.zones[0].zone_id",
        // `Output` has an attribute of this name.
        "data.garden_zones.z.zones[0].resources" => "z.zones[0].apply(lambda it: it.resources)",
        "upper(garden_bed.b.name)" => "b.name.apply(lambda name: name.upper())",
        r#""{${garden_bed.b.id}}""# => r#"pulumi.Output.format("{{{}}}", b.id)"#,
    }
}

#[test]
fn operators_keep_their_grouping_and_terraforms_meaning() {
    assert_cases! { value;
        "(length(var.words) + 1) * 2" => "(len(words) + 1) * 2",
        "length(var.words) % 2" => "len(words) % 2",
        "(length(var.words) - 3) % 2" => "int(math.fmod(len(words) - 3, 2))",
        "tostring(var.data.on)" => r#"to_text(data["on"])"#,
        "element(var.words, -1)" => "words[-1 % len(words)]",
    }
}

#[test]
fn text_stays_text() {
    assert_cases! { value;
        r#""a \" b""# => r#"'a " b'"#,
        r#""a\\b\t\u202e""# => r#""a\\b\t\u202e""#,
        r#""a\nb\n""# => "'''a\nb\n'''",
        r#""a\n```\n""# => r#""a\n" "```\n""#,
        r#""${var.text} {}""# => r#"f"{text} {{}}""#,
    }
}
