//! Type expressions and the references in them.

use semver::Version;

use super::reference::{Reference, Target};
use super::symbols::Symbols;
use super::token::provider_token;
use super::{Binder, Place};
use crate::diagnostic::Topic;
use crate::ir::{Discriminator, Scalar, Type, TypeKind, Union, Unresolved};
use crate::spec;

const TYPE_NAMES: [&str; 6] = ["boolean", "integer", "number", "string", "array", "object"];
const BUILT_IN: [(&str, TypeKind); 4] = [
    ("pulumi.json#/Any", TypeKind::Any),
    ("pulumi.json#/Json", TypeKind::Json),
    ("pulumi.json#/Asset", TypeKind::Asset),
    ("pulumi.json#/Archive", TypeKind::Archive),
];

impl<'a> Binder<'a> {
    /// A faulty type is reported, and stands as `Any` so that binding goes on.
    pub(super) fn ty(&mut self, place: Place, spec: &spec::Property) -> Type {
        let kind = self.type_kind(place, spec).unwrap_or(TypeKind::Any);
        Type {
            kind,
            plain: spec.plain,
        }
    }

    fn type_kind(&mut self, place: Place, spec: &spec::Property) -> Option<TypeKind> {
        let scalar = spec.kind.as_deref().and_then(Scalar::parse);
        if let Some(reference) = spec.reference.as_deref().filter(|text| !text.is_empty()) {
            return self.reference(place.key("$ref"), reference, scalar);
        }
        if let Some(members) = &spec.one_of {
            return self.union(place, members, spec.discriminator.as_deref(), scalar);
        }
        if let Some(scalar) = scalar {
            return Some(TypeKind::Scalar(scalar));
        }
        match (spec.kind.as_deref(), &spec.items) {
            (Some("array"), Some(items)) => {
                return Some(TypeKind::Array(Box::new(
                    self.ty(place.key("items"), items),
                )));
            }
            (Some("object"), _) => {
                let element = match &spec.additional_properties {
                    Some(element) => self.ty(place.key("additionalProperties"), element),
                    None => TypeKind::Scalar(Scalar::String).into(),
                };
                return Some(TypeKind::Map(Box::new(element)));
            }
            (Some("array"), None) => {
                self.error(place, "an array needs `items`");
            }
            (Some(other), _) => {
                self.error(place.key("type"), format!("unknown type `{other}`"))
                    .suggest(other, TYPE_NAMES);
            }
            (None, _) => {
                self.error(
                    place,
                    "no type is given: expected `type`, `$ref` or `oneOf`",
                );
            }
        }
        None
    }

    fn union(
        &mut self,
        place: Place,
        members: &[spec::Property],
        discriminator: Option<&spec::Discriminator>,
        fallback: Option<Scalar>,
    ) -> Option<TypeKind> {
        let list = place.key("oneOf");
        let members: Vec<Type> = members
            .iter()
            .enumerate()
            .map(|(index, member)| self.ty(list.index(index), member))
            .collect();
        if members.len() < 2 {
            self.error(list, "`oneOf` needs at least two types");
            return None;
        }
        let discriminator =
            discriminator.map(|spec| self.discriminator(place.key("discriminator"), spec));
        Some(TypeKind::Union(Box::new(Union {
            members,
            fallback,
            discriminator,
        })))
    }

    /// Pulumi never checks a mapping, so an entry that names no object type is passed over.
    fn discriminator(&mut self, place: Place, spec: &spec::Discriminator) -> Discriminator {
        if spec.property_name.is_empty() {
            self.error(place, "a discriminator needs a `propertyName`");
        }
        let object = |text: &str| {
            let (symbols, token) = match Reference::parse(text) {
                Ok(Reference {
                    package,
                    target: Target::Type(token),
                }) => (self.package_of(package.as_ref())?, token),
                _ => (self.own, text.into()),
            };
            match symbols.types.get(token.as_ref())? {
                TypeKind::Object(id) => Some(*id),
                _ => None,
            }
        };
        Discriminator {
            property: spec.property_name.clone(),
            mapping: spec
                .mapping
                .iter()
                .filter_map(|(tag, text)| Some((tag.to_owned(), object(text)?)))
                .collect(),
        }
    }

    fn reference(
        &mut self,
        place: Place,
        text: &str,
        fallback: Option<Scalar>,
    ) -> Option<TypeKind> {
        if let Some((_, kind)) = BUILT_IN.iter().find(|(name, _)| *name == text) {
            return Some(kind.clone());
        }
        let Reference { package, target } = Reference::parse(text)
            .map_err(|cause| {
                self.error(place, format!("invalid reference `{text}`: {cause}"))
                    .suggest(text, BUILT_IN.map(|(name, _)| name));
            })
            .ok()?;
        let (token, is_type) = match target {
            Target::Type(token) => (token, true),
            Target::Resource(token) => (token, false),
            Target::Provider => {
                let name = package
                    .as_ref()
                    .map_or(self.own.name.as_str(), |(name, _)| name);
                (provider_token(name).into(), false)
            }
        };
        let symbols = self.package_of(package.as_ref());
        let found = symbols.and_then(|symbols| match is_type {
            true => symbols.types.get(token.as_ref()).cloned(),
            false => symbols
                .resources
                .get(token.as_ref())
                .copied()
                .map(TypeKind::Resource),
        });
        if found.is_some() {
            return found;
        }
        let package = package.filter(|(name, _)| *name != self.own.name);
        match (symbols, &package) {
            (None, Some((name, version))) => self.report_absent(place, name, version),
            _ => self.report_dangling(place, &token, is_type, fallback, symbols?),
        }
        Some(TypeKind::Unresolved(Box::new(Unresolved {
            token: token.into_owned(),
            package: package.map(|(name, version)| (name.to_owned(), version)),
            fallback,
        })))
    }

    /// The given package that a reference means: one of that name and major version.
    fn package_of(&self, wanted: Option<&(&str, Version)>) -> Option<&'a Symbols> {
        match wanted {
            Some((name, version)) if *name != self.own.name => self.packages.iter().find(|given| {
                given.name == *name
                    && given
                        .version
                        .as_ref()
                        .is_none_or(|given| given.major == version.major)
            }),
            _ => Some(self.own),
        }
    }

    /// Warns once for each package, since a schema can hold hundreds of such references.
    fn report_absent(&mut self, place: Place, name: &str, version: &Version) {
        if !self.absent.insert((name.to_owned(), version.clone())) {
            return;
        }
        let given = self.packages.iter().find(|given| given.name == name);
        let cause = match given.and_then(|given| given.version.as_ref()) {
            Some(other) => format!("the schema given is of version {other}"),
            None => "its schema was not given".to_owned(),
        };
        let message =
            format!("references into package `{name}` {version} are left untyped: {cause}");
        let warning = self.warn(place, message);
        warning.topic = Some(Topic::AbsentPackage(name.to_owned()).into());
        warning.help = Some(format!(
            "put the schema of `{name}` {}.x beside this one",
            version.major
        ));
    }

    /// Published schemas refer to types that they never declare, so only a resource of this
    /// package is an error, as it is for Pulumi.
    fn report_dangling(
        &mut self,
        place: Place,
        token: &str,
        is_type: bool,
        fallback: Option<Scalar>,
        symbols: &Symbols,
    ) {
        let what = if is_type { "type" } else { "resource" };
        let missing = format!("package `{}` declares no {what} `{token}`", symbols.name);
        let searchable = self.spend_suggestion();
        let diagnostic = match fallback {
            _ if !is_type && symbols.name == self.own.name => self.error(place, missing),
            Some(scalar) => self.warn(place, format!("{missing}; treated as {scalar}")),
            None => self.warn(place, format!("{missing}; left untyped")),
        };
        match is_type {
            _ if !searchable => {}
            true => diagnostic.suggest(token, symbols.types.keys().map(String::as_str)),
            false => diagnostic.suggest(token, symbols.resources.keys().map(String::as_str)),
        }
    }
}
