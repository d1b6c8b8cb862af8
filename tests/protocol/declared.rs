//! The protocol that a crate's Rust source declares. It is read as syntax, since the items are
//! private and prost keeps no description of them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use quote::ToTokens;
use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::{
    Attribute, Expr, ExprLit, GenericArgument, Ident, Item, ItemConst, ItemEnum, Lit, Macro, Meta,
    PathArguments, Token, Type,
};
use walkdir::WalkDir;

#[derive(Default)]
pub struct Declared {
    /// Each struct that derives `Message` or is in `messages!`, and each enum in a module that has one.
    pub types: BTreeMap<String, Definition>,
    pub methods: Vec<Method>,
    /// The name and the value of each constant that is a string.
    pub strings: Vec<(String, String)>,
}

pub enum Definition {
    Message(Vec<Field>),
    Oneof(Vec<Field>),
    /// The name and the number of each variant.
    Enum(Vec<(String, i32)>),
}

/// A field of a message, or a variant of a oneof.
pub struct Field {
    pub name: String,
    /// The name of the type that it holds, inside any `Option`, `Vec`, `Box` or map.
    pub held: String,
    /// The arguments of its `#[prost(..)]`, written or implied. One with no value has `""`.
    pub prost: BTreeMap<String, String>,
}

/// A constant of the type `Method<Request, Response>`.
pub struct Method {
    pub path: String,
    pub request: Payload,
    pub response: Payload,
}

pub struct Payload {
    pub message: String,
    pub is_streamed: bool,
}

impl Declared {
    /// Reads every Rust file under a folder of this project.
    pub fn in_folder(folder: &str) -> Self {
        let mut declared = Self::default();
        for entry in WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)) {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                declared.add_source(&fs::read_to_string(path).unwrap());
            }
        }
        declared
    }

    pub fn add_source(&mut self, source: &str) {
        self.add_module(&syn::parse_file(source).unwrap().items);
    }

    fn add_module(&mut self, items: &[Item]) {
        let is_message = |item: &Item| match item {
            Item::Struct(item) => derives(&item.attrs, "Message"),
            Item::Macro(item) => item.mac.path.is_ident("messages"),
            _ => false,
        };
        let has_messages = items.iter().any(is_message);
        for item in items {
            match item {
                Item::Struct(message) if is_message(item) => {
                    let fields = message.fields.iter().map(|field| {
                        let name = field.ident.as_ref().expect("a message's fields have names");
                        Field::new(name, &field.ty, &field.attrs)
                    });
                    self.define(&message.ident, Definition::Message(fields.collect()));
                }
                Item::Macro(block) if is_message(item) => self.add_messages(&block.mac),
                Item::Enum(item) if derives(&item.attrs, "Oneof") => {
                    self.define(&item.ident, oneof(item));
                }
                Item::Enum(item) if has_messages || derives(&item.attrs, "Enumeration") => {
                    self.define(&item.ident, enumeration(item));
                }
                Item::Const(constant) => self.add_constant(constant),
                Item::Mod(module) => {
                    module
                        .content
                        .iter()
                        .for_each(|(_, items)| self.add_module(items));
                }
                _ => {}
            }
        }
    }

    /// Reads the runtime's `messages!`.
    fn add_messages(&mut self, block: &Macro) {
        for item in block.parse_body::<syn::File>().unwrap().items {
            let Item::Struct(message) = item else {
                panic!("`messages!` takes only structs");
            };
            let fields = message.fields.iter().map(Field::numbered);
            self.define(&message.ident, Definition::Message(fields.collect()));
        }
    }

    fn define(&mut self, name: &Ident, definition: Definition) {
        let earlier = self.types.insert(name.to_string(), definition);
        assert!(
            earlier.is_none(),
            "two of the protocol's types are named `{name}`"
        );
    }

    fn add_constant(&mut self, constant: &ItemConst) {
        if let Some(text) = string(&constant.expr) {
            self.strings.push((constant.ident.to_string(), text));
        }
        let (name, arguments) = split(&constant.ty);
        if let ("Method", [request, response]) = (name.as_str(), &arguments[..]) {
            let path = match &*constant.expr {
                Expr::Call(call) => call.args.first().and_then(string),
                _ => None,
            };
            self.methods.push(Method {
                path: path.expect(r#"a method is written as `Method::at("PATH")`"#),
                request: Payload::new(request),
                response: Payload::new(response),
            });
        }
    }
}

impl Field {
    fn new(name: &Ident, ty: &Type, attributes: &[Attribute]) -> Self {
        let argument = |meta: Meta| {
            let value = meta.require_name_value().ok().map(|pair| {
                string(&pair.value).unwrap_or_else(|| pair.value.to_token_stream().to_string())
            });
            (last_name(meta.path()), value.unwrap_or_default())
        };
        Self {
            name: name.unraw().to_string(),
            held: innermost(ty),
            prost: arguments(attributes, "prost").map(argument).collect(),
        }
    }

    /// Reads `name: Type = TAG`, whose type says all that prost's attribute would.
    fn numbered(field: &syn::Field) -> Self {
        let name = field.ident.as_ref().expect("a message's fields have names");
        let (_, tag) = field.default.as_ref().expect("a field states its tag");
        let flag = |name: &str| (name.to_owned(), String::new());
        let (outer, inner) = split(&field.ty);
        let mut prost = match (outer.as_str(), &inner[..], item_type(&field.ty)) {
            ("Option", [item], _) => vec![flag(item_type(item)), flag("optional")],
            ("Vec", [item], "message") => vec![flag(item_type(item)), flag("repeated")],
            ("BTreeMap", [key, item], _) => {
                let types = format!("{}, {}", item_type(key), item_type(item));
                vec![("btree_map".to_owned(), types)]
            }
            (.., "message") => vec![flag("message"), flag("required")],
            (.., scalar) => vec![flag(scalar)],
        };
        prost.push(("tag".to_owned(), tag.to_token_stream().to_string()));
        Self {
            name: name.unraw().to_string(),
            held: innermost(&field.ty),
            prost: BTreeMap::from_iter(prost),
        }
    }
}

impl Payload {
    fn new(ty: &Type) -> Self {
        Self {
            message: innermost(ty),
            is_streamed: split(ty).0 == "Streamed",
        }
    }
}

/// The protobuf type of a scalar. Any other type counts as a message.
fn item_type(ty: &Type) -> &'static str {
    match ty.to_token_stream().to_string().replace(' ', "").as_str() {
        "bool" => "bool",
        "i32" => "int32",
        "f64" => "double",
        "String" => "string",
        "Vec<u8>" => "bytes",
        _ => "message",
    }
}

fn oneof(item: &ItemEnum) -> Definition {
    let fields = item.variants.iter().map(|variant| {
        let held = variant
            .fields
            .iter()
            .next()
            .expect("a oneof's variant holds a value");
        Field::new(&variant.ident, &held.ty, &variant.attrs)
    });
    Definition::Oneof(fields.collect())
}

fn enumeration(item: &ItemEnum) -> Definition {
    let values = item.variants.iter().map(|variant| {
        let (_, number) = variant
            .discriminant
            .as_ref()
            .expect("a variant states its number");
        let number = number.to_token_stream().to_string().replace(' ', "");
        (variant.ident.to_string(), number.parse().unwrap())
    });
    Definition::Enum(values.collect())
}

fn derives(attributes: &[Attribute], name: &str) -> bool {
    arguments(attributes, "derive").any(|derived| last_name(derived.path()) == name)
}

/// What stands between the parentheses of each attribute with this name.
fn arguments(attributes: &[Attribute], name: &str) -> impl Iterator<Item = Meta> {
    let named = attributes
        .iter()
        .filter(move |attribute| attribute.path().is_ident(name));
    let list = Punctuated::<Meta, Token![,]>::parse_terminated;
    named.flat_map(move |attribute| attribute.parse_args_with(list).unwrap())
}

fn string(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Lit(ExprLit {
            lit: Lit::Str(text),
            ..
        }) => Some(text.value()),
        _ => None,
    }
}

fn last_name(path: &syn::Path) -> String {
    path.segments.last().unwrap().ident.to_string()
}

/// A type's name without its modules, and its type arguments.
fn split(ty: &Type) -> (String, Vec<&Type>) {
    let Type::Path(ty) = ty else {
        return (ty.to_token_stream().to_string(), Vec::new());
    };
    let mut types = Vec::new();
    if let PathArguments::AngleBracketed(list) = &ty.path.segments.last().unwrap().arguments {
        types.extend(list.args.iter().filter_map(|argument| match argument {
            GenericArgument::Type(ty) => Some(ty),
            _ => None,
        }));
    }
    (last_name(&ty.path), types)
}

/// `Value`, of `Option<BTreeMap<String, Value>>`.
fn innermost(ty: &Type) -> String {
    let (name, arguments) = split(ty);
    arguments.last().map_or(name, |last| innermost(last))
}
