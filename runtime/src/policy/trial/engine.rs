//! The engine of a trial, which calls a pack's rules when Pulumi's would.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::task::block_in_place;

use super::{Verdict, Violation};
use crate::engine::{Engine, Invocation, Registered, Registration, Reply};
use crate::grpc::wire;
use crate::mock::MockEngine;
use crate::policy::judge::{Finding, Judge, Kind};
use crate::policy::resource::Subject;
use crate::policy::{ResourceInfo, Timeouts};
use crate::resource::HookDefinition;
use crate::tasks::{BoxFuture, lock};
use crate::{Error, Result, Severity, Value, gather, program, urn};

/// The mocks, with a pack where the real engine has one.
pub struct PolicedEngine {
    mocks: MockEngine,
    judge: Judge,
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    /// Each resource with its outputs, in the order in which they came.
    resources: Vec<Subject>,
    /// Each provider with its inputs, by its URN.
    providers: HashMap<String, Arc<Subject>>,
    findings: Vec<(Kind, Violation)>,
}

impl PolicedEngine {
    pub fn new(mocks: MockEngine, judge: Judge) -> Self {
        Self {
            mocks,
            judge,
            record: Mutex::default(),
        }
    }

    async fn create(&self, mut request: Registration) -> Result<Registered> {
        let mut subject = self.subject(&request);
        // The engine does not check the inputs of a resource that is only looked up.
        if request.read_id.is_none() {
            block_in_place(|| self.police(&mut subject))?;
            request.inputs = subject.properties.clone();
        }
        if subject.is_provider() {
            let provider = Arc::new(subject.clone());
            (lock(&self.record).providers).insert(subject.info.urn.clone(), provider);
        }
        let is_custom = request.custom;
        let registered = self.mocks.register(request).await?;
        // A component's outputs come later.
        subject.properties = if is_custom {
            registered.outputs.values.clone()
        } else {
            Value::Null
        };
        lock(&self.record).resources.push(subject);
        Ok(registered)
    }

    fn police(&self, subject: &mut Subject) -> Result<()> {
        let inputs = wire::encode(subject.properties.clone()).struct_value;
        let mut changes = self
            .judge
            .remediate(subject.clone(), inputs.unwrap_or_default())?;
        if let Some((_, inputs)) = changes.pop() {
            subject.properties = wire::decode_object(Some(inputs))?;
        }
        self.note(self.judge.analyze(subject.clone()));
        Ok(())
    }

    fn subject(&self, request: &Registration) -> Subject {
        let timeouts = &request.custom_timeouts;
        let limit = |text: &Option<String>| duration(text.as_deref()?);
        let info = ResourceInfo {
            urn: self.mocks.urn(request),
            token: request.token.clone(),
            name: request.name.clone(),
            parent: request.parent.clone(),
            protect: request.protect.unwrap_or_default(),
            delete_before_replace: request.delete_before_replace,
            ignore_changes: request.ignore_changes.clone(),
            additional_secret_outputs: request.additional_secret_outputs.clone(),
            custom_timeouts: Timeouts {
                create: limit(&timeouts.create),
                update: limit(&timeouts.update),
                delete: limit(&timeouts.delete),
                read: limit(&timeouts.read),
            },
        };
        let provider = request.provider.as_ref().and_then(|reference| {
            let (urn, _id) = reference.rsplit_once("::")?;
            lock(&self.record).providers.get(urn).cloned()
        });
        let sources = request.property_dependencies.iter();
        Subject {
            info,
            properties: request.inputs.clone(),
            provider,
            dependencies: gather(request.dependencies.clone()),
            property_dependencies: gather(
                sources.map(|(name, urns)| (name.clone(), gather(urns.clone()))),
            ),
        }
    }

    fn note(&self, findings: Vec<Finding>) {
        lock(&self.record)
            .findings
            .extend(findings.into_iter().map(|finding| {
                let violation = Violation {
                    rule: finding.rule.name.clone(),
                    level: finding.level,
                    resource: finding.urn.map(|urn| urn::name(&urn).to_owned()),
                    message: finding.message,
                };
                (finding.kind, violation)
            }));
    }

    /// Runs the stack's rules, and sums up.
    pub fn verdict(&self) -> Result<Verdict> {
        let deployment = self.mocks.take_deployment();
        let mut resources = std::mem::take(&mut lock(&self.record).resources);
        for Subject {
            info, properties, ..
        } in &mut resources
        {
            let is_stack = info.token == program::STACK;
            let own = is_stack.then_some(&deployment.outputs);
            if let Some(outputs) = own.or(deployment.component_outputs.get(&info.urn)) {
                *properties = outputs.clone();
            }
        }
        self.note(self.judge.analyze_stack(resources));

        let mut findings = std::mem::take(&mut lock(&self.record).findings);
        findings.sort_by_key(|(_, found)| (found.rule.clone(), found.resource.clone()));
        let of_kind = |wanted| {
            let findings = findings.iter().filter(|(kind, _)| *kind == wanted);
            Vec::from_iter(findings.map(|(_, found)| found.clone()))
        };
        if let Some(failure) = of_kind(Kind::Failure).first() {
            let subject = failure.resource.as_deref().unwrap_or("the stack");
            return Err(
                Error::new(&failure.message).context(format_args!("{} on {subject}", failure.rule))
            );
        }
        Ok(Verdict {
            violations: of_kind(Kind::Violation),
            undecided: of_kind(Kind::Undecided),
            deployment,
            rules: Vec::from_iter(self.judge.pack.rules.iter().map(|rule| rule.name.clone())),
        })
    }
}

impl Engine for PolicedEngine {
    fn register(&self, request: Registration) -> BoxFuture<'_, Result<Registered>> {
        Box::pin(self.create(request))
    }

    fn exists(&self, request: Registration) -> BoxFuture<'_, Result<Option<bool>>> {
        self.mocks.exists(request)
    }

    fn register_outputs(&self, urn: String, outputs: Value) -> BoxFuture<'_, Result<()>> {
        self.mocks.register_outputs(urn, outputs)
    }

    fn register_hook(&self, hook: HookDefinition) -> BoxFuture<'_, Result<()>> {
        self.mocks.register_hook(hook)
    }

    fn invoke(&self, request: Invocation) -> BoxFuture<'_, Result<Reply>> {
        self.mocks.invoke(request)
    }

    fn log(&self, severity: Severity, message: String) {
        self.mocks.log(severity, message);
    }
}

/// Reads a time limit as a program writes it, such as `1h30m`.
fn duration(mut text: &str) -> Option<Duration> {
    let (mut seconds, is_numeric) = (0.0, |letter: char| letter.is_ascii_digit() || letter == '.');
    while !text.is_empty() {
        let (number, rest) = text.split_at(text.find(|letter| !is_numeric(letter))?);
        let unit;
        (unit, text) = rest.split_at(rest.find(is_numeric).unwrap_or(rest.len()));
        let scale = match unit {
            "h" => 3600.0,
            "m" => 60.0,
            "s" => 1.0,
            "ms" => 1e-3,
            "us" | "µs" => 1e-6,
            "ns" => 1e-9,
            _ => return None,
        };
        seconds += number.parse::<f64>().ok()? * scale;
    }
    Duration::try_from_secs_f64(seconds)
        .ok()
        .filter(|limit| !limit.is_zero())
}
