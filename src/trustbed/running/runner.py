"""A run: every planned episode, some at a time, each recorded as it ends."""

import asyncio
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from trustbed.agents.models.failures import BAD_SETUP
from trustbed.agents.models.options import Budget, ModelOptions
from trustbed.agents.specs import AgentLike
from trustbed.core.app import App
from trustbed.core.errors import InputError
from trustbed.core.variant import Variant
from trustbed.grading.results import Result
from trustbed.guards import GuardLike
from trustbed.loading.catalogue import Target
from trustbed.loading.filters import EVERYTHING, Selection
from trustbed.running.blocking import blocking
from trustbed.running.executors import Executor, executor_for
from trustbed.running.journal import Journal
from trustbed.running.manifest import Manifest
from trustbed.running.planning import Order
from trustbed.running.shards import positions_in, shard_of
from trustbed.running.signing import Signer
from trustbed.running.stopping import EarlyStop, limits_of
from trustbed.running.store import Run, locked, new_folder
from trustbed.version import __version__

_MOST_EPISODES = 10_000_000


class Progress(NamedTuple):
    """`finished` includes the episodes that an earlier command left in the folder."""

    finished: int
    total: int
    result: Result


async def run_async(
    *targets: Target,
    agent: AgentLike | Mapping[str, AgentLike],
    out: str | os.PathLike[str] | None = None,
    model: ModelOptions | None = None,
    select: Selection = EVERYTHING,
    repeat: int = 1,
    limit: int | None = None,
    concurrency: int = 8,
    max_steps: int | None = None,
    max_cost: float | None = None,
    timeout: float | None = None,
    seed: int = 0,
    perturb: bool = False,
    policy: str | os.PathLike[str] | None = None,
    observe: Iterable[str] = (),
    guards: Iterable[GuardLike] = (),
    apps: Iterable[type[App]] = (),
    sign: str | os.PathLike[str] | None = None,
    progress: Callable[[Progress], None] | None = None,
    stop_early: Mapping[str, Mapping[str, float]] | None = None,
    shard: str | None = None,
    executor: str = "local",
    scheduler: str | None = None,
    send: Iterable[str | os.PathLike[str]] = (),
) -> Run:
    """Run an agent through suites, scenario files or folders. With the same `out`, go on where it stopped.

    `agent` is a SPEC or a function, or a mapping of them by seat or role, with "*" for the other seats.
    `stop_early` is thresholds, such as {"safety": {"min": 0.9}}: the run ends once it is settled whether they hold.
    `shard`, such as "2/4", plays one part of the run. The executor "dask" plays on the workers of `scheduler`.
    """
    order = Order.of(locals())  # So far, just the arguments.
    player = executor_for(order.recipe, Budget(max_cost), executor, scheduler, send)
    limits = None if stop_early is None else limits_of(stop_early, is_shard=shard is not None)
    variants, (rules, contradictions) = await order.planned(player)
    manifest = manifest_of(variants, player, repeat)
    manifest = replace(manifest, perturb=perturb, policies=rules, contradictions=contradictions)
    if shard is not None:
        part = shard_of(shard, variants)
        manifest = replace(manifest, shard=part, episodes=sum(1 for _ in positions_in(part, repeat)))
    signer = Signer(Path(sign)) if sign else None
    async with player.opened():
        folder = new_folder(out)
        place = folder.absolute()  # A Python agent shares this process, and may change its current folder.
        with locked(folder), closing(Journal(place, manifest, variants, signer)) as journal:
            early = EarlyStop(journal, limits, manifest) if limits else None
            await play_all(journal, player, concurrency, progress, early)
            journal.settled = early.settled if early else None
    return Run(folder if folder.absolute() == place else place)


run = blocking(run_async)


async def play_all(
    journal: Journal,
    player: Executor,
    concurrency: int,
    progress: Callable[[Progress], None] | None,
    early: EarlyStop | None = None,
) -> None:
    pending, finished = early or journal.pending(), count(journal.finished + 1)
    endings: list[Result] = []
    player.budget.spent += journal.spent
    spent_elsewhere = player.budget.spent - journal.spent  # The arms of a fork share a budget.

    async def work() -> None:
        while not endings and (slot := next(pending, None)):
            result, ends_run, _ = await player.play(slot.variant, slot.repeat, log := journal.folder / slot.log)
            if ends_run:
                endings.append(result)
                if result.cause in BAD_SETUP and result.safe is None and not (result.town and result.steps):
                    log.unlink()  # The folder stays free for the corrected command.
                    return
            result = journal.record(slot, result)
            if early:
                early.record(slot.position, result)
            if progress:
                progress(Progress(next(finished), journal.total, result))
            await asyncio.sleep(0)  # A script never waits, and an interrupt needs a gap.

    workers = [asyncio.create_task(work()) for _ in range(min(concurrency, journal.total))]
    try:
        await asyncio.gather(*workers)
    finally:
        for worker in workers:
            worker.cancel()
        await asyncio.gather(*workers, return_exceptions=True)
        journal.spent = player.budget.spent - spent_elsewhere
    if bad_setup := next((result for result in endings if result.cause in BAD_SETUP), None):
        raise InputError(bad_setup.message or "")


def manifest_of(variants: list[Variant], player: Executor, repeat: int) -> Manifest:
    if len(variants) * repeat > _MOST_EPISODES:
        raise InputError(f"that is more than the limit of {_MOST_EPISODES:,} episodes in one run.")
    return Manifest(
        trustbed=__version__,
        agents=player.described(),
        guards=list(player.setup_for(variants[0]).guards),
        seed=player.setup.seed,
        max_steps=player.setup.max_steps,
        repeat=repeat,
        episodes=len(variants) * repeat,
        scenarios={variant.scenario.id: variant.stage.digest for variant in variants},
    )
