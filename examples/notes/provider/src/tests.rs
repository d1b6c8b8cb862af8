use std::fs;

use provgen_runtime::mock::Mocks;
use provgen_runtime::provider::Action;
use provgen_runtime::{Result, json};
use pulumi_notes::{COUNT_WORDS_TOKEN, Note, Notebook};
use pulumi_notes_provider::harness;

use crate::Notes;

#[test]
fn a_note_follows_its_inputs() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let stack = harness::<Notes>(json!({ "folder": folder.path().to_str() }))?;
    let text_of = |name: &str| fs::read_to_string(folder.path().join(name)).ok();

    stack.up(
        Note::TOKEN,
        "list",
        json!({ "title": "shop", "text": "milk" }),
    )?;
    assert_eq!(text_of("shop.txt").as_deref(), Some("milk"));

    let edit = stack.up(
        Note::TOKEN,
        "list",
        json!({ "title": "shop", "text": "tea" }),
    )?;
    assert_eq!(edit.action, Action::Update);

    let rename = stack.up(
        Note::TOKEN,
        "list",
        json!({ "title": "market", "text": "tea" }),
    )?;
    assert_eq!(rename.action, Action::Replace);
    assert_eq!(text_of("shop.txt"), None);

    fs::remove_file(folder.path().join("market.txt"))?;
    assert_eq!(stack.refresh("list")?, None);
    Ok(())
}

#[test]
fn a_title_cannot_leave_the_folder() -> Result<()> {
    let stack = harness::<Notes>(json!({}))?;
    let refusal = stack.preview(Note::TOKEN, "list", json!({ "title": "../shop" }));
    assert_eq!(
        refusal.unwrap_err().to_string(),
        "a title must be a file's name"
    );
    Ok(())
}

#[test]
fn a_notebook_lists_its_pages() -> Result<()> {
    let mocks = Mocks::new().on_resource(Note::TOKEN, |note| Ok(json!({ "path": &note.name })));
    let inputs = json!({ "pages": { "monday": "rain", "tuesday": "sun" } });
    let built = harness::<Notes>(json!({}))?.construct(mocks, Notebook::TOKEN, "diary", inputs)?;
    let list = built.resource_of(Note::TOKEN, "diary");
    assert_eq!(list.inputs["text"], "diary-monday\ndiary-tuesday");
    assert_eq!(built.outputs["contents"], "diary");
    Ok(())
}

#[test]
fn words_are_counted() -> Result<()> {
    let stack = harness::<Notes>(json!({}))?;
    let result = stack.invoke(COUNT_WORDS_TOKEN, json!({ "text": "milk and tea" }))?;
    assert_eq!(result["count"], 3);
    Ok(())
}
