"""Chooses the source for what the user named."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from trustbed.core.errors import InputError
from trustbed.reporting.pages.runs import RunSource
from trustbed.reporting.pages.source import Source
from trustbed.running.comparing import RunLike
from trustbed.running.manifest import MANIFEST, not_a_run
from trustbed.running.store import RESULTS, Run

AuditOptions = bool | Mapping[str, Any]


def folder_of(run: RunLike) -> Path:
    return run.folder if isinstance(run, Run) else Path(run)


def open_source(
    paths: Sequence[RunLike],
    *,
    base: RunLike | None,
    deterministic: bool,
    allow_missing: bool,
    audit: AuditOptions,
    masked: bool,
) -> Source:
    if not paths:
        raise InputError("name a run's folder.")
    if base is None and (deterministic or allow_missing):
        raise InputError("--deterministic and --allow-missing are for a comparison. Add --base BASE_DIR.")
    if audit is not False:
        if base is not None:
            raise InputError("an audit has no --base. Choose one of the two.")
        from trustbed.reporting.pages.audits import AuditSource  # A run's pages need none of the importers.

        options = {} if audit is True else dict(audit)
        return AuditSource([str(folder_of(path)) for path in paths], masked=masked, options=options)
    search, run = _search_and_run([folder_of(path) for path in paths])
    played: Source | None = None
    if run and base is None:
        played = RunSource(run, masked=masked)
    elif run and base is not None:
        from trustbed.reporting.pages.comparisons import ComparisonSource

        after, before = RunSource(run, masked=masked), RunSource(folder_of(base), masked=masked)
        played = ComparisonSource(before, after, deterministic=deterministic, allow_missing=allow_missing)
    elif base is not None:
        raise InputError("a search has no --base. Name a run of its finds too, to compare that.")
    if search is None:
        assert played
        return played
    from trustbed.reporting.pages.searches import SearchSource

    return SearchSource(search, played, masked=masked)


def _search_and_run(folders: list[Path]) -> tuple[Path | None, Path | None]:
    runs = [folder for folder in folders if any(os.path.exists(folder / name) for name in (MANIFEST, RESULTS))]  # noqa: PTH110
    searches = [folder for folder in folders if folder not in runs]
    for folder in searches:
        from trustbed.evolving.record import is_search

        if not os.path.exists(folder):  # noqa: PTH110 (It also answers for a name that no file can have.)
            raise not_a_run(folder, "it does not exist.")
        if not is_search(folder):
            raise not_a_run(folder, f"it has no {MANIFEST}. For other tools' logs, add --audit.")
    if len(runs) > 1 or len(searches) > 1:
        raise InputError(
            "name one run, one search of evolve, or one of each. "
            "To compare two runs, use --base BASE_DIR; for other tools' logs, use --audit."
        )
    return next(iter(searches), None), next(iter(runs), None)
