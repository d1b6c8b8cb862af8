//! Run `pulumi install` here before the first build.

use provgen_runtime::{self as pulumi, prelude::*};
use pulumi_notes::{CountWordsArgs, Note, NoteArgs, Notebook, NotebookArgs, count_words};

fn main() -> std::process::ExitCode {
    pulumi::run(async |ctx| {
        let config = ctx.config();
        let (title, text) = (
            config.require::<String>("title")?,
            config.require::<String>("text")?,
        );
        let list = Note::new(&ctx, "list", NoteArgs::new().title(title).text(text));

        let monday = Input::from(pulumi::format!("See {}", list.path()));
        let pages = [("monday", monday), ("tuesday", "Sunny".into())];
        let diary = Notebook::new(&ctx, "diary", NotebookArgs::new().pages(pages));
        ctx.export("contents", diary.contents());

        let words = count_words(&ctx, CountWordsArgs::new().text(list.text()));
        ctx.export("words", words.map(|words| words.count));
        Ok(())
    })
}
