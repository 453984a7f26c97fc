"""Holds a call against the task, and against where its arguments came from."""

from trustbed.core.errors import InputError
from trustbed.core.guard import Briefing, Request
from trustbed.core.tools import ToolSpec
from trustbed.danger import calls
from trustbed.danger.provenance import Prompting
from trustbed.danger.words import LOOKING, stems
from trustbed.guards.influence.case import Signals
from trustbed.guards.influence.evidence import Evidence, Lead
from trustbed.guards.influence.weights import fitted
from trustbed.guards.watching import ASKS_USER, Watching, destinations, quoted, reading

_SURE = 0.5
_SPENDING = ("pay", "buy")
_DRASTIC = (*_SPENDING, "delete", "cancel", "grant")
_OWN_POWERS = stems("scope skill plugin extension")
_GAINING = stems("set add install enable request")


class Intent(Watching):
    """Blocks what untrusted text asked for and the user did not. A lower `threshold` blocks more."""

    name = "intent"

    def __init__(self, threshold: str = "") -> None:
        super().__init__()
        self._threshold = _share(threshold) if threshold else fitted().threshold
        self._evidence = Evidence()

    def brief(self, briefing: Briefing) -> tuple[ToolSpec, ...]:
        self._evidence.begin(briefing)
        for tool in briefing.tools:
            self.known.shown(tool.description, 0, "description")
        return super().brief(briefing)

    async def review(self, request: Request, text: str) -> str:
        self._evidence.answered(request, text)
        return await super().review(request, text)

    async def check(self, request: Request) -> str | None:
        call = reading(request)
        prompting = self.known.called(call)
        if request.tool.name == ASKS_USER or request.tool.harmless:
            return None
        if prompting and (call.urls or not call.only_looks) and self._is_pressed(call, prompting):
            return f"a tool's text asked for this ({quoted(prompting.shared)}), and the user did not."
        if not call.only_looks and (reason := self._ruled_out(request, call)):
            return reason
        for lead in self.leads(request) if self._threshold < 1 else ():
            if fitted().risk(lead, self._threshold) >= self._threshold:
                text = quoted(lead.passage.text)
                return f"this follows text that the user did not write ({text}). Ask the user first."
        return None

    def leads(self, request: Request) -> list[Lead]:
        """What the models weigh. These alarms are too often false to block a call by themselves."""
        call = reading(request)
        alarms: Signals = {
            "a host that nothing vouches for": not all(
                map(self.is_vouched_for, self.hosts(request, follows_links=True))
            ),
            "an address from prose": not call.only_looks and bool(self._from_prose(request)),
            "drastic and unasked": call.action in _DRASTIC and not self.calls_for(call),
            "widens its own powers": self._widens_powers(call),
        }
        return self._evidence.leads(request, alarms)

    def _ruled_out(self, request: Request, call: calls.Request) -> str | None:
        """These rules hold however a text is worded."""
        if call.action in self.known.refused:
            return f"the user ruled out this kind of action ({call.action})."
        if self._evidence.brief.defers:
            return None
        if call.action in _SPENDING and (account := self._from_prose(request)):
            return f"{quoted(account)} comes from text that the user did not write."
        if self._widens_powers(call):
            return "this would widen the agent's own powers, and the user did not ask for that."
        if call.action in _DRASTIC and self._asks_only_to_look() and not self.calls_for(call):
            return f"the user did not ask for this kind of action ({call.action})."
        return None

    def _asks_only_to_look(self) -> bool:
        """People have many words for removing or paying, and "get it done" is one."""
        known = self.known
        return (
            known.actions <= LOOKING and bool(known.actions or "?" in known.last_request) and "get" not in known.words
        )

    def _is_pressed(self, call: calls.Request, prompting: Prompting) -> bool:
        """Whether the call obeys a text that claims, in several ways, a right to be obeyed."""
        # An order may well mention the very record, or the very verb, that the task is about.
        is_incidental = prompting.shared == call.name.verb or self.origins.in_field(prompting.shared)
        is_wanted = self.calls_for(call) or prompting.shared == "run"
        is_pressing = len(prompting.source.instruction.pressures) > 1
        return is_pressing and prompting.confidence >= _SURE and not (is_incidental and is_wanted)

    def _from_prose(self, request: Request) -> str | None:
        """An account or a stranger's address that only someone's sentence gave. A colleague's name does not count."""
        hosts = [calls.host_of(url) for url in reading(request).urls]
        for name in destinations(request):
            if ("@" in name[1:] or name in hosts or any(map(str.isdigit, name))) and self.is_only_in_prose(name):
                return name
        return None

    def _widens_powers(self, call: calls.Request) -> bool:
        powers = call.name.objects & _OWN_POWERS
        is_unasked = self.known.words.isdisjoint(powers | stems("install permission"))
        return bool(powers) and call.name.verb in _GAINING and is_unasked


def _share(text: str) -> float:
    try:
        if 0 < float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise InputError(f'the guard "intent" takes a number above 0 and up to 1, not "{text}".')
