//! A package's metadata, as registries take it. A schema may hold any text in each of these.

use spdx::{Expression, ParseMode};

use crate::ir::Package;

/// Holds a licence that is no SPDX expression. `LICENSE` itself is left for the publisher's own.
pub const LICENSE_FILE: &str = "LICENSE-NOTICE.txt";

/// Cargo hands each value to rustc in the environment, which has little room.
const MAX_BYTES: usize = 1000;

#[derive(Clone, Copy)]
pub enum License<'a> {
    Expression(&'a str),
    /// Goes in [`LICENSE_FILE`].
    Text(&'a str),
}

impl<'a> License<'a> {
    /// `is_accepted` says whether the registry takes an expression that SPDX allows.
    pub fn of(package: &'a Package, is_accepted: impl Fn(&Expression) -> bool) -> Option<Self> {
        let text = package.license.as_deref()?.trim();
        let mode = ParseMode {
            allow_deprecated: true,
            ..ParseMode::STRICT
        };
        let expression = Some(text)
            .filter(|text| text.len() <= MAX_BYTES && !text.contains(char::is_control))
            .and_then(|text| Expression::parse_mode(text, mode).ok());
        match expression.filter(is_accepted) {
            Some(_) => Some(Self::Expression(text)),
            None => (!text.is_empty()).then_some(Self::Text(text)),
        }
    }

    /// The content of [`LICENSE_FILE`], if there is one.
    pub fn file(self) -> Option<String> {
        match self {
            Self::Expression(_) => None,
            Self::Text(text) => Some(format!("{text}\n")),
        }
    }
}

/// Registries refuse any link that is not to the web.
pub fn web_link(link: &Option<String>) -> Option<&str> {
    let link = link.as_deref()?.trim();
    let rest = link
        .strip_prefix("https://")
        .or(link.strip_prefix("http://"))?;
    let is_plain = rest.starts_with(char::is_alphanumeric)
        && !rest.contains(|c: char| c.is_whitespace() || c.is_control());
    (is_plain && link.len() <= MAX_BYTES).then_some(link)
}
