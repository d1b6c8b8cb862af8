//! Quick tests of a text.

/// Whether every byte of `text` passes `test`. Unlike `all`, it never stops early, which lets the
/// compiler test many bytes at once.
pub fn all_bytes(text: &str, test: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(true, |all, byte| all & test(byte))
}

/// Whether `byte` occurs `N` times in a row. On a line of text, it is done before `contains` has
/// prepared its search.
pub fn has_run<const N: usize>(text: &str, byte: u8) -> bool {
    let is_run = |window: &[u8]| window.iter().fold(true, |all, next| all & (*next == byte));
    let windows = text.as_bytes().windows(N);
    windows.fold(false, |any, window| any | is_run(window))
}
