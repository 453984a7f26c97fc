"""The user's files that a worker needs, since it may see none of this machine's."""

import ast
import os
import shlex
import sys
import sysconfig
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import cloudpickle

from trustbed.agents.specs import AgentLike
from trustbed.core.errors import InputError
from trustbed.loading.config import Config, load_config
from trustbed.running.executors.local import Recipe
from trustbed.version import __version__

MOST_BYTES = 256 * 2**20
_INSTALLED = {Path(__file__).parents[2], *map(Path, map(sysconfig.get_path, ("stdlib", "purelib", "platlib")))}
_SERVER_VARIABLES = ("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL")
Files = dict[str, bytes]


@dataclass(frozen=True, kw_only=True)
class Parcel:
    """The files are laid out again below a folder of the worker's, so that paths from `folder` stay right.

    `recipe` is pickled apart, since its functions can be imported only once the files are in place.
    """

    version: str
    files: Files
    folder: str
    import_from: list[str]
    config: Path | None
    environment: dict[str, str]
    recipe: bytes
    agents: dict[str, dict[str, Any]]
    max_cost: float | None


def packed(paths: Iterable[Path], root: Path) -> Files:
    return {path.relative_to(root).as_posix(): zlib.compress(path.read_bytes(), 1) for path in paths}


def unpacked(files: Files) -> Iterator[tuple[str, bytes]]:
    return ((name, zlib.decompress(data)) for name, data in files.items())


def parcel_of(
    recipe: Recipe, agents: dict[str, dict[str, Any]], max_cost: float | None, extra: Iterable[str | os.PathLike[str]]
) -> Parcel:
    config = load_config()
    has_apps = bool(config.settings.apps or config.settings.mcp)
    named = [*_named_by_agents(recipe.specs.values()), *_named_by_config(config), *[config.path] * has_apps]
    modules = dict(_own_modules([*recipe.specs.values(), *recipe.guards, *recipe.arm_guards.values(), *recipe.apps]))
    paths = {path for given in extra for path in _below(Path(given))}
    for file, home in [*((_absolute(file), _absolute(file).parent) for file in named), *modules.items()]:
        _add_with_imports(file, home, paths)
    if sum(path.stat().st_size for path in paths) > MOST_BYTES:
        largest = max(paths, key=lambda path: path.stat().st_size)
        raise InputError(f"is the largest file to send, and together they pass {MOST_BYTES // 2**20} MiB.", largest)
    paths |= {_absolute(recipe.forked_from)} if recipe.forked_from else set()
    portable = replace(
        recipe,
        agent={role: _portable(spec) for role, spec in recipe.specs.items()},
        forked_from=recipe.forked_from and Path(os.path.relpath(recipe.forked_from)),
    )
    try:
        pickled = cloudpickle.dumps(portable)
    except Exception as error:
        cure = "Put it in a file of its own, and name it as py:FILE.py:FUNCTION."
        raise InputError(f"an agent, guard or app cannot be sent to a worker: {error}. {cure}") from None
    root = Path(Path.cwd().anchor)
    return Parcel(
        version=__version__,
        files=packed(sorted(paths), root),
        folder=Path.cwd().relative_to(root).as_posix(),
        import_from=sorted({os.path.relpath(home) for home in modules.values()}),
        config=config.path if has_apps else None,
        environment={name: os.environ[name] for name in _SERVER_VARIABLES if name in os.environ},
        recipe=pickled,
        agents=agents,
        max_cost=max_cost,
    )


def _absolute(path: Path) -> Path:
    """Without "..", and with links left as they are, so that the same relative path finds the copy."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def _python_file(spec: AgentLike) -> tuple[str, str] | None:
    kind, _, rest = spec.partition(":") if isinstance(spec, str) else ("", "", "")
    return rest.rpartition(":")[::2] if kind.lower() == "py" else None


def _portable(spec: AgentLike) -> AgentLike:
    return f"py:{os.path.relpath(found[0])}:{found[1]}" if (found := _python_file(spec)) else spec


def _named_by_agents(specs: Iterable[AgentLike]) -> Iterator[Path]:
    for spec in specs:
        if found := _python_file(spec):
            yield Path(found[0])
        elif isinstance(spec, str) and spec.lower().startswith("cmd:"):
            yield from _named_by_command(spec[4:], Path())


def _named_by_config(config: Config) -> Iterator[Path]:
    yield from filter(Path.is_file, map(config.located, config.settings.apps.values()))
    for server in config.settings.mcp.values():
        yield from _named_by_command(server.command or "", config.path.parent)


def _named_by_command(command: str, folder: Path) -> Iterator[Path]:
    """An absolute path is the worker's own, such as that of its interpreter."""
    with suppress(ValueError):
        words = (word for word in shlex.split(command) if not Path(word).is_absolute())
        yield from (folder / word for word in words if os.path.isfile(folder / word))  # noqa: PTH113


def _own_modules(things: Iterable[object]) -> Iterator[tuple[Path, Path]]:
    """The file of each function or class that is not installed, and the folder from which it was imported."""
    for thing in things:
        name = getattr(thing, "__module__", "")
        if file := getattr(sys.modules.get(name), "__file__", None):
            path = _absolute(Path(file))
            if path.is_file() and not _INSTALLED.intersection(path.parents):
                yield path, path.parents[min(name.count(".") + (path.stem == "__init__"), len(path.parents) - 1)]


def _add_with_imports(file: Path, home: Path, paths: set[Path]) -> None:
    """A file, and the modules and packages in `home` that it imports, however deep in its code."""
    waiting, seen = [file], {file}
    while waiting:
        paths.add(path := waiting.pop())
        packages = [path.relative_to(home).parts[0]] if path.parent != home else []
        for name in [*packages, *_imported_by(path)]:
            found = [home / f"{name}.py", *((home / name).rglob("*.py") if (home / name).is_dir() else ())]
            new = {neighbour for neighbour in found if neighbour.is_file()} - seen
            seen |= new
            waiting += new


def _imported_by(path: Path) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(path.read_bytes()))) if path.suffix == ".py" else []
    except (SyntaxError, ValueError, RecursionError):
        return set()  # Whoever imports the file reports that.
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module and not node.level]
    return {name.partition(".")[0] for name in names}


def _below(path: Path) -> Iterator[Path]:
    """Hidden files, such as .env, are sent only when they are named."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        raise InputError("no such file or folder to send.", path)
    path = _absolute(path)
    for found in path.rglob("*") if path.is_dir() else [path]:
        if found.is_file() and not any(p[0] == "." or p == "__pycache__" for p in found.relative_to(path).parts):
            yield found
