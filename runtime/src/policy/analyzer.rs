//! The gRPC service through which the engine runs a pack.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::task::spawn_blocking;

use super::judge::{Finding, Judge, MakePack};
use super::pack::Body;
use super::resource::Subject;
use super::stack::PlainConfig;
use super::{Level, ResourceInfo, Rule, Stack, Timeouts, proto};
use crate::grpc::proto::{Empty, PluginInfo};
use crate::grpc::server::Service;
use crate::grpc::wire;
use crate::secrets::Secrets;
use crate::tasks::{BoxFuture, lock};
use crate::{Error, Result, Value, gather, panics};

const LEVELS: [(Level, i32); 4] = [
    (Level::Advisory, proto::EnforcementLevel::Advisory as i32),
    (Level::Mandatory, proto::EnforcementLevel::Mandatory as i32),
    (Level::Remediate, proto::EnforcementLevel::Remediate as i32),
    (Level::Disabled, proto::EnforcementLevel::Disabled as i32),
];

pub struct Analyzer {
    make_pack: Box<MakePack>,
    secrets: Arc<Secrets>,
    /// Made when it is first needed, since the engine does not always name a stack.
    judge: Mutex<Option<Arc<Judge>>>,
}

pub fn service(make_pack: Box<MakePack>, secrets: Arc<Secrets>) -> Service<Analyzer> {
    let analyzer = Analyzer {
        make_pack,
        secrets,
        judge: Mutex::default(),
    };
    Service::new(Arc::new(analyzer))
        .on(proto::CONFIGURE_STACK, blocking(Analyzer::configure_stack))
        .on(proto::GET_PLUGIN_INFO, blocking(Analyzer::plugin_info))
        .on(proto::GET_ANALYZER_INFO, blocking(Analyzer::info))
        .on(proto::CONFIGURE, blocking(Analyzer::configure))
        .on(proto::REMEDIATE, blocking(Analyzer::remediate))
        .on(proto::ANALYZE, blocking(Analyzer::analyze))
        .on(proto::ANALYZE_STACK, blocking(Analyzer::analyze_stack))
}

/// Has a method run on a thread that an author's code may block.
fn blocking<Q: Send + 'static, R: Send + 'static>(
    method: fn(&Analyzer, Q) -> Result<R>,
) -> impl Fn(Arc<Analyzer>, Q) -> BoxFuture<'static, Result<R>> + Copy {
    move |analyzer, request| {
        let work = spawn_blocking(move || panics::contain(|| method(&analyzer, request))?);
        Box::pin(async { work.await? })
    }
}

impl Analyzer {
    fn judge(&self) -> Result<Arc<Judge>> {
        let judge = lock(&self.judge).clone();
        judge.map_or_else(|| self.start(Stack::default()), Ok)
    }

    fn start(&self, stack: Stack) -> Result<Arc<Judge>> {
        let judge = Judge::new(&self.make_pack, stack, self.secrets.clone())?;
        Ok(lock(&self.judge).insert(Arc::new(judge)).clone())
    }

    fn configure_stack(&self, request: proto::AnalyzerStackConfigureRequest) -> Result<Empty> {
        self.start(Stack {
            organization: request.organization,
            project: request.project,
            name: request.stack,
            is_preview: request.dry_run,
            tags: request.tags,
            config: PlainConfig::new(request.config, request.config_secret_keys),
        })?;
        Ok(Empty {})
    }

    fn plugin_info(&self, _: Empty) -> Result<PluginInfo> {
        let version = self.judge()?.pack.version.clone();
        Ok(PluginInfo { version })
    }

    fn info(&self, _: Empty) -> Result<proto::AnalyzerInfo> {
        let pack = &self.judge()?.pack;
        Ok(proto::AnalyzerInfo {
            name: pack.name.clone(),
            version: pack.version.clone(),
            policies: pack.rules.iter().map(policy_info).collect(),
            supports_config: true,
        })
    }

    fn configure(&self, request: proto::ConfigureAnalyzerRequest) -> Result<Empty> {
        let mut judge = Judge::clone(&*self.judge()?);
        // The engine has applied `all` to each rule already.
        for (name, config) in request
            .policy_config
            .into_iter()
            .filter(|(name, _)| name != "all")
        {
            match judge.rule_named(&name) {
                Ok(rule) => rule.level = level_of(config.enforcement_level)?,
                // One config file may serve stacks for which the pack has different rules.
                Err(error) => {
                    writeln!(io::stderr(), "warning: in the policy config, {error}").ok();
                    continue;
                }
            }
            if let Value::Object(settings) = wire::decode_object(config.properties)? {
                for (setting, value) in settings {
                    judge.set(&name, setting, value.to_json())?;
                }
            }
        }
        *lock(&self.judge) = Some(Arc::new(judge));
        Ok(Empty {})
    }

    fn remediate(&self, request: proto::AnalyzeRequest) -> Result<proto::RemediateResponse> {
        let judge = self.judge()?;
        let not_applicable = not_applicable(&judge, &request.r#type);
        let inputs = request.properties.clone();
        let changes = judge.remediate(subject(request.into())?, inputs)?;
        let remediations = changes
            .into_iter()
            .map(|(rule, properties)| proto::Remediation {
                policy_name: rule.name.clone(),
                policy_pack_name: judge.pack.name.clone(),
                policy_pack_version: judge.pack.version.clone(),
                description: rule.description.clone(),
                properties,
            });
        Ok(proto::RemediateResponse {
            remediations: remediations.collect(),
            not_applicable,
        })
    }

    fn analyze(&self, request: proto::AnalyzeRequest) -> Result<proto::AnalyzeResponse> {
        let judge = self.judge()?;
        Ok(proto::AnalyzeResponse {
            not_applicable: not_applicable(&judge, &request.r#type),
            diagnostics: diagnostics(&judge, judge.analyze(subject(request.into())?)),
        })
    }

    fn analyze_stack(&self, request: proto::AnalyzeStackRequest) -> Result<proto::AnalyzeResponse> {
        let judge = self.judge()?;
        let subjects = request.resources.into_iter().map(subject);
        Ok(proto::AnalyzeResponse {
            diagnostics: diagnostics(
                &judge,
                judge.analyze_stack(subjects.collect::<Result<_>>()?),
            ),
            not_applicable: Vec::new(),
        })
    }
}

fn level_of(number: i32) -> Result<Level> {
    let known = LEVELS.iter().find(|(_, known)| *known == number);
    let level = known.map(|(level, _)| *level);
    level.ok_or_else(|| Error::new("the engine sent an enforcement level that this runtime lacks"))
}

fn number_of(level: Level) -> i32 {
    let known = LEVELS.iter().find(|(known, _)| *known == level);
    known.expect("every level is listed").1
}

fn policy_info(rule: &Rule) -> proto::PolicyInfo {
    let schemas = rule.schemas.iter();
    let required = (schemas.clone()).filter(|(_, schema)| schema.get("default").is_none());
    let properties = Value::object(schemas.map(|(name, schema)| (name, schema.clone().into())));
    proto::PolicyInfo {
        name: rule.name.clone(),
        description: rule.description.clone(),
        enforcement_level: number_of(rule.level),
        config_schema: proto::PolicyConfigSchema {
            properties: wire::encode(properties).struct_value,
            required: required.map(|(name, _)| name.clone()).collect(),
        },
        policy_type: match rule.body {
            Body::Resource { .. } => proto::PolicyType::Resource,
            Body::Stack(_) => proto::PolicyType::Stack,
        } as i32,
    }
}

/// The engine records any other rule that reports nothing as passed.
fn not_applicable(judge: &Judge, token: &str) -> Vec<proto::PolicyNotApplicable> {
    let names = judge.inapplicable(token).map(|rule| rule.name.clone());
    Vec::from_iter(names.map(|policy_name| proto::PolicyNotApplicable { policy_name }))
}

fn diagnostics(judge: &Judge, findings: Vec<Finding>) -> Vec<proto::AnalyzeDiagnostic> {
    Vec::from_iter(
        findings
            .into_iter()
            .map(|finding| proto::AnalyzeDiagnostic {
                policy_name: finding.rule.name.clone(),
                policy_pack_name: judge.pack.name.clone(),
                policy_pack_version: judge.pack.version.clone(),
                description: finding.rule.description.clone(),
                // The engine shows only the message.
                message: format!("{}\n{}", finding.rule.description, finding.message),
                enforcement_level: number_of(finding.level),
                urn: finding.urn.unwrap_or_default(),
            }),
    )
}

fn subject(resource: proto::AnalyzerResource) -> Result<Subject> {
    let (options, timeouts) = (&resource.options, &resource.options.custom_timeouts);
    let limit = |seconds| {
        Duration::try_from_secs_f64(seconds)
            .ok()
            .filter(|limit| !limit.is_zero())
    };
    let parent = [&options.parent, &resource.parent]
        .into_iter()
        .find(|urn| !urn.is_empty());
    let info = ResourceInfo {
        urn: resource.urn,
        token: resource.r#type,
        name: resource.name,
        parent: parent.cloned(),
        protect: options.protect,
        delete_before_replace: (options.delete_before_replace_defined)
            .then_some(options.delete_before_replace),
        ignore_changes: options.ignore_changes.clone(),
        additional_secret_outputs: options.additional_secret_outputs.clone(),
        custom_timeouts: Timeouts {
            create: limit(timeouts.create),
            update: limit(timeouts.update),
            delete: limit(timeouts.delete),
            read: limit(timeouts.read),
        },
    };
    let provider = resource.provider.map(|provider| subject(provider.into()));
    let sources = resource.property_dependencies.into_iter();
    Ok(Subject {
        info,
        properties: wire::decode_object(Some(resource.properties))?,
        provider: provider.transpose()?.map(Arc::new),
        dependencies: resource.dependencies,
        property_dependencies: gather(sources.map(|(name, list)| (name, list.urns))),
    })
}

impl From<proto::AnalyzeRequest> for proto::AnalyzerResource {
    fn from(request: proto::AnalyzeRequest) -> Self {
        Self {
            r#type: request.r#type,
            properties: request.properties,
            urn: request.urn,
            name: request.name,
            options: request.options,
            provider: request.provider,
            ..Self::default()
        }
    }
}

impl From<proto::AnalyzerProviderResource> for proto::AnalyzerResource {
    fn from(provider: proto::AnalyzerProviderResource) -> Self {
        Self {
            r#type: provider.r#type,
            properties: provider.properties,
            urn: provider.urn,
            name: provider.name,
            ..Self::default()
        }
    }
}
