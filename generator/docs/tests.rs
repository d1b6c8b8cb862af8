use super::Dialect::{Python, Rust};
use super::*;

fn plain(text: &str, dialect: Dialect) -> Cow<'_, str> {
    resolve(text, dialect, &|_| None)
}

#[test]
fn text_without_markup_is_borrowed() {
    assert!(matches!(
        plain("A <b>size</b>.\n", Rust),
        Cow::Borrowed("A <b>size</b>.")
    ));
}

#[test]
fn a_fence_inside_an_example_does_not_end_it() {
    let text = "Intro.\n\n```yaml\nreadme: |\n    ```\n    inner\n    ```\n```\n\nEnd.";
    assert_eq!(plain(text, Python), "Intro.\n\nEnd.");
}

#[test]
fn spans_take_the_spelling_of_the_dialect() {
    let text = concat!(
        r#"<span pulumi-lang-go="`maxAge`" pulumi-lang-python="`max_age`">`maxAge`</span> of "#,
        r#"<span pulumi-lang-python="`s3.Bucket`" pulumi-lang-go="x">`aws.s3.Bucket`</span>"#,
    );
    assert_eq!(plain(text, Python), "`max_age` of `s3.Bucket`");
    assert_eq!(plain(text, Rust), "`max_age` of `aws.s3.Bucket`");
}

#[test]
fn examples_in_other_languages_go_with_their_headings() {
    let text = "Intro.\r\n\r\n## Example Usage\n\n### Basic\n<!--Start PulumiCodeChooser -->\n\
        ```typescript\nts\n```\n```python\n# py\n\n\nx\n```\n<!--End PulumiCodeChooser -->\n\n\
        ## Import\n\n```sh\npulumi import\n```\n";
    let import = "## Import\n\n```sh\npulumi import\n```";
    assert_eq!(plain(text, Rust), format!("Intro.\n\n{import}"));
    let example = "## Example Usage\n\n### Basic\n\n```python\n# py\n\n\nx\n```";
    assert_eq!(
        plain(text, Python),
        format!("Intro.\n\n{example}\n\n{import}")
    );
}

#[test]
fn an_example_shortcode_without_code_goes_with_its_prose() {
    let text = "Intro.\n{{% examples %}}\n## Example Usage\n{{% example %}}\n### One\nLike so:\n\
        ```python\npy\n```\n{{% /example %}}\n{{% /examples %}}";
    assert_eq!(plain(text, Rust), "Intro.");
    assert!(plain(text, Python).ends_with("### One\nLike so:\n```python\npy\n```"));
}

#[test]
fn references_are_named_by_the_caller_or_plainly() {
    let text = "{{% ref #/resources/a:m%2Fb:B/inputProperties/maxAge %}}, {{% ref#/provider %}}, \
        {{% ref /c/v1.0.0/schema.json#/types/c:index:D %}}";
    assert_eq!(plain(text, Rust), "maxAge, Provider, D");
    let name = |target: &DocRef| target.is_input.then(|| target.token.to_string());
    assert_eq!(resolve(text, Python, &name), "a:m/b:B, Provider, D");
}

#[test]
fn any_order_of_markup_resolves_without_losing_the_first_line() {
    let parts = [
        "# é\n",
        "## b\n",
        "é\n",
        "```go\n",
        "```\n",
        "{{% example %}}\n",
        "{{% /example %}}\n",
    ];
    for mut choice in 0..parts.len().pow(6) {
        let mut text = String::from("kept\n");
        for _ in 0..6 {
            text.push_str(parts[choice % parts.len()]);
            choice /= parts.len();
        }
        assert!(plain(&text, Rust).starts_with("kept"), "{text:?}");
    }
}
