//! The trait for each resource, function, component and method.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::structs;
use crate::backend::rust::model::provider::definitions::{
    Contract, Function, Reply, Resource, Routine,
};
use crate::backend::rust::print::args;
use crate::backend::rust::print::scope::Scope;
use crate::backend::rust::print::source::{Source, ident};

pub fn resource(scope: &Scope, resource: &Resource, out: &mut Source) {
    let Contract { name, token, .. } = resource.contract;
    let (state_docs, state) = (&resource.state.0, ident(resource.state.1));
    let [name, inputs, outputs] = [name, resource.inputs.name, resource.outputs.name].map(ident);
    let methods = quote! {
        #[doc = " Creates the resource. It never runs in a preview."]
        async fn create(&self, op: &rt::Operation, inputs: #inputs) -> rt::Result<rt::Created<#outputs>>;

        #[doc = " Deletes the resource, and succeeds if it is gone already. It never runs in a preview."]
        async fn delete(&self, op: &rt::Operation, old: #state) -> rt::Result<()>;

        #[doc = " Changes the resource in place. It never runs in a preview. Without it, any change"]
        #[doc = " replaces the resource."]
        fn update(&self, op: &rt::Operation, old: #state, inputs: #inputs)
            -> impl Future<Output = rt::Result<#outputs>> { rt::unset() }

        #[doc = " Finds the resource as it is now, or returns `None` if it is gone. `old` is `None` if"]
        #[doc = " only the id is known, as in an import. Without it, a refresh changes nothing and an"]
        #[doc = " import fails."]
        fn read(&self, op: &rt::Operation, id: &str, old: Option<#state>)
            -> impl Future<Output = rt::Result<Option<#state>>> { rt::unset() }

        #[doc = " Refuses or completes inputs that the schema accepts. A preview skips it while an input"]
        #[doc = " is unknown. `old` is `None` for a new resource or a replacement."]
        fn check(&self, op: &rt::Operation, inputs: #inputs, old: Option<#inputs>)
            -> impl Future<Output = rt::Result<#inputs>> { rt::unset() }

        #[doc = " Adjusts the changes that the schema finds. `inputs` is `None` while one is unknown."]
        fn diff(&self, op: &rt::Operation, old: #state, inputs: Option<#inputs>, diff: &mut rt::Diff)
            -> impl Future<Output = rt::Result<()>> { rt::unset() }

        #[doc = " Tells a preview of more outputs. `inputs` is `None` while one is unknown."]
        fn preview(&self, op: &rt::Operation, inputs: Option<#inputs>, outputs: &mut rt::Preview)
            -> impl Future<Output = rt::Result<()>> { rt::unset() }
    };
    contract(&resource.contract, methods, out);
    out.push(quote!(#state_docs pub type #state = rt::State<#inputs, #outputs>;));
    structs::plain(scope, &resource.inputs, out);
    structs::plain(scope, &resource.outputs, out);
    out.push(quote!(rt::serve_resource!(#token, #name, #inputs, #outputs);));
}

pub fn function(scope: &Scope, function: &Function, out: &mut Source) {
    let (name, token) = (ident(function.contract.name), function.contract.token);
    let inputs = ident(function.inputs.name);
    let (result, reply) = result(scope, &function.reply, |own| own.name);
    let method = quote! {
        #[doc = " Answers a call. It runs in previews too, so it must change nothing."]
        async fn invoke(&self, op: &rt::Operation, inputs: #inputs) -> rt::Result<#result>;
    };
    contract(&function.contract, method, out);
    structs::plain(scope, &function.inputs, out);
    if let Reply::Own(outputs) = &function.reply {
        structs::plain(scope, outputs, out);
    }
    out.push(quote!(rt::serve_function!(#token, #name, #inputs, #reply);));
}

pub fn routine(scope: &Scope, routine: &Routine, out: &mut Source) {
    let (name, token) = (ident(routine.contract.name), routine.contract.token);
    let inputs = ident(routine.inputs.name);
    let (result, reply) = result(scope, &routine.reply, |own| own.name);
    let (method, served) = match routine.receiver.as_ref().map(|path| scope.path(path)) {
        None => (
            quote! {
                #[doc = " Creates the component's children, as a program would. It runs in previews too."]
                #[doc = ""]
                #[doc = " `component` is registered already, with the caller's options. It is the parent of"]
                #[doc = " whatever names no other."]
                async fn construct(&self, ctx: &rt::Context, component: &rt::ResourceHandle, inputs: #inputs)
                    -> rt::Result<#result>;
            },
            quote!(rt::serve_component!(#token, #name, #inputs);),
        ),
        Some(receiver) => (
            quote! {
                #[doc = " Answers a call on the resource `this`, as a program would. It runs in previews too."]
                async fn call(&self, ctx: &rt::Context, this: #receiver, inputs: #inputs) -> rt::Result<#result>;
            },
            quote!(rt::serve_method!(#token, #name, #inputs, #reply);),
        ),
    };
    contract(&routine.contract, method, out);
    structs::arguments(scope, &routine.inputs, out);
    if let Reply::Own(outputs) = &routine.reply {
        args::print(scope, outputs, out);
    }
    out.push(served);
}

fn contract(contract: &Contract, methods: TokenStream, out: &mut Source) {
    let (docs, name) = (&contract.docs, ident(contract.name));
    // The message is a format string, and a token may hold anything.
    let subject = contract.subject.replace('{', "{{").replace('}', "}}");
    let message = format!("`{{Self}}` does not implement {subject}");
    let label = format!("the schema declares it, so add `impl {name} for {{Self}}`");
    out.push(quote! {
        #docs
        #[diagnostic::on_unimplemented(message = #message, label = #label)]
        pub trait #name { #methods }
    });
}

/// The type that a member returns, and the runtime's name for how that goes into the reply.
fn result<Own>(
    scope: &Scope,
    reply: &Reply<Own>,
    name: impl Fn(&Own) -> &str,
) -> (TokenStream, Ident) {
    let (ty, form) = match reply {
        Reply::Nothing => (quote!(()), "Nothing"),
        Reply::Own(own) => (ident(name(own)).into_token_stream(), "Whole"),
        Reply::Object(ty) => (scope.ty(ty).into_token_stream(), "Whole"),
        Reply::Entry(ty) => (scope.ty(ty).into_token_stream(), "Entry"),
    };
    (ty, ident(form))
}
