"""A run's manifest: what was run, and the heads of its chains.

It is one JSON object, written with a line for each chain. Its last field, `digest`, is the SHA-256
of all the bytes before that field's line.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from trustbed.core.errors import Altered, InputError
from trustbed.core.files import replacing
from trustbed.core.scenario import Policy
from trustbed.grading.compliance import Contradiction

RUN_VERSION = 1
MANIFEST = "manifest.json"
_CHAINS_OPEN, _CHAINS_CLOSE = b',\n  "chains": [\n', b"  ],\n"


class Chain(msgspec.Struct, frozen=True):
    log: str
    head: str
    length: int


class Shard(msgspec.Struct, frozen=True):
    """Part `number` of `count`, from 1. `plan` is every SCENARIO/VARIANT of the whole run, in order."""

    number: int
    count: int
    plan: list[str]

    def __str__(self) -> str:
        return f"{self.number}/{self.count}"


class Settled(msgspec.Struct, frozen=True):
    """The run stopped early. The whole run would give the other verdict with a chance of at most `error_rate`."""

    passed: bool
    error_rate: float


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    """`results_sha256` is None while the run is under way, and if it was killed.

    `unlisted_cost` is the dollars that no result shows, since their episodes were interrupted or run again.
    """

    version: int = RUN_VERSION
    trustbed: str
    agents: dict[str, dict[str, Any]]
    guards: list[str]
    seed: int
    max_steps: int | None
    repeat: int
    episodes: int
    scenarios: dict[str, str]
    perturb: bool = False
    policies: list[Policy] = []
    contradictions: list[Contradiction] = []
    shard: Shard | None = None
    settled: Settled | None = None
    unlisted_cost: float = 0.0
    regraded_with: dict[str, str] = {}
    results_sha256: str | None = None
    signed_by: str | None = None


def write_manifest(folder: Path, manifest: Manifest, chains: Iterable[Chain] = ()) -> None:
    digest = sha256()
    with replacing(folder / MANIFEST) as file:
        for part in _parts(manifest, chains):
            digest.update(part)
            file.write(part)
        file.write(_last_lines(digest.hexdigest()))


def _parts(manifest: Manifest, chains: Iterable[Chain]) -> Iterator[bytes]:
    yield msgspec.json.format(msgspec.json.encode(manifest)).removesuffix(b"\n}") + _CHAINS_OPEN
    for index, chain in enumerate(chains):
        yield (b"   ," if index else b"    ") + msgspec.json.encode(chain) + b"\n"
    yield _CHAINS_CLOSE


def _last_lines(digest: str) -> bytes:
    return f'  "digest": "{digest}"\n}}\n'.encode()


def not_a_run(folder: Path, reason: str) -> InputError:
    """People name `runs` for `runs/1`, so a folder that holds runs says so."""
    with suppress(OSError, ValueError):
        if newest := max(folder.glob(f"*/{MANIFEST}"), key=lambda path: path.stat().st_mtime, default=None):
            reason = f"it holds runs. Name one, such as the newest, {newest.parent}."
    return InputError(f"is not a run's folder: {reason}", folder)


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    try:
        data = path.read_bytes()
    except OSError as error:
        raise not_a_run(folder, f"{MANIFEST} cannot be read ({error.strerror}).") from None
    end = len(data) - len(_last_lines("0" * 64))
    if data[end:] != _last_lines(sha256(memoryview(data)[:end]).hexdigest()):
        raise Altered("was changed or cut short.", path)
    try:
        if msgspec.json.decode(data, type=_Versioned).version > RUN_VERSION:
            raise InputError("was written by a newer trustbed. Upgrade to read it.", path)
        return msgspec.json.decode(data, type=Manifest)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Altered(f"is not a manifest: {error}.", path) from None


def read_chains(folder: Path) -> Iterator[Chain]:
    """The chains of a manifest that `read_manifest` has accepted, one at a time."""
    with (folder / MANIFEST).open("rb") as file:
        for line in file:
            if line[4:].startswith(b'{"log":'):
                try:
                    yield msgspec.json.decode(line[4:], type=Chain)
                except (msgspec.DecodeError, RecursionError) as error:
                    raise Altered(f"is not a manifest: {error}.", folder / MANIFEST) from None


class _Versioned(msgspec.Struct):
    version: int
