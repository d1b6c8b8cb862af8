use super::fixture::{declarations, value, verdict};
use crate::program::tests::cases::{assert_cases, nested, on_large_stack};

#[test]
fn a_path_follows_pulumis_names_and_shapes() {
    assert_cases! { value;
        "garden_bed.b.row.0.crop_name" => "b['rows'][0]['cropName']",
        "garden_bed.b.sprinkler[0].flow_rate" => "b['sprinkler']['flowRate']",
        "garden_bed.b.tags.crop_name" => "b['tags']['crop_name']",
        "data.garden_zones.z.zones[*].zone_id" => "(for item   in z['zones'] value item  ['zoneId'])",
        "garden_bed.b.*.id" => "[b['id']]",
    }
}

#[test]
fn a_block_cannot_lose_terraforms_names_in_untyped_data() {
    assert_cases! { value;
        "jsonencode(garden_bed.b.fence)"
            => "at garden_bed.b.fence: a block's value has other names in Pulumi, and cannot be untyped data",
    }
}

#[test]
fn a_format_is_a_template() {
    assert_cases! { value;
        r#"format("%s-%03d%%", var.text, 7)"# => "template('', text, '-', tf::pad(7, 3), '', '%', '')",
        r#"format("%q", 1)"# => r#"at format("%q", 1): the verb `%q` is not supported"#,
        r#"format("%s")"# => r#"at format("%s"): the format has more verbs than there are values"#,
    }
}

#[test]
fn a_set_is_walked_in_order_with_each_item_once() {
    assert_cases! { value;
        r#"toset(["b", "a", "b"])"# => "['a', 'b']",
        "toset([10, 9, 10])" => "[9, 10]",
        "toset([2.5, 1, 2.5])" => "tf::toset([2.5, 1, 2.5])",
        "[for k, v in toset(var.words) : k]" => "(for v  in tf::toset(words) value v )",
        "[for k, v in garden_bed.b.neighbour_id : k]" => "(for v  in b['neighbourIds'] value v )",
    }
}

#[test]
fn the_checker_refuses_a_call_that_no_printer_would_get_right() {
    assert_cases! { verdict;
        r#"replace(var.text, "/", "-")"# => "ok",
        r#"replace(var.text, "/a+/", "-")"# => r#"at "/a+/": only a plain string can be replaced, and no pattern"#,
        "substr(var.text, -2, 1)" => "at -2: expected a plain number that is not negative",
        "lower(var.text, 1)" => "at lower(var.text, 1): `lower` cannot take 2 arguments",
        "range(5, 1)" => "at range(5, 1): a range that counts down is not supported",
        "zipmap(1, 2)" => "at zipmap(1, 2): the function `zipmap` is not supported",
    }
}

#[test]
fn a_default_within_a_type_is_not_lost_in_silence() {
    assert_cases! { declarations;
        r#"
        variable "crop" { type = object({ name = optional(string, "mint") }) }
        resource "garden_bed" "b" { name = var.crop.name }
        "# => r#"at "mint": a default within a type is not supported"#,
    }
}

#[test]
fn deep_nesting_is_a_fault() {
    on_large_stack(|| {
        for (open, close) in [("[", "]"), ("lower(", ")"), ("\"${", "}\""), ("!", "")] {
            let faults = verdict(&nested(open, "1", close, 100_000));
            assert!(
                faults.contains("limit") || faults.contains("invalid HCL"),
                "{faults}"
            );
        }
    });
}
