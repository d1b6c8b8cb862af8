//! Declares protobuf messages, whose fields prost encodes and decodes.
//!
//! prost's own derive makes the same calls, but it would bring syn into every user's build.

use std::collections::BTreeMap;

use prost::DecodeError;
use prost::bytes::{Buf, BufMut};
use prost::encoding::{DecodeContext, WireType, btree_map};

pub type Decoded = Result<(), DecodeError>;

/// Declares structs that implement [`prost::Message`]. A field is written as `name: Type = TAG`.
///
/// | In Rust | In protobuf |
/// |---|---|
/// | `bool`, `i32`, `f64`, `String`, `Vec<u8>` | `bool`, `int32`, `double`, `string`, `bytes` |
/// | `Option<T>`, `Vec<T>`, `BTreeMap<String, T>` | `optional`, `repeated`, `map` |
/// | A message with no `Option` | A message that is always sent, and is empty if none was received |
macro_rules! messages {
    ($($(#[$attribute:meta])* struct $name:ident { $($field:ident: $type:ty = $tag:literal,)* })*) => {$(
        $(#[$attribute])*
        #[derive(Default)]
        pub struct $name {
            $(pub $field: $type,)*
        }

        const _: () = {
            use prost::bytes::{Buf, BufMut};
            use prost::encoding::{DecodeContext, WireType, skip_field};
            use $crate::grpc::protobuf::*;

            item!($name, message, |_| false);

            #[allow(unused_variables, reason = "a message may have no fields")]
            impl prost::Message for $name {
                fn encode_raw(&self, buffer: &mut impl BufMut) {
                    $(Field::write_field($tag, &self.$field, buffer);)*
                }

                #[inline]
                fn encoded_len(&self) -> usize {
                    0 $(+ Field::field_size($tag, &self.$field))*
                }

                fn merge_field(
                    &mut self,
                    tag: u32,
                    wire: WireType,
                    buffer: &mut impl Buf,
                    context: DecodeContext,
                ) -> Decoded {
                    match tag {
                        $($tag => Field::read_field(wire, &mut self.$field, buffer, context),)*
                        _ => skip_field(wire, tag, buffer, context),
                    }
                }

                #[inline]
                fn clear(&mut self) {
                    *self = Self::default();
                }
            }
        };
    )*};
}
pub(crate) use messages;

/// A scalar or a message. A field holds one, or an option, a list or a map of them.
pub trait Item: Default {
    /// Whether a field that holds just this is left out.
    fn is_implied(&self) -> bool;
    fn write(tag: u32, item: &Self, buffer: &mut impl BufMut);
    fn size(tag: u32, item: &Self) -> usize;
    fn read(
        wire: WireType,
        item: &mut Self,
        buffer: &mut impl Buf,
        context: DecodeContext,
    ) -> Decoded;
    /// Adds to a list, whose numbers may come packed.
    fn read_more(
        wire: WireType,
        items: &mut Vec<Self>,
        buffer: &mut impl Buf,
        context: DecodeContext,
    ) -> Decoded;
}

/// Implements [`Item`] with one of the modules of `prost::encoding`.
macro_rules! item {
    ($type:ty, $module:ident, |$item:pat_param| $is_implied:expr) => {
        impl Item for $type {
            #[inline]
            fn is_implied(&self) -> bool {
                let $item = self;
                $is_implied
            }

            fn write(tag: u32, item: &Self, buffer: &mut impl BufMut) {
                prost::encoding::$module::encode(tag, item, buffer);
            }

            #[inline]
            fn size(tag: u32, item: &Self) -> usize {
                prost::encoding::$module::encoded_len(tag, item)
            }

            fn read(
                wire: WireType,
                item: &mut Self,
                buffer: &mut impl Buf,
                context: DecodeContext,
            ) -> Decoded {
                prost::encoding::$module::merge(wire, item, buffer, context)
            }

            fn read_more(
                wire: WireType,
                items: &mut Vec<Self>,
                buffer: &mut impl Buf,
                context: DecodeContext,
            ) -> Decoded {
                prost::encoding::$module::merge_repeated(wire, items, buffer, context)
            }
        }
    };
}
pub(crate) use item;

item!(bool, bool, |flag| !flag);
item!(i32, int32, |number| *number == 0);
item!(f64, double, |number| *number == 0.0);
item!(String, string, |text| text.is_empty());
item!(Vec<u8>, bytes, |bytes| bytes.is_empty());

/// The type of a message's field.
pub trait Field {
    fn write_field(tag: u32, field: &Self, buffer: &mut impl BufMut);
    fn field_size(tag: u32, field: &Self) -> usize;
    fn read_field(
        wire: WireType,
        field: &mut Self,
        buffer: &mut impl Buf,
        context: DecodeContext,
    ) -> Decoded;
}

impl<T: Item> Field for T {
    fn write_field(tag: u32, item: &Self, buffer: &mut impl BufMut) {
        if !item.is_implied() {
            T::write(tag, item, buffer);
        }
    }

    fn field_size(tag: u32, item: &Self) -> usize {
        if item.is_implied() {
            0
        } else {
            T::size(tag, item)
        }
    }

    fn read_field(
        wire: WireType,
        item: &mut Self,
        buffer: &mut impl Buf,
        context: DecodeContext,
    ) -> Decoded {
        T::read(wire, item, buffer, context)
    }
}

impl<T: Item> Field for Option<T> {
    fn write_field(tag: u32, option: &Self, buffer: &mut impl BufMut) {
        if let Some(item) = option {
            T::write(tag, item, buffer);
        }
    }

    fn field_size(tag: u32, option: &Self) -> usize {
        match option {
            Some(item) => T::size(tag, item),
            None => 0,
        }
    }

    fn read_field(
        wire: WireType,
        option: &mut Self,
        buffer: &mut impl Buf,
        context: DecodeContext,
    ) -> Decoded {
        T::read(wire, option.get_or_insert_default(), buffer, context)
    }
}

impl<T: Item> Field for Vec<T> {
    fn write_field(tag: u32, items: &Self, buffer: &mut impl BufMut) {
        for item in items {
            T::write(tag, item, buffer);
        }
    }

    fn field_size(tag: u32, items: &Self) -> usize {
        items.iter().map(|item| T::size(tag, item)).sum()
    }

    fn read_field(
        wire: WireType,
        items: &mut Self,
        buffer: &mut impl Buf,
        context: DecodeContext,
    ) -> Decoded {
        T::read_more(wire, items, buffer, context)
    }
}

impl<T: Item + PartialEq> Field for BTreeMap<String, T> {
    fn write_field(tag: u32, map: &Self, buffer: &mut impl BufMut) {
        btree_map::encode(
            String::write,
            String::size,
            T::write,
            T::size,
            tag,
            map,
            buffer,
        );
    }

    fn field_size(tag: u32, map: &Self) -> usize {
        btree_map::encoded_len(String::size, T::size, tag, map)
    }

    fn read_field(
        _: WireType,
        map: &mut Self,
        buffer: &mut impl Buf,
        context: DecodeContext,
    ) -> Decoded {
        btree_map::merge(String::read, T::read, map, buffer, context)
    }
}
