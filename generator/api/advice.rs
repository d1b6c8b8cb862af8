//! Warns of an SDK that is too large to compile as it stands, or that lacks members.

use std::collections::HashMap;

use super::Generator;
use super::load::Loaded;
use crate::diagnostic::Diagnostic;
use crate::ir::{Item, PackageId};
use crate::select::Selection;
use crate::settings::Language;

/// No Cargo feature splits a module, and rustc needs gigabytes for one with more types than this.
const LARGE_MODULE: usize = 20_000;

impl Generator {
    /// The warnings about generating these packages, which binding them does not give.
    pub(super) fn advice(
        &self,
        loaded: &Loaded,
        selection: &Selection,
        packages: &[PackageId],
    ) -> Vec<Diagnostic> {
        let mut warnings = self.unused_settings(loaded);
        for &id in packages {
            let settings = self.settings.package(&loaded.ir[id].name);
            if settings.languages().contains(&Language::Rust) && settings.share_types != Some(true)
            {
                warnings.extend(size_warning(loaded, selection, id));
            }
            warnings.extend(overlay_warning(loaded, selection, id));
        }
        warnings
    }
}

fn size_warning(loaded: &Loaded, selection: &Selection, id: PackageId) -> Option<Diagnostic> {
    let ir = &loaded.ir;
    let mut by_module: HashMap<&str, usize> = HashMap::new();
    for object in ir[id]
        .objects
        .iter()
        .filter(|id| selection.contains(Item::Object(**id)))
    {
        *by_module.entry(&ir[*object].decl.module).or_default() += 1;
    }
    let types = by_module
        .into_values()
        .max()
        .filter(|types| *types > LARGE_MODULE)?;
    let message = format!(
        "the Rust SDK of `{}` has {types} object types in one module, and compiling it may exhaust your memory",
        ir[id].name
    );
    let help = "keep what you use with `--only`, or let types of one shape share a definition with `--share-types`";
    Some(
        Diagnostic::about(loaded.origins[id].file.as_ref(), message)
            .with_help(help)
            .into_warning(),
    )
}

fn overlay_warning(
    loaded: &Loaded,
    selection: &Selection,
    package: PackageId,
) -> Option<Diagnostic> {
    let ir = &loaded.ir;
    let members = ir.members(package).filter(|item| selection.contains(*item));
    let overlays = members.map(|item| ir.decl(item)).filter(|it| it.is_overlay);
    let tokens = Vec::from_iter(overlays.map(|decl| format!("`{}`", decl.token))).join(", ");
    (!tokens.is_empty()).then(|| {
        let message = format!("these overlays are left out: {tokens}");
        Diagnostic::about(loaded.origins[package].file.as_ref(), message)
            .with_help("Pulumi's own SDKs have hand-written code for them, which no schema holds")
            .into_warning()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Source;

    fn advice(generator: Generator) -> Option<String> {
        let types: Vec<_> = (0..=LARGE_MODULE)
            .map(|n| format!(r#""p:index:T{n}": {{"type": "object"}}"#))
            .collect();
        let schema = format!(
            r#"{{"name": "p", "resources": {{"p:index:R": {{}}}}, "types": {{{}}}}}"#,
            types.join(",")
        );
        let warnings = generator.schemas(Source::text("p.json", schema)).validate();
        warnings.unwrap().pop()?.help
    }

    #[test]
    fn a_huge_module_gets_advice_until_it_is_followed() {
        let help = advice(Generator::new()).unwrap();
        assert!(help.contains("--only") && help.contains("--share-types"));
        assert_eq!(advice(Generator::new().share_types(true)), None);
        assert_eq!(advice(Generator::new().only("R")), None);
    }
}
