//! The id of every token, settled before any body is bound so that references can point forward.

use semver::Version;

use super::token::provider_token;
use crate::ir::{FunctionId, Id, ResourceId, Scalar, TypeKind};
use crate::maps::HashMap;
use crate::spec::{self, parse_version};

pub struct Symbols {
    pub name: String,
    pub version: Option<Version>,
    pub types: HashMap<String, TypeKind>,
    /// The provider's too.
    pub resources: HashMap<String, ResourceId>,
    pub functions: HashMap<String, FunctionId>,
}

/// Hands out ids in the order in which the binder fills the tables.
#[derive(Default)]
pub struct Numbering {
    objects: usize,
    resources: usize,
    functions: usize,
    /// The scalar of each enum so far, which a default is checked against.
    pub enums: crate::ir::Table<crate::ir::Enum, Scalar>,
}

impl Numbering {
    pub fn declare(&mut self, spec: &spec::Package) -> Symbols {
        let types = spec.types.iter().map(|(token, ty)| {
            let kind = match enum_scalar(ty) {
                Some(scalar) => TypeKind::Enum(self.enums.push(scalar)),
                None => TypeKind::Object(next(&mut self.objects)),
            };
            (token.to_owned(), kind)
        });
        let provider = has_provider(spec).then(|| provider_token(&spec.name));
        let resources = provider
            .into_iter()
            .chain(spec.resources.keys().map(str::to_owned));
        let functions = spec.functions.keys().map(str::to_owned);
        Symbols {
            name: spec.name.clone(),
            version: spec
                .version
                .as_deref()
                .and_then(|text| parse_version(text).ok()),
            types: types.collect(),
            resources: resources
                .map(|token| (token, next(&mut self.resources)))
                .collect(),
            functions: functions
                .map(|token| (token, next(&mut self.functions)))
                .collect(),
        }
    }
}

fn next<T>(count: &mut usize) -> Id<T> {
    *count += 1;
    Id::new(*count - 1)
}

pub fn enum_scalar(ty: &spec::NamedType) -> Option<Scalar> {
    ty.kind.as_deref().and_then(Scalar::parse)
}

/// Every package has a provider, declared or not, unless it runs in another package's.
pub fn has_provider(spec: &spec::Package) -> bool {
    spec.extension_parameterization.is_none() && spec.additions.host.is_none()
}
