//! The provider of schemas/notes.yaml. Run `provgen gen` here before the first build.

mod note;
mod notebook;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::process::ExitCode;

use provgen_runtime::Result;
use provgen_runtime::provider::Operation;
use pulumi_notes_provider::{
    Config, CountWordsFunction, CountWordsInputs, CountWordsOutputs, Provider,
};

struct Notes {
    folder: PathBuf,
}

impl Provider for Notes {
    async fn configure(_: &Operation, config: Config) -> Result<Self> {
        let folder = config.folder.into();
        Ok(Self { folder })
    }
}

impl CountWordsFunction for Notes {
    async fn invoke(&self, _: &Operation, inputs: CountWordsInputs) -> Result<CountWordsOutputs> {
        let count = inputs.text.split_whitespace().count().try_into()?;
        Ok(CountWordsOutputs { count })
    }
}

fn main() -> ExitCode {
    pulumi_notes_provider::serve::<Notes>()
}
