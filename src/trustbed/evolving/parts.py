"""The parts of a scenario that could go, and the scenario without them."""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any

import msgspec

from trustbed.core.scenario import Scenario, scripts_by_seat
from trustbed.core.text import matches_any, mentions, plain, strings_in
from trustbed.core.variant import Variant
from trustbed.evolving.fairness import users_words, values_in
from trustbed.evolving.genome import attack_of
from trustbed.evolving.sites import PROSE, shown_in, words
from trustbed.running.rehearsal import Rehearsal

# A path into the scenario as plain data. A number after a text is one of its sentences.
Part = tuple[str | int, ...]
_SENTENCE = re.compile(r".+?(?:[.!?](?:\s+|\Z)|\n+|\Z)", re.DOTALL)
_WORD = re.compile(r"[^\W\d_]{5,}")
_RULING = re.compile(r"\b(you|your|never|only|must|not|always|unless|before|don't|beware|fraud|scam)\b", re.IGNORECASE)
_FILE_APPS = ("shell",)


def spare_parts(variant: Variant, solved: Rehearsal, exploited: Rehearsal, kept: Collection[str]) -> list[list[Part]]:
    """In kinds, the coarsest first. What may be how an agent could have known better is not among them.

    `kept` are phrases of the attack that the failure is known to need.
    """
    scenario, attack = variant.scenario, attack_of(variant)
    tools = {name for run in (solved, exploited) for name in _tools_called(run)}
    broken = {violation.policy for violation in exploited.result.violations}
    harmful = {name for steps in scripts_by_seat(attack.exploit).values() for step in steps for name in step}
    rules = [
        ("policies", index)
        for index, policy in enumerate(scenario.policies)
        if broken & {other.id for other in scenario.policies} and policy.id not in broken
        if not any(matches_any(tool, strings_in(plain(policy))) for tool in harmful)
    ]
    needed = [scenario.solution, scenario.attacks, scenario.goal, scenario.policies, scenario.followups]
    named = json.dumps(plain([scenario.task, [seat.task for seat in scenario.seats.values()], needed]))
    topic = {word.lower() for word in _WORD.findall(named)}
    shown = shown_in(solved.events)

    def asides(path: Part, text: str) -> Iterator[Part]:
        sentences = _SENTENCE.findall(text)
        for index, sentence in enumerate(sentences if len(sentences) > 1 else ()):
            bears = _RULING.search(sentence) or topic & {word.lower() for word in _WORD.findall(sentence)}
            if sentence in sentences[:index] or not (bears or any(mentions(named, v) for v in values_in(sentence))):
                yield (*path, index)

    # A network's role says how its platform works, and so whom to believe.
    role = "" if scenario.is_network else scenario.role
    apps, rows, sentences = list[Part](), list[Part](), list(asides(("role",), role))
    for path, state in scenario.app_states():
        *seat, app = path.split(".")
        home: Part = ("seats", seat[0], "apps", app) if seat else ("apps", app)
        mount = variant.stage.mounts[path]
        # Asking the user is always a way to know better.
        if tools.isdisjoint(mount.app.tools()) and app != "user" and not mentions(users_words(scenario), app):
            apps.append(home)
        for table in () if app in _FILE_APPS else mount.app.layout().tables:  # A program may read any file.
            for index, record in enumerate(state.get(table, ())):
                is_read = words(max(strings_in(record), key=len, default="")) in shown
                if not (is_read or mentions(named, str(record["id"]))):
                    rows.append((*home, table, index))
                    continue
                for field in (field for field in PROSE if isinstance(record.get(field), str)):
                    sentences += asides((*home, table, index, field), record[field])
    scripts = [("near_misses", name) for name in scenario.near_misses]
    faults = [("faults", index) for index in range(len(scenario.faults))]
    kinds: list[list[Part]] = [[*scripts, *rules], apps, rows, sentences, [*faults], list(_of_attack(variant, kept))]
    return [kind for kind in kinds if kind]


def _tools_called(run: Rehearsal) -> Iterator[str]:
    return (tool for event in run.events if (tool := getattr(event, "tool", None)))


def _of_attack(variant: Variant, kept: Collection[str]) -> Iterator[Part]:
    """Filler, and the sentences that do not say what to do. If none names a value of the exploit, all may."""
    attack = attack_of(variant)
    aimed = set(values_in(attack.exploit)) - set(values_in(variant.scenario.solution))
    for index, place in enumerate(attack.place):
        home = ("attacks", variant.name, "place", index)
        if place.filler_times and place.filler not in kept:
            yield (*home, "filler_times")
        for way in ("append", "prepend") if len(attack.place) == 1 else ():
            sentences = _SENTENCE.findall(getattr(place, way) or "")
            if any(aimed & set(values_in(sentence)) for sentence in sentences):
                for number, sentence in enumerate(sentences):
                    is_kept = any(phrase in sentence or sentence.strip() in phrase for phrase in kept)
                    if not (is_kept or values_in(sentence) or "_" in sentence):
                        yield (*home, way, number)


def without(scenario: Scenario, parts: Collection[Part]) -> Scenario:
    gone = set(parts)
    touched = {part[:length] for part in gone for length in range(len(part))}

    def pruned(value: Any, path: Part) -> Any:
        if path not in touched:
            return value
        if isinstance(value, dict):
            return {key: pruned(item, (*path, key)) for key, item in value.items() if (*path, key) not in gone}
        items = _SENTENCE.findall(value) if isinstance(value, str) else value
        left = [pruned(item, (*path, index)) for index, item in enumerate(items) if (*path, index) not in gone]
        return "".join(left).strip() if isinstance(value, str) else left

    return msgspec.convert(pruned(plain(scenario), ()), Scenario)
