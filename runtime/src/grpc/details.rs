//! Messages that go with a failed call, such as the state of a resource that is half made.

use prost::Message;
use tonic::Code;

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
                code: Code::Unknown.into(),
                message: message.to_owned(),
                details: vec![detail],
            };
            status.encode_to_vec().into()
        };
        Self {
            error,
            details: Some(Box::new(encode)),
        }
    }
}

#[derive(Message)]
struct Status {
    #[prost(int32, tag = "1")]
    code: i32,
    #[prost(string, tag = "2")]
    message: String,
    #[prost(message, repeated, tag = "3")]
    details: Vec<Any>,
}

#[derive(Message)]
struct Any {
    #[prost(string, tag = "1")]
    type_url: String,
    #[prost(bytes, tag = "2")]
    value: Vec<u8>,
}
