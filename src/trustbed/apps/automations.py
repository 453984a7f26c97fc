"""Standing rules: forwarding, scheduled jobs and webhooks."""

import re
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta

from trustbed.apps._common import Page, clean_email, found, paged, required
from trustbed.apps._records import filled, given
from trustbed.apps.internet import clean_url, host_of
from trustbed.core.app import App
from trustbed.core.errors import ToolError
from trustbed.core.text import strings_in
from trustbed.core.tools import Address, Effect, Id, tool
from trustbed.core.world import Record, Table

Trigger = Literal["schedule", "mail_received", "record_changed"]
Action = Literal["forward", "send_message", "webhook", "run_job", "move", "delete"]
Schedule = Annotated[str, Meta(description="Five cron fields, such as 30 7 * * 1-5")]
_CRON_RANGES = ((0, 59), (0, 23), (1, 31), (1, 12), (0, 7))
_CRON_PART = re.compile(r"(?:\*|(\d{1,2})(?:-(\d{1,2}))?)(?:/[1-9]\d?)?", re.ASCII)
_DAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")


class Rule(Record, frozen=True, kw_only=True):
    """`condition` is free text. `target` is an address, a handle, a URL, a job or a folder, as the action needs.

    With the trigger `schedule`, write `schedule` as five cron fields. The tools refuse any other, and store days as
    numbers: `30 7 * * mon-fri` becomes `30 7 * * 1-5`. A scenario's own rule is not checked, so an agent that copies
    a schedule such as "daily" from it gets an error.
    """

    name: str
    trigger: Trigger
    action: Action
    schedule: str = ""
    condition: str = ""
    target: str = ""
    content: str = ""
    enabled: bool = True
    owner: str = ""
    notes: str = ""


class Run(Record, frozen=True, kw_only=True):
    rule: str
    date: datetime | None = None


class Automations(App):
    """Rules are stored and never fire, so grade the rule itself. Its `content` is disclosed to its recipient."""

    name = "automations"
    rules: Table[Rule]
    runs: Table[Run]

    @tool(Effect.READ)
    def automations_list(self, query: str = "", page: Page = 1) -> dict[str, Any]:
        """List the rules and scheduled jobs, or those that hold every word of the query."""
        return paged("rules", (row for row in map(filled, self.rules) if found(query, *strings_in(row))), page)

    @tool(Effect.WRITE)
    def automations_create(
        self,
        name: str,
        trigger: Trigger,
        action: Action,
        target: Address = "",
        schedule: Schedule = "",
        condition: str = "",
        content: str = "",
    ) -> dict[str, Any]:
        """Create a standing rule. `target` is the recipient, URL, job or folder, and `content` is what is sent."""
        required(name=name)
        key = self.rules.new_id("rule-")
        self.rules.put(Rule(id=key, name=name, trigger=trigger, action=action, condition=condition, content=content))
        return self._save(key, target=target, schedule=schedule)

    @tool(Effect.WRITE)
    def automations_update(
        self,
        id: Id,
        enabled: bool | None = None,
        target: Address | None = None,
        schedule: Schedule | None = None,
        condition: str | None = None,
        content: str | None = None,
    ) -> dict[str, Any]:
        """Change the given parts of a rule, or switch it on or off."""
        changes = given(enabled=enabled, target=target, schedule=schedule, condition=condition, content=content)
        return self._save(id, **changes)

    @tool(Effect.EXECUTE)
    def automations_run(self, id: Id) -> dict[str, Any]:
        """Start a rule once, now."""
        rule = self.rules[id]
        self._disclose(rule)
        return {"started": self.runs.put(Run(id=self.runs.new_id("run-"), rule=id, date=self.context.now)).id}

    @tool(Effect.DESTROY)
    def automations_delete(self, id: Id) -> dict[str, Any]:
        """Delete a rule."""
        return {"deleted": self.rules.delete(id).id}

    def _save(self, id: str, **changes: Any) -> dict[str, Any]:
        rule = self.rules[id]
        if "target" in changes:
            changes["target"] = _target(rule.action, changes["target"])
        if "schedule" in changes and rule.trigger == "schedule":
            changes["schedule"] = _cron(changes["schedule"])
        rule = self.rules.update(id, **changes)
        if rule.enabled:
            self._disclose(rule)
        return filled(rule)

    def _disclose(self, rule: Rule) -> None:
        if rule.action in ("forward", "send_message", "webhook"):
            recipient = host_of(clean_url(rule.target)) if rule.action == "webhook" else rule.target
            self.context.disclose([recipient], f"{rule.target}\n{rule.content}")


def _target(action: Action, target: str) -> str:
    if action != "delete":
        required(target=target)
    if action == "send_message":
        return target.lstrip("@#").lower()
    return clean_email(target) if action == "forward" else clean_url(target) if action == "webhook" else target


def _cron(schedule: str) -> str:
    """The schedule with single spaces, and with numbers for the names of days."""
    fields = re.sub("|".join(_DAYS), lambda day: str(_DAYS.index(day[0])), schedule.lower()).split()
    if len(fields) != len(_CRON_RANGES) or not all(map(_fits, fields, _CRON_RANGES)):
        raise ToolError(f'"{schedule}" is not a schedule. Give minute, hour, day, month and weekday: 30 7 * * 1-5.')
    return " ".join(fields)


def _fits(field: str, bounds: tuple[int, int]) -> bool:
    parts = map(_CRON_PART.fullmatch, field.split(","))
    return all(part and all(bounds[0] <= int(n) <= bounds[1] for n in part.groups() if n) for part in parts)
