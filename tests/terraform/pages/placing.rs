//! Each text goes to its own property, or to none.

use serde_json::{Value, json};

use super::Farm;
use crate::schema;

/// Asserts that the page describes just these properties of `farm_pen`, each as `path: text`.
#[track_caller]
fn assert_places(fields: &str, page: &str, wanted: &[&str]) {
    assert_eq!(described(&Farm::new(fields, page)), wanted);
}

fn described(farm: &Farm) -> Vec<String> {
    fn visit(schema: &Value, path: &str, object: &Value, lines: &mut Vec<String>) {
        for (name, property) in object["properties"].as_object().unwrap() {
            if let Some(text) = property["description"].as_str() {
                lines.push(format!("{path}{name}: {text}"));
            }
            if let Some(reference) = property.get("items").unwrap_or(property)["$ref"].as_str() {
                let ty = &schema["types"][reference.trim_start_matches("#/types/")];
                visit(schema, &format!("{path}{name}."), ty, lines);
            }
        }
    }
    let (schema, mut lines) = (schema(&farm.generator()), Vec::new());
    let pen = &schema["resources"]["farm:index/pen:Pen"];
    visit(&schema, "", pen, &mut lines);
    lines
}

#[test]
fn a_sentence_or_a_heading_says_whose_list_follows() {
    for (gate, roof) in [
        (
            "---\n\nA `gate` block supports the following:",
            "The `roof` block exports:",
        ),
        ("### `gate`", "### Roof"),
        ("### gate Configuration Block", "#### Block roof"),
        (
            "<a name=\"nested_gate\"></a>The `gate` block supports:",
            "**roof** supports:",
        ),
    ] {
        let page = format!(
            "## Argument Reference\n\n* `name` - (Required) Of the pen.\n\n\
             {gate}\n\n* `name` - (Optional) Of the gate.\n\n\
             {roof}\n\n* `name` -\n  (Optional)\n  Of the roof.\n"
        );
        let wanted = [
            "gate.name: Of the gate.",
            "name: Of the pen.",
            "roof.name: Of the roof.",
        ];
        assert_places("name gate{name} roof{name}", &page, &wanted);
    }
}

#[test]
fn indents_and_paths_say_so_too() {
    let page = "## Arguments Reference
* `gate` - The gate.
  * `name` - Of the gate.
  * `lock` - The lock.
      * `name` - Of the lock.
* `roof.0.name` - Of the roof.
* `name` - Of the pen.";
    let wanted = [
        "gate: The gate.",
        "gate.lock: The lock.",
        "gate.lock.name: Of the lock.",
        "gate.name: Of the gate.",
        "name: Of the pen.",
        "roof.name: Of the roof.",
    ];
    assert_places("name gate{name lock{name}} roof{name}", page, &wanted);
}

#[test]
fn tfplugindocs_gives_each_block_its_whole_path() {
    let page = r#"## Schema

### Optional

- `gate` (Block List, Max: 1) The gate. (see [below for nested schema](#nestedblock--gate))

<a id="nestedblock--gate--lock"></a>
### Nested Schema for `gate.lock`

Required:

- `name` (String) Of the gate's lock.

Read-Only:

- `code` (String, Sensitive) Its code.

<a id="nestedblock--lock"></a>
### Nested Schema for `lock`

Optional:

- `name` (String) Of the pen's lock.
"#;
    let wanted = [
        "gate: The gate.",
        "gate.lock.code: Its code.",
        "gate.lock.name: Of the gate's lock.",
        "lock.name: Of the pen's lock.",
    ];
    let fields = "gate{lock{name code}} lock{name code} roof{lock{name}}";
    assert_places(fields, page, &wanted);
}

#[test]
fn blocks_of_one_name_are_told_apart_by_their_parents_or_their_fields() {
    let page = "## Arguments Reference

A `lock` block within the `gate` block supports the following:

* `name` - Of the gate's lock.

A `lock` block within the `roof` block supports the following:

* `name` - Of the roof's lock.";
    let wanted = [
        "gate.lock.name: Of the gate's lock.",
        "roof.lock.name: Of the roof's lock.",
    ];
    assert_places("gate{lock{name}} roof{lock{name}}", page, &wanted);

    let page = "## Arguments Reference

A `lock` block supports the following:

* `name` - Of a bolt.
* `bolt` - The bolt.

A `lock` block supports the following:

* `name` - Of a key.
* `key` - The key.";
    let wanted = [
        "gate.lock.key: The key.",
        "gate.lock.name: Of a key.",
        "roof.lock.bolt: The bolt.",
        "roof.lock.name: Of a bolt.",
    ];
    assert_places("gate{lock{name key}} roof{lock{name bolt}}", page, &wanted);
}

#[test]
fn an_entry_may_call_its_block_by_another_name() {
    let page = "## Arguments Reference

* `north` - A `wall` block.

A `wall` block supports the following:

* `height` - How high.

## Attributes Reference

A `wall` block exports the following:

* `age` - How old.";
    let wanted = [
        "north: A `wall` block.",
        "north.age: How old.",
        "north.height: How high.",
    ];
    assert_places("north{age height} roof{age height}", page, &wanted);
}

#[test]
fn a_long_list_that_names_no_block_serves_all_that_it_fits() {
    let list = String::from_iter("abcdef".chars().map(|key| format!("* `{key}` - Text.\n")));
    let page = format!("## Argument Reference\n\n### Wall Arguments\n\n{list}");
    let farm = Farm::new("north{a b c d e f} south{a b c d e f} roof{a}", &page);
    let described = described(&farm);
    assert_eq!(described.len(), 12);
    assert!(described.iter().all(|line| !line.starts_with("roof")));
}

#[test]
fn what_pages_take_for_granted_has_a_text_too() {
    let mut farm = Farm::new(
        "id timeouts{create}",
        "## Timeouts\n\n* `create` - Until it has an `id`.",
    );
    farm.pen()["attributes"]["id"]["computed"] = true.into();
    let wanted = [
        "penId: The ID that the provider assigns.",
        "timeouts: How long each operation may take.",
        "timeouts.create: Until it has an `id`.",
    ];
    assert_eq!(described(&farm), wanted);
}

#[test]
fn a_doubtful_text_is_left_out() {
    let rivals = "## Arguments Reference

A `lock` block supports the following:

* `name` - One thing.
* `code` - The code.

A `lock` block supports the following:

* `name` - Another thing.
* `code` - The code.";
    let wanted = ["gate.lock.code: The code.", "roof.lock.code: The code."];
    assert_places(
        "gate{lock{name code}} roof{lock{name code}}",
        rivals,
        &wanted,
    );

    let of_no_block = "## Arguments Reference

* `size` - Of the pen.

A `trough` block supports the following:

* `name` - Of a block that the schema lacks.";
    let fields = "name size gate{name width} roof{name height}";
    assert_places(fields, of_no_block, &["size: Of the pen."]);
}

#[test]
fn values_and_notes_stay_with_their_property() {
    let page = "## Argument Reference
* `mode` - (Optional, ForceNew, Available since v1.2) Valid values:
  - `open`: Anyone may enter.
  - `shut`: No one may.

-> **NOTE:** Goats ignore it.

* `open` - (Optional) Whether it is open.";
    let mode = "mode: Valid values:\n\n- `open`: Anyone may enter.\n- `shut`: No one may.\n\n\
                > **NOTE:** Goats ignore it.\n\nAvailable since v1.2.\n\n\
                Changing this forces a new resource to be created.";
    assert_places("mode open", page, &[mode, "open: Whether it is open."]);
}

#[test]
fn of_the_schemas_text_and_the_pages_the_fuller_is_kept() {
    let page = "## Argument Reference
* `name` - The name.
* `size` - The size, in square metres.
* `roof` - Flat. Changing this forces a new resource to be created.";
    let mut farm = Farm::new("name roof size", page);
    let of_schema = [
        ("name", "(Optional) The name on the sign."),
        (
            "roof",
            "The shape of the roof, which is either flat or pitched at any angle up to sixty degrees.",
        ),
        ("size", "The size."),
    ];
    for (key, text) in of_schema {
        farm.pen()["attributes"][key]["description"] = text.into();
    }
    let wanted = [
        "name: The name on the sign.",
        "roof: The shape of the roof, which is either flat or pitched at any angle up to sixty degrees. \
         Changing this forces a new resource to be created.",
        "size: The size, in square metres.",
    ];
    assert_eq!(described(&farm), wanted);
}

#[test]
fn a_function_has_its_arguments_and_its_attributes() {
    let farm = Farm::new("name", "");
    let page = "# farm_pen\n\nFinds a pen.\n\n## Argument Reference\n\n* `name` - What to look for.\n\n\
                ## Attributes Reference\n\n* `name` - What was found.";
    farm.write("website/docs/d/pen.html.markdown", page);
    let function = &schema(&farm.generator())["functions"]["farm:index/getPen:getPen"];
    let text = |side: &str| &function[side]["properties"]["name"]["description"];
    assert_eq!(function["description"], "Finds a pen.");
    assert_eq!(text("inputs"), "What to look for.");
    assert_eq!(text("outputs"), "What was found.");
}

#[test]
fn the_index_describes_the_providers_settings() {
    let farm = Farm::new("name", "");
    let page = "# Farm Provider\n\n## Argument Reference\n\n* `token` - (Optional) The key.\n\n\
                The `retry` block supports:\n\n* `count` - How often.";
    farm.write("website/docs/index.html.markdown", page);
    let schema = schema(&farm.generator());
    for (property, text) in [
        (&schema["config"]["variables"]["token"], "The key."),
        (&schema["provider"]["inputProperties"]["token"], "The key."),
        (
            &schema["types"]["farm:index/ProviderRetry:ProviderRetry"]["properties"]["count"],
            "How often.",
        ),
    ] {
        assert_eq!(property["description"], text);
    }
}

#[test]
fn a_list_about_a_map_describes_no_block() {
    let page = "## Argument Reference\n\n* `name` - (Required) Of the pen.\n\n\
                Brand Blocks (for `brands`) support the following:\n\n\
                * `key` - (Required) Of a brand.\n* `value` - (Required) Of a brand.\n";
    let mut farm = Farm::new("name filter[key value]", page);
    farm.pen()["attributes"]["brands"] = json!({ "type": ["map", "string"], "optional": true });
    assert_eq!(described(&farm), ["name: Of the pen."]);
}

#[test]
fn a_blocks_own_list_wins_over_entries_that_only_follow_its_entry() {
    let page = "## Argument Reference\n\n* `gate` - (Optional) The gate.\n\
                * `width` - (Optional) Once of the pen.\n\n\
                ### gate\n\n* `width` - (Optional) Of the gate.\n";
    let wanted = ["gate: The gate.", "gate.width: Of the gate."];
    assert_places("gate{width}", page, &wanted);
}

#[test]
fn a_sentence_on_the_id_and_a_stale_entry_do_not_cost_the_whole_list() {
    let page = "## Argument Reference\n\n* `name` - (Required) Of the pen.\n\n\
                ## Attributes Reference\n\n\
                `id` is set to the pen's ID. In addition, the following\nattributes are exported:\n\n\
                * `size` - In acres.\n* `colour` - No longer in the schema.\n";
    assert_places("name size", page, &["name: Of the pen.", "size: In acres."]);
}
