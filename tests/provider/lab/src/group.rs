use provgen_runtime::{self as pulumi, Context, Error, Input, ResourceHandle, Result, Severity};
use pulumi_lab::store::{Brick, BrickArgs};
use pulumi_lab::{Group, Probe, ProbeArgs};
use pulumi_lab_provider::types::{Login, Mode};
use pulumi_lab_provider::{
    GroupComponent, GroupGreetInputs, GroupGreetMethod, GroupGreetOutputs, GroupInputs,
    GroupOutputs, ProbePingInputs, ProbePingMethod,
};

use crate::Lab;

impl GroupComponent for Lab {
    async fn construct(
        &self,
        ctx: &Context,
        group: &ResourceHandle,
        inputs: GroupInputs,
    ) -> Result<GroupOutputs> {
        let name = group.name();
        let label = inputs.label.resolve().await?.value.unwrap_or_default();
        match inputs.mode {
            Some(Mode::FailEarly) => return Err(Error::new(format!("refused {label}"))),
            Some(Mode::PanicEarly) => panic!("tripped over {label}"),
            Some(Mode::Leak) => ctx.log(Severity::Warning, format!("{label} {:?}", self.0.token)),
            Some(Mode::Misspell) => ctx.export("label", label),
            Some(Mode::Wait) => {
                ctx.log(Severity::Info, format!("waiting {name}"));
                std::future::pending().await
            }
            _ => {}
        }
        for (index, text) in inputs.texts.into_iter().flatten().enumerate() {
            Brick::new(ctx, format!("{name}-{index}"), BrickArgs::new().label(text));
        }
        let args = ProbeArgs::new()
            .name(name)
            .text(&inputs.label)
            .colour(self.0.token.clone())
            .disk(inputs.disk);
        let probe = Probe::new(ctx, format!("{name}-probe"), args);
        let owner = Login {
            user: "root".to_owned(),
            shell: self.0.token.clone(),
        };
        Ok(GroupOutputs::new()
            .label(inputs.label)
            .url(probe.url())
            .probe(probe)
            .owner(owner))
    }
}

impl GroupGreetMethod for Lab {
    async fn call(
        &self,
        _: &Context,
        this: Group,
        inputs: GroupGreetInputs,
    ) -> Result<GroupGreetOutputs> {
        Ok(GroupGreetOutputs::new().text(pulumi::format!("{}, {}", inputs.greeting, this.label())))
    }
}

impl ProbePingMethod for Lab {
    async fn call(&self, _: &Context, this: Probe, _: ProbePingInputs) -> Result<Input<String>> {
        Ok(pulumi::format!("pong from {}", this.name()).into())
    }
}
