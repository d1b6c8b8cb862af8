//! The last check of what a program sends: no part may arrive as another value than was meant.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::engine::Registration;
use crate::tasks::Tasks;
use crate::{Archive, Asset, AssetOrArchive, Context, Error, Result, Value};

/// How `Debug` starts for an output and for an input.
const DEBUG_TEXTS: [&str; 6] = [
    "output([pending])",
    "output([failed])",
    "output([secret])",
    "output([unknown])",
    "output([known])",
    "input([holding] ",
];

/// The stand-ins that a program has made. A program that made none may mean what looks like one.
#[derive(Default)]
pub(crate) struct StandIns {
    /// [`Value::to_json`] gave `[secret]` for a secret.
    secret_text: AtomicBool,
    /// [`Value::of`] gave an unknown for an output that had yet to arrive.
    early_unknown: AtomicBool,
}

impl StandIns {
    pub fn note_secret_text() {
        Self::note(|made| &made.secret_text);
    }

    pub fn note_early_unknown() {
        Self::note(|made| &made.early_unknown);
    }

    fn note(which: fn(&Self) -> &AtomicBool) {
        if let Some(tasks) = Tasks::current() {
            which(tasks.stand_ins()).store(true, Relaxed);
        }
    }
}

#[derive(Clone, Copy)]
enum Flaw {
    LargeInteger,
    DebugText,
    SecretText,
    EarlyUnknown,
}

/// A flaw, and the way to it from the value that was searched, such as `.logins[0]`.
struct Finding {
    flaw: Flaw,
    path: String,
}

impl Finding {
    fn at_top(flaw: Flaw) -> Self {
        let path = String::new();
        Self { flaw, path }
    }

    fn inside(mut self, step: &str) -> Self {
        self.path.insert_str(0, step);
        self
    }

    /// The error for this finding. It never quotes the value, which may be secret.
    fn error(&self, subject: &str) -> Error {
        let problem = match self.flaw {
            Flaw::LargeInteger => {
                "is an integer beyond 2^53, which Pulumi would send as another number"
            }
            Flaw::DebugText => {
                "holds the `{:?}` text of an output or an input, not its value; \
                 use `pulumi::format!` with `{}`"
            }
            Flaw::SecretText => {
                "holds the text that `to_json` gives in place of a secret; \
                 use `pulumi::json!(..).to_json_string()`"
            }
            Flaw::EarlyUnknown => {
                "comes from an output that had yet to arrive when `Value::of` read it; \
                 use `pulumi::json!`"
            }
        };
        Error::new(format_args!("{subject} {problem}"))
    }
}

/// Finds the first flaw in a value.
#[derive(Default)]
pub(crate) struct Inspector {
    refuses_secret_text: bool,
    refuses_unknown: bool,
    /// Whether any text is meant as it stands, even if it looks like a stand-in.
    trusts_text: bool,
}

impl Inspector {
    /// For what a provider returns, which no program made and which is never unknown.
    #[cfg(feature = "provider")]
    pub const OF_PROVIDER: Self = Self {
        trusts_text: true,
        refuses_secret_text: false,
        refuses_unknown: true,
    };

    pub fn new(ctx: &Context) -> Self {
        let made = ctx.tasks().stand_ins();
        Self {
            refuses_secret_text: made.secret_text.load(Relaxed),
            refuses_unknown: made.early_unknown.load(Relaxed) && !ctx.is_preview(),
            trusts_text: false,
        }
    }

    pub fn check_resource(&self, request: &Registration) -> Result<()> {
        // Providers make a resource's physical name from this one.
        self.check("the name", &request.name.as_str().into())?;
        self.check_entries("property", &request.inputs)?;
        let import = request.import.as_deref().map(Value::from);
        let options = [
            ("the id to look up", &request.read_id),
            ("the id to import", &import),
            ("the replacement trigger", &request.replacement_trigger),
        ];
        (options.iter()).try_for_each(|(subject, value)| {
            (value.iter()).try_for_each(|value| self.check(subject, value))
        })
    }

    /// Checks an object, whose entries an error calls by `noun`.
    pub fn check_entries(&self, noun: &str, object: &Value) -> Result<()> {
        self.search(object).map_or(Ok(()), |found| {
            let path = found.path.strip_prefix('.').unwrap_or_default();
            Err(found.error(&format!("{noun} `{path}`")))
        })
    }

    pub fn check(&self, subject: &str, value: &Value) -> Result<()> {
        (self.search(value)).map_or(Ok(()), |found| Err(found.error(subject)))
    }

    fn search(&self, value: &Value) -> Option<Finding> {
        let flaw = match value {
            Value::Array(items) => {
                let mut items = items.iter().enumerate();
                return items.find_map(|(index, item)| {
                    Some(self.search(item)?.inside(&format!("[{index}]")))
                });
            }
            Value::Object(entries) => {
                return entries.iter().find_map(|(key, entry)| {
                    let in_key = self.in_text(key).map(Finding::at_top);
                    let found = in_key.or_else(|| self.search(entry))?;
                    Some(found.inside(&format!(".{key}")))
                });
            }
            // The keys inside a secret are secret too.
            Value::Secret(inner) => self.search(inner)?.flaw,
            Value::LargeInteger(_) => Flaw::LargeInteger,
            Value::Unknown if self.refuses_unknown => Flaw::EarlyUnknown,
            Value::String(text) => self.in_text(text)?,
            Value::Asset(asset) => self.in_asset(asset)?,
            Value::Archive(archive) => self.in_archive(archive)?,
            _ => return None,
        };
        Some(Finding::at_top(flaw))
    }

    fn in_text(&self, text: &str) -> Option<Flaw> {
        let is_json_of = |mark| text == mark || text.contains(&format!("\"{mark}\""));
        if self.trusts_text {
            None
        } else if has_debug_text(text) {
            Some(Flaw::DebugText)
        } else if self.refuses_secret_text && is_json_of("[secret]") {
            Some(Flaw::SecretText)
        } else if self.refuses_unknown && is_json_of("[unknown]") {
            Some(Flaw::EarlyUnknown)
        } else {
            None
        }
    }

    fn in_asset(&self, asset: &Asset) -> Option<Flaw> {
        let (Asset::File(text) | Asset::Text(text) | Asset::Remote(text)) = asset;
        self.in_text(text)
    }

    fn in_archive(&self, archive: &Archive) -> Option<Flaw> {
        match archive {
            Archive::File(text) | Archive::Remote(text) => self.in_text(text),
            Archive::Entries(entries) => entries.iter().find_map(|(path, entry)| {
                self.in_text(path).or_else(|| match entry {
                    AssetOrArchive::Asset(asset) => self.in_asset(asset),
                    AssetOrArchive::Archive(archive) => self.in_archive(archive),
                })
            }),
        }
    }
}

/// Whether `text` holds the `Debug` text of an output or an input. Case is ignored, since programs
/// often lower the case of a name.
fn has_debug_text(text: &str) -> bool {
    text.contains("([") && {
        let text = text.to_ascii_lowercase();
        DEBUG_TEXTS.iter().any(|mark| text.contains(mark))
    }
}
