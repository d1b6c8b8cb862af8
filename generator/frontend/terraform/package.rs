//! Makes one provider's package: its tokens, and its members in the bridge's order.

use std::collections::HashSet;

use super::declared::Declared;
use super::document::{Block, Provider, Schema};
use super::manual::Manual;
use super::members::{self, Naming};
use super::names::{self, DistinctNames};
use super::report::Report;
use super::types::Types;
use crate::frontend::Purpose;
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
    mut package: spec::Package,
    name: &'a str,
    provider: &'a Provider,
    manual: &Manual,
    purpose: Purpose,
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

    let (mut reserved, earlier_faults) = (HashSet::new(), report.diagnostics.len());
    loop {
        let declared = Declared::new(name, purpose, reserved);
        let mut types = Types { declared, report };
        add_members(
            &mut package,
            naming,
            &provider.provider.block,
            &members,
            manual,
            &mut types,
        );
        match types.declared.finish() {
            Ok(types) => return spec::Package { types, ..package },
            Err(tokens) => reserved = tokens,
        }
        report.diagnostics.truncate(earlier_faults);
    }
}

/// Goes through the bridge's order backwards, as [`Declared`] needs.
fn add_members<'a>(
    package: &mut spec::Package,
    naming: Naming,
    configuration: &'a Block,
    members: &[Member<'a>],
    manual: &Manual,
    types: &mut Types<'a, '_>,
) {
    let root = types.report.path.len();
    types.report.path.extend(["provider", "block"]);
    let (mut provider, method) = members::provider(types, naming.provider, configuration);
    provider.original = Some(manual.provider());
    package.provider = Some(provider);
    package.config = members::config(types, configuration);
    types.warn_of_misfits();
    types.report.path.truncate(root);

    let (mut resources, mut functions) = (Vec::new(), vec![method]);
    for Member {
        table,
        key,
        name,
        module,
        block,
    } in members.iter().rev()
    {
        let token = format!("{}:{module}:{name}", naming.provider);
        types.report.path.extend([table, key, "block"]);
        types.report.member = Some(token.clone());
        if *table == RESOURCES {
            let mut resource = members::resource(types, naming, key, name, block);
            resource.original = Some(manual.resource(key));
            resources.push((token, resource));
        } else {
            let mut function = members::data_source(types, name, block);
            function.original = Some(manual.data_source(key));
            functions.push((token, function));
        }
        types.warn_of_misfits();
        types.report.path.truncate(root);
    }
    types.report.member = None;
    package.resources = resources.into();
    package.functions = functions.into();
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
