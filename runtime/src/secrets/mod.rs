//! Masks a program's secrets in its errors and logs, which may quote one that a closure saw.

mod search;

use std::any::Any;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use crate::tasks::lock;
use crate::{Asset, Value};
pub(crate) use search::Search;

const MASK: &str = "[secret]";

/// The fewest bytes that are masked. Masking a shorter text would garble messages, and give the
/// secret away by doing so.
const SHORTEST: usize = 4;

/// The text of every secret string and number that has passed through the runtime.
#[derive(Default)]
pub(crate) struct Secrets(Mutex<Noted>);

struct Noted {
    texts: HashSet<Arc<str>>,
    /// Finds each spelling of `texts`, and the mask itself.
    search: Search,
}

impl Default for Noted {
    fn default() -> Self {
        let (texts, mut search) = (HashSet::new(), Search::default());
        search.add(MASK.into());
        Self { texts, search }
    }
}

impl Secrets {
    fn note_text(&self, text: &str) {
        let (text, mut noted) = (text.trim(), lock(&self.0));
        if text.len() < SHORTEST || noted.texts.contains(text) {
            return;
        }
        let quoted = format!("{text:?}");
        let escaped = &quoted[1..quoted.len() - 1];
        if escaped != text {
            noted.search.add(escaped.into());
        }
        let text = Arc::<str>::from(text);
        noted.search.add(text.clone());
        noted.texts.insert(text);
    }

    /// Notes a secret setting, and the strings in it if it is JSON.
    pub fn note_setting(&self, text: &str) {
        self.note_text(text);
        if let Ok(json) = serde_json::from_str::<serde_json::Value>(text) {
            self.note_within(&json.into(), true);
        }
    }

    /// Notes the value of a secret output, if it is text, a number or a `Value`.
    pub fn note_any(&self, value: &dyn Any) {
        if let Some(value) = value.downcast_ref() {
            return self.note_within(value, true);
        }
        let number = (value.downcast_ref().map(i64::to_string))
            .or_else(|| value.downcast_ref().map(f64::to_string));
        let text = (value.downcast_ref::<String>().map(String::as_str))
            .or_else(|| value.downcast_ref::<Option<String>>()?.as_deref())
            .or(value.downcast_ref::<&str>().copied())
            .or(number.as_deref());
        self.note_text(text.unwrap_or_default());
    }

    /// Notes the strings and numbers in the secret parts of `value`.
    pub fn note(&self, value: &Value) {
        self.note_within(value, false);
    }

    /// Like [`note`](Self::note), for a part of something that may be secret as a whole.
    pub fn note_within(&self, value: &Value, is_secret: bool) {
        match value {
            Value::String(text) | Value::Asset(Asset::Text(text)) if is_secret => {
                self.note_text(text)
            }
            Value::Number(number) if is_secret => self.note_text(&number.to_string()),
            Value::LargeInteger(integer) if is_secret => self.note_text(&integer.to_string()),
            Value::Secret(inner) => self.note_within(inner, true),
            Value::Array(items) => items
                .iter()
                .for_each(|item| self.note_within(item, is_secret)),
            Value::Object(entries) => entries
                .values()
                .for_each(|entry| self.note_within(entry, is_secret)),
            _ => {}
        }
    }

    /// `text` with each secret masked, also as `Debug` spells it. Masking twice changes nothing.
    pub fn mask(&self, text: &str) -> String {
        let mut noted = lock(&self.0);
        if noted.texts.is_empty() {
            return text.to_owned();
        }
        let (mut masked, mut done) = (String::new(), 0);
        for place in joined(noted.search.places(text)) {
            masked.extend([&text[done..place.start], MASK]);
            done = place.end;
        }
        masked + &text[done..]
    }
}

/// Joins the places that overlap, so that they share one mask.
fn joined(places: impl Iterator<Item = Range<usize>>) -> Vec<Range<usize>> {
    let mut places = Vec::from_iter(places);
    places.sort_unstable_by_key(|place| place.end);
    let mut joined = Vec::<Range<usize>>::new();
    for mut place in places {
        while let Some(earlier) = joined.pop_if(|earlier| earlier.end > place.start) {
            place.start = place.start.min(earlier.start);
        }
        joined.push(place);
    }
    joined
}
