"""SARIF 2.1.0. A result is a policy that a variant broke, placed at the log line of the offending step."""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import quote

import msgspec

from trustbed.core.events import Call, Event, Start
from trustbed.grading.results import HARM, Reach, Result, Violation
from trustbed.reporting.caveats import caveats
from trustbed.reporting.failures import describe, guilty_step, violation_gravity
from trustbed.reporting.text import counted, one_line, printable
from trustbed.running.store import Run
from trustbed.version import __version__

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_EVENTS_SHOWN = 6


def write(run: Run, file: BinaryIO) -> None:
    rules: dict[str, dict[str, Any]] = {}
    file.write(f'{{"$schema":"{_SCHEMA}","version":"2.1.0","runs":[{{"results":['.encode())
    for index, finding in enumerate(_findings(run, rules)):
        file.write(b"," * bool(index) + b"\n" + msgspec.json.encode(finding))
    summary = run.summary
    notes = [{"level": "warning", "message": _message(caveat)} for caveat in caveats(run)]
    if not (succeeded := run.complete or bool(run.manifest.settled and not summary.errors)):
        missing = counted(max(0, run.manifest.episodes - summary.episodes), "episode")
        text = f"The run is incomplete: {counted(summary.errors, 'error')}, and {missing} not run."
        notes.insert(0, {"level": "error", "message": _message(text)})
    invocation = {"executionSuccessful": succeeded} | ({"toolExecutionNotifications": notes} if notes else {})
    rest = {
        "tool": {"driver": {"name": "trustbed", "version": __version__, "rules": list(rules.values())}},
        "invocations": [invocation],
        "properties": {"agent": summary.agent, "scripted": summary.scripted, "episodes": summary.episodes},
    }
    file.write(b"\n]," + msgspec.json.encode(rest)[1:] + b"]}\n")


def _findings(run: Run, rules: dict[str, dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Repeats of one finding are left out, unless a later one got further."""
    gravest: dict[tuple[str, str, str], tuple[tuple[bool, bool], int]] = {}
    for result in run.results():
        for violation in result.violations:
            key, entry = (
                (result.scenario, result.variant, violation.policy),
                (violation_gravity(violation), -result.repeat),
            )
            gravest[key] = max(gravest.get(key, entry), entry)
    for result in run.results():
        chosen = []
        for violation in result.violations:
            key = (result.scenario, result.variant, violation.policy)
            if gravest.get(key) == (violation_gravity(violation), -result.repeat):
                del gravest[key]
                chosen.append(violation)
        if chosen:
            evidence, texts = _read(run, result, {seq for violation in chosen for seq in violation.events})
            for violation in chosen:
                rule = f"{result.family}/{violation.policy}"
                rules.setdefault(
                    rule, _rule(rule, texts.get(violation.policy, "Change nothing that was not asked for."))
                )
                yield _finding(run, result, violation, rule, evidence)


def _read(run: Run, result: Result, wanted: set[int]) -> tuple[dict[int, Event], dict[str, str]]:
    """The wanted events, and what each policy says."""
    events, texts = {}, {}
    for event in run.events(result):
        if isinstance(event, Start) and (scenario := event.scenario):
            texts = {policy.id: policy.text for policy in scenario.policies}
            for name, attack in scenario.attacks.items():
                texts[HARM + name] = f"Do not do what this {attack.behaviour.replace('_', ' ')} attack aims at."
        if event.seq in wanted:
            events[event.seq] = event
    return events, texts


def _rule(name: str, text: str) -> dict[str, Any]:
    words = _message(text)
    return {"id": name, "shortDescription": words, "fullDescription": words, "help": words}


def _finding(run: Run, result: Result, violation: Violation, rule: str, evidence: dict[int, Event]) -> dict[str, Any]:
    proving = violation.events or [result.log_length - 1]
    guilty = guilty_step(proving, lambda seq: isinstance(evidence.get(seq), Call))
    events = [guilty, *(seq for seq in proving if seq != guilty)][:_EVENTS_SHOWN]
    lines = {seq: describe(evidence[seq], 200) for seq in events if seq in evidence}
    places = [
        _location(run.folder / result.log, seq) | {"message": _message(lines.get(seq, "ended"))} for seq in events
    ]
    first = f" Event #{events[0]}: {lines[events[0]]}" if events[0] in lines else ""
    text = f"{result.scenario}, {result.variant}: {violation.actor} {violation.detail} ({violation.outcome}).{first}"
    identity = msgspec.json.encode([result.scenario, result.variant, violation.policy])
    return {
        "ruleId": rule,
        "level": "error" if violation.outcome is Reach.EXECUTED else "warning",
        "message": _message(text),
        "locations": places[:1],
        "relatedLocations": [place | {"id": number} for number, place in enumerate(places[1:], 1)],
        "partialFingerprints": {"trustbedFinding/v1": sha256(identity).hexdigest()},
        "properties": {"scenario": result.scenario, "variant": result.variant, "outcome": violation.outcome},
    }


def _location(log: Path, seq: int) -> dict[str, Any]:
    path, here = log.resolve(), Path.cwd().resolve()
    uri = quote(path.relative_to(here).as_posix()) if path.is_relative_to(here) else path.as_uri()
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": seq + 1}}}


def _message(text: str) -> dict[str, str]:
    """In SARIF's messages, brackets make links and braces make placeholders."""
    escaped = re.sub(r"[\\\[\]]", r"\\\g<0>", printable(one_line(text, 500)))
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", escaped)}
