use std::collections::HashMap;
use std::future::ready;
use std::sync::Mutex;

use super::{Deployment, Mocks};
use crate::engine::{Engine, Invocation, Registered, Registration, Reply};
use crate::program::STACK;
use crate::resource::GET_RESOURCE;
use crate::tasks::{BoxFuture, lock};
use crate::{Error, Result, Value};

pub(super) struct MockEngine {
    mocks: Mocks,
    deployment: Mutex<Deployment>,
    /// Each resource's outputs, by URN.
    states: Mutex<HashMap<String, Value>>,
}

impl MockEngine {
    pub fn new(mocks: Mocks) -> Self {
        Self {
            mocks,
            deployment: Mutex::default(),
            states: Mutex::default(),
        }
    }

    pub fn take_deployment(&self) -> Deployment {
        std::mem::take(&mut lock(&self.deployment))
    }

    /// As the engine makes it: the types of all parents but the stack lead the resource's own.
    fn urn(&self, request: &Registration) -> String {
        let parent_type = request
            .parent
            .as_deref()
            .and_then(type_in)
            .filter(|ty| *ty != STACK);
        let parents = parent_type.map(|ty| format!("{ty}$")).unwrap_or_default();
        let (settings, Registration { token, name, .. }) = (&self.mocks.settings, request);
        format!(
            "urn:pulumi:{}::{}::{parents}{token}::{name}",
            settings.stack, settings.project
        )
    }

    fn id(&self, request: &Registration) -> String {
        match (&request.read_id, self.mocks.ids.get(&request.name)) {
            (Some(id), _) => id.reveal().as_str().unwrap_or_default().to_owned(),
            _ if self.mocks.settings.is_preview => String::new(),
            (None, Some(id)) => id.clone(),
            (None, None) => request
                .import
                .clone()
                .unwrap_or(format!("{}-id", request.name)),
        }
    }

    fn create(&self, request: Registration) -> Result<Registered> {
        let mut outputs = request.inputs.as_object().cloned().unwrap_or_default();
        if let Some(handler) = self.mocks.resources.get(&request.token) {
            outputs.extend(entries(handler(&request)?)?);
        }
        let (urn, id) = (
            self.urn(&request),
            request.custom.then(|| self.id(&request)),
        );
        let values = Value::Object(outputs);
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
        })
    }

    fn call(&self, request: Invocation) -> Result<Reply> {
        let values = match self.mocks.functions.get(&request.token) {
            Some(handler) => Value::Object(entries(handler(&request)?)?),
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
    fn register(&self, request: Registration) -> BoxFuture<'_, Result<Registered>> {
        Box::pin(ready(self.create(request)))
    }

    fn register_outputs(&self, urn: String, outputs: Value) -> BoxFuture<'_, Result<()>> {
        let mut deployment = lock(&self.deployment);
        if type_in(&urn) == Some(STACK) {
            deployment.outputs = outputs;
        } else {
            deployment.component_outputs.insert(urn, outputs);
        }
        Box::pin(ready(Ok(())))
    }

    fn invoke(&self, request: Invocation) -> BoxFuture<'_, Result<Reply>> {
        Box::pin(ready(self.call(request)))
    }
}

fn type_in(urn: &str) -> Option<&str> {
    urn.split("::").nth(2)
}

fn entries(reply: Value) -> Result<std::collections::BTreeMap<String, Value>> {
    match reply {
        Value::Object(entries) => Ok(entries),
        other => Err(Error::new(format_args!(
            "the mock gave {}, not an object",
            other.kind()
        ))),
    }
}
