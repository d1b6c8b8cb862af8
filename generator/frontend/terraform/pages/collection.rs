//! Finds a provider's pages in its repository, or in the file to which `add` saved them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostic;
use crate::source::{Source, read_text, unreadable};

/// Where the pages may be, from the folder that is given. Of two pages with one name, the first wins.
const ROOTS: [&str; 3] = ["docs", "website/docs", ""];
const ENDINGS: [&str; 4] = [".html.markdown", ".html.md", ".markdown", ".md"];
const RESOURCES: [&str; 2] = ["resources", "r"];
const DATA_SOURCES: [&str; 2] = ["data-sources", "d"];
const INDEX: &str = "index";
/// The format of the saved file.
const FORMAT: u32 = 1;
const HOW_TO_GET: &str = "give a Terraform provider's repository, or the folder of its pages; \
                          for saved pages, run `provgen add` again";

/// Pages by their files' names, without the endings.
pub type Shelf = BTreeMap<String, Page>;

/// The pages of one provider. As JSON, it is the file that `add` saves.
#[derive(Default, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Pages {
    format: u32,
    /// The version of the provider that saved pages are of.
    pub version: Option<String>,
    pub(super) index: Option<Page>,
    pub(super) resources: Shelf,
    pub(super) data_sources: Shelf,
}

#[derive(Deserialize, Serialize)]
#[serde(untagged)]
pub enum Page {
    Text(String),
    #[serde(skip)]
    File(PathBuf),
}

impl Pages {
    /// Lists the pages in a folder, or reads a file of saved ones.
    pub fn open(source: &Source) -> Result<Self, Diagnostic> {
        let path = source.name();
        if source.is_folder() {
            return Self::list(path);
        }
        let document = source.open().map_err(|fault| match path.exists() {
            true => fault,
            false => Diagnostic::about(path, "there is no such folder or file of pages")
                .with_help(HOW_TO_GET),
        })?;
        let pages = document.parse::<Self>().ok();
        pages.filter(|pages| pages.format == FORMAT).ok_or_else(|| {
            let message = "this is neither a folder nor a file of pages that this provgen saves";
            Diagnostic::about(path, message).with_help(HOW_TO_GET)
        })
    }

    fn list(folder: &Path) -> Result<Self, Diagnostic> {
        let mut pages = Self::default();
        for root in ROOTS.map(|root| folder.join(root)) {
            let count = pages.resources.len() + pages.data_sources.len();
            for (shelf, names) in [
                (&mut pages.resources, RESOURCES),
                (&mut pages.data_sources, DATA_SOURCES),
            ] {
                for name in names {
                    shelve(&root.join(name), shelf)?;
                }
            }
            // A `docs` folder with no such pages is for the provider's contributors.
            if pages.index.is_none() && pages.resources.len() + pages.data_sources.len() > count {
                let mut top = Shelf::new();
                shelve(&root, &mut top)?;
                pages.index = top.remove(INDEX);
            }
        }
        Ok(pages)
    }

    /// The text of the file to save, and a warning for each page that could not be read.
    pub fn saved(mut self, version: Option<String>) -> (String, Vec<Diagnostic>) {
        let mut warnings = Vec::new();
        let mut load = |page: &mut Page| match page.text().map(Cow::into_owned) {
            Ok(text) => {
                *page = Page::Text(text);
                true
            }
            Err(warning) => {
                warnings.push(warning);
                false
            }
        };
        self.index.take_if(|page| !load(page));
        self.resources.retain(|_, page| load(page));
        self.data_sources.retain(|_, page| load(page));
        (self.format, self.version) = (FORMAT, version);
        let json = serde_json::to_string_pretty(&self).expect("every page is text");
        (json + "\n", warnings)
    }
}

impl Page {
    /// The page's Markdown, with Unix line ends. The error is a warning.
    pub(super) fn text(&self) -> Result<Cow<'_, str>, Diagnostic> {
        let text = match self {
            Self::Text(text) => Cow::Borrowed(text.as_str()),
            Self::File(path) => Cow::Owned(read_text(path).map_err(|mut fault| {
                fault.message += ", so this page is left out";
                fault.into_warning()
            })?),
        };
        Ok(match text.contains('\r') {
            true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
            false => text,
        })
    }
}

/// Adds the pages that are directly in `folder`, if there is such a folder.
fn shelve(folder: &Path, shelf: &mut Shelf) -> Result<(), Diagnostic> {
    if !folder.is_dir() {
        return Ok(());
    }
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|cause| unreadable(folder, &cause))?;
    paths.sort();
    for path in paths {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let name = ENDINGS.iter().find_map(|ending| file.strip_suffix(ending));
        if let Some(name) = name.filter(|name| !name.starts_with('.') && path.is_file()) {
            shelf.entry(name.to_owned()).or_insert(Page::File(path));
        }
    }
    Ok(())
}
