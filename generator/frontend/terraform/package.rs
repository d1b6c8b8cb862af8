//! Makes one provider's package: its tokens, and its members in the bridge's order.

use super::document::{Block, Provider, Schema};
use super::members::{self, Naming};
use super::names::{self, DistinctNames};
use super::report::Report;
use super::types::Types;
use crate::spec::{self, Entries};

const RESOURCES: &str = "resource_schemas";
const DATA_SOURCES: &str = "data_source_schemas";

/// A resource or data source.
struct Member<'a> {
    table: &'static str,
    key: &'a str,
    name: String,
    module: String,
    block: &'a Block,
}

/// Adds all that `provider` declares to its package's header.
pub fn complete<'a>(
    header: spec::Package,
    name: &'a str,
    provider: &'a Provider,
    report: &mut Report<'a>,
) -> spec::Package {
    let prefix = names::resource_prefix(name, provider.resource_schemas.keys());
    let naming = Naming {
        provider: name,
        prefix,
    };
    let mut members = name_members(naming, RESOURCES, &provider.resource_schemas, report);
    members.extend(name_members(
        naming,
        DATA_SOURCES,
        &provider.data_source_schemas,
        report,
    ));
    // The order decides which of two types keeps a name that both would have.
    members.sort_by(|a, b| a.module.cmp(&b.module));

    let mut types = Types::new(name, report);
    let root = types.report.path.len();
    let (mut resources, mut functions) = (Vec::new(), Vec::new());
    for member in members {
        let token = format!("{name}:{}:{}", member.module, member.name);
        types
            .report
            .path
            .extend([member.table, member.key, "block"]);
        if member.table == RESOURCES {
            let resource =
                members::resource(&mut types, naming, member.key, &member.name, member.block);
            resources.push((token, resource));
        } else {
            functions.push((
                token,
                members::data_source(&mut types, &member.name, member.block),
            ));
        }
        types.warn_of_replaced();
        types.report.path.truncate(root);
    }

    let block = &provider.provider.block;
    types.report.path.extend(["provider", "block"]);
    let config = members::config(&mut types, block);
    let (provider, method) = members::provider(&mut types, name, block);
    types.warn_of_replaced();
    functions.push(method);
    spec::Package {
        config,
        types: types.finish(),
        provider: Some(provider),
        resources: resources.into(),
        functions: functions.into(),
        ..header
    }
}

fn name_members<'a>(
    naming: Naming,
    table: &'static str,
    schemas: &'a Entries<Schema>,
    report: &mut Report,
) -> Vec<Member<'a>> {
    let mut distinct = DistinctNames::default();
    let member = |(key, schema): (&'a str, &'a Schema)| {
        let words = match key.strip_prefix(naming.prefix) {
            Some("") => key.to_owned(),
            // `Provider` is the name of the package's own provider.
            Some("_provider") if table == RESOURCES => format!("{}_provider", naming.provider),
            Some(rest) => rest.to_owned(),
            None => {
                let message = format!(
                    "`{key}` does not start with `{}`, so Pulumi's bridge may refuse to run this provider",
                    naming.prefix
                );
                report
                    .warning(message)
                    .path
                    .extend([table, key].map(str::to_owned));
                key.to_owned()
            }
        };
        let name = distinct.claim(&match table {
            RESOURCES => names::spell_leading_digit(names::pascal_case(&words)),
            _ => format!("get{}", names::pascal_case(&words)),
        });
        Member {
            table,
            key,
            module: names::module(&name),
            name,
            block: &schema.block,
        }
    };
    schemas.iter().map(member).collect()
}
