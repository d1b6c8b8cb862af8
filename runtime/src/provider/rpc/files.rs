//! Keeps the hashes of assets and archives, which a [`Value`] has no room for.
//!
//! The engine tells whether a file has changed by its hash alone. It sends stored files, and all
//! those of a diff, as nothing but that hash.

use super::proto;
use crate::grpc::wire::{self, ARCHIVE, ASSET, SIGNATURE};
use crate::{Result, Value};

/// What the URI starts with that stands for a file of which the engine sent only the hash.
const STAND_IN: &str = "hash:";

/// Decodes the values of one request, and encodes those of its reply.
#[derive(Default)]
pub struct Codec {
    /// Each file of the request: as a reply would encode it, and as it came.
    files: Vec<(proto::Struct, proto::Struct)>,
}

impl Codec {
    /// Decodes an object. An absent one is empty.
    pub fn decode(&mut self, object: Option<proto::Struct>) -> Result<Value> {
        self.decode_with(object, false)
    }

    /// Decodes an object whose files lack their contents.
    pub fn decode_elided(&mut self, object: Option<proto::Struct>) -> Result<Value> {
        self.decode_with(object, true)
    }

    pub fn encode(&self, object: Value) -> Option<proto::Struct> {
        let mut object = wire::encode(object).struct_value?;
        each_file(&mut object, &mut |file| {
            if let Some((_, original)) = self.files.iter().find(|(known, _)| known == file) {
                file.clone_from(original);
            }
        });
        Some(object)
    }

    fn decode_with(&mut self, object: Option<proto::Struct>, is_elided: bool) -> Result<Value> {
        let mut object = object.unwrap_or_default();
        each_file(&mut object, &mut |file| {
            let original = file.clone();
            if is_elided
                && ["text", "path", "uri", "assets"]
                    .iter()
                    .all(|key| is_blank(file, key))
            {
                // With no hash either, the file may have changed, so it equals no other.
                let hash = text(file, "hash").map_or(self.files.len().to_string(), str::to_owned);
                let uri = wire::encode(format!("{STAND_IN}{hash}").into());
                file.fields.insert("uri".to_owned(), uri);
            }
            let decoded = wire::decode_object(Some(file.clone())).unwrap_or_default();
            let known = wire::encode(decoded).struct_value;
            self.files.extend(known.map(|known| (known, original)));
        });
        wire::decode_object(Some(object))
    }
}

fn text<'a>(object: &'a proto::Struct, key: &str) -> Option<&'a str> {
    let text = object.fields.get(key)?.string_value.as_deref();
    text.filter(|text| !text.is_empty())
}

fn is_blank(file: &proto::Struct, key: &str) -> bool {
    let entries = file
        .fields
        .get(key)
        .and_then(|value| value.struct_value.as_ref());
    text(file, key).is_none() && entries.is_none_or(|entries| entries.fields.is_empty())
}

fn each_file(object: &mut proto::Struct, visit: &mut dyn FnMut(&mut proto::Struct)) {
    if matches!(text(object, SIGNATURE), Some(ASSET | ARCHIVE)) {
        return visit(object);
    }
    let mut pending = Vec::from_iter(object.fields.values_mut());
    while let Some(value) = pending.pop() {
        if let Some(object) = &mut value.struct_value {
            each_file(object, visit);
        }
        pending.extend(
            value
                .list_value
                .iter_mut()
                .flat_map(|list| &mut list.values),
        );
    }
}
