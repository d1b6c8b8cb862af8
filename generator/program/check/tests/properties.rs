//! What a property takes in PCL. The printer's tests show what each value is converted to.

use super::{assert_cases, barn, verdict};

#[test]
fn an_unknown_property_gets_a_suggestion() {
    assert_cases! { barn;
        "nmae = text" => "at nmae: `farm:index:Barn` has no property `nmae`; did you mean `name`?",
        "door = { width = 1, (text) = 2 }" => "at (text): this key must be a plain string",
    }
}

#[test]
fn the_missing_properties_are_named_together() {
    assert_cases! { verdict;
        r#"resource a "farm:Plot" {}"# => "at a: `farm:index:Plot` needs the properties `acres`, `crop`",
        r#"resource a "farm:Plot" { acres = 1 }"# => "at acres: `farm:index:Plot` needs the property `crop`",
    }
}

#[test]
fn a_misspelt_property_is_not_also_missing() {
    assert_cases! { barn;
        "door = { widht = 1 }" => "at widht: `farm:index:Door` has no property `widht`; did you mean `width`?",
    }
}

#[test]
fn only_an_optional_property_takes_null() {
    assert_cases! { barn;
        "size = null" => "ok",
        "door = { width = null }" => "at null: expected integer, found null",
    }
}

#[test]
fn a_null_item_is_taken_among_scalars_and_refused_among_objects() {
    assert_cases! { barn;
        "tags = { a = null }" => "ok",
        "crops = [null]" => "ok",
        "doors = [null]" => "at null: expected `farm:index:Door`, found null",
        "notes = [null]" => "ok",
    }
}

#[test]
fn a_scalar_is_converted_where_some_value_could_be() {
    assert_cases! { barn;
        "name = count" => "ok",
        "size = text" => "ok",
        "size = barn.area" => "ok",
        "heated = anything" => "ok",
        "size = 1.5" => "at 1.5: expected integer, found number",
        "heated = barn.size" => "at barn.size: expected boolean, found integer",
    }
}

#[test]
fn a_collection_is_converted_item_by_item() {
    assert_cases! { barn;
        "crops = numbers" => "ok",
        "crops = barn.sizes" => "ok",
        "doors = words" => "at words: expected `farm:index:Door`, found string",
        "sizes = [for word in words : flag]" => "at flag: expected integer, found boolean",
        "crops = text" => "at text: expected list of string, found string",
        "tags = words" => "at words: expected map of string, found list of string",
    }
}

#[test]
fn a_literal_for_an_enum_must_be_one_of_its_values() {
    assert_cases! { barn;
        r#"color = "red""# => "ok",
        r#"floors = "2""# => "ok",
        r#"color = "rde""# => r#"at "rde": `rde` is not a value of `farm:index:Color`; did you mean `red`?"#,
        "floors = 3" => "at 3: `3` is not a value of `farm:index:Floors`; the choices are `1`, `2`",
    }
}

#[test]
fn an_enum_and_its_scalar_are_converted_to_each_other() {
    assert_cases! { barn;
        "color = text" => "ok",
        "name = barn.color" => "ok",
        "floors = flag" => "at flag: expected `farm:index:Floors`, found boolean",
    }
}

#[test]
fn an_open_enum_takes_any_string() {
    assert_cases! { barn;
        r#"paint = "green""# => "ok",
        "paint = barn.color" => "ok",
    }
}

#[test]
fn a_deprecated_property_or_member_gets_a_warning() {
    assert_cases! { barn;
        "shape = text" => "warning at shape: `shape` is deprecated: All are square.",
        r#"color = "pink""# => r#"warning at "pink": `pink` is deprecated: It fades."#,
    }
}

#[test]
fn a_constant_takes_no_other_literal() {
    assert_cases! { barn;
        r#"model = "v2""# => "ok",
        "model = text" => "ok",
        r#"model = "v1""# => r#"at "v1": `model` is always `v2`"#,
    }
}

#[test]
fn an_object_serves_as_another_if_it_has_the_required_fields() {
    assert_cases! { barn;
        "door = barn.backDoor" => "ok",
        "door = table" => "ok",
        "tags = barn.door" => "ok",
        "door = { width = 1, lock = barn.door }" => "at barn.door: expected `farm:index:Lock`, found `farm:index:Door`",
    }
}

#[test]
fn a_variable_that_is_written_out_is_checked_as_the_object_that_it_is_given_for() {
    assert_cases! { |door| verdict(&format!("a = {{ b = [{door}] }}\nresource x \"farm:Barn\" {{ door = a.b[0] }}"));
        r#"{ width = 1, label = "front" }"# => "ok",
        "{ widht = 1 }" => "at widht: `farm:index:Door` has no property `widht`; did you mean `width`?",
    }
}

#[test]
fn each_branch_of_a_conditional_is_checked_as_the_object() {
    assert_cases! { barn;
        "door = flag ? { width = 1 } : null" => "ok",
        "door = flag ? { width = 1 } : { label = text }" => "at label: `farm:index:Door` needs the property `width`",
        "door = secret({ label = text })" => "at label: `farm:index:Door` needs the property `width`",
    }
}

#[test]
fn a_discriminator_chooses_the_member_that_an_object_is_checked_as() {
    assert_cases! { barn;
        r#"animal = { kind = "cow", milk = 1 }"# => "ok",
        r#"animal = { kind = "cow", eggs = 1 }"#
            => "at eggs: `farm:index:Cow` has no property `eggs`; the choices are `breed`, `kind`, `milk`",
    }
}

#[test]
fn without_a_discriminator_a_literal_is_any_member_that_it_fits() {
    assert_cases! { barn;
        "guard = { maker = text }" => "ok",
        "rows = [{ width = 1 }]" => "ok",
        "guard = { eggs = 1 }" => "at { eggs = 1 }: expected `farm:index:Door` or `farm:index:Lock`, and this is none of them",
        "limit = []" => "at []: expected integer or boolean, and this is none of them",
    }
}

#[test]
fn a_scalar_for_a_union_becomes_the_first_member_that_it_can() {
    assert_cases! { barn;
        r#"limit = "true""# => "ok",
        r#"limit = "many""# => r#"at "many": expected integer or boolean, found string"#,
    }
}

#[test]
fn a_union_serves_where_any_of_its_members_would() {
    assert_cases! { barn;
        "size = barn.limit" => "ok",
        "feed = numbers" => "ok",
        "door = barn.limit" => "at barn.limit: expected `farm:index:Door`, found integer or boolean",
    }
}

#[test]
fn an_archive_is_an_asset_but_not_the_reverse() {
    assert_cases! { barn;
        "plan = fileArchive(text)" => "ok",
        "files = fileAsset(text)" => "at fileAsset(text): expected archive, found asset",
    }
}

#[test]
fn in_pcl_a_resource_is_not_its_id() {
    assert_cases! { barn;
        "neighbor = barn" => "ok",
        "name = barn" => "at barn: expected string, found resource `farm:index:Barn`",
        "neighbor = text" => "at text: expected resource `farm:index:Barn`, found string",
    }
}
