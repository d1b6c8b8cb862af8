//! Compares two versions of some schemas.

use super::choose::reading;
use super::load::Loaded;
use super::{Generator, on_workers};
use crate::backend::{self, Version};
use crate::diagnostic::{Diagnostic, Error};
use crate::diff::{self, Diff, Pair, Side};
use crate::ir::PackageId;
use crate::language::Language;
use crate::source::Source;
use crate::used::{ProgramWords, Sdks, Uses};

impl Generator {
    /// Compares two versions of some schemas, and reports each change with what it breaks.
    ///
    /// `old` and `new` are each the path of a file or a folder, or a [`Source`]. The generator's
    /// options apply to both, and its own [`schemas`](Self::schemas) are not read. Changes are
    /// judged for every language, unless [`languages`](Self::languages) or the settings name some.
    ///
    /// ```no_run
    /// let diff = provgen::Generator::new().only("eflo").diff("old.json", "new.json")?;
    /// assert!(!diff.is_breaking(), "{}", diff.to_text());
    /// # Ok::<(), provgen::Error>(())
    /// ```
    pub fn diff(&self, old: impl Into<Source>, new: impl Into<Source>) -> Result<Diff, Error> {
        self.diff_sources(self, &[old.into()], &[new.into()])
    }

    /// Compares the schemas of `earlier` with this generator's, reading each side with its own
    /// settings.
    ///
    /// Unlike [`diff`](Self::diff), it also finds changes in the settings, such as a new version of
    /// a Terraform provider or of the bridge. This generator's options choose the members and the
    /// languages to report on.
    pub fn diff_from(&self, earlier: &Self) -> Result<Diff, Error> {
        self.diff_sources(earlier, &earlier.sources()?, &self.sources()?)
    }

    fn diff_sources(&self, earlier: &Self, old: &[Source], new: &[Source]) -> Result<Diff, Error> {
        let sides = Pair::of((earlier, old), (self, new));
        on_workers(|| {
            let Pair { old, new } =
                sides.par_map(|(generator, sources)| generator.without_pages().load(sources));
            let mut loaded = match (old, new) {
                (Ok(old), Ok(new)) => Pair::of(old, new),
                (Err(old), Err(new)) => return Err(old.join(new)),
                (Err(error), _) | (_, Err(error)) => return Err(error),
            };
            self.share_crds_name(Pair::of(&mut loaded.old, &mut loaded.new));
            earlier.restore_stated_versions(self, &mut loaded.old);
            self.restore_stated_versions(earlier, &mut loaded.new);
            self.check_choices(loaded.as_ref())?;
            let sources = self.read_programs(loaded.old.names().chain(loaded.new.names()))?;
            let chooser = self.with_lost_patterns(earlier, &loaded.old, &loaded.new);
            let diff = chooser.compare(loaded.as_ref(), &sources);
            // The caller need not wait while a million strings are freed.
            rayon::spawn(|| drop(loaded));
            Ok(diff)
        })
    }

    fn compare(&self, loaded: Pair<&Loaded>, sources: &ProgramWords) -> Diff {
        let sides = loaded.par_map(|loaded| self.side(loaded, sources));
        let (uses, unparsed) = self.uses(loaded, sources);
        let judges = Vec::from_iter(Language::ALL.iter().map(|&language| {
            backend::of(language).judge(sides.as_ref().map(|side| self.version(side, language)))
        }));
        let judges = Vec::from_iter(judges.iter().map(Box::as_ref));
        let mut diff = diff::compare(sides.as_ref(), &judges, &uses);
        diff.warnings = sides
            .new
            .selection
            .relevant(&loaded.new.ir, &loaded.new.warnings);
        diff.warnings.extend(unparsed);
        diff
    }

    /// What the programs do with the old SDKs, and a warning for each source that does not parse.
    fn uses(&self, loaded: Pair<&Loaded>, sources: &ProgramWords) -> (Uses, Vec<Diagnostic>) {
        let (mut uses, mut warnings) = (Uses::default(), Vec::new());
        for &language in &sources.languages {
            let Pair { old, new } = loaded.map(|Loaded { ir, .. }| Sdks {
                ir,
                reader: backend::of(language).reader(ir),
            });
            warnings.extend(uses.trace(sources, language, &old, &new));
        }
        if !sources.languages.is_empty() {
            uses.whole = self.used_in_full(loaded.old);
        }
        (uses, warnings)
    }

    /// Fails for each pattern or package name that matches nothing in either version.
    fn check_choices(&self, loaded: Pair<&Loaded>) -> Result<(), Error> {
        let Pair { old, mut new } = loaded.map(|side| {
            [
                self.unknown_packages(side.names()),
                self.unmatched_patterns(side),
            ]
            .concat()
        });
        new.retain(|new| {
            old.iter()
                .any(|old| old.path == new.path && old.message == new.message)
        });
        Error::check(new).map(drop)
    }

    fn side<'a>(&self, loaded: &'a Loaded, sources: &ProgramWords) -> Side<'a> {
        let ir = &loaded.ir;
        let languages = |id: PackageId| {
            let is_wanted = self.is_chosen(&ir[id].name) && !loaded.origins[id].is_dependency;
            let chosen = self.settings.package(&ir[id].name).lang;
            let mut languages = chosen.unwrap_or(Language::ALL.to_vec());
            if self.is_traced(loaded, id) {
                languages.retain(|language| sources.languages.contains(language));
            }
            is_wanted.then_some(languages)
        };
        Side {
            ir,
            selection: self.selection(loaded, &reading(loaded, sources)),
            languages: ir.packages.ids().map(languages).collect(),
            is_traced: ir
                .packages
                .ids()
                .map(|id| self.is_traced(loaded, id))
                .collect(),
        }
    }

    fn version<'a>(&self, side: &Side<'a>, language: Language) -> Version<'a> {
        let ir = side.ir;
        let is_judged = |id: &PackageId| {
            side.languages[*id]
                .iter()
                .flatten()
                .any(|judged| *judged == language)
        };
        let packages = ir.packages.ids().filter(is_judged);
        let packages = packages.map(|id| (id, self.settings.package(&ir[id].name)));
        Version {
            ir,
            packages: packages.collect(),
        }
    }
}
