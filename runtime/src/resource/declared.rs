//! What a schema says of a resource.

use super::register::Request;
use super::{ResourceHandle, ResourceOptions};
use crate::engine::Registration;
use crate::input::{IntoNode, Node};
use crate::sdk::{Package, Reader, Ty};
use crate::{Context, ResourceReference, Value};

#[doc(hidden)]
pub trait Declared {
    const TYPE: &'static ResourceType;
}

#[doc(hidden)]
pub struct ResourceType {
    package: &'static Package,
    token: &'static str,
    custom: bool,
    aliases: &'static [&'static str],
    secret_outputs: &'static [&'static str],
    replace_on_changes: &'static [&'static str],
}

#[doc(hidden)]
impl ResourceType {
    pub const fn token(&self) -> &'static str {
        self.token
    }

    /// A provider is a custom resource too.
    pub const fn custom(package: &'static Package, token: &'static str) -> Self {
        Self {
            package,
            token,
            custom: true,
            aliases: &[],
            secret_outputs: &[],
            replace_on_changes: &[],
        }
    }

    pub const fn component(package: &'static Package, token: &'static str) -> Self {
        Self {
            custom: false,
            ..Self::custom(package, token)
        }
    }

    pub const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn secret_outputs(self, secret_outputs: &'static [&'static str]) -> Self {
        Self {
            secret_outputs,
            ..self
        }
    }

    pub const fn replace_on_changes(self, replace_on_changes: &'static [&'static str]) -> Self {
        Self {
            replace_on_changes,
            ..self
        }
    }

    #[cfg(feature = "policy")]
    pub(crate) fn is_secret_output(&self, name: &str) -> bool {
        self.secret_outputs.contains(&name)
    }

    /// Whether `token` is this type's own, or one that another version of its provider has for it.
    #[cfg(feature = "policy")]
    pub(crate) fn is_known_as(&self, token: &str) -> bool {
        self.token == token || self.aliases.contains(&token)
    }

    #[cfg(feature = "policy")]
    pub(crate) fn is_component(&self) -> bool {
        !self.custom
    }

    pub fn ty<R: Declared>() -> Ty {
        Ty::Resource(R::TYPE.token)
    }

    fn referred_to(&self, value: &Value, reader: &mut Reader) -> ResourceHandle {
        let reference = match value {
            Value::Resource(reference) => reference.clone(),
            _ => {
                reader.mismatch(Ty::Resource(self.token), value);
                ResourceReference::ABSENT
            }
        };
        ResourceHandle::referred_to(reader.program, reference, strings(self.secret_outputs))
    }

    pub(super) fn request(
        &self,
        name: &str,
        inputs: Node,
        mut options: ResourceOptions,
    ) -> Request {
        options.respell(inputs.fields().unwrap_or_default());
        let base = Registration {
            token: self.token.to_owned(),
            name: name.to_owned(),
            custom: self.custom,
            remote: !self.custom,
            aliases: strings(self.aliases),
            additional_secret_outputs: strings(self.secret_outputs),
            replace_on_changes: strings(self.replace_on_changes),
            package: Some(self.package),
            ..Registration::default()
        };
        Request {
            base,
            inputs,
            read_id: None,
            options,
        }
    }
}

#[doc(hidden)]
impl ResourceHandle {
    pub fn register<R: Declared>(
        ctx: &Context,
        name: impl AsRef<str>,
        args: impl IntoNode,
        options: ResourceOptions,
    ) -> Self {
        R::TYPE
            .request(name.as_ref(), args.into_node(), options)
            .start(ctx)
    }

    /// What a resource's `get` does.
    pub fn get<R: Declared>(ctx: &Context, name: impl AsRef<str>, id: impl IntoNode) -> Self {
        let request = R::TYPE.request(name.as_ref(), Node::EMPTY, ResourceOptions::new());
        request.read(ctx, id.into_node())
    }

    /// The resource that a property's value refers to.
    pub fn from_value<R: Declared>(value: &Value, reader: &mut Reader) -> Self {
        R::TYPE.referred_to(value, reader)
    }
}

impl Request {
    pub(super) fn read(self, ctx: &Context, id: Node) -> ResourceHandle {
        let read_id = Some(id);
        Self { read_id, ..self }.start(ctx)
    }
}

fn strings(table: &[&str]) -> Vec<String> {
    table.iter().map(|text| (*text).to_owned()).collect()
}
