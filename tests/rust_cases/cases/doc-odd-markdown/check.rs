use crate::support::*;

#[test]
fn nothing_is_a_doctest() {
    // These are the minimal examples of the provider, the resource and the functions.
    assert_eq!(case!().count_doctests(), 22);
}

#[test]
fn prose_is_shown_as_written() {
    let page = case!().docs();
    assert_mentions(&page("fn.f0"), &["Pass --force, or --- or -- alone."]);
    assert_mentions(&page("fn.f1"), &["The note.", "Another."]);
    assert_mentions(&page("fn.f4"), &["<T> Vec<String>", "a::b"]);
    assert_mentions(&page("fn.f11"), &["1~5, ~5 to 10~ and ~/.ssh"]);
}
