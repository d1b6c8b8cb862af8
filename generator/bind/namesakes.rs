//! Tokens that come to one name in one module, which every SDK must then name apart.

use std::hash::Hash;

use super::{Binder, Place};
use crate::ir::{Declaration, Ir, Package};
use crate::maps::HashMap;

impl Binder<'_> {
    pub(super) fn warn_of_namesakes(&mut self, package: &Package, ir: &Ir) {
        // Pulumi refuses resources or functions that differ only in case, but not such types.
        let resources = package.resources.iter().map(|id| &ir[*id].decl);
        self.namesakes("resources", resources, str::to_lowercase);
        let functions = package.functions.iter().map(|id| &ir[*id].decl);
        self.namesakes("functions", functions, str::to_lowercase);
        let objects = package.objects.iter().map(|id| &ir[*id].decl);
        let enums = package.enums.iter().map(|id| &ir[*id].decl);
        self.namesakes("types", objects.chain(enums), |name| name);
    }

    fn namesakes<'a, Name: Eq + Hash>(
        &mut self,
        section: &str,
        items: impl Iterator<Item = &'a Declaration>,
        fold: impl Fn(&'a str) -> Name,
    ) {
        let mut first_by_name = HashMap::default();
        first_by_name.reserve(items.size_hint().0);
        for Declaration {
            token,
            module,
            name,
            ..
        } in items.filter(|decl| !decl.is_overlay)
        {
            let first = *first_by_name.entry((module, fold(name))).or_insert(token);
            // An invalid token has its own fault, and may have no name of its own.
            let is_valid = |token| self.check_token(token, module).is_ok();
            if first != token && is_valid(first) && is_valid(token) {
                let message = format!("`{first}` and `{token}` have one name in one module");
                let help = "an SDK numbers one of two names that it spells alike";
                self.warn(Place::Root.key(section).key(token), message).help =
                    Some(help.to_owned());
            }
        }
    }
}
