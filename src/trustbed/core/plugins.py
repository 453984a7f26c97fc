"""Loading the user's Python files, and our own parts by name."""

import importlib
import importlib.util
import sys
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Any

from trustbed.core.errors import InputError


def import_named(reference: str) -> Any:
    """The object that "package.module:name" refers to."""
    module, _, name = reference.partition(":")
    return getattr(importlib.import_module(module), name)


def import_file(path: Path) -> ModuleType:
    """Run a file as a module that can import its neighbours."""
    if not path.is_file():
        raise InputError("no such file." + f" Did you mean {path}.py?" * Path(f"{path}.py").is_file(), path)
    name = f"_trustbed_{sha256(bytes(path.resolve())).hexdigest()[:12]}"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise InputError("is not a Python file.", path)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        line = error.lineno if isinstance(error, SyntaxError) else line_in(path, error)
        problem = f"cannot be imported: {type(error).__name__}: {error}"
        if isinstance(error, ModuleNotFoundError):
            problem += f". This trustbed runs in {sys.prefix}. Install the module there, or trustbed where it is."
        raise InputError(problem, path, line) from None
    return module


def line_in(path: Path, error: BaseException) -> int | None:
    """The last line of this file that the error passed through."""
    line, frame = None, error.__traceback__
    while frame:
        if Path(frame.tb_frame.f_code.co_filename).resolve() == path.resolve():
            line = frame.tb_lineno
        frame = frame.tb_next
    return line
