//! Finds the name that a misspelt one was meant to be.

pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    nearest_within(3, name, known)
}

/// A short name is allowed fewer `edits`.
pub fn nearest_within<'a>(
    edits: usize,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    // A comparison costs the square of the length.
    if name.len() > 300 {
        return None;
    }
    let reach = (name.len() / 3).clamp(1, edits);
    let name = name.to_lowercase();
    known
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= reach)
        .map(|candidate| {
            (
                strsim::osa_distance(&name, &candidate.to_lowercase()),
                candidate,
            )
        })
        .filter(|(distance, _)| *distance <= reach)
        .min()
        .map(|(_, candidate)| candidate)
}
