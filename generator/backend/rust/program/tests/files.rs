//! What is around the statements: `main`, imports and the crate's attributes.

use super::assert_cases;
use super::fixture::{main_file, pcl, print};

/// All that comes before `main`.
fn header(source: &str) -> String {
    let file = main_file(pcl(source));
    file.split_once("fn main").unwrap().0.trim_end().to_owned()
}

fn attributes(source: &str) -> String {
    let header = header(source);
    Vec::from_iter(header.lines().filter(|line| line.starts_with("#!"))).join("\n")
}

#[test]
fn an_empty_program_does_not_use_its_context() {
    assert_cases! { |source| main_file(pcl(source));
        "# Nothing." => "
        use std::process::ExitCode;

        use provgen_runtime as pulumi;

        fn main() -> ExitCode {
            pulumi::run(async |_ctx| {
                Ok(())
            })
        }
        ",
    }
}

#[test]
fn imports_are_grouped_and_sorted_as_rustfmt_has_them() {
    assert_cases! { header;
        r#"
        component a "./pen" {}
        resource b "market:square:Stall" {}
        c = { d = 1 }
        >>> pen/main.pp
        "# => "
        pub mod pen;

        use std::collections::BTreeMap;
        use std::process::ExitCode;

        use provgen_runtime::{self as pulumi, ResourceOptions};
        use pulumi_market::square::{Stall, StallArgs};

        use crate::pen::Pen;
        ",
    }
}

#[test]
fn a_name_that_is_taken_is_written_with_its_path() {
    assert_cases! { |source| main_file(pcl(source));
        r#"
        resource a "farm:Barn" {}
        resource b "market:Barn" {}
        ping = invoke("farm:ping")
        output c { value = [a, b] }
        "# => r#"
        use std::process::ExitCode;

        use provgen_runtime as pulumi;
        use pulumi_farm::{Barn, BarnArgs};

        fn main() -> ExitCode {
            pulumi::run(async |ctx| {
                let a = Barn::new(&ctx, "a", BarnArgs::new());
                let b = pulumi_market::Barn::new(&ctx, "b", pulumi_market::BarnArgs::new());
                pulumi_farm::ping(&ctx);
                ctx.export("c", pulumi::json!([a, b]));

                Ok(())
            })
        }
        "#,
    }
}

#[test]
fn the_two_hashes_share_one_import_of_their_trait() {
    assert_cases! { header;
        r#"a = [sha1("b"), filebase64sha256("c")]"# => "
        use std::process::ExitCode;

        use base64::prelude::{BASE64_STANDARD, Engine as _};
        use provgen_runtime as pulumi;
        use sha1::{Digest as _, Sha1};
        use sha2::Sha256;
        ",
    }
}

#[test]
fn a_long_import_is_wrapped() {
    assert_cases! { header;
        r#"
        resource a "farm:Barn" {
          options {
            aliases = ["b"]
            customTimeouts = {}
            replacementTrigger = [assetArchive({ c = fileAsset("d") }), secret(null)]
          }
        }
        resource e "pulumi:StackReference" {}
        "# => "
        use std::process::ExitCode;

        use provgen_runtime::{
            self as pulumi, Alias, Archive, Asset, CustomTimeouts, Output, ResourceOptions, StackReference,
            Value,
        };
        use pulumi_farm::{Barn, BarnArgs};
        ",
    }
}

#[test]
fn a_lint_is_allowed_only_if_the_program_would_trip_it() {
    assert_cases! { attributes;
        "a = 1.5" => "",
        "a = 3.1416" => "#![allow(clippy::approx_constant)]",
        r#"resource a "farm:Shed" {}"# => "#![allow(deprecated)]",
    }
}

#[test]
fn the_recursion_limit_is_raised_for_a_macro_with_many_arguments() {
    let with_list = |item: &str| {
        attributes(&format!(
            "a = 1\noutput b {{ value = [{}] }}",
            format!("{item}, ").repeat(100)
        ))
    };
    assert_cases! { with_list;
        "1" => "",
        "-1" => r#"#![recursion_limit = "256"]"#,
        "a" => r#"#![recursion_limit = "256"]"#,
    }
    let sum = String::from_iter((0..40).map(|number| format!("${{secret({number})}}")));
    assert_eq!(
        attributes(&format!("a = \"{sum}\"")),
        r#"#![recursion_limit = "256"]"#
    );
}

#[test]
fn the_crate_depends_on_each_sdk_that_it_names() {
    assert_cases! { |source| print(pcl(source)).dependencies.join(", ");
        "a = 1" => "",
        r#"resource a "farm:Cart" {}"# => "pulumi-farm",
        r#"resource a "farm:Cart" { coin = {} }"# => "pulumi-farm, pulumi-market",
    }
}

#[test]
fn a_name_of_the_runtime_that_is_taken_is_written_with_its_crate() {
    let source = "component a \"./output\" {}\n>>> output/main.pp\noutput b { value = 1 }";
    let file = &print(pcl(source)).files["output.rs"];
    assert!(file.contains("pub b: pulumi::Output<i64>,"), "{file}");
}
