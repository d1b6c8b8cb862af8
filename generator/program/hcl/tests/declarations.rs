use super::fixture::{bed, declarations};
use crate::program::tests::cases::assert_cases;

#[test]
fn arguments_get_the_names_and_shapes_of_the_front_end() {
    assert_cases! { bed;
        r#"neighbour_id = ["a"]"# => "{'neighbourIds': ['a']}",
        "row { spacing = 1 }\nrow { spacing = 2 }" => "{'rows': [{'spacing': 1}, {'spacing': 2}]}",
        "sprinkler { flow_rate = 1 }" => "{'sprinkler': {'flowRate': 1}}",
        "sprinkler = [{ flow_rate = 1 }]" => "{'sprinkler': {'flowRate': 1}}",
        "fence = { post_count = 4 }" => "{'fence': {'postCount': 4}}",
        r#"shed "my_tools" { door_count = 1 }"# => "{'shed': {'my_tools': {'doorCount': 1}}}",
    }
}

#[test]
fn the_keys_of_a_map_stay_as_they_are() {
    assert_cases! { bed;
        "tags = { post_count = 4 }" => "{'tags': {'post_count': 4}}",
        "layout = { a_b = [{ c_d = 1 }] }" => "{'layout': {'a_b': [{'c_d': 1}]}}",
    }
}

#[test]
fn a_stale_argument_is_a_fault_in_terraforms_words() {
    assert_cases! { bed;
        "zone_idd = 1" => "at zone_idd: `garden_bed` has no argument `zone_idd`; did you mean `zone_id`?",
        "tags {}" => "at tags: expected map of string, found a block",
        "sprinkler {}\nsprinkler {}" => "at sprinkler: only one such block is allowed",
        "row = []\nrow {}" => "at row: `row` is both an attribute and a block",
        r#"provisioner "file" {}"# => "at provisioner: Pulumi has no provisioners",
    }
}

#[test]
fn a_dynamic_block_is_a_loop_or_a_choice() {
    assert_cases! { bed;
        r#"
        dynamic "row" {
          for_each = [5]
          iterator = gap
          content { spacing = gap.value }
        }"# => "{'rows': (for gap  in [5] value {'spacing': gap })}",
        r#"
        dynamic "sprinkler" {
          for_each = true ? [5] : []
          content { flow_rate = sprinkler.value }
        }"# => "{'sprinkler': (if true then {'flowRate': 5} else null)}",
        r#"
        row { spacing = 1 }
        dynamic "row" {
          for_each = [5]
          content { spacing = row.value }
        }"# => "at row: a `dynamic` block is supported only as the one block of its kind",
    }
}

#[test]
fn count_and_for_each_are_ranges() {
    assert_cases! { bed;
        "count = 2\nsize = count.index" => "{'size': range['key']} range 2",
        "for_each = { a = 1 }\nsize = each.value" => "{'size': range['value']} range {'a': 1}",
        "size = count.index" => "at count.index: `count.index` is not declared",
    }
}

#[test]
fn a_lifecycle_becomes_options() {
    assert_cases! { bed;
        "lifecycle { prevent_destroy = true }" => "{} options {'protect': true}",
        "lifecycle { create_before_destroy = true }" => "{}",
        "lifecycle { ignore_changes = [sprinkler[0].flow_rate, row[0].crop_name] }"
            => "{} options {'ignoreChanges': ['sprinkler.flowRate', 'rows[0].cropName']}",
    }
}

#[test]
fn members_with_one_label_are_named_by_their_types() {
    assert_cases! { declarations;
        r#"
        resource "garden_bed" "example" {}
        resource "garden_plant" "example" { bed_id = garden_bed.example.id }
        output "x" { value = garden_plant.example.id }
        "# => "
        resource bed as 'example': Bed {}
        resource plant as 'example': Plant {'bedId': bed['id']}
        output x = plant['id']
        ",
    }
}

#[test]
fn variables_are_settings_and_those_that_nothing_reads_are_dropped() {
    assert_cases! { declarations;
        r#"
        variable "unread" {}
        variable "size" { default = 2 }
        variable "code" { sensitive = true }
        locals { twice = var.size * 2 }
        resource "garden_bed" "b" {
          size      = local.twice
          gate_code = var.code
        }
        "# => "
        config size: integer = 2
        secret config code: string
        twice = (size Multiply 2)
        resource b: Bed {'size': twice, 'gateCode': code}
        ",
    }
}

#[test]
fn what_an_example_cannot_compute_is_a_setting() {
    assert_cases! { bed;
        "size = random_integer.n.result" => "
        /*Stands for `random_integer.n.result`.*/ config random_integer_result: number
        {'size': random_integer_result}
        ",
        "neighbour_id = garden_bed.others[*].id" => "
        /*Stands for `garden_bed.others[*].id`.*/ config bed_id: list of string
        {'neighbourIds': bed_id}
        ",
        r#"notes = timeadd(timestamp(), "1h")"# => r#"
        /*Stands for `timeadd(timestamp(), "1h")`.*/ config timeadd_result: string
        {'notes': timeadd_result}
        "#,
        // One setting could not have a value for each bed.
        "count = 2\nnotes = md5(count.index)" => "at md5(count.index): the function `md5` is not supported",
    }
}

#[test]
fn a_default_provider_of_constants_is_the_stacks_configuration() {
    assert_cases! { declarations;
        r#"
        provider "garden" { api_token = "a b" }
        resource "garden_bed" "b" {}
        "# => "/*First: pulumi config set --secret garden:apiToken 'a b'*/ resource b: Bed {}",
        r#"
        provider "garden" { alias = "shade" }
        resource "garden_bed" "b" { provider = garden.shade }
        "# => "
        resource shade_provider as 'shade': pulumi:providers:garden {}
        resource b: Bed {} options {'provider': shade_provider}
        ",
    }
}

#[test]
fn a_broken_example_is_a_fault() {
    assert_cases! { declarations;
        r#"resource "garden_bad" "b" {}"# => "at resource: unknown resource `garden_bad`; did you mean `garden_bed`?",
        r#"resource "garden_bed" {}"# => "at resource: this `resource` block has the wrong labels",
        r#"resource "other_bed" "b" {}"# => "at r: the example declares nothing of the package `garden`",
        r#"
        locals { a = local.a }
        resource "garden_bed" "b" { name = local.a }
        "# => "at a: the locals and variables here refer to each other too often, or in a cycle",
    }
}
