//! The methods and messages of Pulumi's `Analyzer`, written as those of `grpc::proto` are.

use std::collections::BTreeMap;

use crate::grpc::proto::{Empty, Method, PluginInfo, Struct};
use crate::grpc::protobuf::messages;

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

messages! {
    struct AnalyzerStackConfigureRequest {
        stack: String = 1,
        project: String = 2,
        organization: String = 3,
        dry_run: bool = 4,
        config_secret_keys: Vec<String> = 6,
        config: BTreeMap<String, String> = 7,
        tags: BTreeMap<String, String> = 8,
    }

    struct AnalyzerInfo {
        name: String = 1,
        policies: Vec<PolicyInfo> = 3,
        version: String = 4,
        supports_config: bool = 5,
    }

    struct PolicyInfo {
        name: String = 1,
        description: String = 3,
        enforcement_level: i32 = 5,
        config_schema: PolicyConfigSchema = 6,
        policy_type: i32 = 7,
    }

    struct PolicyConfigSchema {
        properties: Option<Struct> = 1,
        required: Vec<String> = 2,
    }

    struct ConfigureAnalyzerRequest {
        policy_config: BTreeMap<String, PolicyConfig> = 1,
    }

    #[derive(PartialEq)]
    struct PolicyConfig {
        enforcement_level: i32 = 1,
        properties: Option<Struct> = 2,
    }

    struct AnalyzeRequest {
        r#type: String = 1,
        properties: Struct = 2,
        urn: String = 3,
        name: String = 4,
        options: AnalyzerResourceOptions = 5,
        provider: Option<AnalyzerProviderResource> = 6,
    }

    struct AnalyzeStackRequest {
        resources: Vec<AnalyzerResource> = 1,
    }

    struct AnalyzerResource {
        r#type: String = 1,
        properties: Struct = 2,
        urn: String = 3,
        name: String = 4,
        options: AnalyzerResourceOptions = 5,
        provider: Option<AnalyzerProviderResource> = 6,
        parent: String = 7,
        dependencies: Vec<String> = 8,
        property_dependencies: BTreeMap<String, AnalyzerPropertyDependencies> = 9,
    }

    #[derive(PartialEq)]
    struct AnalyzerPropertyDependencies {
        urns: Vec<String> = 1,
    }

    struct AnalyzerProviderResource {
        r#type: String = 1,
        properties: Struct = 2,
        urn: String = 3,
        name: String = 4,
    }

    struct AnalyzerResourceOptions {
        protect: bool = 1,
        ignore_changes: Vec<String> = 2,
        delete_before_replace: bool = 3,
        delete_before_replace_defined: bool = 4,
        additional_secret_outputs: Vec<String> = 5,
        custom_timeouts: AnalyzerTimeouts = 7,
        parent: String = 8,
    }

    /// In seconds, with 0 for none.
    struct AnalyzerTimeouts {
        create: f64 = 1,
        update: f64 = 2,
        delete: f64 = 3,
        read: f64 = 4,
    }

    struct AnalyzeResponse {
        diagnostics: Vec<AnalyzeDiagnostic> = 2,
        not_applicable: Vec<PolicyNotApplicable> = 3,
    }

    struct AnalyzeDiagnostic {
        policy_name: String = 1,
        policy_pack_name: String = 2,
        policy_pack_version: String = 3,
        description: String = 4,
        message: String = 5,
        enforcement_level: i32 = 7,
        urn: String = 8,
    }

    struct PolicyNotApplicable {
        policy_name: String = 1,
    }

    struct RemediateResponse {
        remediations: Vec<Remediation> = 1,
        not_applicable: Vec<PolicyNotApplicable> = 2,
    }

    struct Remediation {
        policy_name: String = 1,
        policy_pack_name: String = 2,
        policy_pack_version: String = 3,
        description: String = 4,
        properties: Struct = 5,
    }
}
