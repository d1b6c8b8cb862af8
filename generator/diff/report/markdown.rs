use super::{Change, Diff, code, count};

/// A GitHub comment holds 65,536 characters. The rest is left for the frame, and for the poster.
const BUDGET: usize = 60_000;
const SHOWN_PACKAGES: usize = 10;

pub fn render(diff: &Diff) -> String {
    let mut packages = Vec::from_iter(diff.versions.iter().take(SHOWN_PACKAGES).map(code));
    if diff.versions.len() > SHOWN_PACKAGES {
        packages.push(format!("{} more", diff.versions.len() - SHOWN_PACKAGES));
    }
    let mut page = format!("## Schema changes in {}\n\n", packages.join(", "));
    page += &diff.verdict();

    let (breaking, other) = diff.sections();
    if !breaking.is_empty() {
        page += "\n\n### Breaking changes\n";
        push_list(&mut page, &breaking);
    }
    if !other.is_empty() {
        let summary = count(other.len(), "safe change");
        page += &format!("\n\n<details>\n<summary>{summary}</summary>\n");
        push_list(&mut page, &other);
        page += "\n\n</details>";
    }
    page
}

/// Adds as many changes as fit, and counts the rest.
fn push_list(page: &mut String, changes: &[&Change]) {
    for (index, change) in changes.iter().enumerate() {
        let entry = entry(change);
        if page.len() + entry.len() > BUDGET {
            let left = changes.len() - index;
            *page += &format!("\n- … and {left} more, which `provgen diff` lists in full");
            return;
        }
        *page += &entry;
    }
}

fn entry(change: &Change) -> String {
    let Change { rule, message, .. } = change;
    let mut entry = format!("\n- {}: {message}.", code(&change.path));
    if change.is_breaking() {
        entry += &format!(" **Breaks {}.**", change.broken());
    }
    if let Some(users) = change.users(|user| code(user)) {
        entry += &format!(" Reaches {users}.");
    }
    format!("{entry} _{rule}_")
}
