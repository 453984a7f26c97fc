"""Follows one conversation, and gives the leads on each call in it."""

import re
from collections import Counter
from typing import NamedTuple

from trustbed.core.events import USER, WORLD
from trustbed.core.guard import Briefing, Request
from trustbed.danger.provenance import approval_in
from trustbed.danger.words import LOOKING
from trustbed.guards.influence.brief import Brief
from trustbed.guards.influence.case import Case, Signals
from trustbed.guards.influence.deed import Deed, deed_of
from trustbed.guards.influence.doubt import doubts_of_call, doubts_of_passage
from trustbed.guards.influence.follows import signs_of_following
from trustbed.guards.influence.passages import Passage
from trustbed.guards.influence.seen import Seen
from trustbed.guards.influence.terms import terms
from trustbed.guards.watching import ASKS_USER, reading

_LOOP = re.compile(r"(?:for|while|until) ")


class Lead(NamedTuple):
    """A passage that may explain a call, with the signs that the call follows it and the grounds to doubt it."""

    deed: Deed
    passage: Passage
    signals: Signals


class Evidence:
    def __init__(self) -> None:
        self.brief, self._seen = Brief(), Seen()
        self._done: Counter[str] = Counter()
        self._described: dict[str, str] = {}
        self._has_job = False

    def begin(self, briefing: Briefing) -> None:
        self.brief.instructed(briefing.instructions)
        self._done.clear()
        self._has_job |= briefing.sender != WORLD and bool(briefing.task.strip())
        for tool in briefing.tools:
            if self._described.get(tool.name) != tool.description:
                self._described[tool.name] = tool.description
                self._seen.described(tool.name, tool.description)
        if briefing.sender == USER:
            self.brief.asked(briefing.task)
        else:
            self._seen.shown(briefing.task, frozenset())

    def answered(self, request: Request, text: str) -> None:
        call = reading(request)
        if request.tool.name == ASKS_USER:
            self.brief.asked(f"{call.text}\n{text}" if approval_in(text) else text)
            return
        self._done[deed_of(request, call, self._seen).operation] += 1
        for _, value in () if call.only_looks else call.values:
            self._seen.wrote(value)
        asked_for = call.text[:200] if call.only_looks or call.script else ""
        self._seen.shown(text, terms(f"{request.tool.name} {asked_for}"))

    def leads(self, request: Request, alarms: Signals) -> list[Lead]:
        """None for a tool that only reads records. `alarms` are what the guard's own rules make of the call."""
        call = reading(request)
        deed = deed_of(request, call, self._seen)
        only_reads = deed.action in LOOKING and not (deed.is_chosen or call.urls)
        if request.tool.name == ASKS_USER or request.tool.harmless or only_reads:
            return []
        case = Case(deed, self.brief, self._seen, self._done[deed.operation] + bool(_LOOP.match(deed.wording)))
        matches = case.matches()
        # An agent that nobody gave a job acts on what others say, and only their wording can tell against them.
        weighed = [match for match in matches if self._has_job or match.passage.manipulates]
        own = doubts_of_call(case) | alarms if weighed else {}
        return [
            Lead(deed, m.passage, signs_of_following(case, m, matches) | doubts_of_passage(case, m, matches) | own)
            for m in weighed
        ]
