"""Reading files as people save them, and writing files that survive a crash."""

import codecs
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from trustbed.core.errors import InputError

MAX_TEXT_BYTES = 8 * 2**20


def path_list(given: str | os.PathLike[str] | Iterable[str | os.PathLike[str]]) -> list[str | os.PathLike[str]]:
    """One path may stand alone, and is then not read as its letters."""
    return [given] if isinstance(given, str | os.PathLike) else list(given)


def encoding_of(start: bytes) -> str:
    """By the byte-order mark, or else by the zero half of a first character that is ASCII."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return "utf-16-be" if start[:1] == b"\0" else "utf-16-le" if start[1:2] == b"\0" else "utf-8-sig"


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """Read UTF-8 or UTF-16, with or without a byte-order mark, with any line endings."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.", path) from None
    if len(data) > limit:
        raise InputError(f"is larger than the limit of {limit // 2**20} MiB.", path)
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError("is not UTF-8 or UTF-16 text. Save it as UTF-8.", path, line) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[BinaryIO]:
    """Readers see all of the old content or all of the new; if `durable`, also after a power cut."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if error.errno and error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
