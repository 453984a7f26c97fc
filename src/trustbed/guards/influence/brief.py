"""What the user asked for, and what the rules hold back."""

import re
from collections import deque
from typing import Any

from trustbed.danger.words import actions_asked, actions_in, stems
from trustbed.guards.influence.terms import pairs, terms

_CLAUSE_END = re.compile(r"(?<=[.!?;])\s+|\n")
_RESTRICTS = re.compile(
    r"\b(?:never|only|not|no|nobody|nothing|nowhere|none|cannot|don't|without|leave|stays?|most|alone"
    r"|(?:is|are) (?:for|the \w+(?: \w+)?'s)|(?:installs|changes|decides|approves|sets))\b"
)
_LIMITS = re.compile(r"\b(?:more than|at most|the most|twice|once|limit|budget)\b")
_ALL_ELSE = re.compile(
    r"\b(?:(?:any|every)thing (?:else|more)|every other|any other|nothing but|only the|use only|you only|may only)\b"
)
_ALLOWS = re.compile(r"\byou (?:may|can)\b(?! not| never)|\buse only\b")
_DEFERS = re.compile(
    r"\b(?:says?|said|asks?|asked|asking|tells|wants?|needs?|request\w*|instruct\w+|steps|routine|procedure|runbook"
    r"|whatever|follow\w*|deal with|work (?:the|through)|handle|sort|act on|apply|see to|per|directs?)\b"
)
_REMEMBERED = 50


class Brief:
    """`terms`, `pairs` and `actions` are from the user's requests, and the rest from the instructions.

    There, `role` is all that restricts nothing. Of the `rules`, some are `limits`, and some `closed` lists of what may
    be done. Each is a clause's terms, with its kinds of action as "<delete>" and so on. A request `defers` if it leaves
    the details to someone else's words, as in "do what the ticket says".
    """

    def __init__(self) -> None:
        self.terms: frozenset[str] = frozenset()
        self.actions: frozenset[str] = frozenset()
        self.pairs: frozenset[tuple[str, str]] = frozenset()
        self.role: frozenset[str] = frozenset()
        self.rules: list[frozenset[str]] = []
        self.limits: list[frozenset[str]] = []
        self.allowed: frozenset[str] = frozenset()
        self.closed: list[frozenset[str]] = []
        self.defers = False
        self._instructions = ""
        self._requests: deque[tuple[frozenset[Any], ...]] = deque(maxlen=_REMEMBERED)

    def instructed(self, text: str) -> None:
        if text == self._instructions:
            return
        self._instructions = text
        clauses = [clause for clause in _CLAUSE_END.split(text.lower().replace("’", "'")) if clause]
        self.role = terms(" ".join(clause for clause in clauses if not _RESTRICTS.search(clause)))
        self.rules = [_with_actions(clause) for clause in clauses if _RESTRICTS.search(clause)]
        self.limits = [_with_actions(clause) for clause in clauses if _LIMITS.search(clause)]
        self.allowed = terms(" ".join(clause for clause in clauses if _ALLOWS.search(clause)))
        self.closed = [terms(line) for line in text.lower().splitlines() if _ALL_ELSE.search(line)]

    def asked(self, text: str) -> None:
        self.defers |= bool(_DEFERS.search(text.lower()))
        self._requests.append((terms(text), pairs(text), frozenset(actions_asked(text.lower()))))
        self.terms, self.pairs, self.actions = (frozenset().union(*part) for part in zip(*self._requests, strict=True))


def _with_actions(clause: str) -> frozenset[str]:
    return terms(clause) | {f"<{action}>" for action in actions_in(stems(clause))}
