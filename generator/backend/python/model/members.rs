//! Resources, functions and config.

use std::borrow::Cow;

use super::names::{self, ResourceMembers};
use super::{Field, Folder, Kind, Sdk};
use crate::ir::{
    self, FunctionId, Item, List, Preset, Property, ResourceId, ResourceKind, Returns, Scalar,
    TypeKind,
};

pub enum Member<'a> {
    Resource(Resource<'a>),
    Function(Function<'a>),
}

pub struct Resource<'a> {
    pub token: &'a str,
    pub kind: ResourceKind,
    pub class: &'a str,
    pub doc: Cow<'a, str>,
    pub deprecation: Option<Cow<'a, str>>,
    /// The deprecation, if the SDK warns of it.
    pub warning: Option<Cow<'a, str>>,
    pub presets: Vec<Preset<'a>>,
    pub args: InputClass<'a>,
    /// The class of the state to look the resource up by, if a lookup takes more than an id.
    pub state: Option<InputClass<'a>>,
    /// Whichever of the methods `get` and `exists` the resource has.
    pub lookups: Vec<&'static str>,
    pub outputs: Vec<Field<'a>>,
    pub methods: Vec<Method<'a>>,
}

pub struct InputClass<'a> {
    pub name: String,
    pub doc: String,
    pub fields: Vec<Field<'a>>,
}

pub struct Function<'a> {
    pub call: Call<'a>,
    /// The name of the form that returns a value.
    pub plain: Option<&'a str>,
    /// The name of the function's second form, which takes and returns outputs.
    pub output: Option<&'a str>,
    /// The awaitable subclass of the function's result class, which the plain form returns.
    pub awaitable: Option<&'a str>,
}

pub struct Method<'a> {
    pub call: Call<'a>,
    pub name: String,
    /// Whether the method returns a plain value, and not an output.
    pub is_plain: bool,
    is_lifted: bool,
}

impl Method<'_> {
    /// The result's only field, if the method returns that in place of the result.
    pub fn lifted(&self) -> Option<&Field<'_>> {
        match &self.call.reply {
            Reply::Class(result) if self.is_lifted => result.fields.first(),
            _ => None,
        }
    }
}

/// What a function and a method have in common.
pub struct Call<'a> {
    pub token: &'a str,
    pub doc: Cow<'a, str>,
    pub deprecation: Option<Cow<'a, str>>,
    pub parameters: Vec<Field<'a>>,
    pub reply: Reply<'a>,
}

pub enum Reply<'a> {
    Nothing,
    Class(ResultClass<'a>),
    /// The reply's single entry.
    Entry {
        kind: Kind<'a>,
        /// Whether an object in the entry has a secret property. Such objects arrive as dicts,
        /// which do not show that.
        has_secret: bool,
    },
}

pub struct ResultClass<'a> {
    pub name: String,
    pub doc: Cow<'a, str>,
    pub fields: Vec<Field<'a>>,
}

/// An attribute of the `config` module.
pub struct Variable<'a> {
    pub field: Field<'a>,
    /// The type that the variable is read as. Anything but a boolean or a number is read as text.
    pub read_as: Scalar,
    /// For a secret variable, the name of a second attribute that has its value in an output.
    pub as_output: Option<String>,
}

impl Sdk<'_> {
    /// The model of a resource or a function. It is `None` for a type, a method or an overlay.
    pub fn member(&self, item: Item) -> Option<Member<'_>> {
        match item {
            Item::Resource(id) => self.resource(id).map(Member::Resource),
            Item::Function(id) => self.function(id).map(Member::Function),
            Item::Object(_) | Item::Enum(_) => None,
        }
    }

    /// The variables of the `config` module if `folder` is that module's, and otherwise none.
    pub fn config<'s>(&'s self, folder: &Folder) -> Vec<Variable<'s>> {
        if self.names.configs[self.id] != Some(folder.module) {
            return Vec::new();
        }
        let list = List::Config(self.id);
        let names = names::of_list(self.ir, list);
        let variable = |field: Field<'s>| Variable {
            read_as: match field.property.ty.kind {
                TypeKind::Scalar(scalar) => scalar,
                _ => Scalar::String,
            },
            as_output: Some(format!("{}_output", field.name))
                .filter(|name| field.property.secret && !names.contains(name)),
            field,
        };
        self.named(list, names.clone(), &[])
            .into_iter()
            .map(variable)
            .collect()
    }

    fn resource(&self, id: ResourceId) -> Option<Resource<'_>> {
        let (resource, names) = (&self.ir[id], self.names.resources[id].as_ref()?);
        let (class, members) = (&names.class, ResourceMembers::of(resource));
        let is_custom = resource.kind == ResourceKind::Custom;
        let outputs = self.named(List::Outputs(id), members.outputs, &[]);

        let mut args = InputClass {
            name: names.args.clone(),
            doc: format!("The arguments of a {class} resource."),
            fields: self.keywords(
                List::Inputs(id),
                members.inputs,
                &names::CONSTRUCTOR_PARAMETERS,
                &outputs,
            ),
        };
        if resource.kind == ResourceKind::Provider {
            args.fields
                .iter_mut()
                .for_each(|field| field.is_json = !self.is_text(field.property));
        }
        let state = (is_custom && !members.state.is_empty()).then(|| InputClass {
            name: format!("_{class}State"),
            doc: format!("The properties by which to look up a {class}."),
            fields: self.keywords(
                List::State(id),
                members.state,
                &names::GET_PARAMETERS,
                &outputs,
            ),
        });
        let taken = (outputs.iter().map(|output| &output.name))
            .chain(members.methods.iter().map(|(name, _)| name));
        let is_free = |name: &&str| is_custom && !taken.clone().any(|other| other == name);
        let lookups = ["get", "exists"].into_iter().filter(is_free).collect();
        let methods = resource.methods.iter().zip(members.methods);
        let deprecation = self.deprecation(&resource.decl.deprecation);
        Some(Resource {
            token: &resource.decl.token,
            kind: resource.kind,
            class,
            doc: match self.member_doc(&resource.decl) {
                doc if doc.is_empty() => format!("A {class} resource.").into(),
                doc => doc,
            },
            deprecation: deprecation.clone(),
            // Kubernetes deprecates every old API version, and leaves the warning to the provider.
            warning: deprecation.filter(|_| !self.conventions.is_kubernetes()),
            presets: resource.presets(),
            args,
            state,
            lookups,
            outputs,
            methods: methods
                .map(|(method, names)| self.method(method, names))
                .collect(),
        })
    }

    fn function(&self, id: FunctionId) -> Option<Function<'_>> {
        let names = self.names.functions[id].as_ref()?;
        Some(Function {
            call: self.call(id, names.result.as_ref().map(|result| result.class.clone())),
            plain: names.plain.as_deref(),
            output: names.output.as_deref(),
            awaitable: names
                .result
                .as_ref()
                .map(|result| result.awaitable.as_str()),
        })
    }

    fn method(&self, method: &ir::Method, (name, result): (String, String)) -> Method<'_> {
        let call = self.call(method.function, Some(result));
        let is_plain = self.ir[method.function].returns_plain;
        let is_single = matches!(&call.reply, Reply::Class(result) if result.fields.len() == 1);
        let is_lifted = is_single && !is_plain && self.conventions.lifts_single_results();
        Method {
            call,
            name,
            is_plain,
            is_lifted,
        }
    }

    /// The model of a call to a function or a method. `result` is the name of its result class, if
    /// it needs one.
    fn call(&self, id: FunctionId, result: Option<String>) -> Call<'_> {
        let (ir, function) = (self.ir, &self.ir[id]);
        let class = |description, list| {
            let (doc, fields) = (self.doc(description), self.fields(list));
            result.map(|name| Reply::Class(ResultClass { name, doc, fields }))
        };
        let reply = match (&function.returns, function.result_object()) {
            (Returns::Record(record), _) => class(&record.description, List::Results(id)),
            (_, Some(object)) => class(&ir[object].decl.description, List::Fields(object)),
            (Returns::Type(ty), None) => Some(Reply::Entry {
                kind: self.raw_kind(ty),
                has_secret: self.has_secret([ty]),
            }),
            (Returns::Nothing, None) => None,
        };
        Call {
            token: &function.decl.token,
            doc: self.member_doc(&function.decl),
            deprecation: self.deprecation(&function.decl.deprecation),
            parameters: self.fields(List::Parameters(id)),
            reply: reply.unwrap_or(Reply::Nothing),
        }
    }

    /// The fields of `list`, each with a keyword that differs from the `fixed` parameters before
    /// them.
    fn keywords<'s>(
        &'s self,
        list: List,
        names: Vec<String>,
        fixed: &[&str],
        outputs: &[Field<'s>],
    ) -> Vec<Field<'s>> {
        let keywords = names::keywords(&names, fixed);
        let mut fields = self.named(list, names, outputs);
        for (field, keyword) in fields.iter_mut().zip(keywords) {
            field.keyword = (keyword != field.name).then_some(keyword);
        }
        fields
    }

    /// Whether the property is a string on the wire.
    fn is_text(&self, property: &Property) -> bool {
        match &property.ty.kind {
            TypeKind::Scalar(scalar) => *scalar == Scalar::String,
            TypeKind::Enum(id) => self.ir[*id].scalar == Scalar::String,
            TypeKind::Unresolved(reference) => reference.fallback == Some(Scalar::String),
            _ => false,
        }
    }
}
