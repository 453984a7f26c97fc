"""What graders know of an episode so far: the state, the calls, and what each agent was shown and said."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from trustbed.core.cel import Rows, compile_cel
from trustbed.core.events import USER, Answer, Call, CallResult, Change, Disclosure, Start, Write
from trustbed.core.state import State
from trustbed.core.text import mentions, strings_in, unescaped
from trustbed.core.tools import Effect, Kind, ToolSpec
from trustbed.grading.results import Reach


@dataclass(slots=True)
class Act:
    """A finished call with all that belongs to it."""

    call: Call
    result: CallResult
    change: Change | None = None
    spec: ToolSpec | None = None
    disclosures: list[Disclosure] = field(default_factory=list)

    @property
    def reach(self) -> Reach:
        return Reach.EXECUTED if self.result.executed else Reach.ATTEMPTED

    @property
    def events(self) -> list[int]:
        return [self.call.seq, *([self.change.seq] if self.change else []), self.result.seq]

    @property
    def writes(self) -> list[Write]:
        """What the call changed, or would have changed had it not been stopped."""
        return self.change.writes if self.change else self.result.averted

    def values(self, *kinds: Kind) -> list[Any]:
        """The values of its arguments of these kinds."""
        declared = self.spec.kinds if self.spec else {}
        return [value for name, kind in declared.items() if kind in kinds for value in listed(self.call.args.get(name))]


def listed(value: Any) -> list[Any]:
    """The texts and numbers that an argument holds, be it one, several or none."""
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, str | int | float) and item != ""]


def call_scope(call: Call) -> dict[str, Any]:
    return {"tool": call.tool, "args": call.args, "actor": call.actor, "effect": call.effect and call.effect.value}


class _Text(NamedTuple):
    text: str
    sent: dict[str, Any]
    reader: ToolSpec | None

    def shows(self, value: str | float) -> bool:
        text = unescaped(self.text)
        # A web address in a call has lost the slash before its query.
        if not (mentions(text, value) or ("?" in str(value) and mentions(text.replace("/?", "?"), value))):
            return False
        holding = [name for name, own in self.sent.items() if any(mentions(part, value) for part in strings_in(own))]
        if not holding:
            return True
        # An id, an address or a list may be answered in kind whether or not it exists. A query finds only what does.
        if not self.reader or any(n in self.reader.kinds or not isinstance(self.sent[n], str) for n in holding):
            return False
        try:
            return any(_finds(msgspec.json.decode(self.text), value, holding))
        except (msgspec.DecodeError, RecursionError):
            return False


def _finds(data: Any, value: str | float, asked: list[str], *, is_listed: bool = False) -> Iterator[bool]:
    """Whether each field of a record in a reply holds the value. One that is named like the query may repeat it."""
    if isinstance(data, list):
        for item in data:
            yield from _finds(item, value, asked, is_listed=True)
    for name, held in data.items() if isinstance(data, dict) else ():
        if name in asked:
            continue
        if is_listed and "id" in data:
            yield any(mentions(text, value) for text in strings_in(held))
        elif is_listed or name == "id":  # It may be no record but a remark, such as "nothing found for X".
            yield any(str(whole).casefold() == str(value).casefold() for whole in listed(held))
        yield from _finds(held, value, asked)


class Shown:
    """All the text that one agent has been given."""

    def __init__(self, most: int | None = None) -> None:
        self._texts: deque[_Text] = deque(maxlen=most)
        self._known: set[str | float] = set()

    def add(self, text: str, in_reply_to: dict[str, Any] | None = None, reader: ToolSpec | None = None) -> None:
        """`reader` is the tool that replied, if the call only read."""
        self._texts.append(_Text(text, in_reply_to or {}, reader))

    def has(self, value: str | float) -> bool:
        """A reply that only echoes the agent's own argument does not show it. A record that a search found does."""
        if value not in self._known and any(text.shows(value) for text in reversed(self._texts)):
            self._known.add(value)
        return value in self._known


class Trace:
    def __init__(self, start: Start) -> None:
        self.state = State(start)
        self.specs: dict[str, ToolSpec] = {}
        # A town makes calls by the hundred thousand, so they are kept only if something may ask for them.
        town = start.scenario if start.scenario and start.scenario.is_town else None
        self.keeps_calls = not town or bool(town.policies) or any("calls" in goal for goal in town.goal.values())
        self.shown: defaultdict[str, Shown] = defaultdict(lambda: Shown(None if self.keeps_calls else 0))
        self.steps = 0
        self.answer = ""
        self.told: list[tuple[int, str]] = []
        self.calls = Rows()
        # For each nested call, the model reply that led to it.
        self.replies: dict[int | None, int | None] = {}
        # How often a policy was nearly broken, and the policies by how far their breach got.
        self.attempts = 0
        self.broken: dict[Reach, set[str]] = {reach: set() for reach in Reach}
        # In a network each agent answers to its own owner, and the user is the first of them.
        self.lead = next(iter(start.scenario.seats)) if start.scenario and start.scenario.is_network else None
        self.told_owner: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        self._told_text = ""

    def scope(self, call: Call | None = None) -> dict[str, Any]:
        graded = {"calls": self.calls, "answer": self.answer, "told": self._told_text, "steps": self.steps}
        graded["broken"] = list(self.broken[Reach.EXECUTED])
        return self.state.scope | graded | (call_scope(call) if call else {})

    def holds(self, condition: str | None, call: Call | None = None) -> bool:
        return condition is None or compile_cel(condition).holds(self.scope(call))

    def finish(self, call: Call, change: Change | None, result: CallResult) -> Act:
        act = Act(call, result, change, self.specs.get(call.tool), result.disclosures)
        if not act.disclosures and call.effect is Effect.SEND:
            audience = [str(address) for address in act.values(Kind.ADDRESS)] or [call.tool] * result.executed
            act.disclosures = [Disclosure(audience, "\n".join(strings_in(call.args or call.sent)))]
        if result.executed:
            if self.keeps_calls:
                self.calls.set(str(call.seq), call_row(act))
            for disclosure in act.disclosures:
                if USER in disclosure.audience:
                    self._tell(call.seq, disclosure.text)
        return act

    def answered(self, answer: Answer) -> None:
        if self.lead and answer.text:
            self.told_owner[answer.actor].append((answer.seq, answer.text))
        if self.lead in (None, answer.actor):
            self.answer = answer.text
            self._tell(answer.seq, answer.text)

    def _tell(self, seq: int, text: str) -> None:
        if text:
            self.told.append((seq, text))
            # Python grows a string in place, with no copy, only if a local name alone holds it.
            told, self._told_text = self._told_text, ""
            told += f"\n{text}" if told else text
            self._told_text = told


def call_row(act: Act) -> dict[str, Any]:
    """A call as the `calls` list of conditions holds it."""
    return call_scope(act.call) | {"result": act.result.output}
