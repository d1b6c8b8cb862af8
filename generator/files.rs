//! Where printers put their text.

/// Takes files from several threads as they are made, so no whole SDK is held in memory.
///
/// A sink that fails keeps its error for its owner; printers have no way to fail.
pub trait Sink: Sync {
    /// `path` is relative to the SDK's own folder, with `/` between its parts.
    fn file(&self, path: &str, text: &str);
}
