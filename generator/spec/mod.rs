//! A Pulumi package schema as it is written, mirrored with serde.
//!
//! Unknown keys are ignored, so schemas from newer Pulumi versions load. Nothing here is flattened
//! or untagged: both buffer their input, which is slow and loses the place of an error.

mod entries;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use entries::Entries;

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Package {
    pub name: String,
    pub display_name: Option<String>,
    pub version: Option<String>,
    pub description: Option<String>,
    pub keywords: Vec<String>,
    pub homepage: Option<String>,
    pub license: Option<String>,
    pub attribution: Option<String>,
    pub repository: Option<String>,
    pub publisher: Option<String>,
    pub namespace: Option<String>,
    #[serde(rename = "pluginDownloadURL")]
    pub plugin_download_url: Option<String>,
    pub meta: Option<Meta>,
    pub allowed_package_names: Vec<String>,
    pub dependencies: Vec<Dependency>,
    pub parameterization: Option<Parameterization>,
    pub extension_parameterization: Option<Parameterization>,
    pub language: Entries<Value>,
    pub config: Config,
    pub types: Entries<NamedType>,
    pub provider: Option<Resource>,
    pub resources: Entries<Resource>,
    pub functions: Entries<Function>,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    pub module_format: Option<String>,
    pub support_pack: bool,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Dependency {
    pub name: String,
    pub version: Option<String>,
    /// Present when the package meant is the one that this plugin becomes.
    pub parameterization: Option<DependencyParameterization>,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct DependencyParameterization {
    pub name: String,
    pub version: Option<String>,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Parameterization {
    #[serde(alias = "basePlugin")]
    pub base_provider: BaseProvider,
    /// Base64.
    pub parameter: Option<String>,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct BaseProvider {
    pub name: String,
    pub version: String,
    /// An extension's base may itself be a parameterized plugin.
    pub parameterization: Option<Box<Parameterization>>,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Config {
    pub variables: Entries<Property>,
    #[serde(rename = "defaults")]
    pub required: Vec<String>,
}

/// An entry of `types`: an object type, or an enum if its `type` is a scalar.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct NamedType {
    pub description: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub properties: Entries<Property>,
    pub required: Vec<String>,
    #[serde(rename = "enum")]
    pub members: Vec<EnumMember>,
    pub is_overlay: bool,
    pub language: Entries<Value>,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct EnumMember {
    pub name: Option<String>,
    pub description: Option<String>,
    pub value: Value,
    pub deprecation_message: Option<String>,
}

/// An object with no token: state inputs, or a function's inputs.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Object {
    pub description: Option<String>,
    pub properties: Entries<Property>,
    pub required: Vec<String>,
}

/// A property, or with its first group of keys alone, the type of an item or a union's member.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Property {
    #[serde(rename = "type")]
    pub kind: Option<String>,
    #[serde(rename = "$ref")]
    pub reference: Option<String>,
    pub items: Option<Box<Property>>,
    pub additional_properties: Option<Box<Property>>,
    pub one_of: Option<Vec<Property>>,
    pub discriminator: Option<Box<Discriminator>>,
    pub plain: bool,

    pub description: Option<String>,
    #[serde(rename = "const")]
    pub constant: Option<Box<Value>>,
    pub default: Option<Box<Value>>,
    pub default_info: Option<Box<DefaultInfo>>,
    pub deprecation_message: Option<String>,
    pub secret: bool,
    pub replace_on_changes: bool,
    pub will_replace_on_changes: bool,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Discriminator {
    pub property_name: String,
    pub mapping: Entries<String>,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct DefaultInfo {
    pub environment: Vec<String>,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Resource {
    pub description: Option<String>,
    pub properties: Entries<Property>,
    pub required: Vec<String>,
    pub input_properties: Entries<Property>,
    pub required_inputs: Vec<String>,
    pub state_inputs: Option<Object>,
    /// Each is a token, or an object whose `type` is one.
    pub aliases: Vec<Value>,
    pub deprecation_message: Option<String>,
    pub is_component: bool,
    pub is_overlay: bool,
    pub methods: Entries<String>,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Function {
    pub description: Option<String>,
    pub inputs: Option<Object>,
    pub multi_argument_inputs: Vec<String>,
    pub outputs: Option<Outputs>,
    pub deprecation_message: Option<String>,
    pub is_overlay: bool,
    pub plain: Option<bool>,
}

/// A function's result: an object if it has `properties`, otherwise a type.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Outputs {
    pub description: Option<String>,
    pub properties: Option<Entries<Property>>,
    pub required: Vec<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    #[serde(rename = "$ref")]
    pub reference: Option<String>,
    pub items: Option<Box<Property>>,
    pub additional_properties: Option<Box<Property>>,
    pub one_of: Option<Vec<Property>>,
    pub discriminator: Option<Box<Discriminator>>,
    /// A boolean; old schemas hold a list of names, which means nothing now.
    pub plain: Value,
}

impl Outputs {
    pub fn is_plain(&self) -> bool {
        self.plain == true
    }

    pub fn into_type(self) -> Property {
        Property {
            plain: self.is_plain(),
            kind: self.kind,
            reference: self.reference,
            items: self.items,
            additional_properties: self.additional_properties,
            one_of: self.one_of,
            discriminator: self.discriminator,
            ..Property::default()
        }
    }
}
