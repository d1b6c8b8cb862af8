use semver::Version;

/// Reads a version as tolerantly as Pulumi does: `v1.2` is 1.2.0.
pub fn parse_version(text: &str) -> Result<Version, semver::Error> {
    let text = text.trim();
    let text = text.strip_prefix('v').unwrap_or(text);
    match text.matches('.').count() {
        0 => Version::parse(&format!("{text}.0.0")),
        1 => Version::parse(&format!("{text}.0")),
        _ => Version::parse(text),
    }
}
