//! The methods and messages that only a provider uses, by the rules of [`crate::grpc::proto`].

use std::collections::BTreeMap;

use prost::Message;

use crate::grpc::proto::Method;
pub use crate::grpc::proto::{
    Alias, CallResponse, CheckFailure, CustomTimeouts, Empty, PluginInfo, PropertyDependencies,
    ResourceHooksBinding, Struct, Value,
};

pub const GET_PLUGIN_INFO: Method<Empty, PluginInfo> =
    Method::at("/pulumirpc.ResourceProvider/GetPluginInfo");
pub const GET_SCHEMA: Method<GetSchemaRequest, GetSchemaResponse> =
    Method::at("/pulumirpc.ResourceProvider/GetSchema");
pub const ATTACH: Method<PluginAttach, Empty> = Method::at("/pulumirpc.ResourceProvider/Attach");
pub const CHECK_CONFIG: Method<CheckRequest, CheckResponse> =
    Method::at("/pulumirpc.ResourceProvider/CheckConfig");
pub const DIFF_CONFIG: Method<DiffRequest, DiffResponse> =
    Method::at("/pulumirpc.ResourceProvider/DiffConfig");
pub const CONFIGURE: Method<ConfigureRequest, ConfigureResponse> =
    Method::at("/pulumirpc.ResourceProvider/Configure");
pub const CHECK: Method<CheckRequest, CheckResponse> =
    Method::at("/pulumirpc.ResourceProvider/Check");
pub const DIFF: Method<DiffRequest, DiffResponse> = Method::at("/pulumirpc.ResourceProvider/Diff");
pub const CREATE: Method<CreateRequest, CreateResponse> =
    Method::at("/pulumirpc.ResourceProvider/Create");
pub const READ: Method<ReadRequest, ReadResponse> = Method::at("/pulumirpc.ResourceProvider/Read");
pub const UPDATE: Method<UpdateRequest, UpdateResponse> =
    Method::at("/pulumirpc.ResourceProvider/Update");
pub const DELETE: Method<DeleteRequest, Empty> = Method::at("/pulumirpc.ResourceProvider/Delete");
pub const INVOKE: Method<InvokeRequest, InvokeResponse> =
    Method::at("/pulumirpc.ResourceProvider/Invoke");
pub const CONSTRUCT: Method<ConstructRequest, ConstructResponse> =
    Method::at("/pulumirpc.ResourceProvider/Construct");
pub const CALL: Method<CallRequest, CallResponse> = Method::at("/pulumirpc.ResourceProvider/Call");
pub const CANCEL: Method<Empty, Empty> = Method::at("/pulumirpc.ResourceProvider/Cancel");

#[allow(clippy::enum_variant_names, reason = "the names are the protocol's")]
pub enum DiffChanges {
    DiffUnknown = 0,
    DiffNone = 1,
    DiffSome = 2,
}

/// What happens to one property.
pub enum Kind {
    Add = 0,
    AddReplace = 1,
    Delete = 2,
    DeleteReplace = 3,
    Update = 4,
    UpdateReplace = 5,
}

#[derive(Message)]
pub struct GetSchemaRequest {}

#[derive(Message)]
pub struct GetSchemaResponse {
    #[prost(string, tag = "1")]
    pub schema: String,
}

#[derive(Message)]
pub struct PluginAttach {
    #[prost(string, tag = "1")]
    pub address: String,
}

#[derive(Message)]
pub struct ConfigureRequest {
    #[prost(message, optional, tag = "2")]
    pub args: Option<Struct>,
}

#[derive(Message)]
pub struct ConfigureResponse {
    #[prost(bool, tag = "1")]
    pub accept_secrets: bool,
    #[prost(bool, tag = "2")]
    pub supports_preview: bool,
    #[prost(bool, tag = "3")]
    pub accept_resources: bool,
    #[prost(bool, tag = "4")]
    pub accept_outputs: bool,
}

#[derive(Message)]
pub struct CheckRequest {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, optional, tag = "2")]
    pub olds: Option<Struct>,
    #[prost(message, optional, tag = "3")]
    pub news: Option<Struct>,
}

#[derive(Message)]
pub struct CheckResponse {
    #[prost(message, optional, tag = "1")]
    pub inputs: Option<Struct>,
    #[prost(message, repeated, tag = "2")]
    pub failures: Vec<CheckFailure>,
}

#[derive(Message)]
pub struct DiffRequest {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(string, tag = "2")]
    pub urn: String,
    #[prost(message, optional, tag = "3")]
    pub olds: Option<Struct>,
    #[prost(message, optional, tag = "4")]
    pub news: Option<Struct>,
    #[prost(string, repeated, tag = "5")]
    pub ignore_changes: Vec<String>,
    #[prost(message, optional, tag = "6")]
    pub old_inputs: Option<Struct>,
}

#[derive(Message)]
pub struct DiffResponse {
    #[prost(string, repeated, tag = "1")]
    pub replaces: Vec<String>,
    #[prost(bool, tag = "3")]
    pub delete_before_replace: bool,
    #[prost(int32, tag = "4")]
    pub changes: i32,
    #[prost(string, repeated, tag = "5")]
    pub diffs: Vec<String>,
    #[prost(btree_map = "string, message", tag = "6")]
    pub detailed_diff: BTreeMap<String, PropertyDiff>,
    #[prost(bool, tag = "7")]
    pub has_detailed_diff: bool,
}

#[derive(PartialEq, Message)]
pub struct PropertyDiff {
    #[prost(int32, tag = "1")]
    pub kind: i32,
    #[prost(bool, tag = "2")]
    pub input_diff: bool,
}

#[derive(Message)]
pub struct CreateRequest {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, optional, tag = "2")]
    pub properties: Option<Struct>,
    #[prost(double, tag = "3")]
    pub timeout: f64,
    #[prost(bool, tag = "4")]
    pub preview: bool,
}

#[derive(Message)]
pub struct CreateResponse {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(message, optional, tag = "2")]
    pub properties: Option<Struct>,
}

#[derive(Message)]
pub struct ReadRequest {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(string, tag = "2")]
    pub urn: String,
    #[prost(message, optional, tag = "3")]
    pub properties: Option<Struct>,
    #[prost(message, optional, tag = "4")]
    pub inputs: Option<Struct>,
    #[prost(double, tag = "10")]
    pub timeout: f64,
}

#[derive(Message)]
pub struct ReadResponse {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(message, optional, tag = "2")]
    pub properties: Option<Struct>,
    #[prost(message, optional, tag = "3")]
    pub inputs: Option<Struct>,
}

#[derive(Message)]
pub struct UpdateRequest {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(string, tag = "2")]
    pub urn: String,
    #[prost(message, optional, tag = "3")]
    pub olds: Option<Struct>,
    #[prost(message, optional, tag = "4")]
    pub news: Option<Struct>,
    #[prost(double, tag = "5")]
    pub timeout: f64,
    #[prost(string, repeated, tag = "6")]
    pub ignore_changes: Vec<String>,
    #[prost(bool, tag = "7")]
    pub preview: bool,
    #[prost(message, optional, tag = "8")]
    pub old_inputs: Option<Struct>,
}

#[derive(Message)]
pub struct UpdateResponse {
    #[prost(message, optional, tag = "1")]
    pub properties: Option<Struct>,
}

#[derive(Message)]
pub struct DeleteRequest {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(string, tag = "2")]
    pub urn: String,
    #[prost(message, optional, tag = "3")]
    pub properties: Option<Struct>,
    #[prost(double, tag = "4")]
    pub timeout: f64,
    #[prost(message, optional, tag = "5")]
    pub old_inputs: Option<Struct>,
}

#[derive(Message)]
pub struct ErrorResourceInitFailed {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(message, optional, tag = "2")]
    pub properties: Option<Struct>,
    #[prost(string, repeated, tag = "3")]
    pub reasons: Vec<String>,
    #[prost(message, optional, tag = "4")]
    pub inputs: Option<Struct>,
}

#[derive(Message)]
pub struct InvokeRequest {
    #[prost(string, tag = "1")]
    pub tok: String,
    #[prost(message, optional, tag = "2")]
    pub args: Option<Struct>,
}

#[derive(Message)]
pub struct InvokeResponse {
    #[prost(message, optional, tag = "1")]
    pub r#return: Option<Struct>,
}

#[derive(Message)]
pub struct ConstructRequest {
    #[prost(string, tag = "1")]
    pub project: String,
    #[prost(string, tag = "2")]
    pub stack: String,
    #[prost(btree_map = "string, string", tag = "3")]
    pub config: BTreeMap<String, String>,
    #[prost(bool, tag = "4")]
    pub dry_run: bool,
    #[prost(string, tag = "6")]
    pub monitor_endpoint: String,
    #[prost(string, tag = "7")]
    pub r#type: String,
    #[prost(string, tag = "8")]
    pub name: String,
    #[prost(string, tag = "9")]
    pub parent: String,
    #[prost(message, optional, tag = "10")]
    pub inputs: Option<Struct>,
    #[prost(btree_map = "string, message", tag = "11")]
    pub input_dependencies: BTreeMap<String, PropertyDependencies>,
    #[prost(bool, optional, tag = "12")]
    pub protect: Option<bool>,
    #[prost(btree_map = "string, string", tag = "13")]
    pub providers: BTreeMap<String, String>,
    #[prost(string, repeated, tag = "15")]
    pub dependencies: Vec<String>,
    #[prost(string, repeated, tag = "16")]
    pub config_secret_keys: Vec<String>,
    #[prost(string, tag = "17")]
    pub organization: String,
    #[prost(string, repeated, tag = "18")]
    pub additional_secret_outputs: Vec<String>,
    #[prost(message, optional, tag = "19")]
    pub custom_timeouts: Option<CustomTimeouts>,
    #[prost(string, tag = "20")]
    pub deleted_with: String,
    #[prost(bool, optional, tag = "21")]
    pub delete_before_replace: Option<bool>,
    #[prost(string, repeated, tag = "22")]
    pub ignore_changes: Vec<String>,
    #[prost(string, repeated, tag = "23")]
    pub replace_on_changes: Vec<String>,
    #[prost(bool, optional, tag = "24")]
    pub retain_on_delete: Option<bool>,
    #[prost(message, optional, tag = "26")]
    pub resource_hooks: Option<ResourceHooksBinding>,
    #[prost(string, repeated, tag = "28")]
    pub replace_with: Vec<String>,
    #[prost(message, repeated, tag = "29")]
    pub aliases: Vec<Alias>,
    #[prost(message, optional, tag = "30")]
    pub replacement_trigger: Option<Value>,
}

#[derive(Message)]
pub struct ConstructResponse {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, optional, tag = "2")]
    pub state: Option<Struct>,
    #[prost(btree_map = "string, message", tag = "3")]
    pub state_dependencies: BTreeMap<String, PropertyDependencies>,
}

#[derive(Message)]
pub struct CallRequest {
    #[prost(string, tag = "1")]
    pub tok: String,
    #[prost(message, optional, tag = "2")]
    pub args: Option<Struct>,
    #[prost(btree_map = "string, message", tag = "3")]
    pub arg_dependencies: BTreeMap<String, PropertyDependencies>,
    #[prost(string, tag = "6")]
    pub project: String,
    #[prost(string, tag = "7")]
    pub stack: String,
    #[prost(btree_map = "string, string", tag = "8")]
    pub config: BTreeMap<String, String>,
    #[prost(string, repeated, tag = "9")]
    pub config_secret_keys: Vec<String>,
    #[prost(bool, tag = "10")]
    pub dry_run: bool,
    #[prost(string, tag = "12")]
    pub monitor_endpoint: String,
    #[prost(string, tag = "14")]
    pub organization: String,
}
