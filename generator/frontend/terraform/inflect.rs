//! English plurals and singulars, as the bridge forms them.
//!
//! A list's plural name goes over the wire, so these must be the bridge's forms even where they are
//! not English: the plural of `archive` is `arc`, and that of `human` is `humen`. That is why no
//! inflection crate will do.

use std::sync::LazyLock;

use crate::maps::HashSet;
use Stem::{Any, EndsIn, Is, NotEndingIn};

/// What must stand before a rule's ending.
enum Stem {
    Any,
    /// A stem with one of these endings.
    EndsIn(&'static [&'static str]),
    /// A stem that is not empty, and does not end in any of these characters.
    NotEndingIn(&'static str),
    Is(&'static str),
}

/// A stem, the ending to take off it, and the ending to put on. The first rule to match wins.
struct Rule(Stem, &'static str, &'static str);

const LATIN_IN_US: &[&str] = &[
    "alumn", "bacill", "cact", "foc", "fung", "nucle", "radi", "stimul", "syllab", "termin", "vir",
];

const TO_PLURAL: &[Rule] = &[
    Rule(EndsIn(&["quiz"]), "", "zes"),
    Rule(EndsIn(&["l", "m"]), "ouse", "ice"),
    Rule(EndsIn(&["ind", "matr", "vert"]), "ex", "ices"),
    Rule(EndsIn(&["ind", "matr", "vert"]), "ix", "ices"),
    Rule(EndsIn(&["alias", "ch", "sh", "ss", "x"]), "", "es"),
    Rule(NotEndingIn("aeiouy"), "y", "ies"),
    Rule(EndsIn(&["qu"]), "y", "ies"),
    Rule(Any, "hive", ""),
    Rule(NotEndingIn("f"), "fe", "ves"),
    Rule(EndsIn(&["e", "l", "r"]), "f", "ves"),
    Rule(Any, "sis", "ses"),
    Rule(EndsIn(&["i", "t"]), "um", "a"),
    Rule(EndsIn(&["p"]), "erson", "eople"),
    Rule(EndsIn(&["m"]), "an", "en"),
    Rule(EndsIn(&["child"]), "", "ren"),
    Rule(EndsIn(&["buffalo", "tomato"]), "", "es"),
    Rule(EndsIn(LATIN_IN_US), "us", "i"),
    Rule(EndsIn(&["us"]), "", "es"),
    Rule(EndsIn(&["ax", "cris", "test"]), "is", "es"),
    Rule(Any, "s", "s"),
    Rule(Any, "", "s"),
];

const TO_SINGULAR: &[Rule] = &[
    Rule(EndsIn(&["alias", "status"]), "es", ""),
    Rule(EndsIn(&["alias", "news", "series"]), "", ""),
    Rule(
        EndsIn(&["cache", "menu", "movie", "shoe", "slave", "tive"]),
        "s",
        "",
    ),
    Rule(EndsIn(&["quiz"]), "zes", ""),
    Rule(EndsIn(&["matr"]), "ices", "ix"),
    Rule(EndsIn(&["ind", "vert"]), "ices", "ex"),
    Rule(EndsIn(LATIN_IN_US), "i", "us"),
    Rule(EndsIn(&["viri"]), "i", "us"),
    Rule(EndsIn(&["ax", "cris", "test"]), "es", "is"),
    Rule(EndsIn(&["ch", "o", "sh", "ss", "x"]), "es", ""),
    Rule(Any, "ouses", "ouse"),
    Rule(NotEndingIn("a"), "uses", "us"),
    Rule(EndsIn(&["l", "m"]), "ice", "ouse"),
    Rule(NotEndingIn("aeiouy"), "ies", "y"),
    Rule(EndsIn(&["qu"]), "ies", "y"),
    Rule(EndsIn(&["e", "l", "r"]), "ves", "f"),
    Rule(NotEndingIn("fo"), "ves", "fe"),
    Rule(
        EndsIn(&["analy", "diagno", "progno", "synop", "the"]),
        "ses",
        "sis",
    ),
    Rule(Is("ba"), "ses", "sis"),
    Rule(EndsIn(&["i", "t"]), "a", "um"),
    Rule(EndsIn(&["p"]), "eople", "erson"),
    Rule(EndsIn(&["m"]), "en", "an"),
    Rule(EndsIn(&["child"]), "ren", ""),
    Rule(Any, "eaus", "eau"),
    Rule(Any, "us", "us"),
    Rule(Any, "s", ""),
];

/// Singulars and plurals that the rules would get otherwise. They count only as whole words, and
/// `_` does not part words: the plural of `session_cookie` is left to the rules.
const IRREGULAR: &[(&str, &str)] = &[
    ("atlas", "atlases"),
    ("beef", "beefs"),
    ("cafe", "cafes"),
    ("cookie", "cookies"),
    ("foot", "feet"),
    ("genie", "genies"),
    ("genus", "genera"),
    ("goose", "geese"),
    ("graffito", "graffiti"),
    ("hero", "heroes"),
    ("loaf", "loaves"),
    ("money", "monies"),
    ("mythos", "mythoi"),
    ("niche", "niches"),
    ("numen", "numina"),
    ("ox", "oxen"),
    ("penis", "penises"),
    ("potato", "potatoes"),
    ("testis", "testes"),
    ("tooth", "teeth"),
    ("trilby", "trilbys"),
    ("turf", "turfs"),
    ("curve", "curves"),
    ("foe", "foes"),
    ("wave", "waves"),
];

/// Whole names with one form for both numbers, beyond those that the rules leave alone.
const INVARIANT: &str = "amoyese bison borghese bream breeches britches buffalo cantus carp \
    chassis clippers cod coitus congoese contretemps corps debris diabetes djinn eland elk \
    equipment faroese flounder foochowese gallows genevese genoese gilbertese graffiti \
    headquarters herpes hijinks hottentotese information innings jackanapes kiplingese kongoese \
    lucchese mackerel maltese mews moose mumps nexus pincers pliers proceedings rabies rhinoceros \
    rice salmon scissors sea-bass shears siemens species swine trousers trout tuna whiting \
    wildebeest nankingese niasese pekingese piedmontese pistoiese portuguese sarawakese shavese \
    vermontese wenchowese yengeese";

/// Endings of names with one form for both numbers.
const INVARIANT_ENDINGS: &[&str] = &[
    "deer", "fish", "lese", "measles", "media", "mese", "nese", "ois", "pox", "rese", "sheep",
];

pub fn plural(name: &str) -> String {
    let word = Word::new(name);
    word.irregular(IRREGULAR.iter().copied())
        .or_else(|| (word.lowercase == "people").then(|| name.to_owned()))
        .unwrap_or_else(|| word.regular(TO_PLURAL))
}

pub fn singular(name: &str) -> String {
    let word = Word::new(name);
    word.irregular(IRREGULAR.iter().map(|&(one, many)| (many, one)))
        .or_else(|| word.lowercase.ends_with("ss").then(|| name.to_owned()))
        .or_else(|| word.inner_plural(["faxes", "taxes", "waxes"]))
        .unwrap_or_else(|| word.regular(TO_SINGULAR))
}

struct Word<'a> {
    text: &'a str,
    lowercase: String,
}

impl<'a> Word<'a> {
    fn new(text: &'a str) -> Self {
        let lowercase = text.to_ascii_lowercase();
        Self { text, lowercase }
    }

    fn irregular(&self, mut forms: impl Iterator<Item = (&'a str, &'a str)>) -> Option<String> {
        let (_, to) = forms.find(|(from, _)| *from == self.lowercase)?;
        Some(format!("{}{}", &self.text[..1], &to[1..]))
    }

    /// The singular of a name that has one of these plurals anywhere in it: `taxesDue` gives
    /// `taxDue`.
    fn inner_plural(&self, plurals: [&str; 3]) -> Option<String> {
        let find = |plural: &&str| Some(self.lowercase.find(plural)? + plural.len());
        let end = plurals.iter().find_map(find)?;
        Some(format!("{}{}", &self.text[..end - 2], &self.text[end..]))
    }

    fn regular(&self, rules: &[Rule]) -> String {
        static WHOLE: LazyLock<HashSet<&str>> = LazyLock::new(|| INVARIANT.split(' ').collect());
        let is_invariant = WHOLE.contains(self.lowercase.as_str())
            || EndsIn(INVARIANT_ENDINGS).matches(&self.lowercase);
        let apply = |Rule(stem, old, new): &Rule| {
            // A capital marks a word of its own: `keyUses` is not like `viruses`.
            let kept =
                ends_with(self.text, old).then(|| &self.text[..self.text.len() - old.len()])?;
            stem.matches(&self.lowercase[..kept.len()])
                .then(|| [kept, new].concat())
        };
        let inflected = (!is_invariant).then(|| rules.iter().find_map(apply));
        inflected.flatten().unwrap_or_else(|| self.text.to_owned())
    }
}

/// Most endings differ in their last letter, which this finds sooner than `str::ends_with` does.
fn ends_with(text: &str, ending: &str) -> bool {
    let mut pairs = text.bytes().rev().zip(ending.bytes().rev());
    text.len() >= ending.len() && pairs.all(|(a, b)| a == b)
}

impl Stem {
    fn matches(&self, stem: &str) -> bool {
        match self {
            Any => true,
            EndsIn(endings) => endings.iter().any(|ending| ends_with(stem, ending)),
            NotEndingIn(letters) => stem.ends_with(|c| !letters.contains(c)),
            Is(whole) => stem == *whole,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // The expected forms are the output of github.com/pulumi/inflector 0.2.1.

    #[test]
    fn plurals_are_the_bridges() {
        let forms = "rule:rules policy:policies key:keys status:statuses address:addresses \
            prefix:prefixes index:indices alias:aliases tags:tags metadata:metadatas \
            criterion:criterions medium:media leaf:leafs shelf:shelves analysis:analyses \
            radius:radii child:children person:people people:people money:monies \
            prize_money:prize_moneys information:information more_information:more_informations \
            social_media:social_media archive:arc human:humen";
        for (one, many) in forms.split(' ').filter_map(|pair| pair.split_once(':')) {
            assert_eq!(plural(one), many);
        }
    }

    #[test]
    fn singulars_are_the_bridges() {
        let forms = "rules:rule policies:policy podStatuses:podStatus ipAddresses:ipAddress \
            indices:index aliases:alias cookies:cookie sessionCookies:sessionCooky data:datum \
            databases:database bases:basis caches:cache drives:drife natives:native \
            keyUses:keyUse clauses:clause timeSeries:timeSeries ingress:ingress children:child taxesDue:taxDue";
        for (many, one) in forms.split(' ').filter_map(|pair| pair.split_once(':')) {
            assert_eq!(singular(many), one);
        }
    }
}
