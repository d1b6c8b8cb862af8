//! What an author declares: a pack and its rules.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde_json::Value as Json;

use super::{Check, Inputs, Outputs};
use crate::sdk::{Inspected, ResourceType};
use crate::{Error, Result};

/// What happens when a rule finds a violation. A pack's config file can change it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// The violation is shown as a warning.
    Advisory,
    /// The preview or the update fails.
    Mandatory,
    /// The rule's [remediations](Check::remediate) are applied, and then it runs again as a
    /// mandatory one.
    Remediate,
    /// The rule does not run.
    Disabled,
}

/// A named list of rules.
#[derive(Debug, Clone)]
#[must_use]
pub struct Pack {
    pub(super) name: String,
    pub(super) version: String,
    pub(super) rules: Vec<Rule>,
}

impl Pack {
    /// Makes a pack with no rules. A `version` in PulumiPolicy.yaml takes the place of this one.
    pub fn new(name: impl Into<String>, version: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            version: version.into(),
            rules: Vec::new(),
        }
    }

    /// Adds a rule. Remediations are applied in the order of their rules.
    pub fn rule(mut self, rule: Rule) -> Self {
        self.rules.push(rule);
        self
    }

    pub(super) fn validate(&self) -> Result<()> {
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
        if !(1..=100).contains(&self.name.len()) || !self.name.chars().all(is_allowed) {
            return Err(Error::new(format_args!(
                "a pack cannot be named {:?}: use 1 to 100 letters, digits, `-`, `_` and `.`",
                self.name
            )));
        }
        let mut names = BTreeSet::new();
        for rule in &self.rules {
            let is_repeated = !names.insert(&rule.name);
            let repeated = || is_repeated.then(|| "another rule has this name".to_owned());
            if let Some(flaw) = rule.flaw().or_else(repeated) {
                return Err(Error::new(flaw).context(format_args!("rule {:?}", rule.name)));
            }
        }
        Ok(())
    }
}

/// One requirement on resources, with the code that checks it. It is
/// [mandatory](Level::Mandatory) unless [`level`](Self::level) says otherwise.
///
/// A rule reports to its [`Check`]. If it returns an error, panics or cannot read a property, that
/// counts as a violation. It may block, as it would to ask a service.
#[derive(Clone)]
#[must_use]
pub struct Rule {
    pub(super) name: String,
    pub(super) description: String,
    pub(super) level: Level,
    /// The JSON Schema of each setting.
    pub(super) schemas: BTreeMap<String, Json>,
    pub(super) body: Body,
}

#[derive(Clone)]
pub(super) enum Body {
    Resource {
        /// The one type of resource that the rule is for, or `None` for all.
        ty: Option<&'static ResourceType>,
        run: Code<Inputs>,
    },
    Stack(Code<[Outputs]>),
}

pub(super) type Code<Subject> = Arc<dyn Fn(&Subject, &Check) -> Result<()> + Send + Sync>;

impl Rule {
    /// Makes a rule for each resource of an SDK's type `R`. It sees the resource's inputs, before
    /// the resource is created or changed. It also runs for the types that the schema lists as
    /// aliases of `R`.
    pub fn resource<R: Inspected>(
        name: impl Into<String>,
        description: impl Into<String>,
        run: impl Fn(&Inputs<R>, &Check) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let body = Body::Resource {
            ty: Some(R::TYPE),
            run: Arc::new(move |inputs, check| run(&inputs.cast(), check)),
        };
        Self::new(name.into(), description.into(), body)
    }

    /// Makes a rule for every resource, whatever its type. Providers, components and the stack
    /// itself are resources too.
    pub fn any_resource(
        name: impl Into<String>,
        description: impl Into<String>,
        run: impl Fn(&Inputs, &Check) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let (ty, run) = (None, Arc::new(run));
        Self::new(name.into(), description.into(), Body::Resource { ty, run })
    }

    /// Makes a rule for the whole stack. It sees the outputs of every resource, once the program
    /// has ended. In an update the resources exist by then, so only a preview can keep them out.
    pub fn stack(
        name: impl Into<String>,
        description: impl Into<String>,
        run: impl Fn(&[Outputs], &Check) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self::new(name.into(), description.into(), Body::Stack(Arc::new(run)))
    }

    fn new(name: String, description: String, body: Body) -> Self {
        Self {
            name,
            description,
            level: Level::Mandatory,
            schemas: BTreeMap::new(),
            body,
        }
    }

    /// Sets what happens when the rule finds a violation.
    pub fn level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Declares a setting, which the rule reads with [`Check::setting`].
    ///
    /// `schema` is a JSON Schema, to which the engine holds the pack's config file. The file must
    /// give the setting unless the schema has a `default`.
    pub fn setting(mut self, name: impl Into<String>, schema: Json) -> Self {
        self.schemas.insert(name.into(), schema);
        self
    }

    /// Why the engine could not tell this rule or its settings from other keys of a config file.
    fn flaw(&self) -> Option<String> {
        if ["", "all"].contains(&&*self.name) {
            return Some("Pulumi allows no rule this name".to_owned());
        }
        self.schemas.iter().find_map(|(name, schema)| match name {
            _ if name == "enforcementLevel" => {
                Some(format!("Pulumi reserves the setting `{name}`"))
            }
            _ if !schema.is_object() => Some(format!("the schema of `{name}` is not an object")),
            _ => None,
        })
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut list = f.debug_struct("Rule");
        list.field("name", &self.name).field("level", &self.level);
        list.finish_non_exhaustive()
    }
}
