//! The entries of a program's sections: settings, variables, resources and outputs.

use super::expr::{DefaultProvider, ValueParser};
use super::node::{Entry, Node, Value};
use crate::program::limits;
use crate::program::tree::{
    Config, Declaration, Declared, Fault, Kind, Name, Resource, ResourceType,
};
use crate::program::ty::Ty;

/// If a resource is a provider that is marked `defaultProvider`: its package, and the provider.
pub fn default_provider(resource: &Entry) -> Option<(&str, DefaultProvider<'_>)> {
    fn field<'n>(node: &'n Node, key: &str) -> Option<&'n Node> {
        let mut entries = node.entries().ok()?.iter();
        let found = entries.find(|entry| entry.key.text.eq_ignore_ascii_case(key));
        found.map(|entry| &entry.node)
    }
    let node = &resource.node;
    field(node, "defaultProvider")?
        .flag()
        .ok()
        .filter(|is_default| *is_default)?;
    let token = field(node, "type")?.text().ok()?;
    let provider = DefaultProvider {
        name: &resource.key.text,
        version: field(node, "options").and_then(|options| field(options, "version")?.text().ok()),
    };
    Some((token.strip_prefix("pulumi:providers:")?, provider))
}

/// Parses one entry of a section. The caller sets the declaration's `file`.
pub fn declaration(
    values: &ValueParser,
    section: &str,
    entry: &Entry,
) -> Result<Declaration, Fault> {
    let Entry {
        key,
        node,
        comments,
    } = entry;
    let mut comments = comments.clone();
    let (kind, name) = match section {
        "pulumi" if key.text.eq_ignore_ascii_case("requiredVersion") => {
            (Declared::Requirement(values.expr(node)?), None)
        }
        "pulumi" => {
            let fault = Fault::new(&key.span, format!("unknown key `{}`", key.text));
            return Err(fault.suggest(&key.text, ["requiredVersion"]));
        }
        "variables" => (Declared::Variable(values.variable(node)?), None),
        "outputs" => (Declared::Output(values.expr(node)?), None),
        "resources" => {
            comments.extend(node.comments());
            resource(values, entry)?
        }
        _ => config(values, node, &mut comments)?,
    };
    let logical_name = name.map_or(Ok(key.text.as_str()), Node::text)?.to_owned();
    Ok(Declaration {
        file: 0,
        name: key.clone(),
        logical_name,
        comments,
        kind,
    })
}

/// Parses a resource, and also gives its `name` if it has one.
fn resource<'a>(
    values: &ValueParser,
    Entry { key, node, .. }: &'a Entry,
) -> Result<(Declared, Option<&'a Node>), Fault> {
    // YAML allows the last two keys, and does nothing with them.
    let ([token, name, mut properties, options, get, ..], unknown) = node.fields([
        "type",
        "name",
        "properties",
        "options",
        "get",
        "defaultProvider",
        "condition",
        "metadata",
    ])?;
    unknown.into_iter().next().map_or(Ok(()), Err)?;
    let token = token.ok_or_else(|| Fault::new(&key.span, "a resource needs a `type`"))?;
    let mut id = None;
    if let Some(get) = get {
        if let Some(properties) = properties {
            let message = "a resource has `properties` or `get`, not both";
            return Err(Fault::new(&properties.span, message));
        }
        let [given, state] = values.fields(get, ["id", "state"])?;
        let given = given.ok_or_else(|| Fault::new(&get.span, "`get` needs an `id`"))?;
        (id, properties) = (Some(values.expr(given)?), state);
    }
    let mut options = values.entries(options)?;
    values.add_default_provider(&mut options, token.text()?, &token.span);
    let resource = Resource {
        of: ResourceType::Token(Name {
            text: token.text()?.to_owned(),
            span: token.span.clone(),
        }),
        properties: match properties.filter(|node| matches!(node.value, Value::Map(_))) {
            // Here a lone key is a property, even if it is named like a function.
            Some(map) => Kind::Object(values.entries(properties)?).at(&map.span),
            None => values.object(properties, &key.span)?,
        },
        options,
        id,
        range: None,
    };
    Ok((Declared::Resource(resource.into()), name))
}

/// Parses a setting, and also gives its `name` if it has one. A bare value is the setting's default.
fn config<'a>(
    values: &ValueParser,
    node: &'a Node,
    comments: &mut Vec<String>,
) -> Result<(Declared, Option<&'a Node>), Fault> {
    if !matches!(node.value, Value::Map(_)) {
        let default =
            Some(values.expr(node)?).filter(|default| !matches!(default.kind, Kind::Null));
        return Ok((
            Declared::Config(Config {
                default,
                ..Config::default()
            }),
            None,
        ));
    }
    let [name, default, value, secret, description, ty, items] = values.fields(
        node,
        [
            "name",
            "default",
            "value",
            "secret",
            "description",
            "type",
            "items",
        ],
    )?;
    comments.extend(node.comments());
    comments.extend(description.map(Node::text).transpose()?.map(str::to_owned));
    let config = Config {
        ty: ty.map(|ty| config_type(ty, items)).transpose()?,
        default: default
            .or(value)
            .map(|default| values.expr(default))
            .transpose()?,
        is_secret: secret.map_or(Ok(false), Node::flag)?,
        ..Config::default()
    };
    Ok((Declared::Config(config), name))
}

/// A setting's type, from a name such as `List<String>`, or from `items` as the engine has it.
fn config_type(name: &Node, items: Option<&Node>) -> Result<Ty, Fault> {
    fn named(name: &str, depth: usize) -> Option<Ty> {
        Some(match name.trim() {
            "string" => Ty::String,
            "bool" | "boolean" => Ty::Bool,
            "int" | "integer" => Ty::Int,
            "number" => Ty::Number,
            "object" | "dynamic" => Ty::Any,
            "array" => Ty::Any.list(),
            name => {
                let (kind, item) = name.strip_suffix(['>', ')'])?.split_once(['<', '('])?;
                let item = || named(item, depth.checked_sub(1)?);
                match kind {
                    "list" => item()?.list(),
                    "map" => item()?.map(),
                    "object" => Ty::Any,
                    _ => return None,
                }
            }
        })
    }
    let text = name.text()?;
    if let Some(items) = items
        && let ([Some(ty), items], _) = items.fields(["type", "items"])?
    {
        return Ok(config_type(ty, items)?.list());
    }
    named(&text.to_lowercase(), limits::DEPTH).ok_or_else(|| {
        let known = [
            "string",
            "boolean",
            "integer",
            "number",
            "object",
            "array",
            "List<String>",
        ];
        Fault::new(&name.span, format!("unknown type `{text}`")).suggest(text, known)
    })
}
