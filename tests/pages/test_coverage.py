"""How much the pages describe, by a second reading of them that knows nothing of blocks."""

import re
from functools import cache

import pytest
from providers import GENERATED, HAND_WRITTEN, provider


@cache
def listed_keys(page):
    """The keys that start an item of a list, and have some words after them."""
    item = r"(?m)^\s*[*+-]\s+[`*]+(?:[\w.#]+\.)?(\w+)[`*]+(.*)"
    qualifier = r"\([^()]*\)"
    entries = re.findall(item, page)
    return {key for key, rest in entries if re.search(r"\w", re.sub(qualifier, "", rest))}


def share(name, label, fields):
    texts = provider(name).texts
    described = sum(bool(texts[field]) for field in fields)
    print(f"\n{name}: {described} of {len(fields)} {label} are described", end=" ")
    return described / len(fields) if fields else 1


def listed(name, fields):
    return [field for field in fields if field.keys[-1] in listed_keys(provider(name).page(field))]


@pytest.mark.parametrize("name", HAND_WRITTEN + GENERATED)
def test_top_level_inputs_are_described(name):
    """`id` and `timeouts` do not count, since provgen has texts of its own for them."""
    inputs = [field for field in provider(name).texts if field.is_input and not field.is_nested]
    inputs = [field for field in inputs if field.keys[0] not in ("id", "timeouts")]
    of_all = share(name, "top-level inputs", inputs)
    of_listed = share(name, "that the pages list", listed(name, inputs))
    assert of_all >= 0.95 or of_listed == 1


@pytest.mark.parametrize("name", [*HAND_WRITTEN, "kubernetes", "tls"])
def test_nested_properties_are_described(name):
    """A key counts as listed even if the page has it only for another block."""
    nested = listed(name, [field for field in provider(name).texts if field.is_nested])
    assert nested
    assert share(name, "nested properties that the pages list", nested) >= 0.9
