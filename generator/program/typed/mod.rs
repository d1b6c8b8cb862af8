//! A program that is known to fit its schemas, with every conversion and every wait written out.
//!
//! It says what the program means, and nothing of how any language spells that.

mod builtin;
mod effect;
mod expr;
mod options;
mod structs;
mod utility;
mod walk;

use std::collections::BTreeSet;

pub use super::tree::Operator;
use super::ty::Ty;
use crate::ir::{Id, Item, Table};
pub use builtin::{Builtin, Extreme};
pub use effect::{
    Args, ArgsOf, Argument, ComponentArgument, Hook, HookField, Namespace, Property, Registration,
    Resource, Secrecy, Setting,
};
pub use expr::{Apply, Binding, Entry, Expr, ExprKind, For, Form, LoopVariables, Yield};
pub use options::{
    Alias, AliasPart, CommonOption, HookEvent, HookOption, Operation, ResourceOption, Timeout,
};
pub use structs::{Attribute, AttributeId, AttributeValue, Struct, StructId};
pub use utility::{Side, Tidying, Utility};

#[derive(Debug, Default)]
pub struct Program {
    /// The program's components, each of which uses only those before it.
    pub components: Table<Component>,
    pub main: Module,
    pub variables: Table<Variable>,
    /// The structs of each component in turn, and then those of the main module.
    pub structs: Table<Struct>,
    /// The schemas' resources and functions that the program names.
    pub members: BTreeSet<Item>,
    pub uses_deprecated: bool,
}

#[derive(Debug)]
pub struct Variable {
    /// The words to make the variable's name from. Several variables may have the same words.
    pub name: String,
}

pub type VariableId = Id<Variable>;

/// The code of the main program, or of one component.
#[derive(Debug, Default)]
pub struct Module {
    /// The module's statements, each of which needs only those before it.
    pub statements: Vec<Statement>,
    pub outputs: Table<ModuleOutput>,
    /// The structs that the module declares, for its settings or its inputs.
    pub structs: Vec<StructId>,
    /// Whether any statement stops until an output arrives.
    pub waits: bool,
}

/// An output of the stack or of a component, to which an [`Action::Export`] gives its value.
#[derive(Debug)]
pub struct ModuleOutput {
    pub key: String,
    pub ty: Ty,
}

pub type OutputId = Id<ModuleOutput>;

#[derive(Debug)]
pub struct Component {
    pub name: String,
    pub token: String,
    /// The variable that holds the name of an instance.
    pub instance_name: VariableId,
    /// The variable that holds the instance, which is its children's parent.
    pub instance: VariableId,
    pub inputs: Table<ComponentInput>,
    pub body: Module,
}

pub type ComponentId = Id<Component>;

#[derive(Debug, Clone)]
pub struct ComponentInput {
    pub key: String,
    pub variable: VariableId,
    pub ty: Ty,
    pub is_required: bool,
    /// Whether the input has a default other than null. It is not used if the input is given null.
    pub has_default: bool,
    /// Whether the input may also be given an optional value, or an output of one.
    pub is_nullable: bool,
    /// Whether the stack's state records the input. The component's children then wait for it.
    pub is_recorded: bool,
    pub comments: Vec<String>,
}

pub type InputId = Id<ComponentInput>;

#[derive(Debug)]
pub struct Statement {
    pub comments: Vec<String>,
    pub action: Action,
}

#[derive(Debug)]
pub enum Action {
    Let {
        variable: VariableId,
        value: Expr,
        /// Whether some use has a copy of the value, so that the variable may be left with no use.
        is_inlined: bool,
    },
    Repeat(Repeat),
    /// Gives one of the module's outputs its value.
    Export {
        output: OutputId,
        value: Expr,
    },
    /// A variable that an example or a fragment uses and does not declare.
    StandIn {
        variable: VariableId,
        ty: Ty,
    },
}

/// A resource that is declared once, and registered as often as its range says.
#[derive(Debug)]
pub struct Repeat {
    /// The variable that holds all the resources. See [`Range::holder_of`] for its type.
    pub variable: VariableId,
    pub range: Range,
    pub resource: Resource,
    pub resource_ty: Ty,
}

/// What a resource is repeated over.
#[derive(Debug)]
pub enum Range {
    /// One resource if `flag` is set, and otherwise none.
    Flag { flag: Expr },
    /// A resource for each `index` below `count`.
    Count { count: Expr, index: VariableId },
    /// A resource for each item of `list`.
    List { list: Expr, each: LoopVariables },
    /// A resource for each entry of `map`.
    Map { map: Expr, each: LoopVariables },
    /// What one of the other ranges would make of the untyped `value`, or no resource if it is null.
    Untyped {
        value: Expr,
        each: LoopVariables,
        /// The variable for the end of each resource's name: `-` and the key, or nothing for a flag.
        suffix: VariableId,
        /// The text under which a map holds each resource. With none, a list holds them.
        holder_key: Option<Box<Expr>>,
    },
}

impl Range {
    /// The range's flag, count, list, map or untyped value, which is plain or an output.
    pub fn value(&self) -> &Expr {
        match self {
            Self::Flag { flag: value }
            | Self::Count { count: value, .. }
            | Self::List { list: value, .. }
            | Self::Map { map: value, .. }
            | Self::Untyped { value, .. } => value,
        }
    }

    /// The type that holds all of the range's resources, given the type of one.
    pub fn holder_of(&self, resource: Ty) -> Ty {
        match self {
            Self::Flag { .. } => resource.optional(),
            Self::Count { .. }
            | Self::List { .. }
            | Self::Untyped {
                holder_key: None, ..
            } => resource.list(),
            Self::Map { .. } | Self::Untyped { .. } => resource.map(),
        }
    }
}
