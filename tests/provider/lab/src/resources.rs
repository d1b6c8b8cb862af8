use std::time::Duration;

use provgen_runtime::provider::{Created, Diff, Operation, Preview};
use provgen_runtime::{Error, Result, Severity};
use pulumi_lab_provider::store::{BrickInputs, BrickOutputs, BrickResource, BrickState};
use pulumi_lab_provider::types::Mode;
use pulumi_lab_provider::{ProbeInputs, ProbeOutputs, ProbeResource, ProbeState};

use crate::Lab;

fn record(op: &Operation, method: &str) {
    op.log(Severity::Info, format_args!("{method} {}", op.name()));
}

/// Does a create's or an update's work, in which `checkpoint` is where the resource begins to exist.
async fn work(
    op: &Operation,
    mode: &Option<Mode>,
    quoted: &str,
    checkpoint: impl Fn(),
) -> Result<()> {
    match mode {
        Some(Mode::FailEarly) => return Err(Error::new(format!("refused {quoted:?}"))),
        Some(Mode::PanicEarly) => panic!("tripped over {quoted}"),
        _ => checkpoint(),
    }
    match mode {
        Some(Mode::FailLate) => return Err(Error::new(format!("never got ready: {quoted}"))),
        Some(Mode::PanicLate) => panic!("tripped over {quoted}"),
        Some(Mode::Leak) => op.log(Severity::Warning, format_args!("sending {quoted}")),
        Some(Mode::Wait) => {
            record(op, "waiting");
            op.cancelled().await;
            return Err(Error::new("stopped waiting"));
        }
        Some(Mode::Block) => {
            record(op, "waiting");
            while !op.is_cancelled() {
                std::thread::sleep(Duration::from_millis(5));
            }
            return Err(Error::new("stopped blocking"));
        }
        _ => {}
    }
    Ok(())
}

impl Lab {
    fn probe(&self, op: &Operation, inputs: ProbeInputs) -> ProbeOutputs {
        let (name, Lab(config)) = (inputs.name.unwrap_or_default(), self);
        let password = inputs.password.unwrap_or_default();
        let text = inputs.text.clone().unwrap_or_default();
        op.conceal("s3ssion");
        ProbeOutputs {
            url: format!("lab://{password}@{name}/{text}"),
            session: Some("id=s3ssion".to_owned()),
            settings: format!("{} {:?} {:?}", config.region, config.limits, config.token),
            size: match inputs.mode {
                Some(Mode::Huge) => i64::MAX,
                _ => inputs.size,
            },
            name,
            file: inputs.file,
            tags: inputs.tags,
            text: inputs.text,
            zone: inputs.zone,
        }
    }
}

impl ProbeResource for Lab {
    async fn check(
        &self,
        op: &Operation,
        mut inputs: ProbeInputs,
        old: Option<ProbeInputs>,
    ) -> Result<ProbeInputs> {
        if inputs.size < 0 {
            return Err(Error::new(format!(
                "{:?} cannot have a negative size",
                inputs.text
            )));
        }
        inputs.zone = inputs.zone.map(|zone| zone.to_lowercase());
        if let Some(disk) = &mut inputs.disk {
            disk.kind = disk.kind.as_deref().map(str::to_lowercase);
        }
        let name = inputs.name.or(old.and_then(|old| old.name));
        inputs.name = name.or_else(|| Some(op.unique_name()));
        Ok(inputs)
    }

    async fn diff(
        &self,
        _: &Operation,
        old: ProbeState,
        inputs: Option<ProbeInputs>,
        diff: &mut Diff,
    ) -> Result<()> {
        diff.replace_on("logins[*].shell");
        let Some(new) = inputs else { return Ok(()) };
        let lower = |colour: Option<String>| colour.map(|colour| colour.to_lowercase());
        if lower(old.inputs.colour) == lower(new.colour) {
            diff.ignore("colour");
        }
        if new
            .disk
            .is_some_and(|disk| disk.kind.as_deref() == Some("elastic"))
        {
            diff.update_on("disk.kind");
        }
        if diff.changes("disk.size_gb") {
            diff.delete_before_replace();
        }
        match new.mode {
            Some(Mode::Misspell) => diff.replace_on("disk.sise"),
            Some(Mode::Renew) => diff.add("session"),
            _ => {}
        }
        Ok(())
    }

    async fn preview(
        &self,
        _: &Operation,
        inputs: Option<ProbeInputs>,
        outputs: &mut Preview,
    ) -> Result<()> {
        outputs.keep("settings");
        outputs.unknown("size");
        match inputs {
            Some(ProbeInputs {
                mode: Some(Mode::Misspell),
                ..
            }) => outputs.set("size", "large"),
            Some(ProbeInputs {
                password: Some(password),
                ..
            }) => outputs.set("url", format!("lab://{password}@")),
            _ => {}
        }
        Ok(())
    }

    async fn create(&self, op: &Operation, inputs: ProbeInputs) -> Result<Created<ProbeOutputs>> {
        record(op, "create");
        let (mode, outputs) = (inputs.mode.clone(), self.probe(op, inputs));
        let id = match mode {
            Some(Mode::NoId) => String::new(),
            _ => op.unique_name(),
        };
        work(op, &mode, &outputs.url, || op.checkpoint(&id, &outputs)).await?;
        Ok(Created::new(id, outputs))
    }

    async fn update(
        &self,
        op: &Operation,
        old: ProbeState,
        inputs: ProbeInputs,
    ) -> Result<ProbeOutputs> {
        record(op, if old.is_half_made { "finish" } else { "update" });
        let mode = inputs.mode.clone().filter(|_| !old.is_half_made);
        let outputs = self.probe(op, inputs);
        work(op, &mode, &outputs.url, || op.checkpoint(&old.id, &outputs)).await?;
        Ok(outputs)
    }

    async fn read(
        &self,
        op: &Operation,
        id: &str,
        old: Option<ProbeState>,
    ) -> Result<Option<ProbeState>> {
        let Some(mut state) = old else {
            let (name, password) = (Some(id.to_owned()), Some("found-key".to_owned()));
            let inputs = ProbeInputs {
                name,
                password,
                ..Default::default()
            };
            return Ok(Some(ProbeState::new(
                id,
                inputs.clone(),
                self.probe(op, inputs),
            )));
        };
        match state.inputs.mode {
            Some(Mode::Gone) => return Ok(None),
            Some(Mode::Drift) => (state.inputs.size, state.outputs.size) = (99, 99),
            _ => {}
        }
        Ok(Some(state))
    }

    async fn delete(&self, op: &Operation, _: ProbeState) -> Result<()> {
        record(op, "delete");
        Ok(())
    }
}

impl BrickResource for Lab {
    async fn create(&self, op: &Operation, inputs: BrickInputs) -> Result<Created<BrickOutputs>> {
        record(op, "create");
        let outputs = BrickOutputs {
            label: inputs.label,
        };
        let id = match inputs.mode {
            Some(Mode::FixedId) => "fixed".to_owned(),
            Some(Mode::Leak) => outputs.label.clone().unwrap_or_default(),
            _ => op.unique_name(),
        };
        work(op, &inputs.mode, "a brick", || op.checkpoint(&id, &outputs)).await?;
        Ok(Created::new(id, outputs))
    }

    async fn delete(&self, op: &Operation, old: BrickState) -> Result<()> {
        if old.inputs.mode == Some(Mode::Leak) {
            assert_eq!(Some(old.id), old.inputs.label);
        }
        record(op, "delete");
        Ok(())
    }
}
