//! Splits a page at its headings, and says what each section is for.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use super::blocks::{self, Block, Kind};
use super::entry::Lead;
use super::pattern;

pub struct Outline<'a> {
    front_matter: &'a str,
    pub sections: Vec<Section>,
}

/// A heading, and what stands between it and the next one.
pub struct Section {
    pub role: Role,
    /// The heading's level, or 0 for the text before any heading.
    pub level: usize,
    pub title: String,
    /// Whether the title says only what the role does, as "Argument Reference" does.
    pub is_generic: bool,
    /// The index of the section whose heading this one is under.
    pub parent: Option<usize>,
    pub blocks: Vec<Block>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// What stands under the page's title.
    Summary,
    Examples,
    Reference(Side),
    Import,
    /// Any other prose.
    Remarks,
}

/// Which of a page's two lists a property is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Arguments,
    Attributes,
}

impl<'a> Outline<'a> {
    pub fn new(page: &'a str) -> Self {
        let (front_matter, body) = split_front_matter(page);
        let mut outline = Self {
            front_matter,
            sections: Vec::new(),
        };
        outline.open(0, String::new());
        let mut has_arguments = false;
        for block in blocks::parse(body) {
            static ARGUMENTS: LazyLock<Regex> = pattern!(r"^The following arguments are \w+:$");
            has_arguments |= outline.last().role == Role::Reference(Side::Arguments);
            if let Kind::Heading(level) = block.kind {
                let anchor = outline
                    .last()
                    .blocks
                    .pop_if(|last| last.kind == Kind::Anchor);
                outline.open(level, block.text);
                outline.last().blocks.extend(anchor);
                continue;
            } else if !has_arguments && ARGUMENTS.is_match(&block.text) {
                outline.open(2, "Arguments".to_owned());
            }
            outline.last().blocks.push(block);
        }
        outline.settle_roles();
        outline
    }

    /// The summary in the front matter, for a page that has none under its title.
    pub fn blurb(&self) -> Option<String> {
        #[derive(Deserialize)]
        struct FrontMatter {
            description: String,
        }
        let front_matter = serde_saphyr::from_str::<FrontMatter>(self.front_matter).ok()?;
        Some(Vec::from_iter(front_matter.description.split_whitespace()).join(" "))
    }

    fn last(&mut self) -> &mut Section {
        self.sections
            .last_mut()
            .expect("a page starts with a section")
    }

    fn open(&mut self, level: usize, title: String) {
        let mut parent = self.sections.len().checked_sub(1);
        while let Some(section) = parent.map(|index| &self.sections[index])
            && (section.level >= level || section.role == Role::Summary)
        {
            parent = section.parent;
        }
        let inherited = parent.map(|index| self.sections[index].role);
        let (role, is_generic) = match (role_of(&title), inherited) {
            _ if level == 0 => (Role::Summary, true),
            // Such as the "Required" of an identity's schema, or "Import a key" among examples.
            (Some((Role::Reference(_), _)), Some(Role::Import)) if !title.contains("Reference") => {
                (Role::Import, false)
            }
            (Some((_, false)), Some(role @ (Role::Examples | Role::Import))) => (role, false),
            (Some(known), _) => known,
            (None, Some(role)) => (role, false),
            (None, None) if self.sections.len() == 1 && is_title(level, &title) => {
                (Role::Summary, true)
            }
            (None, None) => (Role::Remarks, false),
        };
        self.sections.push(Section {
            role,
            level,
            title,
            is_generic,
            parent: parent.filter(|_| {
                !is_generic || !matches!(inherited, Some(Role::Examples | Role::Import))
            }),
            blocks: Vec::new(),
        });
    }

    /// After the first list of properties, a section with an unknown title is a reference if it
    /// lists some, and otherwise prose.
    fn settle_roles(&mut self) {
        let mut side = None;
        for section in &mut self.sections {
            let lists = || section.blocks.iter().any(|block| Lead::of(block).is_some());
            match (section.role, side) {
                (Role::Reference(own), _) if section.is_generic || lists() => side = Some(own),
                (Role::Reference(_), _) if is_about_block(&section.title) => {}
                (Role::Reference(_), _) => section.role = Role::Remarks,
                (Role::Remarks, Some(side)) if lists() => section.role = Role::Reference(side),
                (Role::Examples, Some(side)) if section.blocks.iter().any(Lead::is_qualified) => {
                    section.role = Role::Reference(side);
                }
                _ => {}
            }
        }
    }
}

/// The role that a title gives its section, and whether the title says no more than that.
fn role_of(title: &str) -> Option<(Role, bool)> {
    static GENERIC: LazyLock<Regex> = pattern!(
        r"^(?:(?:the|following|supported|resource|common|additional|exported|computed|required|optional|nested|provider|input|output|configuration|references?|and|are) ?)*(argument|attribute|parameter|propert|schema|required|optional|read.only|output|input|field|block)(?:s|y|ies)?(?: (?:are|supported|exported|refer\w*|list))*$"
    );
    static EXAMPLE: LazyLock<Regex> = pattern!(r"\bexamples?\b|\busage$|^usage\b");
    let is_name = title.starts_with('`') && title.ends_with('`');
    let title = title.to_lowercase();
    let title = title.trim_matches(|c: char| !c.is_alphabetic());
    let side = |is_read| {
        Role::Reference(if is_read {
            Side::Attributes
        } else {
            Side::Arguments
        })
    };
    if is_name {
        None
    } else if let Some(generic) = GENERIC.captures(title) {
        let is_read = ["at", "read", "out"]
            .iter()
            .any(|start| generic[1].starts_with(start));
        // Alone, these are as likely to be the names of blocks.
        let is_plain = !["parameter", "propert", "field", "input", "output"].contains(&&generic[1]);
        (is_plain || title.contains(' ')).then_some((side(is_read), true))
    } else if matches!(title, "import" | "imports" | "importing") {
        Some((Role::Import, true))
    } else if title.starts_with("import ") || title.starts_with("importing ") {
        Some((Role::Import, false))
    } else if title.starts_with("nested schema") || matches!(title, "timeouts" | "timeout") {
        Some((side(false), false))
    } else if EXAMPLE.is_match(title) {
        Some((Role::Examples, title.starts_with("example usage")))
    } else if title.contains("attributes reference") || title.contains("attribute reference") {
        Some((side(true), false))
    } else {
        (title.contains("argument reference") || title.contains("arguments reference"))
            .then_some((side(false), false))
    }
}

/// Whether a page's first heading is its title.
fn is_title(level: usize, heading: &str) -> bool {
    level == 1 || heading.contains('_')
}

/// Whether a title is a block's name, and not that of a topic.
fn is_about_block(title: &str) -> bool {
    let title = title.to_lowercase();
    !title.contains(' ')
        || ["block", "nested schema", "argument", "attribute"]
            .iter()
            .any(|word| title.contains(word))
}

fn split_front_matter(page: &str) -> (&str, &str) {
    static FRONT_MATTER: LazyLock<Regex> =
        pattern!(r"(?s)\A\s*---[ \t]*\n.*?\n\s*---+[ \t]*(?:\n|\z)");
    let end = FRONT_MATTER.find(page).map_or(0, |found| found.end());
    let (front_matter, body) = page.split_at(end);
    (front_matter.trim().trim_matches('-'), body)
}
