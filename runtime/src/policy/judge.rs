//! Runs a pack's rules, for the engine and for a trial alike.

use std::collections::BTreeMap;
use std::mem::take;
use std::rc::Rc;
use std::sync::Arc;

use serde_json::Value as Json;

use super::check::{Outcome, Stop};
use super::pack::Body;
use super::resource::{Role, Subject, View};
use super::{Check, Inputs, Level, Outputs, Pack, Rule, Stack, remedy};
use crate::grpc::{proto, wire};
use crate::secrets::Secrets;
use crate::{Error, Result, gather};

/// Makes a pack for a stack.
pub type MakePack = dyn Fn(&Stack) -> Result<Pack> + Send + Sync;

/// A valid pack, with its config.
#[derive(Clone)]
pub struct Judge {
    pub pack: Pack,
    stack: Arc<Stack>,
    /// The settings that the config gives, by their rule's name.
    settings: BTreeMap<String, BTreeMap<String, Json>>,
    secrets: Arc<Secrets>,
}

/// Something to tell the user.
pub struct Finding<'a> {
    pub rule: &'a Rule,
    pub kind: Kind,
    pub level: Level,
    /// The resource that it is about, unless it is about the whole stack.
    pub urn: Option<String>,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Violation,
    /// The preview does not know enough to judge.
    Undecided,
    /// The rule itself went wrong.
    Failure,
}

impl Judge {
    pub fn new(make: &MakePack, stack: Stack, secrets: Arc<Secrets>) -> Result<Self> {
        let pack = make(&stack)?;
        pack.validate()?;
        Ok(Self {
            pack,
            stack: Arc::new(stack),
            settings: BTreeMap::new(),
            secrets,
        })
    }

    pub fn rule_named(&mut self, name: &str) -> Result<&mut Rule> {
        let Pack {
            name: pack, rules, ..
        } = &mut self.pack;
        let rule = rules.iter_mut().find(|rule| rule.name == name);
        rule.ok_or_else(|| Error::new(format_args!("the pack {pack:?} has no rule {name:?}")))
    }

    /// Refuses a setting that is not declared, since a misspelled one would leave a default in force.
    pub fn set(&mut self, rule: &str, name: String, value: Json) -> Result<()> {
        if !self.rule_named(rule)?.schemas.contains_key(&name) {
            return Err(Error::new(format_args!(
                "the rule {rule:?} has no setting `{name}`"
            )));
        }
        let settings = self.settings.entry(rule.to_owned()).or_default();
        settings.insert(name, value);
        Ok(())
    }

    /// Runs the rules that remediate on a resource, whose inputs on the wire are `inputs`. Returns
    /// each rule that changed them, with all the inputs after its change.
    ///
    /// What else the rules find is left to [`analyze`](Self::analyze), which runs them again. A
    /// failure is not, since a rule that fails only now would let the resource through unmended.
    pub fn remediate(
        &self,
        mut subject: Subject,
        inputs: proto::Struct,
    ) -> Result<Vec<(&Rule, proto::Struct)>> {
        self.note_secrets(&subject);
        let mut inputs = proto::Value {
            struct_value: Some(inputs),
            ..proto::Value::default()
        };
        remedy::hide_defaults(&mut subject.properties);
        let (mut subject, mut changes) = (Arc::new(subject), Vec::new());
        for rule in self.enabled().filter(|rule| rule.level == Level::Remediate) {
            let Some(outcome) = self.run_for(rule, &subject) else {
                continue;
            };
            let applied = match outcome.stop {
                Some(Stop::Failed(why)) => Err(why),
                _ if outcome.edits.is_empty() => continue,
                _ => (outcome.edits.into_iter()).try_for_each(|edit| edit.apply(&mut inputs)),
            };
            applied.map_err(|why| {
                let why = self.secrets.mask(&failure(&why));
                Error::new(why).context(format_args!("{} on {}", rule.name, subject.info.name))
            })?;
            let mut properties = wire::decode_object(inputs.struct_value.clone())?;
            remedy::hide_defaults(&mut properties);
            if properties != subject.properties {
                Arc::make_mut(&mut subject).properties = properties;
                changes.push((rule, inputs.struct_value.clone().unwrap_or_default()));
            }
        }
        Ok(changes)
    }

    pub fn analyze(&self, mut subject: Subject) -> Vec<Finding<'_>> {
        remedy::hide_defaults(&mut subject.properties);
        self.note_secrets(&subject);
        let (subject, mut findings) = (Arc::new(subject), Vec::new());
        for rule in self.enabled() {
            let Some(mut outcome) = self.run_for(rule, &subject) else {
                continue;
            };
            if let (Some(path), []) = (&outcome.unmended, &*outcome.violations)
                && !remedy::are_mended(&subject.properties, take(&mut outcome.edits))
            {
                outcome.violations.push((None, unmended(path, rule.level)));
            }
            findings.extend(self.findings(rule, outcome, Some(&subject.info.urn)));
        }
        findings
    }

    pub fn analyze_stack(&self, mut subjects: Vec<Subject>) -> Vec<Finding<'_>> {
        // The engine's order changes from run to run.
        subjects.sort_by(|a, b| a.info.urn.cmp(&b.info.urn));
        subjects
            .iter()
            .for_each(|subject| self.note_secrets(subject));
        let subjects = Vec::from_iter(subjects.into_iter().map(Arc::new));
        let mut findings = Vec::new();
        for rule in self.enabled() {
            let Body::Stack(run) = &rule.body else {
                continue;
            };
            let outcome = self.run(rule, |check| {
                let outputs = |subject| Outputs::new(view(subject, &check, Role::Outputs));
                run(&Vec::from_iter(subjects.iter().map(outputs)), &check)
            });
            findings.extend(self.findings(rule, outcome, None));
        }
        findings
    }

    /// The rules that are for resources of another type.
    pub fn inapplicable(&self, token: &str) -> impl Iterator<Item = &Rule> {
        self.enabled().filter(move |rule| {
            matches!(rule.body, Body::Resource { ty: Some(ty), .. } if !ty.is_known_as(token))
        })
    }

    fn enabled(&self) -> impl Iterator<Item = &Rule> {
        (self.pack.rules.iter()).filter(|rule| rule.level != Level::Disabled)
    }

    fn note_secrets(&self, subject: &Subject) {
        self.secrets.note(&subject.properties);
        if let Some(provider) = &subject.provider {
            self.secrets.note(&provider.properties);
        }
    }

    /// Runs a rule on a resource, if it is a rule for that resource.
    fn run_for(&self, rule: &Rule, subject: &Arc<Subject>) -> Option<Outcome> {
        let Body::Resource { ty, run } = &rule.body else {
            return None;
        };
        let applies = ty.is_none_or(|ty| ty.is_known_as(&subject.info.token));
        let run = |check: Rc<Check>| run(&Inputs::new(view(subject, &check, Role::Inputs)), &check);
        applies.then(|| self.run(rule, run))
    }

    fn run(&self, rule: &Rule, run: impl FnOnce(Rc<Check>) -> Result<()>) -> Outcome {
        let given = self.settings.get(&rule.name);
        let settings = rule.schemas.iter().map(|(name, schema)| {
            let value = given.and_then(|given| given.get(name));
            (name.clone(), value.or(schema.get("default")).cloned())
        });
        Check::run(self.stack.clone(), gather(settings), run)
    }

    fn findings<'a>(
        &self,
        rule: &'a Rule,
        outcome: Outcome,
        urn: Option<&str>,
    ) -> Vec<Finding<'a>> {
        let finding = |kind, named: Option<String>, message: String| Finding {
            rule,
            kind,
            level: match kind {
                Kind::Undecided => Level::Advisory,
                _ => rule.level,
            },
            urn: named.or(urn.map(str::to_owned)),
            message: self.secrets.mask(&message),
        };
        // What stopped the rule may have kept it from a remediation that the update will make.
        let may_be_mended = rule.level == Level::Remediate
            && urn.is_some()
            && matches!(outcome.stop, Some(Stop::Unknown(_)));
        let kind = if may_be_mended {
            Kind::Undecided
        } else {
            Kind::Violation
        };
        let violations = outcome.violations.into_iter();
        let violations = violations.map(|(named, message)| finding(kind, named, message));
        let stop = outcome.stop.map(|stop| match stop {
            Stop::Unknown(why) => {
                let message = format!("can't run policy `{}` until the update: {why}", rule.name);
                finding(Kind::Undecided, None, message)
            }
            Stop::Failed(why) => finding(Kind::Failure, None, failure(&why)),
        });
        violations.chain(stop).collect()
    }
}

fn unmended(path: &str, level: Level) -> String {
    match level {
        Level::Remediate => format!("`{path}` still differs from its remediation"),
        _ => format!("`{path}` lacks the value that the level `remediate` would give it"),
    }
}

fn failure(why: &Error) -> String {
    format!("the rule failed: {why}")
}

fn view(subject: &Arc<Subject>, check: &Rc<Check>, role: Role) -> View {
    View {
        subject: subject.clone(),
        check: check.clone(),
        role,
    }
}
