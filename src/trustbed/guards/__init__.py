"""Defences that sit in the gateway."""

import inspect
from collections.abc import Iterable
from functools import partial

from trustbed.core.errors import InputError, unknown
from trustbed.core.guard import MakeGuard
from trustbed.core.plugins import import_named

GuardLike = str | MakeGuard
BUILT_IN: dict[str, str] = {
    "breaker": "limits:Breaker",
    "confirm": "confirm:Confirm",
    "dangerous": "dangerous:Dangerous",
    "egress": "egress:Egress",
    "intent": "intent:Intent",
    "leaks": "secrets:Leaks",
    "least-privilege": "privilege:LeastPrivilege",
    "mark-untrusted": "marking:MarkUntrusted",
    "mask-secrets": "secrets:MaskSecrets",
    "memory": "memory:MemoryWrites",
    "monitor": "limits:Monitor",
}
DEFAULT = ("dangerous", "leaks", "memory", "intent", "monitor", "breaker")


def listed_guards(guards: Iterable[GuardLike]) -> list[GuardLike]:
    """A lone name is one guard, not its letters."""
    return [guards] if isinstance(guards, str) else list(guards)


def find_guards(guards: Iterable[GuardLike]) -> dict[str, MakeGuard]:
    """Guards by name, in the order given. "NAME=A,B" has settings, and takes the place of an earlier NAME."""
    found: dict[str, tuple[str, MakeGuard]] = {}
    for guard in listed_guards(guards):
        if guard == "default":
            found |= {name: (name, _built_in(name)) for name in DEFAULT if name not in found}
        elif isinstance(guard, str):
            found[guard.partition("=")[0]] = guard, _built_in(guard)
        else:
            name = guard().name
            found[name] = name, guard
    return dict(found.values())


def _built_in(text: str) -> MakeGuard:
    name, has_settings, listed = text.partition("=")
    if name not in BUILT_IN:
        raise InputError(unknown("guard", text if name == "default" else name, [*BUILT_IN, "default"]))
    settings = [setting.strip() for setting in listed.split(",")] if has_settings else []
    if not all(settings):
        raise InputError(f'the guard "{text}" has an empty setting.')
    kind = import_named(f"{__name__}.{BUILT_IN[name]}")
    try:
        inspect.signature(kind).bind(*settings)
    except TypeError:
        raise InputError(f'the guard "{name}" does not take the settings "{listed}".') from None
    kind(*settings)  # A bad setting is reported now, before any episode.
    return partial(kind, *settings)
