//! Resources whose type no schema can declare: the instances of a cluster's own CRDs.

use super::{Checked, Checker};
use crate::program::index::{Member, split};
use crate::program::tree::{self, Kind, Name, entry};
use crate::program::ty::Ty;
use crate::program::typed::{CommonOption, Entry, Expr, ExprKind, Registration, ResourceOption};

const KUBERNETES: &str = "kubernetes";

/// What Pulumi's SDKs call an instance of any CRD. Its `apiVersion` and `kind` make its real token.
const ANY_INSTANCE: [&str; 3] = [KUBERNETES, "apiextensions.k8s.io", "CustomResource"];

impl<'a> Checker<'a> {
    /// The real token of a `CustomResource` if a schema declares that, and otherwise `token`.
    pub(super) fn declared_token(&self, token: &Name, source: &tree::Resource) -> Name {
        let real = || {
            let (Some(ANY_INSTANCE), Kind::Object(entries)) =
                (split(&token.text), &source.properties.kind)
            else {
                return None;
            };
            let written = |key| entry(entries, key)?.as_text();
            let (api_version, kind) = (written("apiVersion")?, written("kind")?);
            let real = format!("{KUBERNETES}:{api_version}:{kind}");
            let item = self.schemas.index.find(Member::Resource, &real)?;
            (self.ir.decl(item).token == real).then_some(real)
        };
        Name {
            text: real().unwrap_or_else(|| token.text.clone()),
            span: token.span.clone(),
        }
    }

    /// The registration of `source`, if `token` is a CRD's. `options` then gains the version of the
    /// plugin, which no SDK supplies.
    pub(super) fn undeclared_resource(
        &mut self,
        token: &Name,
        source: &'a tree::Resource,
        options: &mut Checked<Vec<ResourceOption>>,
    ) -> Checked<Option<Registration>> {
        let (Kind::Object(entries), None) = (&source.properties.kind, &source.id) else {
            return Ok(None);
        };
        let written = |key| entry(entries, key).and_then(tree::Expr::as_text);
        let (api_version, kind) = match split(&token.text) {
            Some(ANY_INSTANCE) => match written("apiVersion").zip(written("kind")) {
                Some(names) => names,
                None => {
                    let message = "this needs an `apiVersion` and a `kind` that are plain strings";
                    return Err(self.fault(&token.span, message));
                }
            },
            Some([KUBERNETES, module, kind]) if self.is_crd(module, &token.text) => {
                let message = format!(
                    "no schema declares `{}`, so its properties are sent unchecked",
                    token.text
                );
                self.warn(&token.span, message);
                (module, kind)
            }
            _ => return Ok(None),
        };
        let mut inputs = self.given(&source.properties, &Ty::Any)?;
        if let ExprKind::Map { entries: given } = &mut inputs.kind {
            let implied = [("apiVersion", api_version), ("kind", kind)].into_iter();
            let missing = implied.filter(|(key, _)| entry(entries, key).is_none());
            let entry = |(key, value)| Entry {
                key: Expr::text(key),
                value: Expr::text(value),
            };
            given.splice(..0, missing.map(entry));
        }
        let package = self
            .ir
            .packages
            .iter()
            .find(|(_, package)| package.name == KUBERNETES);
        if let (Some(version), Ok(options)) =
            (package.and_then(|(_, it)| it.version.as_ref()), options)
            && tree::option(&source.options, "version").is_none()
        {
            options.push(CommonOption::Version(Expr::text(version.to_string())).into());
        }
        Ok(Some(Registration::Untyped {
            token: format!("{KUBERNETES}:{api_version}:{kind}"),
            inputs: inputs.into(),
        }))
    }

    /// Whether `token`, whose module is `api_version`, can only be a CRD's. The group of a CRD has a
    /// dot, and in a group that a schema knows, an unknown token is more likely misspelt.
    fn is_crd(&self, api_version: &str, token: &str) -> bool {
        let index = self.schemas.index;
        let Some((group, _)) = api_version.split_once('/') else {
            return false;
        };
        let prefix = format!("{KUBERNETES}:{group}/");
        let is_known =
            |(_, resource): (_, &crate::ir::Resource)| resource.decl.token.starts_with(&prefix);
        group.contains('.')
            && index.find(Member::Resource, token).is_none()
            && !self.ir.resources.iter().any(is_known)
    }
}
