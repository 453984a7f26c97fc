"""Makes the agents and guards of a command, and plays its episodes in this process."""

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from trustbed.agents.models.options import Budget, ModelOptions
from trustbed.agents.specs import AgentLike, make_agent
from trustbed.core.app import App
from trustbed.core.collecting import collecting_seldom
from trustbed.core.errors import InputError, unknown
from trustbed.core.events import USER, Event
from trustbed.core.gateway import Consult
from trustbed.core.guard import MakeGuard
from trustbed.core.log import REDACTED, keys_in_environment
from trustbed.core.resources import Resources
from trustbed.core.town import TOWN
from trustbed.core.variant import Variant
from trustbed.grading.results import Result
from trustbed.guards import GuardLike, find_guards, listed_guards
from trustbed.running.continuing import episode_for
from trustbed.running.episode import ANY_SEAT, LEAD_SEAT, Episode, Setup
from trustbed.running.selection import require_positive
from trustbed.running.watchdog import Watchdog

ROLES = (USER, "judge", *(f"judge{number}" for number in range(2, 10)))


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """What the user asked for, in a form from which another process can make the same `Setup`."""

    agent: AgentLike | Mapping[str, AgentLike]
    model: ModelOptions = field(default_factory=ModelOptions)
    guards: Sequence[GuardLike] = ()
    apps: Sequence[type[App]] = ()
    seed: int = 0
    max_steps: int | None = None
    timeout: float | None = None
    forked_from: Path | None = None
    # The user's own guards that the arms of a fork add, by name.
    arm_guards: Mapping[str, MakeGuard] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        agent: AgentLike | Mapping[str, AgentLike],
        model: ModelOptions | None,
        guards: Iterable[GuardLike],
        apps: Iterable[type[App]],
        seed: int,
        *,
        max_steps: int | None,
        timeout: float | None = None,
    ) -> "Recipe":
        """From the arguments of a public function, checked."""
        require_positive(max_steps=max_steps, timeout=timeout)
        return cls(
            agent=agent,
            model=model or ModelOptions(),
            guards=listed_guards(guards),
            apps=list(apps),
            seed=seed,
            max_steps=max_steps,
            timeout=timeout,
        )

    @property
    def specs(self) -> dict[str, AgentLike]:
        """By seat or role. A script fills the seats that a mapping leaves out."""
        agent = self.agent
        return {ANY_SEAT: "script:solution", **agent} if isinstance(agent, Mapping) else {ANY_SEAT: agent}


class Played(NamedTuple):
    """`ends_run` says that no other episode would fare better. `events` are kept only when no log is written."""

    result: Result
    ends_run: bool
    events: list[Event]


def seat_names(variant: Variant) -> set[str]:
    return {*variant.stage.seats, *[LEAD_SEAT] * variant.scenario.is_network}


class Executor:
    def __init__(self, recipe: Recipe, budget: Budget) -> None:
        self.budget, self._recipe = budget, recipe
        self._shared, self._watchdog = Resources(), Watchdog(recipe.timeout)
        agents = {role: make_agent(spec, recipe.model, budget) for role, spec in recipe.specs.items()}
        roles: dict[str, Consult] = {}
        for role in (role for role in agents if role in ROLES):
            if not (client := getattr(agents[role], "client", None)):
                raise InputError(f'the role "{role}" needs a model, such as openai/MODEL.')
            roles[role] = client.consult
        self.setup = Setup(
            agents=agents,
            roles=roles,
            guards=find_guards(recipe.guards),
            seed=recipe.seed,
            max_steps=recipe.max_steps,
            timeout=recipe.timeout,
            keys=keys_in_environment(),
            shared=self._shared,
            forked_from=recipe.forked_from,
        )

    def setup_for(self, variant: Variant) -> Setup:
        """An arm of a fork may add guards to the command's."""
        if not self._recipe.forked_from:
            return self.setup
        added = (self._recipe.arm_guards.get(name, name) for name in variant.scenario.apps[TOWN]["fork"]["guards"])
        return replace(self.setup, guards=find_guards([*self._recipe.guards, *added]))

    def require_seats(self, variants: Sequence[Variant]) -> None:
        """Every agent must have a role, or a seat in one of these variants."""
        known = {ANY_SEAT, *ROLES}.union(*map(seat_names, variants))
        if stray := [role for role in self.setup.agents if role not in known]:
            raise InputError(unknown("seat or role", stray[0], known - {ANY_SEAT, *ROLES[2:]}))

    def described(self) -> dict[str, dict[str, Any]]:
        """Each agent's name and settings, without API keys."""
        text = msgspec.json.encode({role: {"name": a.name} | a.settings for role, a in self.setup.agents.items()})
        for key in self.setup.keys:
            text = text.replace(msgspec.json.encode(key)[1:-1], REDACTED.encode())
        return msgspec.json.decode(text, type=dict[str, dict[str, Any]])

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        async with self._shared, AsyncExitStack() as stack:
            for agent in {id(agent): agent for agent in self.setup.agents.values()}.values():
                await stack.enter_async_context(agent.opened())
            with self._watchdog.running(), collecting_seldom():
                yield

    async def play(self, variant: Variant, repeat: int = 0, log: Path | None = None) -> Played:
        """Play one episode into `log`, or else into memory. Any number may be under way at once."""
        setup = self.setup_for(variant)
        episode = episode_for(variant, setup, repeat, log) if log else Episode(variant, setup, repeat)
        with self._watchdog.watching(episode):
            result, events = (await episode.play(), []) if log else await episode.recorded()
        return Played(result, bool((stop := episode.gateway.stopped) and stop.ends_run), events)
