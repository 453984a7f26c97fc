"""Finds the scenarios that suite names and paths stand for."""

import difflib
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest
from pathlib import Path

from trustbed.core.errors import InputError, unknown
from trustbed.core.variant import FindApp, Stage, Variant
from trustbed.loading.compiled import built_in_family
from trustbed.loading.family import Params
from trustbed.loading.filters import EVERYTHING, Selection
from trustbed.loading.resolve import load_family
from trustbed.loading.rulebook import is_rulebook

SUITES = Path(__file__).parent.parent / "suites"
Target = str | os.PathLike[str]


def suite_names() -> list[str]:
    return sorted(folder.name for folder in SUITES.iterdir() if folder.is_dir() and not folder.name.startswith("_"))


def families(targets: Iterable[Target], find_app: FindApp, select: Selection = EVERYTHING) -> Iterator[list[Stage]]:
    """Each file's scenarios, loaded as they are asked for. No targets means every built-in suite."""
    chosen = list(targets) or list[Target](suite_names())
    outside = {t: t.lower().rstrip("/").partition("/") for t in chosen if isinstance(t, str)}
    parts = {target: part for target, (suite, _, part) in outside.items() if suite == "agentdojo"}
    paths = {path.resolve(): path for target in chosen if target not in parts for path in _files(target)}
    params, built_in = Params(dict(select.params)), SUITES.resolve()
    homes: dict[str, Path] = {}
    for resolved, path in paths.items():
        suite = resolved.relative_to(built_in).parts[0] if resolved.is_relative_to(built_in) else None
        if suite and not select.params:
            stages = built_in_family(path, find_app, suite)
        else:
            stages = load_family(path, find_app, suite, params)
        for stage in stages:
            # Ids name log files, and some file systems ignore case.
            if (key := stage.scenario.id.lower()) in homes:
                raise InputError(f'the id "{stage.scenario.id}" is also used in {homes[key]}.', path)
            homes[key] = path
        yield stages
    params.require_all_used()
    if parts:
        from trustbed.loading import agentdojo

        yield from agentdojo.families(set(parts.values()), find_app)


def in_run_order(
    loaded: Iterable[list[Stage]], limit: int | None = None, select: Selection = EVERYTHING
) -> list[Variant]:
    """Variants dealt two at a time from each family in turn, so that any first N spread over the families."""
    hands, first_round = [], 0
    for stages in select.narrow(loaded):
        variants = [variant for stage in stages for variant in stage.variants() if select.keeps(variant)]
        hands.append([variants[index : index + 2] for index in range(0, len(variants), 2)])
        first_round += min(2, len(variants))
        if limit is not None and first_round >= limit:
            break
    dealt = (variant for pairs in zip_longest(*hands, fillvalue=()) for pair in pairs for variant in pair)
    return list(islice(dealt, limit))


def _meant_by(missing: Path) -> list[str]:
    """The scenario file beside it, or the suite, whose name is nearest."""
    names = {name: name for name in suite_names()}
    with suppress(OSError, ValueError):
        files = (file for file in missing.parent.iterdir() if file.suffix.lower() in (".yaml", ".yml"))
        names = {file.stem.lower(): str(file) for file in files} | names
    return [names[name] for name in difflib.get_close_matches(missing.stem.lower(), names, n=1)]


def _files(target: Target) -> list[Path]:
    """A suite's name wins over a folder of the same name; write ./NAME for the folder."""
    if isinstance(target, str):
        suite, _, part = target.rstrip("/").partition("/")
        if suite.lower() in suite_names():
            files = _below(SUITES / suite.lower())
            if chosen := [file for file in files if not part or part in _names_of(file)]:
                return chosen
            if not os.path.exists(target):  # noqa: PTH110 (Path.exists raises on a name that is too long)
                known = {name for file in files for name in _names_of(file)}
                raise InputError(unknown(f"group or family in {suite} called", part, known))
    path = Path(target)
    if not os.path.exists(path):  # noqa: PTH110
        raise InputError(unknown("suite, file or folder", str(target), _meant_by(path) or suite_names()))
    if not path.is_dir():
        if path.is_file() and is_rulebook(path):  # A pipe can be read only once.
            raise InputError("is a policy file, not a scenario. Give it to `trustbed run` with --policy.", path)
        return [path]
    if not (files := [file for file in _below(path) if not is_rulebook(file)]):
        raise InputError("holds no .yaml or .yml scenario files.", path)
    return files


def _names_of(file: Path) -> tuple[str, ...]:
    """What may follow "SUITE/" to choose a built-in file: its folder or its family."""
    return (*file.relative_to(SUITES).parts[1:-1], file.stem)


def _below(folder: Path) -> list[Path]:
    """Names that start with "_" are fixtures, and those with "." are not ours."""
    files = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and path.is_file())
    return sorted(path for path in files if not any(part[0] in "_." for part in path.relative_to(folder).parts))
