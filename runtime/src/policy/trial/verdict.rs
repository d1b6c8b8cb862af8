//! The result of a trial.

use crate::mock::Deployment;
use crate::policy::Level;

/// What a [`Trial`](super::Trial) found. Each list is sorted by rule, and then by resource.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Verdict {
    /// The violations that were left after the remediations.
    pub violations: Vec<Violation>,
    /// What the preview could not judge, since a rule needs a value that it does not know.
    pub undecided: Vec<Violation>,
    /// What the program deployed. Its resources have their remediated inputs.
    pub deployment: Deployment,
    pub(super) rules: Vec<String>,
}

/// One thing that a rule tells the user.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The rule's name.
    pub rule: String,
    /// Whether this is a warning, or fails the deployment.
    pub level: Level,
    /// The logical name of the resource, or `None` if this is about the whole stack.
    pub resource: Option<String>,
    /// The message, as the user would see it.
    pub message: String,
}

impl Verdict {
    /// Returns the logical name of the resource of each violation of `rule`, sorted. A violation by
    /// the whole stack gives an empty name.
    ///
    /// # Panics
    ///
    /// If the pack has no such rule.
    #[track_caller]
    pub fn violators(&self, rule: &str) -> Vec<&str> {
        assert!(
            self.rules.iter().any(|known| known == rule),
            "the pack has no rule {rule:?}"
        );
        let violations = self
            .violations
            .iter()
            .filter(|violation| violation.rule == rule);
        Vec::from_iter(
            violations.map(|violation| violation.resource.as_deref().unwrap_or_default()),
        )
    }
}
