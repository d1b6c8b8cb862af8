//! The types that properties are read as.

use std::collections::BTreeMap;
use std::fmt;

use super::{Field, IntoNode, Node, Reader, Ty};
use crate::{Archive, Asset, AssetOrArchive, OrString, Value};

pub trait Data: fmt::Debug {
    fn ty() -> Ty
    where
        Self: Sized;

    /// `value` holds no secret and no unknown.
    fn read(value: &Value, reader: &mut Reader) -> Self
    where
        Self: Sized;

    fn write(&self) -> Node;

    /// Visits the properties of a struct. Other types have none.
    fn each_field(&self, _visit: &mut dyn FnMut(&'static Field, &dyn Data)) {}
}

pub fn write(data: impl Data) -> Node {
    data.write()
}

macro_rules! scalars {
    ($($scalar:ty: $ty:ident, $read:expr;)*) => {$(
        impl Data for $scalar {
            fn ty() -> Ty {
                Ty::$ty
            }

            fn read(value: &Value, reader: &mut Reader) -> Self {
                reader.expect($read(value), value)
            }

            fn write(&self) -> Node {
                self.into_node()
            }
        }
    )*};
}

scalars! {
    bool: Bool, Value::as_bool;
    i64: Integer, Value::as_i64;
    f64: Number, Value::as_f64;
    String: String, |value| Value::as_str(value).map(str::to_owned);
    Value: Any, |value| Some(Value::clone(value));
}

/// The result of a function that has none.
impl Data for () {
    fn ty() -> Ty {
        Ty::Any
    }

    fn read(_: &Value, _: &mut Reader) {}

    fn write(&self) -> Node {
        Node::Value(Value::Null)
    }
}

impl Data for Archive {
    fn ty() -> Ty {
        Ty::Archive
    }

    fn read(value: &Value, reader: &mut Reader) -> Self {
        if let Value::Archive(archive) = value {
            return archive.clone();
        }
        reader.mismatch(Ty::Archive, value);
        Self::Entries(BTreeMap::new())
    }

    fn write(&self) -> Node {
        self.into_node()
    }
}

impl Data for AssetOrArchive {
    fn ty() -> Ty {
        Ty::Asset
    }

    fn read(value: &Value, reader: &mut Reader) -> Self {
        match value {
            Value::Asset(asset) => return Self::Asset(asset.clone()),
            Value::Archive(archive) => return Self::Archive(archive.clone()),
            _ => reader.mismatch(Ty::Asset, value),
        }
        Self::Asset(Asset::text(""))
    }

    fn write(&self) -> Node {
        self.into_node()
    }
}

impl<T: Data> Data for Option<T> {
    fn ty() -> Ty {
        T::ty()
    }

    fn read(value: &Value, reader: &mut Reader) -> Self {
        (!value.is_null()).then(|| T::read(value, reader))
    }

    fn write(&self) -> Node {
        self.as_ref().map_or(Node::Value(Value::Null), T::write)
    }
}

impl<E: Data> Data for OrString<E> {
    fn ty() -> Ty {
        Ty::String
    }

    fn read(value: &Value, reader: &mut Reader) -> Self {
        Self(E::read(value, reader))
    }

    fn write(&self) -> Node {
        self.0.write()
    }
}

/// Providers leave out empty collections, required or not, so an absent one is empty.
impl<T: Data> Data for Vec<T> {
    fn ty() -> Ty {
        Ty::Array(T::ty)
    }

    fn read(value: &Value, reader: &mut Reader) -> Self {
        let items = value.as_array().or(value.is_null().then_some(&[]));
        let read = items.map(|items| items.iter().enumerate().map(|(i, v)| reader.item(i, v)));
        let read = read.map(Iterator::collect);
        reader.expect(read, value)
    }

    fn write(&self) -> Node {
        Node::Array(self.iter().map(T::write).collect())
    }
}

/// A null entry is no entry, as in Pulumi's other SDKs, unless the entries are untyped.
impl<T: Data> Data for BTreeMap<String, T> {
    fn ty() -> Ty {
        Ty::Map(T::ty)
    }

    fn read(value: &Value, reader: &mut Reader) -> Self {
        let Some(entries) = value.as_object() else {
            return reader.expect(value.is_null().then(Self::new), value);
        };
        let kept = entries
            .iter()
            .filter(|(_, v)| !v.is_null() || matches!(T::ty(), Ty::Any));
        kept.map(|(key, value)| (key.clone(), reader.entry(key, value)))
            .collect()
    }

    fn write(&self) -> Node {
        Node::Map(
            self.iter()
                .map(|(key, value)| (key.clone(), value.write()))
                .collect(),
        )
    }
}
