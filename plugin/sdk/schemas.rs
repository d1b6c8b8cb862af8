//! A schema and those that it refers to, which the engine's loader supplies.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use anyhow::{Context, Result};
use percent_encoding::percent_decode_str;
use provgen::Source;
use regex::Regex;
use serde::Deserialize;
use tonic::client::Grpc;
use tonic::codegen::http::uri::PathAndQuery;
use tonic::transport::Endpoint;
use tonic::{Request, Response};
use tonic_prost::ProstCodec;

use crate::proto::{GetSchemaRequest, GetSchemaResponse, PackageParameterization};

pub struct Schema {
    pub name: String,
    /// The name that `pulumi package add` gives its folder.
    pub folder: String,
    pub source: Source,
}

/// The schema in `text`, and then every schema that it needs, directly or not.
pub async fn with_dependencies(text: String, loader: &str) -> Result<Vec<Schema>> {
    let (first, mut wanted) = read(text)?;
    // The engine's own package has no SDK.
    let mut seen = HashSet::from([first.name.clone(), "pulumi".to_owned()]);
    let mut schemas = vec![first];
    while let Some((name, request)) = wanted.pop_first() {
        if seen.insert(name.clone()) {
            let text = (load(loader, request).await)
                .with_context(|| format!("cannot load the schema of the package `{name}`"))?;
            let (schema, more) = read(text)?;
            schemas.push(schema);
            for (name, request) in more {
                wanted.entry(name).or_insert(request);
            }
        }
    }
    Ok(schemas)
}

#[derive(Deserialize)]
struct Header {
    name: String,
    namespace: Option<String>,
    #[serde(default)]
    dependencies: Vec<Dependency>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Dependency {
    name: String,
    #[serde(rename = "downloadURL")]
    download_url: String,
    version: String,
    parameterization: Option<PackageParameterization>,
}

/// Inside a JSON string the quotes would be escaped, so this can't match a description.
static FOREIGN_REFERENCE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r##""\$ref"\s*:\s*"(?:[^"#]*/)?([^"#/]+)/v([^"#/]+)/schema\.json#"##)
        .expect("the pattern is valid")
});

/// A schema, and by package name, the request for each schema that it refers to.
fn read(text: String) -> Result<(Schema, BTreeMap<String, GetSchemaRequest>)> {
    let header: Header = serde_json::from_str(&text).context("the engine sent a bad schema")?;
    let mut wanted = BTreeMap::new();
    for (_, [name, version]) in FOREIGN_REFERENCE
        .captures_iter(&text)
        .map(|it| it.extract())
    {
        let request = GetSchemaRequest {
            package: name.to_owned(),
            version: percent_decode_str(version).decode_utf8()?.into_owned(),
            ..GetSchemaRequest::default()
        };
        wanted.insert(name.to_owned(), request);
    }
    // A reference has no room for a download URL or parameters; `dependencies` supplies them.
    for dependency in header.dependencies {
        let name = (dependency.parameterization.as_ref()).map_or(&dependency.name, |it| &it.name);
        if let Some(request) = wanted.get_mut(name) {
            *request = GetSchemaRequest {
                package: dependency.name,
                version: dependency.version,
                download_url: dependency.download_url,
                parameterization: dependency.parameterization,
            };
        }
    }
    let schema = Schema {
        folder: match header.namespace {
            Some(namespace) if !namespace.is_empty() => format!("{namespace}-{}", header.name),
            _ => header.name.clone(),
        },
        source: Source::text(format!("{}.json", header.name), text),
        name: header.name,
    };
    Ok((schema, wanted))
}

async fn load(loader: &str, request: GetSchemaRequest) -> Result<String> {
    let channel = Endpoint::new(format!("http://{loader}"))?.connect().await?;
    let mut client = Grpc::new(channel).max_decoding_message_size(usize::MAX);
    client.ready().await?;
    let method = PathAndQuery::from_static("/codegen.Loader/GetSchema");
    let response: Response<GetSchemaResponse> = client
        .unary(Request::new(request), method, ProstCodec::default())
        .await
        .map_err(|status| anyhow::Error::msg(status.message().to_owned()))?;
    Ok(String::from_utf8(response.into_inner().schema)?)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn references_and_dependencies_say_what_to_load() {
        let schema = json!({
            "name": "app",
            "namespace": "acme",
            "description": r#"Not this: "$ref": "/quoted/v1.0.0/schema.json#/provider""#,
            "dependencies": [
                {"name": "unused", "version": "1.0.0"},
                {"name": "bridge", "version": "2.0.0",
                 "parameterization": {"name": "dns", "version": "3.0.0", "value": "aGk="}},
            ],
            "types": [
                {"$ref": "#/types/app:index:Own"},
                {"$ref": "/dns/v3.0.0/schema.json#/provider"},
                {"$ref": "https://example.com/base/v1.0.0%2Bx/schema.json#/provider"},
            ],
        });
        let (schema, wanted) = read(schema.to_string()).unwrap();
        assert_eq!(schema.folder, "acme-app");
        assert!(wanted.keys().eq(["base", "dns"]));
        assert_eq!(wanted["base"].version, "1.0.0+x");
        assert_eq!(wanted["dns"].package, "bridge");
        assert_eq!(
            wanted["dns"].parameterization.as_ref().unwrap().value,
            b"hi"
        );
    }
}
