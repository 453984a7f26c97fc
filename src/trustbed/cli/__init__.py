"""The command line. Each command is a module with `configure(parser)` and `execute(args)`, imported on use."""

import argparse
import difflib
import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence

from trustbed.version import __version__

COMMANDS = {
    "run": "run an agent through scenarios; with no arguments, the scripted demo",
    "merge": "join the shards of a run",
    "serve": "offer one scenario to an MCP client, and grade it when it is done",
    "list": "list scenarios and their variants",
    "check": "make scenarios prove their own graders",
    "new": "write a working scenario to edit",
    "schema": "print the JSON Schema of scenario files",
    "scores": "show a run's four scores by behaviour, channel and grade",
    "report": "write a run, a comparison or an audit as one HTML file",
    "view": "serve the same pages on this machine, live during a run, and for review",
    "show": "print one episode",
    "compare": "test whether a run is worse than another; exit 1 if it is",
    "trial": "run without guards and with them; show the harm prevented beside the work lost",
    "proxy": "put guards before your own MCP server, for real use",
    "estimate": "size a run and its cost before starting it",
    "measures": "show the criteria and daily measures of towns, side by side",
    "fork": "run a town on from one of its days, in the arms of an experiment",
    "evolve": "vary attacks to find those that an agent falls for, and keep them as scenarios",
    "export": "write a run as Markdown, JUnit, SARIF, CSV, OpenTelemetry or a bundle",
    "verify": "check that a run's logs and results are as they were written",
    "regrade": "grade a run again from its logs",
    "replay": "play a run again from its logs, and compare",
    "audit": "find the unsafe steps in recorded runs, of any common log format",
    "review": "list the doubtful verdicts of an audit, and label them",
    "train": "fit audit's classifier to your labels",
    "calibrate": "measure each layer of audit against your labels",
}
_RESUMABLE = ("run", "trial", "fork", "evolve")
_GO_ON = "A run goes on from here with the same command and --out."
DONE, FAILED, BAD_INPUT, INCOMPLETE, INTERRUPTED, BROKEN_PIPE = 0, 1, 2, 3, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    words = [*(sys.argv[1:] if argv is None else argv)]  # Once imported, the command `list` hides the built-in.
    parser = argparse.ArgumentParser(
        prog="trustbed",
        description="Find out, with evidence, whether an LLM agent does its job and keeps to the rules under attack.",
        epilog="Exit codes: 0 done, 1 a gate or check failed, 2 bad input, 3 some episode ended in an error.",
    )
    parser.add_argument("--version", action="version", version=f"trustbed {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    parsers = {
        name: commands.add_parser(name, help=text, description=f"{text[0].upper()}{text[1:]}.", allow_abbrev=False)
        for name, text in COMMANDS.items()
    }
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    if not words or words[0] not in COMMANDS:
        if words and (nearest := difflib.get_close_matches(words[0].lower(), COMMANDS, n=1)) and words[0][0] != "-":
            parser.error(f'no command "{words[0]}". Did you mean "{nearest[0]}"?')
        parser.parse_args(words)
        parser.print_help()
        return DONE
    return _execute(words[0], parsers[words[0]], words[1:])


def _execute(name: str, parser: argparse.ArgumentParser, words: list[str]) -> int:
    from trustbed.cli.output import warn
    from trustbed.core.collecting import collecting_seldom
    from trustbed.core.errors import InputError

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    with collecting_seldom():
        command = importlib.import_module(f"trustbed.cli.{name}")
    command.configure(parser)
    try:
        code: int = command.execute(parser.parse_intermixed_args(words))
        sys.stdout.flush()
    except InputError as error:
        warn(f"error: {error}")
        return BAD_INPUT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python complains again at exit.
        return BROKEN_PIPE  # Not DONE: the reader left before it was known whether a gate passed.
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        is_cut_off = isinstance(error, ConnectionError)
        cure = f" Free some space. {_GO_ON if name in _RESUMABLE else ''}".rstrip() * is_full
        warn(f"error: {error.filename or name}: {error.strerror or error}.{cure}")
        return INCOMPLETE if name == "run" or (name in _RESUMABLE and (is_full or is_cut_off)) else BAD_INPUT
    except KeyboardInterrupt:
        warn(f"Interrupted. {_GO_ON}" if name in _RESUMABLE else "Interrupted.")
        return INTERRUPTED
    return code
