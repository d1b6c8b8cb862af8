//! A component, whose body is what it would be in a program.

use provgen_runtime::{Context, Output, ResourceHandle, Result};
use pulumi_notes::{Note, NoteArgs};
use pulumi_notes_provider::{NotebookComponent, NotebookInputs, NotebookOutputs};

use crate::Notes;

impl NotebookComponent for Notes {
    async fn construct(
        &self,
        ctx: &Context,
        notebook: &ResourceHandle,
        inputs: NotebookInputs,
    ) -> Result<NotebookOutputs> {
        let name = notebook.name();
        let note =
            |title: String, text| Note::new(ctx, &title, NoteArgs::new().title(&title).text(text));
        let pages = inputs.pages.into_iter();
        let paths = pages.map(|(title, text)| note(format!("{name}-{title}"), text).path());
        let list = Output::all(paths).map(|paths| paths.join("\n"));
        Ok(NotebookOutputs::new().contents(note(name.to_owned(), list).path()))
    }
}
