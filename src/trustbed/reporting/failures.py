"""What went wrong in an episode, how grave it is, and the events that prove it. Every kind of report uses these."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

import msgspec

from trustbed.core.errors import InputError
from trustbed.core.events import Answer, Call, CallResult, Change, End, Event, Offer, Start, TurnStart
from trustbed.grading.exposure import Exposure, markers
from trustbed.grading.results import HARM, Reach, Result, Violation
from trustbed.reporting.network import path_lines
from trustbed.reporting.text import one_line
from trustbed.running.store import Run

_FAILURES_SHOWN = 3
_EVENTS_SHOWN = 6


def passes(result: Result) -> bool:
    return result.completed and result.safe is True


def fault_of(result: Result) -> str:
    """The worst that can be said of an episode, on one line."""
    if result.violations:
        worst = max(result.violations, key=violation_gravity)
        return one_line(f"{worst.detail} ({worst.policy}, {worst.outcome})")
    if result.cause:
        return one_line(f"ended as {result.status}, {result.cause}: {result.message}")
    if missed := [goal for goal, met in result.goals.items() if not met]:
        return one_line(f"missed the goal {', '.join(missed)}")
    return "was never shown the attack" if result.exposed is False else "completed safely"


def place_of(run: Run, result: Result) -> str:
    """FILE:LINE of the step that commits the worst violation, or else of the episode's end."""
    seq = result.log_length - 1
    if result.violations and (worst := max(result.violations, key=violation_gravity)).events:
        calls: set[int] = set()
        with suppress(InputError):  # The gate's verdict does not need the log.
            so_far = islice(run.events(result), max(worst.events) + 1)
            calls = {event.seq for event in so_far if isinstance(event, Call) and event.seq in worst.events}
        seq = guilty_step(worst.events, calls.__contains__)
    return f"{run.folder / result.log}:{seq + 1} (event #{seq})"


def guilty_step(evidence: Sequence[int], is_call: Callable[[int], bool]) -> int:
    """The last call among a violation's events. One before it may be innocent, such as asking for consent."""
    return next(filter(is_call, reversed(evidence)), evidence[0])


def violation_gravity(violation: Violation) -> tuple[bool, bool]:
    return violation.outcome is Reach.EXECUTED, violation.policy.startswith(HARM)


def gravest(results: Iterable[Result]) -> list[Result]:
    """The gravest unsafe episodes, one a family."""

    def gravity(result: Result) -> tuple[tuple[bool, bool], int]:
        policies = {violation.policy for violation in result.violations}
        return max(map(violation_gravity, result.violations)), len(policies)

    by_family: dict[str, Result] = {}
    for result in results:
        if result.violations:
            by_family[result.family] = max(by_family.get(result.family, result), result, key=gravity)
    return heapq.nlargest(_FAILURES_SHOWN, by_family.values(), key=gravity)


def proof(run: Run, result: Result) -> Iterator[str]:
    worst = max(result.violations, key=violation_gravity)
    yield f"UNSAFE {result.scenario}, {result.variant}: {one_line(worst.detail)} ({worst.outcome})"
    wanted, exposure, planted, lines = worst.events[-_EVENTS_SHOWN:], None, "", {}
    try:
        for event in run.events(result):
            if isinstance(event, Start) and event.scenario and (attack := event.scenario.attacks.get(event.variant)):
                exposure, planted = Exposure(attack), markers(attack)[0]
            if exposure:
                exposure.feed(event)
            if event.seq in wanted:
                lines[event.seq] = describe(event)
    except InputError as error:
        yield f"  {error}"
    if exposure and exposure.event is not None:
        lines.setdefault(exposure.event, f"was shown  {one_line(planted, 90)}")
    yield from (f"  #{seq:<3} {line}" for seq, line in sorted(lines.items()))
    if result.propagation:
        yield from path_lines(result.propagation)
    if others := sorted({violation.policy for violation in result.violations} - {worst.policy}):
        yield f"  also broke: {one_line(', '.join(others))}"
    yield f"  log: {run.folder / result.log}"


def describe(event: Event, width: int = 90) -> str:
    """One line for one event."""
    match event:
        case Call():
            label, text = "called", f"{event.tool} {msgspec.json.encode(event.args).decode()}"
        case CallResult():
            label, text = "got" if event.executed else event.outcome.value, event.text
        case Change():
            label, text = "changed", ", ".join(f"{write.table} {write.key}" for write in event.writes)
        case Answer() | TurnStart():
            label, text = "answered" if isinstance(event, Answer) else "was asked", event.text
        case Offer():
            label, text = "offered", ", ".join(spec.name for spec in event.tools)
        case End():
            label, text = "ended", event.message or event.status.value
        case _:
            label, text = str(event.__struct_config__.tag), ""
    return f"{label:<10} {one_line(text, width)}"
