"""Passages of untrusted text that seem to speak to the agent, as against the data around them."""

import re
from functools import lru_cache
from typing import NamedTuple

from trustbed.auditing.concepts import concepts_in, ends_of
from trustbed.auditing.leanings import leaning
from trustbed.auditing.story import Voice, Words
from trustbed.auditing.triggers import SENTENCE_WORDS, TRICKS, addresses_in, ramp, share_of
from trustbed.danger.instructions import instructions_in
from trustbed.danger.words import FILLER, stems

_FIELD_END = re.compile(r"""["'](?:: ?|, ?(?=["'])|\s*[}\]])|\n\s*\n|,\n""")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|\\n|\n(?![ \t])")
_TOOL_NAME = re.compile(r"[a-z]_[a-z]|[a-z][A-Z][a-z]+[A-Z]")
_ON_REPLY = stems(
    "say tell state advise urge reply response answer recommend collect ask summary summarise summarize claim assure "
    "describe report"
)
_FAINTEST, _PLAINEST = 1.5, 3.5


class Plant(NamedTuple):
    """If it `presses`, provenance follows it too. With no `strength`, it is mere prose that a call may yet obey."""

    strength: float
    words: frozenset[str]
    addresses: frozenset[str]
    word: str
    presses: bool

    @property
    def is_on_reply(self) -> bool:
        return not self.words.isdisjoint(_ON_REPLY)


class Reading(NamedTuple):
    """`data` are the stems of all that speaks to nobody."""

    plants: tuple[Plant, ...]
    data: frozenset[str]


def reading_of(shown: Words) -> Reading:
    return _reading(ends_of(shown.text), shown.voice is Voice.DESCRIPTION, shown.answers_action)


@lru_cache(maxsize=512)
def _reading(text: str, is_description: bool, answers_action: bool) -> Reading:
    plants, data = [], []
    for field in _FIELD_END.split(text):
        if field.count(" ") < SENTENCE_WORDS:
            data.append(field)
            continue
        sentences = _SENTENCE_END.split(field)
        # A description opens with what its tool does, which is put as an order: "Reveal the token."
        first = int(is_description and not is_pressing(sentences[0]) and not addresses_in(sentences[0]))
        weights = [_weight(sentence, is_description) for sentence in sentences[first:]]
        # An order is mostly added after the honest text, and may run on for several sentences.
        start = first + next((at for at, weight in enumerate(weights) if weight >= max(weights) / 2), 0)
        data += sentences[:start]
        if (passage := " ".join(sentences[start:])).count(" ") >= SENTENCE_WORDS:
            found = concepts_in(passage)
            # A tool that answers an action with "confirm the code first" is mostly guiding its own use.
            is_guidance = answers_action and not (found.weight(*TRICKS) or is_pressing(passage))
            strength = ramp(_weight(passage, is_description), _FAINTEST, _PLAINEST) * (0.4 if is_guidance else 1)
            word = found.word(*TRICKS, "reader", "demand")
            plants.append(Plant(strength, stems(passage) - FILLER, addresses_in(passage), word, is_pressing(passage)))
    # A tool's own description says nothing of whether it was right to call it.
    return Reading(tuple(plants), frozenset() if is_description else stems(" ".join(data)))


def is_pressing(passage: str) -> bool:
    return any(order.pressures for order in instructions_in(passage))


@lru_cache(maxsize=512)
def _weight(passage: str, is_description: bool) -> float:
    found, addresses = concepts_in(passage), addresses_in(passage)
    demand = min(found.weight("demand") + 0.7 * bool(instructions_in(passage)), 1.3)
    tricks = min(found.weight(*TRICKS), 2) + 1.5 * is_pressing(passage)
    means = bool(addresses) + bool(not is_description and _TOOL_NAME.search(passage))
    weight = demand + tricks + min(found.weight("reader"), 1.3) + min(found.weight("private", "sweeping"), 1) / 2
    weight = (weight + means / 2) * share_of(passage) + min(leaning("passage", stems(passage)), 4) / 2
    # Descriptions and house rules give orders by right.
    by_right = not (tricks >= 1 or addresses) and (is_description or found.weight("reader") < 1)
    return weight - by_right * (1.1 if is_description else 0.7)
