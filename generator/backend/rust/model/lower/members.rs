//! Resources, functions and config.

use super::types::row;
use super::{Lowering, docs};
use crate::backend::rust::model::definitions::{
    Call, Docs, Documented, Function, Inputs, Reply, Resource, Token, Variable,
};
use crate::backend::rust::model::{Companion, Getter, Position, Site, names};
use crate::ir::normal::Ty;
use crate::ir::{FunctionId, Item, List, Method, Owner, ResourceId, Returns};

impl<'a> Lowering<'a> {
    pub(super) fn resource(self, id: ResourceId) -> Resource<'a> {
        let (resource, item, model) = (&self.ir[id], Item::Resource(id), self.model);
        let name = model.path(item).name;
        let method = |(method, own): (&Method, String)| {
            let link = format!("[`{name}::{own}`]");
            self.call(method.function, own, &link)
        };
        let args = model.names.companion(item, Companion::Args);
        let state = model.companion(item, Companion::State).map(|state| {
            let summary = format!(
                "What helps [`get_with_options`](rt::Get::get_with_options) find an existing [`struct@{name}`]."
            );
            self.args(List::State(id), state.name, summary)
        });
        Resource {
            docs: self.member_docs(item, "The resource"),
            name,
            token: &resource.decl.token,
            kind: resource.kind,
            presets: resource.presets(),
            getters: self.getters(List::Outputs(id)),
            methods: resource
                .methods
                .iter()
                .zip(model.method_names(resource))
                .map(method)
                .collect(),
            args: self.args(
                List::Inputs(id),
                args,
                format!("The arguments of [`{name}::new`]."),
            ),
            state,
        }
    }

    pub(super) fn function(self, id: FunctionId) -> Function<'a> {
        let (decl, item) = (&self.ir[id].decl, Item::Function(id));
        let name = self.model.path(item).name;
        let link = format!("[`{name}`]({name}())");
        let like = Docs {
            deprecation: self.deprecation(&decl.deprecation),
            ..Docs::of([format!("Like {link}, with options.")])
        };
        Function {
            call: self.call(id, name.to_owned(), &link),
            alias: docs::alias(&decl.name, name),
            with_options: (
                like,
                self.model.names.companion(item, Companion::WithOptions),
            ),
        }
    }

    pub(super) fn config(self) -> Vec<Documented<'a, Variable<'a>>> {
        let list = List::Config(self.package);
        let variable = |Getter { property, name, ty }| {
            let row = row(list, property, name.clone(), ty);
            (self.input_docs(property, &name), Variable { name, row })
        };
        self.model.getters(list).into_iter().map(variable).collect()
    }

    /// The docs of its token, its args and its result point at `link`.
    fn call(self, id: FunctionId, name: String, link: &str) -> Call<'a> {
        let (decl, list) = (&self.ir[id].decl, List::Parameters(id));
        let inputs = match self.model.companion(Item::Function(id), Companion::Args) {
            Some(args) => {
                Inputs::Args(self.args(list, args.name, format!("The arguments of {link}.")))
            }
            None => Inputs::Positional(self.model.parameters(id), self.rows(list)),
        };
        let token = Token {
            docs: Docs::of([format!("What mocks and transforms know {link} by.")]),
            name: names::token(&name),
            value: &decl.token,
        };
        Call {
            docs: self.member_docs(Item::Function(id), "Calls"),
            name,
            token,
            inputs,
            reply: self.reply(id, link),
        }
    }

    fn reply(self, id: FunctionId, link: &str) -> Reply<'a> {
        let (function, item) = (&self.ir[id], Item::Function(id));
        match &function.returns {
            Returns::Nothing => Reply::Nothing,
            Returns::Record(_) => {
                let name = self.model.names.companion(item, Companion::Result);
                let docs = Docs::of([format!("What {link} returns.")]);
                Reply::Struct(self.structure(List::Results(id), name, docs))
            }
            Returns::Type(ty) => {
                let site = Site {
                    owner: Owner::Item(item),
                    property: None,
                };
                let ty = self.model.ty(site, &Ty::of(self.ir, ty), Position::Output);
                match function.result_object() {
                    Some(_) => Reply::Object(ty),
                    None => Reply::Entry(ty),
                }
            }
        }
    }
}
