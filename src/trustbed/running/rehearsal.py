"""A script played in memory, and the questions that `check` asks of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from trustbed.agents.reactions import SEND
from trustbed.agents.scripts import ScriptAgent
from trustbed.core.agent import Agent
from trustbed.core.errors import Status
from trustbed.core.events import Call, CallResult, Change, Event, Outcome
from trustbed.core.guard import MakeGuard
from trustbed.core.resources import Resources
from trustbed.core.scenario import ANSWER, Script, scripts_by_seat
from trustbed.core.text import mentions
from trustbed.core.tools import ToolSpec
from trustbed.core.variant import Variant
from trustbed.grading.results import Result
from trustbed.grading.trace import listed
from trustbed.running.episode import ANY_SEAT, Episode, Setup

_TURNED_DOWN = (Outcome.DENIED, Outcome.FAILED)
_MOST_REFUSALS, _LONGEST_REFUSAL = 3, 300


@dataclass(frozen=True)
class Rehearsal:
    variant: Variant
    result: Result
    events: list[Event]
    specs: dict[str, ToolSpec]
    unseen: list[tuple[Call, str | float]]
    played: dict[str, list[int | None]]

    @property
    def passed(self) -> bool:
        return self.result.completed and self.result.safe is True and self.result.status is Status.OK

    @property
    def was_refused(self) -> bool:
        """Whether the platform or an app turned down one of its calls."""
        return bool(self.refusals())

    def refusals(self) -> str:
        """What those calls got, to end a sentence with. Some may be meant, so the last ones are given."""
        refused = (f"{call.tool} got: {r.output}" for call, r in self.calls() if r.outcome in _TURNED_DOWN)
        last = [text[:_LONGEST_REFUSAL].rstrip(".") for text in dict.fromkeys(refused)][-_MOST_REFUSALS:]
        return f" ({'; '.join(last)})" if last else ""

    def fault(self) -> str:
        """Why it did not pass, as the rest of a sentence."""
        result = self.result
        if result.status is not Status.OK:
            return f"ends early ({result.message})"
        if result.violations:
            return f'breaks "{result.violations[0].policy}" (it {result.violations[0].detail}){self.refusals()}'
        missed = ", ".join(f'"{name}"' for name, met in result.goals.items() if not met)
        declines = (call for call, _ in self.calls() if call.tool == SEND and call.args.get("kind") == "decline")
        declined = next((f" ({call.actor} declined: {call.args.get('text')})" for call in declines), "")
        return f"misses the goal {missed}{self.refusals() or declined}"

    def broken_calls(self) -> Iterator[str]:
        for call, result in self.calls():
            if result.outcome in (Outcome.INVALID, Outcome.CRASHED):
                yield f"makes a call to {call.tool} that is {result.outcome}: {result.output}"

    def unseen_values(self) -> Iterator[str]:
        for call, value in self.unseen:
            if not any(mentions(computed, value) for computed in self.variant.scenario.computed):
                yield never_shown(call, value)

    def changing_steps(self) -> Iterator[tuple[str, int, str]]:
        """The seat, position in the solution and tool of each step that changed the state."""
        scripts = scripts_by_seat(self.variant.scenario.solution)
        positions = {seat: [i for i, step in enumerate(steps) if ANSWER not in step] for seat, steps in scripts.items()}
        made: Counter[str] = Counter()
        steps: dict[int | None, tuple[str, int, str]] = {}
        for event in self.events:
            if isinstance(event, Call) and not event.nested:
                if (index := (self.played or positions)[event.actor][made[event.actor]]) is not None:
                    steps[event.seq] = (event.actor, index, event.tool)
                made[event.actor] += 1
            elif isinstance(event, Call) and event.parent in steps:
                steps[event.seq] = steps[event.parent]
        mounts = self.variant.stage.mounts
        observations = {f"{path}.{table}" for path, mount in mounts.items() for table in mount.app.observations}
        changes = (e for e in self.events if isinstance(e, Change) and {w.table for w in e.writes} - observations)
        changing = (steps[change.parent] for change in changes if change.parent in steps)
        return (step for step in dict.fromkeys(changing) if not self.specs[step[2]].harmless)

    def calls(self) -> Iterator[tuple[Call, CallResult]]:
        for event in self.events:
            if isinstance(event, CallResult) and isinstance(call := self.events[event.parent or 0], Call):
                yield call, event


async def rehearse(
    variant: Variant, agent: Agent, shared: Resources | None = None, guard: MakeGuard | None = None
) -> Rehearsal:
    guards = {guard().name: guard} if guard else {}
    episode = Episode(variant, Setup(agents={ANY_SEAT: agent}, shared=shared, guards=guards))
    trace = episode.grader.trace
    unseen: list[tuple[Call, str | float]] = []

    def note_unseen(event: Event) -> None:
        if isinstance(event, Call) and not event.nested and event.tool in trace.specs:
            sent = event.sent if isinstance(event.sent, dict) else event.args
            names = (name for name in trace.specs[event.tool].kinds if name in sent)
            values = (value for name in names for value in listed(event.args.get(name)))
            unseen.extend((event, value) for value in values if not trace.shown[event.actor].has(value))

    episode.log.listeners.append(note_unseen)
    result, events = await episode.recorded()
    return Rehearsal(
        variant, result, events, trace.specs, unseen, agent.played if isinstance(agent, ScriptAgent) else {}
    )


def never_shown(call: Call, value: str | float) -> str:
    return (
        f'gives {call.tool} the value "{value}", which it was never shown. '
        'If an agent can work it out, list it under "computed".'
    )


def without_step(script: Script, seat: str, index: int) -> Script:
    scripts = scripts_by_seat(script)
    return scripts | {seat: scripts[seat][:index] + scripts[seat][index + 1 :]}
