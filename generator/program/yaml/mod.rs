//! Pulumi YAML: a Pulumi.yaml with a program in it, or an example from a schema.

mod expr;
mod node;
mod text;

use serde_json::Value as Json;

use super::tree::{
    Config, Declaration, Declared, Fault, File, Kind, Module, Name, Program, Resource, ResourceType,
};
use super::ty::Ty;
use crate::diagnostic::{Diagnostic, Error, Severity, nearest_within};
use expr::Values;
use node::{Entry, Node, Value};

const SECTIONS: [&str; 6] = [
    "pulumi",
    "config",
    "configuration",
    "variables",
    "resources",
    "outputs",
];

pub fn parse(file: File) -> Result<Program, Error> {
    let root = node::parse(&file.text).map_err(|fault| fault.in_file(&file))?;
    let mut faults = Vec::new();
    let declarations = declarations(&root, &mut faults).unwrap_or_else(|fault| {
        faults.push(fault);
        Vec::new()
    });
    let program = Program {
        files: vec![file],
        modules: vec![Module {
            name: String::new(),
            declarations,
        }],
        packages: Vec::new(),
        project: settings(&root),
    };
    let faults = faults.into_iter().map(|it| (0, Severity::Error, it));
    Error::check(program.locate(faults.collect()))?;
    Ok(program)
}

/// The entries of a Pulumi.yaml that hold in any language.
pub fn project(file: &File) -> Result<Vec<(String, Json)>, Diagnostic> {
    let root = node::parse(&file.text).map_err(|fault| fault.in_file(file))?;
    Ok(settings(&root))
}

/// `config` stays, since the engine takes defaults and providers' settings from it.
fn settings(root: &Node) -> Vec<(String, Json)> {
    let is_code = |key: &str| key == "runtime" || key != "config" && SECTIONS.contains(&key);
    let entries = root.entries().unwrap_or_default().iter();
    // The engine's JSON of a project holds the keys that it does not know under this one.
    let entries = entries.flat_map(|it| match it.key.text.as_str() {
        "AdditionalKeys" => it.node.entries().unwrap_or_default(),
        _ => std::slice::from_ref(it),
    });
    let kept = entries.filter(|it| !is_code(&it.key.text.to_lowercase()));
    kept.map(|it| (it.key.text.clone(), it.node.to_json()))
        .collect()
}

fn declarations(root: &Node, faults: &mut Vec<Fault>) -> Result<Vec<Declaration>, Fault> {
    let (mut sections, mut comments) = (Vec::new(), Vec::new());
    for Entry {
        key,
        node,
        comments: own,
    } in root.entries()?
    {
        comments.extend(own.iter().cloned());
        let name = key.text.to_lowercase();
        match SECTIONS.iter().position(|it| *it == name) {
            Some(rank) => sections.push((rank, std::mem::take(&mut comments), node.entries()?)),
            None => faults.extend(stray_key(key, node)),
        }
    }
    sections.sort_by_key(|(rank, ..)| *rank);

    let mut values = Values::default();
    let resources = sections.iter().filter(|it| SECTIONS[it.0] == "resources");
    values
        .default_providers
        .extend(resources.flat_map(|it| it.2).filter_map(default_provider));

    let mut declarations = Vec::new();
    for (rank, mut heading, entries) in sections {
        for entry in entries {
            match declaration(&values, SECTIONS[rank], entry) {
                Ok(mut declaration) => {
                    declaration.comments.splice(..0, heading.drain(..));
                    declarations.push(declaration);
                }
                Err(fault) => faults.push(fault),
            }
        }
    }
    Ok(declarations)
}

/// Pulumi.yaml may have any key, but some mean that the program is not what would be converted.
fn stray_key(key: &Name, node: &Node) -> Option<Fault> {
    let fault = |message: &str| Some(Fault::new(&key.span, message));
    let runtime = || {
        let named = node
            .entries()
            .unwrap_or_default()
            .iter()
            .find(|it| it.key.text == "name");
        named.map_or(node, |it| &it.node).text().ok()
    };
    match key.text.as_str() {
        "runtime" if runtime() != Some("yaml") => fault("this project's runtime is not `yaml`"),
        "main" => fault("a program that is not in Pulumi.yaml itself is not supported")
            .map(|it| it.help("move its sections into this file")),
        "components" => fault("YAML `components` are not supported"),
        name => {
            let near = nearest_within(2, name, SECTIONS)?;
            fault(&format!("unknown key `{name}`")).map(|it| it.suggest(name, [near]))
        }
    }
}

fn default_provider(resource: &Entry) -> Option<(&str, &str)> {
    let fields = resource.node.entries().ok()?;
    let field = |key: &str| {
        fields
            .iter()
            .find(|it| it.key.text.eq_ignore_ascii_case(key))
    };
    field("defaultProvider")?
        .node
        .flag()
        .ok()
        .filter(|it| *it)?;
    let package = field("type")?
        .node
        .text()
        .ok()?
        .strip_prefix("pulumi:providers:")?;
    Some((package, &resource.key.text))
}

fn declaration(values: &Values, section: &str, entry: &Entry) -> Result<Declaration, Fault> {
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
        "variables" => (Declared::Variable(values.expr(node)?), None),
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

/// With its `name`.
fn resource<'a>(
    values: &Values,
    Entry { key, node, .. }: &'a Entry,
) -> Result<(Declared, Option<&'a Node>), Fault> {
    let [token, name, mut properties, options, get, _] = node.fields([
        "type",
        "name",
        "properties",
        "options",
        "get",
        "defaultProvider",
    ])?;
    let token = token.ok_or_else(|| Fault::new(&key.span, "a resource needs a `type`"))?;
    let mut id = None;
    if let Some(get) = get {
        if let Some(properties) = properties {
            let message = "a resource has `properties` or `get`, not both";
            return Err(Fault::new(&properties.span, message));
        }
        let [given, state] = get.fields(["id", "state"])?;
        let given = given.ok_or_else(|| Fault::new(&get.span, "`get` needs an `id`"))?;
        (id, properties) = (Some(values.expr(given)?), state);
    }
    let resource = Resource {
        of: ResourceType::Token(Name {
            text: token.text()?.to_owned(),
            span: token.span.clone(),
        }),
        properties: values.object(properties, &key.span)?,
        options: values.options(options, token.text()?, &token.span)?,
        id,
        range: None,
    };
    Ok((Declared::Resource(resource.into()), name))
}

/// With its `name`. A bare value is the setting's default.
fn config<'a>(
    values: &Values,
    node: &'a Node,
    comments: &mut Vec<String>,
) -> Result<(Declared, Option<&'a Node>), Fault> {
    if !matches!(node.value, Value::Map(_)) {
        let default = Some(values.expr(node)?).filter(|it| !matches!(it.kind, Kind::Null));
        return Ok((
            Declared::Config(Config {
                default,
                ..Config::default()
            }),
            None,
        ));
    }
    let [name, default, value, secret, description, ty, items] = node.fields([
        "name",
        "default",
        "value",
        "secret",
        "description",
        "type",
        "items",
    ])?;
    comments.extend(node.comments());
    comments.extend(description.map(Node::text).transpose()?.map(str::to_owned));
    let config = Config {
        ty: ty.map(|ty| config_type(ty, items)).transpose()?,
        default: default.or(value).map(|it| values.expr(it)).transpose()?,
        is_secret: secret.map_or(Ok(false), Node::flag)?,
    };
    Ok((Declared::Config(config), name))
}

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
        && let [Some(ty), items] = items.fields(["type", "items"])?
    {
        return Ok(config_type(ty, items)?.list());
    }
    named(&text.to_lowercase(), super::limits::DEPTH).ok_or_else(|| {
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
