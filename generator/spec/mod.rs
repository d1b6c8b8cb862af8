//! A Pulumi package schema as it is written, mirrored with serde.
//!
//! Unknown keys are ignored, so schemas from newer Pulumi versions load. Nothing here is flattened
//! or untagged: both buffer their input, which is slow and loses the place of an error.
//! What is absent, empty or false is not written.

mod additions;
mod entries;
mod object;
mod revision;
mod version;

use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

pub use additions::{Additions, Host};
pub use entries::Entries;
pub use revision::Revision;
pub use version::parse_version;

object::objects_only!(
    Package,
    Meta,
    Dependency,
    DependencyParameterization,
    Parameterization,
    BaseProvider,
    Config,
    NamedType,
    EnumMember,
    Object,
    Property,
    Discriminator,
    DefaultInfo,
    Resource,
    Function,
    Outputs
);

#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default, rename_all = "camelCase")]
pub struct Package {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub display_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keywords: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub homepage: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub license: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attribution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repository: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub publisher: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    #[serde(rename = "pluginDownloadURL", skip_serializing_if = "Option::is_none")]
    pub plugin_download_url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meta: Option<Meta>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub allowed_package_names: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dependencies: Vec<Dependency>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parameterization: Option<Parameterization>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extension_parameterization: Option<Parameterization>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub language: Entries<Value>,
    #[serde(skip_serializing_if = "Config::is_empty")]
    pub config: Config,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub types: Entries<NamedType>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provider: Option<Resource>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub resources: Entries<Resource>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub functions: Entries<Function>,
    #[serde(rename = "provgen", skip_serializing_if = "Additions::is_empty")]
    pub additions: Additions,
    /// The crate's published name. It, `distribution_name` and `revision` come from the settings,
    /// and no schema holds them.
    #[serde(skip)]
    pub crate_name: Option<String>,
    #[serde(skip)]
    pub distribution_name: Option<String>,
    #[serde(skip)]
    pub revision: Option<Revision>,
    /// The provider that a bridge runs for the package. The front end works it out, since a
    /// parameter is opaque to the later stages.
    #[serde(skip)]
    pub bridged: Option<Bridged>,
    /// What the schema itself has for `version`, which settings may replace.
    #[serde(skip)]
    pub stated_version: Option<String>,
    /// Whether the pages that `--docs` names are this package's.
    #[serde(skip)]
    pub has_given_pages: bool,
}

/// The provider that a bridge plugin runs for a package.
#[derive(Debug, Clone, Hash)]
pub enum Bridged {
    /// A provider from a registry, by its address, which starts with the registry's host.
    Registry(String),
    /// A local provider, by its binary's path.
    Binary(String),
    /// The schema does not say, so the bridge has nothing to run.
    Unnamed,
}

impl Bridged {
    /// The provider's registry address, or the path of its binary.
    pub fn place(&self) -> Option<&str> {
        match self {
            Self::Registry(place) | Self::Binary(place) => Some(place),
            Self::Unnamed => None,
        }
    }
}

impl Package {
    /// The name of the base plugin, if the package is parameterized and has no parameter.
    pub fn plugin_without_parameter(&self) -> Option<&str> {
        let Parameterization {
            base_provider,
            parameter,
        } = self.parameterization.as_ref()?;
        parameter.is_none().then_some(&base_provider.name)
    }

    pub fn declares_nothing(&self) -> bool {
        let items = self.types.len() + self.resources.len() + self.functions.len();
        items + self.config.variables.len() == 0 && self.provider.is_none()
    }
}

#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default, rename_all = "camelCase")]
pub struct Meta {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub module_format: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub support_pack: bool,
}

#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default)]
pub struct Dependency {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    #[serde(rename = "downloadURL", skip_serializing_if = "Option::is_none")]
    pub download_url: Option<String>,
    /// The package that the plugin becomes, if the dependency is on that and not on the plugin
    /// itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parameterization: Option<DependencyParameterization>,
}

impl Dependency {
    /// The name and version of the package that is meant.
    pub fn package(&self) -> (&str, Option<&str>) {
        let (name, version) = match &self.parameterization {
            Some(package) => (&package.name, &package.version),
            None => (&self.name, &self.version),
        };
        (name, version.as_deref().filter(|text| !text.is_empty()))
    }
}

#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default)]
pub struct DependencyParameterization {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// The parameter, in base64.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default, rename_all = "camelCase")]
pub struct Parameterization {
    #[serde(alias = "basePlugin")]
    pub base_provider: BaseProvider,
    /// The parameter, in base64.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parameter: Option<String>,
}

#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default)]
pub struct BaseProvider {
    pub name: String,
    pub version: String,
    /// An extension's base may itself be a parameterized plugin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parameterization: Option<Box<Parameterization>>,
}

#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default)]
pub struct Config {
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub variables: Entries<Property>,
    #[serde(rename = "defaults", skip_serializing_if = "Vec::is_empty")]
    pub required: Vec<String>,
}

impl Config {
    fn is_empty(&self) -> bool {
        self.variables.is_empty() && self.required.is_empty()
    }
}

/// An entry of `types`: an object type, or an enum if its `type` is a scalar.
#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default, rename_all = "camelCase")]
pub struct NamedType {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub properties: Entries<Property>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub required: Vec<String>,
    #[serde(rename = "enum", skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<EnumMember>,
    #[serde(skip_serializing_if = "Not::not")]
    pub is_overlay: bool,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub language: Entries<Value>,
}

#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default, rename_all = "camelCase")]
pub struct EnumMember {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    pub value: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deprecation_message: Option<String>,
}

/// An object with no token: state inputs, or a function's inputs.
#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default)]
pub struct Object {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub properties: Entries<Property>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub required: Vec<String>,
}

/// A property, or with its first group of keys alone, the type of an item or a union's member.
#[derive(Debug, Default, Clone, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default, rename_all = "camelCase")]
pub struct Property {
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(rename = "$ref", skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub items: Option<Box<Property>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub additional_properties: Option<Box<Property>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub one_of: Option<Vec<Property>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub discriminator: Option<Box<Discriminator>>,
    #[serde(skip_serializing_if = "Not::not")]
    pub plain: bool,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "const", skip_serializing_if = "Option::is_none")]
    pub constant: Option<Box<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<Box<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default_info: Option<Box<DefaultInfo>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deprecation_message: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub secret: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub replace_on_changes: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub will_replace_on_changes: bool,
    /// Whether args may leave the property out even if it is required. A Pulumi schema has no way
    /// to say so.
    #[serde(skip)]
    pub omittable: bool,
    /// What the property is called in the schema that the spec was made from, if that differs.
    #[serde(skip)]
    pub original_name: Option<Box<str>>,
    /// Whether the property is a set in the schema that the spec was made from.
    #[serde(skip)]
    pub was_set: bool,
}

#[derive(Debug, Default, Clone, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default, rename_all = "camelCase")]
pub struct Discriminator {
    pub property_name: String,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub mapping: Entries<String>,
}

#[derive(Debug, Default, Clone, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default)]
pub struct DefaultInfo {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub environment: Vec<String>,
}

#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default, rename_all = "camelCase")]
pub struct Resource {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub properties: Entries<Property>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub required: Vec<String>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub input_properties: Entries<Property>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub required_inputs: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state_inputs: Option<Object>,
    /// The resource's former tokens. Each is a string, or an object with the token as its `type`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deprecation_message: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub is_component: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub is_overlay: bool,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    pub methods: Entries<String>,
    #[serde(skip)]
    pub original: Option<Box<Original>>,
}

/// The Terraform resource, data source or provider that a member was made from. It is kept out of
/// the description, which would otherwise change with every version.
#[derive(Debug, Hash)]
pub struct Original {
    /// The kind of the original, in prose, such as `Terraform resource`.
    pub kind: &'static str,
    pub name: String,
    /// What a configuration writes before the name: `data.` for a data source.
    pub qualifier: &'static str,
    /// The URL of the original's documentation.
    pub url: Option<String>,
}

#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default, rename_all = "camelCase")]
pub struct Function {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs: Option<Object>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub multi_argument_inputs: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outputs: Option<Outputs>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deprecation_message: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub is_overlay: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plain: Option<bool>,
    #[serde(skip)]
    pub original: Option<Box<Original>>,
}

/// A function's result: an object if it has `properties`, otherwise a type.
#[derive(Debug, Default, Hash, Deserialize, Serialize)]
#[serde(remote = "Self", default, rename_all = "camelCase")]
pub struct Outputs {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub properties: Option<Entries<Property>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub required: Vec<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(rename = "$ref", skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub items: Option<Box<Property>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub additional_properties: Option<Box<Property>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub one_of: Option<Vec<Property>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub discriminator: Option<Box<Discriminator>>,
    /// Whether the result is plain. Old schemas hold a list of names here, which means nothing now.
    #[serde(skip_serializing_if = "Value::is_null")]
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
