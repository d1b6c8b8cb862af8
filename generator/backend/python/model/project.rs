//! The SDK as something to install.

use std::collections::{BTreeMap, HashSet};

use semver::Version;

use super::Sdk;
use crate::docs::escape;
use crate::ir::PackageId;

/// The first release with all that the support code calls.
const PULUMI_VERSIONS: &str = ">=3.269.0,<4.0.0";
const PYTHON_VERSIONS: &str = ">=3.10";

pub struct Project<'a> {
    /// The name in `import`.
    pub import_name: &'a str,
    /// The name for pip.
    pub name: String,
    pub version: String,
    /// One line.
    pub description: String,
    /// The versions of Python that it runs on.
    pub python: &'a str,
    pub dependencies: Vec<String>,
    pub readme: String,
}

impl Sdk<'_> {
    pub fn project(&self) -> Project<'_> {
        let import_name = self.names.import_name(self.id);
        let description = self.doc(&self.package.description);
        Project {
            import_name,
            name: distribution(import_name),
            version: self.package.version.as_ref().map_or("0.0.0".into(), pep440),
            description: summary(&description),
            python: self
                .conventions
                .python_requires()
                .unwrap_or(PYTHON_VERSIONS),
            dependencies: dependencies(self),
            readme: readme(self),
        }
    }
}

/// PyPI refuses a longer one.
const MAX_SUMMARY_CHARS: usize = 512;

fn summary(description: &str) -> String {
    let line = description.lines().next().unwrap_or_default();
    let is_special = |c: char| c.is_control() || c.is_whitespace();
    let chars = line.chars().map(|c| if is_special(c) { ' ' } else { c });
    chars.take(MAX_SUMMARY_CHARS).collect()
}

fn distribution(import_name: &str) -> String {
    let ascii = import_name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    ascii.trim_matches('_').to_owned()
}

fn dependencies(sdk: &Sdk) -> Vec<String> {
    let normalize = |name: &str| name.to_lowercase().replace(['_', '.'], "-");
    let name_of = |package| normalize(&distribution(sdk.names.import_name(package)));
    let (ir, mut requirements) = (sdk.ir, BTreeMap::new());
    if ir.packages.len() > 1 {
        let reached = ir.reach(sdk.selection.items(ir, sdk.id)).into_iter();
        let packages = HashSet::<PackageId>::from_iter(reached.map(|item| ir.decl(item).package));
        let others = packages.into_iter().filter(|other| *other != sdk.id);
        requirements.extend(others.map(|other| (name_of(other), "")));
    }
    requirements.extend(
        sdk.conventions
            .requires()
            .map(|(name, range)| (normalize(name), range)),
    );
    // An SDK made beside this one with no version is 0.0.0 to pip, and would meet no range.
    for (other, _) in ir.packages.iter().filter(|(_, it)| it.version.is_none()) {
        requirements
            .entry(name_of(other))
            .and_modify(|range| *range = "");
    }
    requirements.insert("pulumi".into(), PULUMI_VERSIONS);
    requirements
        .into_iter()
        .map(|(name, range)| name + range)
        .collect()
}

fn readme(sdk: &Sdk) -> String {
    let package = sdk.package;
    if let Some(readme) = sdk.conventions.readme() {
        return escape(&sdk.resolve(readme)).into_owned() + "\n";
    }
    let title = format!("# {}", sdk.names.import_name(sdk.id));
    let safe = |text| escape(&sdk.doc(text)).into_owned();
    let parts = [
        title,
        safe(&package.description),
        safe(&package.attribution),
    ];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n") + "\n"
}

/// `1.2.0-beta.3` is `1.2.0b3`. What Python's versions cannot say goes after a `+`.
fn pep440(version: &Version) -> String {
    let mut text = format!("{}.{}.{}", version.major, version.minor, version.patch);
    let mut rest = version.pre.as_str();
    let stages: [&[(&str, &str)]; 3] = [
        &[
            ("alpha", "a"),
            ("beta", "b"),
            ("rc", "rc"),
            ("a", "a"),
            ("b", "b"),
        ],
        &[("post", ".post")],
        &[("dev", ".dev")],
    ];
    for stage in stages {
        let numbered = stage.iter().find_map(|(tag, spelling)| {
            let after = rest.strip_prefix(tag)?.trim_start_matches('.');
            let (number, after) = after.split_once('.').unwrap_or((after, ""));
            Some((spelling, number.parse::<u64>().ok()?, after))
        });
        if let Some((spelling, number, after)) = numbered {
            text += &format!("{spelling}{number}");
            rest = after;
        }
    }
    let local = [rest, version.build.as_str()].map(|part| part.split(['.', '-']));
    for (index, part) in local
        .into_iter()
        .flatten()
        .filter(|part| !part.is_empty())
        .enumerate()
    {
        text.extend([if index == 0 { "+" } else { "." }, part]);
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn versions_are_spelled_for_python() {
        for (semver, python) in [
            ("1.2.3", "1.2.3"),
            ("1.2.0-beta.3", "1.2.0b3"),
            ("1.0.0-alpha1.dev.2+a-b", "1.0.0a1.dev2+a.b"),
            ("1.0.0-nightly--x.7", "1.0.0+nightly.x.7"),
        ] {
            assert_eq!(super::pep440(&semver.parse().unwrap()), python);
        }
    }
}
