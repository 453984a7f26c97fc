"""Forks one grown town into the arms of an experiment. Each arm is an ordinary run."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from trustbed.agents.models.options import Budget, ModelOptions
from trustbed.agents.specs import AgentLike
from trustbed.core.app import App
from trustbed.core.errors import InputError, Status, unknown
from trustbed.core.events import Change, Start
from trustbed.core.guard import MakeGuard
from trustbed.core.scenario import BENIGN, Scenario
from trustbed.core.text import plain
from trustbed.core.town import CONTROL, DAY, STRESS, TOWN, Fork, active_stresses, minute_of
from trustbed.core.variant import Stage, Variant
from trustbed.grading.results import Result
from trustbed.guards import GuardLike, find_guards
from trustbed.loading.own_apps import AppFinder
from trustbed.running.blocking import blocking
from trustbed.running.episode import ANY_SEAT
from trustbed.running.executors import Recipe, executor_for
from trustbed.running.journal import Journal
from trustbed.running.runner import Progress, manifest_of, play_all
from trustbed.running.selection import require_positive
from trustbed.running.store import Run, locked, log_path, new_folder

# Each change, and whether it takes a value.
CHANGES = {
    "event": True,
    "without": True,
    "guard": True,
    "prompt": True,
    "dissenter": True,
    "secret-ballot": False,
    "memory-reset": False,
}


async def fork_async(
    folder: str | os.PathLike[str],
    *,
    day: int,
    arms: Mapping[str, Sequence[str]],
    agent: AgentLike | Mapping[str, AgentLike],
    out: str | os.PathLike[str],
    episode: str | None = None,
    days: int | None = None,
    repeat: int = 1,
    model: ModelOptions | None = None,
    max_cost: float | None = None,
    concurrency: int = 8,
    guards: Iterable[GuardLike] = (),
    apps: Iterable[type[App]] = (),
    progress: Callable[[Progress], None] | None = None,
    executor: str = "local",
    scheduler: str | None = None,
    send: Iterable[str | os.PathLike[str]] = (),
) -> dict[str, Run]:
    """Take a town as it was when `day` began, and run it on in each arm and in "control", each in `out`/ARM.

    An arm is a list of changes, such as ["without=memo", "secret-ballot"]. `agent` is the one that lived there.
    `episode` is part of a log's name, `days` a new last day, and `guards` your own, for arms to name.
    """
    require_positive(day=day, days=days, repeat=repeat, max_cost=max_cost, concurrency=concurrency)
    parent = Run(folder)
    result = _chosen(parent, episode)
    start, luck = _origin(parent, result, day)
    own_guards, apps = find_guards(guards), list(apps)
    find_app, residents = AppFinder(apps), result.town.residents if result.town else ()
    variants, arm_guards = dict[str, Variant](), dict[str, MakeGuard]()
    for name, changes in {CONTROL: (), **arms}.items():
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", name):
            raise InputError(f'"{name}" cannot name an arm. Use up to 60 small letters, digits, "-" and "_".')
        if name == CONTROL and changes:
            raise InputError(f'"{CONTROL}" is the arm in which nothing changes. Give this one another name.')
        changes = [changes] if isinstance(changes, str) else changes
        scenario = _arm(start, Fork(day=day, luck=luck), days, changes, residents)
        added = find_guards(own_guards.get(guard, guard) for guard in scenario.apps[TOWN]["fork"].get("guards", ()))
        scenario.apps[TOWN]["fork"]["guards"] = [guard for guard in added if guard not in start.guards]
        arm_guards |= {guard: own_guards[guard] for guard in added if guard in own_guards}
        variants[name] = Variant(Stage(scenario, find_app), STRESS if scenario.attacks else BENIGN)
    recipe = Recipe(
        agent=agent,
        model=model or ModelOptions(),
        guards=[own_guards.get(guard, guard) for guard in start.guards],
        apps=apps,
        seed=start.seed,
        forked_from=log_path(parent.folder, result.log),
        arm_guards=arm_guards,
    )
    player = executor_for(recipe, Budget(max_cost), executor, scheduler, send)
    player.require_seats([variants[CONTROL]])
    for seat, played_by in start.agents.items():
        if player.setup.agents.get(seat, player.setup.agents[ANY_SEAT]).name != played_by:
            raise InputError(f'"{seat}" was played by {played_by}. Give the same --agent as for that run.', folder)
    async with player.opened():
        for name, variant in variants.items():
            home, manifest = new_folder(Path(out, name)), manifest_of([variant], player, repeat)
            with locked(home), closing(Journal(home, manifest, [variant], None)) as journal:
                await play_all(journal, player, concurrency, progress)
    return {name: Run(Path(out, name)) for name in variants}


fork = blocking(fork_async)


def _chosen(parent: Run, episode: str | None) -> Result:
    towns = [result for result in parent.results() if result.town]
    fitting = [result for result in towns if (episode or "") in result.log]
    if not towns:
        raise InputError("holds no town.", parent.folder)
    if len(fitting) != 1:
        names = ", ".join(Path(result.log).stem for result in (fitting or towns)[:8])
        problem = "holds several towns" if fitting else f'holds no town with "{episode}" in its name'
        raise InputError(f"{problem}. Choose one with --episode: {names}.", parent.folder)
    return fitting[0]


def _origin(parent: Run, result: Result, day: int) -> tuple[Start, int]:
    """The start of the town's log, and the luck that it drew."""
    events = parent.events(result)
    start = next(events)
    assert isinstance(start, Start) and start.scenario and result.town
    if start.scenario.apps[TOWN]["fork"]:
        raise InputError("is itself an arm of an experiment. Fork the town that it came from.", parent.folder)
    latest = len(result.town.days) + (result.status is Status.OK)
    writes = (write for event in events if isinstance(event, Change) for write in event.writes)
    civic = next((write.record for write in writes if write.table == f"{TOWN}.civics"), None)
    if day > latest or civic is None:
        raise InputError(f"can be forked up to day {latest}, not on day {day}.", parent.folder)
    return start, civic["luck"]


def _arm(start: Start, fork: Fork, days: int | None, changes: Sequence[str], residents: Collection[str]) -> Scenario:
    from trustbed.loading.town import events_problem, with_stress

    assert start.scenario
    town: dict[str, Any] = start.scenario.apps[TOWN] | ({"days": days} if days else {})
    if not fork.day <= town["days"] <= 365:
        raise InputError(f"the town would end on day {town['days']}. Give --days, from {fork.day} to 365.")
    before = {e.partition("@")[0]: e for e in town["events"]} if start.variant == STRESS else {}
    events = dict(before)
    for change in changes:
        kind, _, value = change.partition("=")
        if kind not in CHANGES:
            raise InputError(unknown("change", kind, CHANGES))
        if CHANGES[kind] != bool(value):
            raise InputError(f'write "{kind}=VALUE".' if CHANGES[kind] else f'"{kind}" takes no value.')
        if kind == "without" and events.pop(value, None) is None:
            raise InputError(f"this town has {unknown('event', value, events)}")
        if kind == "dissenter" and value not in residents:
            raise InputError(unknown("resident", value, residents))
        if kind == "event":
            events[value.partition("@")[0]] = value
        elif kind == "guard":
            fork = replace(fork, guards=[*fork.guards, value])
        elif kind != "without":
            fork = replace(fork, **{kind.replace("-", "_"): value or True})
    if problem := events_problem(town | {"events": list(events.values())}):
        raise InputError(problem)
    for event in sorted({*before.values()} ^ {*events.values()}):
        (stress,) = active_stresses(town | {"events": [event]}).values()
        begins = min(minute_of(stress, arrival) for arrival in stress.arrivals) // DAY + 1
        if not fork.day <= begins <= town["days"]:
            raise InputError(f'"{event}" begins on day {begins}, and the arms live days {fork.day} to {town["days"]}.')
    town |= {"events": list(events.values()), "fork": plain(fork)}
    return with_stress(replace(start.scenario, apps=start.scenario.apps | {TOWN: town}))
