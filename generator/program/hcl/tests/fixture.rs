//! A small Terraform provider, and ways to read HCL for it.

use std::sync::LazyLock;

use crate::diagnostic::Error;
use crate::ir::{Ir, PackageId};
use crate::program::hcl::dictionary::Dictionary;
use crate::program::hcl::{ExampleReader, parse};
use crate::program::tests::outline;
use crate::program::tree::{self, File};
use crate::program::typed;
use crate::select::Selection;
use crate::{Generator, Source};

pub static GARDEN: LazyLock<Ir> = LazyLock::new(|| {
    let schema = include_str!("../../../../tests/page_examples/garden/schema.json");
    let generator = Generator::new().package_version("1.0.0");
    generator
        .load(&[Source::text("garden.json", schema)])
        .unwrap()
        .ir
});

pub fn package() -> PackageId {
    GARDEN.packages.ids().next().unwrap()
}

pub fn checked(hcl: &str) -> Result<typed::Program, Error> {
    ExampleReader::new(&GARDEN, package(), &Selection::default()).read("example", hcl)
}

/// An example that exports `value`. That may read the resource `garden_bed.b`, the data source
/// `garden_zones.z`, and the variables `text`, `words` and `data`.
pub fn exporting(value: &str) -> String {
    format!(
        r#"
        variable "text" {{ type = string }}
        variable "words" {{ type = list(string) }}
        variable "data" {{ type = map(any) }}
        resource "garden_bed" "b" {{}}
        data "garden_zones" "z" {{}}
        output "x" {{
          value = {value}
        }}
        "#
    )
}

fn parsed(hcl: &str) -> Result<tree::Program, Error> {
    let file = File {
        name: "example".to_owned(),
        text: format!("{hcl}\n"),
    };
    parse(file, &Dictionary::new(&GARDEN, package()))
}

/// The declarations of an example, with short tokens, or else its faults.
pub fn declarations(hcl: &str) -> String {
    (outline::program(parsed(hcl)).replace("garden:index/bed:", ""))
        .replace("garden:index/plant:", "")
        .replace("garden:index/getZones:", "")
}

/// The properties and the options of a bed with this body, or else the faults.
pub fn bed(body: &str) -> String {
    let hcl = format!("resource \"garden_bed\" \"b\" {{\n{body}\n}}");
    declarations(&hcl).replace("resource b: Bed ", "")
}

/// The tree of a value that is [exported](exporting), or else the faults.
pub fn value(hcl: &str) -> String {
    outline::last_value(parsed(&exporting(hcl)))
}

/// `ok` if the checker passes an [exported](exporting) value, or else the faults.
pub fn verdict(hcl: &str) -> String {
    outline::or_faults(checked(&exporting(hcl)), |_| "ok".to_owned())
}
