//! Saves a Terraform provider's pages beside its schema, so that `gen` needs no network.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use path_clean::clean;

use super::Fetching;
use super::download::Schema;
use crate::api::{Generator, Progress, usage};
use crate::diagnostic::{Diagnostic, Error};
use crate::fetch::clone_pages;
use crate::files::with_slashes;
use crate::frontend::Pages;
use crate::settings::Docs;
use crate::source::Source;

/// The extension of a file of pages. It is none that a schema has, since both share a folder.
const EXTENSION: &str = "pages";

/// Pages that are yet to be saved: their file, and its text.
pub type Unsaved = (PathBuf, Arc<String>);

/// What a project has for a package's pages.
#[derive(PartialEq)]
enum Held {
    Nothing,
    /// Pages that an earlier run saved, with the provider's version at that time.
    Saved(Option<String>),
    /// The settings name the saved file, which is missing or damaged.
    Lost,
    /// The settings name other pages, or ask for none, and no `--docs` overrides that.
    OwnChoice,
    /// Some other file is where the pages would be saved.
    Obstacle,
}

impl Fetching<'_> {
    /// Takes the pages that `--docs` gives, or else fetches those of the schema's version.
    pub(super) fn keep_pages(&mut self, schema: &Schema) -> Result<(), Error> {
        let name = &schema.package.name;
        let held = self.held_pages(name);
        if let Some(Docs::At(given)) = &self.caller.settings.overrides.docs {
            if held == Held::Obstacle {
                return Err(self.obstacle(name).with_help("move it").into());
            }
            return self.take_pages(schema, given.name());
        }
        let (Some(address), Some(version)) = (schema.origin.address(), &schema.package.version)
        else {
            return Ok(());
        };
        let fetched = match (&held, address.repository()) {
            (Held::Saved(Some(saved)), _) if saved == version => Ok(()),
            (Held::OwnChoice, _) | (Held::Nothing | Held::Obstacle, None) => Ok(()),
            (Held::Obstacle, _) => Err(self.obstacle(name)),
            (_, None) => Err(usage("only the two public registries' are fetched")),
            (_, Some(url)) => self.fetch_pages(schema, &url, version),
        };
        if let Err(cause) = fetched {
            self.go_on_without_pages(schema, held, &cause);
        }
        Ok(())
    }

    fn pages_file(&self, name: &str) -> PathBuf {
        self.file_of(name).with_extension(EXTENSION)
    }

    fn held_pages(&self, name: &str) -> Held {
        let file = self.pages_file(name);
        let saved = file.is_file().then(|| Pages::open(&Source::from(&file)));
        let is_file = |pages: &Source| clean(pages.name()) == clean(&file) && !file.is_dir();
        match (self.settings.package(name).docs, saved) {
            (Some(Docs::At(pages)), saved) if is_file(&pages) => match saved {
                Some(Ok(pages)) => Held::Saved(pages.version),
                _ => Held::Lost,
            },
            (Some(_), _) if self.caller.settings.overrides.docs.is_none() => Held::OwnChoice,
            (_, None | Some(Err(_))) if file.exists() => Held::Obstacle,
            _ => Held::Nothing,
        }
    }

    fn obstacle(&self, name: &str) -> Diagnostic {
        let file = self.pages_file(name);
        let file = file.display();
        usage(format!(
            "provgen did not save {file}, so it is not replaced"
        ))
    }

    fn fetch_pages(&mut self, schema: &Schema, url: &str, version: &str) -> Result<(), Diagnostic> {
        self.caller.notify(Progress::Fetching(url));
        let clone = clone_pages(url, version)?;
        let taken = self.take_pages(schema, clone.path());
        taken.map_err(|_| usage(format!("{url} has no page of this provider")))
    }

    /// Records the pages at `path`, to be saved later. It fails if they are another provider's.
    fn take_pages(&mut self, schema: &Schema, path: &Path) -> Result<(), Error> {
        let name = &schema.package.name;
        let source = Source::text(format!("<schema of {name}>"), schema.text.as_str());
        self.reader().schemas(source).docs(path).package_info()?;
        let (text, warnings) = Pages::open(&path.into())?.saved(schema.package.version.clone());
        self.warnings.extend(warnings);
        let file = self.pages_file(name);
        let project = self.record.file.parent().unwrap_or(Path::new(""));
        let key = with_slashes(file.strip_prefix(project).unwrap_or(&file));
        self.record.set_docs(name, Some(&key));
        self.pages.insert(name.clone(), (file, text.into()));
        Ok(())
    }

    /// Says why no pages were fetched, and what the SDK has instead.
    fn go_on_without_pages(&mut self, schema: &Schema, held: Held, cause: &Diagnostic) {
        let (name, source) = (&schema.package.name, &schema.origin.source);
        let outcome = match held {
            Held::Saved(Some(version)) => format!("keeps the pages of {version}"),
            Held::Saved(None) => "keeps its earlier pages".to_owned(),
            Held::Lost => {
                self.record.set_docs(name, None);
                let file = self.pages_file(name);
                format!("loses its pages, since {} cannot be read", file.display())
            }
            _ => "has only the descriptions in its schema".to_owned(),
        };
        let cause = &cause.message;
        let message = format!("no pages were fetched for `{name}`, so its SDK {outcome}: {cause}");
        self.warn(usage(message).with_help(format!(
            "give them with `provgen add {source} --docs DIR`; \
             to do without, set `docs = false` under `[packages.{name}]`"
        )));
    }

    /// Has the generator read the pages that are yet to be saved.
    pub(super) fn with_unsaved_pages(&self, mut generator: Generator) -> Generator {
        for (name, (file, text)) in &self.pages {
            let pages = Source::text(file.display().to_string(), text.as_str());
            let table = generator.settings.packages.entry(name.clone()).or_default();
            table.docs = Some(Docs::At(pages));
        }
        generator
    }
}
