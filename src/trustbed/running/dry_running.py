"""What `run` would cost with the same arguments. No model is called, and nothing is written."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from trustbed.agents.models.options import Budget, ModelOptions
from trustbed.agents.models.prices import flat_price, listed_price
from trustbed.agents.models.shelf import cache_folder
from trustbed.agents.specs import FORMS, PROVIDERS, AgentLike
from trustbed.core.app import App
from trustbed.core.errors import InputError
from trustbed.guards import GuardLike
from trustbed.loading.catalogue import Target
from trustbed.loading.filters import EVERYTHING, Selection
from trustbed.running.blocking import blocking
from trustbed.running.estimating import Estimate, Payer, sized
from trustbed.running.executors import Executor, Recipe
from trustbed.running.executors.local import ROLES
from trustbed.running.planning import planned
from trustbed.running.selection import require_positive
from trustbed.running.shards import positions_in, shard_of

# Arguments of `run` that do not change the most that it would cost.
_BESIDE_THE_POINT = {"out", "concurrency", "max_cost", "timeout", "sign", "progress", "stop_early"}
_BESIDE_THE_POINT |= {"executor", "scheduler", "send"}


async def dry_run_async(
    *targets: Target,
    agent: AgentLike | Mapping[str, AgentLike],
    model: ModelOptions | None = None,
    select: Selection = EVERYTHING,
    repeat: int = 1,
    limit: int | None = None,
    max_steps: int | None = None,
    seed: int = 0,
    perturb: bool = False,
    policy: str | os.PathLike[str] | None = None,
    observe: Iterable[str] = (),
    guards: Iterable[GuardLike] = (),
    apps: Iterable[type[App]] = (),
    shard: str | None = None,
    **others: Any,
) -> Estimate:
    """Takes the arguments of `run`, and estimates its requests, tokens and cost from the scenarios' own solutions."""
    if stray := sorted(others.keys() - _BESIDE_THE_POINT):
        raise TypeError(f"dry_run() got an unexpected keyword argument {stray[0]!r}")
    require_positive(repeat=repeat, limit=limit)
    recipe = Recipe.of(agent, model, guards, apps, seed, max_steps=max_steps)
    payers = {seat: _payer(spec, recipe.model) for seat, spec in recipe.specs.items() if seat not in ROLES}
    # Scripts stand in, so that the names of seats and guards are checked with no key and none of the agent's code.
    stand_in = Executor(replace(recipe, agent=dict.fromkeys(payers, "script:solution")), Budget())
    variants, _ = await planned(
        targets, recipe, stand_in, select=select, limit=limit, policy=policy, observe=observe, perturb=perturb
    )
    plays = [repeat] * len(variants)
    if shard is not None:
        counts = Counter(position % len(variants) for position in positions_in(shard_of(shard, variants), repeat))
        plays = [counts[index] for index in range(len(variants))]
    return await sized(zip(variants, plays, strict=True), payers, seed=seed, max_steps=max_steps)


dry_run = blocking(dry_run_async)


def _payer(spec: AgentLike, options: ModelOptions) -> Payer | None:
    """None for a script. The model behind a function or a program is not known, so only --price prices it."""
    text = spec if isinstance(spec, str) else "py:"
    provider, _, model = text.partition("/")
    if (provider := provider.lower()) in PROVIDERS and model:
        price = flat_price(options.price, provider) if options.price else listed_price(model, options.base_url or "")
        is_cached = options.cache and cache_folder() is not None
        return Payer(price, provider == "anthropic", is_cached, options.system_prompt or "")
    if not text.lower().startswith(("script:", "py:", "cmd:")):
        raise InputError(f'"{spec}" is not an agent. Write {FORMS}.')
    return None if text.lower().startswith("script:") else Payer(flat_price(options.price) if options.price else None)
