//! Tokens: `package:module:Name`.

use regex::Regex;

use crate::scan::all_bytes;

/// The `moduleFormat` of every bridged provider. It takes all before the last `/`, which is far
/// quicker to find without a regex.
const USUAL_FORMAT: &str = "(.*)(?:/[^/]*)";

#[derive(Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub package: &'a str,
    pub module: &'a str,
    pub name: &'a str,
}

impl<'a> Token<'a> {
    #[cfg(any(test, fuzzing))]
    pub fn parse(token: &'a str) -> Result<Self, &'static str> {
        Self::parse_with(token, |_| None)
    }

    /// Splits a token by the metaschema's rules, or says which one it breaks. The module is first
    /// replaced by what `rename` gives for it, if anything.
    pub fn parse_with(
        token: &'a str,
        rename: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Self, &'static str> {
        let mut parts = token.split(':');
        let (Some(package), Some(module), Some(name), None) =
            (parts.next(), parts.next(), parts.next(), parts.next())
        else {
            return Err("a token has three parts, `package:module:Name`");
        };
        let module = rename(module).unwrap_or(module);
        if name.is_empty() {
            return Err("the name is empty");
        }
        if name.starts_with(|c: char| c.is_ascii_digit()) {
            return Err("a name may not start with a digit");
        }
        if module.starts_with(|c: char| c.is_ascii_digit()) {
            return Err("a module may not start with a digit");
        }
        let separators = module.bytes().filter(|byte| matches!(byte, b'/' | b'.'));
        if separators.count() >= 32 {
            return Err("a module may have at most 32 parts");
        }
        let is_graphic = all_bytes(token, |byte| byte.is_ascii_graphic());
        if !is_graphic && token.contains(|c: char| c.is_whitespace() || c.is_control()) {
            return Err("a token may not hold spaces or control characters");
        }
        Ok(Self {
            package,
            module,
            name,
        })
    }

    /// The module that SDKs put the item in; empty for the root.
    pub fn sdk_module(&self, format: Option<&Regex>) -> &'a str {
        let module = match format {
            _ if self.package == "pulumi" && matches!(self.module, "pulumi" | "providers") => "",
            Some(format) if format.as_str() == USUAL_FORMAT => self
                .module
                .rsplit_once('/')
                .map_or("", |(parent, _)| parent),
            Some(format) => format
                .captures(self.module)
                .and_then(|groups| groups.get(1))
                .map_or("", |group| group.as_str()),
            None => self.module,
        };
        if module == "index" { "" } else { module }
    }
}

pub fn provider_token(package: &str) -> String {
    format!("pulumi:providers:{package}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_picks_the_module() {
        for format in [USUAL_FORMAT, &format!("(?:{USUAL_FORMAT})")] {
            let format = Regex::new(format).unwrap();
            let module = |token| Token::parse(token).unwrap().sdk_module(Some(&format));
            assert_eq!(module("acme:net/edge:Edge"), "net");
            assert_eq!(module("acme:net/v1/:Edge"), "net/v1");
            assert_eq!(module("acme:index/edge:Edge"), "");
            assert_eq!(module("acme:net:Edge"), "");
        }
        assert_eq!(
            Token::parse("a:net/v1:B").unwrap().sdk_module(None),
            "net/v1"
        );
    }

    #[test]
    fn malformed_tokens_are_refused() {
        for token in ["a:b", "a:b:c:d", "a:b:", "a:b:3d", "a:1b:C", "a:b:C D"] {
            assert!(Token::parse(token).is_err(), "{token}");
        }
    }
}
