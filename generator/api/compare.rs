//! Compares two versions of some schemas.

use super::load::Loaded;
use super::{Generator, on_workers};
use crate::diagnostic::Error;
use crate::diff::{self, Diff, PackageOptions, Pair, Side};
use crate::ir::PackageId;
use crate::select::Selection;
use crate::settings::Language;
use crate::source::Source;

impl Generator {
    /// Says what changes from `old` to `new`, and what each change breaks.
    ///
    /// Each is a file, a folder of them, or [`Source::text`]. The settings apply to both, and
    /// [`schemas`](Self::schemas) is not read. Every language is judged unless some are set.
    ///
    /// ```no_run
    /// let diff = provgen::Generator::new().only("eflo").diff("old.json", "new.json")?;
    /// assert!(!diff.is_breaking(), "{}", diff.to_text());
    /// # Ok::<(), provgen::Error>(())
    /// ```
    pub fn diff(&self, old: impl Into<Source>, new: impl Into<Source>) -> Result<Diff, Error> {
        let sources = Pair::of(old.into(), new.into());
        on_workers(|| {
            let Pair { old, new } = sources.par_map(|source| self.load(&[source]));
            let mut loaded = match (old, new) {
                (Ok(old), Ok(new)) => Pair::of(old, new),
                (Err(old), Err(new)) => return Err(old.join(new)),
                (Err(error), _) | (_, Err(error)) => return Err(error),
            };
            self.check_choices(loaded.as_ref())?;
            let sides = loaded.as_ref().par_map(|loaded| self.side(loaded));
            let mut diff = diff::compare(sides.as_ref());
            drop(sides);
            diff.warnings = std::mem::take(&mut loaded.new.warnings);
            // The caller need not wait while a million strings are freed.
            rayon::spawn(|| drop(loaded));
            Ok(diff)
        })
    }

    /// A pattern or a package's name is at fault only if neither version has what it chooses.
    fn check_choices(&self, loaded: Pair<&Loaded>) -> Result<(), Error> {
        let Pair { old, mut new } = loaded.map(|it| {
            [
                self.unknown_packages(it.names()),
                self.unmatched_patterns(it),
            ]
            .concat()
        });
        new.retain(|new| {
            (old.iter()).any(|old| old.path == new.path && old.message == new.message)
        });
        Error::check(new).map(drop)
    }

    fn side<'a>(&self, loaded: &'a Loaded) -> Side<'a> {
        let (ir, patterns) = (&loaded.ir, self.patterns(loaded));
        let options = |id: PackageId| {
            let settings = self.settings.package(&ir[id].name);
            let is_wanted = self.is_chosen(&ir[id].name);
            (is_wanted && !loaded.origins[id].is_dependency).then(|| PackageOptions {
                languages: (settings.lang).unwrap_or(vec![Language::Rust, Language::Python]),
                share_types: settings.share_types == Some(true),
            })
        };
        let selection = Selection::new(ir, |id| &patterns[id]);
        Side::new(ir, selection, ir.packages.ids().map(options).collect())
    }
}
