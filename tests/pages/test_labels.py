"""Each text is on its own property, by the labels of a seeded sample."""

from difflib import SequenceMatcher
from pathlib import Path

import pytest
from providers import HAND_WRITTEN, plain, provider
from sample import is_entry, sample


def labels():
    lines = Path(__file__).with_name("labels.txt").read_text().splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {field: set(map(int, numbers)) for field, *numbers in rows}


def sources(field, text, page):
    """The numbers of the lines that are most like the text, of those with the field's key."""
    likeness = {
        number: SequenceMatcher(None, plain(line.partition(field.keys[-1])[2]), plain(text), False)
        for number, line in enumerate(page.splitlines(), 1)
        if is_entry(line, field)
    }
    ratios = {number: matcher.ratio() for number, matcher in likeness.items()}
    return {number for number, ratio in ratios.items() if ratio == max(ratios.values())}


@pytest.mark.parametrize("name", HAND_WRITTEN)
def test_the_sampled_texts_are_right(name):
    given, right_lines = provider(name), labels()
    own = given.texts_in(given.without_pages)

    def is_right(field):
        text = given.texts[field]
        is_schemas = own[field] and plain(text).startswith(plain(own[field]))
        return is_schemas or sources(field, text, given.page(field)) & right_lines[str(field)]

    described = [field for field in sample(name) if given.texts[field]]
    wrong = [str(field) for field in described if not is_right(field)]
    print(
        f"\n{name}: {len(described) - len(wrong)} of {len(described)} described are right", end=" "
    )
    assert len(wrong) <= 0.02 * len(described), wrong
