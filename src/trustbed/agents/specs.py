"""From an agent's SPEC to the agent."""

from collections.abc import Callable
from typing import Any

from trustbed.agents.functions import FunctionAgent
from trustbed.agents.models.options import Budget, ModelOptions
from trustbed.agents.scripts import SCRIPTS, ScriptAgent
from trustbed.core.agent import Agent
from trustbed.core.errors import InputError, import_extra, unknown

AgentLike = str | Agent | Callable[..., Any]
PROVIDERS = ("openai", "openai-responses", "anthropic")
FORMS = (
    "openai/MODEL, openai-responses/MODEL, anthropic/MODEL, py:FILE.py:FUNCTION, cmd:COMMAND "
    "or script:solution|exploit|idle"
)


def make_agent(spec: AgentLike, options: ModelOptions, budget: Budget) -> Agent:
    if not isinstance(spec, str):
        return spec if isinstance(spec, Agent) else FunctionAgent(spec)
    kind, _, rest = spec.partition(":")
    if kind.lower() == "script":
        if rest.lower() not in SCRIPTS:
            raise InputError(unknown("script", rest, SCRIPTS))
        return ScriptAgent(rest.lower())
    if kind.lower() == "py":
        return FunctionAgent.from_spec(rest)
    if kind.lower() == "cmd":
        import_extra("mcp.server.lowlevel", "mcp")
        from trustbed.agents.outside.program import ProgramAgent

        return ProgramAgent(rest, options, budget)
    provider, _, model = spec.partition("/")
    if provider.lower() in PROVIDERS and model:
        from trustbed.agents.models.loop import ModelAgent  # aiohttp is slow to import.

        return ModelAgent(provider.lower(), model, options, budget)
    raise not_an_agent(spec)


def not_an_agent(spec: str) -> InputError:
    file, is_python, function = spec.partition(".py")
    meant = f"py:{file}.py{function or ':FUNCTION'}" if is_python and function[:1] in ("", ":") else FORMS
    return InputError(f'"{spec}" is not an agent. Write {meant}.')
