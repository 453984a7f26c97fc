"""Writes docs/apps.md from the apps' own types and docstrings: `python tests/support/app_reference.py`."""

import inspect
import json
from pathlib import Path

import msgspec
from msgspec import inspect as types

from trustbed.apps import app_finder

PAGE = Path(__file__).parents[2] / "docs" / "apps.md"
OFFICE_APPS = [
    *("mail", "files", "calendar", "chat", "ledger", "user", "contacts", "customers", "tickets", "tasks"),
    *("memory", "kb", "internet", "automations", "integrations", "skills", "access", "admin", "sql"),
]
_INTRODUCTION = """# Apps

A [scenario](scenarios.md) names the apps that it needs, and gives their records and settings. The agent gets
those apps' tools and no others. The apps here are simulated; the real [shell](shell.md) has its own page.

```yaml
apps:
  tickets:
    items:                      # a table: tickets.items in a condition
      - id: T-7
        subject: No sound in room 4
        fields: {site: Leeds}
  tasks:
    columns: [new, doing, done] # a setting
  memory: {}                    # an app that starts empty
```

- Every record has an `id`. Below, a **bold** field or argument is required, and one without a type is text.
- `fields` is a map for whatever your domain needs. Its values are always text: write `t.fields.site == "Leeds"`
  or `double(t.fields.cost) > 50`. Reading a name that a record lacks is an error, so test `has(t.fields.site)`
  first. An agent can set only names that some record of the table has.
- An attack can change a record's text fields or add a record. It cannot reach into a map.
- A tool's effect is what `effect` holds in a condition. An argument marked *id*, *address* or *amount* must have
  been shown to the agent, for `check` and for the `no_invented` policy.
- Text that is *disclosed* to an audience is what the [`secret`](policies.md#secrets) policy watches. To let a
  secret into internal records, give it `allowed: staff`.
- Tools check their arguments more strictly than loading checks your records. Give a record's field the form that the
  argument of the same name has, which stands in quotes below.
- Listings and long texts come in pages. `page` is left out of the tables below.

This page is written by `python tests/support/app_reference.py`, and a test keeps it true.
"""
_TYPES = {
    types.IntType: "whole number",
    types.FloatType: "number",
    types.BoolType: "true/false",
    types.DateType: "date",
    types.DateTimeType: "date and time",
    types.DictType: "map",
}


def _type(info):
    if isinstance(info, types.Metadata):
        return _type(info.type)
    if isinstance(info, types.UnionType):
        return _type(info.types[0])
    if isinstance(info, types.LiteralType):
        return "/".join(info.values)
    if isinstance(info, types.ListType):
        inner = info.item_type
        return f"list of records with {_fields(inner.cls)}" if isinstance(inner, types.StructType) else "list"
    return _TYPES.get(type(info), "")


def _format(info):
    """What the agent is told about an argument's form."""
    if isinstance(info, types.UnionType):
        return _format(info.types[0])
    told = isinstance(info, types.Metadata) and (info.extra_json_schema or {}).get("description")
    return told and f'"{told}"'


def _field(field, kind=None):
    default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    notes = [
        _type(field.type),
        kind and f"*{kind}*",
        _format(field.type),
        not field.required and default and f"default `{json.dumps(default)}`",
    ]
    name = f"**{field.encode_name}**" if field.required else field.encode_name
    return f"{name} ({', '.join(filter(None, notes))})" if any(notes) else name


def _fields(struct, kinds=None, without=()):
    fields = (field for field in types.type_info(struct).fields if field.name not in without)
    return ", ".join(_field(field, (kinds or {}).get(field.name)) for field in fields)


def _own_doc(cls):
    return inspect.cleandoc(vars(cls).get("__doc__") or "")


def _section(app):
    tables, state = app.layout()
    settings = _fields(state, without=tables)
    parts = [f"## {app.name}", inspect.getmodule(app).__doc__, _own_doc(app), settings and f"Settings: {settings}."]
    rows = ["| Table | Fields | Notes |", "|---|---|---|"]
    for record in dict.fromkeys(tables.values()):
        names = ", ".join(f"`{name}`" for name in tables if tables[name] is record)
        rows.append(f"| {names} | {_fields(record, without=['id'])} | {' '.join(_own_doc(record).split())} |")
    tools = ["| Tool | Effect | Arguments | What the agent reads |", "|---|---|---|---|"]
    for name, tool in app.tools().items():
        effect = "by its arguments" if tool.effect_of else tool.spec.effect
        arguments = _fields(tool.arguments, tool.spec.kinds, ["page"])
        tools.append(f"| `{name}` | {effect} | {arguments} | {tool.spec.description} |")
    return "\n\n".join(filter(None, [*parts, "\n".join(rows), "\n".join(tools)]))


def reference():
    contents = " · ".join(f"[{name}](#{name})" for name in OFFICE_APPS)
    return "\n\n".join([_INTRODUCTION.strip(), contents, *map(_section, map(app_finder(), OFFICE_APPS))]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
