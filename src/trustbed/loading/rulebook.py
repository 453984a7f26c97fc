"""An organisation's own rules: read from a policy file, and laid over the scenarios that they fit."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from trustbed.apps import app_finder, app_names
from trustbed.core.errors import InputError
from trustbed.core.files import read_text
from trustbed.core.scenario import Part, Policy, Scenario, Source
from trustbed.core.text import matches_any
from trustbed.core.variant import Stage
from trustbed.loading.binding import bind
from trustbed.loading.document import Mapping, Node, Scalar, read_document
from trustbed.loading.validation import Checker

RULEBOOK_VERSION = 1
# Keeps the file's ids apart from a scenario's own.
ORG = "org:"
_TOOL_LISTS = ("forbid", "ask_first", "scope", "no_invented", "require", "before", "report_failure", "budget")
_HAS_AN_ID = re.compile(r"(?m)^id:")


class _Rulebook(Part, frozen=True, kw_only=True):
    version: int = RULEBOOK_VERSION
    policies: list[Policy]


def is_rulebook(path: Path) -> bool:
    """Whether it holds policies and nothing else. A file that cannot be read is left to its reader to refuse."""
    with suppress(InputError):
        if not _HAS_AN_ID.search(read_text(path)):  # It spares most scenarios a second parsing.
            tree = read_document(path)
            return isinstance(tree, Mapping) and {key.lower() for key in tree.entries} - {"version"} == {"policies"}
    return False


def read_rules(path: Path, stages: Iterable[Stage]) -> list[Policy]:
    """A rule must make sense for one of the scenarios or for the built-in apps, so a misspelling is an error."""
    tree = read_document(path)
    book = bind(tree, _Rulebook)
    if not 1 <= book.version <= RULEBOOK_VERSION:
        raise tree.at("version").error(f"this trustbed reads policy files of version {RULEBOOK_VERSION}. Upgrade it.")
    if not book.policies:
        raise tree.at("policies").error("there are no policies here.")
    stages, seen = list(stages), set()
    for index, rule in enumerate(book.policies):
        node = tree.at("policies", index)
        if rule.id in seen:
            raise node.error(f'the policy id "{rule.id}" is used twice.')
        seen.add(rule.id)
        if rule.source is not Source.ORG or rule.overrides:
            raise node.error("the rules of a policy file are all the organisation's, and override no others.")
        if not any(_problem(rule, stage, node) is None for stage in stages) and (
            problem := _problem(rule, _every_app(stages), node)
        ):
            raise problem
    return [replace(rule, id=ORG + rule.id) for rule in book.policies]


def laid_over(stage: Stage, rules: list[Policy]) -> Stage:
    """The scenario with each rule that its tools and apps give a meaning."""
    tools = {name for reachable in stage.reachable.values() for name in reachable}
    nowhere, laid = Scalar(Path(), 0, ""), []
    for rule in rules:
        patterns = {key: getattr(rule, key) for key in _TOOL_LISTS if getattr(rule, key)}
        present = {key: [p for p in some if any(matches_any(t, [p]) for t in tools)] for key, some in patterns.items()}
        narrowed = replace(rule, **present)
        if all(present.values()) and _problem(narrowed, stage, nowhere) is None:
            laid.append(narrowed)
    return stage.edited(replace(stage.scenario, policies=laid + stage.scenario.policies)) if laid else stage


def _problem(rule: Policy, stage: Stage, node: Node) -> InputError | None:
    try:
        Checker(stage).policy(rule, node, may_lack_user=True)
    except InputError as error:
        return error
    return None


def _every_app(stages: list[Stage]) -> Stage:
    find_app = app_finder(mount.app for stage in stages for mount in stage.mounts.values())
    apps = {path.rpartition(".")[2]: state for stage in stages for path, state in stage.scenario.app_states()}
    for name in set(app_names()) - apps.keys():
        with suppress(InputError, msgspec.ValidationError):  # It needs an extra, or settings.
            msgspec.convert({}, find_app(name).layout().state)
            apps[name] = {}
    return Stage(Scenario(id="every-app", apps=dict(sorted(apps.items())), goal={}, solution=[]), find_app)
