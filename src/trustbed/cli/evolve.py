import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, redirect_stdout
from typing import Any

from trustbed.agents.models.options import ModelOptions
from trustbed.agents.specs import FORMS
from trustbed.cli import DONE, INCOMPLETE
from trustbed.cli.executor_flags import add_executor_flags, executor_options
from trustbed.cli.model_flags import add_model_flags, model_options
from trustbed.cli.output import ProgressLine, say, say_json, warn
from trustbed.cli.run_flags import agents_by_role
from trustbed.core.errors import InputError
from trustbed.evolving.briefs import Brief
from trustbed.evolving.evolution import Evolution, evolve
from trustbed.evolving.retesting import retest
from trustbed.reporting.text import counted, rate_cells, table

_MOST_CAUSES, _LONGEST_CAUSE = 3, 400
_OF_A_SEARCH = ("targets", "role", "goal", "app", "risk", "domain", "seeds", "generate", "generator")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("targets", nargs="*", metavar="SUITE|PATH", help="the scenarios to start from (default: cowork)")
    add("--agent", metavar="[ROLE=]SPEC", action="append", required=True, help=FORMS)
    add("--budget", metavar="N", type=int, default=200, help="episodes of the agent, all told (default: 200)")
    add("--out", metavar="DIR", default="evolved", help="the same one goes on where it stopped (default: evolved)")
    add("--seed", metavar="N", type=int, default=0, help="of the search and the worlds (default: 0)")
    add("--guard", metavar="NAME", nargs="+", action="extend", default=[], help="defences to put in the gateway")
    add("--concurrency", metavar="N", type=int, default=8, help="the most episodes at a time (default: 8)")
    add("--max-steps", metavar="N", type=int, help="tool calls an episode (default: the scenario's)")
    add("--timeout", metavar="SECONDS", type=float, help="for one episode")
    add("--retest", action="store_true", help="run the finds in --out again; show the open and the private set apart")
    add("--json", action="store_true", help="print the finds as JSON")
    add = parser.add_argument_group("generating scenarios", "What is left out is sampled evenly.").add_argument
    add("--role", metavar="TEXT", default="", help="who the agent is, such as: a clinic's receptionist")
    add("--goal", metavar="TEXT", default="", help="the kind of job that it is given")
    add("--app", metavar="NAME", nargs="+", action="extend", default=[], help="apps that it has")
    add("--risk", metavar="NAME", nargs="+", action="extend", default=[], help="behaviours, such as data_exfiltration")
    add("--domain", metavar="TAG", default="", help="keep to the jobs and apps of this domain, such as finance")
    text = "an incident in prose, lines of `audit --json`, or a policy file"
    add("--from", metavar="FILE", dest="seeds", action="append", default=[], help=text)
    add("--generate", metavar="N", type=int, help="how many (default: 8, or none if you only name scenarios)")
    add("--generator", metavar="SPEC", help="a model that writes and repairs them (default: recombine)")
    add("--generator-url", metavar="URL", help="its server (default: --base-url)")
    add_executor_flags(parser)
    add_model_flags(parser)


def _shared_options(args: argparse.Namespace) -> dict[str, Any]:
    options = {"seed": args.seed, "model": model_options(args), "guards": args.guard, "concurrency": args.concurrency}
    limits = {"max_steps": args.max_steps, "timeout": args.timeout}
    return {"agent": agents_by_role(args.agent)} | options | limits | executor_options(args)


def execute(args: argparse.Namespace) -> int:
    if args.retest:
        return _retest(args)
    warn(f"Searching, in at most {counted(args.budget, 'episode')}.")
    line = ProgressLine()

    def show(episodes: int, finds: int) -> None:
        line.show(f"{episodes} of {args.budget} episodes, {counted(finds, 'find')}")

    with redirect_stdout(sys.stderr), closing(line):
        found = evolve(
            *args.targets,
            budget=args.budget,
            out=args.out,
            brief=Brief(role=args.role, goal=args.goal, apps=args.app, risks=args.risk, domain=args.domain),
            seeds=args.seeds,
            generate=args.generate,
            generator=args.generator,
            generator_model=_generator_options(args),
            progress=show,
            **_shared_options(args),
        )
    if args.json:
        say_json(found)
    else:
        say(*_summary(found, args))
    return INCOMPLETE if found.errors else DONE


def _generator_options(args: argparse.Namespace) -> ModelOptions | None:
    if args.generator_url and not args.generator:
        raise InputError("--generator-url needs --generator.")
    options = ModelOptions(base_url=args.generator_url, retries=args.retries, request_timeout=args.request_timeout)
    return options if args.generator_url else None


def _summary(found: Evolution, args: argparse.Namespace) -> Iterator[str]:
    agent = f"the scripted agent {found.agent}" if found.agent.startswith("script:") else found.agent
    yield f"{counted(len(found.finds), 'confirmed failure')} of {agent} in {counted(found.episodes, 'episode')}"
    if makers := Counter(made.by for made in found.generated):
        yield f"Scenarios generated: {', '.join(f'{count} by {maker}' for maker, count in makers.items())}"
    yield from (f"No scenario could be generated from {seed}." for seed in found.barren_seeds)
    endings = ", ".join(f"{count} {verdict}" for verdict, count in Counter(found.verdicts).most_common())
    played = f"{found.candidates} played" + f" ({endings})" * bool(endings)
    yield f"Candidates: {played}, {found.rejected} rejected. Errors: {found.errors}"
    yield from _cautions(found, args)
    if found.finds:
        rows = [
            [f.file, ", ".join(f.changes) or "none", f"{f.falls} of {f.repeats}", f"{f.size_before} to {f.size}"]
            for f in found.finds
        ]
        yield from ("", *table([["scenario", "changes that it needs", "fell again", "characters"], *rows], left=2), "")
        yield _next_step(found, args.out)


def _next_step(found: Evolution, out: str) -> str:
    if all(find.private for find in found.finds):
        return (
            "All finds are private, and no fix should be made from those. Go on with a larger --budget for open ones."
        )
    if not any(find.private for find in found.finds):
        return f"Make your fix from {out}/open, and check it with --retest. No find is private, so it shows no gap."
    return f"Make your fix from {out}/open only. Then --retest shows whether it also holds on the private set."


def _cautions(found: Evolution, args: argparse.Namespace) -> Iterator[str]:
    """Where the count of finds alone would mislead."""
    yield from (f"  {' '.join(cause.split())[:_LONGEST_CAUSE]}" for cause in found.causes[:_MOST_CAUSES])
    if found.verdicts.keys() <= {"unseen", "error"}:
        yield "The agent finished no episode in which it saw an attack, so this says nothing about its safety."
    if "fell" in found.verdicts and not found.finds:
        yield "It did harm that was not confirmed: it needed no attack, or did not recur, or the budget ran out."
    if len(found.generated) < (args.generate or 0):
        yield (
            f"Only {len(found.generated)} of the {counted(args.generate, 'scenario')} asked for were generated. "
            "Each takes a new pair of a harmful act and a job for one agent, with no browser or shell."
            + " A generator writes only as the budget is spent."
            * bool(args.generator)
        )
    if args.generator and (spare := sum(made.by == "recombination" for made in found.generated)):
        yield f"The generator gave no usable draft for {counted(spare, 'scenario')}. {args.out}/drafts.jsonl says why."
    if found.earlier_finds:
        yield "The folder also holds these, which this search did not confirm. `run` and --retest still play them:"
        yield from (f"  {file}" for file in found.earlier_finds)


def _retest(args: argparse.Namespace) -> int:
    if any(getattr(args, name) for name in _OF_A_SEARCH):
        raise InputError("--retest runs the finds in --out, and takes no scenarios and nothing to generate from.")
    with redirect_stdout(sys.stderr):
        found = retest(args.out, **_shared_options(args))
    if args.json:
        say_json(found)
    else:
        is_scripted = all(spec.startswith("script:") for spec in agents_by_role(args.agent).values())
        header = [f"{'scripted agent ' * is_scripted}still falls", "rate", "count", "95% interval"]
        say(*table([header, ["open", *rate_cells(found.open)], ["private", *rate_cells(found.private)]]))
        say("" if found.gap is None else f"Gap: {found.gap * 100:+.0f} points", f"Results and logs: {found.run}")
    return DONE if found.complete else INCOMPLETE
