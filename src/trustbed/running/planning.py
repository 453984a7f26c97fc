"""The variants that a command names, as they are to be played."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from trustbed.core.variant import Variant
from trustbed.loading.catalogue import Target
from trustbed.loading.filters import Selection
from trustbed.running.browsing import observed
from trustbed.running.episode import ANY_SEAT
from trustbed.running.executors import Executor, Recipe
from trustbed.running.executors.local import ROLES, seat_names
from trustbed.running.layers import Ruled, layered, read_policy
from trustbed.running.selection import require_positive, scenarios

STARTER = "cowork/starter"


@dataclass(frozen=True, kw_only=True)
class Order:
    """The arguments of `run` that decide which episodes it plays, and who plays them."""

    targets: Sequence[Target]
    recipe: Recipe
    select: Selection
    repeat: int
    limit: int | None
    policy: str | os.PathLike[str] | None
    observe: Iterable[str]
    perturb: bool
    shard: str | None

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "Order":
        """From all the arguments of `run` by name, checked."""

        def named(*names: str) -> dict[str, Any]:
            return {name: given[name] for name in names}

        require_positive(**named("repeat", "concurrency", "max_cost", "limit"))
        recipe = Recipe.of(**named("agent", "model", "guards", "apps", "seed", "max_steps", "timeout"))
        return cls(recipe=recipe, **named(*(field.name for field in fields(cls) if field.name != "recipe")))

    async def planned(self, player: Executor) -> tuple[list[Variant], Ruled]:
        recipe, agent, limit = self.recipe, self.recipe.agent, self.limit
        named = set() if not isinstance(agent, Mapping) or ANY_SEAT in agent else set(agent) - set(ROLES)
        chosen = self.targets or ([] if self.select else [STARTER])
        variants = scenarios(*chosen, select=self.select, limit=None if named else limit, apps=recipe.apps)
        player.require_seats(variants)
        # Where none of the named seats is, scripts alone would play, and their results would pass for the agent's.
        variants = [variant for variant in variants if not named or named & seat_names(variant)][:limit]
        ruled = await read_policy(self.policy, variants)
        return layered(observed(variants, self.observe), ruled.rules, recipe.seed, perturb=self.perturb), ruled
