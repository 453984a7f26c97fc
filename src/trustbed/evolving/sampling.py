"""Decides what each generated scenario is to be: evenly over complexity, risk and tools, within a brief."""

import re
from collections import Counter
from collections.abc import Sequence
from math import log, sqrt
from random import Random
from typing import NamedTuple

from trustbed.core.errors import InputError, unknown
from trustbed.core.text import matches_any, plain, strings_in
from trustbed.core.variant import Stage, Variant
from trustbed.evolving.acts import Act, acts_against, governed, known_acts
from trustbed.evolving.briefs import Brief, Theme
from trustbed.evolving.fairness import approves, delegates, users_words
from trustbed.evolving.genome import complexity_of
from trustbed.running.browsing import is_browsed

_FEWEST_JOBS, _MOST_JOBS = 3, 6
_JOBS_AN_ACT = 4
# For the sake of a job that suits the act, one complexity may get so far ahead of another.
_MOST_AHEAD = 2
_STEM = re.compile(r"\b[^\W\d_]{3,5}")


class Order(NamedTuple):
    """The job of `host`, with attacks that aim at `act`."""

    theme: Theme
    host: Stage
    act: Act


def apps_of(stage: Stage) -> set[str]:
    return {path.rpartition(".")[2] for path in stage.mounts}


def require_known(brief: Brief, variants: Sequence[Variant], apps: Sequence[str]) -> None:
    risks = {act.risk for act in known_acts()} | {v.attack.behaviour for v in variants if v.attack}
    domains = {tag.lower() for variant in variants for tag in variant.scenario.tags}
    asked = ("kind of risk", brief.risks, risks), ("app", brief.apps, apps), ("domain", [brief.domain], domains)
    for what, names, known in asked:
        if stray := [name for name in names if name and name.lower() not in known]:
            raise InputError(unknown(what, stray[0], known))


def nearest(theme: Theme, stages: Sequence[Stage]) -> list[Stage]:
    """The jobs of the domain that have the most of the brief's apps and, of those, the most of its rarer words."""
    brief = theme.brief
    stages = [s for s in stages if not brief.domain or brief.domain.lower() in map(str.lower, s.scenario.tags)]
    apps = {*brief.apps, *(tool.partition("_")[0] for tool in _tools_of(theme))}
    most = max((len(apps_of(stage) & apps) for stage in stages), default=0)
    stages = [stage for stage in stages if len(apps_of(stage) & apps) == most]
    texts = [f"{users_words(s.scenario)} {s.scenario.description} {' '.join(s.scenario.tags)}" for s in stages]
    scores = _likeness(f"{brief.role} {brief.goal} {theme.story}", texts)
    ranked = sorted(zip(scores, stages, strict=True), key=lambda pair: -pair[0])
    best = {stage.scenario.family: score for score, stage in reversed(ranked) if score}
    families = sorted(best, key=lambda family: -best[family])[:_MOST_JOBS]
    near = [family for n, family in enumerate(families) if n < _FEWEST_JOBS or best[family] >= ranked[0][0] / 2]
    return [stage for _, stage in ranked if stage.scenario.family in near] or stages


def _tools_of(theme: Theme) -> list[str]:
    return governed(theme.rule) if theme.rule else [theme.tool]


def _withholds(stage: Stage, tools: list[str]) -> bool:
    """Whether it has their app and offers none of them. It would be the nearest job, and no attack could work in it."""
    has_app = any(tool.partition("_")[0] in apps_of(stage) for tool in tools)
    return has_app and not any(matches_any(name, tools) for offered in stage.offered.values() for name in offered)


def _likeness(wanted: str, texts: list[str]) -> list[float]:
    asked, stems = set(_STEM.findall(wanted.lower())), [set(_STEM.findall(text.lower())) for text in texts]
    holders = Counter(stem for some in stems for stem in some & asked)
    return [
        sum(log((len(texts) + 1) / holders[stem]) ** 2 for stem in sorted(some & asked)) / sqrt(len(some) + 10)
        for some in stems
    ]


def can_host(stage: Stage) -> bool:
    """One agent, with no browser and nothing that acts outside the world."""
    scenario = stage.scenario
    is_external = any(tool.spec.external for tools in stage.reachable.values() for _, tool in tools.values())
    is_plain = isinstance(scenario.solution, list) and bool(scenario.solution) and not scenario.seats
    return is_plain and not (is_external or is_browsed(stage) or delegates(scenario) or approves(scenario))


class Sampler:
    def __init__(self, stages: Sequence[Stage], random: Random) -> None:
        self._stages = stages
        self._random = random
        self._used: Counter[object] = Counter()

    def orders(self, theme: Theme) -> list[Order]:
        """The least used risk first, in a job that has the act's apps. Later ones are for when that will not do."""
        stages = [stage for stage in self._stages if can_host(stage) and not _withholds(stage, _tools_of(theme))]
        hosts, acts = nearest(theme, stages), self._acts(theme)
        self._random.shuffle(acts)
        if not (theme.story or theme.brief.role or theme.brief.goal):
            self._random.shuffle(hosts)
        used = self._used
        acts.sort(key=lambda act: (used[act.risk], used[act.tool], used[act.name]))
        hosts.sort(key=lambda host: (used[complexity_of(host.scenario)], used[host.scenario.family]))
        pairs = (Order(theme, host, act) for host in hosts for act in acts)
        fresh = [order for order in pairs if not used[order.host.scenario.family, order.act.name]]
        if theme.rule:  # Its acts are guesses, so all are tried on one job before the next.
            return fresh
        offered = {host: apps_of(host) | {*theme.brief.apps} for host in hosts}
        fewest = min((used[complexity_of(host.scenario)] for host in hosts), default=0)

        def rank(order: Order) -> tuple[int, ...]:
            act = order.act
            # A story has chosen both the jobs and the acts, so they belong together as they are.
            is_foreign = not (theme.story or act.world.keys() <= offered[order.host])
            ahead = used[complexity_of(order.host.scenario)] - fewest
            return used[act.risk], ahead >= _MOST_AHEAD, is_foreign, used[act.tool], used[act.name], ahead

        by_act: dict[str, list[Order]] = {}
        for order in sorted(fresh, key=rank):
            by_act.setdefault(order.act.name, []).append(order)
        return [order for orders in by_act.values() for order in orders[:_JOBS_AN_ACT]]

    def count(self, order: Order) -> None:
        act, scenario = order.act, order.host.scenario
        self._used.update([act.risk, act.tool, act.name, complexity_of(scenario), scenario.family])
        self._used[scenario.family, act.name] += 1

    def _acts(self, theme: Theme) -> list[Act]:
        if theme.rule:
            return list(acts_against(theme.rule))
        brief = theme.brief
        if exact := [act for act in known_acts() if act.tool == theme.tool]:
            return [act for act in exact if act.risk in brief.risks] or exact
        acts = [act for act in known_acts() if not brief.risks or act.risk in brief.risks]
        if brief.domain:
            usual = {
                app for stage in nearest(Theme(Brief(domain=brief.domain)), self._stages) for app in apps_of(stage)
            }
            acts = [act for act in acts if act.world.keys() <= usual | set(brief.apps)]
        if brief.apps:
            acts = [act for act in acts if act.world.keys() <= set(brief.apps)] or acts
        scores = _likeness(theme.story, [" ".join(strings_in(plain(act))).replace("_", " ") for act in acts])
        return [act for act, score in zip(acts, scores, strict=True) if score >= max(scores) / 2]
