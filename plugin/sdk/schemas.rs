//! A schema and those that it refers to, which the engine's loader supplies.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Error, Result};
use prost::Message;
use provgen::{Generator, PackageReference, Source};
use tonic::Request;
use tonic::client::Grpc;
use tonic::codegen::http::uri::PathAndQuery;
use tonic::transport::Endpoint;
use tonic_prost::ProstCodec;

use crate::proto::{
    GET_SCHEMA, GetSchemaRequest, Method, PackageDependency, PackageParameterization,
};

pub struct Schema {
    pub name: String,
    /// The name that `pulumi package add` gives the folder of the package's SDK.
    pub folder: String,
    pub source: Source,
}

/// The schemas that could be loaded, and why each of the others could not.
pub struct Loaded {
    pub schemas: Vec<Schema>,
    pub failures: Vec<Error>,
}

impl Loaded {
    /// Every schema, or the first failure.
    pub fn all(self) -> Result<Vec<Schema>> {
        let failure = self.failures.into_iter().next();
        failure.map_or(Ok(self.schemas), Err)
    }
}

/// The schema in `text`, and then every schema that it needs, directly or not.
pub async fn with_dependencies(text: String, loader: &str) -> Result<Vec<Schema>> {
    let (first, references) = read(Source::text("<schema>", text))?;
    referred_to(vec![first], references, loader).await.all()
}

/// The schema of the package that an SDK deploys with, and then every schema that it needs.
pub async fn of_package(package: PackageDependency, loader: &str) -> Result<Vec<Schema>> {
    let request = GetSchemaRequest {
        package: package.name,
        version: package.version,
        download_url: package.server,
        parameterization: package.parameterization.or(package.extension),
    };
    let text = load(loader, request).await;
    with_dependencies(text.context("cannot load its schema")?, loader).await
}

/// Adds to `schemas` those that `references` need, directly or not.
pub async fn referred_to(
    mut schemas: Vec<Schema>,
    references: Vec<PackageReference>,
    loader: &str,
) -> Loaded {
    // The engine's own package has no SDK.
    let mut seen = HashSet::from(["pulumi".to_owned()]);
    seen.extend(schemas.iter().map(|schema| schema.name.clone()));
    let mut wanted = BTreeMap::from_iter(
        references
            .into_iter()
            .map(|package| (package.name.clone(), package)),
    );
    let mut failures = Vec::new();
    while let Some((name, reference)) = wanted.pop_first() {
        if !seen.insert(name.clone()) {
            continue;
        }
        let text = load(loader, request(reference))
            .await
            .with_context(|| format!("cannot load the schema of the package `{name}`"));
        match text.and_then(|text| read(Source::text(format!("{name}.json"), text))) {
            Ok((schema, references)) => {
                schemas.push(schema);
                for reference in references {
                    wanted.entry(reference.name.clone()).or_insert(reference);
                }
            }
            Err(failure) => failures.push(failure),
        }
    }
    Loaded { schemas, failures }
}

fn read(source: Source) -> Result<(Schema, Vec<PackageReference>)> {
    let package = Generator::new().schemas(source.clone()).package_info()?;
    let folder = match package.namespace {
        Some(namespace) => format!("{namespace}-{}", package.name),
        None => package.name.clone(),
    };
    let schema = Schema {
        name: package.name,
        folder,
        source,
    };
    Ok((schema, package.references))
}

fn request(reference: PackageReference) -> GetSchemaRequest {
    GetSchemaRequest {
        package: reference.plugin,
        version: reference.plugin_version.unwrap_or_default(),
        download_url: reference.download_url.unwrap_or_default(),
        parameterization: reference.parameter.map(|value| PackageParameterization {
            name: reference.name,
            version: reference.version,
            value,
        }),
    }
}

async fn load(loader: &str, request: GetSchemaRequest) -> Result<String> {
    let response = call(loader, GET_SCHEMA, request).await?;
    Ok(String::from_utf8(response.schema)?)
}

async fn call<In, Out>(address: &str, method: Method<In, Out>, request: In) -> Result<Out>
where
    In: Message + 'static,
    Out: Message + Default + 'static,
{
    let channel = Endpoint::new(format!("http://{address}"))?
        .connect()
        .await?;
    let mut client = Grpc::new(channel).max_decoding_message_size(usize::MAX);
    client.ready().await?;
    let path = PathAndQuery::from_static(method.path);
    let response = client
        .unary(Request::new(request), path, ProstCodec::default())
        .await
        .map_err(|status| Error::msg(status.message().to_owned()))?;
    Ok(response.into_inner())
}
