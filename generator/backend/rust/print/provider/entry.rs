//! `_provider.rs`: the trait that demands every other, and the functions that serve and test it.

use quote::quote;

use super::{source, structs};
use crate::backend::rust::model::provider::ProviderCrate;
use crate::backend::rust::print::scope::Scope;
use crate::backend::rust::print::source::{Source, ident};

pub fn print(krate: &ProviderCrate) -> Source {
    let (entry, mut out) = (krate.entry(), source());
    let scope = Scope::new(&krate.ident, &krate.root, []);
    let config = ident(entry.config.name);
    let contracts = entry
        .members
        .iter()
        .map(|[contract, _]| scope.path(contract));
    let inputs = entry.members.iter().map(|[_, inputs]| scope.path(inputs));
    let name = &krate.package.name;
    let version = krate
        .package
        .version
        .as_ref()
        .map(ToString::to_string)
        .unwrap_or_default();
    out.push(quote! {
        #[doc = " The provider: one type that implements every resource, component, function and method."]
        #[doc = ""]
        #[doc = " Pass it to [`serve()`] in `main`, and to [`harness()`] in a test."]
        pub trait Provider: Sized + Send + Sync + 'static #(+ #contracts)* {
            #[doc = " Makes the provider from its settings, before any other method runs."]
            async fn configure(op: &rt::Operation, config: #config) -> rt::Result<Self>;
        }

        #[doc = " Serves the provider until Pulumi's engine ends it. Call it from a plain `main`, and return"]
        #[doc = " its result."]
        #[must_use = "return this from `main`"]
        pub fn serve<P: Provider>() -> rt::ExitCode {
            rt::serve(definition::<P>())
        }

        #[doc = " Configures the provider for a unit test, which needs no engine. `config` is a [`Config`], or"]
        #[doc = " an object under wire names."]
        pub fn harness<P: Provider>(config: impl rt::IntoInput<rt::Value>) -> rt::Result<rt::Harness> {
            rt::Harness::new(definition::<P>(), config)
        }
    });
    structs::plain(&scope, &entry.config, &mut out);
    out.push(quote! {
        fn definition<P: Provider>() -> rt::Definition {
            rt::Definition::new(
                [#name, #version, include_str!("../schema.json")],
                |op, config| Box::pin(P::configure(op, config)),
                &[#(#inputs::served::<P>),*],
            )
        }
    });
    out
}
