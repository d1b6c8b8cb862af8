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
        | blocks?\ (?:defined|documented)(?:\ as)?\ (?:below|above)
        | \ supplied\ above
        # Whole sentences.
        | (?:^|\ )(?:(?:The\ )?[Ss]tructure\ is\ \[?documented|Documented|Detailed|Defined|Fields\ documented)
          \ \[?below(?:\]\([^()]*\))?(?:\.|$)
        | \ (?:The|Each|More)\ [^.]*\ (?:fields|is|are)\ (?:documented|defined|described|available)\ below(?:\.|$)
        | (?:^|\ )See\ (?:the\ )?(?:\[[^\[\]]*\]\(\#[^()]*\)|`[^`]*`|Argument\ Reference)?(?:\ ?(?:[Bb]lock|section))?
          \ ?(?:below|above)(?:\ for\ (?:more\ )?(?:details|information))?(?:\.|$)"
    );
    if !text.contains("below") && !text.contains("above") {
        return text.trim().into();
    }
    let (mut kept, mut copied) = (String::with_capacity(text.len()), 0);
    for pointer in POINTER.find_iter(text) {
        // The noun of "block defined below" stays. A group in the pattern would slow every search.
        let mut nouns = ["blocks", "block"].into_iter();
        let noun = nouns.find(|noun| pointer.as_str().starts_with(noun));
        kept.extend([&text[copied..pointer.start()], noun.unwrap_or_default()]);
        copied = pointer.end();
    }
    (kept + &text[copied..]).trim().to_owned().into()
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
