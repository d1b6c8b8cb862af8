//! Object types, enums, resources and functions.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::properties::constant;
use super::token::{Token, provider_token};
use super::{Binder, Place, text};
use crate::ir::{
    Declaration, Enum, EnumMember, Function, Method, Object, Property, Resource, ResourceKind,
    Returns, Scalar, TypeKind, Usage,
};
use crate::spec::{self, Entries};

impl Binder<'_> {
    /// The declaration of a token, with no text yet.
    fn declare(&mut self, place: Place, token: &str, is_overlay: bool) -> Declaration {
        let parts = self.parse_token(token);
        let (module, name) = match &parts {
            Ok(parts) => (parts.sdk_module(self.module_format.as_ref()), parts.name),
            Err(_) => ("", token),
        };
        let (module, name) = (module.to_owned(), name.to_owned());
        if let Err(cause) = self.check_parts(token, parts, &module) {
            self.error(place, format!("invalid token `{token}`: {cause}"));
        }
        Declaration {
            package: self.package,
            token: token.to_owned(),
            module,
            name,
            description: None,
            deprecation: None,
            original: None,
            is_overlay,
        }
    }

    fn parse_token<'t>(&'t self, token: &'t str) -> Result<Token<'t>, &'static str> {
        let modules = &self.additions.modules;
        Token::parse_with(token, |module| modules.get(module).map(String::as_str))
    }

    pub(super) fn check_token(&self, token: &str, module: &str) -> Result<(), String> {
        self.check_parts(token, self.parse_token(token), module)
    }

    fn check_parts(
        &self,
        token: &str,
        parts: Result<Token, &str>,
        module: &str,
    ) -> Result<(), String> {
        // The provider's token is made from the package's name, which has its own check.
        if token.strip_prefix("pulumi:providers:") == Some(&self.own.name) {
            return Ok(());
        }
        let parts = parts?;
        if (parts.package, parts.module) == ("pulumi", "providers") {
            Ok(())
        } else if !self.own.name.is_empty() && !self.token_packages.contains(parts.package) {
            Err(format!(
                "it must start with the package's name, `{}`",
                self.own.name
            ))
        } else if module.is_empty() && parts.name.eq_ignore_ascii_case("provider") {
            Err(format!(
                "the name `{}` is reserved in the root module",
                parts.name
            ))
        } else if parts.name == "pulumi" {
            Err("the name `pulumi` is reserved".to_owned())
        } else {
            Ok(())
        }
    }

    pub(super) fn object(&mut self, place: Place, token: &str, spec: spec::NamedType) -> Object {
        if spec.kind.as_deref() != Some("object") {
            let message = format!("the `type` of `{token}` must be `object`, or an enum's scalar");
            let kinds = ["object", "string", "integer", "number", "boolean"];
            self.error(place.key("type"), message)
                .suggest(spec.kind.as_deref().unwrap_or_default(), kinds);
        }
        let keys = ["properties", "required"];
        Object {
            decl: Declaration {
                description: text(spec.description),
                ..self.declare(place, token, spec.is_overlay)
            },
            properties: self.properties(place, keys, spec.properties, &spec.required),
            is_open: self.additions.open_types.contains(token),
            usage: Usage::default(),
        }
    }

    pub(super) fn enumeration(
        &mut self,
        place: Place,
        token: &str,
        scalar: Scalar,
        spec: spec::NamedType,
    ) -> Enum {
        let decl = Declaration {
            description: text(spec.description),
            ..self.declare(place, token, spec.is_overlay)
        };
        let list = place.key("enum");
        let bind = |(index, member): (usize, spec::EnumMember)| {
            let value = constant(&member.value, scalar);
            if value.is_none() {
                let message = format!("the enum value {} is not of type {scalar}", member.value);
                self.error(list.index(index).key("value"), message);
            }
            Some(EnumMember {
                name: text(member.name),
                value: value?,
                description: text(member.description),
                deprecation: text(member.deprecation_message),
            })
        };
        let members = spec
            .members
            .into_iter()
            .enumerate()
            .filter_map(bind)
            .collect();
        Enum {
            decl,
            scalar,
            members,
            usage: Usage::default(),
        }
    }

    pub(super) fn provider(&mut self, place: Place, spec: spec::Resource) -> Resource {
        if spec.input_properties.get("version").is_some() {
            let message = "the property name `version` is reserved in a provider's inputs";
            self.error(place.key("inputProperties").key("version"), message);
        }
        let mut provider = self.resource(place, &provider_token(&self.own.name), spec);
        provider.kind = ResourceKind::Provider;
        provider.decl.name = "Provider".to_owned();
        provider.outputs.retain(|output| match &output.ty.kind {
            TypeKind::Scalar(scalar) => *scalar == Scalar::String,
            TypeKind::Enum(id) => self.enum_scalars[*id] == Scalar::String,
            TypeKind::Unresolved(reference) => reference.fallback == Some(Scalar::String),
            _ => false,
        });
        provider
    }

    pub(super) fn resource(&mut self, place: Place, token: &str, spec: spec::Resource) -> Resource {
        let decl = self.declare(place, token, spec.is_overlay);
        self.check_reserved_names(place, token, &spec);
        let input_keys = ["inputProperties", "requiredInputs"];
        let output_keys = ["properties", "required"];
        Resource {
            decl: Declaration {
                description: text(spec.description),
                deprecation: text(spec.deprecation_message),
                original: spec.original,
                ..decl
            },
            kind: if spec.is_component {
                ResourceKind::Component
            } else {
                ResourceKind::Custom
            },
            inputs: self.properties(
                place,
                input_keys,
                spec.input_properties,
                &spec.required_inputs,
            ),
            outputs: self.properties(place, output_keys, spec.properties, &spec.required),
            state: spec
                .state_inputs
                .map(|state| self.record(place.key("stateInputs"), state)),
            aliases: self.aliases(place.key("aliases"), &spec.aliases),
            replace_on_changes: Vec::new(),
            methods: self.methods(place.key("methods"), spec.methods),
        }
    }

    fn check_reserved_names(&mut self, place: Place, token: &str, spec: &spec::Resource) {
        let reserved: &[&str] = if spec.is_component {
            &["urn"]
        } else {
            &["id", "urn"]
        };
        for name in reserved
            .iter()
            .filter(|name| spec.properties.get(name).is_some())
        {
            let message =
                format!("`{name}` is reserved as an output of `{token}`: the engine sets it");
            self.warn(place.key("properties").key(name), message);
        }
        if spec
            .state_inputs
            .as_ref()
            .is_some_and(|state| state.properties.get("id").is_some())
        {
            let message = format!("the name `id` is reserved in the state inputs of `{token}`");
            self.error(
                place.key("stateInputs").key("properties").key("id"),
                message,
            );
        }
        for name in spec
            .methods
            .keys()
            .filter(|name| spec.properties.get(name).is_some())
        {
            let message = format!("`{token}` has both a method and a property named `{name}`");
            self.error(place.key("methods").key(name), message);
        }
    }

    /// Old schemas also alias by name or project, which no SDK sends.
    fn aliases(&mut self, list: Place, specs: &[Value]) -> Vec<String> {
        let bind = |(index, alias): (usize, &Value)| {
            if !alias.is_string() && !alias.is_object() {
                self.error(
                    list.index(index),
                    "an alias is a token, or an object with a `type`",
                );
            }
            let token = alias.as_str().or(alias["type"].as_str());
            token.filter(|token| !token.is_empty()).map(str::to_owned)
        };
        specs.iter().enumerate().filter_map(bind).collect()
    }

    fn methods(&mut self, list: Place, specs: Entries<String>) -> Vec<Method> {
        let functions = &self.own.functions;
        let bind = |(name, token): (String, String)| {
            let place = list.key(&name);
            let Some(&function) = functions.get(&token) else {
                let searchable = self.spend_suggestion();
                let known = functions
                    .keys()
                    .map(String::as_str)
                    .take_while(|_| searchable);
                self.error(place, format!("the function `{token}` is not declared"))
                    .suggest(&token, known);
                return None;
            };
            if self
                .receivers
                .insert(function, self.next_resource)
                .is_some()
            {
                self.error(place, format!("the function `{token}` is already a method"));
            }
            Some(Method { name, function })
        };
        specs.into_iter().filter_map(bind).collect()
    }

    pub(super) fn function(&mut self, place: Place, token: &str, spec: spec::Function) -> Function {
        let decl = self.declare(place, token, spec.is_overlay);
        let receiver = self.receivers.get(&self.own.functions[token]).copied();
        let mut inputs = spec
            .inputs
            .map(|inputs| self.record(place.key("inputs"), inputs));
        let mut no_inputs = Vec::new();
        let parameters = inputs
            .as_mut()
            .map_or(&mut no_inputs, |inputs| &mut inputs.properties);
        let order = &spec.multi_argument_inputs;
        if !order.is_empty() {
            self.order_parameters(place.key("multiArgumentInputs"), parameters, order);
        }
        if receiver.is_some() {
            match parameters
                .iter()
                .position(|parameter| parameter.name == "__self__")
            {
                Some(index) => drop(parameters.remove(index)),
                None => drop(self.error(place, format!("the method `{token}` has no `__self__`"))),
            }
        }
        Function {
            decl: Declaration {
                description: text(spec.description),
                deprecation: text(spec.deprecation_message),
                original: spec.original,
                ..decl
            },
            receiver,
            inputs,
            is_positional: !order.is_empty(),
            returns_plain: spec.outputs.as_ref().is_some_and(spec::Outputs::is_plain),
            returns: self.returns(place.key("outputs"), spec.outputs),
            has_plain_form: spec.plain.unwrap_or(true),
        }
    }

    fn order_parameters(&mut self, list: Place, parameters: &mut [Property], order: &[String]) {
        let inputs: HashSet<&str> = parameters.iter().map(|input| input.name.as_str()).collect();
        let mut positions = HashMap::new();
        for (index, name) in order.iter().enumerate() {
            if positions.insert(name.as_str(), index).is_some() {
                self.error(list.index(index), format!("`{name}` is listed twice"));
            } else if !inputs.contains(name.as_str()) {
                let searchable = self.spend_suggestion();
                self.error(
                    list.index(index),
                    format!("`{name}` is not one of the inputs"),
                )
                .suggest(name, inputs.iter().copied().take_while(|_| searchable));
            }
        }
        for Property { name, .. } in parameters.iter() {
            if !positions.contains_key(name.as_str()) && name != "__self__" {
                let message = format!("`multiArgumentInputs` leaves out the input `{name}`");
                self.error(list, message);
            }
        }
        parameters.sort_by_cached_key(|input| positions.get(input.name.as_str()).copied());
    }

    fn returns(&mut self, place: Place, spec: Option<spec::Outputs>) -> Returns {
        let Some(mut spec) = spec else {
            return Returns::Nothing;
        };
        match spec.properties.take() {
            Some(properties) => {
                let spec::Outputs {
                    description,
                    required,
                    ..
                } = spec;
                Returns::Record(self.record(
                    place,
                    spec::Object {
                        description,
                        properties,
                        required,
                    },
                ))
            }
            None if spec.kind.is_none() && spec.reference.is_none() && spec.one_of.is_none() => {
                Returns::Nothing
            }
            None => Returns::Type(self.ty(place, &spec.into_type())),
        }
    }
}
