//! A quick test of a long text.

/// Whether every byte of `text` passes `test`. Unlike `all`, it never stops early, which lets the
/// compiler test many bytes at once.
pub fn all_bytes(text: &str, test: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(true, |all, byte| all & test(byte))
}
