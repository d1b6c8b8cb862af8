//! Turns a file into text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::diagnostic::Diagnostic;

const MAX_GIB: u64 = 2;
const MAX_BYTES: u64 = MAX_GIB << 30;

pub fn read_text(path: &Path) -> Result<String, Diagnostic> {
    let file = File::open(path).map_err(|cause| unreadable(path, &cause))?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    read_stream(path, file, size)
}

/// `size` is 0 where it is unknown.
pub fn read_stream(name: &Path, stream: impl Read, size: u64) -> Result<String, Diagnostic> {
    check_size(name, size)?;
    let mut bytes = Vec::with_capacity(size as usize);
    let read = stream.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    check_size(name, read.map_err(|cause| unreadable(name, &cause))? as u64)?;
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        let place = text.find(char::REPLACEMENT_CHARACTER);
        let fault = Diagnostic::about(name, format!("the file is not {} text", encoding.name()));
        let help = "unpack it if it is compressed, or save it as UTF-8";
        return Err(fault.at(&text, place.map(|at| at..at)).with_help(help));
    }
    // A schema may have hundreds of megabytes, which are not worth copying.
    if std::ptr::eq(text.as_bytes(), bytes.as_slice()) {
        return Ok(String::from_utf8(bytes).expect("the bytes are those of a text"));
    }
    Ok(text.into_owned())
}

pub fn check_size(name: &Path, size: u64) -> Result<(), Diagnostic> {
    if size > MAX_BYTES {
        let message = format!("the file is larger than the limit of {MAX_GIB} GiB");
        return Err(Diagnostic::about(name, message));
    }
    Ok(())
}

pub fn unreadable(path: &Path, cause: &io::Error) -> Diagnostic {
    Diagnostic::about(path, format!("cannot read it: {cause}"))
}
