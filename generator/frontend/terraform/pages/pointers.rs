//! Drops the words that send a reader up or down a page, since an SDK has that text elsewhere.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use super::pattern;

pub fn without_pointers(text: &str) -> Cow<'_, str> {
    static POINTER: LazyLock<Regex> = pattern!(
        r"(?x)
        # (see below for nested schema)
          \ ?\((?:[Ss]ee|[Dd]ocumented|[Dd]efined|[Dd]etailed)\ \[?(?:below|above)[0-9A-Za-z_\ ]*(?:\]\([^()]*\))?\.?\)
        # as defined below; as documented in the `x` block below
        | ,?\ (?:as|which\ is|which\ are)\ (?:defined|documented|described|detailed|specified|shown|listed)
          (?:\ in\ the\ \S+\ block)?\ (?:below|above)(?-u:\b)
        | (?<kept>blocks?)\ (?:defined|documented)(?:\ as)?\ (?:below|above)
        | \ supplied\ above
        # Whole sentences.
        | (?:^|\ )(?:(?:The\ )?[Ss]tructure\ is\ \[?documented|Documented|Detailed|Defined|Fields\ documented)
          \ \[?below(?:\]\([^()]*\))?(?:\.|$)
        | \ (?:The|Each|More)\ [^.]*\ (?:fields|is|are)\ (?:documented|defined|available)\ below(?:\.|$)
        | (?:^|\ )See\ (?:the\ )?(?:\[[^\[\]]*\]\(\#[^()]*\)|`[^`]*`|Argument\ Reference)?(?:\ ?(?:[Bb]lock|section))?
          \ ?(?:below|above)(?:\ for\ (?:more\ )?(?:details|information))?(?:\.|$)"
    );
    match text.contains("below") || text.contains("above") {
        true => POINTER.replace_all(text, "$kept").trim().to_owned().into(),
        false => text.trim().into(),
    }
}

/// Drops last words such as "Each element has the following attributes:", for a text whose list has
/// gone to the properties that it describes.
pub fn without_lead_in(text: &str) -> Cow<'_, str> {
    static LEAD_IN: LazyLock<Regex> = pattern!(
        r"(?:\. +|, )[^.,]* following (?:arguments|attributes|fields|properties|schem[ae])[:.]?$"
    );
    match text.contains("following") {
        true => LEAD_IN.replace(text, "."),
        false => text.into(),
    }
}
