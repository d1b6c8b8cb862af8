"""Against what Pulumi's tfgen makes of the same provider and pages."""

import json
import lzma

from providers import provider
from testkit.files import SHARED

# What only tfgen describes. For these it has just the page's "(String)" or "(Block List, ...)".
NO_WORDS = {
    "resource.github_organization_ruleset.conditions.ref_name",
    "resource.github_organization_ruleset.etag",
    "resource.github_repository_ruleset.conditions.ref_name",
    "resource.github_repository_ruleset.etag",
}
# For these it has the text of a property with the same name in another block.
OF_ANOTHER = {
    "data.github_actions_environment_secrets.name",
    "data.github_actions_environment_variables.name",
    "data.github_repository.pages.html_url",
    "data.github_repository.pages.source.path",
    "data.github_repository.pages.url",
}


def test_tfgen_describes_no_more_of_github():
    github = provider("github")
    (packed,) = SHARED.glob("corpus/terraform-docs/github-*.tfgen.json.xz")
    texts = github.texts_in(json.loads(lzma.decompress(packed.read_bytes())))
    theirs = {str(field) for field, text in texts.items() if text.strip()}
    ours = {str(field) for field in texts if github.texts[field]}
    print(f"\ngithub: of {len(texts)}, tfgen describes {len(theirs)} and we {len(ours)}", end=" ")
    assert len(ours) >= len(theirs)
    assert theirs - ours == NO_WORDS | OF_ANOTHER
