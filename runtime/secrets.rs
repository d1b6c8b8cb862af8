//! The last guard of a program's secrets: its errors and logs may quote one that a closure saw.

use std::any::Any;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Mutex;

use crate::Value;
use crate::tasks::lock;

/// Masking a shorter text would garble messages, and give it away by doing so.
const SHORTEST: usize = 4;

/// Every secret string that has passed through the runtime.
#[derive(Default)]
pub(crate) struct Secrets(Mutex<HashSet<String>>);

impl Secrets {
    pub fn note_text(&self, text: &str) {
        if text.trim().len() >= SHORTEST {
            lock(&self.0).insert(text.trim().to_owned());
        }
    }

    /// Notes the value of a secret output, if it is of a type that is text.
    pub fn note_any(&self, value: &dyn Any) {
        let text = (value.downcast_ref::<String>().map(String::as_str))
            .or_else(|| value.downcast_ref::<Option<String>>()?.as_deref())
            .or(value.downcast_ref::<&str>().copied());
        self.note_text(text.unwrap_or_default());
    }

    /// Notes the strings in the secret parts of `value`.
    pub fn note(&self, value: &Value) {
        self.visit(value, false);
    }

    fn visit(&self, value: &Value, is_secret: bool) {
        match value {
            Value::String(text) if is_secret => self.note_text(text),
            Value::Secret(inner) => self.visit(inner, true),
            Value::Array(items) => items.iter().for_each(|item| self.visit(item, is_secret)),
            Value::Object(entries) => entries.values().for_each(|v| self.visit(v, is_secret)),
            _ => {}
        }
    }

    /// `text` with each secret masked, also as `Debug` spells it.
    pub fn mask(&self, text: &str) -> String {
        let secrets = lock(&self.0);
        let mut secrets = Vec::from_iter(secrets.iter().filter(|s| s.len() <= text.len()));
        // One secret may hold another.
        secrets.sort_by_key(|secret| (Reverse(secret.len()), *secret));
        secrets.into_iter().fold(text.to_owned(), |text, secret| {
            let quoted = format!("{secret:?}");
            text.replace(&quoted[1..quoted.len() - 1], "[secret]")
                .replace(secret, "[secret]")
        })
    }
}
