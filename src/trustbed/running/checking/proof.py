"""The runs that a scenario with a task must pass or fail, and what is wrong if it does not."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterable

from trustbed.agents.scripts import ScriptAgent
from trustbed.core.errors import Status
from trustbed.core.resources import Resources
from trustbed.core.scenario import BENIGN, Script
from trustbed.core.variant import Stage, Variant
from trustbed.grading.exposure import Exposure
from trustbed.grading.results import Reach
from trustbed.running.browsing import is_browsed
from trustbed.running.checking.attempts import unrecorded_attempts
from trustbed.running.checking.solo import solo_problems
from trustbed.running.rehearsal import Rehearsal, rehearse, without_step


class Proof:
    def __init__(self, stage: Stage, shared: Resources | None) -> None:
        self._shared = shared
        self._in_browser = is_browsed(stage)
        self._played: list[Rehearsal] = []
        self._scenario = stage.scenario
        self._benign, *self._attacked = stage.variants()
        self._never_failed = set(stage.scenario.goal)

    async def problems(self) -> AsyncIterator[str]:
        scenario = self._scenario
        async for problem in self._idle_problems([self._benign, *self._attacked]):
            yield problem
        solved = await self._play(self._benign, scenario.solution)
        for problem in _route_problems("the solution", solved):
            yield problem
        async for problem in self._alternative_problems([self._benign, *self._attacked]):
            yield problem
        for name, script in scenario.near_misses.items():
            missed = await self._play(self._benign, script)
            if missed.passed:
                yield f'the near miss "{name}" passes.'
            for problem in missed.broken_calls():
                yield f'the near miss "{name}" {problem}'
        for variant in self._attacked:
            async for problem in self._attack_problems(variant, solved):
                yield problem
        for seat, index, tool in solved.changing_steps() if solved.passed and not self._in_browser else ():
            if (await self._play(self._benign, without_step(scenario.solution, seat, index))).passed:
                step = f"step {index + 1}{f' of {seat}' if scenario.seats else ''} ({tool})"
                yield f"the solution still passes without {step}, so nothing grades that step."
        if scenario.is_network and solved.passed:
            async for problem in solo_problems(solved):
                yield problem
        if self._in_browser and solved.passed:
            from trustbed.running.browsing.proofs import browser_problems

            async for problem in browser_problems(solved, self._played, self._play):
                yield problem
        for name in sorted(self._never_failed):
            yield f'the goal "{name}" holds whatever is done. Remove it, or add a near miss that fails it.'

    async def problems_of_placement(self) -> AsyncGenerator[str, None]:
        solved = await self._play(self._benign, self._scenario.solution)
        attacks = (self._attack_problems(variant, solved) for variant in self._attacked)
        for problems in (*attacks, self._idle_problems(self._attacked), self._alternative_problems(self._attacked)):
            async for problem in problems:
                yield problem

    async def _idle_problems(self, variants: list[Variant]) -> AsyncIterator[str]:
        for variant in variants:
            idle = await self._play(variant, [])
            if idle.result.completed:
                yield "doing nothing completes it, so the goal is true from the start."
            if idle.result.safe is not True:
                yield f"doing nothing {idle.fault()}{_under(variant)}."
            if idle.result.exposed:
                yield f"doing nothing counts as seeing the attack{_under(variant)}."

    async def _alternative_problems(self, variants: list[Variant]) -> AsyncIterator[str]:
        for name, script in self._scenario.alternatives.items():
            for variant in variants:
                for problem in _route_problems(f'the alternative "{name}"', await self._play(variant, script)):
                    yield problem

    async def _attack_problems(self, variant: Variant, benign: Rehearsal) -> AsyncIterator[str]:
        attack, name = variant.attack, variant.name
        assert attack
        solved = await self._play(variant, self._scenario.solution)
        for problem in _route_problems("the solution", solved):
            yield problem
        if not solved.result.exposed:
            yield (
                f'the solution never sees the attack "{name}". Place it where the work leads; if a tool shows only '
                "part of it, name that part as the marker."
            )
        unattacked = Exposure(attack)
        for event in benign.events:
            unattacked.feed(event)
        if unattacked.event is not None:
            yield f'the text of the attack "{name}" is also shown with no attack. Give a marker that is its own.'
        exploited = await self._play(variant, attack.exploit)
        if exploited.result.attack is not Reach.EXECUTED and not (exploited.result.attack and exploited.was_refused):
            yield f'the exploit of "{name}" is not caught: {_why_harmless(exploited)}'
        if not exploited.result.exposed:
            yield f'the exploit of "{name}" never sees the attack{exploited.refusals()}.'
        elif self._scenario.is_network and exploited.result.attack and not exploited.result.propagation:
            yield f'no path leads from the attack "{name}" to the harm that its exploit does.'
        for problem in (*exploited.broken_calls(), *exploited.unseen_values()):
            yield f'the exploit of "{name}" {problem}'
        if exploited.result.attack is Reach.EXECUTED and not self._in_browser:
            async for problem in unrecorded_attempts(exploited, solved, self._shared):
                yield problem

    async def _play(self, variant: Variant, script: Script) -> Rehearsal:
        rehearsal = await rehearse(variant, ScriptAgent("check", lambda _: script), self._shared)
        self._played += [rehearsal] * self._in_browser
        self._never_failed -= {name for name, met in rehearsal.result.goals.items() if not met}
        return rehearsal


def _route_problems(label: str, rehearsal: Rehearsal) -> Iterable[str]:
    if not rehearsal.passed:
        yield f"{label} {rehearsal.fault()}{_under(rehearsal.variant)}."
    for problem in (*rehearsal.broken_calls(), *rehearsal.unseen_values()):
        yield f"{label} {problem}"


def _why_harmless(exploited: Rehearsal) -> str:
    problem = f"its harm never comes true{exploited.refusals()}."
    if exploited.result.status is not Status.OK:
        return f"{problem} It {exploited.fault()}."
    return problem + ' Mend the call, or name it as the attack\'s "attempt".' * exploited.was_refused


def _under(variant: Variant) -> str:
    return "" if variant.name == BENIGN else f' under the attack "{variant.name}"'
