//! The engine behind [`Mocks`].

use std::collections::{HashMap, HashSet};
use std::future::ready;
use std::sync::Mutex;

use super::reply::entries;
use super::{Deployment, Mocks};
use crate::context::RunInfo;
use crate::engine::{Engine, Invocation, Registered, Registration, Reply};
use crate::program::STACK;
use crate::resource::{GET_RESOURCE, HookDefinition};
use crate::tasks::{BoxFuture, lock};
use crate::{Error, Result, Severity, Value, urn};

pub(crate) struct MockEngine {
    mocks: Mocks,
    deployment: Mutex<Deployment>,
    /// Each resource's outputs, by URN.
    states: Mutex<HashMap<String, Value>>,
    /// The URNs of the resources that failed or were skipped.
    failed: Mutex<HashSet<String>>,
}

impl MockEngine {
    pub fn new(mocks: Mocks) -> Self {
        Self {
            mocks,
            deployment: Mutex::default(),
            states: Mutex::default(),
            failed: Mutex::default(),
        }
    }

    pub fn run_info(&self) -> &RunInfo {
        &self.mocks.run_info
    }

    pub fn take_deployment(&self) -> Deployment {
        std::mem::take(&mut lock(&self.deployment))
    }

    /// The URN that the engine would make: the types of all parents but the stack precede the
    /// resource's own.
    pub fn urn(&self, request: &Registration) -> String {
        let parent_type = request
            .parent
            .as_deref()
            .map(urn::qualified_token)
            .filter(|ty| *ty != STACK);
        let parents = parent_type.map(|ty| format!("{ty}$")).unwrap_or_default();
        let (run_info, Registration { token, name, .. }) = (&self.mocks.run_info, request);
        format!(
            "urn:pulumi:{}::{}::{parents}{token}::{name}",
            run_info.stack, run_info.project
        )
    }

    fn id(&self, request: &Registration) -> String {
        match (&request.read_id, self.mocks.ids.get(&request.name)) {
            (Some(id), _) => id.reveal().as_str().unwrap_or_default().to_owned(),
            _ if self.mocks.run_info.is_preview => String::new(),
            (None, Some(id)) => id.clone(),
            (None, None) => request
                .import
                .clone()
                .unwrap_or(format!("{}-id", request.name)),
        }
    }

    async fn outputs(&self, request: &Registration) -> Result<Value> {
        if (request.dependencies.iter()).any(|urn| lock(&self.failed).contains(urn)) {
            return Err(Error::new("a dependency failed"));
        }
        let mut outputs = request.inputs.as_object().cloned().unwrap_or_default();
        if let Some(handler) = self.mocks.resources.get(&request.token) {
            outputs.extend(entries(handler(request)?).await?);
        }
        Ok(Value::Object(outputs))
    }

    async fn create(&self, request: Registration) -> Result<Registered> {
        let urn = self.urn(&request);
        let (values, has_failed) = match self.outputs(&request).await {
            Err(_) if self.mocks.continues_on_error => (Value::Null, true),
            outputs => (outputs?, false),
        };
        let id = if has_failed {
            lock(&self.failed).insert(urn.clone());
            String::new()
        } else {
            self.id(&request)
        };
        let id = request.custom.then_some(id);
        if lock(&self.states)
            .insert(urn.clone(), values.clone())
            .is_some()
        {
            return Err(Error::new(format_args!("duplicate resource URN {urn:?}")));
        }
        if request.token != STACK {
            lock(&self.deployment).resources.push(request);
        }
        Ok(Registered {
            urn,
            id,
            outputs: Reply {
                values,
                ..Reply::default()
            },
            has_failed,
        })
    }

    async fn call(&self, request: Invocation) -> Result<Reply> {
        let values = match self.mocks.functions.get(&request.token) {
            Some(handler) => Value::Object(entries(handler(&request)?).await?),
            None if request.token == GET_RESOURCE => self.state_of(&request.args["urn"])?,
            None => Value::Object(Default::default()),
        };
        if request.token != GET_RESOURCE {
            lock(&self.deployment).calls.push(request);
        }
        Ok(Reply {
            values,
            ..Reply::default()
        })
    }

    fn state_of(&self, urn: &Value) -> Result<Value> {
        let state = urn
            .as_str()
            .and_then(|urn| lock(&self.states).get(urn).cloned());
        let state = state.ok_or_else(|| Error::new(format_args!("unknown resource {urn:?}")))?;
        Ok(Value::object([("state", state)]))
    }
}

impl Engine for MockEngine {
    #[inline]
    fn register(&self, request: Registration) -> BoxFuture<'_, Result<Registered>> {
        Box::pin(self.create(request))
    }

    /// Every resource exists, but for one whose handler fails.
    #[inline]
    fn exists(&self, request: Registration) -> BoxFuture<'_, Result<Option<bool>>> {
        Box::pin(async move {
            if request.read_id.as_ref().is_some_and(Value::has_unknown) {
                return Ok(None);
            }
            Ok(Some(self.outputs(&request).await.is_ok()))
        })
    }

    #[inline]
    fn register_hook(&self, _: HookDefinition) -> BoxFuture<'_, Result<()>> {
        Box::pin(ready(Ok(())))
    }

    #[inline]
    fn log(&self, severity: Severity, message: String) {
        lock(&self.deployment).logs.push((severity, message));
    }

    #[inline]
    fn register_outputs(&self, urn: String, outputs: Value) -> BoxFuture<'_, Result<()>> {
        let mut deployment = lock(&self.deployment);
        if urn::token(&urn) == STACK {
            deployment.outputs = outputs;
        } else {
            deployment.component_outputs.insert(urn, outputs);
        }
        Box::pin(ready(Ok(())))
    }

    #[inline]
    fn invoke(&self, request: Invocation) -> BoxFuture<'_, Result<Reply>> {
        Box::pin(self.call(request))
    }
}
