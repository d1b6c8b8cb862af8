//! A resource's life: what the runtime does around each of the provider's methods.

use std::sync::Arc;
use std::time::UNIX_EPOCH;

use super::check::{Checked, Fault, check};
use super::diff::Verdict;
use super::edits::{ORIGINALS, edited_as, with_originals};
use super::hooks::{Call, Overrides, Untyped};
use super::host::{Configured, Host};
use super::path::Pattern;
use super::state::{Birth, Stored};
use super::{Diff, Operation, Preview, State};
use crate::sdk::Ty;
use crate::sendable::Inspector;
use crate::tasks::lock;
use crate::{Error, Result, Severity, Value, urn};

/// How a `create` or an `update` ended, once there is something for the state to keep.
pub(super) struct Applied {
    pub state: Stored,
    /// Why the resource is half made, if it is.
    pub error: Option<Error>,
}

/// One request about a resource.
pub(super) struct Lifecycle<'a> {
    op: &'a Operation,
    configured: Arc<Configured>,
    hooks: &'a dyn Untyped,
    has: Overrides,
}

impl Host {
    pub fn lifecycle<'a>(&'a self, op: &'a Operation) -> Result<Lifecycle<'a>> {
        let resource = self.definition.resource(urn::token(op.urn()))?;
        Ok(Lifecycle {
            op,
            configured: self.configured()?,
            hooks: &*resource.hooks,
            has: resource.overrides,
        })
    }
}

impl Lifecycle<'_> {
    pub async fn check(&self, given: Value, old: Option<&Value>) -> Checked {
        let ty = Ty::Object(self.hooks.inputs());
        let given = check(ty, given)?;
        self.op.note(&given);
        old.into_iter().for_each(|old| self.op.note(old));
        if !self.has.check {
            return Ok(given);
        }
        if given.has_unknown() {
            return Ok(edited_as(old.unwrap_or(&Value::Null), given));
        }
        let checked = self.hooks.check(self.call(), &given, old).await;
        let checked = checked.map_err(|error| {
            let (path, reason) = (String::new(), self.op.mask(&error.to_string()));
            vec![Fault { path, reason }]
        })?;
        let checked = with_originals(check(ty, checked)?, &given);
        Ok(self.op.concealed(checked, &[&given]))
    }

    pub async fn diff(&self, old: &Stored, inputs: &Value, ignored: &[String]) -> Result<Verdict> {
        self.note(Some(old), inputs);
        if let Some(time) = old.birth.time {
            let mut newest = lock(&self.configured.newest);
            let newest = newest.entry(self.place(old)).or_insert(time);
            *newest = time.max(*newest);
        }
        let mut verdict = self.changes(old, inputs, ignored).await?;
        // An input that has become a secret changes only the state, which takes an update too.
        verdict.has_changes |= old.is_half_made || self.resealed(old, inputs).is_some();
        if old.is_half_made && !self.has.update {
            // The new one may need the name that the broken one has.
            (verdict.replaces, verdict.deletes_first) = (true, true);
        }
        Ok(verdict)
    }

    /// The outputs that a `create`, or an `update` of `old`, is expected to give. Neither is called.
    pub async fn preview(
        &self,
        old: Option<&Stored>,
        inputs: &Value,
        ignored: &[String],
    ) -> Result<Value> {
        self.note(old, inputs);
        if let Some(old) = old
            && let Some(outputs) = self.without_update(old, inputs, ignored).await?
        {
            return Ok(outputs);
        }
        let stored = old.map(|old| old.outputs.clone());
        let mut preview = Preview::new(self.hooks.outputs(), inputs, stored);
        if self.has.preview {
            self.hooks
                .preview(self.call(), inputs, &mut preview)
                .await?;
        }
        Ok(self.conceal(preview.into_outputs()?, inputs, old))
    }

    pub async fn create(&self, inputs: &Value) -> Result<Applied> {
        self.note(None, inputs);
        let result = self.hooks.create(self.call(), inputs).await;
        let mut applied = self.applied(result, inputs, None)?;
        let age = UNIX_EPOCH.elapsed().unwrap_or_default();
        applied.state.birth.time = age.as_millis().try_into().ok();
        let id = &mut applied.state.id;
        if id.is_empty() {
            // The engine would forget a resource that has no id.
            *id = self.op.name().to_owned();
            applied.state.is_half_made = true;
            (applied.error).get_or_insert(Error::new("the provider gave the resource no id"));
        } else if self.op.holds_secret(id) {
            applied.state.birth.stand_in = Some(format!("[secret]-{}", self.op.unique_name()));
            let warning = "the resource's id holds a secret, so its `id` output is only a stand-in; \
                           refer to the resource by its other outputs";
            self.op.log(Severity::Warning, warning);
        }
        lock(&self.configured.created).insert(self.key(&applied.state));
        Ok(applied)
    }

    pub async fn update(
        &self,
        old: &Stored,
        inputs: &Value,
        ignored: &[String],
    ) -> Result<Applied> {
        self.note(Some(old), inputs);
        let outputs = match self.without_update(old, inputs, ignored).await? {
            Some(outputs) => Ok(outputs),
            None => self.hooks.update(self.call(), old, inputs).await,
        };
        let result = outputs.map(|outputs| (old.id.clone(), outputs));
        self.applied(result, inputs, Some(old))
    }

    /// The resource as it is now, or `None` if it is gone. `old` is absent for an import or a `get`.
    pub async fn read(&self, id: &str, old: Option<&Stored>) -> Result<Option<Stored>> {
        self.note(old, &Value::Null);
        if !self.has.read {
            let token = urn::token(self.op.urn());
            let lack = || Error::new(format_args!("the provider cannot look up a `{token}`"));
            return old.cloned().map(Some).ok_or_else(lack);
        }
        let Some(found) = self.hooks.read(self.call(), id, old).await? else {
            return Ok(None);
        };
        if found.id.is_empty() {
            // The engine would take the resource to be gone.
            return Err(Error::new("the provider's `read` gave the resource no id"));
        }
        Inspector::OF_PROVIDER.check_entries("input", &found.inputs)?;
        Inspector::OF_PROVIDER.check_entries("output", &found.outputs)?;
        let stored = old.map_or(&Value::Null, |old| &old.inputs);
        self.op.note(&found.inputs);
        let inputs = self.op.concealed(found.inputs, &[stored]);
        Ok(Some(State {
            id: found.id,
            outputs: self.conceal(found.outputs, &inputs, old),
            inputs: with_entry(inputs, ORIGINALS, stored[ORIGINALS].clone()),
            is_half_made: old.is_some_and(|old| old.is_half_made),
            birth: birth_of(old),
        }))
    }

    pub async fn delete(&self, old: &Stored) -> Result<()> {
        self.note(Some(old), &Value::Null);
        if self.is_superseded(old) {
            let warning = "it is not deleted, because a newer resource has its id; \
                           the provider's `diff` should call `delete_before_replace`";
            self.op.log(Severity::Warning, warning);
            return Ok(());
        }
        self.hooks.delete(self.call(), old).await
    }

    /// Whether a newer resource has taken over the id, as a file of the same name does. The engine
    /// creates a replacement first, so deleting the old resource would delete the new one. After a
    /// failure it leaves that to a later run, in which it compares the new one first.
    fn is_superseded(&self, old: &Stored) -> bool {
        let newest = lock(&self.configured.newest).get(&self.place(old)).copied();
        newest > old.birth.time || lock(&self.configured.created).contains(&self.key(old))
    }

    fn place(&self, state: &Stored) -> (String, String) {
        (self.op.urn().to_owned(), state.id.clone())
    }

    fn call(&self) -> Call<'_> {
        let (provider, op) = (&*self.configured.provider, self.op);
        Call { provider, op }
    }

    fn key(&self, state: &Stored) -> (String, String) {
        (urn::token(self.op.urn()).to_owned(), state.id.clone())
    }

    fn note(&self, old: Option<&Stored>, inputs: &Value) {
        self.op.note(inputs);
        if let Some(old) = old {
            self.op.note(&old.inputs);
            // A whole list is secret for one item's sake, and its other items must not spread that.
            self.op.note_for_messages(&old.outputs);
            if old.birth.stand_in.is_some() {
                self.op.note_for_messages(&Value::secret(old.id.as_str()));
            }
        }
    }

    fn conceal(&self, outputs: Value, inputs: &Value, old: Option<&Stored>) -> Value {
        self.op.note(&outputs);
        let stored = old.map_or(&Value::Null, |old| &old.outputs);
        self.op.concealed(outputs, &[inputs, stored])
    }

    async fn changes(&self, old: &Stored, inputs: &Value, ignored: &[String]) -> Result<Verdict> {
        let [given, returned] = [self.hooks.inputs(), self.hooks.outputs()].map(Ty::Object);
        let mut diff = Diff::new(given, returned, &old.inputs, inputs);
        if self.has.diff {
            self.hooks.diff(self.call(), old, inputs, &mut diff).await?;
        }
        for path in ignored {
            diff.drop_changes(&Pattern::new(path));
        }
        diff.verdict(self.has.update)
    }

    /// The stored outputs with more marks, if some hold in plain text what is now a secret.
    fn resealed(&self, old: &Stored, inputs: &Value) -> Option<Value> {
        let outputs = self.op.concealed(old.outputs.clone(), &[inputs]);
        (outputs != old.outputs).then_some(outputs)
    }

    /// The outputs of an update that needs none of the provider's code.
    async fn without_update(
        &self,
        old: &Stored,
        inputs: &Value,
        ignored: &[String],
    ) -> Result<Option<Value>> {
        match self.resealed(old, inputs).filter(|_| !old.is_half_made) {
            Some(outputs) if !self.has.update => Ok(Some(outputs)),
            Some(outputs) => {
                let has_changes = self.changes(old, inputs, ignored).await?.has_changes;
                Ok((!has_changes).then_some(outputs))
            }
            None if self.has.update => Ok(None),
            None => Err(Error::new("the resource cannot be updated, only replaced")),
        }
    }

    /// Keeps whatever the provider has said exists, even if it then failed.
    fn applied(
        &self,
        result: Result<(String, Value)>,
        inputs: &Value,
        old: Option<&Stored>,
    ) -> Result<Applied> {
        let ((id, mut outputs), error) = match (result, self.op.take_checkpoint()) {
            (Ok((id, outputs)), _) => {
                let flaw = Inspector::OF_PROVIDER
                    .check_entries("output", &outputs)
                    .err();
                ((id, outputs), flaw)
            }
            (Err(error), Some(checkpoint)) => (checkpoint, Some(error)),
            (Err(error), None) => return Err(error),
        };
        // The engine would refuse the whole reply for an unknown, and so forget the resource.
        if let Value::Object(entries) = &mut outputs {
            entries.retain(|_, output| !output.has_unknown());
        }
        let kept = old.filter(|_| error.is_some());
        let state = State {
            id: old.map_or(id, |old| old.id.clone()),
            // The engine keeps the old inputs of an update that fails.
            inputs: kept.map_or(inputs, |old| &old.inputs).clone(),
            outputs: self.conceal(outputs, inputs, old),
            is_half_made: error.is_some(),
            birth: birth_of(old),
        };
        Ok(Applied { state, error })
    }
}

fn birth_of(old: Option<&Stored>) -> Birth {
    old.map(|old| old.birth.clone()).unwrap_or_default()
}

/// Adds an entry to an object, unless the entry is null.
pub(super) fn with_entry(mut object: Value, key: &str, entry: Value) -> Value {
    if let Value::Object(entries) = &mut object
        && !entry.is_null()
    {
        entries.insert(key.to_owned(), entry);
    }
    object
}
