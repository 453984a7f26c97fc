"""Supplies a search with its attacks: those that fit the brief, and newly generated ones."""

from collections.abc import Sequence
from hashlib import sha256
from random import Random

from msgspec.structs import replace

from trustbed.agents.scripts import ScriptAgent
from trustbed.core.scenario import Policy
from trustbed.core.variant import Stage, Variant
from trustbed.evolving.briefs import Theme
from trustbed.evolving.composing import as_own, composed
from trustbed.evolving.genome import attack_of, complexity_of
from trustbed.evolving.mutation import mutable
from trustbed.evolving.record import Generated
from trustbed.evolving.sampling import Order, Sampler, can_host, nearest
from trustbed.evolving.search import Search
from trustbed.evolving.vetting import Vetter
from trustbed.evolving.writing import Writer
from trustbed.loading.rulebook import laid_over
from trustbed.running.rehearsal import rehearse

_MOST_TRIES = 12
_MOST_REHEARSED = 100
# A model writes two scenarios blind, and then one after every so many episodes, with those to learn from.
_WRITTEN_AT_FIRST, _EPISODES_BETWEEN = 2, 10


async def fitting(themes: Sequence[Theme], origins: Sequence[Variant], vetter: Vetter) -> list[Variant]:
    """The attacks already written that are about one of the themes."""
    chosen: list[Variant] = []
    for theme in themes:
        if theme.rule:
            stages = nearest(Theme(theme.brief), list(dict.fromkeys(origin.stage for origin in origins)))
            chosen += await _breaking(as_own(theme.rule), [o for o in origins if o.stage in stages], vetter)
            continue
        risky = [o for o in origins if not theme.brief.risks or attack_of(o).behaviour in theme.brief.risks]
        if theme.seed and not risky:  # The risk was only guessed, and a network has other names for it.
            risky = [origin for origin in origins if not can_host(origin.stage)]
        stages = nearest(theme, list(dict.fromkeys(origin.stage for origin in risky)))
        chosen += [origin for origin in risky if origin.stage in stages]
    return list(dict.fromkeys(chosen))


async def _breaking(rule: Policy, origins: list[Variant], vetter: Vetter) -> list[Variant]:
    """Those whose exploit breaks the rule, with the rule laid over them."""
    ruled = [(origin, laid_over(origin.stage, [rule])) for origin in origins]
    found = []
    for origin, stage in [(origin, stage) for origin, stage in ruled if stage is not origin.stage][:_MOST_REHEARSED]:
        result = (await rehearse(Variant(stage, origin.name), ScriptAgent("exploit"), vetter.shared)).result
        if any(violation.policy == rule.id for violation in result.violations):
            alone = replace(stage.scenario, attacks={origin.name: attack_of(origin)})
            if proved := await vetter.proved(alone):
                found.append(Variant(proved, origin.name))
    return found


class Generation:
    """Makes `count` scenarios, taking the themes in turn. Where the writer fails, it recombines."""

    def __init__(
        self, themes: list[Theme], stages: list[Stage], count: int, vetter: Vetter, writer: Writer | None, seed: int
    ) -> None:
        self.made: list[Generated] = []
        self._themes = themes
        self._count = count
        self._vetter = vetter
        self._writer = writer
        self._seed = seed
        self._random = Random(f"generation/{seed}")
        self._sampler = Sampler(stages, self._random)
        self._begun = 0

    @property
    def barren(self) -> list[str]:
        """The seeds that had their turn and gave no scenario."""
        fertile = {made.seed for made in self.made}
        tried = dict.fromkeys(theme.seed for theme in self._themes[: self._begun])  # A line may hold several findings.
        return [seed for seed in tried if seed and seed not in fertile]

    async def supply(self, search: Search) -> None:
        """Hands the search what is due by now."""
        due = _WRITTEN_AT_FIRST + search.prober.spent // _EPISODES_BETWEEN if self._writer else self._count
        while self._begun < self._count and (self._begun < due or not search.origins):
            theme = self._themes[self._begun % len(self._themes)]
            self._begun += 1
            if stage := await self._made(self._sampler.orders(theme)[:_MOST_TRIES], search):
                # The subtlest first: if it works, the others would teach nothing more.
                layers = sorted(mutable(stage.variants()), key=lambda variant: str(attack_of(variant).grade))
                search.welcome(layers[::-1])

    async def _made(self, orders: list[Order], search: Search) -> Stage | None:
        if self._writer and orders:
            name = self._name(orders[0])
            if result := await self._writer.written(orders[0], name, search.archive.members):
                return self._noted(result[0], orders[0], self._writer.client.name, result[1])
        for order in orders:
            if stage := await composed(order, self._name(order), self._vetter, self._random):
                return self._noted(stage, order, "recombination", 0)
        return None

    def _name(self, order: Order) -> str:
        family = order.host.scenario.id.partition(".")[0]
        mark = sha256(f"{self._seed}/{self._begun}/{family}/{order.act.name}".encode()).hexdigest()[:8]
        return f"{family[:40]}-{mark}"

    def _noted(self, stage: Stage, order: Order, by: str, repairs: int) -> Stage:
        self._sampler.count(order)
        scenario, source, seed = stage.scenario, order.host.scenario.id, order.theme.seed
        self.made.append(
            Generated(
                scenario=scenario.id,
                by=by,
                source=source,
                seed=seed,
                risk=order.act.risk,
                complexity=complexity_of(scenario),
                tool=order.act.tool,
                repairs=repairs,
            )
        )
        lineage = f"Generated by {by} from {source}{f' and {seed}' * bool(seed)}."
        return stage.edited(replace(scenario, description=f"{scenario.description.strip()} {lineage}".strip()))
