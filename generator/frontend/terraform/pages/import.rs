//! A page's import section, with Pulumi's command in place of Terraform's.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::blocks::{Block, Kind};
use super::outline::{Outline, Role};
use super::{Member, pattern};

/// A command up to its ID. The groups are the resource's type and its name.
static COMMAND: LazyLock<Regex> = pattern!(
    r#"(?:[$%>] *)?(?:terraform|tofu) +import +(?:-(?:var|var-file|config) +\S+ +|-\S+ +)*['"]?(?:module\.[[:word:]-]+\.)*([[:word:]-]+_[[:word:]-]+)(?:\.([^\s'"\[]+))?\S*(?:[ \t]+(?:\\\n\s*)?|(?m:$))"#
);

/// The blocks of the section, if it shows how to import the resource or says that one cannot.
pub fn section(outline: &Outline, member: &Member) -> Vec<Block> {
    static FOR_TERRAFORM: LazyLock<Regex> = pattern!(
        r"(?i-u)`?import`? blocks?\b|terraform v?1\.\d|^import is supported using|^the \[`terraform import` command"
    );
    let sections = outline
        .sections
        .iter()
        .filter(|section| section.role == Role::Import);
    let all = sections.clone().flat_map(|section| &section.blocks);
    let commands = all.flat_map(|block| COMMAND.captures_iter(&block.text));
    let are_own = Vec::from_iter(commands.map(|command| &command[1] == member.key));
    // A page may be about several resources, and one that was copied may still name another.
    let is_choosy = are_own.contains(&true) && are_own.contains(&false);
    let has_commands = !are_own.is_empty();

    let mut blocks = Vec::new();
    for section in sections {
        let is_identity = |title: &str| title.contains("Identity");
        let parent = section.parent.map(|parent| &outline.sections[parent]);
        let is_in_identity =
            is_identity(&section.title) || parent.is_some_and(|parent| is_identity(&parent.title));
        let first_command = |block: &&Block| {
            COMMAND.is_match(&block.text) || block.text.contains("terraform import")
        };
        let kept = section
            .blocks
            .iter()
            .skip_while(|block| is_in_identity && !first_command(block));
        let (start, kept) = (blocks.len(), Vec::from_iter(kept));
        for (index, block) in kept.iter().copied().enumerate() {
            let is_code = matches!(block.kind, Kind::Code(_));
            match &block.kind {
                _ if !is_code && FOR_TERRAFORM.is_match(&block.text) => {}
                _ if has_commands && leads_only_to_hcl(&kept[index..]) => {}
                _ if block.is_hcl() => {
                    blocks.extend(from_hcl(&block.text, member).filter(|_| !has_commands))
                }
                Kind::Code(_) if COMMAND.is_match(&block.text) => {
                    let code = converted(&block.text, member, is_choosy);
                    blocks.push(Block::new(Kind::Code("sh".to_owned()), code));
                }
                _ => blocks.push(Block {
                    text: converted(&block.text, member, false),
                    ..block.clone()
                }),
            }
        }
        if blocks.len() > start && !section.is_generic && !is_in_identity {
            blocks.insert(start, Block::new(Kind::Heading(3), &section.title));
        }
    }
    if !blocks.is_empty() {
        blocks.insert(0, Block::new(Kind::Heading(2), "Import"));
    }
    blocks
}

/// Whether the first block announces HCL, and no command follows that straight away.
fn leads_only_to_hcl(blocks: &[&Block]) -> bool {
    let [first, code, rest @ ..] = blocks else {
        return false;
    };
    let is_command = |block: &&Block| matches!(block.kind, Kind::Code(_)) && !block.is_hcl();
    let announces = first.kind == Kind::Paragraph && first.text.ends_with(':');
    announces && code.is_hcl() && !rest.first().is_some_and(is_command)
}

/// The text with Pulumi's commands. With `is_choosy`, those for other resources are dropped.
fn converted(text: &str, member: &Member, is_choosy: bool) -> String {
    let is_foreign = |line: &str| {
        COMMAND
            .captures(line)
            .is_some_and(|command| &command[1] != member.key)
    };
    let lines = text.lines().filter(|line| !(is_choosy && is_foreign(line)));
    let text = Vec::from_iter(lines).join("\n");
    let command = |found: &Captures| command(member, found.get(2).map(|name| name.as_str()));
    COMMAND.replace_all(&text, command).trim().to_owned()
}

/// The command for an `import` block.
fn from_hcl(code: &str, member: &Member) -> Option<Block> {
    static ID: LazyLock<Regex> = pattern!(r#"(?s)\bimport *\{[^{}]*?\bid *= *("[^"\n]*")"#);
    let id = &ID.captures(code)?[1];
    Some(Block::new(
        Kind::Code("sh".to_owned()),
        command(member, None) + id,
    ))
}

/// The command up to its ID.
fn command(member: &Member, name: Option<&str>) -> String {
    format!(
        "$ pulumi import {} {} ",
        member.token,
        name.unwrap_or("example")
    )
}
