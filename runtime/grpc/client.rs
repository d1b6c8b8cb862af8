//! Pulumi's engine, behind the runtime's seam.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use tokio::runtime::Handle;
use tokio::sync::{Mutex, OnceCell};

use super::callbacks::Callbacks;
use super::log::Log;
use super::requests::{self, Plugin};
use super::transport::{Connection, too_old};
use super::{proto, wire};
use crate::engine::{Engine, Invocation, Registered, Registration, Reply};
use crate::resource::{HookDefinition, HookKind};
use crate::sdk::Package;
use crate::tasks::BoxFuture;
use crate::value::UNKNOWN;
use crate::{Error, Result, Severity, Value, gather};

macro_rules! monitor {
    ($method:literal) => {
        concat!("/pulumirpc.ResourceMonitor/", $method)
    };
}

pub struct Client {
    monitor: Connection,
    pub log: Log,
    is_preview: bool,
    /// The runtime of the connections, which outlives the program's.
    runtime: Handle,
    /// The engine's reference for each parameterized package, by the package's address.
    packages: Mutex<HashMap<usize, String>>,
    callbacks: OnceCell<Callbacks>,
}

impl Client {
    pub fn new(monitor: Connection, engine: Connection, is_preview: bool) -> Self {
        Self {
            monitor,
            log: Log::start(engine),
            is_preview,
            runtime: Handle::current(),
            packages: Mutex::default(),
            callbacks: OnceCell::new(),
        }
    }

    /// Tells the engine that the program is done. It deletes resources only then, so a program
    /// with hooks stays until the engine has no more use for them.
    pub async fn finish(&self) {
        self.log.flush().await;
        if self.callbacks.initialized() {
            let method = monitor!("SignalAndWaitForShutdown");
            // Whatever goes wrong from here on is the engine's to report.
            (self
                .monitor
                .call::<proto::Empty>(method, proto::Empty {})
                .await)
                .ok();
        }
    }

    async fn plugin(
        &self,
        package: Option<&'static Package>,
        version: Option<String>,
        download_url: Option<String>,
    ) -> Result<Plugin> {
        let Some((package, request)) = package.and_then(|p| Some((p, requests::package(p)?)))
        else {
            return Ok(Plugin {
                package_ref: String::new(),
                version: version.unwrap_or_default(),
                download_url: download_url.unwrap_or_default(),
            });
        };
        let mut packages = self.packages.lock().await;
        let package_ref = match packages.entry(std::ptr::from_ref(package).addr()) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(unknown) => {
                let reply: proto::RegisterPackageResponse = self
                    .monitor
                    .call(monitor!("RegisterPackage"), request)
                    .await?;
                unknown.insert(reply.r#ref).clone()
            }
        };
        Ok(Plugin {
            package_ref,
            ..Plugin::default()
        })
    }

    async fn plugin_of(&self, request: &mut Registration) -> Result<Plugin> {
        let (version, url) = (request.version.take(), request.plugin_download_url.take());
        self.plugin(request.package, version, url).await
    }

    /// An engine ignores an option that is newer than itself, and the user must hear of that.
    async fn check_support(&self, request: &Registration) -> Result<()> {
        let features = [
            ("replaceWith", !request.replace_with.is_empty()),
            ("replacementTrigger", request.replacement_trigger.is_some()),
        ];
        for (feature, _) in features.into_iter().filter(|(_, is_used)| *is_used) {
            let request = proto::SupportsFeatureRequest {
                id: feature.to_owned(),
            };
            let reply: proto::SupportsFeatureResponse = self
                .monitor
                .call(monitor!("SupportsFeature"), request)
                .await?;
            if !reply.has_support {
                return Err(too_old(feature));
            }
        }
        Ok(())
    }

    async fn create(&self, mut request: Registration) -> Result<Registered> {
        self.check_support(&request).await?;
        let (plugin, is_custom) = (self.plugin_of(&mut request).await?, request.custom);
        let request = requests::register(request, plugin);
        let reply: proto::RegisterResourceResponse = self
            .monitor
            .call(monitor!("RegisterResource"), request)
            .await?;
        Ok(Registered {
            urn: reply.urn,
            id: is_custom.then(|| known_id(reply.id)),
            outputs: Reply {
                values: wire::decode_object(reply.object)?,
                is_partial: reply.unknown,
                dependencies: urns(reply.property_dependencies),
            },
            has_failed: reply.result != SUCCESS,
        })
    }

    async fn read(&self, mut request: Registration) -> Result<Registered> {
        let plugin = self.plugin_of(&mut request).await?;
        let request = requests::read(request, plugin);
        let asked_id = request.id.clone();
        let reply: proto::ReadResourceResponse =
            self.monitor.call(monitor!("ReadResource"), request).await?;
        // An older engine does not repeat the id.
        let is_implied = reply.id.is_empty() && !reply.unknown && reply.result == SUCCESS;
        Ok(Registered {
            urn: reply.urn,
            id: Some(known_id(if is_implied { asked_id } else { reply.id })),
            outputs: Reply {
                values: wire::decode_object(reply.properties)?,
                is_partial: reply.unknown,
                ..Reply::default()
            },
            has_failed: reply.result != SUCCESS,
        })
    }

    fn reply(
        &self,
        values: Option<proto::Struct>,
        failures: &[proto::CheckFailure],
    ) -> Result<Reply> {
        if !failures.is_empty() {
            let failures = Vec::from_iter(failures.iter().map(describe));
            return Err(Error::new(failures.join("; ")));
        }
        let values = values.unwrap_or_default();
        Ok(Reply {
            // A provider whose own settings a preview does not know answers with nothing.
            is_partial: self.is_preview && values.fields.is_empty(),
            values: wire::decode_object(Some(values))?,
            ..Reply::default()
        })
    }
}

impl Engine for Client {
    fn register(&self, request: Registration) -> BoxFuture<'_, Result<Registered>> {
        match request.read_id {
            Some(_) => Box::pin(self.read(request)),
            None => Box::pin(self.create(request)),
        }
    }

    fn exists(&self, mut request: Registration) -> BoxFuture<'_, Result<Option<bool>>> {
        Box::pin(async move {
            let plugin = self.plugin_of(&mut request).await?;
            let request = requests::exists(request, plugin);
            let reply: proto::ExistsResourceResponse = self
                .monitor
                .call(monitor!("ExistsResource"), request)
                .await?;
            Ok((!reply.unknown).then_some(reply.exists))
        })
    }

    fn register_outputs(&self, urn: String, outputs: Value) -> BoxFuture<'_, Result<()>> {
        Box::pin(async move {
            let outputs = wire::encode(outputs).struct_value;
            let request = proto::RegisterResourceOutputsRequest { urn, outputs };
            let method = monitor!("RegisterResourceOutputs");
            self.monitor
                .call(method, request)
                .await
                .map(|proto::Empty {}| ())
        })
    }

    fn register_hook(&self, hook: HookDefinition) -> BoxFuture<'_, Result<()>> {
        Box::pin(async move {
            let serve = async || Callbacks::serve(&self.runtime);
            let (name, kind) = (hook.name.clone(), hook.kind);
            let callback = Some(self.callbacks.get_or_try_init(serve).await?.add(hook));
            let proto::Empty {} = match kind {
                HookKind::Lifecycle(options) => {
                    let request = proto::RegisterResourceHookRequest {
                        name,
                        callback,
                        on_dry_run: options.on_preview,
                        ignore_errors: options.ignore_errors,
                    };
                    self.monitor
                        .call(monitor!("RegisterResourceHook"), request)
                        .await?
                }
                HookKind::Error => {
                    let request = proto::RegisterErrorHookRequest { name, callback };
                    self.monitor
                        .call(monitor!("RegisterErrorHook"), request)
                        .await?
                }
            };
            Ok(())
        })
    }

    fn invoke(&self, mut request: Invocation) -> BoxFuture<'_, Result<Reply>> {
        Box::pin(async move {
            let (version, url) = (request.version.take(), request.plugin_download_url.take());
            let plugin = self.plugin(request.package, version, url).await?;
            if request.is_method {
                let request = requests::call(request, plugin);
                let reply: proto::CallResponse =
                    self.monitor.call(monitor!("Call"), request).await?;
                let dependencies = urns(reply.return_dependencies);
                return Ok(Reply {
                    dependencies,
                    ..self.reply(reply.r#return, &reply.failures)?
                });
            }
            let request = requests::invoke(request, plugin);
            let reply: proto::ResourceInvokeResponse =
                self.monitor.call(monitor!("Invoke"), request).await?;
            let mut result = self.reply(reply.r#return, &reply.failures)?;
            result.is_partial |= reply.unknown;
            Ok(result)
        })
    }

    fn log(&self, severity: Severity, message: String) {
        self.log.write(severity, message);
    }
}

const SUCCESS: i32 = 0;

fn known_id(id: String) -> String {
    if id == UNKNOWN { String::new() } else { id }
}

fn urns(wire: BTreeMap<String, proto::PropertyDependencies>) -> BTreeMap<String, BTreeSet<String>> {
    let entries = wire.into_iter();
    gather(entries.map(|(name, list)| (name, gather(list.urns))))
}

fn describe(failure: &proto::CheckFailure) -> String {
    match failure.property.as_str() {
        "" => failure.reason.clone(),
        property => format!("property `{property}`: {}", failure.reason),
    }
}
