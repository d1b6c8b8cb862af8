//! The functions that a program can call with no schema.

use super::{Expr, ExprKind, Form, Utility};
use crate::program::ty::Ty;

/// A function's arguments are plain, unless its variant says otherwise.
#[derive(Debug, Clone, PartialEq)]
pub enum Builtin {
    Organization,
    Project,
    Stack,
    RootDirectory,
    WorkingDirectory,
    /// Fails unless the engine's version is in the range.
    RequireVersion {
        range: Box<Expr>,
    },
    /// Has the rest of the program send values as Pulumi's YAML runtime does.
    FollowYaml,

    /// `value` as a secret. It may be plain, an output or an input.
    Secret {
        value: Box<Expr>,
    },
    Unsecret {
        output: Box<Expr>,
    },
    ToJson {
        input: Box<Expr>,
        /// Whether to write what YAML does, which escapes the characters that mean something in
        /// HTML, and gives large and small numbers an exponent.
        is_as_yaml: bool,
    },

    Join {
        separator: Box<Expr>,
        list: Box<Expr>,
    },
    Split {
        separator: Box<Expr>,
        text: Box<Expr>,
    },
    /// The number of a collection's items, or of a text's graphemes. The value may be untyped.
    Length {
        value: Box<Expr>,
    },
    /// The integers from `start` up to `end`, which is left out.
    Range {
        start: Box<Expr>,
        end: Box<Expr>,
    },
    /// The least or the greatest of some numbers.
    Extreme {
        which: Extreme,
        first: Box<Expr>,
        others: Vec<Expr>,
    },
    /// The least or the greatest of a list's numbers, which is absent if the list is empty.
    ExtremeOf {
        which: Extreme,
        list: Box<Expr>,
    },
    /// The item at `index`, which wraps around at either end. It is an error if the list is empty.
    Element {
        list: Box<Expr>,
        index: Box<Expr>,
    },
    /// The only item of `list`, which is absent if there is none. It is an error if there are
    /// several. If this expression is an input, then `list` is a [`For`](super::For) of inputs.
    SingleOrNone {
        list: Box<Expr>,
    },
    /// An optional or untyped value as a list: an empty one for null, and one of the value itself
    /// unless that is a list.
    Splat {
        value: Box<Expr>,
    },
    /// An output of what the untyped `owner` has under `key`, or of null. `owner` may be a
    /// resource, whose id, URN or output is then meant.
    PartOrOutput {
        owner: Box<Expr>,
        key: Box<Expr>,
    },
    /// The items of an untyped list, or the values of an untyped map.
    Values {
        collection: Box<Expr>,
    },

    Utility(Utility),

    ReadFile {
        path: Box<Expr>,
    },
    FileBase64 {
        path: Box<Expr>,
    },
    FileBase64Sha256 {
        path: Box<Expr>,
    },
    ToBase64 {
        text: Box<Expr>,
    },
    FromBase64 {
        text: Box<Expr>,
    },
    Sha1 {
        text: Box<Expr>,
    },

    FileAsset {
        path: Box<Expr>,
    },
    TextAsset {
        text: Box<Expr>,
    },
    RemoteAsset {
        uri: Box<Expr>,
    },
    FileArchive {
        path: Box<Expr>,
    },
    RemoteArchive {
        uri: Box<Expr>,
    },
    /// An archive of a map's assets and archives.
    AssetArchive {
        contents: Box<Expr>,
    },

    ResourceName {
        resource: Box<Expr>,
    },
    ResourceType {
        resource: Box<Expr>,
    },
    /// The output of this name, from a stack reference.
    StackOutput {
        stack: Box<Expr>,
        name: Box<Expr>,
    },

    /// An output of the value of a component's [nullable](super::ComponentInput::is_nullable)
    /// input, which is absent if the input is null or not given. `input` is an input, or an
    /// optional one.
    OptionalInput {
        input: Box<Expr>,
    },
    /// An output of the value of a component's `input`, which is not nullable.
    WholeInput {
        input: Box<Expr>,
    },
    /// An input of this expression's type, converted from `value`. A null in `value` stays null.
    CastInput {
        value: Box<Expr>,
    },
    /// An input for a property that has a default, which is not sent if the optional `value` is
    /// absent. `value` may be plain, an output or an input.
    WithoutDefault {
        value: Box<Expr>,
    },
    /// `output`, whose objects take the schema's defaults for the properties that they leave out.
    WithDefaults {
        output: Box<Expr>,
    },
    /// The plain value of `output`, even of a secret. Only the hook that this is in waits for it.
    WaitInHook {
        output: Box<Expr>,
    },

    /// A placeholder for an output, to which a later [`Resolve`](Self::Resolve) gives a value.
    Defer,
    /// The output that a placeholder stands for.
    Deferred {
        placeholder: Box<Expr>,
    },
    /// Gives a placeholder its value, which may be plain, an output or an input.
    Resolve {
        placeholder: Box<Expr>,
        value: Box<Expr>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Extreme {
    Min,
    Max,
}

impl Builtin {
    pub fn plain(self, ty: Ty) -> Expr {
        ExprKind::Builtin(self).plain(ty)
    }

    pub fn output(self, ty: Ty) -> Expr {
        ExprKind::Builtin(self).output(ty)
    }

    pub fn input(self, ty: Ty) -> Expr {
        ExprKind::Builtin(self).with(Form::Input, ty)
    }
}
