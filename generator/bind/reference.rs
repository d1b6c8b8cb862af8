//! The text of a `$ref`.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use semver::Version;

use crate::spec::parse_version;

#[derive(Debug, PartialEq)]
pub struct Reference<'a> {
    /// The package and version in the path, if the reference has one.
    pub package: Option<(&'a str, Version)>,
    pub target: Target<'a>,
}

#[derive(Debug, PartialEq)]
pub enum Target<'a> {
    Type(Cow<'a, str>),
    Resource(Cow<'a, str>),
    Provider,
}

impl<'a> Reference<'a> {
    /// Reads `[/NAME/vVERSION/schema.json]#/types/TOKEN`, `#/resources/TOKEN` or `#/provider`.
    pub fn parse(text: &'a str) -> Result<Self, &'static str> {
        let (path, fragment) = text.split_once('#').ok_or("it has no `#`")?;
        let package = match path {
            "" => None,
            _ => Some(parse_path(path).ok_or("its path is not `/NAME/vVERSION/schema.json`")?),
        };
        let fragment = fragment.trim_start_matches('/');
        let target = match fragment.split_once('/') {
            Some(("types", token)) => Target::Type(decode(token)?),
            Some(("resources", token)) => Target::Resource(decode(token)?),
            None if fragment == "provider" => Target::Provider,
            _ => return Err("it points at none of `#/types/`, `#/resources/` and `#/provider`"),
        };
        Ok(Self { package, target })
    }
}

/// Undoes a token's percent escapes. Most have none, and the decoder is slow to find that out.
fn decode(token: &str) -> Result<Cow<'_, str>, &'static str> {
    if !token.contains('%') {
        return Ok(token.into());
    }
    let decoded = percent_decode_str(token).decode_utf8();
    decoded.map_err(|_| "its escapes are not UTF-8")
}

/// A URL's host is ignored, as it is by Pulumi.
fn parse_path(path: &str) -> Option<(&str, Version)> {
    let mut segments = path.strip_suffix("/schema.json")?.rsplit('/');
    let version = percent_decode_str(segments.next()?).decode_utf8().ok()?;
    let name = segments.next().filter(|name| !name.is_empty())?;
    Some((name, parse_version(version.strip_prefix('v')?).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn external_references_name_their_package() {
        for host in ["", "https://example.com"] {
            let text = format!("{host}/acme-base/v2.1.0/schema.json#/resources/b:s%2Fb:Bin");
            let expected = Reference {
                package: Some(("acme-base", Version::new(2, 1, 0))),
                target: Target::Resource("b:s/b:Bin".into()),
            };
            assert_eq!(Reference::parse(&text), Ok(expected));
        }
    }

    #[test]
    fn malformed_references_are_refused() {
        for text in [
            "a:b:C",
            "#/functions/a:b:c",
            "x.json#/types/a:b:C",
            "#/types/%FF",
        ] {
            assert!(Reference::parse(text).is_err(), "{text}");
        }
    }
}
