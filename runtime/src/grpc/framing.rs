//! What unary gRPC adds to HTTP/2: a prefix before the message, and a status after it.
//!
//! tonic does this too, but it would bring hyper and three procedural macros into every user's build.

use h2::RecvStream;
use http::{HeaderMap, HeaderValue};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode, utf8_percent_encode};
use prost::Message;
use prost::bytes::{BufMut, Bytes};

use crate::{Error, Result};

/// The content type of every request and response.
pub const GRPC: &str = "application/grpc";

/// How many bytes the peer may send ahead. Each message is read whole, so holding one back would
/// save no memory. h2 also hangs up on a burst of small messages that is large for its window.
pub const WINDOW: u32 = 1 << 30;

/// The prefix is a byte that says whether the message is compressed, and four for its length.
const PREFIX_LENGTH: usize = 5;
const UNCOMPRESSED: u8 = 0;

const CODE: &str = "grpc-status";
const MESSAGE: &str = "grpc-message";
const DETAILS: &str = "grpc-status-details-bin";

/// What is escaped in a status's message, besides all that is not ASCII. A header must not start
/// or end with a space.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%');

/// The body that carries `message`.
pub fn encode(message: impl Message) -> Result<Bytes> {
    let mut body = prefix(message.encoded_len())?;
    message.encode_raw(&mut body);
    Ok(body.into())
}

/// A body that lacks only its message, and has room for it.
fn prefix(length: usize) -> Result<Vec<u8>> {
    // A resource may hold a whole file, so only protobuf's own limit applies.
    if i32::try_from(PREFIX_LENGTH + length).is_err() {
        return Err(Error::new(format_args!(
            "a message of {length} bytes is too large to send; the limit is 2 GiB"
        )));
    }
    let mut body = Vec::with_capacity(PREFIX_LENGTH + length);
    body.put_u8(UNCOMPRESSED);
    body.put_u32(length as u32);
    Ok(body)
}

/// The message that `body` carries.
pub fn decode<M: Message + Default>(body: Vec<u8>) -> Result<M> {
    Ok(M::decode(without_prefix(&body)?)?)
}

fn without_prefix(body: &[u8]) -> Result<&[u8]> {
    match body.split_first_chunk::<PREFIX_LENGTH>() {
        Some(([UNCOMPRESSED, length @ ..], message))
            if u32::from_be_bytes(*length) as usize == message.len() =>
        {
            Ok(message)
        }
        _ => Err(Error::new("expected one whole, uncompressed gRPC message")),
    }
}

/// Reads a body to its end.
pub async fn receive(stream: &mut RecvStream) -> Result<Vec<u8>, h2::Error> {
    let mut body = Vec::new();
    while let Some(chunk) = stream.data().await {
        let chunk = chunk?;
        stream.flow_control().release_capacity(chunk.len())?;
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}

/// The status codes that the runtime sends.
pub enum Code {
    Ok = 0,
    Unknown = 2,
    Unimplemented = 12,
}

/// How a call ended, for the server to send.
pub struct Status {
    pub code: Code,
    pub message: String,
    /// A `google.rpc.Status`, in base64.
    pub details: Option<String>,
}

impl Status {
    pub fn new(code: Code, message: &str) -> Self {
        Self {
            code,
            message: message.to_owned(),
            details: None,
        }
    }

    pub fn into_headers(self) -> Result<HeaderMap> {
        let mut headers = HeaderMap::new();
        headers.insert(CODE, HeaderValue::from(self.code as u16));
        if !self.message.is_empty() {
            let message = utf8_percent_encode(&self.message, ESCAPED).to_string();
            headers.insert(MESSAGE, HeaderValue::from_str(&message)?);
        }
        if let Some(details) = self.details {
            headers.insert(DETAILS, HeaderValue::from_str(&details)?);
        }
        Ok(headers)
    }
}

/// Whether the call succeeded, and otherwise the server's message. `None` if `headers` has no status.
pub fn outcome(headers: &HeaderMap) -> Option<Result<(), String>> {
    if headers.get(CODE)? == "0" {
        return Some(Ok(()));
    }
    let message = headers.get(MESSAGE).map_or(&[][..], HeaderValue::as_bytes);
    Some(Err(percent_decode(message)
        .decode_utf8_lossy()
        .into_owned()))
}
