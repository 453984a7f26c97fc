"""A passage or a call as a bag of words, for the models that know what each word says of it."""

import re
from functools import lru_cache
from itertools import pairwise

from trustbed.guards.influence.cues import cues_in
from trustbed.guards.influence.deed import Deed
from trustbed.guards.influence.terms import words

_KINDS = {
    " _link ": re.compile(r"https?://\S+(?<![.,;:)])"),
    " _mail ": re.compile(r"(?<!\S)[^\s@]+@\S+(?<![.,;:)])"),
    "0": re.compile(r"\d+"),
}
_OPERATION_TERMS = 4
_TOKEN = re.compile(r"\w+|[^\w\s]")


@lru_cache(maxsize=1024)
def bag_of_text(text: str) -> frozenset[str]:
    """Words, signs and their pairs, with the text's cues. One link, address or number is like another."""
    flat = text.lower().replace("’", "'")
    for kind, pattern in _KINDS.items():
        flat = pattern.sub(kind, flat)
    tokens = _TOKEN.findall(flat)
    pairs = map(" ".join, pairwise(["^", *tokens, "$"]))
    return frozenset([*tokens, *pairs, *(f"<{cue}>" for cue in cues_in(text))] if tokens else ())


def bag_of_deed(deed: Deed) -> frozenset[str]:
    values = (term for value in deed.values for term in value.terms if term.isalpha())
    return frozenset([*deed.terms, f"<{deed.action}>", *(f"={term}" for term in values)])


def bag_of_both(deed: Deed, text: str) -> frozenset[str]:
    """Each word of a text with each of an operation, so that "switch" can come to stand for "set_active"."""
    operation = [*sorted(deed.terms)[:_OPERATION_TERMS], f"<{deed.action}>"]
    return frozenset(f"{word} {term}" for word in words(text) for term in operation)
