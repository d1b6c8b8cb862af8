//! The arguments that say what to read, which subcommands share.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use provgen::{Error, Generator, Language, Settings, Source};

const SETTINGS_FILE: &str = "provgen.toml";
pub const LANGUAGES: [(&str, Language); 2] =
    [("rust", Language::Rust), ("python", Language::Python)];

#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct SettingsArgs {
    /// Read settings from FILE [default: ./provgen.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Read no settings file
    #[arg(long, global = true, conflicts_with = "config")]
    pub no_config: bool,
}

impl SettingsArgs {
    pub fn read(self) -> Result<Settings, Error> {
        match self.config {
            Some(file) => Settings::read(file),
            None if !self.no_config && Path::new(SETTINGS_FILE).exists() => {
                Settings::read(SETTINGS_FILE)
            }
            None => Ok(Settings::default()),
        }
    }
}

/// Which SDKs are meant: those that `gen` writes, or that `diff` judges.
#[derive(Clone, clap::Args)]
pub struct SdkArgs {
    /// The languages, separated by commas [default: rust for gen, all for diff]
    #[arg(long, value_delimiter = ',', value_parser = one_of(LANGUAGES))]
    lang: Vec<Language>,
    /// Keep only the members that match, and the types that they need. PATTERN is a module, a
    /// member, a token, a Terraform name or a glob; repeatable
    #[arg(long, value_name = "PATTERN")]
    only: Vec<String>,
    /// Keep only what the Rust or Python sources in this file or folder use; repeatable
    #[arg(long, value_name = "PATH")]
    used_by: Vec<PathBuf>,
    /// Work only on this package, and read the other schemas just for references; repeatable
    #[arg(long = "package", value_name = "NAME")]
    packages: Vec<String>,
    /// In Rust, define object types with the same properties once, and make the other names aliases
    /// [default: only exact copies, in a large SDK]
    // Without `require_equals`, the bare flag would take the next argument for its value.
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    share_types: Option<bool>,
}

impl SdkArgs {
    pub fn apply(self, mut generator: Generator) -> Generator {
        if !self.lang.is_empty() {
            generator = generator.languages(self.lang);
        }
        if let Some(share) = self.share_types {
            generator = generator.share_types(share);
        }
        generator = self.only.into_iter().fold(generator, Generator::only);
        generator = self.used_by.into_iter().fold(generator, Generator::used_by);
        self.packages
            .into_iter()
            .fold(generator, Generator::package)
    }
}

#[derive(Clone, clap::Args)]
pub struct BindArgs {
    /// The packages' version, in place of any that their schemas state
    #[arg(long, value_name = "V")]
    package_version: Option<String>,
    /// The schemas of packages that the main schemas refer to. They get no SDK; repeatable
    #[arg(long = "dependency", value_name = "SCHEMAS")]
    dependencies: Vec<PathBuf>,
    #[command(flatten)]
    crds: CrdArgs,
    #[command(flatten)]
    terraform: TerraformArgs,
}

#[derive(Clone, clap::Args)]
pub struct CrdArgs {
    /// The name of the package that Kubernetes CRDs become [default: crds]
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
}

impl CrdArgs {
    pub fn apply(self, generator: Generator) -> Generator {
        self.name.into_iter().fold(generator, Generator::name)
    }
}

#[derive(Clone, clap::Args)]
pub struct TerraformArgs {
    /// Deploy with this local binary of a Terraform provider, or with those in this folder, instead
    /// of the registry's
    #[arg(long, value_name = "PATH")]
    provider_binary: Option<String>,
    /// Give the package name NAME to the Terraform provider whose address ends in ADDRESS;
    /// repeatable
    #[arg(long = "provider-name", value_name = "ADDRESS=NAME", value_parser = provider_name)]
    provider_names: Vec<(String, String)>,
    /// The version of Pulumi's terraform-provider plugin, which runs Terraform providers
    #[arg(long, value_name = "V")]
    bridge_version: Option<String>,
    /// Take a Terraform provider's docs and examples from its Markdown pages. DIR is its
    /// repository, or the folder of the pages
    #[arg(long, value_name = "DIR")]
    docs: Option<PathBuf>,
}

impl TerraformArgs {
    pub fn apply(self, mut generator: Generator) -> Generator {
        if let Some(path) = self.provider_binary {
            generator = generator.provider_binary(path);
        }
        for (address, name) in self.provider_names {
            generator = generator.provider_name(address, name);
        }
        if let Some(version) = self.bridge_version {
            generator = generator.bridge_version(version);
        }
        self.docs.into_iter().fold(generator, Generator::docs)
    }
}

fn provider_name(argument: &str) -> Result<(String, String), &'static str> {
    let (address, name) = argument
        .split_once('=')
        .ok_or("expected ADDRESS=NAME, such as hashicorp/random=dice")?;
    Ok((address.to_owned(), name.to_owned()))
}

impl BindArgs {
    pub fn generator(self, settings: Settings, schemas: Option<PathBuf>) -> Generator {
        let mut generator = self.terraform.apply(Generator::with_settings(settings));
        generator = self.crds.apply(generator);
        if let Some(schemas) = schemas {
            generator = generator.schemas(source(schemas));
        }
        if let Some(version) = self.package_version {
            generator = generator.package_version(version);
        }
        self.dependencies
            .into_iter()
            .map(source)
            .fold(generator, Generator::dependency)
    }
}

/// Parses one of these words. Deriving clap's trait instead would put clap in the library's API.
pub fn one_of<T, const N: usize>(words: [(&'static str, T); N]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(words.map(|(word, _)| word)).map(move |given| {
        let found = words.iter().find(|(word, _)| *word == given);
        found.expect("clap has refused any other word").1
    })
}

/// The source that an argument names, where `-` is standard input.
pub fn source(path: PathBuf) -> Source {
    match path.as_os_str() == "-" {
        true => Source::stdin(),
        false => path.into(),
    }
}
