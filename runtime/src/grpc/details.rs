//! Messages that go with a failed call, such as the state of a resource that is half made.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use prost::Message;

use super::framing::Code;
use super::protobuf::messages;
use super::server::Failure;
use crate::Error;

impl Failure {
    /// A failure that carries a message, whose `full_name` is such as
    /// `pulumirpc.ErrorResourceInitFailed`. No secret is masked in that message.
    pub fn with_detail(error: Error, full_name: &str, detail: &impl Message) -> Self {
        let detail = Any {
            type_url: format!("type.googleapis.com/{full_name}"),
            value: detail.encode_to_vec(),
        };
        let encode = |message: &str| {
            let status = Status {
                code: Code::Unknown as i32,
                message: message.to_owned(),
                details: vec![detail],
            };
            BASE64_STANDARD_NO_PAD.encode(status.encode_to_vec())
        };
        Self {
            error,
            details: Some(Box::new(encode)),
        }
    }
}

messages! {
    struct Status {
        code: i32 = 1,
        message: String = 2,
        details: Vec<Any> = 3,
    }

    struct Any {
        type_url: String = 1,
        value: Vec<u8> = 2,
    }
}
