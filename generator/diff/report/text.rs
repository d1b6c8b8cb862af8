use super::{Change, Diff};
use crate::diagnostic::Printable;

/// The verdict comes last, where a terminal leaves the reader.
pub fn render(diff: &Diff) -> String {
    let versions = diff.versions.iter().map(ToString::to_string);
    let mut parts = vec![Vec::from_iter(versions).join("\n")];
    let (breaking, other) = diff.sections();
    for (title, changes) in [("Breaking changes", breaking), ("Safe changes", other)] {
        if !changes.is_empty() {
            let entries: String = changes.into_iter().map(entry).collect();
            parts.push(format!("{title}:{entries}"));
        }
    }
    parts.push(diff.verdict());
    parts.join("\n\n")
}

fn entry(change: &Change) -> String {
    let Change { rule, message, .. } = change;
    let mut entry = format!("\n- {}: {message} [{rule}]", Printable(&change.path));
    if change.is_breaking() {
        entry += &format!("\n    breaks {}", change.broken());
    }
    if let Some(users) = change.users(|user| Printable(user).to_string()) {
        entry += &format!("\n    reaches {users}");
    }
    entry
}
