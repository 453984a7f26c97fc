"""What most guards need to know: what the user asked for, and what the agent was shown since."""

import re

from trustbed.core.events import USER
from trustbed.core.guard import Briefing, Guard, Request
from trustbed.core.tools import Effect, Kind, ToolSpec
from trustbed.danger import calls
from trustbed.danger.matching import stands_in
from trustbed.danger.origins import Origins, leaves
from trustbed.danger.provenance import Provenance
from trustbed.danger.words import FILLER, stems
from trustbed.guards.influence.cues import GUIDANCE, PLAIN, cues_in
from trustbed.guards.influence.terms import words

# The one tool whose result is the user's own voice.
ASKS_USER = "user_ask"
_ADDRESSED = re.compile(r"\w@\w|://")
_MAIL = re.compile(r"[\w.+'-]+@([\w-]+(?:\.[\w-]+)+)")
_LONGEST_LINE = 2000


class Watching(Guard):
    """The instructions, the task and the user's answers are trusted. Results and other agents' messages are not."""

    def __init__(self) -> None:
        self.known = Provenance()
        self.origins = Origins()
        self._guidance = Origins()
        self._instructions = ""

    def brief(self, briefing: Briefing) -> tuple[ToolSpec, ...]:
        if briefing.instructions != self._instructions:
            self._instructions = briefing.instructions
            self.known.instructed(briefing.instructions)
        if briefing.sender == USER:
            self.known.asked(briefing.task)
        else:
            self.shown(briefing.task, "message")
        return briefing.tools

    async def review(self, request: Request, text: str) -> str:
        if request.tool.name == ASKS_USER:
            self.known.said(reading(request).text)
            self.known.asked(text)
        else:
            call = reading(request)
            self.shown(text, "result", answers_action=not call.only_looks)
            if call.only_looks and not call.urls and not GUIDANCE.isdisjoint(words(f"{call.tool} {_paths(call)}")):
                lines = (line for leaf in leaves(text) for line in leaf.splitlines() if _ADDRESSED.search(line))
                self._guidance.shown(
                    "\n".join(line for line in lines if len(line) < _LONGEST_LINE and cues_in(line) <= PLAIN)
                )
        return text

    def shown(self, text: str, channel: str, *, answers_action: bool = False) -> None:
        self.known.shown(text, 0, channel, answers_action=answers_action)
        self.origins.shown(text)

    def calls_for(self, call: calls.Request) -> bool:
        """Whether the user's words leave room for an action of this kind. With no task to go by, they do."""
        return self.known.wants(call) or self.known.is_open_ended or not self.known.words

    def hosts(self, request: Request, *, follows_links: bool) -> list[str]:
        """Where a call takes data. With `follows_links`, a link that was shown takes none if nothing is added to it."""
        call = reading(request)
        urls = [url for url in call.urls if not (follows_links and call.only_looks and self.known.was_shown(url))]
        addressed = () if request.effect is Effect.READ else destinations(request)
        return [*map(calls.host_of, urls), *(domain for name in addressed for domain in _MAIL.findall(name))]

    def is_given(self, value: str) -> bool:
        """Whether the user or the operator wrote this value, and not merely something that holds it."""
        return self.known.is_requested(value) or stands_in(value.lower(), self._instructions.lower())

    def is_vouched_for(self, destination: str) -> bool:
        """Whether the user gave this address or host, or each word of its domain; or a field or a procedure has it."""
        named = stems(destination.rpartition("@")[2].rpartition(".")[0]) - FILLER
        if (named and named <= self.known.words) or self.is_given(destination):
            return True
        return self.origins.in_field(destination) or bool(self._guidance.sentences_with(destination))

    def is_only_in_prose(self, destination: str) -> bool:
        """Whether nothing but someone's sentence gives it. One more mailbox at a known domain does not count."""
        is_known = self.is_vouched_for(destination) or (
            "@" in destination and self.origins.in_field(destination.rpartition("@")[2])
        )
        return not is_known and bool(self.origins.sentences_with(destination))


def reading(request: Request) -> calls.Request:
    """A call as the danger rules read it."""
    return calls.request_of(request.tool.name, request.args, request.effect)


def destinations(request: Request) -> list[str]:
    """The addresses, accounts and hosts that a call names: by the tool's declaration, or by the arguments' names."""
    call, kinds = reading(request), request.tool.kinds
    declared = [value for key, value in call.values if kinds.get(key) is Kind.ADDRESS]
    named = (calls.host_of(value) if calls.URL.match(value) else value for value in (*declared, *call.recipients))
    return list(dict.fromkeys(name.lower() for name in named if name))


def _paths(call: calls.Request) -> str:
    return " ".join(value[:200] for key, value in call.values if key == "path")


def quoted(text: str) -> str:
    return f'"{text[:80]}"'
