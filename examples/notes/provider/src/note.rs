//! A resource: one text file, whose id is its title.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use provgen_runtime::provider::{Created, Operation};
use provgen_runtime::{Error, Result};
use pulumi_notes_provider::{NoteInputs, NoteOutputs, NoteResource, NoteState};

use crate::Notes;

impl NoteResource for Notes {
    async fn check(
        &self,
        _: &Operation,
        inputs: NoteInputs,
        _: Option<NoteInputs>,
    ) -> Result<NoteInputs> {
        self.path(&inputs.title)?;
        Ok(inputs)
    }

    async fn create(&self, op: &Operation, inputs: NoteInputs) -> Result<Created<NoteOutputs>> {
        let note = self.outputs(inputs)?;
        fs::create_dir_all(&self.folder)?;
        File::create_new(&note.path).map_err(|error| Error::from(error).context(&note.path))?;
        // The file exists now, so the state must keep it even if the disk turns out to be full.
        op.checkpoint(&note.title, &note);
        fs::write(&note.path, &note.text)?;
        Ok(Created::new(note.title.clone(), note))
    }

    async fn read(
        &self,
        _: &Operation,
        id: &str,
        _: Option<NoteState>,
    ) -> Result<Option<NoteState>> {
        let text = match fs::read_to_string(self.path(id)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            text => text?,
        };
        let title = id.to_owned();
        let inputs = NoteInputs { text, title };
        let outputs = self.outputs(inputs.clone())?;
        Ok(Some(NoteState::new(id, inputs, outputs)))
    }

    async fn update(&self, _: &Operation, _: NoteState, inputs: NoteInputs) -> Result<NoteOutputs> {
        let note = self.outputs(inputs)?;
        fs::write(&note.path, &note.text)?;
        Ok(note)
    }

    async fn delete(&self, _: &Operation, old: NoteState) -> Result<()> {
        match fs::remove_file(old.outputs.path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }
}

impl Notes {
    fn path(&self, title: &str) -> Result<PathBuf> {
        if title.is_empty() || title.contains(['/', '\\', ':']) {
            return Err(Error::new("a title must be a file's name"));
        }
        Ok(self.folder.join(format!("{title}.txt")))
    }

    fn outputs(&self, NoteInputs { text, title }: NoteInputs) -> Result<NoteOutputs> {
        let path = self.path(&title)?.display().to_string();
        Ok(NoteOutputs { path, text, title })
    }
}
