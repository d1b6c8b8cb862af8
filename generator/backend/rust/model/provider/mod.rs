//! The crate on which a package's provider is implemented: plain structs, and a trait for each
//! resource, component, function and method.
//!
//! It has the SDK's modules and files, and depends on the SDK for enums and for references to
//! resources.

pub mod definitions;

use std::collections::{BTreeSet, HashMap};

use super::crates::Crates;
use super::definitions::Docs;
use super::features::Features;
use super::groups::Groups;
use super::lower::Lowering;
use super::names::{self, MemberNames};
use super::tree::Tree;
use super::{Body, File, Manifest, Model, Module, ModulePath, Path};
use crate::backend::rust::Options;
use crate::ir::{Ir, Item, List, Package, PackageId, ResourceKind};
use definitions::{Definition, Entry};

pub struct ProviderCrate<'a> {
    pub model: Model<'a>,
    pub id: PackageId,
    pub package: &'a Package,
    /// The schema in Pulumi's format, which the provider serves.
    pub schema: &'a str,
    pub manifest: Manifest<'a>,
    /// The crate's name in a `use` statement.
    pub ident: String,
    pub docs: Docs<'static>,
    pub body: Body,
    pub modules: Vec<Module>,
    pub files: Vec<File>,
    pub root: ModulePath,
    /// What the provider must implement, in the order of the schema.
    pub(super) members: Vec<Item>,
    pub(super) names: HashMap<Item, MemberNames>,
}

impl<'a> ProviderCrate<'a> {
    pub fn new(ir: &'a Ir, id: PackageId, schema: &'a str, options: &Options) -> Self {
        let (model, package) = (Model::new(ir, &[id]), &ir[id]);
        let items = Vec::from_iter(ir.items(id).filter(|item| ir.is_generated(*item)));
        let members = members(ir, &items);
        let (groups, features) = (Groups::default(), Features::new(&model, id, &items));
        let tree = Tree::new(&model, Some(id), &items, &groups);
        let crates = Crates {
            model: &model,
            id,
            tree: &tree,
            features: &features,
            groups: &groups,
            bundles: &[],
            can_be_managed: false,
            options,
        };
        let manifest = crates.provider_manifest();
        let body = Body {
            required: required_outputs(&model, &members),
            ..crates.body(tree.root(), &items)
        };
        let (modules, files) = tree.place(|_| None);
        let summary = format!(
            "What the provider of the `{}` package implements. Start at [`Provider`].",
            package.name
        );
        Self {
            id,
            package,
            schema,
            ident: names::crate_ident(&manifest.name),
            manifest,
            docs: Docs::of([summary]),
            body,
            modules,
            files,
            root: ModulePath::default(),
            names: names::provider_members(ir, &model.names, &members),
            members,
            model,
        }
    }

    pub fn definitions<'s>(&'s self, file: &'s File) -> impl Iterator<Item = Definition<'s>> {
        let lowering = Lowering::new(&self.model, self.id).for_provider(self);
        (file.entries.iter()).flat_map(move |entry| lowering.definitions(*entry))
    }

    pub fn entry(&self) -> Entry<'_> {
        Lowering::new(&self.model, self.id)
            .for_provider(self)
            .entry()
    }

    /// The path in this crate of what the SDK has at `path`, if that is the package's own.
    pub(super) fn own<'s>(&'s self, path: Path<'s>) -> Path<'s> {
        match path.package == self.id {
            true => Path {
                krate: &self.ident,
                ..path
            },
            false => path,
        }
    }
}

fn members(ir: &Ir, items: &[Item]) -> Vec<Item> {
    let with_methods = |item: &Item| {
        let methods = ir.methods(*item).map(Item::Function);
        [*item].into_iter().chain(methods)
    };
    let is_member = |item: &Item| match *item {
        Item::Resource(id) => ir[id].kind != ResourceKind::Provider,
        Item::Function(_) => true,
        Item::Object(_) | Item::Enum(_) => false,
    };
    items
        .iter()
        .flat_map(with_methods)
        .filter(is_member)
        .collect()
}

/// The setters that the outputs of any component or method require.
fn required_outputs(model: &Model, members: &[Item]) -> BTreeSet<String> {
    let ir = model.ir;
    let lists = members.iter().filter_map(|member| match *member {
        Item::Resource(id) if ir[id].kind == ResourceKind::Component => Some(List::Outputs(id)),
        Item::Function(id) if ir[id].receiver.is_some() => Some(List::Results(id)),
        _ => None,
    });
    lists
        .flat_map(|list| model.required_setters(list))
        .collect()
}
