//! Values on the wire: JSON's shapes, in which a signed object stands for anything else.

use std::collections::BTreeMap;

use super::proto;
use crate::resolve::SourceUrns;
use crate::value::UNKNOWN;
use crate::{Archive, Asset, AssetOrArchive, Error, ResourceReference, Result, Value, gather};

pub const SIGNATURE: &str = "4dabf18193072939515e22adb298388d";
pub const ASSET: &str = "c44067f5952c0a294b673a41bacd8c17";
pub const ARCHIVE: &str = "0def7320c3a5731c473e5ecbe6d01bc7";
const SECRET: &str = "1b47061264138c4ac30d75fd1eb44270";
const RESOURCE: &str = "5cf8f73096256a8f31e491e813e4eb8e";
const OUTPUT: &str = "d0e6a833031e9bbcd3f4e8bde6ca49a4";

/// Encodes an object, with each of its `sources` as an output that carries its dependencies.
pub fn encode_object(mut object: Value, sources: SourceUrns) -> Option<proto::Struct> {
    for (path, urns) in sources {
        if let Some(place) = place_at(&mut object, &path) {
            *place = output(std::mem::take(place), urns);
        }
    }
    encode(object).struct_value
}

fn place_at<'a>(value: &'a mut Value, path: &[String]) -> Option<&'a mut Value> {
    let Some((step, rest)) = path.split_first() else {
        return Some(value);
    };
    match value {
        Value::Secret(inner) => place_at(inner, path),
        Value::Object(entries) => place_at(entries.get_mut(step)?, rest),
        Value::Array(items) => place_at(items.get_mut(step.parse::<usize>().ok()?)?, rest),
        _ => None,
    }
}

fn output(value: Value, urns: impl IntoIterator<Item = String>) -> Value {
    let (value, is_secret) = match value {
        Value::Secret(inner) => (*inner, true),
        value => (value, false),
    };
    let urns = Value::Array(urns.into_iter().map(Value::from).collect());
    let value = (value != Value::Unknown).then_some(("value", value));
    let marks = [("secret", is_secret.into()), ("dependencies", urns)];
    signed(OUTPUT, marks.into_iter().chain(value))
}

fn signed(signature: &str, entries: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    Value::object(entries.into_iter().chain([(SIGNATURE, signature.into())]))
}

pub fn encode(value: Value) -> proto::Value {
    let mut wire = proto::Value::default();
    match value {
        Value::Null => wire.null_value = Some(0),
        Value::Bool(flag) => wire.bool_value = Some(flag),
        Value::Number(number) => wire.number_value = Some(number),
        Value::LargeInteger(integer) => wire.number_value = integer.as_f64(),
        Value::String(text) => wire.string_value = Some(text),
        Value::Unknown => wire.string_value = Some(UNKNOWN.to_owned()),
        Value::Array(items) => {
            let values = items.into_iter().map(encode).collect();
            wire.list_value = Some(proto::ListValue { values });
        }
        Value::Object(entries) => {
            let fields = gather(entries.into_iter().map(|(k, v)| (k, encode(v))));
            wire.struct_value = Some(proto::Struct { fields });
        }
        Value::Secret(inner) => return encode(signed(SECRET, [("value", *inner)])),
        Value::Asset(asset) => return encode(signed(ASSET, [asset_entry(asset)])),
        Value::Archive(archive) => return encode(signed(ARCHIVE, [archive_entry(archive)])),
        Value::Resource(ResourceReference { urn, id }) => {
            let id = id.map(|id| {
                (
                    "id",
                    if id.is_empty() {
                        Value::Unknown
                    } else {
                        id.into()
                    },
                )
            });
            return encode(signed(
                RESOURCE,
                id.into_iter().chain([("urn", urn.into())]),
            ));
        }
    }
    wire
}

#[cfg(feature = "policy")]
pub fn is_secret(wire: &proto::Value) -> bool {
    let signature = (wire.struct_value.as_ref()).and_then(|object| object.fields.get(SIGNATURE));
    signature.and_then(|text| text.string_value.as_deref()) == Some(SECRET)
}

fn asset_entry(asset: Asset) -> (&'static str, Value) {
    match asset {
        Asset::File(path) => ("path", path.into()),
        Asset::Text(text) => ("text", text.into()),
        Asset::Remote(uri) => ("uri", uri.into()),
    }
}

fn archive_entry(archive: Archive) -> (&'static str, Value) {
    match archive {
        Archive::File(path) => ("path", path.into()),
        Archive::Remote(uri) => ("uri", uri.into()),
        Archive::Entries(entries) => {
            let entries = entries
                .into_iter()
                .map(|(path, entry)| (path, entry.into()));
            ("assets", Value::object(entries))
        }
    }
}

#[cfg(feature = "provider")]
pub fn decode(wire: proto::Value) -> Result<Value> {
    Decoder::default().value(wire)
}

/// An absent object reads as null.
pub fn decode_object(wire: Option<proto::Struct>) -> Result<Value> {
    Decoder::default().object(wire)
}

/// The reverse of [`encode_object`].
pub fn decode_with_sources(wire: Option<proto::Struct>) -> Result<(Value, SourceUrns)> {
    let mut decoder = Decoder::default();
    Ok((decoder.object(wire)?, decoder.sources))
}

#[derive(Default)]
struct Decoder {
    path: Vec<String>,
    sources: SourceUrns,
}

impl Decoder {
    fn object(&mut self, wire: Option<proto::Struct>) -> Result<Value> {
        let Some(proto::Struct { fields }) = wire else {
            return Ok(Value::Null);
        };
        let signature = fields.get(SIGNATURE);
        let signature = signature.map(|value| value.string_value.clone().unwrap_or_default());
        let mut entries = BTreeMap::new();
        for (key, value) in fields {
            // What a signed object holds stands in its place.
            let value = match signature {
                Some(_) if key == SIGNATURE => continue,
                Some(_) => self.value(value)?,
                None => self.child(key.clone(), value)?,
            };
            entries.insert(key, value);
        }
        let Some(signature) = signature else {
            return Ok(Value::Object(entries));
        };
        if let Some(Value::Array(urns)) = entries.get("dependencies") {
            let urns = urns.iter().filter_map(Value::as_str).map(str::to_owned);
            self.sources.push((self.path.clone(), gather(urns)));
        }
        decode_signed(&signature, entries)
    }

    fn child(&mut self, step: String, wire: proto::Value) -> Result<Value> {
        self.path.push(step);
        let value = self.value(wire);
        self.path.pop();
        value
    }

    fn value(&mut self, wire: proto::Value) -> Result<Value> {
        if let Some(list) = wire.list_value {
            let items = list.values.into_iter().enumerate();
            let items = items.map(|(index, item)| self.child(index.to_string(), item));
            return Ok(Value::Array(items.collect::<Result<_>>()?));
        }
        Ok(
            match (wire.bool_value, wire.number_value, wire.string_value) {
                (Some(flag), ..) => flag.into(),
                (_, Some(number), _) => number.into(),
                (.., Some(text)) if text == UNKNOWN => Value::Unknown,
                (.., Some(text)) => text.into(),
                _ => self.object(wire.struct_value)?,
            },
        )
    }
}

fn decode_signed(signature: &str, mut entries: BTreeMap<String, Value>) -> Result<Value> {
    let text = |key| Some(entries.get(key)?.as_str()?.to_owned()).filter(|text| !text.is_empty());
    Ok(match signature {
        ASSET => Value::Asset(
            (text("path").map(Asset::File))
                .or_else(|| text("uri").map(Asset::Remote))
                .unwrap_or_else(|| Asset::Text(text("text").unwrap_or_default())),
        ),
        ARCHIVE => Value::Archive(
            (text("path").map(Archive::File))
                .or_else(|| text("uri").map(Archive::Remote))
                .unwrap_or_else(|| Archive::Entries(archive_entries(entries.get("assets")))),
        ),
        RESOURCE => Value::Resource(ResourceReference {
            urn: text("urn").unwrap_or_default(),
            id: entries.get("id").map(|_| text("id").unwrap_or_default()),
        }),
        SECRET => Value::secret(entries.remove("value").unwrap_or_default()),
        OUTPUT => {
            let value = entries.remove("value").unwrap_or(Value::Unknown);
            match entries.get("secret") {
                Some(Value::Bool(true)) => Value::secret(value),
                _ => value,
            }
        }
        _ => {
            return Err(Error::new(
                "the engine sent a kind of value that this runtime lacks",
            ));
        }
    })
}

fn archive_entries(assets: Option<&Value>) -> BTreeMap<String, AssetOrArchive> {
    let entries = assets.and_then(Value::as_object).into_iter().flatten();
    gather(entries.filter_map(|(path, entry)| match entry {
        Value::Asset(asset) => Some((path.clone(), asset.clone().into())),
        Value::Archive(archive) => Some((path.clone(), archive.clone().into())),
        _ => None,
    }))
}
