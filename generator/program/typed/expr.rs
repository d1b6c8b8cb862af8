//! Expressions, each with its type and its form.

use super::{
    Args, AttributeId, AttributeValue, Builtin, CommonOption, Hook, Operator, Property, Resource,
    ResourceOption, Setting, StructId, VariableId,
};
use crate::ir::{EnumId, FunctionId, List, ResourceId};
use crate::program::ty::Ty;

#[derive(Debug, Clone, PartialEq)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Ty,
    pub form: Form,
}

/// How much of a value is known when the program computes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// All of the value is known.
    Plain,
    /// The whole value arrives later.
    Output,
    /// Any part of the value may arrive later, so it can be given to a property but not computed
    /// with. Its items are never optional: those that may be null are untyped.
    Input,
}

/// An expression's children are plain, unless their variant says otherwise.
#[derive(Debug, Clone, PartialEq)]
pub enum ExprKind {
    Null,
    Bool(bool),
    Int(i64),
    Number(f64),
    Text(String),
    /// A member of an enum.
    Variant {
        enumeration: EnumId,
        position: usize,
    },
    Variable(VariableId),
    /// Text that is joined from scalars, which may be outputs.
    Template {
        parts: Vec<Expr>,
    },
    /// A list that is written out. Each item may be plain, an output or an input, and in an untyped
    /// list it keeps its own type.
    List {
        items: Vec<Expr>,
    },
    Map {
        entries: Vec<Entry>,
    },
    /// A value of one of a schema's object types.
    Args(Args),
    /// A value of one of the program's structs. A plain one has only plain values, none of them null.
    /// An input has values as a property takes them, and is sent with just these attributes.
    Struct {
        of: StructId,
        values: Vec<AttributeValue>,
    },

    /// The property at `position` in `list`. The object may be an output, even an optional one.
    Field {
        object: Box<Expr>,
        list: List,
        position: usize,
    },
    /// An attribute of the struct `of`. The object may be an output, even an optional one.
    Attribute {
        object: Box<Expr>,
        of: StructId,
        attribute: AttributeId,
    },
    /// A property of a resource, of a component or of a hook's arguments.
    Property {
        owner: Box<Expr>,
        property: Property,
    },
    /// An item of a collection. It is an error if the collection lacks the key, though an untyped
    /// one then gives null. The key of an untyped collection may be untyped too.
    Index {
        collection: Box<Expr>,
        key: Box<Expr>,
    },
    /// An item of a collection, which is absent if the collection lacks the key.
    Lookup {
        collection: Box<Expr>,
        key: Box<Expr>,
    },
    /// An item of an output, whose collection may be optional. A list must have the index, and a
    /// map need not have the key.
    OutputItem {
        collection: Box<Expr>,
        key: Box<Expr>,
    },

    Apply(Apply),
    For(For),
    /// A choice between two branches, both of which have this expression's form.
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Not {
        operand: Box<Expr>,
    },
    Negate {
        operand: Box<Expr>,
    },
    Binary {
        operator: Operator,
        left: Box<Expr>,
        right: Box<Expr>,
    },

    /// Whether an optional or untyped value is null.
    IsNull {
        value: Box<Expr>,
    },
    /// `body`, with the value of `optional` in `variable`. It is absent if `optional` is.
    IfPresent {
        optional: Box<Expr>,
        variable: VariableId,
        body: Box<Expr>,
    },
    /// `optional` if it is present, or else `fallback`, which has this expression's form and type.
    /// That type may be the very type of `optional`, if the fallback may be absent too.
    Coalesce {
        optional: Box<Expr>,
        fallback: Box<Expr>,
    },
    /// The value of `optional`. Its absence is an error, except that outside an attempt an absent
    /// list or map is empty.
    Unwrap {
        optional: Box<Expr>,
    },

    /// `value`, converted to this expression's type.
    Convert {
        value: Box<Expr>,
    },
    /// `output`, read as this expression's type. A provider's null in it stays null.
    Cast {
        output: Box<Expr>,
    },
    /// `output`, made to fail if a provider gave null for a part that is not optional.
    NonNull {
        output: Box<Expr>,
    },
    /// An untyped input, which is sent unconverted to a property of this expression's type.
    AsIs {
        input: Box<Expr>,
    },
    /// `input` without its type, for a property that takes any type.
    Untyped {
        input: Box<Expr>,
    },
    /// `value`, changed from its own form to this expression's. To make a plain value, the program
    /// waits. An input may be made from an optional value, and is null if that is absent.
    InForm {
        value: Box<Expr>,
    },

    /// `value`, which is absent if computing it fails. It has this expression's form, plain or
    /// output, and may be optional itself.
    ///
    /// Inside it, an untyped value must have the keys that it is indexed by, and the path of an
    /// asset must be a file's. The failure of an output that is made outside it stays a failure.
    Attempt {
        value: Box<Expr>,
    },
    /// `output`, or if that fails, `fallback` with the failure in the variable `error`. The
    /// fallback may be an output.
    Recover {
        output: Box<Expr>,
        error: VariableId,
        fallback: Box<Expr>,
    },
    /// A value that a person has yet to write, which is plain and may be given any type. The
    /// program fails with `message` when it gets here, and nothing recovers from that.
    Hole {
        message: String,
    },
    Builtin(Builtin),

    Setting(Setting),
    Resource(Resource),
    Invoke {
        function: FunctionId,
        args: Args,
        options: Vec<CommonOption>,
    },
    /// A call of the method at `position` among those of `resource`, the type of `receiver`.
    Method {
        receiver: Box<Expr>,
        resource: ResourceId,
        position: usize,
        args: Args,
    },
    /// Whether the provider has a resource with `id`, which may be plain, an output or an input.
    Exists {
        resource: ResourceId,
        id: Box<Expr>,
        state: Args,
        options: Vec<ResourceOption>,
    },
    Hook(Hook),
}

/// One entry of a map that is written out, or that a [`For`] makes.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub key: Expr,
    /// The entry's value, which may be plain, an output or an input. In an untyped map it keeps its
    /// own type.
    pub value: Expr,
}

/// A value that is computed once one or more outputs have arrived.
#[derive(Debug, Clone, PartialEq)]
pub struct Apply {
    pub first: Box<Binding>,
    pub others: Vec<Binding>,
    /// The computed value, which may be plain, an output or an input.
    pub body: Box<Expr>,
}

impl Apply {
    pub fn bindings(&self) -> impl Iterator<Item = &Binding> {
        [&*self.first].into_iter().chain(&self.others)
    }
}

/// An output, and the variable that holds its plain value inside an [`Apply`].
#[derive(Debug, Clone, PartialEq)]
pub struct Binding {
    pub variable: VariableId,
    pub output: Expr,
}

/// A list or a map with an item for each item of `collection` that meets `condition`.
#[derive(Debug, Clone, PartialEq)]
pub struct For {
    pub each: LoopVariables,
    /// A list, a map or an untyped value. The keys of an untyped one are untyped too.
    pub collection: Box<Expr>,
    pub yields: Box<Yield>,
    pub condition: Option<Box<Expr>>,
    /// Whether two turns may give the same key for an [entry](Yield::Entry), which is an error.
    pub checks_keys: bool,
}

/// What each turn of a [`For`] adds to the result.
#[derive(Debug, Clone, PartialEq)]
pub enum Yield {
    /// An item of a list, which may be plain, an output or an input.
    Item(Expr),
    /// An entry of a map.
    Entry(Entry),
    /// An item of the list that a map has under the entry's key.
    Group(Entry),
}

impl Yield {
    /// The list's item, or the value of the map's entry.
    pub fn value(&self) -> &Expr {
        match self {
            Self::Item(value)
            | Self::Entry(Entry { value, .. })
            | Self::Group(Entry { value, .. }) => value,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LoopVariables {
    /// The variable that holds a map's key, or a list's index.
    pub key: VariableId,
    pub value: VariableId,
}

impl ExprKind {
    pub fn plain(self, ty: Ty) -> Expr {
        self.with(Form::Plain, ty)
    }

    pub fn output(self, ty: Ty) -> Expr {
        self.with(Form::Output, ty)
    }

    pub fn with(self, form: Form, ty: Ty) -> Expr {
        Expr {
            kind: self,
            ty,
            form,
        }
    }
}

impl Expr {
    pub fn text(text: impl Into<String>) -> Self {
        ExprKind::Text(text.into()).plain(Ty::String)
    }

    pub fn int(number: i64) -> Self {
        ExprKind::Int(number).plain(Ty::Int)
    }

    pub fn bool(flag: bool) -> Self {
        ExprKind::Bool(flag).plain(Ty::Bool)
    }

    /// A [hole](ExprKind::Hole) that has no type yet. Converting it gives it one.
    pub fn hole(message: impl Into<String>) -> Self {
        let message = message.into();
        ExprKind::Hole { message }.plain(Ty::Any)
    }

    pub fn as_text(&self) -> Option<&str> {
        match &self.kind {
            ExprKind::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_variable(&self) -> Option<VariableId> {
        match self.kind {
            ExprKind::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    pub fn is_variable(&self, variable: VariableId) -> bool {
        self.as_variable() == Some(variable)
    }

    /// The component's input that this expression gives its default to or makes an output of, if it
    /// does either.
    pub fn defaulted_input(&self) -> Option<VariableId> {
        match &self.kind {
            ExprKind::Coalesce { optional, .. } if self.form == Form::Input => {
                optional.as_variable()
            }
            ExprKind::Builtin(Builtin::OptionalInput { input } | Builtin::WholeInput { input }) => {
                input.as_variable().or_else(|| input.defaulted_input())
            }
            _ => None,
        }
    }

    pub fn is_plain(&self) -> bool {
        self.form == Form::Plain
    }

    /// Whether the expression is a list or a map that is written out.
    pub fn is_collection(&self) -> bool {
        matches!(self.kind, ExprKind::List { .. } | ExprKind::Map { .. })
    }

    /// Whether the expression is `[]` or `{}`.
    pub fn is_empty_collection(&self) -> bool {
        match &self.kind {
            ExprKind::List { items } => items.is_empty(),
            ExprKind::Map { entries } => entries.is_empty(),
            _ => false,
        }
    }

    /// Whether the expression is JSON that is written out.
    pub fn is_constant(&self) -> bool {
        use ExprKind::{Bool, Int, List, Map, Null, Number, Text};
        match self.kind {
            Null | Bool(_) | Int(_) | Number(_) | Text(_) => true,
            List { .. } | Map { .. } => self.children().into_iter().all(Self::is_constant),
            _ => false,
        }
    }

    /// Whether computing the expression stops the program until an output arrives.
    pub fn waits(&self) -> bool {
        self.any(&|part| matches!(part.kind, ExprKind::InForm { .. }) && part.is_plain())
    }

    /// The same value, in the form `form`.
    pub fn in_form(self, form: Form) -> Self {
        match (self.form, form) {
            (from, to) if from == to => self,
            (Form::Input, Form::Plain) => self.in_form(Form::Output).in_form(form),
            _ => {
                let ty = self.ty.closed();
                ExprKind::InForm { value: self.into() }.with(form, ty)
            }
        }
    }

    /// The same value in a form that can be computed with: an input becomes one output.
    pub fn gathered(self) -> Self {
        let form = self.form.min(Form::Output);
        self.in_form(form)
    }

    /// The value of an optional expression. See [`ExprKind::Unwrap`].
    pub fn unwrapped(self) -> Self {
        let (ty, optional) = (self.ty.present().clone(), self.into());
        ExprKind::Unwrap { optional }.plain(ty)
    }
}
