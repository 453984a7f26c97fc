"""Where episodes are played: in this process, or on a Dask cluster."""

import os
from collections.abc import Iterable

from trustbed.agents.models.options import Budget
from trustbed.core.errors import InputError, import_extra, unknown
from trustbed.core.files import path_list
from trustbed.running.executors.local import Executor, Played, Recipe

__all__ = ["EXECUTORS", "Executor", "Played", "Recipe", "executor_for"]

EXECUTORS = ("local", "dask")


def executor_for(
    recipe: Recipe,
    budget: Budget,
    name: str = "local",
    scheduler: str | None = None,
    send: Iterable[str | os.PathLike[str]] = (),
) -> Executor:
    """The agents and guards are made at once, so that a mistake shows before anything is started."""
    if name.lower() not in EXECUTORS:
        raise InputError(unknown("executor", name, EXECUTORS))
    extra = path_list(send)
    if name.lower() == "local":
        if scheduler or extra:
            raise InputError(f"{'--scheduler' if scheduler else '--send'} needs --executor dask.")
        return Executor(recipe, budget)
    import_extra("distributed", "dask")
    from trustbed.running.executors.cluster import ClusterExecutor

    return ClusterExecutor(recipe, budget, scheduler, extra)
