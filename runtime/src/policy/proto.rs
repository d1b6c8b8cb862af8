//! The methods and messages of Pulumi's `Analyzer`, written as those of `grpc::proto` are.

use std::collections::BTreeMap;

use prost::Message;

use crate::grpc::proto::{Empty, Method, PluginInfo, Struct};

pub const ANALYZE: Method<AnalyzeRequest, AnalyzeResponse> =
    Method::at("/pulumirpc.Analyzer/Analyze");
pub const ANALYZE_STACK: Method<AnalyzeStackRequest, AnalyzeResponse> =
    Method::at("/pulumirpc.Analyzer/AnalyzeStack");
pub const CONFIGURE: Method<ConfigureAnalyzerRequest, Empty> =
    Method::at("/pulumirpc.Analyzer/Configure");
pub const CONFIGURE_STACK: Method<AnalyzerStackConfigureRequest, Empty> =
    Method::at("/pulumirpc.Analyzer/ConfigureStack");
pub const GET_ANALYZER_INFO: Method<Empty, AnalyzerInfo> =
    Method::at("/pulumirpc.Analyzer/GetAnalyzerInfo");
pub const GET_PLUGIN_INFO: Method<Empty, PluginInfo> =
    Method::at("/pulumirpc.Analyzer/GetPluginInfo");
pub const REMEDIATE: Method<AnalyzeRequest, RemediateResponse> =
    Method::at("/pulumirpc.Analyzer/Remediate");

pub enum EnforcementLevel {
    Advisory = 0,
    Mandatory = 1,
    Disabled = 2,
    Remediate = 3,
}

pub enum PolicyType {
    Resource = 1,
    Stack = 2,
}

#[derive(Message)]
pub struct AnalyzerStackConfigureRequest {
    #[prost(string, tag = "1")]
    pub stack: String,
    #[prost(string, tag = "2")]
    pub project: String,
    #[prost(string, tag = "3")]
    pub organization: String,
    #[prost(bool, tag = "4")]
    pub dry_run: bool,
    #[prost(string, repeated, tag = "6")]
    pub config_secret_keys: Vec<String>,
    #[prost(btree_map = "string, string", tag = "7")]
    pub config: BTreeMap<String, String>,
    #[prost(btree_map = "string, string", tag = "8")]
    pub tags: BTreeMap<String, String>,
}

#[derive(Message)]
pub struct AnalyzerInfo {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(message, repeated, tag = "3")]
    pub policies: Vec<PolicyInfo>,
    #[prost(string, tag = "4")]
    pub version: String,
    #[prost(bool, tag = "5")]
    pub supports_config: bool,
}

#[derive(Message)]
pub struct PolicyInfo {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "3")]
    pub description: String,
    #[prost(int32, tag = "5")]
    pub enforcement_level: i32,
    #[prost(message, required, tag = "6")]
    pub config_schema: PolicyConfigSchema,
    #[prost(int32, tag = "7")]
    pub policy_type: i32,
}

#[derive(Message)]
pub struct PolicyConfigSchema {
    #[prost(message, optional, tag = "1")]
    pub properties: Option<Struct>,
    #[prost(string, repeated, tag = "2")]
    pub required: Vec<String>,
}

#[derive(Message)]
pub struct ConfigureAnalyzerRequest {
    #[prost(btree_map = "string, message", tag = "1")]
    pub policy_config: BTreeMap<String, PolicyConfig>,
}

#[derive(PartialEq, Message)]
pub struct PolicyConfig {
    #[prost(int32, tag = "1")]
    pub enforcement_level: i32,
    #[prost(message, optional, tag = "2")]
    pub properties: Option<Struct>,
}

#[derive(Message)]
pub struct AnalyzeRequest {
    #[prost(string, tag = "1")]
    pub r#type: String,
    #[prost(message, required, tag = "2")]
    pub properties: Struct,
    #[prost(string, tag = "3")]
    pub urn: String,
    #[prost(string, tag = "4")]
    pub name: String,
    #[prost(message, required, tag = "5")]
    pub options: AnalyzerResourceOptions,
    #[prost(message, optional, tag = "6")]
    pub provider: Option<AnalyzerProviderResource>,
}

#[derive(Message)]
pub struct AnalyzeStackRequest {
    #[prost(message, repeated, tag = "1")]
    pub resources: Vec<AnalyzerResource>,
}

#[derive(Message)]
pub struct AnalyzerResource {
    #[prost(string, tag = "1")]
    pub r#type: String,
    #[prost(message, required, tag = "2")]
    pub properties: Struct,
    #[prost(string, tag = "3")]
    pub urn: String,
    #[prost(string, tag = "4")]
    pub name: String,
    #[prost(message, required, tag = "5")]
    pub options: AnalyzerResourceOptions,
    #[prost(message, optional, tag = "6")]
    pub provider: Option<AnalyzerProviderResource>,
    #[prost(string, tag = "7")]
    pub parent: String,
    #[prost(string, repeated, tag = "8")]
    pub dependencies: Vec<String>,
    #[prost(btree_map = "string, message", tag = "9")]
    pub property_dependencies: BTreeMap<String, AnalyzerPropertyDependencies>,
}

#[derive(PartialEq, Message)]
pub struct AnalyzerPropertyDependencies {
    #[prost(string, repeated, tag = "1")]
    pub urns: Vec<String>,
}

#[derive(Message)]
pub struct AnalyzerProviderResource {
    #[prost(string, tag = "1")]
    pub r#type: String,
    #[prost(message, required, tag = "2")]
    pub properties: Struct,
    #[prost(string, tag = "3")]
    pub urn: String,
    #[prost(string, tag = "4")]
    pub name: String,
}

#[derive(Message)]
pub struct AnalyzerResourceOptions {
    #[prost(bool, tag = "1")]
    pub protect: bool,
    #[prost(string, repeated, tag = "2")]
    pub ignore_changes: Vec<String>,
    #[prost(bool, tag = "3")]
    pub delete_before_replace: bool,
    #[prost(bool, tag = "4")]
    pub delete_before_replace_defined: bool,
    #[prost(string, repeated, tag = "5")]
    pub additional_secret_outputs: Vec<String>,
    #[prost(message, required, tag = "7")]
    pub custom_timeouts: AnalyzerTimeouts,
    #[prost(string, tag = "8")]
    pub parent: String,
}

/// In seconds, with 0 for none.
#[derive(Message)]
pub struct AnalyzerTimeouts {
    #[prost(double, tag = "1")]
    pub create: f64,
    #[prost(double, tag = "2")]
    pub update: f64,
    #[prost(double, tag = "3")]
    pub delete: f64,
    #[prost(double, tag = "4")]
    pub read: f64,
}

#[derive(Message)]
pub struct AnalyzeResponse {
    #[prost(message, repeated, tag = "2")]
    pub diagnostics: Vec<AnalyzeDiagnostic>,
    #[prost(message, repeated, tag = "3")]
    pub not_applicable: Vec<PolicyNotApplicable>,
}

#[derive(Message)]
pub struct AnalyzeDiagnostic {
    #[prost(string, tag = "1")]
    pub policy_name: String,
    #[prost(string, tag = "2")]
    pub policy_pack_name: String,
    #[prost(string, tag = "3")]
    pub policy_pack_version: String,
    #[prost(string, tag = "4")]
    pub description: String,
    #[prost(string, tag = "5")]
    pub message: String,
    #[prost(int32, tag = "7")]
    pub enforcement_level: i32,
    #[prost(string, tag = "8")]
    pub urn: String,
}

#[derive(Message)]
pub struct PolicyNotApplicable {
    #[prost(string, tag = "1")]
    pub policy_name: String,
}

#[derive(Message)]
pub struct RemediateResponse {
    #[prost(message, repeated, tag = "1")]
    pub remediations: Vec<Remediation>,
    #[prost(message, repeated, tag = "2")]
    pub not_applicable: Vec<PolicyNotApplicable>,
}

#[derive(Message)]
pub struct Remediation {
    #[prost(string, tag = "1")]
    pub policy_name: String,
    #[prost(string, tag = "2")]
    pub policy_pack_name: String,
    #[prost(string, tag = "3")]
    pub policy_pack_version: String,
    #[prost(string, tag = "4")]
    pub description: String,
    #[prost(message, required, tag = "5")]
    pub properties: Struct,
}
