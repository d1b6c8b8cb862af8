//! Names, and the properties, keys and indexes that follow them.

use super::{assert_cases, statements, type_of, type_of_x};

#[test]
fn an_undeclared_name_gets_a_suggestion_from_what_is_in_scope() {
    assert_cases! { statements;
        "barn = 1\na = bran" => "at bran: `bran` is not declared; did you mean `barn`?",
        "a = [for item in [] : itme]" => "at itme: `itme` is not declared; did you mean `item`?",
        "output barn { value = 1 }\na = barn" => "at barn: `barn` is not declared; the choices are `a`",
    }
}

#[test]
fn a_name_whose_declaration_has_a_fault_causes_no_second_one() {
    assert_cases! { statements;
        "a = !1\nb = a.c" => "at 1: expected boolean, found integer",
    }
}

#[test]
fn a_resources_properties_are_outputs_that_are_optional_unless_required() {
    assert_cases! { type_of;
        "barn" => "plain resource Barn",
        "barn.id" => "output string",
        "barn.urn" => "output string",
        "barn.size" => "output integer",
        r#"barn["nickname"]"# => "output optional string",
        "barn.nmae" => "at .nmae: resource `farm:index:Barn` has no property `nmae`; did you mean `name`?",
    }
}

#[test]
fn a_component_of_a_schema_has_no_id() {
    assert_cases! { type_of_x;
        "resource a \"farm:Estate\" {}\nx = a.id"
            => "at .id: resource `farm:index:Estate` has no property `id`; the choices are `url`, `urn`",
    }
}

#[test]
fn a_provider_repeats_its_inputs_untyped() {
    assert_cases! { |property| type_of_x(&format!("resource a \"pulumi:providers:farm\" {{}}\nx = a.{property}"));
        "region" => "output optional string",
        "retries" => "output any",
    }
}

#[test]
fn a_field_is_optional_if_it_or_its_object_is() {
    assert_cases! { type_of;
        "barn.door.width" => "output integer",
        "barn.door.label" => "output optional string",
        "barn.backDoor.width" => "output optional integer",
        "barn.backDoor.lock.pins" => "output optional integer",
        "barn.door.widht" => "at .widht: `farm:index:Door` has no property `widht`; did you mean `width`?",
    }
}

#[test]
fn a_property_must_be_named_outright() {
    assert_cases! { type_of;
        "barn[text]" => "at text: a property of resource `farm:index:Barn` must be named outright",
        "barn.door[text]" => "at text: a property of `farm:index:Door` must be named outright",
    }
}

#[test]
fn a_scalar_has_no_parts() {
    assert_cases! { type_of;
        "text.size" => "at .size: string has no property `size`",
        "barn.size[0]" => "at 0: integer has no property `0`",
    }
}

#[test]
fn an_item_has_its_collections_form_unless_its_key_is_an_output() {
    assert_cases! { type_of;
        "words[0]" => "plain string",
        "table.a" => "plain string",
        "maybeWords[count]" => "plain string",
        "barn.doors[0]" => "output Door",
        "words[barn.size]" => "output string",
    }
}

#[test]
fn in_pcl_a_map_must_have_its_key_and_an_absent_list_gives_nothing() {
    assert_cases! { type_of;
        "barn.tags.a" => "output string",
        "barn.sizes[0]" => "output optional integer",
    }
}

#[test]
fn a_list_takes_only_an_index() {
    assert_cases! { type_of;
        r#"words["0"]"# => "plain string",
        "words.first" => "at .first: a list has no property `first`; choose an item first, as in `[0]`",
        "words[flag]" => "at flag: expected integer, found boolean",
    }
}

#[test]
fn an_index_that_is_known_to_be_outside_its_list_is_refused() {
    assert_cases! { type_of;
        "[7, 8][1]" => "plain integer",
        "[7, 8][2]" => "at 2: this index is outside the list",
        "words[-1]" => "at -1: this index is outside the list",
    }
}

#[test]
fn any_part_of_an_untyped_value_or_a_union_is_untyped() {
    assert_cases! { type_of;
        "anything.a[0]" => "plain any",
        "barn.notes.a" => "output any",
        "barn.limit.a" => "output any",
    }
}

#[test]
fn a_resource_that_is_an_output_has_its_properties() {
    assert_cases! { type_of;
        "barn.neighbor.size" => "output integer",
    }
}

#[test]
fn a_deprecated_output_gets_a_warning() {
    assert_cases! { type_of;
        "barn.shape" => "warning at .shape: `shape` is deprecated: All are square.",
    }
}

#[test]
fn a_part_that_is_written_out_keeps_its_own_type_and_form() {
    assert_cases! { |path| type_of_x(&format!("a = {{ b = [1, barn.name], c = barn }}\nx = {path}"));
        "a.b[0]" => "plain integer",
        "a.b[1]" => "output string",
        "a.c.size" => "output integer",
    }
}

#[test]
fn a_resource_among_other_values_is_read_when_the_program_runs() {
    assert_cases! { type_of_x;
        "a = { b = barn, c = 1 }\nd = a\nx = d.b.size"
            => "output any",
        "x = [for it in [{ b = barn, c = 1 }] : it.b.size]" => "input list of any",
    }
}

#[test]
fn a_loops_variable_hides_a_declaration_of_its_name() {
    assert_cases! { type_of_x;
        "a = [1, barn.name]\nx = [for a in [[true]] : a[0]]" => "plain list of boolean",
    }
}
