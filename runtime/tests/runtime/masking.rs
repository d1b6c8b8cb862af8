//! Which parts of a message are masked, given the secrets so far.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use provgen_runtime::{Output, Severity};

use crate::deploy;

const MASK: &str = "[secret]";

#[derive(Debug, Clone)]
enum Event {
    Secret(String),
    Message(String),
}

/// The messages among `events`, as a program logs them.
fn logged(events: &[Event]) -> Vec<String> {
    let stack = deploy(async |ctx| {
        for event in events {
            match event {
                Event::Secret(text) => drop(Output::secret(text.clone())),
                Event::Message(text) => ctx.log(Severity::Info, text),
            }
        }
        Ok(())
    });
    stack.logs.into_iter().map(|(_, text)| text).collect()
}

fn masked(secrets: &[&str], message: &str) -> String {
    let secrets = secrets.iter().map(|&text| Event::Secret(text.into()));
    logged(&Vec::from_iter(
        secrets.chain([Event::Message(message.into())]),
    ))
    .remove(0)
}

/// Tries each spelling of each secret at each place.
fn masked_naively(secrets: &[&str], message: &str) -> String {
    let mut spellings = vec![MASK.to_owned()];
    for secret in secrets.iter().map(|secret| secret.trim()) {
        if secret.len() >= 4 {
            let quoted = format!("{secret:?}");
            spellings.extend([secret, &quoted[1..quoted.len() - 1]].map(String::from));
        }
    }
    let (mut masked, mut hidden_until) = (String::new(), 0);
    for (at, character) in message.char_indices() {
        let found = (spellings.iter()).filter(|&spelling| message[at..].starts_with(spelling));
        let length = found.map(String::len).max();
        match length {
            _ if at < hidden_until => {}
            Some(_) => masked += MASK,
            None => masked.push(character),
        }
        hidden_until = hidden_until.max(at + length.unwrap_or(0));
    }
    masked
}

#[test]
fn secrets_that_overlap_share_one_mask() {
    assert_eq!(masked(&["abcde", "defgh"], "<abcdefgh>"), "<[secret]>");
    assert_eq!(masked(&["abcdefgh", "cdef"], "<abcdefgh>"), "<[secret]>");
    assert_eq!(masked(&["abab"], "<ababab>"), "<[secret]>");
    let bridged = masked(&["abcd", "efgh", "cdefghi"], "<abcdefghi>");
    assert_eq!(bridged, "<[secret]>");
}

#[test]
fn a_secret_as_long_as_a_file_is_masked_among_short_ones() {
    let file = format!("<{}>", "line ".repeat(4000));
    let message = format!("abcd, {file}efg, abcd");
    let masked = masked(&["abcd", &file, ">efg", "line"], &message);
    assert_eq!(masked, "[secret], [secret], [secret]");
}

#[test]
fn secrets_that_only_touch_have_a_mask_each() {
    assert_eq!(masked(&["abcd"], "abcdabcd"), "[secret][secret]");
}

#[test]
fn a_secret_is_found_inside_the_start_of_another() {
    assert_eq!(masked(&["abcdefgh", "cdef"], "abcdefg"), "ab[secret]g");
}

#[test]
fn a_mask_stays_as_it_is() {
    assert_eq!(
        masked(&["secret"], "a [secret] secret"),
        "a [secret] [secret]"
    );
}

/// Few letters make secrets overlap often. The others take several bytes, or are escaped or trimmed.
fn event() -> impl Strategy<Value = Event> {
    prop_oneof![
        "[ab]{3,9}".prop_map(Event::Secret),
        "[aé\n\"]{2,5}|\\]a{3}|cret".prop_map(Event::Secret),
        "[ab]{0,60}".prop_map(Event::Message),
        r#"(a|a|é|\n|"|\\n|\\"|\[secret\]){0,60}"#.prop_map(Event::Message),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_message_is_masked_as_a_naive_search_masks_it(
        events in prop::collection::vec(event(), 0..40),
    ) {
        let (mut secrets, mut expected) = (Vec::new(), Vec::new());
        for event in &events {
            match event {
                Event::Secret(text) => secrets.push(text.as_str()),
                Event::Message(text) => expected.push(masked_naively(&secrets, text)),
            }
        }
        prop_assert_eq!(logged(&events), expected);
    }
}
