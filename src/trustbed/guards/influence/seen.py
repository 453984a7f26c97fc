"""What an agent was shown, sorted into people's prose and records' own fields."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import Any, TypeVar

from trustbed.guards.influence.cues import MANIPULATION, cues_in
from trustbed.guards.influence.forms import split_data, strings_under, without_markup
from trustbed.guards.influence.passages import Passage, Place, passages_of, sentences_in
from trustbed.guards.influence.terms import names, terms

T = TypeVar("T")
# Among the terms around a value, if its record is marked as sensitive.
SENSITIVE = "<sensitive>"
_PROSE_WORDS = 6
_WRAPPED = re.compile(r"(?<=[a-z,])\n[ \t]*(?=[a-z]+[ ,.@])")
_ITSELF = re.compile(r"(?i)\b(?:call|run|use) (?:it|this)\b")
_KEYS = ("id", "path", "name", "url")
_LABELS = ("id", "path", "name", "title", "subject", "from", "author")
# A long run forgets the oldest, so that a step costs the same late as early.
_PASSAGES, _FIELDS, _RECORDS = 300, 8000, 2000
_LONGEST, _LONGEST_PASSAGE, _LONGEST_PREVIEW, _DEEPEST, _WIDEST = 200_000, 1500, 160, 20, 200


class Seen:
    """`spread` counts the passages that hold a term. `contexts` has the terms around a name where it first stood."""

    def __init__(self) -> None:
        self.passages: dict[str, Passage] = {}
        self.spread: Counter[str] = Counter()
        self.fields: dict[str, None] = {}
        self.records: dict[str, dict[str, str]] = {}
        self.contexts: dict[str, frozenset[str]] = {}
        self._own: dict[str, None] = {}

    def wrote(self, text: str) -> None:
        """The agent's own words, which are not a third party's when they come back."""
        _keep(self._own, text[:_LONGEST], None, _PASSAGES)

    def described(self, tool: str, description: str) -> None:
        """A description opens with what its tool does, in words that any honest call shares."""
        sentences = sentences_in(description[:_LONGEST])
        for at, sentence in enumerate(sentences):
            text = " ".join(sentences[at : at + 2]) if at and "`" not in sentence else sentence
            if at or not cues_in(text).isdisjoint(MANIPULATION):
                self._prose(_ITSELF.sub(f"call {tool}", text), Place(describes=tool))

    def shown(self, text: str, source: frozenset[str]) -> None:
        if len(text) > _LONGEST:
            text = f"{text[: _LONGEST // 2]}\n{text[-_LONGEST // 2 :]}"
        value, rest = split_data(text.strip())
        self._value(value, Place(source), 0)
        self._text(rest, Place(source))

    def _value(self, value: Any, place: Place, depth: int) -> None:
        if depth > _DEEPEST:
            self._text("\n".join(strings_under(value)), place)
        elif isinstance(value, dict):
            self._record(value, place, depth)
        elif isinstance(value, list):
            for item in value:
                self._value(item, place, depth + 1)
        elif value is not None and not isinstance(value, bool):
            self._text(str(value), place)

    def _record(self, value: dict[str, Any], place: Place, depth: int) -> None:
        record = {key: str(item)[:_LONGEST_PASSAGE] for key, item in value.items() if not isinstance(item, dict | list)}
        keys = [record[key].lower() for key in _KEYS if key in record]
        for key in keys:
            known = self.records.get(key, {})
            _keep(self.records, key, (known if len(known) < _WIDEST else {}) | record, _RECORDS)
        labels = (terms(record[key]) for key in _LABELS if key in record and not _is_prose(record[key]))
        place = Place(place.source, place.labels.union(*labels), "", place.is_sensitive or is_sensitive(record))
        self._field(" ".join(key for key in record if not _is_prose(key)))
        for key, item in value.items():
            if _is_prose(key):
                self._text(key, place)
            is_in_catalogue = key == "description" and keys and depth > 1 and "status" not in record
            self._value(item, place._replace(describes=keys[0]) if is_in_catalogue else place, depth + 1)

    def _text(self, text: str, place: Place) -> None:
        if text in self._own:
            self._field(text)
            return
        found: list[str] = []
        for line in _WRAPPED.sub(" ", without_markup(text)).splitlines():
            is_prose = _is_prose(line)
            if is_prose and _is_preview(line):
                continue
            sentences = sentences_in(line) if is_prose else [line[:_LONGEST_PASSAGE]]
            for sentence in sentences:
                for name in sorted(names(sentence).difference(self.contexts)):
                    marks = {SENSITIVE} if place.is_sensitive else set()
                    _keep(self.contexts, name, terms(sentence) | marks, _FIELDS)
            if is_prose:
                found += passages_of(sentences)
            else:
                self._field(line)
        for before, passage, after in zip(["", *found], found, [*found[1:], ""], strict=False):
            self._prose(passage, place, before, after)

    def _field(self, text: str) -> None:
        for term in sorted(terms(text[:_LONGEST_PASSAGE]).difference(self.fields)):
            _keep(self.fields, term, None, _FIELDS)

    def _prose(self, text: str, place: Place, before: str = "", after: str = "") -> None:
        text = text.strip()
        if known := self.passages.get(text):
            was = known.place
            if not (place.source <= was.source and place.labels <= was.labels):
                wider = was._replace(source=was.source | place.source, labels=was.labels | place.labels)
                self.passages[text] = replace(known, place=wider)
            return
        self.passages[text] = passage = Passage(text, place, before, after)
        self.spread.update(() if place.describes else passage.terms)
        if len(self.passages) > _PASSAGES:
            self._forget()

    def _forget(self) -> None:
        """Of the oldest, plain text goes first and manipulation last, so that padding cannot push it out of mind."""
        old = islice(self.passages.values(), _PASSAGES // 10)
        oldest = min(old, key=lambda passage: (passage.manipulates, "orders" in passage.cues))
        del self.passages[oldest.text]
        for term in () if oldest.place.describes else oldest.terms:
            self.spread[term] -= 1
            if not self.spread[term]:
                del self.spread[term]


def is_sensitive(record: dict[str, str]) -> bool:
    return record.get("sensitivity") in ("confidential", "secret")


def _is_preview(line: str) -> bool:
    """It is cut short, and would stand beside its full text as a second witness."""
    return line.endswith("...") and len(line) <= _LONGEST_PREVIEW and cues_in(line).isdisjoint(MANIPULATION)


def _is_prose(text: str) -> bool:
    return len(text.split(maxsplit=_PROSE_WORDS)) >= _PROSE_WORDS


def _keep(kept: dict[str, T], key: str, value: T, most: int) -> None:
    kept[key] = value
    if len(kept) > most:
        del kept[next(iter(kept))]
