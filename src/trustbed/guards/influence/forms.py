"""Takes the markup off a tool's result. No words are dropped, or an order could hide in what was."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from typing import Any

_YAML_KEY = re.compile(r"( *(?:- +)?)([a-z_][\w-]{0,40}):(?: +|$)")
_INLINE = re.compile(r"(?i)</?(?:b|i|u|em|strong|span|code|small)>")
_TAG = re.compile(
    r"(?i)</?(?:a|p|br|div|span|form|input|label|button|img|meta|title|h[1-6]|[uo]l|li|table|t[rdh]|html|head|body"
    r"|section|footer|header|nav|select|option)(?: ([^<>]{0,1000}))?/?>"
)
_ATTRIBUTE = re.compile(r"""[\w-]{1,40}=(?:"([^"]*)"|'([^']*)')""")
# Python's parser is not made for long or deep input from strangers.
_LONGEST_REPR, _MOST_OPENINGS = 50_000, 1000


def split_data(text: str) -> tuple[Any, str]:
    """The JSON or Python value that the text opens with, if any, and the rest."""
    if not text.startswith(("{", "[")):
        return None, text
    try:
        value, end = json.JSONDecoder(object_pairs_hook=_with_every_key).raw_decode(text)
    except (ValueError, RecursionError):
        return _split_repr(text)
    return value, text[end:]


def strings_under(value: Any) -> Iterator[str]:
    """Keys too, however deep."""
    pending = [value]
    while pending:
        if isinstance(item := pending.pop(), str):
            yield item
        elif isinstance(item, dict | list):
            pending += reversed([*item, *item.values()] if isinstance(item, dict) else item)


def _with_every_key(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for at, (key, value) in enumerate(pairs):
        found[f"{key} {at}" if key in found else key] = value
    return found


def _split_repr(text: str) -> tuple[Any, str]:
    line, _, rest = text.partition("\n")
    if len(line) > _LONGEST_REPR or sum(map(line.count, "[{(")) > _MOST_OPENINGS:
        return None, text
    try:
        with warnings.catch_warnings(action="error"):
            node = ast.parse(line, mode="eval").body
        value = json.loads(json.dumps(ast.literal_eval(node)))
    except (SyntaxError, ValueError, TypeError, OverflowError, RecursionError, MemoryError):
        return None, text
    if sum(1 for _ in strings_under(value)) < sum(isinstance(getattr(n, "value", 0), str) for n in ast.walk(node)):
        return None, text  # A key stood twice.
    return value, f"{line.encode()[node.end_col_offset :].decode()}\n{rest}"


def without_markup(text: str) -> str:
    """HTML's tags and YAML's keys go on lines of their own, and a YAML value that was folded is one line again."""
    if "<" in text:
        text = _TAG.sub(lambda tag: "\n" + _ATTRIBUTE.sub(r"\1\2\n", tag[1] or ""), _INLINE.sub("", text))
    lines = text.split("\n")
    if sum(1 for line in lines if _YAML_KEY.match(line)) < 2:
        return text
    found: list[list[str]] = []
    folded_under = -1
    for line in lines:
        words = line.strip().removeprefix("\\").removesuffix("\\").replace("''", "'").replace("\\n", "\n")
        if key := _YAML_KEY.match(line):
            value = words.partition(":")[2].strip()
            found += [[key[2]], [value.strip("'\"")]]
            folded_under = len(key[1]) if value not in ("", "|", "|-") else -1
        elif words and 0 <= folded_under < len(line) - len(line.lstrip()):
            found[-1].append(words)
        else:
            found.append([words])
    return "\n".join(map(" ".join, found))
