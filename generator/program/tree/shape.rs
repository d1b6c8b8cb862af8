//! A type as a program declares it, with the attributes of its objects.

use crate::program::ty::Ty;

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// A scalar, or an untyped value.
    Simple(Ty),
    Optional(Box<Shape>),
    List(Box<Shape>),
    Map(Box<Shape>),
    /// An object, with the key and the shape of each attribute.
    Object(Vec<(String, Shape)>),
}

/// The outermost objects of a shape.
#[derive(Clone, Copy)]
pub struct Objects<'a> {
    pub attributes: &'a [(String, Shape)],
    /// How many lists and maps lie around each object.
    pub depth: usize,
}

impl Shape {
    pub fn objects(&self) -> Option<Objects<'_>> {
        match self {
            Self::Simple(_) => None,
            Self::Optional(present) => present.objects(),
            Self::List(item) | Self::Map(item) => Some(item.objects()?.collected()),
            Self::Object(attributes) => Some(Objects {
                attributes,
                depth: 0,
            }),
        }
    }
}

impl<'a> Objects<'a> {
    pub fn attribute(self, key: &str) -> Option<&'a Shape> {
        let (_, shape) = self.attributes.iter().find(|(own, _)| own == key)?;
        Some(shape)
    }

    /// These objects, inside one more list or map.
    pub fn collected(self) -> Self {
        let depth = self.depth + 1;
        Self { depth, ..self }
    }

    /// The objects of one item, or `None` if no list or map lies around these.
    pub fn item(self) -> Option<Self> {
        let depth = self.depth.checked_sub(1)?;
        Some(Self { depth, ..self })
    }
}
