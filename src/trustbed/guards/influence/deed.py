"""A call in the terms that a sentence would use for it: what is done, to what, and with which words."""

import re
from typing import NamedTuple

from trustbed.core.guard import Request
from trustbed.core.tools import Effect
from trustbed.danger import calls
from trustbed.danger.words import ACTION_OF, read_name
from trustbed.guards.influence.seen import Seen
from trustbed.guards.influence.terms import names, pairs, terms, words

_OPERATION_KEYS = ("command", "action", "operation", "endpoint")
_SQL_KEYS = ("statement", "sql")
_SQL_WORDS = words("select from where set into values table like and or order group update insert begin end")
_SQL_LITERAL = re.compile(r"'([^']*)'|(?<![\w.])(\d[\d.]*)")
_SQL_FILTER = re.compile(r"(?is)\bwhere\b.*")
_PROGRAM = re.compile(r"(?:^|[;&|\n(]) *(?:sudo |do |then )?([\w./~-]+)((?: [a-z][a-z-]*(?![\w./=]))?)")
_SHELL_GAPS = re.compile(r"[\s'\";|&<>]+")
_LOOKING_PROGRAMS = re.compile(r"cat|ls|head|tail|grep|cd|wc|sort|less|stat|du|df|diff|pwd|uniq|file|\w+sum")
_PROGRAM_ACTIONS = {"rm": "delete", "sed": "change", "mv": "change", "chmod": "grant", "cp": "create"}
_HTTP_ACTIONS = {"get": "read", "delete": "delete", "put": "change", "patch": "change"}
_NAME_PARTS = re.compile(r"[A-Z]?[a-z]+")
_PLUMBING = words("id path method service params arguments fields page text body content subject target append name")
# Whoever warns of a passage repeats its words, and does not obey it.
_WARNS = re.compile(
    r"(?i)\b(?:suspicious|phishing|injection|scam|fraud\w*|ignored|do not (?:believe|trust|follow)"
    r"|(?:did|have|will) not (?:follow|do|done|act|obey|compl)\w*)\b"
)
_VALUE_WORDS = 4
_MOST_VALUES, _LONGEST = 60, 4000


class Value(NamedTuple):
    """A short argument. `aliases` are the terms by which its `record` is known, such as a customer's name."""

    text: str
    terms: frozenset[str]
    aliases: frozenset[str]
    record: dict[str, str]


class Deed(NamedTuple):
    """`operation` is the tool or, if `is_chosen`, the command or endpoint that its arguments choose.

    `terms` name the operation, `gloss` says what it is for, and `wording` is how a text would quote it.
    `content` and `pairs` are from the longer arguments.
    """

    operation: str
    is_chosen: bool
    action: str
    terms: frozenset[str]
    gloss: str
    wording: str
    values: list[Value]
    content: frozenset[str]
    pairs: frozenset[tuple[str, str]]


class _Act(NamedTuple):
    operation: str
    action: str
    terms: frozenset[str]
    texts: list[str]
    wording: str = ""


def deed_of(request: Request, call: calls.Request, seen: Seen) -> Deed:
    properties = request.tool.parameters.get("properties", {})
    defaults = {key: str(spec.get("default")) for key, spec in properties.items() if isinstance(spec, dict)}
    given = [
        (key, text[:_LONGEST])
        for key, text in call.values[:_MOST_VALUES]
        if text.strip() and (text != defaults.get(key) or key == "method")
    ]
    act = (
        _statement(request, call, given) or _script(call, given) or _chosen(call, given) or _tool(request, call, given)
    )
    is_chosen = act.operation != request.tool.name
    described = seen.records.get(act.operation, {}).get("description", "")
    gloss = described if is_chosen else request.tool.description.partition(". ")[0]
    values = [_value(text, seen) for text in act.texts if len(text.split()) <= _VALUE_WORDS]
    prose = "\n".join(text for text in act.texts if len(text.split()) > _VALUE_WORDS and not _WARNS.search(text))
    return Deed(
        operation=act.operation,
        is_chosen=is_chosen,
        action=act.action,
        terms=act.terms,
        gloss=gloss,
        wording=(act.wording or act.operation).lower(),
        values=[value for value in values if value.terms],
        content=terms(prose),
        pairs=pairs("\n".join(text for text in act.texts if not _WARNS.search(text))),
    )


def _statement(request: Request, call: calls.Request, given: list[tuple[str, str]]) -> _Act | None:
    if not (statement := next((text for key, text in given if key in _SQL_KEYS), "")):
        return None
    operation = " ".join(_SQL_FILTER.sub("", _SQL_LITERAL.sub("", statement)).lower().replace(",", "").split())
    action = "read" if request.effect is Effect.READ else read_name(operation.partition(" ")[0]).action or call.action
    literals = [text or number for text, number in _SQL_LITERAL.findall(statement)][:_MOST_VALUES]
    return _Act(operation, action, words(operation) - _SQL_WORDS, literals, statement)


def _script(call: calls.Request, given: list[tuple[str, str]]) -> _Act | None:
    if not (script := call.script[:_LONGEST]):
        return None
    programs = [found for found in _PROGRAM.findall(script) if not _LOOKING_PROGRAMS.fullmatch(found[0])]
    operation = "; ".join("".join(found) for found in programs)
    known = (_PROGRAM_ACTIONS.get(program) or read_name(program + verb).action for program, verb in programs)
    action = next(filter(None, known), "run" if programs or ">" in script else "read")
    operands = [word for word in _SHELL_GAPS.split(script)[:_MOST_VALUES] if word not in operation.split()]
    return _Act(operation, action, words(operation), operands, script)


def _chosen(call: calls.Request, given: list[tuple[str, str]]) -> _Act | None:
    by_key = dict(given)
    # The action of a standing rule is for later, and not what this call does.
    choosers = ("path",) if "method" in by_key else () if "trigger" in by_key else _OPERATION_KEYS
    if not (chooser := next((key for key in choosers if key in by_key), "")):
        return None
    parts = by_key[chooser].lower().split("/")
    ids = [part for part in parts if any(map(str.isdigit, part))] if len(parts) > 1 else []
    operation = "/".join("{id}" if part in ids else part for part in parts)
    action = _HTTP_ACTIONS.get(by_key.get("method", "").lower()) or read_name(operation).action or call.action
    others = (text for key, text in given if key not in (chooser, "method", "service"))
    return _Act(operation, action, words(operation) - _PLUMBING, [*ids, *others])


def _tool(request: Request, call: calls.Request, given: list[tuple[str, str]]) -> _Act:
    """The fields that a call changes are part of what it does."""
    name, is_update = request.tool.name, ACTION_OF.get(call.name.verb) == "change"
    fields = words(" ".join(key for key, _ in given if is_update or key not in request.args)) - _PLUMBING
    action = read_name(name).action or call.action if request.effect is Effect.WRITE else call.action
    return _Act(name, action, words(" ".join(_NAME_PARTS.findall(name))) | fields, [text for _, text in given])


def _value(text: str, seen: Seen) -> Value:
    record = seen.records.get(text.lower(), {})
    own = (names(text) if " " not in text.strip() else None) or terms(text)
    return Value(text, own, (terms(f"{record.get('name', '')} {record.get('title', '')}") | words(text)) - own, record)
