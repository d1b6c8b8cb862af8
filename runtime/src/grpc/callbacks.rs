//! The server through which the engine runs a program's hooks and transforms.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex};

use tokio::runtime::Handle;

use super::proto;
use super::server::Service;
use crate::tasks::{BoxFuture, lock};
use crate::{Error, Result};

pub struct Callbacks {
    address: String,
    table: Arc<Table>,
}

/// The closure that answers each callback, by its token.
#[derive(Default)]
struct Table(Mutex<HashMap<String, Answer>>);

type Answer = Box<dyn Fn(Vec<u8>) -> BoxFuture<'static, Result<Vec<u8>>> + Send>;

impl Callbacks {
    pub fn serve(runtime: &Handle) -> Result<Self> {
        let table = Arc::<Table>::default();
        let service = Service::new(table.clone()).on(proto::INVOKE_CALLBACK, Table::answer);
        // Hooks and transforms mask the program's secrets in their own errors.
        let address = service.listen(runtime, Arc::default())?.to_string();
        Ok(Self { address, table })
    }

    /// `answer` takes a request's bytes to its response's.
    pub fn add<F>(&self, answer: impl Fn(Vec<u8>) -> F + Send + 'static) -> proto::Callback
    where
        F: Future<Output = Result<Vec<u8>>> + Send + 'static,
    {
        let mut table = lock(&self.table.0);
        // Any local process can reach the port, so only a token that it cannot guess guards one.
        let token = format!("{:x}", RandomState::new().hash_one(table.len()));
        table.insert(
            token.clone(),
            Box::new(move |request| Box::pin(answer(request))),
        );
        let target = self.address.clone();
        proto::Callback { target, token }
    }
}

impl Table {
    async fn answer(
        self: Arc<Self>,
        proto::CallbackInvokeRequest { token, request }: proto::CallbackInvokeRequest,
    ) -> Result<proto::CallbackInvokeResponse> {
        let answer = lock(&self.0).get(&token).map(|answer| answer(request));
        let response = answer
            .ok_or_else(|| Error::new("no callback has this token"))?
            .await?;
        Ok(proto::CallbackInvokeResponse { response })
    }
}
