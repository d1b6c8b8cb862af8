//! The definitions of a provider crate.

use super::Lowering;
use super::types::row;
use crate::backend::rust::model::definitions::{Args, Docs, Row, Struct, Union, Variant};
use crate::backend::rust::model::provider::ProviderCrate;
use crate::backend::rust::model::provider::definitions::{
    Argument, Arguments, Contract, Definition, Entry, Form, Function, Reply, Resource, Routine,
};
use crate::backend::rust::model::{Getter, Position, Site, Type, names, tree};
use crate::docs::code;
use crate::ir::normal::Ty;
use crate::ir::{
    self, FunctionId, Item, List, ObjectId, Owner, Property, ResourceId, ResourceKind, Returns,
    TypeKind,
};

/// The struct of the provider's settings.
const CONFIG: &str = "Config";

#[derive(Clone, Copy)]
pub struct ProviderLowering<'a> {
    sdk: Lowering<'a>,
    krate: &'a ProviderCrate<'a>,
}

impl<'a> Lowering<'a> {
    pub fn for_provider(self, krate: &'a ProviderCrate<'a>) -> ProviderLowering<'a> {
        ProviderLowering { sdk: self, krate }
    }
}

impl<'a> ProviderLowering<'a> {
    pub fn definitions(self, entry: tree::Entry) -> Vec<Definition<'a>> {
        let Lowering { ir, model, .. } = self.sdk;
        vec![match entry {
            tree::Entry::Item(item @ Item::Resource(id)) => {
                let own = match ir[id].kind {
                    ResourceKind::Custom => Some(Definition::Resource(self.resource(id))),
                    ResourceKind::Component => Some(Definition::Routine(self.component(id))),
                    ResourceKind::Provider => None,
                };
                let methods = ir.methods(item).map(|method| self.method(id, method));
                return own
                    .into_iter()
                    .chain(methods.map(Definition::Routine))
                    .collect();
            }
            tree::Entry::Item(Item::Function(id)) => Definition::Function(self.function(id)),
            tree::Entry::Item(item @ Item::Object(id)) => {
                let (path, docs) = (
                    model.path(item),
                    self.sdk.describe(&ir[id].decl.description, None),
                );
                Definition::Object(self.structure(List::Fields(id), path.name, docs), path)
            }
            tree::Entry::Item(item @ Item::Enum(_)) => Definition::Export(model.path(item)),
            tree::Entry::Union(owner, index) => self.union(owner, index),
            tree::Entry::Config => {
                let path = model.path_in(self.krate.id, &self.krate.root, CONFIG);
                Definition::Export(self.krate.own(path))
            }
        }]
    }

    pub fn entry(self) -> Entry<'a> {
        let member = |member: &Item| {
            let names = &self.krate.names[member];
            [&names.contract, &names.inputs]
                .map(|name| self.krate.own(self.sdk.model.beside(*member, name)))
        };
        Entry {
            config: self.config(),
            members: self.krate.members.iter().map(member).collect(),
        }
    }

    /// The settings that the default provider gets from the stack, and those that an explicit one
    /// gets as inputs. Most schemas list each twice.
    fn config(self) -> Struct<'a> {
        let (ir, package) = (self.sdk.ir, self.krate.package);
        let lists =
            (package.provider.map(List::Inputs).into_iter()).chain([List::Config(self.krate.id)]);
        let all = lists.flat_map(|list| {
            list.properties(ir)
                .iter()
                .map(move |property| (list, property))
        });
        let mut all = Vec::from_iter(all);
        all.sort_by_key(|(_, property)| &property.name);
        let settings = Vec::from_iter(all.chunk_by(|a, b| a.1.name == b.1.name));
        let properties = Vec::from_iter(settings.iter().map(|twins| twins[0].1.clone()));
        let setting = |(twins, name): (&[(List, &'a Property)], String)| {
            let (list, property) = twins[0];
            let (field, mut row) = self.field(list, property, name);
            row.is_secret = twins.iter().any(|(_, twin)| twin.secret);
            row.replaces |= twins.iter().any(|(_, twin)| replaces(twin));
            for (_, twin) in twins {
                row.default = row.default.or(twin.default.as_ref());
                if row.environment.is_empty() {
                    row.environment = &twin.environment;
                }
            }
            (field, row)
        };
        let named = settings.into_iter().zip(names::fields(&properties));
        let (fields, rows) = named.map(setting).unzip();
        Struct {
            docs: Docs::of([
                "The provider's settings, from the stack or from an explicit provider's inputs.",
            ]),
            name: CONFIG,
            fields,
            rows,
            is_open: false,
            is_deep: false,
        }
    }

    fn resource(self, id: ResourceId) -> Resource<'a> {
        let (item, names) = (Item::Resource(id), &self.krate.names[&Item::Resource(id)]);
        let docs = |what| self.part_docs(what, item);
        Resource {
            contract: self.contract(item, "resource"),
            inputs: self.structure(List::Inputs(id), &names.inputs, docs("The inputs")),
            outputs: self.structure(List::Outputs(id), &names.outputs, docs("The outputs")),
            state: (docs("The id, the inputs and the outputs"), &names.state),
        }
    }

    fn function(self, id: FunctionId) -> Function<'a> {
        let (item, names) = (Item::Function(id), &self.krate.names[&Item::Function(id)]);
        let docs = |what| self.part_docs(what, item);
        Function {
            contract: self.contract(item, "function"),
            inputs: self.structure(List::Parameters(id), &names.inputs, docs("The inputs")),
            reply: self.reply(
                id,
                || self.structure(List::Results(id), &names.outputs, docs("The outputs")),
                |site, ty| self.ty(site, ty, Position::Output),
            ),
        }
    }

    fn component(self, id: ResourceId) -> Routine<'a> {
        let item = Item::Resource(id);
        Routine {
            contract: self.contract(item, "component"),
            receiver: None,
            inputs: self.arguments(item, List::Inputs(id)),
            reply: Reply::Own(self.builder(item, List::Outputs(id))),
        }
    }

    fn method(self, receiver: ResourceId, id: FunctionId) -> Routine<'a> {
        let (item, model) = (Item::Function(id), self.sdk.model);
        Routine {
            contract: self.contract(item, "method"),
            receiver: Some(model.path(Item::Resource(receiver))),
            inputs: self.arguments(item, List::Parameters(id)),
            reply: self.reply(
                id,
                || self.builder(item, List::Results(id)),
                |site, ty| Type::Input(model.ty(site, ty, Position::Input).into()),
            ),
        }
    }

    fn reply<Own>(
        self,
        id: FunctionId,
        own: impl Fn() -> Own,
        ty: impl Fn(Site, &Ty) -> Type<'a>,
    ) -> Reply<'a, Own> {
        let (ir, owner) = (self.sdk.ir, Owner::Item(Item::Function(id)));
        let ty = |returned| {
            ty(
                Site {
                    owner,
                    property: None,
                },
                &Ty::of(ir, returned),
            )
        };
        match &ir[id].returns {
            Returns::Nothing => Reply::Nothing,
            Returns::Record(_) => Reply::Own(own()),
            Returns::Type(returned) if ir[id].result_object().is_some() => {
                Reply::Object(ty(returned))
            }
            Returns::Type(returned) => Reply::Entry(ty(returned)),
        }
    }

    fn contract(self, member: Item, noun: &str) -> Contract<'a> {
        let decl = self.sdk.ir.decl(member);
        let summary = format!("Implements the {noun} {}.", code(&decl.token));
        let mut docs = self.sdk.describe(&decl.description, None);
        (docs.paragraphs).insert(0, self.sdk.markdown(&summary).into_owned().into());
        Contract {
            docs,
            name: &self.krate.names[&member].contract,
            token: &decl.token,
            subject: format!("the {noun} `{}`", decl.token),
        }
    }

    fn part_docs(self, what: &str, member: Item) -> Docs<'a> {
        Docs::of([format!(
            "{what} of [`{}`].",
            self.krate.names[&member].contract
        )])
    }

    /// A property's docs. A provider must serve a deprecated property too, so it is not warned.
    fn docs(self, list: List, property: &'a Property, name: &str) -> Docs<'a> {
        let docs = match is_given(list) {
            true => self.sdk.input_docs(property, name),
            false => self.sdk.output_docs(property, name),
        };
        Docs {
            deprecation: None,
            ..docs
        }
    }

    fn structure(self, list: List, name: &'a str, docs: Docs<'a>) -> Struct<'a> {
        let (properties, layout) = (list.properties(self.sdk.ir), &self.sdk.model.layout);
        let named = properties.iter().zip(names::fields(properties));
        let (fields, rows) = named
            .map(|(property, name)| self.field(list, property, name))
            .unzip();
        Struct {
            docs,
            name,
            fields,
            rows,
            is_open: false,
            is_deep: matches!(list, List::Fields(id) if layout.recursion_limit(id).is_some()),
        }
    }

    fn field(
        self,
        list: List,
        property: &'a Property,
        name: String,
    ) -> ((Docs<'a>, Getter<'a>), Row<'a>) {
        let ty = |position| {
            self.ty(
                site(list, property),
                &Ty::of(self.sdk.ir, &property.ty),
                position,
            )
        };
        let row = self.row(list, property, name.clone(), ty(Position::Input));
        let ty = optional_unless(has_value(list, property), ty(Position::STORED));
        (
            (
                self.docs(list, property, &name),
                Getter { property, name, ty },
            ),
            row,
        )
    }

    fn row(self, list: List, property: &'a Property, key: String, ty: Type<'a>) -> Row<'a> {
        // Most schemas mark the output, and mean the input of the same name.
        let outputs = match list {
            List::Inputs(id) => self.sdk.ir[id].outputs.as_slice(),
            _ => &[],
        };
        let output = outputs.binary_search_by(|output| output.name.cmp(&property.name));
        Row {
            is_required: is_required(property) && !has_default(property),
            replaces: replaces(property) || output.is_ok_and(|index| replaces(&outputs[index])),
            ..row(list, property, key, ty)
        }
    }

    /// The SDK's type, but with this crate's structs and unions.
    fn ty(self, site: Site, ty: &Ty, position: Position) -> Type<'a> {
        let element = |ty| Box::new(self.ty(site, ty, position.inside_collection()));
        match (ty, self.sdk.model.ty(site, ty, position)) {
            (Ty::Array(ty), _) => Type::Vec(element(ty)),
            (Ty::Map(ty), _) => Type::Map(element(ty)),
            (Ty::Object(_) | Ty::Union(_), Type::Named(path)) => Type::Named(self.krate.own(path)),
            (_, Type::Behind(pointer, path)) => Type::Behind(pointer, self.krate.own(path)),
            (_, shared) => shared,
        }
    }

    fn union(self, owner: Owner, index: usize) -> Definition<'a> {
        let (model, names) = (self.sdk.model, &self.sdk.model.names.unions(owner)[index]);
        let site = Site {
            owner,
            property: names.property.as_deref(),
        };
        let variants = names.variants.iter().map(|variant| Variant {
            name: &variant.name,
            holds: self.ty(site, &variant.member.ty, Position::STORED),
            input: self.ty(site, &variant.member.ty, Position::Input),
            tags: &variant.member.tags,
        });
        let union = Union {
            docs: Docs::of(["One of several types."]),
            name: &names.home.name,
            variants: variants.collect(),
            discriminator: names.discriminator.as_deref(),
            takes: Vec::new(),
        };
        let path = model.path_in(self.krate.id, &names.home.module, &names.home.name);
        Definition::Union(union, path)
    }

    fn arguments(self, member: Item, list: List) -> Arguments<'a> {
        let (model, properties) = (self.sdk.model, list.properties(self.sdk.ir));
        let argument = |(property, name): (&'a Property, String)| {
            let ty = model.value_type(list, property, Position::Input);
            let row = self.row(list, property, name.clone(), ty);
            let docs = self.docs(list, property, &name);
            let (wire, form) = (property.name.as_str(), self.argument_form(list, property));
            ((docs, Argument { name, wire, form }), row)
        };
        let (fields, rows) = properties
            .iter()
            .zip(names::fields(properties))
            .map(argument)
            .unzip();
        Arguments {
            docs: self.part_docs("The inputs", member),
            name: &self.krate.names[&member].inputs,
            fields,
            rows,
        }
    }

    fn argument_form(self, list: List, property: &'a Property) -> Form<'a> {
        let optional = |ty| optional_unless(has_value(list, property), ty);
        if property.secret {
            return Form::Output(optional(self.sdk.model.value_type(
                list,
                property,
                Position::Output,
            )));
        }
        match self.form(site(list, property), &property.ty) {
            Form::Plain(ty) => Form::Plain(optional(ty)),
            Form::Output(ty) => Form::Output(optional(ty)),
            form if has_value(list, property) => form,
            form => Form::Option(form.into()),
        }
    }

    fn form(self, site: Site, ty: &ir::Type) -> Form<'a> {
        let whole = (self.sdk.model).ty(site, &Ty::of(self.sdk.ir, ty), Position::Output);
        match &ty.kind {
            _ if self.is_all_plain(ty, &mut Vec::new()) => Form::Plain(whole),
            TypeKind::Array(item) if ty.plain => Form::Vec(self.form(site, item).into()),
            TypeKind::Map(entry) if ty.plain => Form::Map(self.form(site, entry).into()),
            _ => Form::Output(whole),
        }
    }

    /// Whether no part of a value of this type may be an output or a secret.
    fn is_all_plain(self, ty: &ir::Type, seen: &mut Vec<ObjectId>) -> bool {
        ty.plain
            && match &ty.kind {
                TypeKind::Array(element) | TypeKind::Map(element) => {
                    self.is_all_plain(element, seen)
                }
                TypeKind::Union(union) => union.members.iter().all(|member| {
                    let has_parts = matches!(
                        member.kind,
                        TypeKind::Array(_) | TypeKind::Map(_) | TypeKind::Object(_)
                    );
                    !has_parts || self.is_all_plain(member, seen)
                }),
                TypeKind::Object(id) if !seen.contains(id) => {
                    seen.push(*id);
                    let mut properties = self.sdk.ir[*id].properties.iter();
                    properties
                        .all(|property| !property.secret && self.is_all_plain(&property.ty, seen))
                }
                _ => true,
            }
    }

    /// The outputs of a component or a method, which are set as a resource's inputs are.
    fn builder(self, member: Item, list: List) -> Args<'a> {
        let names = &self.krate.names[&member];
        let summary = format!("The outputs of [`{}`].", names.contract);
        let mut args = self.sdk.args(list, &names.outputs, summary);
        for (docs, setter) in &mut args.setters {
            *docs = self.docs(list, setter.property, &setter.name);
        }
        args
    }
}

fn site(list: List, property: &Property) -> Site<'_> {
    Site {
        owner: list.owner(),
        property: Some(&property.name),
    }
}

/// Whether a list's values come from the user, so that the runtime fills in their defaults.
fn is_given(list: List) -> bool {
    matches!(
        list,
        List::Inputs(_) | List::Parameters(_) | List::Config(_)
    )
}

fn is_required(property: &Property) -> bool {
    property.required && !property.omittable
}

fn has_default(property: &Property) -> bool {
    property.constant.is_some() || property.default.is_some()
}

fn has_value(list: List, property: &Property) -> bool {
    is_required(property) || is_given(list) && has_default(property)
}

fn replaces(property: &Property) -> bool {
    property.replace_on_changes || property.will_replace_on_changes
}

fn optional_unless(has_value: bool, ty: Type) -> Type {
    match has_value {
        true => ty,
        false => Type::Option(ty.into()),
    }
}
