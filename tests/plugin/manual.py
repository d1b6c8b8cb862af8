"""Follows a page of the manual as a reader would, and expects the output that the page shows."""

import re
import shlex

import pytest
from markdown_it import MarkdownIt
from testkit.files import ROOT

# The script prints this after each block, to tell the blocks' output apart.
END_OF_BLOCK = "--- end of block ---"


def shell_commands(block):
    """What the reader does with a fenced block."""
    match block.info:
        case "sh":
            return block.content
        case "sh fails":
            return f"if {block.content}then echo 'that was to fail'; exit 1; fi\n"
        case "rust" | "yaml":
            _comment_mark, path = block.content.partition("\n")[0].split()
            return f"printf %s {shlex.quote(block.content)} > {shlex.quote(path)}\n"
        case "text":
            return ""
    pytest.fail(f"line {block.map[0] + 1}: a block must be sh, sh fails, rust, yaml or text")


def shows(output, expected):
    """Whether the output has these lines in this order. `…` is any word, and spacing is free."""
    lines = (" ".join(line.split()) for line in output.splitlines())
    patterns = [
        r"\w+".join(map(re.escape, " ".join(line.split()).split("…")))
        for line in expected.splitlines()
    ]
    return all(any(re.fullmatch(pattern, line) for line in lines) for pattern in patterns)


def follow(project, page):
    """Does all the blocks of a page in one shell, in the project's folder."""
    tokens = MarkdownIt().parse((ROOT / page).read_text())
    blocks = [token for token in tokens if token.type == "fence"]
    script = "".join(f"{shell_commands(block)}echo '{END_OF_BLOCK}'\n" for block in blocks)
    # The page must set these itself.
    project.env |= {"PULUMI_BACKEND_URL": None, "PULUMI_CONFIG_PASSPHRASE": None}
    outputs = project.run("bash", "-ec", script).split(END_OF_BLOCK)

    for block, output_before in zip(blocks[1:], outputs, strict=False):
        if block.info == "text":
            assert shows(output_before, block.content), f"{block.content}is not in\n{output_before}"
