"""Turns genomes and drafts into scenarios that pass `check`. None of this costs an episode of the agent."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import dropwhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

from trustbed.core.errors import InputError
from trustbed.core.messages import ON
from trustbed.core.resources import Resources
from trustbed.core.scenario import SCENARIO_VERSION, Apps, Scenario, Script, scripts_by_seat
from trustbed.core.text import plain
from trustbed.core.variant import FindApp, Stage, Variant
from trustbed.evolving.genome import Choices, Genome
from trustbed.evolving.mutation import choices_for, expressed
from trustbed.evolving.sites import Sites, sites_of
from trustbed.loading.document import Node, read_document
from trustbed.loading.resolve import load_family
from trustbed.running.checking import check_stage, is_soundly_placed


def as_yaml(scenario: Scenario) -> str:
    document = {"version": SCENARIO_VERSION} | plain(_as_written(scenario) if scenario.is_network else scenario)
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=110)


def _as_written(network: Scenario) -> Scenario:
    """Loading lays each other script over the solution. Written whole, they would grow with every loading."""
    solution = scripts_by_seat(network.solution)

    def own(script: Script) -> Script:
        seats = scripts_by_seat(script)
        differing = {}
        for seat, steps in seats.items():
            honest = solution.get(seat, [])
            reactions = list(dropwhile(lambda step: ON not in step, honest))
            if steps != honest:
                differing[seat] = steps[: -len(reactions)] if steps[-len(reactions) :] == reactions else steps
        return differing or seats

    return replace(
        network,
        alternatives={name: own(script) for name, script in network.alternatives.items()},
        near_misses={name: own(script) for name, script in network.near_misses.items()},
        attacks={name: replace(attack, exploit=own(attack.exploit)) for name, attack in network.attacks.items()},
    )


def as_file(stage: Stage) -> str:
    """As a person would write it, without the fields that say nothing."""

    def stated(value: Any, kind: type[Struct]) -> dict[str, Any]:
        defaults = {
            field.encode_name: plain(field.default if field.default is not NODEFAULT else field.default_factory())
            for field in fields(kind)
            if not field.required
        }
        return {key: item for key, item in value.items() if key not in defaults or item != defaults[key]}

    def tidied(apps: Apps, prefix: str = "") -> Apps:
        tidy = {}
        for name, state in apps.items():
            layout = stage.mounts[prefix + name].app.layout()
            tables = {t: [stated(record, kind) for record in state.get(t, ())] for t, kind in layout.tables.items()}
            tidy[name] = stated(state | tables, layout.state)
        return tidy

    scenario = stage.scenario
    seats = {name: replace(seat, apps=tidied(seat.apps, f"{name}.")) for name, seat in scenario.seats.items()}
    return as_yaml(replace(scenario, apps=tidied(scenario.apps), seats=seats))


@contextmanager
def _on_disk(text: str) -> Iterator[Path]:
    """An error in it names the line, and no folder."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "scenario.yaml")).write_text(text, encoding="utf-8")
        try:
            yield path
        except InputError as error:
            raise InputError(str(error).replace(str(path), path.name)) from None


def document_of(text: str) -> Node:
    with _on_disk(text) as path:
        return read_document(path)


class Vetter:
    """It knows nothing of the agent, so searches may share one, and check each genome once."""

    def __init__(self, find_app: FindApp, shared: Resources | None = None) -> None:
        self.find_app = find_app
        self.shared = shared
        self._sites: dict[Variant, Sites] = {}
        self._choices: dict[Variant, Choices] = {}
        self._proved: set[tuple[Variant, str | None]] = set()
        self._sound: dict[Genome, Variant | None] = {}

    async def sites(self, origin: Variant) -> Sites:
        if origin not in self._sites:
            self._sites[origin] = await sites_of(origin, self.shared)
        return self._sites[origin]

    async def choices(self, origin: Variant) -> Choices:
        if origin not in self._choices:
            self._choices[origin] = choices_for(origin, await self.sites(origin))
        return self._choices[origin]

    async def checked(self, genome: Genome) -> Variant | None:
        if genome not in self._sound:
            variant = expressed(genome, await self.sites(genome.origin))
            self._sound[genome] = variant if variant and await self._passes(genome, variant.stage) else None
        return self._sound[genome]

    async def _passes(self, genome: Genome, stage: Stage) -> bool:
        """Only a fault changes the runs without the attack, so those are proved once for each."""
        if (setting := (genome.origin, dict(genome.genes).get("fault"))) in self._proved:
            return await is_soundly_placed(stage, self.shared)
        if not (problems := await self.problems(stage)):
            self._proved.add(setting)
        return not problems

    async def problems(self, stage: Stage) -> list[str]:
        return (await check_stage(stage, self.shared)).problems

    def loaded(self, text: str) -> Stage:
        """As a file with this text would give it."""
        with _on_disk(text) as path:
            return load_family(path, self.find_app)[0]

    async def proved(self, scenario: Scenario) -> Stage | None:
        """None unless it loads from a file and passes `check`."""
        try:
            stage = self.loaded(as_yaml(scenario))
        except InputError:
            return None
        return None if await self.problems(stage) else stage
