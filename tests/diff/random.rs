//! What holds for any schema.

use std::cell::RefCell;

use provgen::{Generator, Rule};

use crate::random_schema::for_each_schema;
use crate::{diff, source};

#[test]
fn a_schema_never_differs_from_itself() {
    for_each_schema(|schema| {
        [false, true].into_iter().try_for_each(|share_types| {
            let generator = Generator::new().share_types(share_types);
            match generator.diff(source(schema), source(schema)) {
                Ok(diff) if diff.changes.is_empty() => Ok(()),
                Ok(diff) => Err(diff.to_text()),
                Err(error) => Err(error.to_string()),
            }
        })
    });
}

/// The schemas draw on few names, so each has items in common with the one before.
#[test]
fn the_items_that_a_bump_adds_are_those_that_its_reverse_removes() {
    let previous = RefCell::new(serde_json::json!({"name": "acme"}));
    for_each_schema(|new| {
        let old = previous.replace(new.clone());
        let (forward, back) = (diff(&old, new), diff(new, &old));
        for (added, removed) in [
            (Rule::FunctionAdded, Rule::FunctionRemoved),
            (Rule::TypeAdded, Rule::TypeRemoved),
        ] {
            let paths = [(&forward, added), (&back, removed)].map(|(diff, rule)| {
                let changes = diff.changes.iter().filter(|change| change.rule == rule);
                Vec::from_iter(changes.map(|change| &change.path))
            });
            if paths[0] != paths[1] {
                return Err(format!(
                    "{added} and {removed} differ: {paths:?}, from {old}"
                ));
            }
        }
        Ok(())
    });
}
