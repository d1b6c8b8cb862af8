//! The methods, messages and enums of Pulumi's protocol, with only the parts that the runtime uses.
//!
//! provgen's `scripts/check-protocol` compares everything here with Pulumi's own descriptors, so
//! the names are Pulumi's. To keep users' builds short, a `oneof` is written as optional fields and
//! an enum's field as an `int32`, which are the same on the wire.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use prost::Message;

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

#[derive(Message)]
pub struct Empty {}

#[cfg(any(feature = "policy", feature = "provider"))]
#[derive(Message)]
pub struct PluginInfo {
    #[prost(string, tag = "1")]
    pub version: String,
}

#[derive(PartialEq, Message)]
#[cfg_attr(any(feature = "policy", feature = "provider"), derive(Clone))]
pub struct Struct {
    #[prost(btree_map = "string, message", tag = "1")]
    pub fields: BTreeMap<String, Value>,
}

#[derive(PartialEq, Message)]
#[cfg_attr(any(feature = "policy", feature = "provider"), derive(Clone))]
pub struct Value {
    #[prost(int32, optional, tag = "1")]
    pub null_value: Option<i32>,
    #[prost(double, optional, tag = "2")]
    pub number_value: Option<f64>,
    #[prost(string, optional, tag = "3")]
    pub string_value: Option<String>,
    #[prost(bool, optional, tag = "4")]
    pub bool_value: Option<bool>,
    #[prost(message, optional, tag = "5")]
    pub struct_value: Option<Struct>,
    #[prost(message, optional, tag = "6")]
    pub list_value: Option<ListValue>,
}

#[derive(PartialEq, Message)]
#[cfg_attr(any(feature = "policy", feature = "provider"), derive(Clone))]
pub struct ListValue {
    #[prost(message, repeated, tag = "1")]
    pub values: Vec<Value>,
}

#[derive(Message)]
pub struct RequirePulumiVersionRequest {
    #[prost(string, tag = "1")]
    pub pulumi_version_range: String,
}

#[derive(Message)]
pub struct DeploymentInfo {
    #[prost(btree_map = "string, string", tag = "4")]
    pub config: BTreeMap<String, String>,
    #[prost(string, repeated, tag = "5")]
    pub config_secret_keys: Vec<String>,
    #[prost(int32, repeated, tag = "8")]
    pub supported_features: Vec<i32>,
}

#[derive(Message)]
pub struct RegisterPackageRequest {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub version: String,
    #[prost(string, tag = "3")]
    pub download_url: String,
    #[prost(message, optional, tag = "5")]
    pub parameterization: Option<Parameterization>,
    #[prost(message, optional, tag = "6")]
    pub extension: Option<Parameterization>,
}

#[derive(Message)]
pub struct Parameterization {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub version: String,
    #[prost(bytes, tag = "3")]
    pub value: Vec<u8>,
}

#[derive(Message)]
pub struct RegisterPackageResponse {
    #[prost(string, tag = "1")]
    pub r#ref: String,
}

#[derive(Message)]
pub struct RegisterResourceRequest {
    #[prost(string, tag = "1")]
    pub r#type: String,
    #[prost(string, tag = "2")]
    pub name: String,
    #[prost(string, tag = "3")]
    pub parent: String,
    #[prost(bool, tag = "4")]
    pub custom: bool,
    #[prost(message, optional, tag = "5")]
    pub object: Option<Struct>,
    #[prost(bool, optional, tag = "6")]
    pub protect: Option<bool>,
    #[prost(string, repeated, tag = "7")]
    pub dependencies: Vec<String>,
    #[prost(string, tag = "8")]
    pub provider: String,
    #[prost(btree_map = "string, message", tag = "9")]
    pub property_dependencies: BTreeMap<String, PropertyDependencies>,
    #[prost(bool, tag = "10")]
    pub delete_before_replace: bool,
    #[prost(string, tag = "11")]
    pub version: String,
    #[prost(string, repeated, tag = "12")]
    pub ignore_changes: Vec<String>,
    #[prost(bool, tag = "13")]
    pub accept_secrets: bool,
    #[prost(string, repeated, tag = "14")]
    pub additional_secret_outputs: Vec<String>,
    #[prost(string, tag = "16")]
    pub import_id: String,
    #[prost(message, optional, tag = "17")]
    pub custom_timeouts: Option<CustomTimeouts>,
    #[prost(bool, tag = "18")]
    pub delete_before_replace_defined: bool,
    #[prost(bool, tag = "19")]
    pub supports_partial_values: bool,
    #[prost(bool, tag = "20")]
    pub remote: bool,
    #[prost(bool, tag = "21")]
    pub accept_resources: bool,
    #[prost(btree_map = "string, string", tag = "22")]
    pub providers: BTreeMap<String, String>,
    #[prost(string, repeated, tag = "23")]
    pub replace_on_changes: Vec<String>,
    #[prost(string, tag = "24")]
    pub plugin_download_url: String,
    #[prost(bool, optional, tag = "25")]
    pub retain_on_delete: Option<bool>,
    #[prost(message, repeated, tag = "26")]
    pub aliases: Vec<Alias>,
    #[prost(string, tag = "27")]
    pub deleted_with: String,
    #[prost(bool, tag = "28")]
    pub alias_specs: bool,
    #[prost(message, repeated, tag = "31")]
    pub transforms: Vec<Callback>,
    #[prost(bool, tag = "32")]
    pub supports_result_reporting: bool,
    #[prost(string, tag = "33")]
    pub package_ref: String,
    #[prost(message, optional, tag = "34")]
    pub hooks: Option<ResourceHooksBinding>,
    #[prost(string, repeated, tag = "37")]
    pub hide_diffs: Vec<String>,
    #[prost(string, repeated, tag = "38")]
    pub replace_with: Vec<String>,
    #[prost(message, optional, tag = "39")]
    pub replacement_trigger: Option<Value>,
    #[prost(btree_map = "string, string", tag = "41")]
    pub env_var_mappings: BTreeMap<String, String>,
}

#[derive(PartialEq, Message)]
pub struct PropertyDependencies {
    #[prost(string, repeated, tag = "1")]
    pub urns: Vec<String>,
}

#[derive(Message)]
pub struct CustomTimeouts {
    #[prost(string, tag = "1")]
    pub create: String,
    #[prost(string, tag = "2")]
    pub update: String,
    #[prost(string, tag = "3")]
    pub delete: String,
    #[prost(string, tag = "4")]
    pub read: String,
}

#[derive(Message)]
pub struct ResourceHooksBinding {
    #[prost(string, repeated, tag = "1")]
    pub before_create: Vec<String>,
    #[prost(string, repeated, tag = "2")]
    pub after_create: Vec<String>,
    #[prost(string, repeated, tag = "3")]
    pub before_update: Vec<String>,
    #[prost(string, repeated, tag = "4")]
    pub after_update: Vec<String>,
    #[prost(string, repeated, tag = "5")]
    pub before_delete: Vec<String>,
    #[prost(string, repeated, tag = "6")]
    pub after_delete: Vec<String>,
    #[prost(string, repeated, tag = "7")]
    pub on_error: Vec<String>,
}

#[derive(Message)]
pub struct Alias {
    #[prost(string, optional, tag = "1")]
    pub urn: Option<String>,
    #[prost(message, optional, tag = "2")]
    pub spec: Option<Spec>,
}

#[derive(Message)]
pub struct Spec {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub r#type: String,
    #[prost(string, tag = "3")]
    pub stack: String,
    #[prost(string, tag = "4")]
    pub project: String,
    #[prost(string, optional, tag = "5")]
    pub parent_urn: Option<String>,
    #[prost(bool, optional, tag = "6")]
    pub no_parent: Option<bool>,
}

#[derive(Message)]
pub struct RegisterResourceResponse {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(string, tag = "2")]
    pub id: String,
    #[prost(message, optional, tag = "3")]
    pub object: Option<Struct>,
    #[prost(btree_map = "string, message", tag = "6")]
    pub property_dependencies: BTreeMap<String, PropertyDependencies>,
    #[prost(int32, tag = "7")]
    pub result: i32,
    #[prost(bool, tag = "8")]
    pub unknown: bool,
}

#[derive(Message)]
pub struct RegisterResourceOutputsRequest {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, optional, tag = "2")]
    pub outputs: Option<Struct>,
}

#[derive(Message)]
pub struct ReadResourceRequest {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(string, tag = "2")]
    pub r#type: String,
    #[prost(string, tag = "3")]
    pub name: String,
    #[prost(string, tag = "4")]
    pub parent: String,
    #[prost(message, optional, tag = "5")]
    pub properties: Option<Struct>,
    #[prost(string, repeated, tag = "6")]
    pub dependencies: Vec<String>,
    #[prost(string, tag = "7")]
    pub provider: String,
    #[prost(string, tag = "8")]
    pub version: String,
    #[prost(bool, tag = "9")]
    pub accept_secrets: bool,
    #[prost(string, repeated, tag = "10")]
    pub additional_secret_outputs: Vec<String>,
    #[prost(bool, tag = "12")]
    pub accept_resources: bool,
    #[prost(string, tag = "13")]
    pub plugin_download_url: String,
    #[prost(string, tag = "16")]
    pub package_ref: String,
}

#[derive(Message)]
pub struct ReadResourceResponse {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, optional, tag = "2")]
    pub properties: Option<Struct>,
    #[prost(int32, tag = "3")]
    pub result: i32,
    #[prost(bool, tag = "4")]
    pub unknown: bool,
    #[prost(string, tag = "5")]
    pub id: String,
}

#[derive(Message)]
pub struct ExistsResourceRequest {
    #[prost(string, tag = "1")]
    pub r#type: String,
    #[prost(string, tag = "2")]
    pub id: String,
    #[prost(string, tag = "3")]
    pub parent: String,
    #[prost(message, optional, tag = "4")]
    pub properties: Option<Struct>,
    #[prost(string, tag = "5")]
    pub provider: String,
    #[prost(string, tag = "6")]
    pub version: String,
    #[prost(string, tag = "7")]
    pub plugin_download_url: String,
    #[prost(string, tag = "9")]
    pub package_ref: String,
}

#[derive(Message)]
pub struct ExistsResourceResponse {
    #[prost(bool, tag = "1")]
    pub exists: bool,
    #[prost(bool, tag = "2")]
    pub unknown: bool,
}

#[derive(Message)]
pub struct ResourceInvokeRequest {
    #[prost(string, tag = "1")]
    pub tok: String,
    #[prost(message, optional, tag = "2")]
    pub args: Option<Struct>,
    #[prost(string, tag = "3")]
    pub provider: String,
    #[prost(string, tag = "4")]
    pub version: String,
    #[prost(bool, tag = "5")]
    pub accept_resources: bool,
    #[prost(string, tag = "6")]
    pub plugin_download_url: String,
    #[prost(string, tag = "9")]
    pub package_ref: String,
    #[prost(string, repeated, tag = "13")]
    pub depends_on: Vec<String>,
    #[prost(bool, tag = "16")]
    pub accept_output_values: bool,
}

#[derive(Message)]
pub struct ResourceInvokeResponse {
    #[prost(message, optional, tag = "1")]
    pub r#return: Option<Struct>,
    #[prost(message, repeated, tag = "2")]
    pub failures: Vec<CheckFailure>,
    #[prost(bool, tag = "3")]
    pub unknown: bool,
}

#[derive(Message)]
pub struct ResourceCallRequest {
    #[prost(string, tag = "1")]
    pub tok: String,
    #[prost(message, optional, tag = "2")]
    pub args: Option<Struct>,
    #[prost(btree_map = "string, message", tag = "3")]
    pub arg_dependencies: BTreeMap<String, PropertyDependencies>,
    #[prost(string, tag = "4")]
    pub provider: String,
    #[prost(string, tag = "5")]
    pub version: String,
    #[prost(string, tag = "13")]
    pub plugin_download_url: String,
    #[prost(string, tag = "17")]
    pub package_ref: String,
    #[prost(bool, tag = "21")]
    pub accept_output_values: bool,
}

#[derive(Message)]
pub struct CallResponse {
    #[prost(message, optional, tag = "1")]
    pub r#return: Option<Struct>,
    #[prost(btree_map = "string, message", tag = "2")]
    pub return_dependencies: BTreeMap<String, PropertyDependencies>,
    #[prost(message, repeated, tag = "3")]
    pub failures: Vec<CheckFailure>,
}

#[derive(Message)]
pub struct CheckFailure {
    #[prost(string, tag = "1")]
    pub property: String,
    #[prost(string, tag = "2")]
    pub reason: String,
}

#[derive(Message)]
pub struct LogRequest {
    #[prost(int32, tag = "1")]
    pub severity: i32,
    #[prost(string, tag = "2")]
    pub message: String,
    #[prost(string, tag = "3")]
    pub urn: String,
}

#[derive(Message)]
pub struct RegisterResourceHookRequest {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(message, optional, tag = "2")]
    pub callback: Option<Callback>,
    #[prost(bool, tag = "3")]
    pub on_dry_run: bool,
    #[prost(bool, tag = "4")]
    pub ignore_errors: bool,
}

#[derive(Message)]
pub struct RegisterErrorHookRequest {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(message, optional, tag = "2")]
    pub callback: Option<Callback>,
}

#[derive(Message)]
pub struct Callback {
    #[prost(string, tag = "1")]
    pub target: String,
    #[prost(string, tag = "2")]
    pub token: String,
}

#[derive(Message)]
pub struct CallbackInvokeRequest {
    #[prost(string, tag = "1")]
    pub token: String,
    #[prost(bytes, tag = "2")]
    pub request: Vec<u8>,
}

#[derive(Message)]
pub struct CallbackInvokeResponse {
    #[prost(bytes, tag = "1")]
    pub response: Vec<u8>,
}

#[derive(Message)]
pub struct ResourceHookRequest {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(string, tag = "2")]
    pub id: String,
    #[prost(string, tag = "3")]
    pub name: String,
    #[prost(string, tag = "4")]
    pub r#type: String,
    #[prost(message, optional, tag = "5")]
    pub new_inputs: Option<Struct>,
    #[prost(message, optional, tag = "6")]
    pub old_inputs: Option<Struct>,
    #[prost(message, optional, tag = "7")]
    pub new_outputs: Option<Struct>,
    #[prost(message, optional, tag = "8")]
    pub old_outputs: Option<Struct>,
}

#[derive(Message)]
pub struct ResourceHookResponse {
    #[prost(string, tag = "1")]
    pub error: String,
}

#[derive(Message)]
pub struct ErrorHookRequest {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(string, tag = "2")]
    pub id: String,
    #[prost(string, tag = "3")]
    pub name: String,
    #[prost(string, tag = "4")]
    pub r#type: String,
    #[prost(message, optional, tag = "5")]
    pub new_inputs: Option<Struct>,
    #[prost(message, optional, tag = "6")]
    pub old_inputs: Option<Struct>,
    #[prost(message, optional, tag = "7")]
    pub old_outputs: Option<Struct>,
    #[prost(string, tag = "8")]
    pub failed_operation: String,
    #[prost(string, repeated, tag = "9")]
    pub errors: Vec<String>,
}

#[derive(Message)]
pub struct ErrorHookResponse {
    #[prost(string, tag = "1")]
    pub error: String,
    #[prost(bool, tag = "2")]
    pub retry: bool,
}

#[derive(Message)]
pub struct TransformRequest {
    #[prost(string, tag = "1")]
    pub r#type: String,
    #[prost(string, tag = "2")]
    pub name: String,
    #[prost(bool, tag = "3")]
    pub custom: bool,
    #[prost(string, tag = "4")]
    pub parent: String,
    #[prost(message, optional, tag = "5")]
    pub properties: Option<Struct>,
    #[prost(message, optional, tag = "6")]
    pub options: Option<TransformResourceOptions>,
}

#[derive(Message)]
pub struct TransformResponse {
    #[prost(message, optional, tag = "1")]
    pub properties: Option<Struct>,
    #[prost(message, optional, tag = "2")]
    pub options: Option<TransformResourceOptions>,
}

/// This message has all of Pulumi's fields, since the engine replaces a resource's options with
/// those that a transform sends back.
#[derive(Message)]
pub struct TransformResourceOptions {
    #[prost(string, repeated, tag = "1")]
    pub depends_on: Vec<String>,
    #[prost(bool, optional, tag = "2")]
    pub protect: Option<bool>,
    #[prost(string, repeated, tag = "3")]
    pub ignore_changes: Vec<String>,
    #[prost(string, repeated, tag = "4")]
    pub replace_on_changes: Vec<String>,
    #[prost(string, tag = "5")]
    pub version: String,
    #[prost(message, repeated, tag = "6")]
    pub aliases: Vec<Alias>,
    #[prost(string, tag = "7")]
    pub provider: String,
    #[prost(message, optional, tag = "8")]
    pub custom_timeouts: Option<CustomTimeouts>,
    #[prost(string, tag = "9")]
    pub plugin_download_url: String,
    #[prost(bool, optional, tag = "10")]
    pub retain_on_delete: Option<bool>,
    #[prost(string, tag = "11")]
    pub deleted_with: String,
    #[prost(bool, optional, tag = "12")]
    pub delete_before_replace: Option<bool>,
    #[prost(string, repeated, tag = "13")]
    pub additional_secret_outputs: Vec<String>,
    #[prost(btree_map = "string, string", tag = "14")]
    pub providers: BTreeMap<String, String>,
    #[prost(btree_map = "string, bytes", tag = "15")]
    pub plugin_checksums: BTreeMap<String, Vec<u8>>,
    #[prost(message, optional, tag = "16")]
    pub hooks: Option<ResourceHooksBinding>,
    #[prost(string, tag = "17")]
    pub import: String,
    #[prost(string, repeated, tag = "18")]
    pub hide_diff: Vec<String>,
    #[prost(string, repeated, tag = "19")]
    pub replace_with: Vec<String>,
    #[prost(message, optional, tag = "20")]
    pub replacement_trigger: Option<Value>,
}
