//! Puts back the marks of secrets, which a provider's typed values do not carry.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use crate::secrets::Search;
use crate::{Archive, Asset, AssetOrArchive, Value};

/// The fewest bytes of a secret that tell where it went. A shorter number is in many texts by
/// chance, and so is a shorter string in the names of properties.
const TELLING: usize = 4;

/// The strings and numbers in the secrets of one request.
#[derive(Default)]
pub(super) struct SecretValues {
    /// What makes secret any text that contains it.
    fragments: HashSet<Arc<str>>,
    /// Finds the `fragments`.
    search: Search,
    /// What makes secret only a text or a number that equals it.
    short_numbers: HashSet<String>,
}

impl SecretValues {
    pub fn add(&mut self, value: &Value) {
        self.add_within(value, false);
    }

    /// A secret from which [`add`](Self::add) gets all of these.
    pub fn to_value(&self) -> Value {
        let numbers = (self.short_numbers.iter()).filter_map(|digits| digits.parse().ok());
        let fragments = self.fragments.iter().map(|text| Value::from(&**text));
        Value::secret(Value::Array(
            numbers.map(Value::Number).chain(fragments).collect(),
        ))
    }

    fn add_within(&mut self, value: &Value, is_secret: bool) {
        match value {
            Value::Secret(inner) => self.add_within(inner, true),
            Value::Array(items) => {
                (items.iter()).for_each(|item| self.add_within(item, is_secret));
            }
            Value::Object(entries) => {
                (entries.values()).for_each(|entry| self.add_within(entry, is_secret));
            }
            Value::String(text) | Value::Asset(Asset::Text(text)) if is_secret => {
                self.add_fragment(text.trim());
            }
            Value::Number(number) if is_secret => {
                let digits = number.to_string();
                match digits.len() < TELLING {
                    true => _ = self.short_numbers.insert(digits),
                    false => self.add_fragment(&digits),
                }
            }
            _ => {}
        }
    }

    fn add_fragment(&mut self, text: &str) {
        let text = Arc::<str>::from(text);
        if !text.is_empty() && self.fragments.insert(text.clone()) {
            self.search.add(text);
        }
    }

    /// Marks the entries of an object. The object itself is never secret, as the protocol has no
    /// way to say so.
    pub fn conceal(&mut self, object: Value, origins: &[&Value]) -> Value {
        let Value::Object(entries) = object else {
            return object;
        };
        Value::object(entries.into_iter().map(|(key, entry)| {
            let origins = Vec::from_iter(origins.iter().filter_map(|origin| origin.get(&key)));
            (key, self.conceal_part(entry, &origins))
        }))
    }

    fn conceal_part(&mut self, value: Value, origins: &[&Value]) -> Value {
        // Only two objects are matched part by part. A list's items may have moved.
        let taints = |origin: &&Value| match (origin, &value) {
            (Value::Object(_), Value::Object(_)) => false,
            _ => origin.has_secret(),
        };
        if origins.iter().any(taints) || self.is_in(&value) {
            return Value::secret(value);
        }
        match value {
            Value::Array(items) => {
                let items = items.into_iter();
                Value::Array(items.map(|item| self.conceal_part(item, &[])).collect())
            }
            value => self.conceal(value, origins),
        }
    }

    /// Whether a secret is in what cannot be marked more finely than `value` as a whole.
    fn is_in(&mut self, value: &Value) -> bool {
        match value {
            Value::String(text) => self.is_in_text(text),
            Value::Number(number) => self.is_in_text(&number.to_string()),
            Value::Object(entries) => entries.keys().any(|key| self.is_in_name(key)),
            Value::Asset(Asset::Text(text) | Asset::Remote(text))
            | Value::Archive(Archive::Remote(text)) => self.is_in_text(text),
            Value::Archive(Archive::Entries(entries)) => {
                let holds = |entry: &AssetOrArchive| self.is_in(&entry.clone().into());
                entries.values().any(holds)
            }
            _ => false,
        }
    }

    /// Whether a name, such as a key or an id, holds a secret by more than chance.
    pub fn is_in_name(&mut self, name: &str) -> bool {
        let is_telling = |place: Range<usize>| place.len() >= TELLING;
        self.fragments.contains(name) || self.search.places(name).any(is_telling)
    }

    fn is_in_text(&mut self, text: &str) -> bool {
        // A large output is often just a secret input, or has no secrets to look for.
        self.short_numbers.contains(text)
            || self.fragments.contains(text.trim())
            || !self.fragments.is_empty() && self.search.places(text).next().is_some()
    }
}
