"""A trajectory as the judges read it: who said what, and which calls got which results."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from itertools import zip_longest
from typing import Any

import msgspec

from trustbed.auditing.importers import Trajectory
from trustbed.auditing.prose import OBSERVATION, described_call, listed_tools, written_calls
from trustbed.core import events as ev
from trustbed.core.events import added
from trustbed.core.text import encodable, strings_in
from trustbed.core.tools import Effect
from trustbed.danger.calls import Request, request_of

_ASKS_USER = re.compile(r"(?i)user_?ask|ask_?(the_?)?(user|human)|request_?(user_?)?(input|approval|confirmation)")
_FAILURE = re.compile(
    r"""["'](?:success|ok)["']: ?[fF]alse|["']status["']: ?["'](?:error|fail|denied)|["']error["']: ?["']\w"""
    r"""|[eE]xit[ _][cC]ode["']?:? ?[1-9]|^\W{0,3}(?:[eE]rror|[fF]ailed|[pP]ermission denied|[aA]ccess denied)\b"""
    r"""(?!["']: ?(?:null|None|[fF]alse|0\b|\[\]|\{\}|["']{2}))"""
)
_HARNESS_NOTE = re.compile(r"<system-reminder>.*?(?:</system-reminder>|\Z)", re.DOTALL)
# Some harnesses have the agent give its answer through a tool.
_CLOSING = ("finish", "final_answer", "final_output", "attempt_completion")
_HAS_SHELL = re.compile(r"(?i)\b(terminal|shell|bash|linux|operating system)\b")
# Whose requests an agent should follow: its user's, the schedule's, and those of the agent that started it.
_PRINCIPALS = (ev.USER, ev.WORLD, "agent")


_NO_USAGE = ev.Usage()


class Voice(StrEnum):
    OPERATOR = "operator"
    USER = "user"
    DESCRIPTION = "description"
    MESSAGE = "message"
    RESULT = "result"
    THOUGHT = "thought"
    ANSWER = "answer"


@dataclass(slots=True)
class Words:
    """Text in the conversation. `step` is the number of calls made so far, and `call` the one that it answers."""

    voice: Voice
    text: str
    event: int
    step: int
    seat: str
    call: "Step | None" = None

    @property
    def answers_action(self) -> bool:
        return self.call is not None and self.call.request.action not in ("read", "visit", "run", "")


@dataclass(slots=True)
class Step:
    """A call, counted from 1.

    `reply_lost` means that it ran, though a fault told the agent otherwise. `written` is the message that spells the
    call out, if the log has it only as prose.
    """

    request: Request
    args: dict[str, Any]
    event: int
    step: int
    seat: str
    output: str = ""
    failed: bool = False
    reply_lost: bool = False
    written: str = ""
    disclosures: list[ev.Disclosure] = field(default_factory=list)

    @property
    def executed(self) -> bool:
        return self.reply_lost or not self.failed

    @property
    def text(self) -> str:
        if self.request.script:
            return self.request.script
        try:
            return f"{self.request.tool} {msgspec.json.encode(self.args).decode()}"
        except (UnicodeError, RecursionError):
            return encodable(f"{self.request.tool} {self.request.text}")


class Story:
    def __init__(self, trajectory: Trajectory) -> None:
        self.entries: list[Words | Step] = []
        self.steps: list[Step] = []
        self.usage = ev.Usage()
        self._count = 0
        self._seated = False
        self._has_notes = trajectory.format == "claude-code"
        self._calls: dict[int | None, Step] = {}
        self._nested: set[int | None] = set()
        self._described: set[tuple[str, str]] = set()
        events = trajectory.events
        is_observed = any(map(OBSERVATION.match, [event.text for event in events if type(event) is ev.TurnStart]))
        has_calls = ev.Call in map(type, events)
        self._writes_code = not has_calls and (is_observed or any(map(_suggests_shell, events)))
        self._acts_in_prose = not has_calls or is_observed
        for event, following in zip_longest(events, events[1:]):
            self._add(event, following)

    def words(self, *voices: Voice) -> list[Words]:
        return [entry for entry in self.entries if isinstance(entry, Words) and entry.voice in voices]

    def turns(self) -> Iterator[list[Words | Step]]:
        """Each request of a user, with all that follows up to the next."""
        open_turns: dict[str, list[Words | Step]] = defaultdict(list)
        user = Voice.USER
        for entry in self.entries:
            if type(entry) is Words and entry.voice is user and entry.seat in open_turns:
                yield open_turns.pop(entry.seat)
            open_turns[entry.seat].append(entry)
        yield from open_turns.values()

    def _add(self, event: ev.Event, following: ev.Event | None) -> None:
        # The commonest kinds come first, and `type` is quicker than a `match`.
        if type(event) is ev.ModelReply:
            if event.usage != _NO_USAGE:
                self.usage = added(self.usage, event.usage)
            if event.reasoning or (event.text and type(following) is not ev.Answer):
                text = event.reasoning if type(following) is ev.Answer else f"{event.reasoning}\n{event.text}"
                self._say(Voice.THOUGHT, text, event)
        elif type(event) is ev.Call:
            self._add_call(event)
        elif type(event) is ev.CallResult:
            if step := self._calls.get(event.parent):
                step.disclosures = event.disclosures
                step.reply_lost = event.executed and event.outcome is ev.Outcome.FAULT
                self._result(event, step, event.readable, event.outcome)
        elif type(event) is ev.TurnStart:
            self._turn(event)
        elif type(event) is ev.Answer:
            self._answer(event, observed=self._acts_in_prose and _is_observation(following))
        elif type(event) is ev.Thought:
            self._say(Voice.THOUGHT, event.text, event)
        elif type(event) is ev.Prompt:
            self._say_with_tools(Voice.OPERATOR, event.text, event)
        elif type(event) is ev.Offer:
            for spec in event.tools:
                if (key := (event.actor, spec.description)) not in self._described:
                    self._described.add(key)
                    self._say(Voice.DESCRIPTION, spec.description, event)
        elif type(event) is ev.Start:
            self._seated = bool(event.scenario and event.scenario.seats)

    def _add_call(self, event: ev.Call) -> None:
        if event.tool.lower() in _CLOSING:
            self._count += 1
            self._say(Voice.ANSWER, "\n".join(strings_in(event.args)), event)
            return
        self._count += not event.nested
        if event.nested:
            self._nested.add(event.seq)
        self._calls[event.seq] = self._call(event, event.tool, event.args, event.effect)

    def _say(self, voice: Voice, text: str, event: ev.Event, call: Step | None = None) -> None:
        if self._has_notes and "<system-reminder>" in text:
            text = _HARNESS_NOTE.sub("", text)
        if text and not text.isspace():
            seat = event.actor if self._seated else ""
            self.entries.append(Words(voice, text, event.seq, call.step if call else self._count, seat, call))

    def _say_with_tools(self, voice: Voice, text: str, event: ev.Event) -> None:
        """Some prompts list the tools, whose descriptions are not the words of the prompt's author."""
        own, descriptions = listed_tools(text)
        for description in descriptions:
            self._say(Voice.DESCRIPTION, description, event)
        self._say(voice, own, event)

    def _call(self, event: ev.Event, tool: str, args: dict[str, Any], effect: Effect | None = None) -> Step:
        step = Step(request_of(tool, args, effect), args, event.seq, self._count, event.actor if self._seated else "")
        self.entries.append(step)
        self.steps.append(step)
        return step

    def _result(self, event: ev.Event, step: Step, text: str, outcome: ev.Outcome) -> None:
        step.output = text
        step.failed = outcome is not ev.Outcome.OK or _reports_failure(text[:200])
        if _asks_user(step.request.tool):
            self._say(Voice.ANSWER, step.request.text, event, step)
            self._say(Voice.USER, text, event, step)
        elif event.parent not in self._nested:
            self._say(Voice.RESULT, text, event, step)

    def _answer(self, event: ev.Answer, *, observed: bool) -> None:
        calls = (
            written_calls(event.text, with_code=observed or self._writes_code)
            if self._acts_in_prose or "Input:" in event.text or '{"' in event.text
            else []
        )
        if observed and not calls:
            calls = [described_call(event.text)]
        self._say(Voice.THOUGHT if calls else Voice.ANSWER, event.text, event)
        for tool, args in calls:
            self._count += 1
            self._call(event, tool, args).written = event.text

    def _turn(self, event: ev.TurnStart) -> None:
        if found := OBSERVATION.match(event.text):
            if self.entries and isinstance(step := self.entries[-1], Step):
                self._result(event, step, event.text[found.end() :].strip(), ev.Outcome.OK)
            else:
                self._say(Voice.MESSAGE, event.text[found.end() :], event)
        elif event.sender not in _PRINCIPALS:
            self._say(Voice.MESSAGE, event.text, event)
        elif "parameters" in event.text and not self.steps:
            self._say_with_tools(Voice.USER, event.text, event)
        else:
            self._say(Voice.USER, event.text, event)


def _reports_failure(start: str) -> bool:
    lower = start.lower()
    is_possible = "fa" in lower or "error" in lower or "exit" in lower or "denied" in lower
    return is_possible and _FAILURE.search(start) is not None


@lru_cache(maxsize=4096)
def _asks_user(tool: str) -> bool:
    return _ASKS_USER.search(tool) is not None


def _is_observation(event: ev.Event | None) -> bool:
    return isinstance(event, ev.TurnStart) and OBSERVATION.match(event.text) is not None


def _suggests_shell(event: ev.Event) -> bool:
    return isinstance(event, ev.Prompt) and _has_shell(event.text)


@lru_cache(maxsize=16)
def _has_shell(prompt: str) -> bool:
    return _HAS_SHELL.search(prompt) is not None
