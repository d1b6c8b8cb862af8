//! Answers that are streamed to the engine while a process runs.

use anyhow::{Result, anyhow};
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::sync::mpsc::{self, Sender};
use tokio_stream::wrappers::ReceiverStream;

/// The sending end of a streamed answer.
pub struct Outlet<Item>(Sender<Result<Item>>);

/// Streams what `work` sends, and then its error. If the engine hangs up, the work is dropped, which
/// kills its processes.
pub fn stream<Item, Work>(work: impl FnOnce(Outlet<Item>) -> Work) -> ReceiverStream<Result<Item>>
where
    Item: Send + 'static,
    Work: Future<Output = Result<()>> + Send + 'static,
{
    let (sender, receiver) = mpsc::channel(16);
    let work = work(Outlet(sender.clone()));
    tokio::spawn(async move {
        let outcome = tokio::select! {
            outcome = work => outcome,
            () = sender.closed() => return,
        };
        if let Err(error) = outcome {
            let _ = sender.send(Err(error)).await;
        }
    });
    ReceiverStream::new(receiver)
}

impl<Item> Outlet<Item> {
    pub async fn send(&self, item: Item) -> Result<()> {
        (self.0.send(Ok(item)).await).map_err(|_| anyhow!("the engine has hung up"))
    }

    /// Sends what a process prints to a pipe, as it comes, until the pipe ends.
    pub async fn relay(
        &self,
        pipe: Option<impl AsyncRead + Unpin>,
        item_of: impl Fn(Vec<u8>) -> Item,
    ) -> Result<()> {
        let mut pipe = pipe.expect("it was piped");
        loop {
            let mut printed = Vec::with_capacity(4096);
            if pipe.read_buf(&mut printed).await? == 0 {
                return Ok(());
            }
            self.send(item_of(printed)).await?;
        }
    }
}
