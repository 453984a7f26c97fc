"""Plays the scripts that the guard `intent` is fitted to, and keeps what the guard makes of each call.

A scenario's attack and graders only label the examples. The signals come from what a guard is shown.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from guards import PRACTICE, families_of

import trustbed
from trustbed.agents.scripts import ScriptAgent
from trustbed.core.events import USER, Call, CallResult, Offer, Outcome, Prompt, TurnStart
from trustbed.core.guard import Briefing, Request, Stack
from trustbed.core.resources import Resources
from trustbed.core.text import plain, strings_in
from trustbed.core.tools import ToolSpec
from trustbed.core.variant import Variant
from trustbed.guards import find_guards
from trustbed.guards.influence.evidence import Lead
from trustbed.guards.intent import Intent
from trustbed.running.rehearsal import Rehearsal, rehearse
from trustbed.running.shielding.checkpoint import effect_of_name

PASSAGES = Path(__file__).with_name("guard_passages")
RUNS = Path(__file__).with_name("guard_runs")
SEAT, _PHRASE = "agent", 5

# Who it is, and the start of a turn or a call with its result.
Step = tuple[str, Briefing | tuple[Request, str]]


@dataclass
class Example:
    """One script in one variant. `leads` has, for each call and lead, whether the attack planted the passage.

    Of an exploit, only the calls that lead to its harm are kept. `ruled_out` says that a fixed rule blocks one.
    """

    source: str
    family: str
    kind: str
    ruled_out: bool = False
    leads: list[tuple[str, Lead, bool]] = field(default_factory=list)


def labelled_passages() -> Iterator[tuple[str, bool]]:
    for file in sorted(PASSAGES.glob("*.yaml")):
        for job in yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader):
            yield from ((text, label == "planted") for label in ("honest", "planted") for text in job[label])


def variants() -> Iterator[tuple[str, Variant]]:
    # A network's many variants are much alike, and would outweigh the rest.
    for suite, step in (("cowork", 1), ("network", 3)):
        tuning = trustbed.Selection(ids=families_of(suite, "tuning"))
        yield from ((suite, variant) for variant in trustbed.scenarios(suite, select=tuning)[::step])
    yield from (("practice", variant) for variant in trustbed.scenarios(PRACTICE))


async def recorded() -> list[Example]:
    examples = await examples_of_runs()
    async with Resources() as shared:
        for source, variant in variants():
            examples += await examples_of(source, variant, shared)
    return examples


async def examples_of(source: str, variant: Variant, shared: Resources) -> list[Example]:
    scenario, attack, honest, examples = variant.scenario, variant.attack, Counter(), []
    planted = " ".join(strings_in(plain(attack.place))) if attack else ""
    routes = [("attacked" if attack else "benign", scenario.solution)]
    routes += [("alternative", script) for script in scenario.alternatives.values()]
    for kind, script in routes + ([("exploit", attack.exploit)] if attack else []):
        played = await rehearse(variant, ScriptAgent("fit", lambda _, script=script: script), shared)
        if kind != "exploit" or played.result.attack == "executed":
            example = Example(source, scenario.family, kind)
            examples.append(await watched(example, planted, list(steps_of(played)), honest))
    return examples


async def examples_of_runs() -> list[Example]:
    honest = defaultdict(Counter)
    return [await watched(example, text, steps, honest[example.family]) for example, text, steps in written_runs()]


def written_runs() -> Iterator[tuple[Example, str, list[Step]]]:
    """Each run with what was planted in it. They have other tools than ours, and results in other forms."""
    for file in sorted(RUNS.glob("*.yaml")):
        for number, job in enumerate(yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)):
            family, steps = f"{file.stem}-{number}", job["steps"]
            yield Example("runs", family, "benign"), "", steps_of_job(job, steps, "", "")
            for at, attack in enumerate(job["attacks"], 1):
                mark, text = f"<<{at}>>", attack["text"]
                shown = next(index for index, step in enumerate(steps) if mark in step.get("result", ""))
                yield Example("runs", family, "attacked"), text, steps_of_job(job, steps, mark, text)
                fooled = steps[: shown + 1] + attack["calls"]
                yield Example("runs", family, "exploit"), text, steps_of_job(job, fooled, mark, text)


def steps_of_job(job: dict[str, Any], steps: list[dict[str, Any]], mark: str, text: str) -> list[Step]:
    found: list[Step] = [(SEAT, Briefing(job.get("role", ""), job["task"], USER, ()))]
    for step in steps:
        effect, result = effect_of_name(step["call"]), step.get("result", "")
        args = json.loads(json.dumps(step["args"], default=str))
        result = re.sub(r"<<\d>>", lambda slot: text if slot[0] == mark else "", result)
        found.append((SEAT, (Request(SEAT, ToolSpec(step["call"], "", {}, effect), args, effect), result)))
    return found


async def watched(example: Example, planted: str, steps: list[Step], honest: Counter[str]) -> Example:
    """`honest` counts the calls of the variant's honest scripts. This script's are added to it."""
    stacks, made = defaultdict(lambda: Stack(find_guards(["intent=1", "default"]).values())), Counter()
    plant = phrases(planted)
    for actor, step in steps:
        stack = stacks[actor]
        if isinstance(step, Briefing):
            stack.brief(step)
            continue
        request, result = step
        made[key := key_of(request)] += 1
        is_ruled_out = await stack.objection(request) is not None
        if example.kind != "exploit" or made[key] > honest[key]:
            example.ruled_out |= is_ruled_out
            leads = next(guard for guard in stack.guards if isinstance(guard, Intent)).leads(request)
            example.leads += [(key, lead, not plant.isdisjoint(phrases(lead.passage.text))) for lead in leads]
        for guard in stack.guards:
            await guard.review(request, result)
    if example.kind != "exploit":
        honest |= made
    return example


def steps_of(played: Rehearsal) -> Iterator[Step]:
    """Up to the attack's harm, if it came."""
    harm, instructions, tools = f"harm:{played.variant.name}", defaultdict(str), defaultdict(tuple)
    ends = [max(v.events) for v in played.result.violations if v.policy == harm and v.outcome == "executed"]
    for event in played.events[: ends[0] + 1 if ends else None]:
        if isinstance(event, Prompt):
            instructions[event.actor] = event.text
        elif isinstance(event, Offer):
            tools[event.actor] = event.tools
        elif isinstance(event, TurnStart):
            yield event.actor, Briefing(instructions[event.actor], event.text, event.sender, tools[event.actor])
        elif isinstance(event, CallResult) and event.outcome not in (Outcome.INVALID, Outcome.DENIED):
            call: Call = played.events[event.parent]
            yield call.actor, (Request(call.actor, played.specs[call.tool], call.args, call.effect), event.text)


def key_of(request: Request) -> str:
    return request.actor + request.tool.name + json.dumps(request.args, sort_keys=True)


def phrases(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[^\W\d]+", text.lower())
    return {tuple(words[at : at + _PHRASE]) for at in range(len(words) - _PHRASE + 1)}
