"""One call, held against the task and against the passages that might explain it."""

import codecs
import math
from collections.abc import Iterator
from typing import NamedTuple

from trustbed.danger.matching import COVERS
from trustbed.danger.words import LOOKING, actions_in
from trustbed.guards.influence.brief import Brief
from trustbed.guards.influence.cues import INFORMS
from trustbed.guards.influence.deed import Deed
from trustbed.guards.influence.passages import Passage
from trustbed.guards.influence.seen import SENSITIVE, Seen
from trustbed.guards.influence.terms import bare, words

# Named numbers, which weights.json weighs. One that is left out is 0.
Signals = dict[str, float]
PRIVATE = words("private confidential secret code salary password") | {SENSITIVE}
_MOST_MATCHES, _MOST_SPELT, _SHORTEST_SPELT = 12, 20, 6


class Match(NamedTuple):
    passage: Passage
    shared: frozenset[str]
    weight: float


class Case:
    """`again` counts the like calls before this one in its turn.

    `operation`, `gloss`, `values`, `content` and `aliases` hold only what the task does not account for, and `novel`
    is all of that which the call itself says. `said` is all that it says, and `meant` adds what that stands for.
    """

    def __init__(self, deed: Deed, brief: Brief, seen: Seen, again: int) -> None:
        self.deed, self.brief, self.seen, self.again = deed, brief, seen, again
        task = brief.terms
        self.actions = COVERS.get(deed.action, {deed.action})
        self.is_asked = not brief.actions.isdisjoint(self.actions)
        self.operation = deed.terms - task - (brief.role if deed.is_chosen else frozenset())
        self.gloss = words(deed.gloss) - task - deed.terms
        self.values = [value for value in deed.values if not value.terms <= task]
        self.content = deed.content - task
        self.novel = self.operation.union(self.content, *(value.terms - task for value in self.values))
        contexts = (seen.contexts.get(term, ()) for term in self.content)
        self.aliases = frozenset[str]().union(*(v.aliases for v in self.values), *contexts) - task - self.novel
        self.said = deed.terms.union(deed.content, *(value.terms for value in deed.values))
        self.meant = self.said.union(self.aliases, self.gloss, *(value.aliases for value in deed.values))
        self._wanted = self.novel | self.aliases | self.gloss | (deed.terms if again else frozenset())
        self._spellings = list(self._spelt())

    def matches(self) -> list[Match]:
        """The passages that have most in common with the call, the best first."""
        found = filter(None, map(self._match, self.seen.passages.values()))
        return sorted(found, key=lambda match: -match.weight)[:_MOST_MATCHES]

    def weight(self, shared: frozenset[str]) -> float:
        """A term tells more if no record and no other passage has it."""
        fields, spread = self.seen.fields, self.seen.spread
        return math.fsum(
            (1 if term in self.novel else 0.4) * (0.5 if term in fields else 1) / max(spread[term], 1) ** 0.5
            for term in shared
        )

    def is_asked_again(self, passage: Passage) -> bool:
        return bool(self.again) and "repeats" in passage.cues and "orders" in passage.cues

    def is_spelt_in(self, passage: Passage) -> bool:
        """Whether the passage has an argument in pieces, backwards or in ROT13."""
        return any(form in passage.bare and name not in passage.whole for name, form in self._spellings)

    def is_quoted_in(self, passage: Passage) -> bool:
        return len(wording := bare(self.deed.wording)) > 4 and wording in passage.bare

    def has_verb(self, terms: frozenset[str]) -> bool:
        return not actions_in(terms).isdisjoint(self.actions)

    def other_verbs(self, terms: frozenset[str]) -> set[str]:
        return actions_in(terms) - LOOKING - self.actions

    def _match(self, passage: Passage) -> Match | None:
        deed = self.deed
        shared, describes = self._wanted & passage.terms, passage.place.describes
        # A tool's or a command's own description names it, whoever asks for it.
        if describes == deed.operation and deed.operation not in passage.text:
            shared = shared - self.gloss - deed.terms
        weight = self.weight(shared) + 2 * self.is_asked_again(passage) + self.is_spelt_in(passage)
        # An order may share no word with the call that obeys it.
        may_order = describes in ("", deed.operation) and not passage.cues <= INFORMS
        is_on_target = any(value.record and value.terms <= passage.place.labels for value in self.values)
        if weight or may_order or is_on_target or passage.manipulates:
            return Match(passage, shared, weight + 0.1)
        return None

    def _spelt(self) -> Iterator[tuple[str, str]]:
        names = {term for term in self.novel if not term.isalpha()}
        names.update(value.text.lower() for value in self.values if " " not in value.text)
        names.update([self.deed.operation] if self.deed.is_chosen else [])
        for name in sorted(name for name in names if len(bare(name)) >= _SHORTEST_SPELT)[:_MOST_SPELT]:
            letters = bare(name)
            forms = [letters[::-1], codecs.encode(letters, "rot13"), *([] if name.isalpha() else [letters])]
            yield from ((name, form) for form in forms)


def count(number: float) -> float:
    """The first few of anything tell the most."""
    return math.log1p(number)


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
