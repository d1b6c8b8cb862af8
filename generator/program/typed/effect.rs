//! What a program asks of the engine, and what it reads from the replies.

use super::{ComponentId, Expr, HookOption, InputId, OutputId, ResourceOption, VariableId};
use crate::ir::{FunctionId, List, ObjectId, ResourceId};

/// A value from the stack's configuration. Its type is optional unless it must be set.
#[derive(Debug, Clone, PartialEq)]
pub struct Setting {
    pub key: String,
    pub namespace: Namespace,
    pub secrecy: Secrecy,
}

/// The part of the stack's configuration that a setting is in.
#[derive(Debug, Clone, PartialEq)]
pub enum Namespace {
    Project,
    Named(String),
}

/// How a setting is read.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Secrecy {
    Plain,
    /// The setting is read as an output, which is secret if the stack stores it as a secret.
    AsStored,
    Secret,
}

/// The properties that are given to a resource, a function or an object, in the order written.
#[derive(Debug, Clone, PartialEq)]
pub struct Args {
    pub of: ArgsOf,
    pub arguments: Vec<Argument>,
}

/// One of the lists of properties that a program can give values to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ArgsOf {
    Resource(ResourceId),
    /// The state by which a resource is looked up.
    State(ResourceId),
    Function(FunctionId),
    Object(ObjectId),
}

impl ArgsOf {
    pub fn list(self) -> List {
        match self {
            Self::Resource(id) => List::Inputs(id),
            Self::State(id) => List::State(id),
            Self::Function(id) => List::Parameters(id),
            Self::Object(id) => List::Fields(id),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Argument {
    /// The property's position in its [list](ArgsOf::list).
    pub position: usize,
    /// The property's value, which may be plain, an output or an input.
    pub value: Expr,
    pub comments: Vec<String>,
}

/// What an instance of a component is given for one of the component's inputs.
#[derive(Debug, Clone, PartialEq)]
pub struct ComponentArgument {
    pub input: InputId,
    /// The input's value, which may be plain, an output or an input.
    pub value: Expr,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Resource {
    pub name: Box<Expr>,
    pub registration: Registration,
    pub options: Vec<ResourceOption>,
}

/// What the engine is told of a resource, beside its name and options. Each value may be plain, an
/// output or an input.
#[derive(Debug, Clone, PartialEq)]
pub enum Registration {
    /// A schema's resource, which the stack manages.
    Create {
        args: Args,
    },
    /// The same, whose properties are the entries of one untyped object.
    CreateFrom {
        resource: ResourceId,
        properties: Box<Expr>,
    },
    /// A schema's resource, which is only looked up.
    Read {
        id: Box<Expr>,
        state: Args,
    },
    /// An instance of one of the program's components.
    Component {
        component: ComponentId,
        arguments: Vec<ComponentArgument>,
    },
    /// A component that has no code, and only groups its children.
    Group {
        token: String,
        inputs: Box<Expr>,
    },
    /// A resource that no schema describes: one of the engine's own, or an instance of a CRD.
    Untyped {
        token: String,
        inputs: Box<Expr>,
    },
    StackReference {
        stack: Box<Expr>,
    },
}

/// A hook that runs a command.
#[derive(Debug, Clone, PartialEq)]
pub struct Hook {
    pub name: Box<Expr>,
    pub options: Vec<HookOption>,
    /// The variable for what the engine tells the hook, which `program` and `arguments` may read.
    pub args: VariableId,
    pub program: Box<Expr>,
    pub arguments: Vec<Expr>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Property {
    Id,
    Urn,
    /// The output at `position` among those of a schema's resource.
    Output {
        resource: ResourceId,
        position: usize,
    },
    /// An output of one of the program's components.
    ComponentOutput {
        component: ComponentId,
        output: OutputId,
    },
    /// An output that no schema types, by its name on the wire.
    Untyped {
        name: String,
    },
    OfHook(HookField),
}

/// One of the things that the engine tells a hook about its resource.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum HookField {
    FailedOperation,
    Id,
    Name,
    NewInputs,
    NewOutputs,
    OldInputs,
    OldOutputs,
    Type,
    Urn,
}
