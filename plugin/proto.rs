//! The methods and messages of Pulumi's protocol, with only the parts that the plugin uses.
//!
//! `scripts/check-protocol` compares everything here with Pulumi's own descriptors, so the names
//! are Pulumi's. `()` stands for a message of which no field is used.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use base64::prelude::{BASE64_STANDARD, Engine};
use prost::{Enumeration, Message, Oneof};
use serde::{Deserialize, Deserializer, de};

/// A gRPC method, with the types of its request and its response.
pub struct Method<Request, Response> {
    pub path: &'static str,
    messages: PhantomData<fn(Request) -> Response>,
}

impl<Request, Response> Method<Request, Response> {
    const fn at(path: &'static str) -> Self {
        Self {
            path,
            messages: PhantomData,
        }
    }
}

/// The response of a [`Method`] that answers with any number of messages.
pub struct Streamed<Item>(PhantomData<Item>);

pub const ABOUT: Method<AboutRequest, AboutResponse> =
    Method::at("/pulumirpc.LanguageRuntime/About");
pub const CANCEL: Method<(), ()> = Method::at("/pulumirpc.LanguageRuntime/Cancel");
pub const GENERATE_PACKAGE: Method<GeneratePackageRequest, GeneratePackageResponse> =
    Method::at("/pulumirpc.LanguageRuntime/GeneratePackage");
pub const GENERATE_PROGRAM: Method<GenerateProgramRequest, GenerateProgramResponse> =
    Method::at("/pulumirpc.LanguageRuntime/GenerateProgram");
pub const GENERATE_PROJECT: Method<GenerateProjectRequest, ()> =
    Method::at("/pulumirpc.LanguageRuntime/GenerateProject");
pub const GET_PLUGIN_INFO: Method<(), PluginInfo> =
    Method::at("/pulumirpc.LanguageRuntime/GetPluginInfo");
pub const GET_PROGRAM_DEPENDENCIES: Method<
    GetProgramDependenciesRequest,
    GetProgramDependenciesResponse,
> = Method::at("/pulumirpc.LanguageRuntime/GetProgramDependencies");
pub const GET_REQUIRED_PACKAGES: Method<GetRequiredPackagesRequest, GetRequiredPackagesResponse> =
    Method::at("/pulumirpc.LanguageRuntime/GetRequiredPackages");
pub const INSTALL_DEPENDENCIES: Method<
    InstallDependenciesRequest,
    Streamed<InstallDependenciesResponse>,
> = Method::at("/pulumirpc.LanguageRuntime/InstallDependencies");
pub const LINK: Method<LinkRequest, LinkResponse> = Method::at("/pulumirpc.LanguageRuntime/Link");
pub const PACK: Method<PackRequest, PackResponse> = Method::at("/pulumirpc.LanguageRuntime/Pack");
pub const RUN: Method<RunRequest, RunResponse> = Method::at("/pulumirpc.LanguageRuntime/Run");
pub const RUN_PLUGIN: Method<RunPluginRequest, Streamed<RunPluginResponse>> =
    Method::at("/pulumirpc.LanguageRuntime/RunPlugin");
pub const TEMPLATE: Method<TemplateRequest, ()> = Method::at("/pulumirpc.LanguageRuntime/Template");
pub const GET_SCHEMA: Method<GetSchemaRequest, GetSchemaResponse> =
    Method::at("/codegen.Loader/GetSchema");

#[derive(Message)]
pub struct PluginInfo {
    #[prost(string, tag = "1")]
    pub version: String,
}

#[derive(Message)]
pub struct ProgramInfo {
    #[prost(string, tag = "1")]
    pub root_directory: String,
    #[prost(string, tag = "2")]
    pub program_directory: String,
    #[prost(string, tag = "3")]
    pub entry_point: String,
    #[prost(message, optional, tag = "4")]
    pub options: Option<prost_types::Struct>,
}

#[derive(Message)]
pub struct RunRequest {
    #[prost(string, tag = "1")]
    pub project: String,
    #[prost(string, tag = "2")]
    pub stack: String,
    #[prost(string, repeated, tag = "5")]
    pub args: Vec<String>,
    #[prost(btree_map = "string, string", tag = "6")]
    pub config: BTreeMap<String, String>,
    #[prost(bool, tag = "7")]
    pub dry_run: bool,
    #[prost(int32, tag = "8")]
    pub parallel: i32,
    #[prost(string, tag = "9")]
    pub monitor_address: String,
    #[prost(string, repeated, tag = "11")]
    pub config_secret_keys: Vec<String>,
    #[prost(string, tag = "12")]
    pub organization: String,
    #[prost(message, required, tag = "14")]
    pub info: ProgramInfo,
    #[prost(string, tag = "15")]
    pub loader_target: String,
}

#[derive(Message)]
pub struct RunResponse {
    #[prost(string, tag = "1")]
    pub error: String,
    #[prost(bool, tag = "2")]
    pub bail: bool,
}

#[derive(Message)]
pub struct RunPluginRequest {
    #[prost(string, tag = "1")]
    pub pwd: String,
    #[prost(string, repeated, tag = "3")]
    pub args: Vec<String>,
    #[prost(string, repeated, tag = "4")]
    pub env: Vec<String>,
    #[prost(message, required, tag = "5")]
    pub info: ProgramInfo,
    #[prost(string, tag = "9")]
    pub loader_target: String,
}

#[derive(Message)]
pub struct RunPluginResponse {
    #[prost(oneof = "Output", tags = "1, 2, 3")]
    pub output: Option<Output>,
}

#[derive(Oneof)]
pub enum Output {
    #[prost(bytes = "vec", tag = "1")]
    Stdout(Vec<u8>),
    #[prost(bytes = "vec", tag = "2")]
    Stderr(Vec<u8>),
    #[prost(int32, tag = "3")]
    Exitcode(i32),
}

#[derive(Message)]
pub struct InstallDependenciesRequest {
    #[prost(bool, tag = "2")]
    pub is_terminal: bool,
    #[prost(message, required, tag = "3")]
    pub info: ProgramInfo,
}

#[derive(Message)]
pub struct InstallDependenciesResponse {
    #[prost(bytes = "vec", tag = "2")]
    pub stderr: Vec<u8>,
}

#[derive(Message)]
pub struct AboutRequest {
    #[prost(message, optional, tag = "1")]
    pub info: Option<ProgramInfo>,
}

#[derive(Message)]
pub struct AboutResponse {
    #[prost(string, tag = "1")]
    pub executable: String,
    #[prost(string, tag = "2")]
    pub version: String,
    #[prost(btree_map = "string, string", tag = "3")]
    pub metadata: BTreeMap<String, String>,
}

#[derive(Message)]
pub struct GetProgramDependenciesRequest {
    #[prost(bool, tag = "4")]
    pub transitive_dependencies: bool,
    #[prost(message, required, tag = "5")]
    pub info: ProgramInfo,
}

#[derive(Message)]
pub struct GetProgramDependenciesResponse {
    #[prost(message, repeated, tag = "1")]
    pub dependencies: Vec<DependencyInfo>,
}

#[derive(Message)]
pub struct DependencyInfo {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub version: String,
}

#[derive(Message)]
pub struct GetRequiredPackagesRequest {
    #[prost(message, required, tag = "1")]
    pub info: ProgramInfo,
}

#[derive(Message)]
pub struct GetRequiredPackagesResponse {
    #[prost(message, repeated, tag = "1")]
    pub packages: Vec<PackageDependency>,
}

#[derive(Message)]
pub struct PackageDependency {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub kind: String,
    #[prost(string, tag = "3")]
    pub version: String,
    #[prost(string, tag = "4")]
    pub server: String,
    #[prost(message, optional, tag = "6")]
    pub parameterization: Option<PackageParameterization>,
    #[prost(message, optional, tag = "7")]
    pub extension: Option<PackageParameterization>,
}

/// The package that a parameter turns a plugin into. `pulumi-plugin.json` has the same fields.
#[derive(Clone, Deserialize, Message)]
pub struct PackageParameterization {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub version: String,
    #[prost(bytes = "vec", tag = "3")]
    #[serde(default, deserialize_with = "from_base64")]
    pub value: Vec<u8>,
}

fn from_base64<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<u8>, D::Error> {
    let text = Option::<String>::deserialize(json)?.unwrap_or_default();
    BASE64_STANDARD.decode(text).map_err(de::Error::custom)
}

#[derive(Message)]
pub struct GeneratePackageRequest {
    #[prost(string, tag = "1")]
    pub directory: String,
    #[prost(string, tag = "2")]
    pub schema: String,
    #[prost(btree_map = "string, bytes", tag = "3")]
    pub extra_files: BTreeMap<String, Vec<u8>>,
    #[prost(string, tag = "4")]
    pub loader_target: String,
    #[prost(btree_map = "string, string", tag = "5")]
    pub local_dependencies: BTreeMap<String, String>,
}

#[derive(Message)]
pub struct GeneratePackageResponse {
    #[prost(message, repeated, tag = "1")]
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Message)]
pub struct GenerateProgramRequest {
    #[prost(btree_map = "string, string", tag = "1")]
    pub source: BTreeMap<String, String>,
    #[prost(string, tag = "2")]
    pub loader_target: String,
}

#[derive(Message)]
pub struct GenerateProgramResponse {
    #[prost(btree_map = "string, bytes", tag = "2")]
    pub source: BTreeMap<String, Vec<u8>>,
}

#[derive(Message)]
pub struct GenerateProjectRequest {
    #[prost(string, tag = "1")]
    pub source_directory: String,
    #[prost(string, tag = "2")]
    pub target_directory: String,
    #[prost(string, tag = "3")]
    pub project: String,
    #[prost(bool, tag = "4")]
    pub strict: bool,
    #[prost(string, tag = "5")]
    pub loader_target: String,
    #[prost(btree_map = "string, string", tag = "6")]
    pub local_dependencies: BTreeMap<String, String>,
}

#[derive(Message)]
pub struct Diagnostic {
    #[prost(enumeration = "DiagnosticSeverity", tag = "1")]
    pub severity: i32,
    #[prost(string, tag = "2")]
    pub summary: String,
    #[prost(string, tag = "3")]
    pub detail: String,
}

#[derive(Clone, Copy, Debug, Enumeration)]
#[expect(clippy::enum_variant_names, reason = "they are Pulumi's names")]
pub enum DiagnosticSeverity {
    DiagInvalid = 0,
    DiagError = 1,
    DiagWarning = 2,
}

#[derive(Message)]
pub struct GetSchemaRequest {
    #[prost(string, tag = "1")]
    pub package: String,
    #[prost(string, tag = "2")]
    pub version: String,
    #[prost(string, tag = "3")]
    pub download_url: String,
    #[prost(message, optional, tag = "4")]
    pub parameterization: Option<PackageParameterization>,
}

#[derive(Message)]
pub struct GetSchemaResponse {
    #[prost(bytes = "vec", tag = "1")]
    pub schema: Vec<u8>,
}

#[derive(Message)]
pub struct PackRequest {
    #[prost(string, tag = "1")]
    pub package_directory: String,
    #[prost(string, tag = "2")]
    pub destination_directory: String,
}

#[derive(Message)]
pub struct PackResponse {
    #[prost(string, tag = "1")]
    pub artifact_path: String,
}

#[derive(Message)]
pub struct LinkRequest {
    #[prost(message, required, tag = "1")]
    pub info: ProgramInfo,
    #[prost(message, repeated, tag = "3")]
    pub packages: Vec<LinkDependency>,
}

#[derive(Message)]
pub struct LinkDependency {
    #[prost(string, tag = "2")]
    pub path: String,
}

#[derive(Message)]
pub struct LinkResponse {
    #[prost(string, tag = "1")]
    pub import_instructions: String,
}

#[derive(Message)]
pub struct TemplateRequest {
    #[prost(message, required, tag = "1")]
    pub info: ProgramInfo,
    #[prost(string, tag = "2")]
    pub project_name: String,
}
