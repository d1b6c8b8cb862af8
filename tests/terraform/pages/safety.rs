//! A page's text stays text.

use std::fs;
use std::path::Path;
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use provgen::Language;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::{Farm, assert_has};

const AWKWARD: &str = r#"Ends in */ and """ and \N{X} and ''', with <script>alert(1)</script> and [nowhere].
{{% ref #/resources/absent %}} <span pulumi-lang-python="a">b</span> {{% example %}}

<iframe src="https://example.com"></iframe>

```
panic!("bare");
```

```rust
panic!("rust");
```

    panic!("indented");

The end. \"#;

/// Pieces of pages, which are joined at random.
const PIECES: [&str; 40] = [
    "\n",
    "\n\n",
    "\n\n",
    " ",
    "    ",
    "\t",
    "* ",
    "- ",
    "1. ",
    "> ",
    "-> ",
    "`",
    "```",
    "~~~",
    "```hcl\n",
    "---",
    "## ",
    "é",
    "（",
    "–",
    "\\",
    "[",
    "]",
    "](../r/pen.html)",
    "[a]: b",
    "[a]",
    "<b>",
    "<div>",
    "<name>",
    "<!--",
    "|",
    "**",
    "(Optional) ",
    "gate.0.name",
    "farm_pen",
    "\n* `name` - ",
    "\n* `gate` ",
    "\n\nA `gate` block supports:\n\n",
    "\n## Import\n",
    "terraform import a.b ",
];

/// Asserts that no doc comment in this Rust holds HTML, or code that rustdoc would run.
#[track_caller]
fn assert_inert(rust: &str) {
    let lines = Vec::from_iter(
        rust.lines()
            .map(|line| line.trim_start().strip_prefix("///")),
    );
    for comment in lines.split(Option::is_none) {
        let comment = comment.iter().flatten();
        let comment = Vec::from_iter(comment.map(|line| line.strip_prefix(' ').unwrap_or(line)));
        let comment = comment.join("\n");
        for event in Parser::new(&comment) {
            let is_live = match event {
                Event::Html(_) | Event::InlineHtml(_) => true,
                Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => true,
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) => {
                    label.is_empty() || label.contains("rust")
                }
                _ => false,
            };
            assert!(!is_live, "{comment}");
        }
    }
}

#[test]
fn awkward_text_is_shown_and_never_acted_on() {
    let item = AWKWARD.replace('\n', "\n  ");
    let page = format!("{AWKWARD}\n\n## Argument Reference\n\n* `name` - {item}");
    let farm = Farm::new("name", &page);
    let shown = [
        "*/",
        "alert(1)",
        "ref #/resources/absent",
        r#"panic!("rust")"#,
        "The end.",
    ];
    let rust = farm.sdk(Language::Rust);
    assert_has(&rust, &shown);
    assert_inert(&rust);

    let out = tempfile::tempdir().unwrap();
    farm.generator()
        .languages([Language::Python])
        .generate(&out)
        .unwrap();
    let stub = out.path().join("python/farm/pulumi_farm/__init__.pyi");
    assert_has(
        &docstrings(&stub),
        &[&shown[..], &[r#"""" and \N{X} and '''"#]].concat(),
    );
}

/// The docstrings of a file, as Python reads them.
fn docstrings(file: &Path) -> String {
    let script = "import ast, sys\n\
                  for node in ast.walk(ast.parse(sys.stdin.read())):\n \
                  if isinstance(node, (ast.ClassDef, ast.FunctionDef)): print(ast.get_docstring(node))";
    let mut python = Command::new("python3");
    python
        .args(["-W", "error", "-c", script])
        .stdin(fs::File::open(file).unwrap());
    let output = python.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_page_gives_an_sdk_with_inert_docs(
        parts in prop::array::uniform2(prop::collection::vec(prop::sample::select(&PIECES[..]), 0..150))
    ) {
        let page = parts.map(|pieces| pieces.concat()).join("\n\n## Argument Reference\n\n");
        assert_inert(&Farm::new("name gate{name}", &page).sdk(Language::Rust));
    }
}

#[test]
fn no_line_of_a_python_sdk_is_a_doctest() {
    let page = "A pen.\n\n```\n>>> print('summary')\n```\n\n## Example Usage\n\n\
                ```hcl\nresource \"farm_pen\" \"a\" {\n  name = <<EOT\na\n>>> print('example')\nEOT\n}\n```\n\n\
                ## Argument Reference\n\n* `name` - A name.\n\n  ```\n  >>> print('name')\n  ```\n";
    let sdk = Farm::new("name", page).sdk(Language::Python);
    assert_has(
        &sdk,
        &["print('summary')", "print('example')", "print('name')"],
    );
    let is_prompt = |line: &&str| line.trim_start().starts_with(">>>");
    assert_eq!(sdk.lines().find(is_prompt), None);
}
