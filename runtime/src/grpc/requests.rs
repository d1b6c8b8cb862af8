//! The runtime's requests as the protocol's messages.

use std::collections::{BTreeMap, BTreeSet};

use super::proto;
use super::wire::{encode, encode_object};
use crate::engine::{AliasSpec, Invocation, Registration};
use crate::sdk::{Package, Parameterization};
use crate::value::UNKNOWN;
use crate::{CustomTimeouts, HookEvent, Value, gather};

/// Which plugin serves a request: one that `RegisterPackage` has named, or else this version.
#[derive(Default)]
pub struct Plugin {
    pub package_ref: String,
    pub version: String,
    pub download_url: String,
}

pub fn register(request: Registration, plugin: Plugin) -> proto::RegisterResourceRequest {
    let former_types = request.aliases.into_iter().map(|token| AliasSpec {
        token: Some(token),
        ..AliasSpec::default()
    });
    proto::RegisterResourceRequest {
        r#type: request.token,
        name: request.name,
        parent: request.parent.unwrap_or_default(),
        custom: request.custom,
        remote: request.remote,
        property_dependencies: by_property(&request.inputs, request.property_dependencies),
        object: encode_object(request.inputs, request.sources),
        dependencies: Vec::from_iter(request.dependencies),
        provider: request.provider.unwrap_or_default(),
        providers: request.providers,
        aliases: (request
            .alias_specs
            .into_iter()
            .chain(former_types)
            .map(alias))
        .collect(),
        protect: request.protect,
        retain_on_delete: request.retain_on_delete,
        delete_before_replace: request.delete_before_replace.unwrap_or_default(),
        delete_before_replace_defined: request.delete_before_replace.is_some(),
        deleted_with: request.deleted_with.unwrap_or_default(),
        ignore_changes: request.ignore_changes,
        hide_diffs: request.hide_diffs,
        replace_on_changes: request.replace_on_changes,
        replace_with: request.replace_with,
        replacement_trigger: request.replacement_trigger.map(encode),
        additional_secret_outputs: request.additional_secret_outputs,
        import_id: request.import.unwrap_or_default(),
        custom_timeouts: timeouts(request.custom_timeouts),
        env_var_mappings: request.env_var_mappings,
        hooks: hooks(request.hooks, request.error_hooks),
        transforms: Vec::new(),
        package_ref: plugin.package_ref,
        version: plugin.version,
        plugin_download_url: plugin.download_url,
        accept_secrets: true,
        accept_resources: true,
        alias_specs: true,
        supports_partial_values: true,
        supports_result_reporting: true,
    }
}

pub fn read(request: Registration, plugin: Plugin) -> proto::ReadResourceRequest {
    proto::ReadResourceRequest {
        id: id(request.read_id),
        r#type: request.token,
        name: request.name,
        parent: request.parent.unwrap_or_default(),
        properties: encode_object(request.inputs, request.sources),
        dependencies: Vec::from_iter(request.dependencies),
        provider: request.provider.unwrap_or_default(),
        additional_secret_outputs: request.additional_secret_outputs,
        package_ref: plugin.package_ref,
        version: plugin.version,
        plugin_download_url: plugin.download_url,
        accept_secrets: true,
        accept_resources: true,
    }
}

pub fn exists(request: Registration, plugin: Plugin) -> proto::ExistsResourceRequest {
    proto::ExistsResourceRequest {
        id: id(request.read_id),
        r#type: request.token,
        parent: request.parent.unwrap_or_default(),
        properties: encode_object(request.inputs, request.sources),
        provider: request.provider.unwrap_or_default(),
        package_ref: plugin.package_ref,
        version: plugin.version,
        plugin_download_url: plugin.download_url,
    }
}

pub fn invoke(
    mut request: Invocation,
    plugin: Plugin,
    traces_values: bool,
) -> proto::ResourceInvokeRequest {
    if !traces_values {
        request.sources.clear();
    }
    proto::ResourceInvokeRequest {
        accept_output_values: traces_values,
        tok: request.token,
        args: encode_object(request.args, request.sources),
        depends_on: Vec::from_iter(request.dependencies),
        provider: request.provider.unwrap_or_default(),
        package_ref: plugin.package_ref,
        version: plugin.version,
        plugin_download_url: plugin.download_url,
        accept_resources: true,
    }
}

pub fn call(
    request: Invocation,
    plugin: Plugin,
    traces_values: bool,
) -> proto::ResourceCallRequest {
    proto::ResourceCallRequest {
        accept_output_values: traces_values,
        tok: request.token,
        arg_dependencies: by_property(&request.args, request.argument_dependencies),
        args: encode_object(request.args, request.sources),
        provider: request.provider.unwrap_or_default(),
        package_ref: plugin.package_ref,
        version: plugin.version,
        plugin_download_url: plugin.download_url,
    }
}

/// `None` for a package that is a plugin of its own, and so needs no registering.
pub fn package(package: &Package) -> Option<proto::RegisterPackageRequest> {
    let made_by = |name: &str, version: &str, how: &Parameterization| proto::Parameterization {
        name: name.to_owned(),
        version: version.to_owned(),
        value: how.parameter.to_vec(),
    };
    let own = |how| made_by(package.name, package.version.unwrap_or_default(), how);
    let base = package.extension.or(package.parameterization)?;
    let plugin = base.base_parameterization.unwrap_or(base);
    let of_base = |how| made_by(base.base_name, base.base_version, how);
    Some(proto::RegisterPackageRequest {
        name: plugin.base_name.to_owned(),
        version: plugin.base_version.to_owned(),
        download_url: package.download_url.unwrap_or_default().to_owned(),
        parameterization: (package.parameterization.map(own))
            .or(base.base_parameterization.map(of_base)),
        extension: package.extension.map(own),
    })
}

fn id(id: Option<Value>) -> String {
    let id = id.unwrap_or_default().reveal();
    id.as_str().unwrap_or(UNKNOWN).to_owned()
}

/// Every property gets an entry: given none, the engine makes each depend on everything.
fn by_property(
    inputs: &Value,
    dependencies: BTreeMap<String, BTreeSet<String>>,
) -> BTreeMap<String, proto::PropertyDependencies> {
    let names = inputs.as_object().into_iter().flat_map(BTreeMap::keys);
    gather(names.map(|name| {
        let urns = dependencies
            .get(name)
            .into_iter()
            .flatten()
            .cloned()
            .collect();
        (name.clone(), proto::PropertyDependencies { urns })
    }))
}

fn alias(alias: AliasSpec) -> proto::Alias {
    let spec = alias.urn.is_none().then(|| proto::Spec {
        name: alias.name.unwrap_or_default(),
        r#type: alias.token.unwrap_or_default(),
        stack: alias.stack.unwrap_or_default(),
        project: alias.project.unwrap_or_default(),
        parent_urn: alias.parent.filter(|_| !alias.no_parent),
        no_parent: alias.no_parent.then_some(true),
    });
    proto::Alias {
        urn: alias.urn,
        spec,
    }
}

pub fn timeouts(timeouts: CustomTimeouts) -> Option<proto::CustomTimeouts> {
    (timeouts != CustomTimeouts::new()).then(|| proto::CustomTimeouts {
        create: timeouts.create.unwrap_or_default(),
        update: timeouts.update.unwrap_or_default(),
        delete: timeouts.delete.unwrap_or_default(),
        read: timeouts.read.unwrap_or_default(),
    })
}

fn hooks(
    hooks: Vec<(HookEvent, String)>,
    on_error: Vec<String>,
) -> Option<proto::ResourceHooksBinding> {
    if hooks.is_empty() && on_error.is_empty() {
        return None;
    }
    let mut binding = proto::ResourceHooksBinding {
        on_error,
        ..Default::default()
    };
    for (event, name) in hooks {
        let names = match event {
            HookEvent::BeforeCreate => &mut binding.before_create,
            HookEvent::AfterCreate => &mut binding.after_create,
            HookEvent::BeforeUpdate => &mut binding.before_update,
            HookEvent::AfterUpdate => &mut binding.after_update,
            HookEvent::BeforeDelete => &mut binding.before_delete,
            HookEvent::AfterDelete => &mut binding.after_delete,
        };
        names.push(name);
    }
    Some(binding)
}
