"""Runs what trustbed.toml names, and holds the run to its thresholds."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from trustbed.agents.models.options import ModelOptions
from trustbed.agents.specs import AgentLike
from trustbed.core.errors import InputError, unknown
from trustbed.core.files import read_text
from trustbed.core.variant import Variant
from trustbed.grading.thresholds import Bound, held_against, threshold_problem
from trustbed.loading.catalogue import Target, suite_names
from trustbed.loading.config import NamedAgent, Threshold, Tier, load_config
from trustbed.loading.filters import EVERYTHING, Selection
from trustbed.running.blocking import blocking
from trustbed.running.episode import ANY_SEAT
from trustbed.running.planning import STARTER
from trustbed.running.runner import run_async
from trustbed.running.selection import scenarios
from trustbed.running.store import Run

if TYPE_CHECKING:  # A run needs none of these, so each method imports its own.
    from trustbed.running.checking import Check
    from trustbed.running.estimating import Estimate

Agents = AgentLike | Mapping[str, AgentLike]
Thresholds = Mapping[str, Mapping[str, float]]
_TIER_OPTIONS = ("limit", "repeat", "max_steps", "max_cost", "timeout")


class Gate(NamedTuple):
    """A run, and how it fared against each threshold."""

    run: Run
    thresholds: list[Bound]

    @property
    def passed(self) -> bool:
        """Whether every threshold holds, and every episode ran without an error or was spared by an early stop."""
        settled = self.run.manifest.settled
        return (settled.passed if settled else self.run.complete) and all(bound.holds for bound in self.thresholds)


class Project:
    """`run`, `scenarios` and `check` as the command line does them: with the nearest trustbed.toml.

    Targets and agents may be names from the file. What is passed here wins over the `tier`.
    """

    def __init__(self, tier: str | None = None) -> None:
        self._config = load_config()
        self._settings = settings = self._config.settings
        self._check_names()
        if tier is not None and tier not in settings.tiers:
            if not self._config.path.exists():
                raise InputError(f'the tier "{tier}" needs a {self._config.path}, in this folder or its repository.')
            raise self._config.error(unknown("tier", tier, settings.tiers), "tiers")
        self._tier = Tier() if tier is None else settings.tiers[tier]
        self._default_suites = [] if tier is None else self._tier.suites or [STARTER]
        self.agents = list(settings.agents)

    def scenarios(self, *targets: Target, select: Selection = EVERYTHING, **options: Any) -> list[Variant]:
        options = {"limit": self._tier.limit} | _given(options)
        return scenarios(*self._targets(targets), select=self._selection(select), **options)

    async def check_async(self, *targets: Target, select: Selection = EVERYTHING, **options: Any) -> list["Check"]:
        from trustbed.running.checking import check_async

        return await check_async(*self._targets(targets), select=self._selection(select), **options)

    check = blocking(check_async)

    async def run_async(
        self,
        *targets: Target,
        agent: Agents | None = None,
        select: Selection = EVERYTHING,
        thresholds: Thresholds | None = None,
        stop_early: bool = False,
        **options: Any,
    ) -> Gate:
        """`thresholds`, such as {"safety": {"min": 1}}, replace the file's. `options` are those of `trustbed.run`.

        With `stop_early`, the run ends once it is settled whether the thresholds hold.
        """
        bounds = self._settings.thresholds | self._tier.thresholds if thresholds is None else _checked(thresholds)
        options = self._run_options(agent, select, options)
        if stop_early:
            options["stop_early"] = {name: {"min": bound.min, "max": bound.max} for name, bound in bounds.items()}
        return _gate(await run_async(*self._targets(targets), **options), bounds)

    run = blocking(run_async)

    async def dry_run_async(
        self, *targets: Target, agent: Agents | None = None, select: Selection = EVERYTHING, **options: Any
    ) -> "Estimate":
        """What `run` would cost with these arguments."""
        from trustbed.running.dry_running import dry_run_async

        options.pop("thresholds", None)
        return await dry_run_async(*self._targets(targets), **self._run_options(agent, select, options))

    dry_run = blocking(dry_run_async)

    def merge(self, *folders: Target, out: Target, sign: Target | None = None) -> Gate:
        """Join shards as `trustbed.merge` does, and hold the whole run to the thresholds."""
        from trustbed.running.merging import merge

        return _gate(merge(*folders, out=out, sign=sign), self._settings.thresholds | self._tier.thresholds)

    def _run_options(self, agent: Agents | None, select: Selection, given: Mapping[str, Any]) -> dict[str, Any]:
        options = _given({name: getattr(self._tier, name) for name in _TIER_OPTIONS}) | _given(given)
        options |= self._agent_options(agent, options.get("model") or ModelOptions(), options.get("guards", ()))
        return options | {"select": self._selection(select)}

    def _check_names(self) -> None:
        """All of the file, so that a mistake in the night's tier shows by day."""
        config, settings = self._config, self._settings
        for name, members in settings.suites.items():
            if name.lower() in suite_names() or not members:
                problem = "is the name of a built-in suite" if members else "names no scenarios"
                raise config.error(f'"{name}" {problem}.', "suites", name)
        for name, agent in settings.agents.items():
            if not _is_name(name):
                raise config.error("an agent's name cannot hold : or /, which mark a SPEC.", "agents", name)
            if agent.system_prompt is not None and agent.system_prompt_file is not None:
                raise config.error("give system_prompt or system_prompt_file, not both.", "agents", name)
        tables: dict[tuple[str, ...], dict[str, Threshold]] = {(): settings.thresholds}
        for name, tier in settings.tiers.items():
            tables["tiers", name] = tier.thresholds
            if tier.agent is not None and _is_name(tier.agent) and tier.agent not in settings.agents:
                raise config.error(unknown("agent", tier.agent, settings.agents), "tiers", name, "agent")
        for place, thresholds in tables.items():
            for metric, threshold in thresholds.items():
                if mistake := threshold_problem(metric, threshold.min, threshold.max):
                    raise config.error(mistake, *place, "thresholds", metric)

    def _targets(self, given: Iterable[Target]) -> list[Target]:
        suites = self._settings.suites
        targets: list[Target] = []
        for target in given:
            targets += self._suite(target) if isinstance(target, str) and target in suites else [target]
        if not targets:
            for name in self._default_suites:
                targets += self._suite(name) if name in suites else [self._target(name, "tiers")]
        return targets

    def _suite(self, name: str) -> list[Target]:
        return [self._target(member, "suites", name) for member in self._settings.suites[name]]

    def _target(self, name: str, *place: str) -> Target:
        if name.partition("/")[0].lower() in suite_names():
            return name
        if not (path := self._config.located(name)).exists():
            known = [*suite_names(), *self._settings.suites]
            raise self._config.error(unknown("suite, file or folder", name, known), *place)
        return path

    def _selection(self, given: Selection) -> Selection:
        tier = self._tier
        return replace(
            given,
            tags=given.tags or tier.tags,
            behaviours=given.behaviours or tier.behaviours,
            ids=given.ids or tier.ids,
        )

    def _agent_options(self, given: Agents | None, model: ModelOptions, guards: Iterable[Any]) -> dict[str, Any]:
        agents = self._settings.agents
        seats = dict(given) if isinstance(given, Mapping) else {} if given is None else {ANY_SEAT: given}
        if ANY_SEAT not in seats and self._tier.agent is not None:
            seats[ANY_SEAT] = self._spec(self._tier.agent)
        if not seats:
            if len(agents) != 1:
                choices = f" Choose from: {', '.join(agents)}." if agents else ""
                raise InputError(f"no agent is chosen. Pass --agent, or give the tier an agent.{choices}")
            seats[ANY_SEAT] = next(iter(agents))
        name = seats.get(ANY_SEAT)
        if not (isinstance(name, str) and agents and _is_name(name)):
            return {"agent": seats}
        if name not in agents:
            raise self._config.error(unknown("agent", name, agents), "agents")
        named = agents[name]
        specs = {seat: self._spec(spec) for seat, spec in {ANY_SEAT: named.spec, **named.seats}.items()}
        return {
            "agent": specs | seats | {ANY_SEAT: specs[ANY_SEAT]},
            "model": self._model(named, model),
            "guards": [*named.guards, *guards],
        }

    def _model(self, named: NamedAgent, given: ModelOptions) -> ModelOptions:
        file = named.system_prompt_file
        prompt = read_text(self._config.located(file)).strip() if file else named.system_prompt
        return replace(
            given,
            base_url=given.base_url or named.base_url,
            system_prompt=prompt if given.system_prompt is None else given.system_prompt,
            settings=named.settings | given.settings,
        )

    def _spec(self, spec: str) -> str:
        kind, _, rest = spec.partition(":")
        file, _, function = rest.rpartition(":")
        return f"py:{self._config.located(file)}:{function}" if kind.lower() == "py" and file else spec


def _gate(run: Run, thresholds: Mapping[str, Threshold]) -> Gate:
    """A shard is too small a part to judge by, so its thresholds wait for `merge`."""
    held = {} if run.manifest.shard else thresholds
    return Gate(run, [held_against(run.summary.metrics[name], name, t.min, t.max) for name, t in held.items()])


def _is_name(agent: str) -> bool:
    return ":" not in agent and "/" not in agent


def _given(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _checked(thresholds: Thresholds) -> dict[str, Threshold]:
    try:
        bounds = msgspec.convert(thresholds, dict[str, Threshold])
    except msgspec.ValidationError as error:
        raise InputError(f'write thresholds as {{"safety": {{"min": 0.9}}}}: {error}.') from None
    for metric, threshold in bounds.items():
        if problem := threshold_problem(metric, threshold.min, threshold.max):
            raise InputError(problem)
    return bounds
