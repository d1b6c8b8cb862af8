//! Messages for the user, which reach the engine in order.

use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

use super::proto;
use super::transport::Connection;
use crate::Severity;
use crate::tasks::detach;

pub struct Log(mpsc::UnboundedSender<Entry>);

enum Entry {
    Message(proto::LogRequest),
    Flush(oneshot::Sender<bool>),
}

impl Log {
    /// Sends from the runtime that this is called on.
    pub fn start(engine: Connection) -> Self {
        let (sender, mut entries) = mpsc::unbounded_channel();
        detach(&Handle::current(), async move {
            let mut has_arrived = true;
            while let Some(entry) = entries.recv().await {
                match entry {
                    Entry::Message(message) => {
                        let sent = engine.call(proto::LOG, message);
                        has_arrived = sent.await.is_ok();
                    }
                    Entry::Flush(receipt) => _ = receipt.send(has_arrived),
                }
            }
        });
        Self(sender)
    }

    pub fn write(&self, severity: Severity, message: String) {
        self.write_about("", severity, message);
    }

    /// Has the message shown beside the resource with this URN, or beside the stack if it is empty.
    pub fn write_about(&self, urn: &str, severity: Severity, message: String) {
        let severity = match severity {
            Severity::Debug => proto::LogSeverity::Debug,
            Severity::Info => proto::LogSeverity::Info,
            Severity::Warning => proto::LogSeverity::Warning,
            Severity::Error => proto::LogSeverity::Error,
        } as i32;
        let message = proto::LogRequest {
            severity,
            message,
            urn: urn.to_owned(),
        };
        self.0.send(Entry::Message(message)).ok();
    }

    /// Waits for all that is written so far, and says whether the last of it arrived.
    pub async fn flush(&self) -> bool {
        let (receipt, has_arrived) = oneshot::channel();
        self.0.send(Entry::Flush(receipt)).ok();
        has_arrived.await.unwrap_or(false)
    }
}
