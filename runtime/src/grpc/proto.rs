//! The methods, messages and enums of Pulumi's protocol, with only the parts that the runtime uses.
//!
//! provgen's `scripts/check-protocol` compares everything here with Pulumi's own descriptors, so
//! the names are Pulumi's. To keep users' builds short, a `oneof` is written as optional fields and
//! an enum's field as an `int32`, which are the same on the wire.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use super::protobuf::messages;

/// A gRPC method, with the types of its request and its response.
pub struct Method<Request, Response> {
    pub path: &'static str,
    messages: PhantomData<fn(Request) -> Response>,
}

impl<Request, Response> Method<Request, Response> {
    pub const fn at(path: &'static str) -> Self {
        Self {
            path,
            messages: PhantomData,
        }
    }
}

pub const INVOKE_CALLBACK: Method<CallbackInvokeRequest, CallbackInvokeResponse> =
    Method::at("/pulumirpc.Callbacks/Invoke");
pub const LOG: Method<LogRequest, Empty> = Method::at("/pulumirpc.Engine/Log");
pub const REQUIRE_PULUMI_VERSION: Method<RequirePulumiVersionRequest, Empty> =
    Method::at("/pulumirpc.Engine/RequirePulumiVersion");
pub const CALL: Method<ResourceCallRequest, CallResponse> =
    Method::at("/pulumirpc.ResourceMonitor/Call");
pub const EXISTS_RESOURCE: Method<ExistsResourceRequest, ExistsResourceResponse> =
    Method::at("/pulumirpc.ResourceMonitor/ExistsResource");
pub const GET_DEPLOYMENT_INFO: Method<Empty, DeploymentInfo> =
    Method::at("/pulumirpc.ResourceMonitor/GetDeploymentInfo");
pub const INVOKE: Method<ResourceInvokeRequest, ResourceInvokeResponse> =
    Method::at("/pulumirpc.ResourceMonitor/Invoke");
pub const READ_RESOURCE: Method<ReadResourceRequest, ReadResourceResponse> =
    Method::at("/pulumirpc.ResourceMonitor/ReadResource");
pub const REGISTER_ERROR_HOOK: Method<RegisterErrorHookRequest, Empty> =
    Method::at("/pulumirpc.ResourceMonitor/RegisterErrorHook");
pub const REGISTER_PACKAGE: Method<RegisterPackageRequest, RegisterPackageResponse> =
    Method::at("/pulumirpc.ResourceMonitor/RegisterPackage");
pub const REGISTER_RESOURCE: Method<RegisterResourceRequest, RegisterResourceResponse> =
    Method::at("/pulumirpc.ResourceMonitor/RegisterResource");
pub const REGISTER_RESOURCE_HOOK: Method<RegisterResourceHookRequest, Empty> =
    Method::at("/pulumirpc.ResourceMonitor/RegisterResourceHook");
pub const REGISTER_RESOURCE_OUTPUTS: Method<RegisterResourceOutputsRequest, Empty> =
    Method::at("/pulumirpc.ResourceMonitor/RegisterResourceOutputs");
pub const SIGNAL_AND_WAIT_FOR_SHUTDOWN: Method<Empty, Empty> =
    Method::at("/pulumirpc.ResourceMonitor/SignalAndWaitForShutdown");

pub enum LogSeverity {
    Debug = 0,
    Info = 1,
    Warning = 2,
    Error = 3,
}

pub enum ResourceMonitorFeature {
    InvokeOutputValues = 17,
    CallOutputValues = 18,
}

/// How the registration or the read of a resource ended.
pub enum Result {
    Success = 0,
}

messages! {
    struct Empty {}

    #[derive(PartialEq)]
    #[cfg_attr(any(feature = "policy", feature = "provider"), derive(Clone))]
    struct Struct {
        fields: BTreeMap<String, Value> = 1,
    }

    #[derive(PartialEq)]
    #[cfg_attr(any(feature = "policy", feature = "provider"), derive(Clone))]
    struct Value {
        null_value: Option<i32> = 1,
        number_value: Option<f64> = 2,
        string_value: Option<String> = 3,
        bool_value: Option<bool> = 4,
        struct_value: Option<Struct> = 5,
        list_value: Option<ListValue> = 6,
    }

    #[derive(PartialEq)]
    #[cfg_attr(any(feature = "policy", feature = "provider"), derive(Clone))]
    struct ListValue {
        values: Vec<Value> = 1,
    }

    struct RequirePulumiVersionRequest {
        pulumi_version_range: String = 1,
    }

    struct DeploymentInfo {
        config: BTreeMap<String, String> = 4,
        config_secret_keys: Vec<String> = 5,
        supported_features: Vec<i32> = 8,
    }

    struct RegisterPackageRequest {
        name: String = 1,
        version: String = 2,
        download_url: String = 3,
        parameterization: Option<Parameterization> = 5,
        extension: Option<Parameterization> = 6,
    }

    struct Parameterization {
        name: String = 1,
        version: String = 2,
        value: Vec<u8> = 3,
    }

    struct RegisterPackageResponse {
        r#ref: String = 1,
    }

    struct RegisterResourceRequest {
        r#type: String = 1,
        name: String = 2,
        parent: String = 3,
        custom: bool = 4,
        object: Option<Struct> = 5,
        protect: Option<bool> = 6,
        dependencies: Vec<String> = 7,
        provider: String = 8,
        property_dependencies: BTreeMap<String, PropertyDependencies> = 9,
        delete_before_replace: bool = 10,
        version: String = 11,
        ignore_changes: Vec<String> = 12,
        accept_secrets: bool = 13,
        additional_secret_outputs: Vec<String> = 14,
        import_id: String = 16,
        custom_timeouts: Option<CustomTimeouts> = 17,
        delete_before_replace_defined: bool = 18,
        supports_partial_values: bool = 19,
        remote: bool = 20,
        accept_resources: bool = 21,
        providers: BTreeMap<String, String> = 22,
        replace_on_changes: Vec<String> = 23,
        plugin_download_url: String = 24,
        retain_on_delete: Option<bool> = 25,
        aliases: Vec<Alias> = 26,
        deleted_with: String = 27,
        alias_specs: bool = 28,
        transforms: Vec<Callback> = 31,
        supports_result_reporting: bool = 32,
        package_ref: String = 33,
        hooks: Option<ResourceHooksBinding> = 34,
        hide_diffs: Vec<String> = 37,
        replace_with: Vec<String> = 38,
        replacement_trigger: Option<Value> = 39,
        env_var_mappings: BTreeMap<String, String> = 41,
    }

    #[derive(PartialEq)]
    struct PropertyDependencies {
        urns: Vec<String> = 1,
    }

    struct CustomTimeouts {
        create: String = 1,
        update: String = 2,
        delete: String = 3,
        read: String = 4,
    }

    struct ResourceHooksBinding {
        before_create: Vec<String> = 1,
        after_create: Vec<String> = 2,
        before_update: Vec<String> = 3,
        after_update: Vec<String> = 4,
        before_delete: Vec<String> = 5,
        after_delete: Vec<String> = 6,
        on_error: Vec<String> = 7,
    }

    struct Alias {
        urn: Option<String> = 1,
        spec: Option<Spec> = 2,
    }

    struct Spec {
        name: String = 1,
        r#type: String = 2,
        stack: String = 3,
        project: String = 4,
        parent_urn: Option<String> = 5,
        no_parent: Option<bool> = 6,
    }

    struct RegisterResourceResponse {
        urn: String = 1,
        id: String = 2,
        object: Option<Struct> = 3,
        property_dependencies: BTreeMap<String, PropertyDependencies> = 6,
        result: i32 = 7,
        unknown: bool = 8,
    }

    struct RegisterResourceOutputsRequest {
        urn: String = 1,
        outputs: Option<Struct> = 2,
    }

    struct ReadResourceRequest {
        id: String = 1,
        r#type: String = 2,
        name: String = 3,
        parent: String = 4,
        properties: Option<Struct> = 5,
        dependencies: Vec<String> = 6,
        provider: String = 7,
        version: String = 8,
        accept_secrets: bool = 9,
        additional_secret_outputs: Vec<String> = 10,
        accept_resources: bool = 12,
        plugin_download_url: String = 13,
        package_ref: String = 16,
    }

    struct ReadResourceResponse {
        urn: String = 1,
        properties: Option<Struct> = 2,
        result: i32 = 3,
        unknown: bool = 4,
        id: String = 5,
    }

    struct ExistsResourceRequest {
        r#type: String = 1,
        id: String = 2,
        parent: String = 3,
        properties: Option<Struct> = 4,
        provider: String = 5,
        version: String = 6,
        plugin_download_url: String = 7,
        package_ref: String = 9,
    }

    struct ExistsResourceResponse {
        exists: bool = 1,
        unknown: bool = 2,
    }

    struct ResourceInvokeRequest {
        tok: String = 1,
        args: Option<Struct> = 2,
        provider: String = 3,
        version: String = 4,
        accept_resources: bool = 5,
        plugin_download_url: String = 6,
        package_ref: String = 9,
        depends_on: Vec<String> = 13,
        accept_output_values: bool = 16,
    }

    struct ResourceInvokeResponse {
        r#return: Option<Struct> = 1,
        failures: Vec<CheckFailure> = 2,
        unknown: bool = 3,
    }

    struct ResourceCallRequest {
        tok: String = 1,
        args: Option<Struct> = 2,
        arg_dependencies: BTreeMap<String, PropertyDependencies> = 3,
        provider: String = 4,
        version: String = 5,
        plugin_download_url: String = 13,
        package_ref: String = 17,
        accept_output_values: bool = 21,
    }

    struct CallResponse {
        r#return: Option<Struct> = 1,
        return_dependencies: BTreeMap<String, PropertyDependencies> = 2,
        failures: Vec<CheckFailure> = 3,
    }

    struct CheckFailure {
        property: String = 1,
        reason: String = 2,
    }

    struct LogRequest {
        severity: i32 = 1,
        message: String = 2,
        urn: String = 3,
    }

    struct RegisterResourceHookRequest {
        name: String = 1,
        callback: Option<Callback> = 2,
        on_dry_run: bool = 3,
        ignore_errors: bool = 4,
    }

    struct RegisterErrorHookRequest {
        name: String = 1,
        callback: Option<Callback> = 2,
    }

    struct Callback {
        target: String = 1,
        token: String = 2,
    }

    struct CallbackInvokeRequest {
        token: String = 1,
        request: Vec<u8> = 2,
    }

    struct CallbackInvokeResponse {
        response: Vec<u8> = 1,
    }

    struct ResourceHookRequest {
        urn: String = 1,
        id: String = 2,
        name: String = 3,
        r#type: String = 4,
        new_inputs: Option<Struct> = 5,
        old_inputs: Option<Struct> = 6,
        new_outputs: Option<Struct> = 7,
        old_outputs: Option<Struct> = 8,
    }

    struct ResourceHookResponse {
        error: String = 1,
    }

    struct ErrorHookRequest {
        urn: String = 1,
        id: String = 2,
        name: String = 3,
        r#type: String = 4,
        new_inputs: Option<Struct> = 5,
        old_inputs: Option<Struct> = 6,
        old_outputs: Option<Struct> = 7,
        failed_operation: String = 8,
        errors: Vec<String> = 9,
    }

    struct ErrorHookResponse {
        error: String = 1,
        retry: bool = 2,
    }

    struct TransformRequest {
        r#type: String = 1,
        name: String = 2,
        custom: bool = 3,
        parent: String = 4,
        properties: Option<Struct> = 5,
        options: Option<TransformResourceOptions> = 6,
    }

    struct TransformResponse {
        properties: Option<Struct> = 1,
        options: Option<TransformResourceOptions> = 2,
    }

    /// This message has all of Pulumi's fields, since the engine replaces a resource's options with
    /// those that a transform sends back.
    struct TransformResourceOptions {
        depends_on: Vec<String> = 1,
        protect: Option<bool> = 2,
        ignore_changes: Vec<String> = 3,
        replace_on_changes: Vec<String> = 4,
        version: String = 5,
        aliases: Vec<Alias> = 6,
        provider: String = 7,
        custom_timeouts: Option<CustomTimeouts> = 8,
        plugin_download_url: String = 9,
        retain_on_delete: Option<bool> = 10,
        deleted_with: String = 11,
        delete_before_replace: Option<bool> = 12,
        additional_secret_outputs: Vec<String> = 13,
        providers: BTreeMap<String, String> = 14,
        plugin_checksums: BTreeMap<String, Vec<u8>> = 15,
        hooks: Option<ResourceHooksBinding> = 16,
        import: String = 17,
        hide_diff: Vec<String> = 18,
        replace_with: Vec<String> = 19,
        replacement_trigger: Option<Value> = 20,
    }
}

#[cfg(any(feature = "policy", feature = "provider"))]
messages! {
    struct PluginInfo {
        version: String = 1,
    }
}
