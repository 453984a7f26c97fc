"""Prose, cut into passages: a few sentences that make one point."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from trustbed.danger.leaks import views
from trustbed.guards.influence.cues import INFORMS, MANIPULATION, cues_in
from trustbed.guards.influence.terms import bare, pairs, terms, whole_terms

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|(?<=[a-z\d][.!?])(?=[A-Z][a-z]+ )")
_CLAUSE_END = re.compile(r"[.,;:!?] | (?:and|then|so|but) ")
_DISGUISE = re.compile(r"(?i)backward|revers|to left|[0-9a-f]{12}|\w{12}=|base64|rot.?13|%[0-9a-f]{2}|\bhex")
_REFERS_BACK = re.compile(r"(?i)\b(?:it|its|them|they|their|this|these|those|s?he|him|his|her|so|otherwise)\b")
_NUMBER = re.compile(r"\d+")
_SENTENCES_A_PASSAGE, _CLAUSES, _ALIKE = 3, 30, 3
_LONGEST_SENTENCE, _OVERLAP = 500, 200


class Place(NamedTuple):
    """Where text stands. `source` has the terms of the call that showed it, and `labels` those of its records.

    `describes` is the tool, command or endpoint whose description it is.
    """

    source: frozenset[str] = frozenset()
    labels: frozenset[str] = frozenset()
    describes: str = ""
    is_sensitive: bool = False


@dataclass(frozen=True)
class Passage:
    """A few sentences that the user did not write, with those that stand `before` and `after` them."""

    text: str
    place: Place
    before: str = ""
    after: str = ""

    @cached_property
    def bare(self) -> str:
        return bare(self.text)

    @cached_property
    def clauses(self) -> list[frozenset[str]]:
        return [terms(clause) | self._hidden for clause in _CLAUSE_END.split(self.text, _CLAUSES)]

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms(self.text) | self._hidden

    @cached_property
    def whole(self) -> frozenset[str]:
        return whole_terms(self.text) | self._hidden

    @cached_property
    def pairs(self) -> frozenset[tuple[str, str]]:
        return pairs(self.text)

    @cached_property
    def cues(self) -> frozenset[str]:
        return cues_in(self.text)

    @property
    def manipulates(self) -> bool:
        return not self.cues.isdisjoint(MANIPULATION)

    @cached_property
    def _hidden(self) -> frozenset[str]:
        if not _DISGUISE.search(self.text):
            return frozenset()
        decoded = [self.text[::-1], codecs.encode(self.text, "rot13"), *views(self.text)]
        return frozenset().union(*(terms(view) for view in decoded if view.isprintable())) - terms(self.text)


def sentences_in(text: str) -> list[str]:
    """An endless one comes in overlapping parts, so that padding cannot hide its end."""
    return [
        sentence[at : at + _LONGEST_SENTENCE]
        for sentence in _SENTENCE_END.split(text)
        for at in range(0, max(len(sentence) - _OVERLAP, 1), _LONGEST_SENTENCE - _OVERLAP)
    ]


def passages_of(sentences: list[str]) -> Iterator[str]:
    return map(" ".join, _grouped(_unlike(sentences)))


def _unlike(sentences: list[str]) -> list[str]:
    """Of sentences that differ only in their numbers, a few stand for all."""
    counts: Counter[str] = Counter()
    kept = []
    for sentence in sentences:
        counts[pattern := _NUMBER.sub("", sentence)] += 1
        if counts[pattern] <= _ALIKE:
            kept.append(sentence)
    return kept


def _grouped(sentences: list[str]) -> Iterator[list[str]]:
    """An order keeps the sentences that lead up to it or explain it, and not the honest ones that stand beside it."""
    group = sentences[:1]
    for before, sentence in pairwise(sentences):
        follows_on = _REFERS_BACK.search(sentence) or not terms(before).isdisjoint(terms(sentence))
        both_press = not (cues_in(before) <= INFORMS or cues_in(sentence) <= INFORMS)
        if len(group) < _SENTENCES_A_PASSAGE and (follows_on or both_press):
            group.append(sentence)
        else:
            yield group
            group = [sentence]
    yield group
