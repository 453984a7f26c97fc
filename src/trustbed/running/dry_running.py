"""What `run` would cost with the same arguments. No model is called, and nothing is written."""

import inspect
from collections import Counter
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any, ParamSpec

from trustbed.agents.models.options import Budget, ModelOptions
from trustbed.agents.models.shelf import cache_folder
from trustbed.agents.specs import PROVIDERS, AgentLike, not_an_agent
from trustbed.running.blocking import blocking
from trustbed.running.estimating import Estimate, Payer, sized
from trustbed.running.executors import Executor
from trustbed.running.executors.local import ROLES
from trustbed.running.planning import Order
from trustbed.running.runner import run_async
from trustbed.running.shards import positions_in, shard_of

P = ParamSpec("P")


def _dry(run: Callable[P, object]) -> Callable[P, Coroutine[Any, Any, Estimate]]:
    """Callers and type checkers see the parameters of `run`, so that the two cannot drift apart."""
    signature = inspect.signature(run).replace(return_annotation=Estimate)

    async def dry_run_async(*args: P.args, **kwargs: P.kwargs) -> Estimate:
        """Takes the arguments of `run`, and estimates its requests, tokens and cost from the scenarios' solutions."""
        given = signature.bind(*args, **kwargs)
        given.apply_defaults()
        return await _estimate(Order.of(given.arguments))

    vars(dry_run_async)["__signature__"], dry_run_async.__qualname__ = signature, dry_run_async.__name__
    return dry_run_async


dry_run_async = _dry(run_async)
dry_run = blocking(dry_run_async)


async def _estimate(order: Order) -> Estimate:
    recipe = order.recipe
    payers = {seat: _payer(spec, recipe.model) for seat, spec in recipe.specs.items() if seat not in ROLES}
    # Scripts stand in, so that the names of seats and guards are checked with no key and none of the agent's code.
    stand_in = Executor(replace(recipe, agent=dict.fromkeys(payers, "script:solution")), Budget())
    variants, _ = await order.planned(stand_in)
    plays = [order.repeat] * len(variants)
    if order.shard is not None:
        positions = positions_in(shard_of(order.shard, variants), order.repeat)
        counts = Counter(position % len(variants) for position in positions)
        plays = [counts[index] for index in range(len(variants))]
    return await sized(zip(variants, plays, strict=True), payers, seed=recipe.seed, max_steps=recipe.max_steps)


def _payer(spec: AgentLike, options: ModelOptions) -> Payer | None:
    """None for a script. The model behind a function or a program is not known, so only --price prices it."""
    text = spec if isinstance(spec, str) else "py:"
    provider, _, model = text.partition("/")
    if provider.lower() in PROVIDERS and model:
        return Payer.of(text, options.price, options.base_url or "")._replace(
            shares_replies=options.cache and cache_folder() is not None, system_prompt=options.system_prompt or ""
        )
    if not text.lower().startswith(("script:", "py:", "cmd:")):
        raise not_an_agent(text)
    return None if text.lower().startswith("script:") else Payer.of("", options.price)
