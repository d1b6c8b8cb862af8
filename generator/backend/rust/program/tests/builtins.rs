//! The functions of PCL.

use super::assert_cases;
use super::fixture::{pcl, print, value};

#[test]
fn the_context_knows_where_the_program_runs() {
    assert_cases! { value;
        "organization()" => "ctx.organization().to_owned()",
        "project()" => "ctx.project().to_owned()",
        "stack()" => "ctx.stack().to_owned()",
        "rootDirectory()" => "ctx.root_directory().display().to_string()",
        "cwd()" => "std::env::current_dir()?.display().to_string()",
    }
}

#[test]
fn a_resource_has_its_name_and_type_on_its_handle() {
    assert_cases! { value;
        "pulumiResourceName(barn)" => "pulumi::Resource::handle(&barn).name().to_owned()",
        "pulumiResourceType(barn)" => "pulumi::Resource::handle(&barn).token().to_owned()",
    }
}

#[test]
fn a_plain_value_is_made_a_secret_and_an_output_is_marked_as_one() {
    assert_cases! { value;
        "secret(text)" => "Output::secret(text)",
        "secret(barn.name)" => "barn.name().to_secret()",
        "unsecret(barn.name)" => "barn.name().unsecret()",
        "unsecret(text)" => "text",
    }
}

#[test]
fn json_is_the_macro_as_a_string() {
    assert_cases! { value;
        "toJSON({ a = barn.name })" => r#"pulumi::json!({ "a": barn.name() }).to_json_string()"#,
        "toJSON(words)" => "pulumi::json!(words).to_json_string()",
    }
}

#[test]
fn a_join_of_a_list_that_is_written_out_is_a_template() {
    assert_cases! { value;
        r#"join("-", [text, 1])"# => r#"format!("{text}-1")"#,
        r#"join("-", [])"# => r#""""#,
        r#"join("-", words)"# => r#"words.join("-")"#,
    }
}

#[test]
fn split_gives_owned_strings() {
    assert_cases! { value;
        r#"split(",", text)"# => r#"text.split(",").map(str::to_owned).collect::<Vec<_>>()"#,
    }
}

#[test]
fn the_length_of_a_string_is_in_graphemes() {
    assert_cases! { value;
        "length(text)" => "text.graphemes(true).count() as i64",
        "length(table)" => "table.len() as i64",
    }
}

#[test]
fn a_range_is_collected() {
    assert_cases! { value;
        "range(3)" => "(0..3_i64).collect::<Vec<_>>()",
        "range(count, count + 2)" => "(count..count + 2).collect::<Vec<_>>()",
    }
}

#[test]
fn min_and_max_are_chained() {
    assert_cases! { value;
        "min(count)" => "count",
        "min(1, count)" => "i64::min(1, count)",
        "max(1, ratio, 3)" => "f64::max(1.0, ratio).max(3.0)",
    }
}

#[test]
fn single_or_none_fails_on_a_second_item() {
    assert_cases! { value;
        "singleOrNone(words)" => "pcl::single_or_none(words)?",
    }
}

#[test]
fn files_are_read_with_the_standard_library() {
    assert_cases! { value;
        "readFile(text)" => "std::fs::read_to_string(&text)?",
        "filebase64(text)" => "BASE64_STANDARD.encode(std::fs::read(&text)?)",
        "filebase64sha256(text)" => "BASE64_STANDARD.encode(Sha256::digest(std::fs::read(&text)?))",
    }
}

#[test]
fn sha1_is_in_hex_and_base64_is_standard() {
    assert_cases! { value;
        "sha1(text)" => r#"format!("{:x}", Sha1::digest(&text))"#,
        "toBase64(text)" => "BASE64_STANDARD.encode(&text)",
    }
}

#[test]
fn base64_is_decoded_without_its_line_breaks() {
    assert_cases! { value;
        r#"fromBase64("aG\nF5")"# => r#"String::from_utf8(BASE64_STANDARD.decode("aGF5")?)?"#,
        "fromBase64(text)" => r#"String::from_utf8(BASE64_STANDARD.decode(text.replace(['\r', '\n'], ""))?)?"#,
    }
}

#[test]
fn assets_and_archives_have_a_constructor_for_each_kind() {
    assert_cases! { value;
        "fileAsset(text)" => "Asset::file(&text)",
        r#"stringAsset("a")"# => r#"Asset::text("a")"#,
        r#"remoteAsset("a")"# => r#"Asset::remote("a")"#,
        r#"fileArchive("a")"# => r#"Archive::file("a")"#,
        r#"remoteArchive("a")"# => r#"Archive::remote("a")"#,
        r#"assetArchive({ a = fileAsset("b") })"# => r#"Archive::entries([("a", Asset::file("b"))])"#,
        "assetArchive({})" => "Archive::entries(BTreeMap::<String, AssetOrArchive>::new())",
    }
}

#[test]
fn a_function_brings_in_the_crates_that_it_needs() {
    assert_cases! { |value| print(pcl(&format!("a = {value}"))).dependencies.join(", ");
        "length([])" => "",
        r#"length("a")"# => "unicode-segmentation",
        r#"sha1("a")"# => "sha1",
        r#"filebase64sha256("a")"# => "base64, sha2",
    }
}

#[test]
fn element_wraps_around_as_the_program_is_converted_if_it_can() {
    assert_cases! { value;
        r#"element(["a", "b"], 3)"# => r#"["a", "b"][1].to_owned()"#,
        "element(words, count)" => "pcl::element(&words, count)?.clone()",
    }
}

#[test]
fn an_extreme_of_a_list_is_absent_if_the_list_is_empty() {
    assert_cases! { value;
        "max(0, numbers...)" => "i64::max(0, numbers.iter().copied().max().unwrap_or(0))",
        "min(numbers...)" => r#"
        numbers
            .iter()
            .copied()
            .min()
            .ok_or_else(|| Error::new("a required value is absent"))?
        "#,
    }
}
