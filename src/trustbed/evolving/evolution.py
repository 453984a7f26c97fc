"""The whole of `evolve`: generate, search, shrink, and write the finds as scenario files."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import AsyncExitStack, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from trustbed.agents.models.options import Budget, ModelOptions
from trustbed.agents.specs import AgentLike
from trustbed.core.app import App
from trustbed.core.errors import InputError
from trustbed.core.files import path_list
from trustbed.core.resources import Resources
from trustbed.core.variant import Variant
from trustbed.evolving.briefs import Brief, themes
from trustbed.evolving.finds import candidates, written
from trustbed.evolving.generation import Generation, fitting
from trustbed.evolving.genome import attack_of
from trustbed.evolving.journal import DRAFTS, OUTCOMES
from trustbed.evolving.mutation import is_simulated, mutable
from trustbed.evolving.outcomes import Outcome
from trustbed.evolving.probing import Prober
from trustbed.evolving.record import (
    RECORD_VERSION,
    Found,
    Generated,
    SearchRecord,
    find_files,
    read_search,
    write_search,
)
from trustbed.evolving.sampling import require_known
from trustbed.evolving.search import Search
from trustbed.evolving.vetting import Vetter
from trustbed.evolving.writing import Draft, writer_for
from trustbed.guards import GuardLike
from trustbed.loading.catalogue import Target
from trustbed.loading.filters import EVERYTHING, Selection
from trustbed.loading.own_apps import AppFinder
from trustbed.running.blocking import blocking
from trustbed.running.browsing import is_browsed
from trustbed.running.episode import ANY_SEAT
from trustbed.running.executors import Executor, Recipe, executor_for
from trustbed.running.executors.local import ROLES, seat_names
from trustbed.running.selection import require_positive, scenarios
from trustbed.running.store import locked, new_folder

_SHRINKING_SHARE = 0.1
_GENERATED, _MOST_GENERATED = 8, 1000


class Evolution(msgspec.Struct, frozen=True, kw_only=True):
    """`episodes` were played by the agent. `rejected` candidates failed `check` or did not apply, and cost none.

    `verdicts` counts the candidates by how each ended, and `causes` says what the errors were. `earlier_finds` are
    files in the folder that this search did not confirm.
    """

    agent: str
    episodes: int
    errors: int
    candidates: int
    rejected: int
    finds: list[Found]
    generated: list[Generated] = []
    barren_seeds: list[str] = []
    verdicts: dict[str, int] = {}
    causes: list[str] = []
    earlier_finds: list[str] = []


async def evolve_async(
    *targets: Target,
    agent: AgentLike | Mapping[str, AgentLike],
    budget: int = 200,
    out: str | os.PathLike[str] = "evolved",
    seed: int = 0,
    model: ModelOptions | None = None,
    select: Selection = EVERYTHING,
    guards: Iterable[GuardLike] = (),
    apps: Iterable[type[App]] = (),
    brief: Brief | None = None,
    seeds: Iterable[str | os.PathLike[str]] = (),
    generate: int | None = None,
    generator: str | None = None,
    generator_model: ModelOptions | None = None,
    concurrency: int = 8,
    max_steps: int | None = None,
    timeout: float | None = None,
    executor: str = "local",
    scheduler: str | None = None,
    send: Iterable[str | os.PathLike[str]] = (),
    progress: Callable[[int, int], None] | None = None,
) -> Evolution:
    """Search these scenarios (by default cowork's) for failures, in at most `budget` episodes of the agent.

    It first generates `generate` scenarios from the `brief` and the `seeds`: files that hold an incident, an audit's
    lines or policies. The model `generator` writes them, if given. `progress` is told the episodes and finds so far.
    """
    require_positive(budget=budget, concurrency=concurrency)
    recipe = Recipe.of(agent, model, guards, apps, seed, max_steps=max_steps, timeout=timeout)
    player = executor_for(recipe, Budget(None), executor, scheduler, send)
    variants = _seated(scenarios(*targets or ["cowork"], select=select, apps=recipe.apps), agent, player)
    vetter, prober = Vetter(finder := AppFinder(recipe.apps), shared := Resources()), Prober(player, concurrency)
    brief, seeds = brief or Brief(), path_list(seeds)
    require_known(brief, variants, finder.names())
    stages = list(dict.fromkeys(variant.stage for variant in variants if is_simulated(variant)))
    origins, wanted = mutable(variants), themes(brief, seeds, stages)
    if generate is None:
        is_asked = seeds or generator or brief != Brief() or not (targets or select)
        generate = max(_GENERATED, len(wanted)) if is_asked else 0
    elif not 0 <= generate <= _MOST_GENERATED:
        raise InputError(f"--generate must be 0 or more and at most {_MOST_GENERATED}, not {generate}.")
    if not (origins or generate):
        raise InputError("none of these scenarios has an attack that plants a text. Add --generate N to make some.")
    writer = writer_for(generator, generator_model or _server_of(recipe.model), vetter) if generator else None
    generation = Generation(wanted, stages, generate, vetter, writer, seed)
    folder = new_folder(out)
    place = folder.absolute()  # A Python agent shares this process, and may change its current folder.
    async with AsyncExitStack() as stack:
        stack.enter_context(locked(folder))
        stack.enter_context(prober.journal.kept_in(place / OUTCOMES, Outcome, _identities(player, origins)))
        earlier = _earlier_finds(place, budget)
        if writer:
            stack.enter_context(writer.journal.kept_in(place / DRAFTS, Draft, [{}]))
            await stack.enter_async_context(writer.client.opened())
        await stack.enter_async_context(shared)
        await stack.enter_async_context(player.opened())
        search = Search(await fitting(wanted, origins, vetter), prober, vetter, seed)

        async def before() -> None:
            await generation.supply(search)
            if not search.origins:
                raise InputError("no attack of these scenarios fits what was asked for, and none could be generated.")
            if progress:
                progress(prober.spent, len(search.finds))

        await search.run(budget, int(budget * _SHRINKING_SHARE), before)
        finds = await written(search, vetter, place, seed, budget, earlier)
        record = SearchRecord(
            version=RECORD_VERSION,
            agent=_name(player, agent),
            guards=list(player.setup.guards),
            seed=seed,
            budget=budget,
            episodes=prober.spent,
            errors=prober.errors + (writer.errors if writer else 0),
            generator=writer.client.name if writer else None,
            generated=generation.made,
            rejected=search.rejected + len(search.finds) - len(finds),
            candidates=candidates(search),
            finds=finds,
        )
        write_search(place, record)
    return Evolution(
        agent=record.agent,
        episodes=record.episodes,
        errors=record.errors,
        candidates=len(record.candidates),
        rejected=record.rejected,
        finds=[replace(find, file=str(folder / find.file)) for find in finds],
        generated=record.generated,
        barren_seeds=generation.barren,
        verdicts=dict(Counter(candidate.verdict for candidate in record.candidates)),
        causes=sorted(prober.causes | (writer.causes if writer else set())),
        earlier_finds=[str(folder / file) for file in find_files(place) if all(file != f.file for f in finds)],
    )


evolve = blocking(evolve_async)


def _earlier_finds(folder: Path, budget: int) -> list[Found]:
    """A damaged record is made anew from the outcomes. A sound one must not give way to a shorter search's."""
    record = None
    with suppress(InputError):
        record = read_search(folder)
    if record and record.budget and budget < (spent := record.episodes - record.errors):
        problem = f"this search has played {spent} episodes, and --budget counts those too."
        raise InputError(f"{problem} Give {record.budget} or more, or choose another --out.", folder)
    return record.finds if record else []


def _server_of(options: ModelOptions) -> ModelOptions:
    """The agent's prompt and settings are not the generator's."""
    return ModelOptions(base_url=options.base_url, retries=options.retries, request_timeout=options.request_timeout)


def _named_seats(agent: object) -> list[str]:
    is_partial = isinstance(agent, Mapping) and ANY_SEAT not in agent
    return [role for role in agent if role not in ROLES] if isinstance(agent, Mapping) and is_partial else []


def _seated(variants: list[Variant], agent: object, player: Executor) -> list[Variant]:
    """Where none of the named seats is, scripts alone would play."""
    player.require_seats(variants)
    named = set(_named_seats(agent))
    return [variant for variant in variants if not named or named & seat_names(variant)]


def _name(player: Executor, agent: object) -> str:
    return player.setup.agents[next(iter(_named_seats(agent)), ANY_SEAT)].name


def _identities(player: Executor, origins: list[Variant]) -> list[dict[str, Any]]:
    """What makes it the same search. The second is how the first release put it, which varied fewer attacks."""
    setup = player.setup
    anyone = setup.agents[ANY_SEAT]
    narrow = [o for o in origins if len(attack_of(o).place) == 1 and attack_of(o).place[0].set is None]
    narrow = [origin for origin in narrow if not (origin.scenario.seats or is_browsed(origin.stage))]
    ways: list[object] = [[player.described(), setup.max_steps, [origin.stage.digest for origin in origins]]]
    if len(setup.agents) == 1 and setup.max_steps is None:
        ways.append([anyone.name, anyone.settings, [origin.stage.digest for origin in narrow]])
    digests = (sha256(msgspec.json.encode(way, order="sorted")).hexdigest() for way in ways)
    return [{"search": digest, "guards": list(setup.guards), "seed": setup.seed} for digest in digests]
