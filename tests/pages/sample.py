"""Draws the nested properties that are labelled. Run with a provider's name, it prints each one's
text beside the lines of its page that have its key."""

import random
import re
import sys

from providers import provider

SEED, SIZE = 24, 100


def sample(name):
    """Timeouts are left out, since they are many and too easy."""
    nested = [field for field in provider(name).texts if field.is_nested]
    nested = sorted((field for field in nested if field.keys[0] != "timeouts"), key=str)
    return random.Random(SEED).sample(nested, SIZE)


def is_entry(line, field):
    """Whether a line starts with the field's key, in whichever block."""
    return re.match(rf"\s*[*+-]\s+\W*(\S+\.)?{field.keys[-1]}\b", line)


def show(field, text, page):
    text = re.sub(r"\{\{% ref \S*?(\w+) %\}\}", r"\1", text)
    print(f"\n{field}\n  = {text[:110]!r}")
    above = ""
    for number, line in enumerate(page.splitlines(), 1):
        if is_entry(line, field):
            print(f"  {number} [{above[:80]}] {line[:130]}")
        elif line.startswith("#") or re.match(r"[^*+-].*:\s*$", line):
            above = line
        elif re.match(r"\s*[*+-]\s+`(\w+)`", line) and line.split("`")[1] in field.keys[:-1]:
            above = f"{above[:40]} > {line.partition(' - ')[0]}"


if __name__ == "__main__":
    given = provider(sys.argv[1])
    for drawn in sample(given.name):
        show(drawn, given.texts[drawn], given.page(drawn))
