//! Where printers put their text.

/// Takes files from several threads as they are made, so no whole SDK is held in memory.
///
/// A sink that fails keeps its error for its owner; printers have no way to fail.
pub trait Sink: Sync {
    /// `path` is relative to the SDK's own folder, with `/` between its parts.
    fn file(&self, path: &str, text: &str);
}

/// A package's name as that of a file or folder. No package's own name starts with `_`.
pub fn portable_name(package: &str) -> String {
    let prefix = if is_windows_device(package) { "_" } else { "" };
    format!("{prefix}{package}")
}

/// Whether Windows allows no file or folder of this name, whatever its extension.
pub fn is_windows_device(stem: &str) -> bool {
    match stem.to_ascii_lowercase().as_bytes() {
        b"con" | b"prn" | b"aux" | b"nul" => true,
        [b'c', b'o', b'm', digit] | [b'l', b'p', b't', digit] => digit.is_ascii_digit(),
        _ => false,
    }
}
