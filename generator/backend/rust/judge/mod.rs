//! What a change to a schema breaks in Rust programs.

mod types;

use std::collections::BTreeMap;

use super::model::{self, Companion, Model, takes_args};
use crate::backend::Version;
use crate::diff::{Edit, Judge, Pair, Remark, Retyped, Rule};
use crate::docs::code;
use crate::ir::{
    Enum, Function, Item, List, Package, PackageId, Property, Resource, Sharing, Table, Usage,
};
use crate::language::Language;
use types::{Loss, Types};

pub struct RustJudge<'a> {
    models: Pair<Model<'a>>,
    old_sharing: Table<Package, Sharing>,
}

impl<'a> RustJudge<'a> {
    pub fn new(versions: Pair<Version<'a>>) -> Self {
        let sharing = versions.as_ref().map(|Version { ir, packages }| {
            let of = |id| match packages.get(&id) {
                Some(settings) => model::sharing(ir, id, settings.share_types),
                None => Sharing::Off,
            };
            Table::from_iter(ir.packages.ids().map(of))
        });
        let models = versions
            .zip(sharing.as_ref())
            .par_map(|(version, sharing)| {
                let judged = Vec::from_iter(version.packages.keys().copied());
                Model::sharing(version.ir, &judged, |id| sharing[id], |_| true)
            });
        Self {
            models,
            old_sharing: sharing.old,
        }
    }

    fn models(&self) -> Pair<&Model<'a>> {
        self.models.as_ref()
    }
}

impl Judge for RustJudge<'_> {
    fn language(&self) -> Language {
        Language::Rust
    }

    fn package_names(&self, ids: Pair<PackageId>) -> Pair<String> {
        self.models().with(ids, Model::crate_name)
    }

    fn item_names(&self, item: Pair<Item>) -> Pair<Vec<String>> {
        let paths = self.models().with(item, paths);
        // Nearly all paths are unchanged, and need not be spelt out.
        if paths.old.clone().eq(paths.new.clone()) {
            return Pair::default();
        }
        let spell = |(module, name): (&[String], &str)| {
            module
                .iter()
                .flat_map(|segment| [segment, "::"])
                .chain([name])
                .collect()
        };
        paths.map(|paths| paths.map(spell).collect())
    }

    fn method_names(&self, resources: Pair<&Resource>) -> Pair<Vec<Vec<String>>> {
        self.models()
            .with(resources, Model::method_names)
            .map(one_each)
    }

    fn property_names(&self, lists: Pair<List>, usage: Usage) -> Pair<Vec<String>> {
        match usage.input {
            true => self.models().with(lists, Model::setter_names),
            false => self.models().with(lists, Model::getter_names),
        }
    }

    fn value_names(&self, enums: Pair<&Enum>) -> Pair<Vec<Vec<String>>> {
        self.models()
            .with(enums, Model::variant_names)
            .map(one_each)
    }

    /// A Rust SDK defines even a type that nothing uses, so programs can rely on that too.
    fn relies_on(&self, old: Item, travels: bool) -> bool {
        travels || self.models.old.ir.usage(old) == Usage::default()
    }

    fn properties(&self, lists: Pair<List>) -> Pair<&[Property]> {
        self.models().with(lists, Model::properties)
    }

    fn is_broken_by(&self, edit: Edit) -> bool {
        match edit {
            Edit::TypeRemoved(_) | Edit::ValueRemoved(_) | Edit::ScalarChanged(..) => true,
            // A program may have named the `Output<()>`, or the result's struct.
            Edit::ResultAdded | Edit::ResultMoved => true,
            // The getter of a secret variable wraps it in an output.
            Edit::ConfigSecrecyChanged => true,
            // A Rust setter enforces `plain` only on the outermost level of its type.
            Edit::PlainChanged(ty) => ty.map(|ty| ty.plain).gained(),
            Edit::TypeChanged(retyped) => Types::new(self.models(), retyped).loss().is_some(),
        }
    }

    fn cost_of_required(&self) -> Option<&'static str> {
        Some("Rust no longer reads it as an `Option`")
    }

    fn on_signature(&self, functions: Pair<&Function>) -> Option<Remark> {
        let parameters = functions.map(|function| {
            let names = function
                .parameters()
                .iter()
                .map(|input| input.name.as_str());
            (!takes_args(function)).then(|| Vec::from_iter(names))
        });
        parameters.differs().then(|| {
            let Pair { old, new } = parameters.map(|names| match names {
                None => "args".to_owned(),
                Some(names) if names.is_empty() => "no inputs".to_owned(),
                Some(names) => code(names.join(", ")),
            });
            let message = format!("in Rust it took {old}, and now takes {new}");
            Remark::breaking(Rule::SignatureChanged, message)
        })
    }

    fn on_type(&self, retyped: &Retyped) -> Option<Remark> {
        if !retyped.is_same {
            return None;
        }
        match Types::new(self.models(), retyped).loss()? {
            Loss::Name(names) => Remark::on_names(Language::Rust, names.map(|name| vec![name])),
            Loss::Pointer(pointers) => {
                let Pair { old, new } = pointers.map(|pointer| match pointer {
                    Some(pointer) => format!("in a `{pointer:?}`"),
                    None => "directly".to_owned(),
                });
                let message = format!("in Rust it was held {old}, and is now held {new}");
                Some(Remark::breaking(Rule::PointerChanged, message))
            }
            Loss::Type => {
                let message = format!("in Rust the {} has another type", retyped.typed.noun());
                Some(Remark::breaking(Rule::TypeChanged, message))
            }
        }
    }

    /// Reports the types that no longer share a definition, since a program may have given one for
    /// the other. When former twins fall into several groups, all but the largest are reported.
    ///
    /// Copies are one type only to keep the SDK small, and a change of prose parts them. Few programs
    /// rely on them, so they count only when the programs are there to be read.
    fn on_items(&self, kept: &[Pair<Item>], has_programs: bool) -> Vec<(Pair<Item>, Remark)> {
        let counts = |item: &&Pair<Item>| match self.old_sharing
            [self.models.old.ir.decl(item.old).package]
        {
            Sharing::Off => false,
            Sharing::Copies => has_programs,
            Sharing::Shapes => true,
        };
        let mut groups: BTreeMap<_, BTreeMap<_, Vec<Pair<Item>>>> = BTreeMap::new();
        for &item in kept.iter().filter(counts) {
            let definition = self.models().with(item, Model::defining);
            let parts = groups.entry(definition.old).or_default();
            parts.entry(definition.new).or_default().push(item);
        }
        let mut remarks = Vec::new();
        for parts in groups.into_values() {
            let mut parts = Vec::from_iter(parts.into_values());
            parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
            for item in parts[1..].iter().flatten() {
                let twin = code(&self.models.new.ir.decl(parts[0][0].new).token);
                let message = format!("in Rust it is no longer the same type as {twin}");
                remarks.push((*item, Remark::breaking(Rule::SharedTypeSplit, message)));
            }
        }
        remarks
    }
}

/// The module and the name of an item, and of its companions.
fn paths<'m>(
    model: &'m Model<'m>,
    item: Item,
) -> impl Iterator<Item = (&'m [String], &'m str)> + Clone {
    let is_method = matches!(item, Item::Function(id) if model.ir[id].receiver.is_some());
    let own = (!is_method).then(|| model.path(item));
    let companions = Companion::ALL.map(|companion| model.companion(item, companion));
    let paths = own.into_iter().chain(companions.into_iter().flatten());
    paths.map(|path| (path.module.segments(), path.name))
}

fn one_each(names: Vec<String>) -> Vec<Vec<String>> {
    names.into_iter().map(|name| vec![name]).collect()
}
