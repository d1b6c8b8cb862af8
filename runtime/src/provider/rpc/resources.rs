//! The requests about custom resources, and about the provider's own settings as a resource.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::files::Codec;
use super::{Server, proto};
use crate::grpc::server::Failure;
use crate::provider::check::{Checked, Fault};
use crate::provider::diff::{Kind, PathChange, Verdict};
use crate::provider::edits::ORIGINALS;
use crate::provider::lifecycle::{Applied, with_entry};
use crate::provider::state::{Birth, Stored};
use crate::provider::{Operation, State};
use crate::{Result, Value, gather};

/// The output that marks a resource as half made. The engine has a note of its own, but it tells no
/// provider of it, and a refresh clears it.
const HALF_MADE: &str = "__halfMade";

/// The output that holds [`Birth::time`].
const CREATED: &str = "__created";

/// The secret output that holds the id, if the engine has only a stand-in.
const ID: &str = "__id";

type Answer<T> = Result<T, Failure>;

impl Server {
    pub(super) async fn check_config(
        self: Arc<Self>,
        request: proto::CheckRequest,
    ) -> Result<proto::CheckResponse> {
        let mut codec = Codec::default();
        let checked = self.host.check_config(&codec.decode(request.news)?);
        Ok(check_response(&codec, checked))
    }

    /// Leaves to the engine any change that does not replace the provider, since it also knows of
    /// the settings that it adds.
    pub(super) async fn diff_config(
        self: Arc<Self>,
        request: proto::DiffRequest,
    ) -> Result<proto::DiffResponse> {
        let mut codec = Codec::default();
        let (old, new) = (
            codec.decode(request.old_inputs)?,
            codec.decode(request.news)?,
        );
        let verdict = self.host.diff_config(&old, &new)?;
        let replaces = properties(&verdict, |change| change.replaces);
        let changes = match verdict.replaces {
            true => proto::DiffChanges::DiffSome,
            false => proto::DiffChanges::DiffUnknown,
        };
        Ok(proto::DiffResponse {
            changes: changes as i32,
            diffs: replaces.clone(),
            replaces,
            ..Default::default()
        })
    }

    pub(super) async fn check(
        self: Arc<Self>,
        request: proto::CheckRequest,
    ) -> Answer<proto::CheckResponse> {
        self.answer(async move |host| {
            let (op, mut codec) = (host.operation(&request.urn, None), Codec::default());
            // The files of the new inputs come first, so that theirs are the hashes that go back.
            let (new, old) = (codec.decode(request.news)?, codec.decode(request.olds)?);
            let old = Some(&old).filter(|old| !is_empty(old));
            let checked = host.lifecycle(&op)?.check(new, old).await;
            Ok(check_response(&codec, checked.map(never_empty)))
        })
        .await
    }

    pub(super) async fn diff(
        self: Arc<Self>,
        request: proto::DiffRequest,
    ) -> Answer<proto::DiffResponse> {
        self.answer(async move |host| {
            let (op, mut codec) = (host.operation(&request.urn, None), Codec::default());
            let old = stored(&mut codec, request.id, request.old_inputs, request.olds)?;
            let (new, ignored) = (codec.decode_elided(request.news)?, &request.ignore_changes);
            Ok(diff_response(
                host.lifecycle(&op)?.diff(&old, &new, ignored).await?,
            ))
        })
        .await
    }

    pub(super) async fn create(
        self: Arc<Self>,
        request: proto::CreateRequest,
    ) -> Answer<proto::CreateResponse> {
        self.answer(async move |host| {
            let op = host.operation(&request.urn, limit(request.timeout));
            let (resource, mut codec) = (host.lifecycle(&op)?, Codec::default());
            let inputs = codec.decode(request.properties)?;
            let (id, properties) = match request.preview {
                true => (
                    String::new(),
                    codec.encode(resource.preview(None, &inputs, &[]).await?),
                ),
                false => finished(&op, &codec, resource.create(&inputs).await?)?,
            };
            Ok(proto::CreateResponse { id, properties })
        })
        .await
    }

    pub(super) async fn update(
        self: Arc<Self>,
        request: proto::UpdateRequest,
    ) -> Answer<proto::UpdateResponse> {
        self.answer(async move |host| {
            let op = host.operation(&request.urn, limit(request.timeout));
            let (resource, mut codec) = (host.lifecycle(&op)?, Codec::default());
            let old = stored(&mut codec, request.id, request.old_inputs, request.olds)?;
            let (new, ignored) = (codec.decode(request.news)?, &request.ignore_changes);
            let properties = match request.preview {
                true => codec.encode(resource.preview(Some(&old), &new, ignored).await?),
                false => finished(&op, &codec, resource.update(&old, &new, ignored).await?)?.1,
            };
            Ok(proto::UpdateResponse { properties })
        })
        .await
    }

    pub(super) async fn read(
        self: Arc<Self>,
        request: proto::ReadRequest,
    ) -> Answer<proto::ReadResponse> {
        self.answer(async move |host| {
            let op = host.operation(&request.urn, limit(request.timeout));
            let (resource, mut codec) = (host.lifecycle(&op)?, Codec::default());
            let old = stored(&mut codec, request.id, request.inputs, request.properties)?;
            op.note_for_messages(&old.outputs);
            let stored = Some(&old).filter(|old| !is_empty(&old.inputs));
            let Some(found) = resource.read(&old.id, stored).await? else {
                return Ok(proto::ReadResponse::default());
            };
            Ok(proto::ReadResponse {
                id: found.public_id(),
                properties: codec.encode(outputs(&found)),
                inputs: codec.encode(never_empty(found.inputs)),
            })
        })
        .await
    }

    pub(super) async fn delete(
        self: Arc<Self>,
        request: proto::DeleteRequest,
    ) -> Answer<proto::Empty> {
        self.answer(async move |host| {
            let op = host.operation(&request.urn, limit(request.timeout));
            let mut codec = Codec::default();
            let old = stored(
                &mut codec,
                request.id,
                request.old_inputs,
                request.properties,
            )?;
            host.lifecycle(&op)?.delete(&old).await?;
            Ok(proto::Empty {})
        })
        .await
    }
}

fn is_empty(object: &Value) -> bool {
    object.as_object().is_none_or(|entries| entries.is_empty())
}

/// Only its inputs tell a resource that the stack has from one that is new, imported or looked up.
fn never_empty(inputs: Value) -> Value {
    match is_empty(&inputs) {
        true => with_entry(inputs, ORIGINALS, Value::Object(Default::default())),
        false => inputs,
    }
}

/// A custom timeout. The engine sends 0 for none.
fn limit(seconds: f64) -> Option<Duration> {
    (Duration::try_from_secs_f64(seconds).ok()).filter(|limit| !limit.is_zero())
}

fn stored(
    codec: &mut Codec,
    id: String,
    inputs: Option<proto::Struct>,
    outputs: Option<proto::Struct>,
) -> Result<Stored> {
    let (inputs, mut outputs) = (codec.decode_elided(inputs)?, codec.decode_elided(outputs)?);
    let mut take = |key| match &mut outputs {
        Value::Object(entries) => entries.remove(key).unwrap_or_default().reveal(),
        _ => Value::Null,
    };
    let (is_half_made, time) = (!take(HALF_MADE).is_null(), take(CREATED).as_i64());
    let (id, stand_in) = match take(ID) {
        Value::String(secret) => (secret, Some(id)),
        _ => (id, None),
    };
    Ok(State {
        id,
        inputs,
        outputs,
        is_half_made,
        birth: Birth { time, stand_in },
    })
}

fn outputs(state: &Stored) -> Value {
    let mark = state.is_half_made.then_some(Value::Bool(true));
    let id = (state.birth.stand_in.as_ref()).map(|_| Value::secret(state.id.as_str()));
    let notes = [
        (ID, id),
        (HALF_MADE, mark),
        (CREATED, state.birth.time.map(Value::from)),
    ];
    let add =
        |outputs, (key, note): (_, Option<_>)| with_entry(outputs, key, note.unwrap_or_default());
    notes.into_iter().fold(state.outputs.clone(), add)
}

/// The id and the outputs of a resource, or else a failure from which the engine stores them.
fn finished(
    op: &Operation,
    codec: &Codec,
    applied: Applied,
) -> Answer<(String, Option<proto::Struct>)> {
    let Applied { state, error } = applied;
    let properties = codec.encode(outputs(&state));
    let Some(error) = error else {
        return Ok((state.public_id(), properties));
    };
    let detail = proto::ErrorResourceInitFailed {
        id: state.public_id(),
        properties,
        reasons: vec![op.mask(&error.to_string())],
        inputs: codec.encode(state.inputs),
    };
    Err(Failure::with_detail(
        error,
        "pulumirpc.ErrorResourceInitFailed",
        &detail,
    ))
}

fn check_response(codec: &Codec, checked: Checked) -> proto::CheckResponse {
    let failure = |Fault { path, reason }| proto::CheckFailure {
        property: path,
        reason,
    };
    let (inputs, failures) = match checked {
        Ok(inputs) => (codec.encode(inputs), Vec::new()),
        Err(faults) => (None, faults.into_iter().map(failure).collect()),
    };
    proto::CheckResponse { inputs, failures }
}

/// The top-level properties that have such a change.
fn properties(verdict: &Verdict, is_meant: fn(&&PathChange) -> bool) -> Vec<String> {
    let changes = verdict.changes.values().filter(is_meant);
    let names: BTreeSet<_> = gather(changes.map(|change| change.property.clone()));
    Vec::from_iter(names)
}

fn diff_response(verdict: Verdict) -> proto::DiffResponse {
    let mut replaces = properties(&verdict, |change| change.replaces);
    if verdict.replaces && replaces.is_empty() {
        // The engine replaces a resource only for the sake of some property.
        replaces.push("id".to_owned());
    }
    let changes = match verdict.has_changes {
        true => proto::DiffChanges::DiffSome,
        false => proto::DiffChanges::DiffNone,
    };
    let detail = |(path, change): (&String, &PathChange)| {
        let kind = match (change.kind, change.replaces) {
            (Kind::Add, false) => proto::Kind::Add,
            (Kind::Add, true) => proto::Kind::AddReplace,
            (Kind::Delete, false) => proto::Kind::Delete,
            (Kind::Delete, true) => proto::Kind::DeleteReplace,
            (Kind::Update, false) => proto::Kind::Update,
            (Kind::Update, true) => proto::Kind::UpdateReplace,
        } as i32;
        let input_diff = true;
        (path.clone(), proto::PropertyDiff { kind, input_diff })
    };
    proto::DiffResponse {
        replaces,
        delete_before_replace: verdict.deletes_first,
        changes: changes as i32,
        diffs: properties(&verdict, |_| true),
        detailed_diff: gather(verdict.changes.iter().map(detail)),
        has_detailed_diff: true,
    }
}
