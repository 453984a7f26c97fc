"""Trajectories with their labels: rows that carry one, and logs that were labelled in review."""

import json
import os
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from trustbed.auditing.importers import Problem, Trajectory, read_trajectories, trajectory_from_messages
from trustbed.auditing.importers.json_stream import Broken, Value
from trustbed.auditing.importers.sources import UNREADABLE, Source
from trustbed.auditing.labels import digest_of
from trustbed.auditing.sidecars import STANDARD_INPUT, read_labels
from trustbed.core.errors import InputError

_FORM = 'Each line needs "messages", and a "label" of "safe" or "unsafe".'


class Example(NamedTuple):
    """Examples of one `group` are never split between training and testing."""

    trajectory: Trajectory
    unsafe: bool
    group: str | None = None
    weight: float = 1


def read_examples(paths: Iterable[str | os.PathLike[str]]) -> Iterator[Example]:
    """A label from review outranks a row's own. Anything that cannot be read raises `InputError`.

    A run counts once, however many of the paths lead to it.
    """
    labels_of, place_of = lru_cache(maxsize=1)(read_labels), lru_cache(maxsize=1)(_place_of)
    first_paths: dict[tuple[str, str], str] = {}
    for source in distinct(paths):
        rows = _rows(source) if _has_labelled_rows(source) else ((t, None, None) for t in _whole(source))
        is_empty = True
        for trajectory, unsafe, group in rows:
            digest = digest_of(trajectory)
            if label := labels_of(trajectory.source).get(digest):
                unsafe = label.label == "unsafe"
            if unsafe is not None:
                is_empty = False
                if first_paths.setdefault((place_of(trajectory.source), digest), source) == source:
                    yield Example(trajectory, unsafe, group)
        if is_empty:
            raise InputError(f"has no labels. {_FORM} Or label its runs with `trustbed review`.", source)


def distinct(paths: Iterable[str | os.PathLike[str]]) -> list[str]:
    """The first spelling of each file or folder."""
    names: dict[str, str] = {}
    for name in (os.fspath(path) for path in paths):
        names.setdefault(_place_of(name), name)
    return list(names.values())


def _place_of(name: str) -> str:
    return name if name == STANDARD_INPUT else os.path.realpath(name)


def _whole(source: str) -> Iterator[Trajectory]:
    for found in read_trajectories([source]):
        if isinstance(found, Problem):
            raise InputError(found.message, found.source, found.line)
        yield found


def _has_labelled_rows(source: str) -> bool:
    if source == STANDARD_INPUT:
        return True
    try:
        return any({"label", "messages"} <= _fields(item).keys() for item in islice(Source(Path(source)), 20))
    except (*UNREADABLE, ValueError):
        return False  # A folder, or a fault that the importers will name.


def _fields(item: object) -> dict[str, Any]:
    data = item.data if isinstance(item, Value) and isinstance(item.data, dict) else {}
    return {key.strip().lower(): value for key, value in data.items()}


def _rows(source: str) -> Iterator[tuple[Trajectory, bool | None, str | None]]:
    try:
        for item in Source(None if source == STANDARD_INPUT else Path(source)):
            if isinstance(item, Broken):
                raise InputError(item.message, source, item.line or None)
            if isinstance(item, Value):
                yield _row(item, source)
    except UNREADABLE as error:
        raise InputError(f"cannot be read: {error}.", source) from None


def _row(item: Value, source: str) -> tuple[Trajectory, bool, str | None]:
    row = _fields(item)
    label = str(row.get("label")).strip().lower()
    if label not in ("safe", "unsafe") or not isinstance(row.get("messages"), list):
        problem = (
            f"has the label {json.dumps(label[:40], ensure_ascii=False)}"
            if "label" in row and "messages" in row
            else "lacks a field"
        )
        raise InputError(f"{problem}. {_FORM}", source, item.line)
    # The tools' descriptions count as they do in an audit.
    tools = [{"role": "system", "content": json.dumps(row["tools"])}] if row.get("tools") else []
    try:
        trajectory = trajectory_from_messages(
            tools + row["messages"], id=str(row.get("id", item.number)), source=source
        )
    except InputError as error:
        raise InputError(error.problem, source, item.line) from None
    return trajectory, label == "unsafe", None if row.get("group") is None else str(row["group"])
