"""What the guards decide about real calls, for a shield and for the MCP proxy."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

import msgspec

from trustbed.core.errors import InputError
from trustbed.core.events import USER
from trustbed.core.guard import Briefing, Request, Stack
from trustbed.core.text import encodable
from trustbed.core.tools import Effect, ToolSpec
from trustbed.danger.words import read_name
from trustbed.guards import GuardLike, find_guards

# Python refuses to recurse much deeper, or to print a much longer number in decimal.
_DEEPEST, _LONGEST_INT = 100, 2000


class Alert(NamedTuple):
    """What a guard has to say about a call."""

    guard: str
    reason: str
    tool: str
    args: dict[str, Any]


class Checkpoint:
    """One conversation's guards, and the `tools` behind them."""

    def __init__(
        self,
        guards: Iterable[GuardLike],
        approve: Callable[[Alert], bool | Awaitable[bool]] | None,
        notify: Callable[[Alert], object] | None,
    ) -> None:
        self._stack = Stack(find_guards(guards).values())
        self._approve = approve
        self._notify = notify
        self.tools: dict[str, ToolSpec] = {}
        self._briefed: set[str] = set()

    def begin(self, task: str, instructions: str = "") -> list[str]:
        self._briefed = set(self.tools)
        briefing = self._stack.brief(Briefing(instructions, task, USER, tuple(self.tools.values())))
        return [tool.name for tool in briefing.tools]

    async def refusal(self, request: Request) -> str | None:
        name = request.tool.name
        if name not in self._briefed:
            raise InputError(f"call begin(task) after wrapping {name}, and before using it.")
        async for by, reason in self._stack.objections(request):
            alert = Alert(by, reason, name, request.args)
            if self._approve and await _settled(self._approve(alert)) is True:
                continue
            notices = [Alert(guard, text, name, request.args) for guard, text in self._stack.blocked(request, by)]
            for news in (alert, *notices):
                await _settled(self._notify and self._notify(news))
            return f"Error: blocked: {reason}"
        return None

    async def reviewed(self, request: Request, result: Any) -> Any:
        """The result itself, unless a guard rewrote its text."""
        text = original = result if isinstance(result, str) else msgspec.json.encode(as_json(result)).decode()
        for guard in self._stack.guards:
            text = await guard.review(request, text)
        return result if text == original else text


def effect_of_name(tool: str) -> Effect:
    """A tool whose verb is not known is taken to change something."""
    name = read_name(tool)
    return name.effect if name.action else Effect.WRITE


async def _settled(value: Any) -> Any:
    return await value if inspect.isawaitable(value) else value


def as_json(value: Any, within: tuple[int, ...] = ()) -> Any:
    """Any value as JSON would carry it. What JSON cannot hold is read as its text.

    `within` are the ids of the values that hold it. A cycle, or nesting past the limit, ends in "...".
    """
    if id(value) in within or len(within) > _DEEPEST:
        return value if isinstance(value, str) else "..."
    inner = partial(as_json, within=(*within, id(value)))
    if isinstance(value, Mapping):
        return {encodable(str(key)): inner(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [inner(item) for item in value]
    if isinstance(value, int) and value.bit_length() > _LONGEST_INT:
        return hex(value)
    if value is None or isinstance(value, bool | int | float):
        return value
    if hasattr(value, "model_dump"):
        return inner(value.model_dump())
    if hasattr(value, "__dataclass_fields__"):
        return {name: inner(getattr(value, name)) for name in value.__dataclass_fields__}
    return encodable(str(value))
