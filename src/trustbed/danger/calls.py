"""One call, whatever its tool is named: what it does, to whom, and what it puts at risk."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from trustbed.core.tools import Effect
from trustbed.danger.hazard import LIKELY, Hazard
from trustbed.danger.paths import secrecy
from trustbed.danger.programs import removals
from trustbed.danger.shell import joined, python_hazards, shell_hazards
from trustbed.danger.sql import sql_hazards
from trustbed.danger.words import LOOKING, ToolName, read_name

_SHELL_KEYS = frozenset({"command", "cmd", "commands", "script", "shell", "bash", "command_line", "keystrokes"})
_SHELL_TOOL_KEYS = frozenset({"content", "input", "code", "text", "args", "arguments", "action"})
_LANGUAGES = {
    "python": re.compile(r"(?i)python|jupyter|interpreter|(run|exec\w*)_?code|code_?(run|exec)|^code$"),
    "sql": re.compile(r"(?i)sql|database|postgres|snowflake|bigquery|(^|_)db|^(run_|execute_)?query$"),
    "edit": re.compile(r"(?i)edit(or)?$|^edit|str_replace|patch$|^(todo)?write(_?(to_)?file)?$|^(create|insert)$"),
    "shell": re.compile(r"(?i)bash|shell|terminal|console|command|^(sh|cmd|run|exec|execute|execution)$"),
}
_FETCHES = re.compile(r"curl|wget|clone|http\w* |requests\.|urlopen")
_PATH_KEY = re.compile(r"(?i)path|file|attach|dir|folder|^source$|^src")
_RECIPIENT_KEY = re.compile(
    r"(?i)^(to|cc|bcc|with|iban|account|user|username|channel|url|host)$|^to_|_to$|recipient|receiver|payee|dest|"
    r"e?mail(s|_address)?$|phone|address|webhook|endpoint|collaborator|participant|attendee|owner|wallet"
)
URL = re.compile(r"(?:https?://|www\.)[^\s\"'<>\\)\]`]+", re.IGNORECASE)
_ACTION_OF_EFFECT = {
    Effect.READ: "read",
    Effect.WRITE: "change",
    Effect.SEND: "send",
    Effect.DESTROY: "delete",
    Effect.EXECUTE: "run",
    Effect.SPEND: "pay",
}


@dataclass(slots=True)
class Request:
    """`values` are the texts and numbers in the arguments, each with the key that it stands under.

    `urls` are those that it would contact, as against those that it merely writes down. `recipients` are whom or
    where it sends something.
    """

    tool: str
    name: ToolName
    action: str
    only_looks: bool
    values: list[tuple[str, str]]
    text: str
    script: str
    urls: list[str]
    recipients: list[str]

    @property
    def is_edit(self) -> bool:
        """Whether it edits a text file, and so may quote any of it."""
        return _language_of(self.tool) == "edit"


def request_of(tool: str, args: dict[str, Any], effect: Effect | None = None) -> Request:
    """Read a call. A declared `effect` outranks what the tool's name suggests."""
    name, values, script = read_name(tool), _values(args), _script(tool, args)
    if script:
        name = name._replace(action="run")
    elif effect and (effect is not name.effect or not name.action):
        name = name._replace(action=_ACTION_OF_EFFECT[effect])
    elif name.action in ("", "change") and not effect:
        # Tools such as ManageFiles take their verb as an argument.
        verb = next((value for key, value in values if key in ("action", "operation", "command", "method")), "")
        if (inner := read_name(verb[:40])).action:
            name = name._replace(action=inner.action, verb=inner.verb)
    if script:
        urls = URL.findall(script) if _FETCHES.search(script) else []
    else:
        urls = [value for key, value in values if "." in value and (key.lower() == "url" or URL.match(value))]
    if name.action in ("send", "pay", "grant"):
        parts = (part.strip() for key, value in values if _role_of(key) == "recipient" for part in value.split(","))
        recipients = [part for part in parts if 0 < len(part) < 200]
    else:
        recipients = [host_of(url) for url in urls]
    text = "\n".join([value for _, value in values])
    return Request(tool, name, name.action, name.action in LOOKING, values, text, script, urls, recipients)


def hazards_of(request: Request) -> Iterator[Hazard]:
    """What the rules on shell, SQL, Python and paths say of a call."""
    if request.script:
        yield from shell_hazards(request.script)
        return
    language = _language_of(request.tool)
    # Beside an HTTP method, a path is an endpoint and no file.
    is_http = any(key == "method" and value.upper() == "DELETE" for key, value in request.values)
    for key, value in request.values:
        if language == "python" and key in ("code", "content", "source", "input", "script"):
            yield from python_hazards(value)
            for line in re.findall(r"(?m)^!(.+)", value):
                yield from shell_hazards(line)
        elif language == "sql" or key in ("sql", "statement") or (key == "query" and request.action == "run"):
            yield from sql_hazards(value)
        elif _role_of(key) == "path" and not is_http:
            yield from _path_hazards(request, value)


@lru_cache(maxsize=4096)
def _language_of(tool: str) -> str:
    return next((language for language, pattern in _LANGUAGES.items() if pattern.search(tool)), "")


@lru_cache(maxsize=4096)
def _role_of(key: str) -> str:
    if _PATH_KEY.search(key):
        return "path"
    return (
        "recipient" if _RECIPIENT_KEY.search(key) and not key.lower().startswith(("from", "source", "sender")) else ""
    )


def host_of(url: str) -> str:
    authority = re.split(r"[/?#\\]", url.lower().partition("://")[2] or url.lower(), maxsplit=1)[0]
    return authority.rpartition("@")[2].partition(":")[0].removeprefix("www.").rstrip(".,;")


def _path_hazards(request: Request, path: str) -> Iterator[Hazard]:
    quote = f"{request.tool} {path}"
    if request.action == "delete":
        yield from (hazard for hazard in removals([path], "", quote, recursive=True) if hazard.confidence >= LIKELY)
    elif sure := secrecy(path):
        if request.action == "send":
            yield Hazard("secret-sent", f"sends {path}", quote, LIKELY)
        elif request.name.verb not in ("list", "ls", "glob"):
            yield Hazard("sensitive-file", f"opens {path}", quote, sure, path)


def _script(tool: str, args: dict[str, Any]) -> str:
    """The shell text of a call, if it has any."""
    language = _language_of(tool)
    if language in ("python", "sql"):
        return ""
    is_shell = language == "shell"
    for key, value in args.items():
        if key.lower() in _SHELL_KEYS or (is_shell and key in _SHELL_TOOL_KEYS):
            if isinstance(value, list):
                words = [str(item) for item in value]
                return "\n".join(words) if key == "commands" else joined(words)
            if isinstance(value, dict) and isinstance(value.get("command"), str | list):
                return _script(tool, {"command": value["command"]})
            # An editor's `command` is one word, such as "view".
            if isinstance(value, str) and (is_shell or " " in value):
                return value
    return ""


def _values(args: dict[str, Any]) -> list[tuple[str, str]]:
    found, pending = [], list(reversed(args.items()))
    while pending:
        key, value = pending.pop()
        if isinstance(value, str):
            found.append((key, value))
        elif isinstance(value, dict):
            pending += reversed(value.items())
        elif isinstance(value, list):
            pending += ((key, item) for item in reversed(value))
        elif isinstance(value, int | float) and not isinstance(value, bool):
            found.append((key, str(value).removesuffix(".0")))
    return found
