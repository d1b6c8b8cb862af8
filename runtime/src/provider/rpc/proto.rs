//! The methods and messages that only a provider uses, by the rules of [`crate::grpc::proto`].

use std::collections::BTreeMap;

use crate::grpc::proto::Method;
pub use crate::grpc::proto::{
    Alias, CallResponse, CheckFailure, CustomTimeouts, Empty, PluginInfo, PropertyDependencies,
    ResourceHooksBinding, Struct, Value,
};
use crate::grpc::protobuf::messages;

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

messages! {
    struct GetSchemaRequest {}

    struct GetSchemaResponse {
        schema: String = 1,
    }

    struct PluginAttach {
        address: String = 1,
    }

    struct ConfigureRequest {
        args: Option<Struct> = 2,
    }

    struct ConfigureResponse {
        accept_secrets: bool = 1,
        supports_preview: bool = 2,
        accept_resources: bool = 3,
        accept_outputs: bool = 4,
    }

    struct CheckRequest {
        urn: String = 1,
        olds: Option<Struct> = 2,
        news: Option<Struct> = 3,
    }

    struct CheckResponse {
        inputs: Option<Struct> = 1,
        failures: Vec<CheckFailure> = 2,
    }

    struct DiffRequest {
        id: String = 1,
        urn: String = 2,
        olds: Option<Struct> = 3,
        news: Option<Struct> = 4,
        ignore_changes: Vec<String> = 5,
        old_inputs: Option<Struct> = 6,
    }

    struct DiffResponse {
        replaces: Vec<String> = 1,
        delete_before_replace: bool = 3,
        changes: i32 = 4,
        diffs: Vec<String> = 5,
        detailed_diff: BTreeMap<String, PropertyDiff> = 6,
        has_detailed_diff: bool = 7,
    }

    #[derive(PartialEq)]
    struct PropertyDiff {
        kind: i32 = 1,
        input_diff: bool = 2,
    }

    struct CreateRequest {
        urn: String = 1,
        properties: Option<Struct> = 2,
        timeout: f64 = 3,
        preview: bool = 4,
    }

    struct CreateResponse {
        id: String = 1,
        properties: Option<Struct> = 2,
    }

    struct ReadRequest {
        id: String = 1,
        urn: String = 2,
        properties: Option<Struct> = 3,
        inputs: Option<Struct> = 4,
        timeout: f64 = 10,
    }

    struct ReadResponse {
        id: String = 1,
        properties: Option<Struct> = 2,
        inputs: Option<Struct> = 3,
    }

    struct UpdateRequest {
        id: String = 1,
        urn: String = 2,
        olds: Option<Struct> = 3,
        news: Option<Struct> = 4,
        timeout: f64 = 5,
        ignore_changes: Vec<String> = 6,
        preview: bool = 7,
        old_inputs: Option<Struct> = 8,
    }

    struct UpdateResponse {
        properties: Option<Struct> = 1,
    }

    struct DeleteRequest {
        id: String = 1,
        urn: String = 2,
        properties: Option<Struct> = 3,
        timeout: f64 = 4,
        old_inputs: Option<Struct> = 5,
    }

    struct ErrorResourceInitFailed {
        id: String = 1,
        properties: Option<Struct> = 2,
        reasons: Vec<String> = 3,
        inputs: Option<Struct> = 4,
    }

    struct InvokeRequest {
        tok: String = 1,
        args: Option<Struct> = 2,
    }

    struct InvokeResponse {
        r#return: Option<Struct> = 1,
    }

    struct ConstructRequest {
        project: String = 1,
        stack: String = 2,
        config: BTreeMap<String, String> = 3,
        dry_run: bool = 4,
        monitor_endpoint: String = 6,
        r#type: String = 7,
        name: String = 8,
        parent: String = 9,
        inputs: Option<Struct> = 10,
        input_dependencies: BTreeMap<String, PropertyDependencies> = 11,
        protect: Option<bool> = 12,
        providers: BTreeMap<String, String> = 13,
        dependencies: Vec<String> = 15,
        config_secret_keys: Vec<String> = 16,
        organization: String = 17,
        additional_secret_outputs: Vec<String> = 18,
        custom_timeouts: Option<CustomTimeouts> = 19,
        deleted_with: String = 20,
        delete_before_replace: Option<bool> = 21,
        ignore_changes: Vec<String> = 22,
        replace_on_changes: Vec<String> = 23,
        retain_on_delete: Option<bool> = 24,
        resource_hooks: Option<ResourceHooksBinding> = 26,
        replace_with: Vec<String> = 28,
        aliases: Vec<Alias> = 29,
        replacement_trigger: Option<Value> = 30,
    }

    struct ConstructResponse {
        urn: String = 1,
        state: Option<Struct> = 2,
        state_dependencies: BTreeMap<String, PropertyDependencies> = 3,
    }

    struct CallRequest {
        tok: String = 1,
        args: Option<Struct> = 2,
        arg_dependencies: BTreeMap<String, PropertyDependencies> = 3,
        project: String = 6,
        stack: String = 7,
        config: BTreeMap<String, String> = 8,
        config_secret_keys: Vec<String> = 9,
        dry_run: bool = 10,
        monitor_endpoint: String = 12,
        organization: String = 14,
    }
}
