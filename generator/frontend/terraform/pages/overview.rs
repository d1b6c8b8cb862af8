//! A member's own description: its summary, notes, examples and import section.

use super::better::says_all_of;
use super::blocks::{Block, Kind};
use super::outline::{Outline, Role, Section};
use super::prose::Prose;
use super::render::render;
use super::{Member, import};
use crate::docs::fenced;

/// The description, in the page's order. `notes` are those of the page's reference.
pub fn overview(outline: &Outline, member: &Member, notes: &str, prose: &Prose) -> String {
    let mut writer = Writer {
        prose,
        paragraphs: Vec::new(),
    };
    let with_role = |role| {
        outline
            .sections
            .iter()
            .filter(move |section| section.role == role)
    };
    let summary = Vec::from_iter(with_role(Role::Summary).flat_map(|section| &section.blocks));
    let own = member
        .block
        .description
        .as_deref()
        .unwrap_or_default()
        .trim();
    let written = render(summary.iter().copied());
    if !says_all_of(&written, own) && (written.is_empty() || says_all_of(own, &written)) {
        writer.markdown(own);
    } else {
        // The first paragraph is the summary in lists, so no note goes before it.
        let first = summary
            .iter()
            .position(|block| block.kind == Kind::Paragraph);
        match first {
            Some(first) => writer.blocks(&summary[first..=first]),
            None => writer.markdown(&outline.blurb().unwrap_or_default()),
        }
        let rest = summary
            .iter()
            .enumerate()
            .filter(|(index, _)| Some(*index) != first);
        writer.examples(&Vec::from_iter(rest.map(|(_, block)| *block)), true);
    }
    writer.markdown(notes);
    if member.kind == super::Kind::Provider {
        // The rest of a provider's page is a guide to configuring it in HCL.
        return writer.paragraphs.join("\n\n");
    }
    for section in &outline.sections {
        if matches!(section.role, Role::Examples | Role::Remarks) {
            writer.section(section, outline);
        }
    }
    if member.kind == super::Kind::Resource {
        writer.blocks(&Vec::from_iter(&import::section(outline, member)));
    }
    writer.paragraphs.join("\n\n")
}

struct Writer<'a> {
    prose: &'a Prose<'a>,
    paragraphs: Vec<String>,
}

impl Writer<'_> {
    fn markdown(&mut self, text: &str) {
        if !text.is_empty() {
            self.paragraphs
                .push(self.prose.rewrite(text, None).into_owned());
        }
    }

    fn blocks(&mut self, blocks: &[&Block]) {
        self.markdown(&render(blocks.iter().copied()));
    }

    fn section(&mut self, section: &Section, outline: &Outline) {
        let parent = section.parent.map(|parent| outline.sections[parent].role);
        let is_nested = matches!(parent, Some(Role::Examples | Role::Remarks));
        if section.blocks.is_empty() && section.role == Role::Remarks {
            return;
        }
        self.blocks(&[&Block::new(
            Kind::Heading(2 + usize::from(is_nested)),
            &section.title,
        )]);
        self.examples(
            &Vec::from_iter(&section.blocks),
            section.role == Role::Remarks,
        );
    }

    /// Writes blocks, and marks each piece of HCL as an example. The prose around an example is
    /// part of it, and goes if it cannot be shown. With `is_prose`, only a sentence that leads into
    /// it is.
    fn examples(&mut self, blocks: &[&Block], is_prose: bool) {
        let mut runs = blocks.split_inclusive(|block| block.is_hcl()).peekable();
        while let Some(run) = runs.next() {
            let Some((code, before)) = run.split_last().filter(|(last, _)| last.is_hcl()) else {
                return self.blocks(run);
            };
            let is_tail = |next: &&[&Block]| !is_prose && !next.iter().any(|block| block.is_hcl());
            let after = runs.next_if(is_tail).unwrap_or_default();
            let belongs = |block: &&Block| match is_prose {
                true => before.last() == Some(block) && block.text.ends_with(':'),
                false => block.kind != Kind::Note || block.text.contains("xample"),
            };
            let (before, outside): (Vec<_>, Vec<_>) = before.iter().copied().partition(belongs);
            let (after, following): (Vec<_>, Vec<_>) = after.iter().copied().partition(belongs);
            self.blocks(&outside);
            self.paragraphs.push("{{% example %}}".to_owned());
            self.blocks(&before);
            self.paragraphs.push(fenced("terraform", &code.text));
            self.blocks(&after);
            self.paragraphs.push("{{% /example %}}".to_owned());
            self.blocks(&following);
        }
    }
}
